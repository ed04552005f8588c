"""Which table a command means: the one named, the thread's own, or the only one that fits."""

import re

from bot import errands, replies
from bot.addresses import Errand, TableAddress
from bot.client import Interaction
from bot.posts import Item, Post, Select
from bot.table import Table
from db import tables
from games.core.orders import Refusal

NUMBER = re.compile(r"(?<!\d)(\d{1,15})\D*$")


async def command(
    interaction: Interaction, errand: Errand, named: str | None, detail: str = ""
) -> None:
    """Answer a command. If it could mean several tables, ask which."""
    async with replies.answering(interaction):
        found = await candidates(interaction, named, to_move=errand == Errand.ACT)
        if len(found) == 1:
            await errands.run(interaction, found[0], errand, detail)
            return
        if not found:
            raise Refusal("You are in no game. Open one with /game new in a server channel.")
        items = [item(table, interaction.user.id) for table in found]
        # Typed orders can outgrow a custom_id, so they wait in the message itself.
        typed = errand == Errand.ACT
        address = TableAddress(None, errand, "" if typed else detail)
        select = Select(str(address), "Which table?", items)
        card = replies.echo(detail) if typed else None
        await replies.tell(interaction, Post("You are in several games.", card, [select]))


async def chosen(interaction: Interaction, address: TableAddress, number: int) -> None:
    """Carry on with the command that asked which table."""
    assert interaction.message is not None
    echoed = [embed.footer.text for embed in interaction.message.embeds]
    table = await interaction.client.room.table(number)
    await replies.rewrite(interaction, Post(f"You chose {table.name}."))
    await errands.run(
        interaction, table, address.errand, address.detail or "".join(map(str, echoed))
    )


async def candidates(
    interaction: Interaction, named: str | None, *, to_move: bool = False
) -> list[Table]:
    """With `to_move`, tables that wait on this player are preferred to the rest."""
    room, user = interaction.client.room, interaction.user.id
    if named:
        return [await _named(interaction, named)]
    if here := await tables.in_thread(room.pool, interaction.channel_id):
        return [await room.table(here)]
    own = await own_tables(interaction)
    waiting = [table for table in own if table.seat_of(user) in table.sittings]
    return waiting if to_move and waiting else own


async def own_tables(interaction: Interaction) -> list[Table]:
    room = interaction.client.room
    return [
        await room.table(each) for each in await tables.unfinished(room.pool, interaction.user.id)
    ]


def item(table: Table, user: int) -> Item:
    seat = table.own_seat(user)
    return Item(str(table.id), table.label(seat), "Your move" if seat in table.sittings else "")


async def _named(interaction: Interaction, named: str) -> Table:
    """A table can be watched from its own server, and played from anywhere."""
    room = interaction.client.room
    number = NUMBER.search(named)
    row = await tables.fetch(room.pool, int(number[1])) if number else None
    table = await room.table(row.id) if row else None
    if table and (table.seat_of(interaction.user.id) or table.row.guild_id == interaction.guild_id):
        return table
    raise Refusal(f"I know no table “{named}” here. Give its number: /games lists yours.")
