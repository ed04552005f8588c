"""A table before its game begins: opening it, filling its seats, and closing it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

import discord
import msgspec

from bot import dispatches, letters, server_packs
from bot.addresses import Errand, TableAddress
from bot.learning import lessons
from bot.letters import Note, Notice
from bot.people import admission, notices, threads
from bot.people.admission import Person
from bot.people.terms import Terms, swapped
from bot.posts import Button, Post, small
from bot.room import Room
from bot.settling import Change, settle
from bot.table import Table, table_name
from db import packs, seats, tables, tenures
from db.log import Deed, Entry
from db.pool import Connection
from db.seats import SeatRow
from db.tables import Status, TableRow
from games.core.match import Match
from games.core.orders import Refusal
from games.core.seats import Seat


async def open_table(
    room: Room, channel: discord.TextChannel, user: Person, terms: Terms
) -> list[Table]:
    """The new table, or the two of a match."""
    await admission.check_room(room, channel.guild.id, 1 + terms.match)
    game = await server_packs.game_at(room, channel.guild.id, terms.game_id)
    numbers = [await tables.next_id(room.pool) for _ in range(1 + terms.match)]
    names = [table_name(terms.scenario, number) for number in numbers]
    await admission.admit(room, user, names[0], "try again", games=len(numbers))
    rows: list[TableRow] = []
    for number, twin, name in zip(numbers, reversed(numbers), names, strict=True):
        thread = await threads.create(channel, f"{name} · {game.title}{' · Lesson' * terms.lesson}")
        row = TableRow(
            id=number,
            game=game.id,
            scenario=terms.scenario.id,
            options=msgspec.json.encode(terms.options),
            pack=game.pack.digest,
            guild_id=channel.guild.id,
            channel_id=channel.id,
            thread_id=thread.id,
            opener=user.id,
            computer_seed=room.new_seed(),
            opened_at=room.now(),
            time_limit=terms.time.limit,
            increment=terms.time.increment,
            timeout=terms.time.timeout,
            twin_id=twin if terms.match else None,
            rematch_of=None if rows else terms.rematch_of,
        )
        rows.append(row)
    async with room.pool.acquire() as db, db.transaction():
        await packs.store(db, game.pack)
        for row in rows:
            await tables.insert(db, row)
        for seat in terms.seats:
            await seats.put(db, numbers[0], seat)
        table = await room.load(db, numbers[0])
        if terms.lesson:
            await lessons.begin(db, table)
        await _go_on(room, db, table)
        await notices.call(db, table, room.now())
        return [await room.load(db, number) for number in numbers]


async def join(room: Room, table: Table, user: Person, seat: Seat) -> None:
    _check_free(table, user.id, seat)
    games = 2 if table.row.twin_id else 1
    await admission.admit(room, user, table.name, "press Join again", games=games)
    async with _open(room, table) as (db, table):
        _check_free(table, user.id, seat)
        await _uninvite(db, table, user.id)
        await table.put_seat(db, SeatRow(seat, table.seating[seat], user.id))
        await _go_on(room, db, table)


async def fill(room: Room, table: Table, user: int, seat: Seat) -> None:
    """Give a free seat to the computer."""
    async with _open(room, table) as (db, table):
        if table.seat_of(user) is None:
            raise Refusal(f"Only a player seated at {table.name} can seat the computer.")
        if not table.seats[seat].free:
            raise Refusal(f"The {table.title(seat)} seat is taken.")
        await table.put_seat(db, SeatRow(seat, table.seating[seat], computer=True))
        await _go_on(room, db, table)


async def stand(room: Room, table: Table, user: int) -> None:
    """Leave a seat, or decline one. If that leaves the table no point, it closes."""
    async with _open(room, table) as (db, table):
        seat, invited = table.seat_of(user), any(it.invited == user for it in table.seats.values())
        if not seat and not invited:
            raise Refusal(f"You have no seat at {table.name}, and none is kept for you.")
        news = f"<@{user}> {'declines' if invited else 'has left'}."
        if user == table.row.opener or (invited and len(table.seats) == 2):
            await _cancel(db, table, f"{news} <@{table.row.opener}>'s table is closed.")
            return
        await _uninvite(db, table, user)
        if seat:
            await table.put_seat(db, SeatRow(seat, table.seating[seat]))
        await dispatches.say(db, table, f"{news} The seat is free for anyone.")
        await _go_on(room, db, table)


async def close(room: Room, table: Table, user: int, *, moderator: bool = False) -> None:
    async with _open(room, table) as (db, table):
        if user != table.row.opener and not moderator:
            raise Refusal(f"Only the player who opened {table.name} can close it.")
        await _cancel(db, table, f"<@{user}> closed this table before it began.")


@asynccontextmanager
async def _open(room: Room, table: Table) -> AsyncIterator[tuple[Connection, Table]]:
    """The table under its lock. A match has one lobby, which is its first game's."""
    async with room.locked(min(table.id, table.row.twin_id or table.id)) as (db, table):
        _check_open(table)
        yield db, table


