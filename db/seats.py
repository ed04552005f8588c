"""Who holds each seat, and how much it has been told."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta

from db.pool import Db
from games.core.seats import Seat, Side


@dataclass(frozen=True)
class SeatRow:
    seat: Seat
    side: Side
    holder: int | None = None
    computer: bool = False
    invited: int | None = None
    barred: int | None = None
    wanted: bool = False
    conceded: bool = False
    bank: timedelta | None = None
    extended: bool = False
    proposed_at: datetime | None = None
    told: int = 0
    cards_told: Sequence[str] = field(default_factory=list)

    @property
    def free(self) -> bool:
        return self.holder is None and not self.computer


_COLUMNS = ", ".join(each.name for each in fields(SeatRow))
_PLACES = ", ".join(f"${number + 2}" for number in range(len(fields(SeatRow))))


async def put(db: Db, table: int, row: SeatRow) -> None:
    await db.execute(
        f"""INSERT INTO seats (table_id, {_COLUMNS}) VALUES ($1, {_PLACES})
            ON CONFLICT (table_id, seat) DO UPDATE SET ({_COLUMNS}) = ({_PLACES})""",
        table,
        *vars(row).values(),
    )


async def mark_told(db: Db, table: int, told: Sequence[Seat], entry: int) -> None:
    query = "UPDATE seats SET told = $3 WHERE table_id = $1 AND seat = ANY ($2)"
    await db.execute(query, table, told, entry)


async def fetch(db: Db, table: int) -> dict[Seat, SeatRow]:
    rows = await db.fetch(f"SELECT {_COLUMNS} FROM seats WHERE table_id = $1", table)
    return {row["seat"]: SeatRow(**row) for row in rows}
