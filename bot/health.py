"""The health check: one page of JSON, for a container's probe or a monitor."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

import msgspec
from aiohttp import web

from bot.client import Opsroom
from db import backlog
from db.pool import UNREACHABLE

PATIENCE_SECONDS = 3


@asynccontextmanager
async def serving(client: Opsroom, host: str, port: int) -> AsyncIterator[None]:
    async def page(_: web.Request) -> web.Response:
        found = await report(client)
        status = HTTPStatus.OK if found["ok"] else HTTPStatus.SERVICE_UNAVAILABLE
        return web.json_response(found, status=status)

    app = web.Application()
    app.router.add_get("/health", page)
    runner = web.AppRunner(app)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()


async def report(client: Opsroom) -> dict[str, object]:
    """A backlog alone is no failure, since a restart would not shorten it."""
    counts = None
    with suppress(*UNREACHABLE):
        async with asyncio.timeout(PATIENCE_SECONDS):
            counts = await backlog.fetch(client.room.pool, client.room.now())
    down = sorted(client.shards_down)
    figures = (
        msgspec.structs.asdict(counts)
        if counts
        else dict.fromkeys(backlog.Backlog.__struct_fields__)
    )
    return {
        "ok": bool(counts) and not down,
        "database": bool(counts),
        "shards_down": down,
        **figures,
    }
