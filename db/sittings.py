"""Deadlines: one for each seat that a game is waiting on."""

from dataclasses import dataclass, fields
from datetime import datetime, timedelta

from db.pool import Db
from games.core.seats import Seat


@dataclass(frozen=True)
class Sitting:
    """A seat had `allowed` to go at `since`, which is None while its clock is stopped.

    `due_at` and `remind_at` follow from those and from the player's quiet hours. `lapsed` means
    the computer has stood in. `missed` counts the deadlines that have passed at this table since a
    person last answered, and `nudge_at` is the earliest that the player can be nudged.
    """

    due_at: datetime | None = None
    remind_at: datetime | None = None
    lapsed: bool = False
    since: datetime | None = None
    allowed: timedelta | None = None
    missed: int = 0
    nudge_at: datetime | None = None


_COLUMNS = ", ".join(each.name for each in fields(Sitting))
_PLACES = ", ".join(f"${number + 3}" for number in range(len(fields(Sitting))))


async def put(db: Db, table: int, seat: Seat, sitting: Sitting) -> None:
    """Write a sitting, and release any claim on it."""
    await db.execute(
        f"""INSERT INTO sittings (table_id, seat, {_COLUMNS}) VALUES ($1, $2, {_PLACES})
            ON CONFLICT (table_id, seat) DO UPDATE
            SET ({_COLUMNS}) = ({_PLACES}), claimed_until = NULL""",
        table,
        seat,
        *vars(sitting).values(),
    )


async def give_back(db: Db, start: datetime, end: datetime) -> list[tuple[int, Seat]]:
    """Put off each running clock by as much of that time as it ran for, and say which.

    The caller holds a transaction.
    """
    # In any other zone, a day that is added across a change of the clocks is not 24 hours.
    await db.execute("SET LOCAL TIME ZONE 'UTC'")
    rows = await db.fetch(
        """UPDATE sittings
           SET since = since + ($2::timestamptz - greatest(since, $1)),
               due_at = due_at + ($2 - greatest(since, $1)),
               remind_at = remind_at + ($2 - greatest(since, $1))
           WHERE since < $2 AND due_at IS NOT NULL AND NOT lapsed
           RETURNING table_id, seat""",
        start,
        end,
    )
    return [(row["table_id"], row["seat"]) for row in rows]


async def close(db: Db, table: int, seat: Seat) -> None:
    await db.execute("DELETE FROM sittings WHERE table_id = $1 AND seat = $2", table, seat)


async def claim(
    db: Db, now: datetime, until: datetime, table: int | None = None, *, people: bool = True
) -> tuple[int, Seat] | None:
    """The sitting whose reminder or deadline has been due longest, held for the caller.

    Without `people`, it is one that the computer plays.
    """
    row = await db.fetchrow(
        """UPDATE sittings SET claimed_until = $2 WHERE (table_id, seat) = (
               SELECT table_id, seat FROM sittings AS due
               WHERE least(remind_at, due_at) <= $1
                 AND (claimed_until IS NULL OR claimed_until <= $1)
                 AND ($3::bigint IS NULL OR table_id = $3)
                 AND ($4 OR lapsed OR (
                     SELECT computer FROM seats WHERE (table_id, seat) = (due.table_id, due.seat)))
               ORDER BY least(remind_at, due_at), seat LIMIT 1 FOR UPDATE SKIP LOCKED)
           RETURNING table_id, seat""",
        now,
        until,
        table,
        people,
    )
    return (row["table_id"], row["seat"]) if row else None
