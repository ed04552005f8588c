"""What one seat has put to the others. A table has one proposal at a time."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from db.pool import Db
from games.core.seats import Seat


class Motion(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    REWIND = "rewind"
    DRAW = "draw"
    ABANDON = "abandon"


class Proposal(NamedTuple):
    """`turn` is where a rewind goes. The first seat in `agreed` is the proposer."""

    id: int
    motion: Motion
    turn: int | None
    agreed: list[Seat]
    at: datetime


async def fetch(db: Db, table: int) -> Proposal | None:
    query = "SELECT id, motion, turn, agreed, at FROM proposals WHERE table_id = $1"
    row = await db.fetchrow(query, table)
    return Proposal(row["id"], Motion(row["motion"]), *tuple(row)[2:]) if row else None


async def make(
    db: Db, table: int, seat: Seat, motion: Motion, turn: int | None, now: datetime
) -> Proposal:
    """It takes the place of any other, under a new id."""
    await close(db, table)
    number = await db.fetchval(
        """INSERT INTO proposals (table_id, motion, turn, agreed, at)
           VALUES ($1, $2, $3, $4, $5) RETURNING id""",
        table,
        motion,
        turn,
        [seat],
        now,
    )
    return Proposal(number, motion, turn, [seat], now)


async def agree(db: Db, table: int, seat: Seat) -> None:
    query = "UPDATE proposals SET agreed = array_append(agreed, $2) WHERE table_id = $1"
    await db.execute(query, table, seat)


async def close(db: Db, table: int) -> None:
    await db.execute("DELETE FROM proposals WHERE table_id = $1", table)


async def pass_over(db: Db, table: int, seat: Seat) -> None:
    """A seat has moved instead of answering, which declines anything but a pause.

    Otherwise an offer could be kept until the dice had shown whether to take it.
    """
    await db.execute(
        "DELETE FROM proposals WHERE table_id = $1 AND motion <> 'pause' AND $2 <> ALL (agreed)",
        table,
        seat,
    )
