"""What it costs to apply and save an answer, beside a bare locked read and write of its row."""

import time
from statistics import fmean

from bot import referee
from bot.bench import Figure, Figures, tables
from bot.prompts import desk
from bot.room import Room
from games.core import catalogue

HOLDERS, MESSAGE = [1, 2, 3, 4], 1


async def measure(games: int) -> Figures:
    """Means over every answer of whole games, each being the computer's suggestion."""
    timings: dict[str, list[tuple[float, float]]] = {}
    async with tables.scratch() as (room, _, _):
        await room.pool.execute("CREATE TABLE bare (id bigint PRIMARY KEY, save json)")
        await room.pool.execute("INSERT INTO bare VALUES (1, '{}')")
        for game_id in catalogue.ids():
            for _ in range(games):
                thread = await room.pool.fetchval("SELECT count(*) FROM tables")
                number = await tables.begun(room, game_id, HOLDERS, (1, 1, thread))
                timings.setdefault(f"answer:{game_id}", []).extend(await _play(room, number))
    timings = {"answer": [pair for each in timings.values() for pair in each]} | timings
    return {name: _figure(pairs) for name, pairs in timings.items()}


def _figure(pairs: list[tuple[float, float]]) -> Figure:
    ours, bare = (round(1000 * fmean(each), 2) for each in zip(*pairs, strict=True))
    return Figure(ours, bare, "ms")


async def _play(room: Room, number: int) -> list[tuple[float, float]]:
    timings = []
    while (table := await room.table(number)).match.waiting:
        seat = table.match.waiting[0]
        address, holder = (await desk.move(room, table, seat)).address, table.seats[seat].holder
        assert holder is not None and table.row.save is not None
        await room.pool.execute("UPDATE bare SET save = $1", table.row.save)
        start = time.perf_counter()
        await referee.confirm(room, holder, address, MESSAGE)
        middle = time.perf_counter()
        await _bare(room)
        timings.append((middle - start, time.perf_counter() - middle))
        await room.pool.execute("DELETE FROM outbox")
    return timings


async def _bare(room: Room) -> None:
    async with room.pool.acquire() as db, db.transaction():
        save = await db.fetchval("SELECT save FROM bare WHERE id = 1 FOR UPDATE")
        await db.execute("UPDATE bare SET save = $1 WHERE id = 1", save)