async def _go_on(room: Room, db: Connection, table: Table) -> None:
    """Show the seats as they are now, and begin if none is free."""
    if twin := table.row.twin_id:
        # Emptied first, since nobody may hold two seats even for a moment.
        for seat, side in table.seating.items():
            await seats.put(db, twin, SeatRow(seat, side))
        for mirrored in swapped([table.seats[seat] for seat in table.seating]):
            await seats.put(db, twin, mirrored)
    for number in filter(None, (table.id, twin)):
        await letters.queue(db, number, None, Notice())
        if not any(row.free for row in table.seats.values()):
            await begin(room, db, await room.load(db, number, lock=True))


async def begin(room: Room, db: Connection, table: Table) -> None:
    for seat in table.seating:
        await tenures.begin(db, table.id, seat, table.seats[seat].holder, room.now())
    table.match, events = Match.start(
        table.game, room.new_seed(), table.row.scenario, table.options
    )
    lines = [
        f"{table.heading(None)} begins. Moves are made by DM, and the story is told here.",
        small(
            f"The dice are fixed now by a secret seed whose SHA-256 is "
            f"`{table.match.state.dice.commitment}`. The seed is shown at the end."
        ),
    ]
    buttons = [
        Button(str(TableAddress(table.id, Errand.STATUS)), "Status"),
        Button(str(TableAddress(table.id, Errand.MAP)), "Map"),
    ]
    await letters.queue(db, table.id, None, Note(Post("\n".join(lines), rows=[buttons])))
    await settle(db, table, Change(Entry(Deed.START, None, events)), room.now())


async def _cancel(db: Connection, table: Table, news: str) -> None:
    for number in filter(None, (table.id, table.row.twin_id)):
        await tables.cancel(db, number)
        await letters.queue(db, number, None, Notice())
    await dispatches.say(db, table, news, ping=True)


async def _uninvite(db: Connection, table: Table, user: int) -> None:
    for row in list(table.seats.values()):
        if row.invited == user:
            await table.put_seat(db, replace(row, invited=None))


def _check_open(table: Table) -> None:
    if table.row.status == Status.CANCELLED:
        raise Refusal(f"{table.name} was closed. Open another with /game new.")
    if table.row.status != Status.OPEN:
        raise Refusal(f"{table.name} has begun. /game list shows the tables that are open.")


def _check_free(table: Table, user: int, seat: Seat) -> None:
    _check_open(table)
    if own := table.seat_of(user):
        raise Refusal(f"You already hold the {table.title(own)} seat at {table.name}.")
    row = table.seats[seat]
    if not row.free or row.invited not in (None, user):
        state = "kept for someone else" if row.free else "taken"
        raise Refusal(f"The {table.title(seat)} seat is {state}. /game list shows free ones.")
