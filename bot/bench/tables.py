"""A throwaway database, and tables put straight into it."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

import msgspec

from bot.people import lobby
from bot.room import Room
from bot.timing.durations import DAY
from db import packs, seats, tables
from db.cluster import private_cluster
from db.pool import connect
from db.seats import SeatRow
from db.tables import TableRow
from games.core import catalogue
from games.core.dice import seed_from
from games.core.match import settings


@asynccontextmanager
async def scratch() -> AsyncIterator[tuple[Room, str, Path]]:
    """A room on a new private cluster with the usual settings, its DSN, and a folder."""
    seeds = count()
    with (
        tempfile.TemporaryDirectory(prefix="opsroom-") as name,
        private_cluster(Path(name, "db")) as dsn,
    ):
        async with connect(dsn) as pool:
            yield Room(pool, new_seed=lambda: seed_from(next(seeds))), dsn, Path(name)


async def begun(room: Room, game_id: str, holders: list[int], place: tuple[int, int, int]) -> int:
    """A game's first scenario. `place` is its server, channel and thread."""
    game, number = catalogue.load(game_id), await tables.next_id(room.pool)
    scenario, options = settings(game, None, {})
    terms = game.id, scenario, msgspec.json.encode(options), game.pack.digest
    row = TableRow(number, *terms, *place, holders[0], room.new_seed(), room.now(), DAY)
    async with room.pool.acquire() as db, db.transaction():
        await packs.store(db, game.pack)
        await tables.insert(db, row)
        for (seat, side), holder in zip(
            game.seating(scenario, options).items(), holders, strict=False
        ):
            await seats.put(db, number, SeatRow(seat, side, holder))
        await lobby.begin(room, db, await room.load(db, number, lock=True))
    return number


async def multiply(room: Room, total: int) -> None:
    """Copy the tables, each with its history and deadlines, until there are that many."""
    shared = {"tables": "id", "seats": "table_id", "sittings": "table_id", "drafts": "table_id"}
    async with room.pool.acquire() as db, db.transaction():
        made = await db.fetchval("SELECT max(id) FROM tables")
        for table, key in (shared | {"log": "table_id", "snapshots": "table_id"}).items():
            row = await db.fetchrow(f"SELECT * FROM {table} LIMIT 1")
            assert row is not None
            columns = [it for it in list(row.keys()) if it != "id" or key == "id"]
            fresh = {
                key: "copy",
                "thread_id": "copy",
                "holder": "holder + copy",
                "guild_id": "copy / 100",
            }
            await db.execute(
                f"""INSERT INTO {table} ({", ".join(columns)})
                    SELECT {", ".join(fresh.get(it, it) for it in columns)}
                    FROM generate_series($1::bigint + 1, $2) AS copy
                    JOIN {table} ON {key} = copy % $1 + 1""",
                made,
                total,
            )
        await db.execute("SELECT setval(pg_get_serial_sequence('tables', 'id'), $1)", total)
    await room.pool.execute("VACUUM ANALYZE")
    await room.pool.execute("CHECKPOINT")
