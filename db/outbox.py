"""Messages that are owed. A lane is one recipient at one table, and is sent in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from db.pool import Db
from games.core.seats import Seat


@dataclass(frozen=True)
class Owed:
    """With no seat, the letter is for the table's thread."""

    id: int
    table_id: int
    seat: Seat | None
    letter: bytes
    nonce: str
    attempts: int


async def queue(db: Db, table: int, letters: Sequence[tuple[Seat | None, bytes]]) -> None:
    await db.execute(
        """INSERT INTO outbox (table_id, seat, letter)
           SELECT $1, seat, letter FROM unnest($2::text[], $3::json[])
               WITH ORDINALITY AS queued (seat, letter, place) ORDER BY place""",
        table,
        [seat for seat, _ in letters],
        [letter for _, letter in letters],
    )


async def claim(db: Db, now: datetime, until: datetime, table: int | None = None) -> Owed | None:
    """The oldest row that heads its lane and is ready, held for the caller."""
    row = await db.fetchrow(
        """UPDATE outbox SET not_before = $2, attempts = attempts + 1 WHERE id = (
               SELECT id FROM outbox AS head
               WHERE parked IS NULL AND not_before <= $1
                 AND ($3::bigint IS NULL OR table_id = $3)
                 AND NOT EXISTS (
                     SELECT FROM outbox
                     WHERE parked IS NULL AND table_id = head.table_id AND id < head.id
                       AND seat IS NOT DISTINCT FROM head.seat)
               ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED)
           RETURNING id, table_id, seat, letter, nonce, attempts""",
        now,
        until,
        table,
    )
    return Owed(**row) if row else None


async def remove(db: Db, row: int) -> None:
    await db.execute("DELETE FROM outbox WHERE id = $1", row)


async def discard(db: Db, table: int, seat: Seat) -> None:
    await db.execute("DELETE FROM outbox WHERE table_id = $1 AND seat = $2", table, seat)


async def postpone(db: Db, row: int, until: datetime) -> None:
    await db.execute("UPDATE outbox SET not_before = $2 WHERE id = $1", row, until)


async def park(db: Db, row: int, reason: str) -> None:
    """Give up on a row, so that those behind it can go."""
    await db.execute("UPDATE outbox SET parked = $2 WHERE id = $1", row, reason)


async def requeue(db: Db, table: int, seat: Seat | None) -> None:
    """Send a lane's parked rows after all, behind those that are waiting."""
    await db.execute(
        """WITH gone AS (
               DELETE FROM outbox
               WHERE table_id = $1 AND seat IS NOT DISTINCT FROM $2 AND parked IS NOT NULL
               RETURNING id, letter)
           INSERT INTO outbox (table_id, seat, letter)
           SELECT $1, $2, letter FROM gone ORDER BY id""",
        table,
        seat,
    )


async def parked(db: Db, table: int, seat: Seat | None) -> list[Owed]:
    rows = await db.fetch(
        """SELECT id, table_id, seat, letter, nonce, attempts FROM outbox
           WHERE table_id = $1 AND seat IS NOT DISTINCT FROM $2 AND parked IS NOT NULL
           ORDER BY id""",
        table,
        seat,
    )
    return [Owed(**row) for row in rows]
