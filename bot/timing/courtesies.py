"""What one player can do about another's time, or their own: a nudge, and an extension."""

from dataclasses import replace
from datetime import datetime

from bot import dispatches, letters, story
from bot.letters import Note
from bot.posts import Post, relative
from bot.room import Room
from bot.table import Table
from bot.timing import clocks, hours, pauses
from bot.timing.durations import HOUR, span
from db.pool import Connection
from games.core.orders import Refusal
from games.core.seats import Seat
from games.core.words import listed

BETWEEN_NUDGES = 12 * HOUR


async def nudge(room: Room, number: int, user: int) -> str:
    async with room.locked(number) as (db, table):
        own, now = table.own_seat(user), room.now()
        awaited = [seat for seat in _awaited(table) if seat != own]
        if not awaited:
            raise Refusal("The game is waiting for nobody else. /status shows where it stands.")
        lines = [await _nudge(db, table, own, seat, now) for seat in awaited]
    return "\n".join([table.heading(own), *lines])


async def extend(room: Room, number: int, user: int, *, own_only: bool = False) -> str:
    """More time for the asker if it is their move, and otherwise for the other side."""
    async with room.locked(number) as (db, table):
        own, now, awaited = table.own_seat(user), room.now(), _awaited(table)
        rivals = [seat for seat in table.people if table.seating[seat] != table.seating[own]]
        if table.time.limit is None:
            raise Refusal(f"{table.name} has no time limit.")
        if own in awaited:
            if table.seats[own].extended:
                raise Refusal(
                    "You have had this game's one extension. The other side can give you more "
                    "with /extend, or you can use /away or /propose pause."
                )
            await table.put_seat(db, replace(table.seats[own], extended=bool(rivals)))
            helped, deed = [own], "takes"
        elif not own_only and (helped := [seat for seat in awaited if seat in rivals]):
            deed = f"gives {listed(map(table.player, helped))}"
        else:
            raise Refusal("It is not your move." if own_only else "No opponent's clock is running.")
        for seat in helped:
            sitting = table.sittings[seat]
            assert sitting.due_at is not None and sitting.since is not None
            allowed = sitting.due_at - max(now, sitting.since) + table.time.grace
            await clocks.run(db, table, seat, now, replace(sitting, allowed=allowed))
        news = f"{table.player(own)} {deed} {span(table.time.grace)} more."
        await dispatches.announce(db, table, news, to=set(helped) - {own})
    return "\n".join([table.heading(own), news, story.waiting_for(table)])


def _awaited(table: Table) -> list[Seat]:
    """The people whose clocks are running."""
    table.check_running()
    if table.row.pause:
        raise pauses.refusal(table)
    return [seat for seat in table.match.waiting if table.sittings[seat].since]


async def _nudge(db: Connection, table: Table, by: Seat, seat: Seat, now: datetime) -> str:
    sitting, player = table.sittings[seat], table.player(seat)
    earliest = max(now, sitting.nudge_at or now)
    if (awake := hours.awake(table.hours(seat), earliest)) > earliest:
        return f"{player} is away or in quiet hours. You can nudge them {relative(awake)}."
    if earliest > now:
        return f"{player} was told not long ago. You can nudge them {relative(earliest)}."
    await clocks.put(db, table, seat, replace(sitting, nudge_at=now + BETWEEN_NUDGES))
    text = f"{table.player(by)} nudges you: it is your move, {story.due(table, seat)}."
    post = Post(f"{table.heading(seat)}\n{text}", rows=[[dispatches.show_move(table)]])
    await letters.queue(db, table.id, seat, Note(post, ping=True))
    return f"I have nudged {player}."
