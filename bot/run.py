"""The process: a database, the client, the health check, and the one scheduled job."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress
from datetime import UTC, datetime

import asyncpg
import discord
import yarl
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from discord.gateway import DiscordWebSocket

from bot import health, logins, logs, memory
from bot.client import PERMISSIONS, Opsroom
from bot.room import Room
from bot.settings import HOW_TO_GET_A_TOKEN, Settings, SettingsError, Shards
from db.cluster import private_cluster
from db.pool import NewerDatabaseError, connect

TICK_SECONDS = 1.0


def run() -> None:
    """Serve until interrupted or terminated."""
    memory.share_one_heap()
    settings = Settings.read()
    logs.start(settings.token, as_json=settings.json_logs)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.api:
        discord.http.Route.BASE = settings.api
    with ExitStack() as stack, suppress(KeyboardInterrupt, asyncio.CancelledError):
        dsn = settings.database_url or stack.enter_context(
            private_cluster(settings.data / "postgres")
        )
        asyncio.run(_serve(settings, dsn))


@contextmanager
def ticking(client: Opsroom, seconds: float = TICK_SECONDS) -> Iterator[None]:
    """Look for due work now and at each tick. The work is in PostgreSQL, so none is missed."""
    scheduler = AsyncIOScheduler(timezone=UTC)
    scheduler.add_job(
        client.catch_up,
        "interval",
        seconds=seconds,
        next_run_time=datetime.now(UTC),
        misfire_grace_time=None,
        # A long think or a slow send must not hold up other tables' deadlines.
        max_instances=4,
    )
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown(wait=False)


async def _serve(settings: Settings, dsn: str) -> None:
    task = asyncio.current_task()
    assert task is not None
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with AsyncExitStack() as stack:
        try:
            pool = await stack.enter_async_context(connect(dsn))
        except NewerDatabaseError as error:
            raise SettingsError(str(error)) from None
        except (OSError, ValueError, asyncpg.PostgresError) as error:
            raise SettingsError(f"Cannot use the database; check DATABASE_URL. {error}") from None
        try:
            shards, limit = await _ask_the_way(settings)
            room = Room(pool, reports=settings.data / "reports")
            client = await stack.enter_async_context(Opsroom(room, shards))
            await client.login(settings.token)
        except discord.LoginFailure:
            raise SettingsError(f"Discord rejected DISCORD_TOKEN.\n{HOW_TO_GET_A_TOKEN}") from None
        except (OSError, discord.HTTPException, discord.GatewayNotFound) as error:
            raise SettingsError(f"Cannot reach Discord: {logs.kind(error)}.") from None
        if settings.health:
            await stack.enter_async_context(health.serving(client, *settings.health))
        assert client.application_id is not None
        link = discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS)
        print(f"Invite Opsroom to a server: {link}", flush=True)
        memory.collect_less()
        with ticking(client):
            await logins.wait_to_start(limit, shards.total)
            await client.connect()


async def _ask_the_way(settings: Settings) -> tuple[Shards, logins.SessionStartLimit]:
    """Discord says where its gateway is, how many shards to use, and how many logins are left."""
    http = discord.http.HTTPClient(asyncio.get_running_loop())
    try:
        await http.static_login(settings.token)
        advised, url, limit = await http.get_bot_gateway()
    finally:
        await http.close()
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)
    return settings.shards or Shards(range(advised), advised), limit
