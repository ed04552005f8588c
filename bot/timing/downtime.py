"""Gives back the time in which no process was hearing DMs, so nobody could move."""

import logging
from datetime import timedelta

from bot import letters
from bot.letters import Redraw
from bot.room import Room
from bot.timing.durations import HOUR, MINUTE, span
from db import drafts, pulse, sittings
from db.drafts import Kind

logger = logging.getLogger(__name__)

BEAT = timedelta(seconds=15)
SHORTEST_OUTAGE = MINUTE
WORTH_REDRAWING = HOUR
"""After less, prompts keep showing their old deadline, which errs on the early side."""


async def is_up(room: Room) -> bool:
    """For a process that does not take DMs itself: whether the one that does has just been seen."""
    last = await pulse.last(room.pool)
    return last is not None and room.now() - last < 2 * BEAT


async def make_good(room: Room) -> None:
    """Note that the bot is up. This must come before any deadline is fired."""
    now, last = room.now(), await pulse.last(room.pool)
    if last and now - last < BEAT:
        return
    async with room.pool.acquire() as db, db.transaction():
        last = await pulse.last(db, lock=True)
        await pulse.beat(db, now)
        if last is None or now - last < SHORTEST_OUTAGE:
            return
        moved = await sittings.give_back(db, last, now)
        logger.info("Down for %s, which is given back to %d clocks", span(now - last), len(moved))
        for table, seat in moved if now - last >= WORTH_REDRAWING else ():
            if prompt := (await drafts.fetch(db, table, seat, Kind.MOVE)).prompt:
                await letters.queue(db, table, seat, Redraw(prompt))
