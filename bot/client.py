"""The Discord client. It needs no privileged intent and keeps no game in memory."""

import importlib
import pkgutil

import discord
from discord.ext import commands

from bot.delivery import Courier
from bot.room import Room
from bot.timing import deadlines, downtime

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
)


class Opsroom(commands.Bot):
    def __init__(self, room: Room) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=discord.app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
        )
        self.room = room
        self._courier = Courier(self, room)
        self._cut_off = False

    async def setup_hook(self) -> None:
        for cog in pkgutil.iter_modules(importlib.import_module("cogs").__path__):
            await self.load_extension(f"cogs.{cog.name}")
        await self.tree.sync()

    async def on_disconnect(self) -> None:
        self._cut_off = True

    async def on_connect(self) -> None:
        self._cut_off = False

    async def on_resumed(self) -> None:
        self._cut_off = False

    async def catch_up(self, only_table: int | None = None) -> None:
        """Send what is owed and do what is due, at one table or at all of them."""
        if self._cut_off:
            # No press can reach the bot, so this counts as downtime.
            return
        await downtime.make_good(self.room)
        await self._courier.drain(only_table)
        while await deadlines.fire_next(self.room, only_table):
            await self._courier.drain(only_table)


Interaction = discord.Interaction[Opsroom]
