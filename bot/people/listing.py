"""`/game list`: the seats that anyone in a server can take."""

import discord

from bot import reports
from bot.people import notices
from bot.posts import MOST_BUTTONS, Post, Row, small
from bot.room import Room
from bot.table import Table
from db import servers, tables
from db.tables import Status
from games.core.words import counted

MOST_LISTED = 12
TO_A_MESSAGE = 3


async def open_tables(room: Room, member: discord.Member) -> list[Post]:
    """Newest first, less those in channels that the asker cannot see."""
    guild = member.guild
    numbers = [
        number
        for number, channel_id in await tables.with_a_seat_to_take(room.pool, guild.id)
        if (channel := guild.get_channel(channel_id))
        and channel.permissions_for(member).view_channel
    ]
    shown = [await room.table(number) for number in numbers[:MOST_LISTED]]
    posts = [_post(shown[at : at + TO_A_MESSAGE]) for at in range(0, len(shown), TO_A_MESSAGE)]
    notes = [] if numbers else ["No table has a free seat. Open one with `/game new`."]
    if older := len(numbers) - len(shown):
        notes.append(f"Not shown: {counted(older, 'older table')}.")
    role = (await servers.fetch(room.pool, guild.id)).role_id
    if role and not member.get_role(role):
        notes.append(small(f"Take the <@&{role}> role to be pinged when a seat is free."))
    return posts + [Post("\n".join(notes))] * bool(notes)


def _post(shown: list[Table]) -> Post:
    blocks, rows = [], list[Row]()
    for table in shown:
        running = table.row.status == Status.PLAYING
        state = f"Needs a substitute, at turn {table.row.turn} · " * running
        lines = [f"{table.heading(None, table.game.title)} <#{table.row.thread_id}>"]
        blocks.append(
            "\n".join([*lines, reports.players(table), small(state + notices.terms(table))])
        )
        buttons = [
            notices.join_button(table, seat, table.label(seat)) for seat in notices.on_offer(table)
        ]
        rows += [buttons[:MOST_BUTTONS]] * bool(buttons)
    return Post("\n".join(blocks), rows=rows)
