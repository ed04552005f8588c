"""How a table is made known: its thread's first message, and a call to the server's role."""

from datetime import datetime

from bot import letters, reports, server_packs
from bot.addresses import Errand, TableAddress
from bot.letters import Call
from bot.posts import Button, Post, in_rows, plain, small
from bot.table import Table
from bot.timing.durations import HOUR
from db import servers
from db.pool import Connection
from db.tables import Status
from games.core.seats import Seat
from games.core.words import listed

BETWEEN_PINGS = HOUR


def notice(table: Table) -> Post:
    """The thread's first message, with buttons for each free seat."""
    lines = [
        table.heading(None, table.game.title),
        plain(table.scenario.blurb),
        reports.players(table),
        terms(table),
        small(plain(table.game.credit)),
    ]
    if own := server_packs.replaced(table.game):
        lines.append(small(plain(f"This table uses this server's own {listed(own)}.")))
    if table.row.status == Status.CANCELLED:
        lines.append("**Closed** before it began.")
    if table.row.status != Status.OPEN or is_second(table):
        return Post("\n".join(lines))
    free = [seat for seat in table.seating if table.seats[seat].free]
    fill = [
        Button(str(TableAddress(table.id, Errand.FILL, seat)), f"Computer as {table.title(seat)}")
        for seat in free
    ]
    exits = [Button(str(TableAddress(table.id, Errand.CLOSE)), "Close table")]
    if any(row.invited for row in table.seats.values()):
        exits.append(Button(str(TableAddress(table.id, Errand.STAND, "invited")), "Decline"))
    if len(table.people) > 1:
        exits.append(Button(str(TableAddress(table.id, Errand.STAND)), "Leave seat"))
    joins = [join_button(table, seat, f"Join as {table.title(seat)}") for seat in free]
    return Post("\n".join(lines), rows=[*in_rows(joins), *in_rows([*fill, *exits])])


def terms(table: Table) -> str:
    options = table.options
    parts = [str(table.time)] + [
        f"{each.id}: {options[each.id]}"
        for each in table.game.options
        if options.get(each.id, each.values[0]) != each.values[0]
    ]
    if table.row.twin_id:
        twin = f"{table.scenario.title} {table.row.twin_id}"
        parts.append(f"A match with {twin}: sides swapped, scores summed")
    return plain(" · ".join(parts))


def join_button(table: Table, seat: Seat, label: str) -> Button:
    return Button(str(TableAddress(table.id, Errand.JOIN, seat)), label, "primary")


def is_second(table: Table) -> bool:
    """The second game of a match, whose seats are taken at the first."""
    return table.row.twin_id is not None and table.row.twin_id < table.id


def on_offer(table: Table) -> list[Seat]:
    """The seats that anyone may take."""
    rows = (table.seats[seat] for seat in table.seating)
    return [row.seat for row in rows if (row.free or row.wanted) and not row.invited]


async def call(db: Connection, table: Table, now: datetime) -> None:
    """Tell those who have taken the server's role for it, if it has one."""
    guild, seats = table.row.guild_id, on_offer(table)
    role = (await servers.fetch(db, guild)).role_id
    if role and seats:
        need = "a player" if table.row.status == Status.OPEN else "a substitute"
        text = (
            f"<@&{role}> {table.heading(None, table.game.title)} needs {need} for "
            f"{listed(map(table.title, seats))}: <#{table.row.thread_id}>\n{small(terms(table))}"
        )
        ping = await servers.claim_ping(db, guild, now, now - BETWEEN_PINGS)
        await letters.queue(db, table.id, None, Call(text, role, ping))
