"""The same people and terms again, with the sides swapped."""

import asyncpg
import discord

from bot.client import Interaction
from bot.learning import lessons
from bot.people import lobby, terms, venues
from bot.people.terms import Terms
from bot.table import Table
from db import tables
from db.seats import SeatRow
from games.core.orders import Refusal


async def press(interaction: Interaction, table: Table) -> list[Table]:
    """The first press opens the table, and each other player's takes their seat at it."""
    room, user = interaction.client.room, interaction.user
    seat = table.own_seat(user.id)
    first = min(table.id, table.row.twin_id or table.id)
    if number := await tables.rematch(room.pool, first):
        again = await room.table(number)
        kept = next((row.seat for row in again.seats.values() if row.invited == user.id), None)
        if kept:
            await lobby.join(room, again, user, kept)
        return [await room.table(each) for each in filter(None, (number, again.row.twin_id))]
    seats = terms.swapped([_again(table.seats[each], user.id) for each in table.seating])
    match = table.row.twin_id is not None
    lesson = await lessons.is_one(room.pool, table) and lessons.swaps(table, seat)
    wanted = Terms(
        table.game.id, table.scenario, table.options, seats, table.time, match, first, lesson
    )
    channel = await venues.for_a_rematch(interaction, table.row.guild_id, table.row.channel_id)
    try:
        return await lobby.open_table(room, channel, user, wanted)
    except asyncpg.UniqueViolationError:
        raise Refusal("Another player has just opened the rematch. Press again to join.") from None
    except discord.Forbidden:
        raise Refusal(f"I may no longer open a thread in #{channel.name}. Use /game new.") from None


def _again(row: SeatRow, asker: int) -> SeatRow:
    if row.holder == asker:
        return SeatRow(row.seat, row.side, asker)
    return SeatRow(row.seat, row.side, computer=row.computer, invited=row.holder)
