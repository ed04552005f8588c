"""Sends the outbox: in order for each recipient, at least once, and outside any lock."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus

import discord

from bot import letters, wire
from bot.addresses import Errand, TableAddress
from bot.letters import Letter, Note, Prompt, Redraw, Spend
from bot.posts import Button, Post
from bot.prompts import desk, panel
from bot.room import Room
from bot.table import Table
from db import outbox, panels
from db.outbox import Owed
from games.core.seats import Seat

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=1)
"""How long a row is left to the process that claimed it, before it is sent again."""
FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(minutes=15)
SENDERS = 3
CLOSED_DMS = frozenset({50007, 50278})
OPENING_DMS_TOO_FAST = 40003


class Courier:
    def __init__(self, client: discord.Client, room: Room) -> None:
        self._client = client
        self._room = room

    async def drain(self, only_table: int | None = None) -> None:
        """Send all that is ready, several lanes at a time."""
        await asyncio.gather(*(self._send_all(only_table) for _ in range(SENDERS)))

    async def _send_all(self, only_table: int | None) -> None:
        room = self._room
        while owed := await outbox.claim(room.pool, room.now(), room.now() + CLAIM, only_table):
            try:
                await self._deliver(owed, letters.opened(owed))
            except Exception as error:
                await self._failed(owed, error)
            else:
                await outbox.remove(room.pool, owed.id)

    async def _deliver(self, owed: Owed, letter: Letter) -> None:
        table, seat = await self._room.table(owed.table_id), owed.seat
        if isinstance(letter, Note):
            await self._send(table, owed, letter)
            return
        assert seat is not None
        if isinstance(letter, Spend):
            if spent := await self._edit(table, seat, Post(card=letter.receipt)):
                await panels.forget(self._room.pool, table.id, spent)
            return
        post = await self._prompt(table, seat, letter.prompt)
        if isinstance(letter, Prompt):
            post = post or Post()
            whole = Post(letter.text, post.card, post.rows, post.chart)
            await self._send(table, owed, Note(whole, letter.ping, live=bool(post.rows)))
        elif post:
            await self._edit(table, seat, post)

    async def _prompt(self, table: Table, seat: Seat, prompt: int) -> Post | None:
        """None if that prompt has been answered since it was queued."""
        if table.match.prompt(seat) == prompt:
            with suppress(desk.Spent):
                return await asyncio.to_thread(panel.post, await desk.move(self._room, table, seat))
        return None

    async def _send(self, table: Table, owed: Owed, note: Note) -> None:
        channel: discord.abc.Messageable
        if owed.seat is None:
            channel = self._client.get_partial_messageable(table.row.thread_id)
        elif holder := table.seats[owed.seat].holder:
            channel = await self._client.create_dm(discord.Object(holder))
        else:
            return
        # A mention in the thread also adds the player to it.
        players = [discord.Object(row.holder) for row in table.seats.values() if row.holder]
        mentioned = players if note.ping and owed.seat is None else []
        message = await channel.send(
            **await wire.to_send(note.post, table.game),
            nonce=owed.nonce,
            silent=not note.ping,
            allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=mentioned),
        )
        if note.live and owed.seat:
            place = panels.Place(message.channel.id, message.id)
            await panels.put(self._room.pool, table.id, owed.seat, place)

    async def _edit(self, table: Table, seat: Seat, post: Post) -> int | None:
        """Edit the message that holds the seat's controls, if there is one. Returns its id."""
        place = await panels.fetch(self._room.pool, table.id, seat)
        if place is None:
            return None
        channel = self._client.get_partial_messageable(place.channel_id)
        with suppress(discord.NotFound):
            message = channel.get_partial_message(place.message_id)
            await message.edit(**await wire.to_edit(post, table.game))
        return place.message_id

    async def _failed(self, owed: Owed, error: Exception) -> None:
        room = self._room
        if not isinstance(error, discord.HTTPException) or not _is_permanent(error):
            passing = isinstance(error, discord.HTTPException | OSError)
            level = logging.WARNING if passing else logging.ERROR
            logger.log(level, "A message for table %d is delayed", owed.table_id, exc_info=error)
            wait = min(FIRST_RETRY * 2 ** min(owed.attempts - 1, 10), LONGEST_RETRY)
            await outbox.postpone(room.pool, owed.id, room.now() + wait)
            return
        logger.warning("A message for table %d is parked: code %d", owed.table_id, error.code)
        letter = letters.opened(owed)
        async with room.locked(owed.table_id) as (db, table):
            await outbox.park(db, owed.id, f"HTTP {error.status}, code {error.code}")
            if owed.seat and not isinstance(letter, Spend | Redraw) and letter.ping:
                await letters.queue(db, table.id, None, _summons(table, owed.seat))


def _is_permanent(error: discord.HTTPException) -> bool:
    passing = error.status == HTTPStatus.TOO_MANY_REQUESTS or error.code == OPENING_DMS_TOO_FAST
    return error.status < HTTPStatus.INTERNAL_SERVER_ERROR and not passing


def _summons(table: Table, seat: Seat) -> Note:
    text = f"{table.player(seat)}, I cannot DM you, and a message is waiting. Only you will see it."
    button = Button(str(TableAddress(table.id, Errand.STATUS)), "Show it here", "primary")
    return Note(Post(text, rows=[[button]]), ping=True)
