"""The real process, a PostgreSQL that can be stopped, and the stand-in for Discord."""

import asyncio
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager

from bot.loopback.players import Server
from bot.loopback.process import Process
from bot.loopback.server import Loopback, honestly
from bot.room import Room
from db import backlog
from db.cluster import private_cluster
from db.pool import connect
from tests import discord_rules


class Rig:
    """Every request is checked against Discord's rules, and `broken` lists the breaches."""

    @classmethod
    @asynccontextmanager
    async def up(cls, folder, shards=1, **settings):
        self = cls()
        self.folder, self._cluster, self.broken, self.meddler = folder, ExitStack(), [], honestly
        async with AsyncExitStack() as stack:
            stack.enter_context(self._cluster)
            self.dsn = await self.start_postgres()
            self.pool = await stack.enter_async_context(connect(self.dsn))
            self.room = Room(self.pool)
            self.discord = await stack.enter_async_context(Loopback.open())
            self.discord.meddler = self._checked
            places = [(shard, shards) for shard in range(shards)]
            self.servers = [Server(self.discord, it) for it in places]
            self.bots = [Process(self.discord, self.dsn, folder, it, **settings) for it in places]
            for bot in self.bots:
                stack.push_async_callback(bot.kill)
            await asyncio.gather(*(bot.start() for bot in self.bots))
            yield self

    async def start_postgres(self):
        return await asyncio.to_thread(
            self._cluster.enter_context, private_cluster(self.folder / "db")
        )

    async def stop_postgres(self):
        await asyncio.to_thread(self._cluster.close)

    async def settled(self, seconds=60):
        """Wait until nothing more is to be sent."""
        async with asyncio.timeout(seconds):
            while True:
                if not (await backlog.fetch(self.pool, self.room.now())).outbox:
                    return
                await asyncio.sleep(0.05)

    async def let_claims_lapse(self):
        """As the minute or two would that a dead process's claims are left for."""
        await self.pool.execute(
            "UPDATE outbox SET not_before = '-infinity' WHERE not_before > now()"
        )
        await self.pool.execute(
            "UPDATE sittings SET claimed_until = NULL WHERE claimed_until > now()"
        )

    @property
    def log(self):
        return "".join(bot.log.read_text() for bot in self.bots)

    async def _checked(self, request, serve):
        self.broken += discord_rules.faults(
            request.method, request.path, request.body, request.sizes
        )
        return await self.meddler(request, serve)
