"""What players write down for themselves: notes at a seat, and orders kept for reuse."""

from typing import NamedTuple

from db.pool import Db
from games.core.seats import Seat
from games.core.words import squash


class Note(NamedTuple):
    id: int
    turn: int
    text: str


class Saved(NamedTuple):
    game: str
    name: str
    prompt: str
    orders: str


async def notes(db: Db, table: int, seat: Seat, person: int) -> list[Note]:
    query = """SELECT id, turn, text FROM notes
               WHERE table_id = $1 AND seat = $2 AND person = $3 ORDER BY id"""
    return [Note(*row) for row in await db.fetch(query, table, seat, person)]


async def add_note(db: Db, table: int, seat: Seat, person: int, turn: int, text: str) -> None:
    query = "INSERT INTO notes (table_id, seat, person, turn, text) VALUES ($1, $2, $3, $4, $5)"
    await db.execute(query, table, seat, person, turn, text)


async def remove_note(db: Db, note: int) -> None:
    await db.execute("DELETE FROM notes WHERE id = $1", note)


async def saved(db: Db, person: int) -> list[Saved]:
    query = "SELECT game, name, prompt, orders FROM saved_orders WHERE person = $1 ORDER BY key"
    return [Saved(*row) for row in await db.fetch(query, person)]


async def save(db: Db, person: int, orders: Saved) -> None:
    await db.execute(
        """INSERT INTO saved_orders (person, key, game, name, prompt, orders)
           VALUES ($1, $2, $3, $4, $5, $6)
           ON CONFLICT (person, game, key) DO UPDATE
           SET name = excluded.name, prompt = excluded.prompt, orders = excluded.orders""",
        person,
        squash(orders.name),
        *orders,
    )


async def unsave(db: Db, person: int, name: str) -> bool:
    query = "DELETE FROM saved_orders WHERE person = $1 AND key = $2 RETURNING name"
    return bool(await db.fetch(query, person, squash(name)))
