"""Deadlines: one for each seat that a game is waiting on."""

from dataclasses import dataclass
from datetime import datetime

from db.pool import Db
from games.core.seats import Seat


@dataclass(frozen=True)
class Sitting:
    """`remind_at` is None once the reminder has gone. `lapsed` means the computer has stood in."""

    due_at: datetime
    remind_at: datetime | None = None
    lapsed: bool = False


async def fetch(db: Db, table: int) -> dict[Seat, Sitting]:
    rows = await db.fetch(
        "SELECT seat, due_at, remind_at, lapsed FROM sittings WHERE table_id = $1", table
    )
    return {row["seat"]: Sitting(row["due_at"], row["remind_at"], row["lapsed"]) for row in rows}


async def put(db: Db, table: int, seat: Seat, sitting: Sitting) -> None:
    """Write a sitting, and release any claim on it."""
    await db.execute(
        """INSERT INTO sittings VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (table_id, seat) DO UPDATE
           SET due_at = $3, remind_at = $4, lapsed = $5, claimed_until = NULL""",
        table,
        seat,
        sitting.due_at,
        sitting.remind_at,
        sitting.lapsed,
    )


async def close(db: Db, table: int, seat: Seat) -> None:
    await db.execute("DELETE FROM sittings WHERE table_id = $1 AND seat = $2", table, seat)


async def claim(
    db: Db, now: datetime, until: datetime, table: int | None = None
) -> tuple[int, Seat] | None:
    """The sitting whose reminder or deadline has been due longest, held for the caller."""
    row = await db.fetchrow(
        """UPDATE sittings SET claimed_until = $2 WHERE (table_id, seat) = (
               SELECT table_id, seat FROM sittings
               WHERE least(remind_at, due_at) <= $1
                 AND (claimed_until IS NULL OR claimed_until <= $1)
                 AND ($3::bigint IS NULL OR table_id = $3)
               ORDER BY least(remind_at, due_at), seat LIMIT 1 FOR UPDATE SKIP LOCKED)
           RETURNING table_id, seat""",
        now,
        until,
        table,
    )
    return (row["table_id"], row["seat"]) if row else None
