"""The Discord client. It needs no privileged intent and keeps no game in memory."""

import asyncio
import importlib
import pkgutil
import sys
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import faults, logins
from bot.delivery import Courier
from bot.room import Room
from bot.settings import Shards
from bot.throttle import Throttle
from bot.timing import deadlines, downtime

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
)
DM_SHARD = 0
ONE_SHARD = Shards()
MOST_TABLES_AT_ONCE = 6
"""Beyond that, what an answer has queued is left to the next tick of any process."""


class Dropped(Exception):
    """An interaction is not gone on with: it is a repeat, too late, or over the limit."""


class Tree(app_commands.CommandTree["Opsroom"]):
    async def on_error(
        self, interaction: "Interaction", error: app_commands.AppCommandError
    ) -> None:
        await self.client.mishap(error.__cause__ or error)


class Opsroom(commands.AutoShardedBot):
    def __init__(self, room: Room, shards: Shards = ONE_SHARD) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            shard_ids=list(shards.held),
            shard_count=shards.total,
        )
        self.room = room
        self.throttle = Throttle()
        self.shards_down = set(shards.held)
        self._takes_dms = DM_SHARD in shards.held
        self._courier = Courier(self, room)
        self._hands = asyncio.Semaphore(MOST_TABLES_AT_ONCE)

    async def setup_hook(self) -> None:
        for cog in pkgutil.iter_modules(importlib.import_module("cogs").__path__):
            await self.load_extension(f"cogs.{cog.name}")
        if self._takes_dms:
            await self.tree.sync()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            await logins.wait_to_rejoin(self)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.shards_down.add(shard)

    async def on_shard_connect(self, shard: int) -> None:
        self.shards_down.discard(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self.shards_down.discard(shard)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        await self.mishap(sys.exception())

    async def mishap(self, error: BaseException | None) -> None:
        if isinstance(error, Exception) and not isinstance(error, Dropped):
            await faults.note(self.room, "An interaction went unanswered", None, error)

    async def follow_up(self, table: int) -> None:
        if not self._hands.locked():
            async with self._hands:
                await self.catch_up(table)

    async def catch_up(self, only_table: int | None = None) -> None:
        """Send what is owed and do what is due, at one table or at all of them.

        Moves are made in DMs, so people's clocks run only while some process is hearing those.
        """
        room = self.room
        try:
            if self._takes_dms:
                heard = DM_SHARD not in self.shards_down
                if heard:
                    await downtime.make_good(room)
            else:
                heard = await downtime.is_up(room)
            await self._courier.drain(only_table)
            while number := await deadlines.fire_next(room, only_table, people=heard):
                await self._courier.drain(number)
        except Exception as error:
            await faults.note(room, "Work that is due has to wait", only_table, error)


Interaction = discord.Interaction[Opsroom]
