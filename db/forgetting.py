"""Takes a person out of the database. Their opponents keep their games and ratings."""

from db.pool import Connection

OWN_ROWS = ("saved_orders", "notes", "people", "panels", "text_only")
"""Tables whose rows are one `person`'s own."""
SEAT_ROWS = ("drafts", "outbox")
"""Tables whose rows for a seat are of use only to whoever holds it."""
NOBODY = 0
FORGOTTEN = "a former player"
_PAST_SEATS = """SELECT table_id, seat FROM seats JOIN tables ON id = table_id
                 WHERE holder = $1 AND status IN ('finished', 'cancelled')"""


async def forget(db: Connection, person: int) -> list[int]:
    """Forget a person, but for any seat of theirs at an unfinished table.

    Gives the running tables at which they have left a seat, or emptied one as a moderator. That
    fact is kept, since it is what bars them from a seat there.
    """
    for table in OWN_ROWS:
        await db.execute(f"DELETE FROM {table} WHERE person = $1", person)
    for table in SEAT_ROWS:
        await db.execute(f"DELETE FROM {table} WHERE (table_id, seat) IN ({_PAST_SEATS})", person)
    await db.execute(
        f"UPDATE seats SET holder = NULL WHERE (table_id, seat) IN ({_PAST_SEATS})", person
    )
    await db.execute("UPDATE seats SET invited = NULL WHERE invited = $1", person)
    await db.execute(
        """UPDATE seats SET barred = NULL
           WHERE barred = $1 AND table_id IN (SELECT id FROM tables WHERE status <> 'playing')""",
        person,
    )
    await db.execute("UPDATE tables SET opener = $2 WHERE opener = $1", person, NOBODY)
    await db.execute(
        """UPDATE outbox SET letter = replace(letter::text, $1, $2)::json
           WHERE strpos(letter::text, $1) > 0""",
        f"<@{person}>",
        FORGOTTEN,
    )
    # One negative number stands for them in all their games, so that no other rating changes.
    await db.execute(
        """WITH past AS (
               SELECT tenures.id FROM tenures JOIN tables ON tables.id = table_id
               WHERE person = $1 AND status <> 'playing')
           UPDATE tenures SET person = -(SELECT min(id) FROM past) WHERE id IN (TABLE past)""",
        person,
    )
    kept = await db.fetch(
        """SELECT table_id FROM tenures WHERE person = $1
           UNION SELECT table_id FROM seats WHERE barred = $1""",
        person,
    )
    return sorted(row["table_id"] for row in kept)
