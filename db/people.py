"""A person's own hours: when they sleep, and when they are away."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from datetime import datetime, time

from db.pool import Db


@dataclass(frozen=True)
class Hours:
    """`away_days` are those spent in `away_year`."""

    zone: str | None = None
    quiet_from: time | None = None
    quiet_to: time | None = None
    away_until: datetime | None = None
    away_days: int = 0
    away_year: int = 0


async def fetch(db: Db, people: Sequence[int]) -> dict[int, Hours]:
    rows = await db.fetch("SELECT * FROM people WHERE person = ANY ($1)", people)
    return dict.fromkeys(people, Hours()) | {person: Hours(*rest) for person, *rest in rows}


async def put(db: Db, person: int, hours: Hours) -> None:
    await db.execute(
        """INSERT INTO people VALUES ($1, $2, $3, $4, $5, $6, $7)
           ON CONFLICT (person) DO UPDATE SET zone = $2, quiet_from = $3, quiet_to = $4,
               away_until = $5, away_days = $6, away_year = $7""",
        person,
        *astuple(hours),
    )
