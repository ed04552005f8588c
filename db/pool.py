"""Connections to a database whose schema is up to date."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import TYPE_CHECKING, TypeAlias

import asyncpg
from asyncpg.pool import PoolConnectionProxy

if TYPE_CHECKING:
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record] | PoolConnectionProxy[asyncpg.Record]
else:
    Pool, Connection = asyncpg.Pool, asyncpg.Connection | PoolConnectionProxy

Db: TypeAlias = Pool | Connection

MIGRATION_LOCK = int.from_bytes(b"opsroom")
MOST_CONNECTIONS = 10
UNREACHABLE = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TooManyConnectionsError,
)
"""What is raised while the server is stopping, down or starting."""


class NewerDatabaseError(Exception):
    """The schema was made by a later release than this one."""


@asynccontextmanager
async def connect(dsn: str) -> AsyncIterator[Pool]:
    """A pool on which `json` columns are read and written as bytes."""
    async with asyncpg.create_pool(
        dsn, min_size=1, max_size=MOST_CONNECTIONS, init=_pass_json_through, reset=_leave_as_it_is
    ) as pool:
        async with pool.acquire() as db:
            await migrate(db)
        yield pool


async def migrate(db: Connection) -> None:
    """Run the migrations that this database lacks, all or none, one process at a time."""
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
        await db.execute("CREATE TABLE IF NOT EXISTS migrations (number integer PRIMARY KEY)")
        done = {row["number"] for row in await db.fetch("SELECT number FROM migrations")}
        for script in migrations_after(done):
            await db.execute(script)


def migrations() -> dict[int, str]:
    """The SQL of each migration, by its number."""
    return {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in (files("db") / "migrations").iterdir()
        if file.name.endswith(".sql")
    }


def migrations_after(done: set[int], what: str = "The database") -> list[str]:
    """The SQL that brings a schema up to date, and records that it has."""
    scripts = migrations()
    if done - scripts.keys():
        raise NewerDatabaseError(
            f"{what} is at schema {max(done)}, and this Opsroom knows only "
            f"{max(scripts)}. Upgrade Opsroom."
        )
    return [
        f"{scripts[number]}\n;INSERT INTO migrations VALUES ({number});\n"
        for number in sorted(scripts.keys() - done)
    ]


async def _leave_as_it_is(db: Connection) -> None:
    """Our locks and settings end with their transaction, so asyncpg's reset is a wasted trip."""


async def _pass_json_through(db: Connection) -> None:
    await db.set_type_codec(
        "json", schema="pg_catalog", encoder=bytes, decoder=bytes, format="binary"
    )
