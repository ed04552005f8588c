"""Reads a game's log and snapshots for looking back. Whole entries hold every seat's secrets."""

from datetime import datetime
from typing import NamedTuple

import msgspec

from db.pool import Db
from games.core.events import Event
from games.core.orders import Answer
from games.core.seats import Seat


class Logged(NamedTuple):
    id: int
    at: datetime
    turn: int
    deed: str
    seat: Seat | None
    answer: Answer
    events: list[Event]
    receipt: bytes | None


async def entries(db: Db, table: int) -> list[Logged]:
    rows = await db.fetch(
        """SELECT id, at, coalesce(position #>> '{state,turn}', '0')::integer AS turn,
                  kind, seat, answer, events, receipt
           FROM log WHERE table_id = $1 ORDER BY id""",
        table,
    )
    return [
        Logged(
            row["id"],
            row["at"],
            row["turn"],
            row["kind"],
            row["seat"],
            msgspec.json.decode(row["answer"], type=Answer),
            msgspec.json.decode(row["events"], type=list[Event]),
            row["receipt"],
        )
        for row in rows
    ]


async def position(db: Db, entry: int) -> bytes | None:
    """The save that an entry was made in. The first entry has none."""
    save: bytes | None = await db.fetchval("SELECT position FROM log WHERE id = $1", entry)
    return save


async def last_acted_in(db: Db, table: int, seat: Seat) -> bytes | None:
    """The save in which the seat's player last answered before another seat did.

    So it stays the same through a run of prompts. What a rewind has undone does not count.
    """
    save: bytes | None = await db.fetchval(
        """SELECT position FROM log
           WHERE table_id = $1 AND seat = $2 AND kind = 'answer' AND id < (
               SELECT max(id) FROM log
               WHERE table_id = $1 AND seat <> $2 AND kind IN ('answer', 'computer'))
             AND id > ALL (SELECT id FROM log WHERE table_id = $1 AND kind = 'rewind')
           ORDER BY id DESC LIMIT 1""",
        table,
        seat,
    )
    return save


async def turns(db: Db, table: int, last: int) -> list[bytes]:
    """The first save of each turn, from turn 1 to `last`."""
    rows = await db.fetch(
        "SELECT save FROM snapshots WHERE table_id = $1 AND turn BETWEEN 1 AND $2 ORDER BY turn",
        table,
        last,
    )
    return [row["save"] for row in rows]


async def tables_of(db: Db, holder: int, most: int) -> list[int]:
    """A person's games that have begun: those still running, then the rest, newest first."""
    rows = await db.fetch(
        """SELECT id FROM tables JOIN seats ON table_id = id
           WHERE holder = $1 AND save IS NOT NULL
           ORDER BY status = 'finished', id DESC LIMIT $2""",
        holder,
        most,
    )
    return [row["id"] for row in rows]
