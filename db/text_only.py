"""Who is sent words in place of pictures."""

from db.pool import Db


async def has_chosen(db: Db, person: int) -> bool:
    return bool(await db.fetchval("SELECT true FROM text_only WHERE person = $1", person))


async def choose(db: Db, person: int, *, chosen: bool) -> None:
    if chosen:
        await db.execute("INSERT INTO text_only VALUES ($1) ON CONFLICT DO NOTHING", person)
    else:
        await db.execute("DELETE FROM text_only WHERE person = $1", person)
