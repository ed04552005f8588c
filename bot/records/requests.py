"""Answers what is asked of a table's records, whether by a command or by a control."""

import discord

from bot import replies, whereabouts
from bot.client import Interaction
from bot.posts import MOST_ITEMS, Item, Post, Select, plain, small
from bot.records import charts, logbook, reading, rulings
from bot.records.addresses import Address, Want
from bot.table import Table
from db import history, log
from games.core.orders import Refusal
from games.core.seats import Seat

COMPLAINT_FIELD = "complaint"


async def command(
    interaction: Interaction, want: Want, named: str | None, detail: str = ""
) -> None:
    """Answer a command. If it could mean several tables, ask which."""
    async with replies.answering(interaction):
        found = await whereabouts.candidates(interaction, named)
        chosen = named or any(it.row.thread_id == interaction.channel_id for it in found)
        if not chosen and (want == Want.REPLAY or not found):
            found = [it for it in await played(interaction) if it.match.result]
        if not found:
            raise Refusal("You have no such game. Give a table's number, or ask in its thread.")
        if len(found) == 1:
            await _run(interaction, found[0], want, detail)
            return
        items = [item(table, interaction.user.id) for table in found]
        select = Select(str(Address(None, want, detail)), "Which table?", items)
        await replies.tell(interaction, Post("You have several games.", rows=[select]))


async def press(interaction: Interaction, address: Address, values: list[str]) -> None:
    table = await interaction.client.room.table(address.table or int(values[0]))
    if address.table is None:
        await replies.rewrite(interaction, Post(f"You chose {table.name}."))
    seat = table.seat_of(interaction.user.id)
    match address.want:
        case Want.PAGE | Want.TURN:
            pages, number = await _pages(interaction, table, seat), int(address.detail or values[0])
            await replies.rewrite(interaction, logbook.post(table, seat, pages, number))
        case Want.RULING:
            await interaction.response.send_modal(_complaint_box(address, values[0]))
        case Want.REPORT:
            await _report(interaction, table, address, values[0])
        case _:
            await _run(interaction, table, address.want, address.detail)


async def played(interaction: Interaction) -> list[Table]:
    """The asker's games, finished ones too, as many as one list holds."""
    room = interaction.client.room
    numbers = await history.tables_of(room.pool, interaction.user.id, MOST_ITEMS)
    return [await room.table(number) for number in numbers]


def item(table: Table, user: int) -> Item:
    return Item(str(table.id), table.label(table.seat_of(user)))


async def _run(interaction: Interaction, table: Table, want: Want, detail: str) -> None:
    """`detail` is the turn at which to open the log."""
    pool, seat = interaction.client.room.pool, table.seat_of(interaction.user.id)
    over = table.match.result is not None
    match want:
        case Want.LOG:
            pages = await _pages(interaction, table, seat)
            number = logbook.opening_of(pages, int(detail) if detail else pages[-1].turn)
            post = logbook.post(table, seat, pages, number)
        case Want.EXPORT:
            holds = (
                "The whole record. `opsroom verify FILE` checks its dice."
                if over
                else "What you know so far. The seed and all other secrets come at the end."
            )
            document = await reading.export(pool, table, seat)
            post = Post(f"{table.heading(seat, 'Record')}\n{holds}", document=document)
        case Want.REPLAY:
            if not over:
                raise Refusal(f"The fog lifts when {table.name} is over. /log has it so far.")
            film = await charts.replay(pool, table)
            if film is None:
                raise Refusal(f"{table.name} ended before its first turn, so it has no replay.")
            post = Post(table.heading(None, "Replay"), chart=film)
        case _:
            seat = table.own_seat(interaction.user.id)
            heard = dict(enumerate(await log.events(pool, table.id, seat)))
            text = f"Which ruling looks wrong?\n{small('`/log` offers the older ones.')}"
            rows = rulings.offer(table, seat, heard)
            post = Post(
                f"{table.heading(seat)}\n{text if rows else 'Nothing is ruled yet.'}", rows=rows
            )
    await replies.tell(interaction, post, table)


async def _pages(interaction: Interaction, table: Table, seat: Seat | None) -> list[logbook.Page]:
    entries = await history.entries(interaction.client.room.pool, table.id)
    return logbook.paginate(reading.known_to(seat, entries))


def _complaint_box(address: Address, index: str) -> discord.ui.Modal:
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=COMPLAINT_FIELD,
        style=discord.TextStyle.paragraph,
        max_length=rulings.LONGEST_COMPLAINT,
    )
    answer_to = Address(address.table, Want.REPORT, f"{index}:{address.detail}")
    modal = discord.ui.Modal(title="Report this ruling", custom_id=str(answer_to))
    modal.add_item(discord.ui.Label(text="What should have happened?", component=field))
    modal.stop()
    return modal


async def _report(interaction: Interaction, table: Table, address: Address, complaint: str) -> None:
    index, offered_to = address.detail.split(":", 1)
    seat = table.seat_of(interaction.user.id)
    if seat is None or seat != offered_to:
        raise Refusal(f"That seat is no longer yours, so nothing was sent. You wrote: {complaint}")
    event = await rulings.report(interaction.client.room, table, seat, int(index), complaint)
    lines = [
        table.heading(seat),
        f"Reported: {plain(event.text)}",
        small("Whoever runs this bot has the position and the rule. The game goes on meanwhile."),
    ]
    await replies.tell(interaction, Post("\n".join(lines), replies.echo(complaint)))
