"""Everyone who has held a seat, and so has seen its secrets."""

from datetime import datetime
from typing import NamedTuple

from db.pool import Db
from games.core.seats import Seat


class Tenure(NamedTuple):
    """`person` is None for the computer. `until` is None for the seat's last holder."""

    seat: Seat
    person: int | None
    since: datetime
    until: datetime | None


async def begin(db: Db, table: int, seat: Seat, person: int | None, now: datetime) -> None:
    """This ends the tenure before it."""
    await db.execute(
        "UPDATE tenures SET until = $3 WHERE table_id = $1 AND seat = $2 AND until IS NULL",
        table,
        seat,
        now,
    )
    await db.execute(
        "INSERT INTO tenures (table_id, seat, person, since) VALUES ($1, $2, $3, $4)",
        table,
        seat,
        person,
        now,
    )


async def fetch(db: Db, table: int) -> list[Tenure]:
    """Oldest first."""
    rows = await db.fetch(
        "SELECT seat, person, since, until FROM tenures WHERE table_id = $1 ORDER BY id", table
    )
    return [Tenure(**row) for row in rows]
