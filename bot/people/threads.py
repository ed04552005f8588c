"""A table's thread: opening one, and replacing one that is lost."""

from typing import Final

import discord

from bot import letters
from bot.letters import Notice
from bot.room import Room
from bot.table import Table
from db import outbox, tables
from games.core.orders import Refusal

A_WEEK_IN_MINUTES: Final = 10080
TOO_MANY_THREADS = 160006


async def create(channel: discord.TextChannel, name: str) -> discord.Thread:
    try:
        return await channel.create_thread(
            name=name,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=A_WEEK_IN_MINUTES,
        )
    except discord.HTTPException as error:
        if error.code != TOO_MANY_THREADS:
            raise
        raise Refusal(
            "This server has as many active threads as Discord allows. Close some."
        ) from None


async def replace(
    client: discord.Client, room: Room, table: Table, channel: discord.TextChannel
) -> int:
    """The new thread is told all that the old one could not be."""
    if channel.guild.id != table.row.guild_id:
        raise Refusal(f"{table.name} belongs to another server. Ask there.")
    if not await outbox.parked(room.pool, table.id, None) and await _is_usable(client, table):
        raise Refusal(f"The thread of {table.name} still works, so it needs no new one.")
    thread = await create(channel, f"{table.name} · {table.game.title}")
    async with room.locked(table.id) as (db, _):
        await tables.move(db, table.id, channel.id, thread.id)
        await letters.queue(db, table.id, None, Notice())
        await outbox.requeue(db, table.id, None)
    return thread.id


async def _is_usable(client: discord.Client, table: Table) -> bool:
    try:
        thread = await client.fetch_channel(table.row.thread_id)
    except (discord.NotFound, discord.Forbidden):
        return False
    return isinstance(thread, discord.Thread) and not thread.locked
