"""What a database holds, found without migrating it or changing anything."""

import re
from dataclasses import dataclass

import asyncpg

from db.pool import Connection, migrations

PATIENCE_SECONDS = 10


class UnusableDatabaseError(Exception):
    """The text says why, and never holds a password."""


@dataclass(frozen=True)
class Survey:
    """`namespace` is the PostgreSQL schema that the tables are in, which is usually `public`."""

    version: int
    namespace: str
    may_create: bool
    tables: set[str]
    migrated: set[int]
    games: int
    venues: dict[int, int]
    """The channel in which a server's tables open, where its moderators have chosen one."""

    @property
    def strangers(self) -> list[str]:
        """The tables that this release's migrations did not make."""
        ran = "".join(sql for number, sql in migrations().items() if number in self.migrated)
        own = re.findall(r"CREATE (?:UNLOGGED )?TABLE (\w+)", ran) + ["migrations"] * bool(ran)
        return sorted(self.tables - set(own))


async def survey(dsn: str) -> Survey:
    try:
        db = await asyncpg.connect(dsn, timeout=PATIENCE_SECONDS)
        try:
            async with db.transaction(readonly=True):
                return await _read(db)
        finally:
            await db.close()
    except (ValueError, IndexError, OverflowError):
        # The library's message can quote a piece of the password.
        raise UnusableDatabaseError(
            "DATABASE_URL is malformed. Write it as postgresql://user:password@host/database, "
            "with the password percent-encoded."
        ) from None
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        cause = str(error).partition("\n")[0].rstrip(".") or "no answer"
        raise UnusableDatabaseError(
            f"Cannot use the database ({cause}). Check that it is running, and check DATABASE_URL."
        ) from None


async def _read(db: Connection) -> Survey:
    namespace = await db.fetchval("SELECT current_schema()")
    if namespace is None:
        raise UnusableDatabaseError(
            "The database has no schema that this user can use. Create one, or mend search_path."
        )
    may_create = await db.fetchval("SELECT has_schema_privilege($1::text, 'CREATE')", namespace)
    found = await db.fetch("SELECT tablename FROM pg_tables WHERE schemaname = $1", namespace)
    tables = {name for (name,) in found}
    migrated: set[int] = set()
    games, venues = 0, {}
    if {"migrations", "tables"} <= tables:
        migrated = {number for (number,) in await db.fetch("SELECT number FROM migrations")}
        games = await db.fetchval("SELECT count(*) FROM tables")
    if migrated and "servers" in tables:
        chosen = await db.fetch("SELECT guild_id, channel_id FROM servers WHERE channel_id > 0")
        venues = {row["guild_id"]: row["channel_id"] for row in chosen}
    version = db.get_server_version().major
    return Survey(version, namespace, may_create, tables, migrated, games, venues)
