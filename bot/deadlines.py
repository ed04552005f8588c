"""Work that falls due: reminders, late players' moves, and the computer's own."""

import logging
from dataclasses import replace
from datetime import timedelta

from bot import computer, letters, referee
from bot.letters import Note
from bot.posts import Post, relative
from bot.room import Room
from db import sittings
from games.core.seats import Seat

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=2)
"""How long a sitting is left to the process that claimed it, before it is tried again."""


async def fire_next(room: Room, only_table: int | None = None) -> bool:
    """Do one thing that is due. False if nothing was."""
    now = room.now()
    claimed = await sittings.claim(room.pool, now, now + CLAIM, only_table)
    if claimed is None:
        return False
    try:
        await _fire(room, *claimed)
    except Exception:
        logger.exception("A deadline failed at table %d", claimed[0])
    return True


async def _fire(room: Room, number: int, seat: Seat) -> None:
    table = await room.table(number)
    prompt = table.match.prompt(seat)
    if prompt is None:
        return
    if table.sittings[seat].due_at <= room.now():
        await referee.stand_in(room, number, seat, prompt, await computer.think(room, table, seat))
    else:
        await _remind(room, number, seat)


async def _remind(room: Room, number: int, seat: Seat) -> None:
    async with room.locked(number) as (db, table):
        sitting = table.sittings.get(seat)
        if not sitting or not sitting.remind_at or sitting.remind_at > room.now():
            return
        await sittings.put(db, number, seat, replace(sitting, remind_at=None))
        text = (
            f"{table.heading(seat)}\nReminder: your move is due "
            f"{relative(sitting.due_at)}. After that the computer makes it for you. "
            "`/status` shows it again."
        )
        await letters.queue(db, number, seat, Note(Post(text), ping=True))
