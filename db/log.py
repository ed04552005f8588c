"""A game's history: what was answered, what came of it, and a snapshot of each turn."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

import msgspec

from db.pool import Db
from games.core.events import Event
from games.core.orders import Answer
from games.core.seats import Seat


class Deed(StrEnum):
    START = "start"
    ANSWER = "answer"
    COMPUTER = "computer"
    UNDO = "undo"
    ORDERS = "orders"
    RESIGN = "resign"
    HANDOVER = "handover"
    REWIND = "rewind"
    END = "end"


@dataclass(frozen=True)
class Entry:
    """`due_at` is the deadline that an answer was given under."""

    deed: Deed
    seat: Seat | None
    events: list[Event]
    answer: Answer = ()
    due_at: datetime | None = None


async def append(
    db: Db,
    table: int,
    at: datetime,
    entry: Entry,
    receipt: msgspec.Struct | None = None,
) -> int:
    """`receipt` is its orders read back. The table's save is kept as the one it was made in."""
    number: int = await db.fetchval(
        """INSERT INTO log (table_id, at, kind, seat, answer, events, due_at, position, receipt)
           VALUES ($1, $2, $3, $4, $5, $6, $7, (SELECT save FROM tables WHERE id = $1), $8)
           RETURNING id""",
        table,
        at,
        entry.deed,
        entry.seat,
        msgspec.json.encode(entry.answer),
        msgspec.json.encode(entry.events),
        entry.due_at,
        msgspec.json.encode(receipt) if receipt else None,
    )
    return number


async def events(db: Db, table: int, seat: Seat | None, after: int = 0) -> list[Event]:
    """What a seat, or with None a spectator, may read of the entries after that one."""
    logged = await since(db, table, after)
    return [event for entry in logged.values() for event in entry if event.reaches(seat)]


async def since(db: Db, table: int, after: int) -> dict[int, list[Event]]:
    """Everyone's events, by entry."""
    rows = await db.fetch(
        "SELECT id, events FROM log WHERE table_id = $1 AND id > $2 ORDER BY id", table, after
    )
    return {number: msgspec.json.decode(events, type=list[Event]) for number, events in rows}


async def last_answer(db: Db, table: int, seat: Seat) -> tuple[Answer, datetime | None]:
    """The seat's latest answer that has not been taken back, and its deadline."""
    rows = await db.fetch(
        """SELECT kind, answer, due_at FROM log
           WHERE table_id = $1 AND seat = $2 AND kind IN ('answer', 'computer', 'undo')
           ORDER BY id""",
        table,
        seat,
    )
    standing = []
    for row in rows:
        if row["kind"] != Deed.UNDO:
            standing.append(row)
        else:
            standing.pop()
    answer: Answer = msgspec.json.decode(standing[-1]["answer"], type=Answer)
    return answer, standing[-1]["due_at"]


async def snapshot(db: Db, table: int, turn: int, save: bytes) -> None:
    """Keep the first save of each turn."""
    await db.execute(
        "INSERT INTO snapshots VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", table, turn, save
    )


async def snapshots_to(db: Db, table: int, turn: int) -> list[tuple[int, bytes]]:
    """The last two snapshots up to that turn, each with its own turn, the later first."""
    rows = await db.fetch(
        "SELECT turn, save FROM snapshots WHERE table_id = $1 AND turn <= $2 "
        "ORDER BY turn DESC LIMIT 2",
        table,
        turn,
    )
    return [(row["turn"], row["save"]) for row in rows]


async def drop_snapshots_after(db: Db, table: int, turn: int) -> None:
    await db.execute("DELETE FROM snapshots WHERE table_id = $1 AND turn > $2", table, turn)
