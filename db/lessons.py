"""Which tables are lessons, and what each has explained."""

from typing import NamedTuple

from db.pool import Db


class Taken(NamedTuple):
    table: int
    game: str
    running: bool


async def begin(db: Db, table: int) -> None:
    await db.execute("INSERT INTO lessons (table_id) VALUES ($1)", table)


async def exists(db: Db, table: int) -> bool:
    return bool(await db.fetchval("SELECT true FROM lessons WHERE table_id = $1", table))


async def explains(db: Db, table: int, subject: str, prompt: int) -> bool:
    """Whether this prompt is a lesson's first on that subject. Asking again gives the same."""
    first = await db.fetchval(
        """UPDATE lessons SET explained = jsonb_build_object($2::text, $3::integer) || explained
           WHERE table_id = $1 RETURNING (explained ->> $2::text)::integer""",
        table,
        subject,
        prompt,
    )
    return bool(first == prompt)


async def close(db: Db, table: int) -> bool:
    """True for the first caller alone."""
    query = "UPDATE lessons SET closed = true WHERE table_id = $1 AND NOT closed RETURNING true"
    return bool(await db.fetchval(query, table))


async def taken_by(db: Db, person: int) -> list[Taken]:
    """Newest first."""
    rows = await db.fetch(
        """SELECT id, game, status = 'playing' FROM lessons
           JOIN tables ON id = table_id JOIN seats USING (table_id)
           WHERE holder = $1 ORDER BY id DESC""",
        person,
    )
    return [Taken(*row) for row in rows]
