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


class NewerDatabaseError(Exception):
    """The schema was made by a later release than this one."""


@asynccontextmanager
async def connect(dsn: str) -> AsyncIterator[Pool]:
    """A pool on which `json` columns are read and written as bytes."""
    async with asyncpg.create_pool(
        dsn, min_size=1, max_size=MOST_CONNECTIONS, init=_pass_json_through
    ) as pool:
        async with pool.acquire() as db:
            await migrate(db)
        yield pool


async def migrate(db: Connection) -> None:
    """Run the migrations that this database lacks, all or none, one process at a time."""
    scripts = {
        int(file.name.partition("_")[0]): file
        for file in (files("db") / "migrations").iterdir()
        if file.name.endswith(".sql")
    }
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
        await db.execute("CREATE TABLE IF NOT EXISTS migrations (number integer PRIMARY KEY)")
        done = {row["number"] for row in await db.fetch("SELECT number FROM migrations")}
        if done - scripts.keys():
            raise NewerDatabaseError(
                f"The database is at schema {max(done)}, and this Opsroom knows only "
                f"{max(scripts)}. Upgrade Opsroom."
            )
        for number in sorted(scripts.keys() - done):
            await db.execute(scripts[number].read_text(encoding="utf-8"))
            await db.execute("INSERT INTO migrations VALUES ($1)", number)


async def _pass_json_through(db: Connection) -> None:
    await db.set_type_codec(
        "json", schema="pg_catalog", encoder=bytes, decoder=bytes, format="binary"
    )
