"""A player leaves a running game, and another or the computer takes the seat."""

from dataclasses import replace
from datetime import datetime

from bot import letters
from bot.letters import Note
from bot.people import admission, handover, notices
from bot.people.admission import Person
from bot.posts import Post, small
from bot.room import Room
from bot.table import Table
from db.pool import Connection, Db
from games.core.orders import Refusal
from games.core.seats import Seat


async def seek(room: Room, number: int, user: int, substitute: int | None) -> None:
    """Offer the seat, to one person or to anyone. It stays the asker's until it is taken."""
    async with room.locked(number) as (db, table):
        seat = table.own_seat(user)
        table.check_running()
        if substitute:
            await handover.check_unspoilt(db, table, seat, substitute)
        row = replace(table.seats[seat], wanted=True, invited=substitute)
        if row != table.seats[seat]:
            await table.put_seat(db, row)
            await advertise(db, table, seat, room.now())


async def stay(room: Room, number: int, user: int) -> None:
    async with room.locked(number) as (db, table):
        row = table.seats[table.own_seat(user)]
        await table.put_seat(db, replace(row, wanted=False, invited=None))


async def leave(room: Room, number: int, user: int) -> None:
    """The computer plays the seat until a substitute takes it."""
    async with room.locked(number) as (db, table):
        seat = table.own_seat(user)
        await vacate(db, table, seat, room.now(), f"<@{user}> has left.")


async def vacate(db: Connection, table: Table, seat: Seat, now: datetime, why: str) -> None:
    table.check_running()
    if table.people == [seat]:
        raise Refusal(
            "That would leave the computer playing alone. Name a substitute, or end the game."
        )
    await handover.pass_seat(db, table, seat, None, now, why, wanted=True)
    await advertise(db, table, seat, now)


async def take(room: Room, table: Table, user: Person, seat: Seat) -> None:
    await _check_wanted(room.pool, table, seat, user.id)
    await admission.admit(room, user, table.name, "press the button again")
    async with room.locked(table.id) as (db, table):
        await _check_wanted(db, table, seat, user.id)
        why = f"{table.player(seat)} has left." if table.seats[seat].holder else ""
        await handover.pass_seat(db, table, seat, user.id, room.now(), why)


async def advertise(db: Connection, table: Table, seat: Seat, now: datetime) -> None:
    invited, title = table.seats[seat].invited, table.title(seat)
    ask = f"<@{invited}>, will you take" if invited else "Who will take"
    lines = [
        table.heading(None),
        f"{ask} over the {title} seat?",
        small("It comes with its secrets, its history and time for a whole move."),
    ]
    post = Post("\n".join(lines), rows=[[notices.join_button(table, seat, f"Take over {title}")]])
    await letters.queue(db, table.id, None, Note(post, ping=True))
    if not invited:
        await notices.call(db, table, now)


async def _check_wanted(db: Db, table: Table, seat: Seat, person: int) -> None:
    table.check_running()
    row = table.seats[seat]
    if not row.wanted or row.invited not in (None, person):
        state = "kept for someone else" if row.wanted else "taken"
        raise Refusal(f"The {table.title(seat)} seat is {state}. /game list shows free ones.")
    await handover.check_unspoilt(db, table, seat, person)
