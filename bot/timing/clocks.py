"""Starts and stops each seat's clock. Callers hold the table's lock."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.table import Table
from bot.timing import hours
from bot.timing.durations import DAY, HOUR, MINUTE
from db import sittings
from db.pool import Connection
from db.sittings import Sitting
from games.core.seats import Seat

REMIND_AFTER = 0.75
"""The share of a sitting's time that passes before its reminder."""
REMIND_UNTIMED = 3 * DAY
LEAST_AFTER_UNDO = 10 * MINUTE
LEAST_ON_A_CLOCK = 5 * MINUTE
FIRST_NUDGE = HOUR


def remaining(sitting: Sitting, now: datetime) -> timedelta | None:
    if sitting.allowed is None or sitting.since is None or now <= sitting.since:
        return sitting.allowed
    return max(sitting.allowed - (now - sitting.since), timedelta())


def bank(table: Table, seat: Seat, now: datetime) -> timedelta | None:
    """What is on a seat's chess clock."""
    if seat in table.sittings and not table.seats[seat].computer:
        return remaining(table.sittings[seat], now)
    stored = table.seats[seat].bank
    return table.time.limit if stored is None else stored


def next_reminder(table: Table, seat: Seat, sitting: Sitting, now: datetime) -> datetime | None:
    """One when the player can be notified again, if they cannot be now, and one near the end."""
    assert sitting.since is not None
    own = table.hours(seat)
    wait = REMIND_UNTIMED if sitting.allowed is None else sitting.allowed * REMIND_AFTER
    moments = (hours.awake(own, now), hours.awake(own, sitting.since + wait))
    return min((each for each in moments if each > now), default=None)


async def begin(db: Connection, table: Table, seat: Seat, now: datetime, missed: int = 0) -> None:
    """A new sitting. A chess clock gains its increment here, so that Undo cannot earn another."""
    time, stored = table.time, table.seats[seat].bank
    allowed = time.limit
    if time.increment is not None and stored is not None:
        allowed = max(stored + time.increment, LEAST_ON_A_CLOCK)
    await run(db, table, seat, now, _fresh(table, now, allowed, missed))


async def reopen(
    db: Connection, table: Table, seat: Seat, now: datetime, due_at: datetime | None
) -> None:
    """The sitting of an answer that is taken back, which was due at that time."""
    time, allowed = table.time, bank(table, seat, now)
    if time.limit and time.increment is None and due_at:
        allowed = min(max(due_at - now, LEAST_AFTER_UNDO), time.limit)
    await run(db, table, seat, now, _fresh(table, now, allowed))


async def hand_over(db: Connection, table: Table, seat: Seat, now: datetime) -> None:
    """Whoever has just taken the seat gets time for a whole move, however little was left."""
    time, left = table.time, table.seats[seat].bank
    allowed = time.limit
    if time.increment is not None and left is not None:
        allowed = max(left, time.fair)
        await table.put_seat(db, replace(table.seats[seat], bank=allowed))
    if seat in table.match.waiting:
        await run(db, table, seat, now, _fresh(table, now, allowed))


async def end(db: Connection, table: Table, seat: Seat, now: datetime) -> None:
    if table.time.increment is not None and not table.seats[seat].computer:
        await table.put_seat(db, replace(table.seats[seat], bank=bank(table, seat, now)))
    del table.sittings[seat]
    await sittings.close(db, table.id, seat)


async def restart(
    db: Connection, table: Table, seat: Seat, now: datetime, least: timedelta = timedelta()
) -> None:
    """Go on from the time that is left, after a change to the pause or to the player's hours."""
    sitting = table.sittings[seat]
    left = remaining(sitting, now)
    await run(
        db, table, seat, now, replace(sitting, allowed=None if left is None else max(left, least))
    )


async def run(db: Connection, table: Table, seat: Seat, now: datetime, sitting: Sitting) -> None:
    """Set the sitting's `allowed` running, as soon as the pause and the player's absence let it."""
    sitting = replace(sitting, since=None, due_at=None, remind_at=None)
    if table.seats[seat].computer or sitting.lapsed:
        sitting = replace(sitting, due_at=None if table.row.pause else now)
    elif not table.row.pause:
        sitting = replace(sitting, since=hours.back(table.hours(seat), now))
        sitting = replace(
            sitting,
            due_at=due(table, seat, sitting),
            remind_at=next_reminder(table, seat, sitting, now),
        )
    await put(db, table, seat, sitting)


def due(table: Table, seat: Seat, sitting: Sitting) -> datetime | None:
    if sitting.since is None or sitting.allowed is None:
        return None
    return hours.deadline(table.hours(seat), sitting.since + sitting.allowed)


async def put(db: Connection, table: Table, seat: Seat, sitting: Sitting) -> None:
    table.sittings[seat] = sitting
    await sittings.put(db, table.id, seat, sitting)


def _fresh(table: Table, now: datetime, allowed: timedelta | None, missed: int = 0) -> Sitting:
    wait = min(FIRST_NUDGE, table.time.grace / 4)
    return Sitting(allowed=allowed, missed=missed, nudge_at=now + wait)
