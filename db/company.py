"""Who is at a table, with their clocks and hours. Every click needs all three, in one query."""

from dataclasses import fields
from typing import NamedTuple

from db.people import Hours
from db.pool import Db
from db.seats import SeatRow
from db.sittings import Sitting
from games.core.seats import Seat

_SEAT, _SITTING, _HOURS = ([it.name for it in fields(row)] for row in (SeatRow, Sitting, Hours))
_QUERY = f"""SELECT person, {", ".join(_SEAT + _SITTING + _HOURS)} FROM seats
             LEFT JOIN sittings USING (table_id, seat) LEFT JOIN people ON person = holder
             WHERE table_id = $1"""


class Company(NamedTuple):
    """`hours` are of those who have set any."""

    seats: dict[Seat, SeatRow]
    sittings: dict[Seat, Sitting]
    hours: dict[int, Hours]


async def fetch(db: Db, table: int) -> Company:
    found = Company({}, {}, {})
    for row in await db.fetch(_QUERY, table):
        found.seats[row["seat"]] = SeatRow(*(row[it] for it in _SEAT))
        if row["lapsed"] is not None:
            found.sittings[row["seat"]] = Sitting(*(row[it] for it in _SITTING))
        if row["person"] is not None:
            found.hours[row["person"]] = Hours(*(row[it] for it in _HOURS))
    return found
