"""Which direct message holds each seat's live controls, so that they can be removed."""

from typing import NamedTuple

from db.pool import Db
from games.core.seats import Seat


class Place(NamedTuple):
    channel_id: int
    message_id: int
    person: int


async def fetch(db: Db, table: int, seat: Seat) -> Place | None:
    row = await db.fetchrow(
        "SELECT channel_id, message_id, person FROM panels WHERE table_id = $1 AND seat = $2",
        table,
        seat,
    )
    return Place(*row) if row else None


async def put(db: Db, table: int, seat: Seat, place: Place) -> None:
    await db.execute(
        """INSERT INTO panels VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (table_id, seat) DO UPDATE
           SET channel_id = $3, message_id = $4, person = $5""",
        table,
        seat,
        *place,
    )


async def forget(db: Db, table: int, message_id: int) -> None:
    await db.execute(
        "DELETE FROM panels WHERE table_id = $1 AND message_id = $2", table, message_id
    )
