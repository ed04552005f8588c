"""The real bot on an offline Discord, with a clock that is moved by hand."""

import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import simcord

from bot.client import Dropped, Opsroom
from bot.room import Room
from db import pulse
from db.cluster import private_cluster
from db.pool import connect
from games.core.dice import seed_from

OPENING = datetime(2026, 1, 1, 18, tzinfo=UTC)
PATIENCE_SECONDS = 120


@contextmanager
def scratch_database() -> Iterator[str]:
    """The DSN of a private cluster, which is deleted afterwards."""
    with (
        tempfile.TemporaryDirectory(prefix="opsroom-") as folder,
        private_cluster(Path(folder)) as dsn,
    ):
        yield dsn


class Stage:
    """One server with one channel. Seeds follow from `seed`, so that a game can be repeated."""

    env: simcord.Env
    client: Opsroom
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle

    def __init__(self, dsn: str, seed: int) -> None:
        self.now = OPENING
        self._dsn = dsn
        self._seeds = count(seed * 1000)
        self._database = AsyncExitStack()

    @classmethod
    @asynccontextmanager
    async def set(cls, dsn: str, seed: int = 1) -> AsyncIterator["Stage"]:
        stage = cls(dsn, seed)
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(stage._database)
            stage.env = simcord.Env(await stage._new_client(), settle_timeout=PATIENCE_SECONDS)
            await stage.env.start()
            stack.push_async_callback(stage.env.shutdown)
            stage.guild = stage.env.create_guild("Wargamers")
            stage.channel = stage.guild.create_text_channel("wargames")
            await stage.env.settle()
            yield stage
            raised = [it for it in stage.env.errors if not isinstance(it.__cause__ or it, Dropped)]
            if raised:
                raise BaseExceptionGroup("The bot raised errors", raised)

    @property
    def room(self) -> Room:
        return self.client.room

    async def wait(self, time: timedelta) -> None:
        """Let time pass with the bot up, and then do what the scheduler's tick does."""
        self.now += time
        await pulse.beat(self.room.pool, self.now)
        await self.client.catch_up()
        await self.env.settle()

    async def restart(self) -> None:
        """A new client on new connections. Nothing but the database is carried over."""
        await self._database.aclose()
        await self.env.restart_bot(await self._new_client())

    def messages(self, channel: simcord.ChannelHandle) -> list[simcord.ResponseMessage]:
        """All of a channel's messages, oldest first, everybody's ephemeral ones included."""
        stored = self.env.backend.messages.get(channel.id, {})
        return [simcord.ResponseMessage(self.env, message) for message in stored.values()]

    async def _new_client(self) -> Opsroom:
        pool = await self._database.enter_async_context(connect(self._dsn))
        self.client = Opsroom(Room(pool, lambda: self.now, lambda: seed_from(next(self._seeds))))
        # Hours of play pass in a moment here.
        self.client.throttle.most = sys.maxsize
        return self.client
