"""`/away` and `/quiet`: a person's own hours, which hold at all their tables."""

import math
from dataclasses import replace
from datetime import datetime, timedelta

from bot import dispatches
from bot.posts import local, plain, small
from bot.room import Room
from bot.timing import clocks, durations, hours
from bot.timing.durations import DAY, HOUR
from db import people, tables
from db.people import Hours
from db.tables import Status
from games.core.orders import Refusal
from games.core.words import counted, squash

DAYS_A_YEAR = 30
"""Without a limit, a lost game could be put off for ever."""
OFF = ("off", "none", "back", "0")


async def away(room: Room, person: int, text: str | None) -> str:
    """Go away for that long or come back, and say how things stand."""
    own, now = await _hours(room, person), room.now()
    if own.away_year != now.year:
        own = replace(own, away_year=now.year, away_days=0)
    if text is not None:
        was_away, own = hours.back(own, now) > now, _gone(own, now, text)
        await people.put(room.pool, person, own)
        if own.away_until or was_away:
            state = f"is away until {local(own.away_until)}" if own.away_until else "is back"
            await _restart_clocks(room, person, f"<@{person}> {state}.")
    state = "You are not away. `/away time: 5 days` stops your clocks in every game."
    if (until := hours.back(own, now)) > now:
        state = f"Your clocks are stopped until {local(until)}. `/away time: off` ends that early."
    days = counted(DAYS_A_YEAR - own.away_days, "day")
    return f"{state}\n{small(f'You have {days} of {DAYS_A_YEAR} left this year.')}"


async def quiet(room: Room, person: int, text: str | None, zone: str | None) -> str:
    """Set what is given, and say how things stand."""
    own = before = await _hours(room, person)
    if zone is not None:
        own = replace(own, zone=hours.read_zone(zone))
    if text is not None:
        start, end = (None, None) if squash(text) in OFF else hours.read_quiet(text)
        own = replace(own, quiet_from=start, quiet_to=end)
    if own.quiet_from and not own.zone:
        raise Refusal(f"Where is it {text}? Give your zone as well, such as Europe/London.")
    if own != before:
        await people.put(room.pool, person, own)
        await _put_off_deadlines(room, person)
    if own.quiet_from is None:
        return "You have no quiet hours. Set them with `/quiet hours: 23-7 zone: Europe/London`."
    return (
        f"Your quiet hours are {own.quiet_from:%H:%M} to {own.quiet_to:%H:%M}, "
        f"{plain(own.zone or '')} time. Messages come silently then, and a deadline waits until "
        f"an hour after.\n{small('`/quiet hours: off` removes them.')}"
    )


def _gone(own: Hours, now: datetime, text: str) -> Hours:
    """A day that is begun is spent, and the whole days of an absence cut short come back."""
    spent = max(own.away_days - (hours.back(own, now) - now) // DAY, 0)
    time = timedelta() if squash(text) in OFF else durations.read(text, HOUR, DAYS_A_YEAR * DAY)
    days = math.ceil(time / DAY)
    if spent + days > DAYS_A_YEAR:
        raise Refusal(
            f"You have {counted(DAYS_A_YEAR - spent, 'day')} away left this year. "
            "For longer, use /propose pause at each table."
        )
    return replace(own, away_until=now + time if time else None, away_days=spent + days)


async def _hours(room: Room, person: int) -> Hours:
    return (await people.fetch(room.pool, [person]))[person]


async def _restart_clocks(room: Room, person: int, news: str) -> None:
    for number in await tables.unfinished(room.pool, person):
        async with room.locked(number) as (db, table):
            seat = table.seat_of(person)
            if seat and table.row.status == Status.PLAYING:
                if seat in table.sittings:
                    least = table.time.grace / 4 if table.hours(seat).away_until else timedelta()
                    await clocks.restart(db, table, seat, room.now(), least)
                await dispatches.announce(db, table, news, to=())


async def _put_off_deadlines(room: Room, person: int) -> None:
    """New quiet hours can make a deadline that is running later, but never earlier."""
    for number in await tables.unfinished(room.pool, person):
        async with room.locked(number) as (db, table):
            seat = table.seat_of(person)
            sitting = table.sittings.get(seat) if seat else None
            if seat and sitting and sitting.since:
                remind_at = clocks.next_reminder(table, seat, sitting, room.now())
                dues = filter(None, (sitting.due_at, clocks.due(table, seat, sitting)))
                later = replace(sitting, due_at=max(dues, default=None), remind_at=remind_at)
                await clocks.put(db, table, seat, later)
                await dispatches.redraw(db, table)
