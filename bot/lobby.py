"""A table before its game begins: opening it, taking a seat, and closing it."""

from datetime import timedelta

import discord
import msgspec

from bot import letters, reports, server_packs
from bot.addresses import Errand, TableAddress
from bot.delivery import CLOSED_DMS
from bot.letters import Note
from bot.posts import MOST_BUTTONS, MOST_ITEMS, Button, Post, Row, plain, small
from bot.room import Room
from bot.settling import Change, settle
from bot.table import Table, table_name
from bot.terms import Terms
from db import packs, seats, tables, tenures
from db.log import Deed, Entry
from db.pool import Connection
from db.tables import Status, TableRow
from games.core.match import Match
from games.core.orders import Refusal
from games.core.seats import Seat
from games.core.words import counted, listed

MOST_TABLES_EACH = MOST_ITEMS
"""As many as one select can list."""

Person = discord.User | discord.Member


async def open_table(room: Room, channel: discord.TextChannel, user: Person, terms: Terms) -> Table:
    game = await server_packs.game_at(room, channel.guild.id, terms.game.id)
    await _check_room_for_another(room, user)
    number = await tables.next_id(room.pool)
    name = table_name(terms.scenario, number)
    await _check_dms(user, name, "run /game new again")
    thread = await channel.create_thread(
        name=f"{name} · {game.title}",
        type=discord.ChannelType.public_thread,
        auto_archive_duration=10080,
    )
    row = TableRow(
        id=number,
        game=game.id,
        scenario=terms.scenario.id,
        options=msgspec.json.encode(terms.options),
        pack=game.pack.digest,
        guild_id=channel.guild.id,
        thread_id=thread.id,
        opener=user.id,
        time_limit=terms.time_limit,
        computer_seed=room.new_seed(),
        opened_at=room.now(),
    )
    async with room.pool.acquire() as db, db.transaction():
        await packs.store(db, game.pack)
        await tables.insert(db, row)
        for seat in terms.scenario.seats:
            own = seat == terms.seat
            computer = terms.against_computer and not own
            await seats.insert(db, number, seat, user.id if own else None, computer=computer)
        table = await room.load(db, number)
        await letters.queue(db, number, None, Note(notice(table), ping=True))
        await _begin_if_full(room, db, table)
    return table


async def join(room: Room, table: Table, user: Person, seat: Seat) -> Table:
    _check_free(table, user, seat)
    await _check_room_for_another(room, user)
    await _check_dms(user, table.name, "press Join again")
    async with room.locked(table.id) as (db, table):
        _check_free(table, user, seat)
        await seats.give(db, table.id, seat, user.id)
        table = await room.load(db, table.id)
        await _begin_if_full(room, db, table)
    return table


async def close(room: Room, number: int, user: int) -> Table:
    async with room.locked(number) as (db, table):
        if table.seat_of(user) is None:
            raise Refusal(f"Only a player seated at {table.name} can close it.")
        if table.row.status != Status.OPEN:
            raise Refusal(f"{table.name} is no longer open. To leave a game, use /resign.")
        await tables.cancel(db, number)
        text = f"{table.heading(None)}\n<@{user}> closed this table before it began."
        await letters.queue(db, number, None, Note(Post(text)))
    return table


def notice(table: Table) -> Post:
    """The thread's first message, with a Join button for each free seat."""
    game, options = table.game, table.options
    changed = [
        f"{each.id}: {options[each.id]}"
        for each in game.options
        if options.get(each.id, each.values[0]) != each.values[0]
    ]
    lines = [
        table.heading(None, game.title),
        plain(table.scenario.blurb),
        reports.players(table),
        plain(" · ".join([f"{span(table.row.time_limit)} for each move", *changed])),
        small(plain(game.credit)),
    ]
    if own := server_packs.replaced(game):
        lines.append(small(plain(f"This table uses this server's own {listed(own)}.")))
    buttons = [
        Button(
            str(TableAddress(table.id, Errand.JOIN, seat)),
            f"Join as {table.title(seat)}",
            "primary",
        )
        for seat in table.scenario.seats
        if table.seats[seat].free and table.row.status == Status.OPEN
    ]
    if buttons:
        buttons.append(Button(str(TableAddress(table.id, Errand.CLOSE)), "Close table"))
    rows: list[Row] = [
        buttons[start : start + MOST_BUTTONS] for start in range(0, len(buttons), MOST_BUTTONS)
    ]
    return Post("\n".join(lines), rows=rows)


def span(time: timedelta) -> str:
    for unit, name in ((timedelta(days=1), "day"), (timedelta(hours=1), "hour")):
        if not time % unit:
            return counted(time // unit, name)
    return counted(time // timedelta(minutes=1), "minute")


async def _begin_if_full(room: Room, db: Connection, table: Table) -> None:
    if any(row.free for row in table.seats.values()):
        return
    for seat, row in table.seats.items():
        await tenures.begin(db, table.id, seat, row.holder, room.now())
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


def _check_free(table: Table, user: Person, seat: Seat) -> None:
    if table.row.status == Status.CANCELLED:
        raise Refusal(f"{table.name} was closed. Open another with /game new.")
    if own := table.seat_of(user.id):
        raise Refusal(f"You already hold the {table.title(own)} seat at {table.name}.")
    if not table.seats[seat].free:
        raise Refusal(f"The {table.title(seat)} seat is taken. Open a table with /game new.")


async def _check_room_for_another(room: Room, user: Person) -> None:
    if len(await tables.unfinished(room.pool, user.id)) >= MOST_TABLES_EACH:
        raise Refusal(
            f"You are at {MOST_TABLES_EACH} tables, which is the limit. Finish one, or /resign."
        )


async def _check_dms(user: Person, name: str, retry: str) -> None:
    """Only sending a message shows whether one can be sent."""
    text = f"**{plain(name)}**\nYour secrets and your moves will come here. `/help` explains."
    try:
        await user.send(text, silent=True)
    except discord.HTTPException as error:
        if error.code not in CLOSED_DMS:
            raise
        raise Refusal(
            "I cannot DM you, and that is where your secrets go. Open this server's menu, choose "
            f"Privacy Settings, turn on Direct Messages, and {retry}. If you have blocked me, "
            "unblock me first."
        ) from None
