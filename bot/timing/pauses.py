"""Stops a game and starts it again, whoever decided to. Callers hold the table's lock."""

from dataclasses import replace
from datetime import datetime

from bot import dispatches
from bot.table import Table
from bot.timing import clocks
from db import proposals, tables
from db.pool import Connection
from db.tables import Pause
from games.core.orders import Refusal
from games.core.seats import Seat

WAYS_ON: dict[str, str] = {
    Pause.AGREED: "/propose resume starts it again.",
    Pause.IDLE: "Any move, or /propose resume, starts it again.",
    Pause.MODERATOR: "Only a moderator can start it again.",
}


def refusal(table: Table, *more: str) -> Refusal:
    return Refusal(" ".join([f"{table.name} is paused.", *more, WAYS_ON[table.row.pause or ""]]))


async def pause(db: Connection, table: Table, why: Pause, now: datetime, news: str) -> None:
    await _set(db, table, why)
    for seat in table.match.waiting:
        await clocks.restart(db, table, seat, now)
    ping = table.people if why != Pause.AGREED else ()
    await dispatches.announce(db, table, f"{news} {WAYS_ON[why]}", ping=ping)


async def resume(
    db: Connection, table: Table, now: datetime, news: str, by: Seat | None = None
) -> None:
    """Nobody can know when the last player will agree, so no deadline comes hard upon it."""
    least = table.time.fair if table.row.pause == Pause.IDLE else table.time.grace / 4
    await _set(db, table, None)
    for seat in table.match.waiting:
        table.sittings[seat] = replace(table.sittings[seat], missed=0)
        await clocks.restart(db, table, seat, now, least)
    await dispatches.announce(db, table, news, ping=set(table.match.waiting) - {by})


async def _set(db: Connection, table: Table, why: Pause | None) -> None:
    table.row = replace(table.row, pause=why)
    await tables.set_pause(db, table.id, why)
    await proposals.close(db, table.id)
