"""When a process was last hearing DMs from Discord."""

from datetime import datetime

from db.pool import Db


async def last(db: Db, *, lock: bool = False) -> datetime | None:
    at: datetime | None = await db.fetchval(f"SELECT at FROM pulse {'FOR UPDATE' if lock else ''}")
    return at


async def beat(db: Db, now: datetime) -> None:
    await db.execute("UPDATE pulse SET at = greatest(at, $1)", now)
