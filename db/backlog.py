"""How far behind the work is."""

from datetime import datetime, timedelta

from msgspec import Struct

from db.pool import Db

LATE = timedelta(minutes=1)


class Backlog(Struct):
    """Messages that are waiting, those given up on, and deadlines that are over a minute late."""

    outbox: int
    parked: int
    late_deadlines: int


async def fetch(db: Db, now: datetime) -> Backlog:
    row = await db.fetchrow(
        """SELECT count(*) FILTER (WHERE parked IS NULL), count(parked),
                  (SELECT count(*) FROM sittings WHERE least(remind_at, due_at) < $1)
           FROM outbox""",
        now - LATE,
    )
    assert row is not None
    return Backlog(*row)
