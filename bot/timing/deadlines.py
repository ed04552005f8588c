"""Work that falls due: reminders, what comes of being late, and the computer's own moves."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot import computer, dispatches, faults, letters, referee, story
from bot.addresses import Errand, TableAddress
from bot.letters import Note
from bot.posts import Button, Post, small
from bot.room import Room
from bot.table import Table
from bot.timing import clocks, pauses
from bot.timing.control import CONSEQUENCES
from db import sittings
from db.pool import Connection
from db.tables import Ending, Pause, Timeout
from games.core.seats import Seat

CLAIM = timedelta(minutes=2)
"""How long a sitting is left to the process that claimed it, before it is tried again."""
MOST_MISSED = 3


async def fire_next(
    room: Room, only_table: int | None = None, *, people: bool = True
) -> int | None:
    """Do one thing that is due, if any is, and give its table."""
    now = room.now()
    claimed = await sittings.claim(room.pool, now, now + CLAIM, only_table, people=people)
    if claimed is None:
        return None
    try:
        await _fire(room, *claimed)
    except Exception as error:
        await faults.note(room, "A deadline failed", claimed[0], error)
    return claimed[0]


async def _fire(room: Room, number: int, seat: Seat) -> None:
    async with room.locked(number) as (db, table):
        if seat not in table.sittings or not await _is_for_the_computer(room, db, table, seat):
            return
    prompt = table.match.prompt(seat)
    assert prompt is not None
    await referee.stand_in(room, number, seat, prompt, await computer.think(room, table, seat))


async def _is_for_the_computer(room: Room, db: Connection, table: Table, seat: Seat) -> bool:
    """Anything else that is due is done here, since it needs no thinking outside the lock."""
    sitting, now, timeout = table.sittings[seat], room.now(), table.time.timeout
    if sitting.due_at is None or sitting.due_at > now:
        await _remind(db, table, seat, now)
    elif table.seats[seat].computer or sitting.lapsed:
        return True
    elif (due_at := clocks.due(table, seat, sitting)) and due_at > now:
        # Time that was given back has carried the deadline into quiet hours.
        await clocks.put(db, table, seat, replace(sitting, due_at=due_at, remind_at=None))
    elif timeout == Timeout.FORFEIT:
        await referee.concede(db, table, seat, Ending.FORFEITED, now)
    elif sitting.missed + 1 >= MOST_MISSED:
        news = f"Nobody has answered {MOST_MISSED} deadlines running, so the game is paused."
        await pauses.pause(db, table, Pause.IDLE, now, news)
    elif timeout == Timeout.WAIT:
        again = replace(sitting, allowed=table.time.fair, missed=sitting.missed + 1)
        await clocks.run(db, table, seat, now, again)
        news = f"The {table.title(seat)} player's time has run out. This table keeps waiting."
        await dispatches.announce(db, table, news, to=[seat], ping=[seat])
    else:
        return True
    return False


async def _remind(db: Connection, table: Table, seat: Seat, now: datetime) -> None:
    sitting = table.sittings[seat]
    if not sitting.remind_at or sitting.remind_at > now:
        await clocks.put(db, table, seat, sitting)
        return
    later = clocks.next_reminder(table, seat, sitting, now)
    await clocks.put(db, table, seat, replace(sitting, remind_at=later))
    lines = [table.heading(seat), f"Reminder: it is your move, {story.due(table, seat)}."]
    buttons = [dispatches.show_move(table)]
    if sitting.due_at:
        lines.append(small(f"After that, {CONSEQUENCES[table.time.timeout]}."))
        if not table.seats[seat].extended:
            buttons.append(Button(str(TableAddress(table.id, Errand.MORE_TIME)), "More time"))
    await letters.queue(db, table.id, seat, Note(Post("\n".join(lines), rows=[buttons]), ping=True))
