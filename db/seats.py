"""Who holds each seat, and how much it has been told."""

from collections.abc import Sequence
from dataclasses import dataclass

from db.pool import Db
from games.core.seats import Seat


@dataclass(frozen=True)
class SeatRow:
    seat: Seat
    holder: int | None
    computer: bool
    told: int
    cards_told: list[str]

    @property
    def free(self) -> bool:
        return self.holder is None and not self.computer


async def insert(db: Db, table: int, seat: Seat, holder: int | None, *, computer: bool) -> None:
    await db.execute(
        "INSERT INTO seats (table_id, seat, holder, computer) VALUES ($1, $2, $3, $4)",
        table,
        seat,
        holder,
        computer,
    )


async def fetch(db: Db, table: int) -> dict[Seat, SeatRow]:
    rows = await db.fetch(
        "SELECT seat, holder, computer, told, cards_told FROM seats WHERE table_id = $1", table
    )
    return {row["seat"]: SeatRow(**row) for row in rows}


async def give(db: Db, table: int, seat: Seat, holder: int) -> None:
    await db.execute(
        "UPDATE seats SET holder = $3 WHERE table_id = $1 AND seat = $2", table, seat, holder
    )


async def mark_told(db: Db, table: int, seat: Seat, entry: int, cards: Sequence[str]) -> None:
    await db.execute(
        "UPDATE seats SET told = $3, cards_told = $4 WHERE table_id = $1 AND seat = $2",
        table,
        seat,
        entry,
        cards,
    )
