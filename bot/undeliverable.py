"""What is done about a message that Discord will never take. It is kept, and others go past it."""

import discord

from bot import letters
from bot.addresses import Errand, TableAddress
from bot.letters import Note, Prompt
from bot.posts import Button, Post
from bot.room import Room
from bot.table import Table
from bot.timing import pauses
from db import outbox
from db.outbox import Owed
from db.pool import Connection
from db.tables import Pause, Status
from games.core.seats import Seat

NO_SHARED_SERVER = 50278
CLOSED_DMS = frozenset({50007, NO_SHARED_SERVER})
LOST_THREAD = {
    10003: "has been deleted",
    50001: "is closed to me, or I have been removed from its server",
    50013: "no longer lets me post",
    50083: "is locked",
    160005: "is locked",
}


async def park(room: Room, owed: Owed, error: discord.HTTPException) -> None:
    letter = letters.opened(owed)
    async with room.locked(owed.table_id) as (db, table):
        first = not await outbox.parked(db, table.id, owed.seat)
        await outbox.park(db, owed.id, f"HTTP {error.status}, code {error.code}")
        if owed.seat and isinstance(letter, Note | Prompt) and letter.ping:
            await letters.queue(db, table.id, None, _summons(table, owed.seat, error.code))
        elif owed.seat is None and error.code in LOST_THREAD:
            if first:
                await _warn(db, table, LOST_THREAD[error.code])
            await _pause_if_cut_off(room, db, table)


def _summons(table: Table, seat: Seat, code: int) -> Note:
    text = f"{table.player(seat)}, I cannot DM you, and a message is waiting. Only you will see it."
    if code == NO_SHARED_SERVER:
        text += (
            " If that player has left the server, a moderator can give the seat to a substitute or "
            "to the computer, with /mod replace."
        )
    button = Button(str(TableAddress(table.id, Errand.STATUS)), "Show it here", "primary")
    return Note(Post(text, rows=[[button]]), ping=True)


async def _warn(db: Connection, table: Table, why: str) -> None:
    text = (
        f"This table's thread {why}. The game goes on here. `/game thread` in a channel of its "
        "server opens a new one, with all that was missed."
    )
    for seat in table.people if table.row.status in (Status.OPEN, Status.PLAYING) else ():
        await letters.queue(db, table.id, seat, Note(Post(f"{table.heading(seat)}\n{text}")))


async def _pause_if_cut_off(room: Room, db: Connection, table: Table) -> None:
    """Nobody loses on time who could be told neither by DM nor in the thread."""
    for seat in table.sittings if not table.row.pause else ():
        if await outbox.parked(db, table.id, seat):
            news = (
                f"I cannot reach {table.player(seat)} by DM or in the thread, so the game is "
                "paused."
            )
            await pauses.pause(db, table, Pause.IDLE, room.now(), news)
            return
