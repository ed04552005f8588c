"""Tables, each with its settings and its saved game."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from db.pool import Db


class Status(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Ending(StrEnum):
    """How a finished game ended. A draw by the game's own rules is `PLAYED`."""

    PLAYED = "played"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    DRAWN = "drawn"
    ABANDONED = "abandoned"
    MODERATED = "moderated"


class Timeout(StrEnum):
    """What happens when a player's time runs out."""

    COMPUTER = "computer"
    FORFEIT = "forfeit"
    WAIT = "wait"


class Pause(StrEnum):
    """Why a game is paused, which decides who can resume it."""

    AGREED = "agreed"
    IDLE = "idle"
    MODERATOR = "moderator"


VOID = (Ending.ABANDONED, Ending.MODERATED)
"""Such a game has no winner, and is no draw either."""


@dataclass(frozen=True)
class TableRow:
    id: int
    game: str
    scenario: str
    options: bytes
    pack: str
    guild_id: int
    channel_id: int
    thread_id: int
    opener: int
    computer_seed: str
    opened_at: datetime
    time_limit: timedelta | None = None
    increment: timedelta | None = None
    timeout: str = Timeout.COMPUTER
    twin_id: int | None = None
    rematch_of: int | None = None
    notice_id: int | None = None
    pause: str | None = None
    status: str = Status.OPEN
    save: bytes | None = None
    turn: int = 0
    told: int = 0
    ending: str | None = None
    ended_at: datetime | None = None


async def next_id(db: Db) -> int:
    """A table's thread is named after it, so the number is drawn before the row is written."""
    return int(await db.fetchval("SELECT nextval(pg_get_serial_sequence('tables', 'id'))"))


async def insert(db: Db, row: TableRow) -> None:
    columns = asdict(row)
    places = ", ".join(f"${number + 1}" for number in range(len(columns)))
    await db.execute(
        f"INSERT INTO tables ({', '.join(columns)}) VALUES ({places})", *columns.values()
    )


async def fetch(db: Db, table: int, *, lock: bool = False) -> TableRow | None:
    # NO KEY lets delivery write rows that refer to the table while an answer is being applied.
    locking = "FOR NO KEY UPDATE" if lock else ""
    row = await db.fetchrow(f"SELECT * FROM tables WHERE id = $1 {locking}", table)
    return TableRow(**row) if row else None


async def in_thread(db: Db, thread_id: int | None) -> int | None:
    table: int | None = await db.fetchval("SELECT id FROM tables WHERE thread_id = $1", thread_id)
    return table


async def unfinished(db: Db, holder: int) -> list[int]:
    rows = await db.fetch(
        """SELECT id FROM tables JOIN seats ON table_id = id
           WHERE holder = $1 AND status IN ('open', 'playing') ORDER BY id""",
        holder,
    )
    return [row["id"] for row in rows]


async def count_unfinished(db: Db, guild: int) -> int:
    query = "SELECT count(*) FROM tables WHERE guild_id = $1 AND status IN ('open', 'playing')"
    return int(await db.fetchval(query, guild))


async def with_a_seat_to_take(db: Db, guild: int) -> list[tuple[int, int]]:
    """Each table and its channel, newest first. A match is joined at its first game."""
    rows = await db.fetch(
        """SELECT id, channel_id FROM tables WHERE guild_id = $1 AND status IN ('open', 'playing')
           AND EXISTS (
               SELECT FROM seats WHERE table_id = id AND invited IS NULL AND (wanted OR (
                   holder IS NULL AND NOT computer AND (twin_id IS NULL OR twin_id > id))))
           ORDER BY id DESC""",
        guild,
    )
    return [(row["id"], row["channel_id"]) for row in rows]


async def rematch(db: Db, table: int) -> int | None:
    query = "SELECT id FROM tables WHERE rematch_of = $1 AND status <> 'cancelled'"
    found: int | None = await db.fetchval(query, table)
    return found


async def twin(db: Db, row: TableRow) -> TableRow | None:
    """The other game of a match. Callers take turns, so of two that end at once, one sees both."""
    if row.twin_id is None:
        return None
    await db.execute("SELECT pg_advisory_xact_lock($1)", min(row.id, row.twin_id))
    return await fetch(db, row.twin_id)


async def save(db: Db, table: int, game: bytes, turn: int, told: int) -> None:
    await db.execute(
        "UPDATE tables SET status = 'playing', save = $2, turn = $3, told = $4 WHERE id = $1",
        table,
        game,
        turn,
        told,
    )


async def finish(db: Db, table: int, ending: Ending, now: datetime) -> None:
    await db.execute(
        """UPDATE tables SET status = 'finished', ending = $2, ended_at = $3, pause = NULL
           WHERE id = $1""",
        table,
        ending,
        now,
    )


async def cancel(db: Db, table: int) -> None:
    await db.execute("UPDATE tables SET status = 'cancelled' WHERE id = $1", table)


async def set_pause(db: Db, table: int, pause: Pause | None) -> None:
    await db.execute("UPDATE tables SET pause = $2 WHERE id = $1", table, pause)


async def move(db: Db, table: int, channel_id: int, thread_id: int) -> None:
    await db.execute(
        "UPDATE tables SET channel_id = $2, thread_id = $3, notice_id = NULL WHERE id = $1",
        table,
        channel_id,
        thread_id,
    )


async def set_notice(db: Db, table: int, message_id: int) -> None:
    await db.execute("UPDATE tables SET notice_id = $2 WHERE id = $1", table, message_id)
