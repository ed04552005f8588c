"""Sends the outbox: in order for each recipient, at least once, and outside any lock."""

import asyncio
import re
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus

import discord

from bot import faults, letters, undeliverable, wire
from bot.letters import Call, Letter, Note, Notice, Prompt, Redraw, Spend
from bot.people import notices
from bot.posts import Post
from bot.prompts import desk, panel
from bot.room import Room
from bot.table import Table
from bot.timing import hours
from db import outbox, panels, people, tables
from db.outbox import Owed
from games.core.seats import Seat

CLAIM = timedelta(minutes=1)
"""How long a row is left to the process that claimed it, before it is sent again."""
PATIENCE = timedelta(seconds=45)
"""A send is given up before its claim runs out, so that two are never under way at once."""
FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(minutes=15)
SENDERS = 3
MOST_TRIES_AT_A_FAULT = 3
UNKNOWN_MESSAGE, OPENING_DMS_TOO_FAST, ARCHIVED = 10008, 40003, 50083
PASSING_STATUSES = (HTTPStatus.UNAUTHORIZED, HTTPStatus.TOO_MANY_REQUESTS)
"""A token that has been reset is replaced by the host, and nothing should be lost meanwhile."""
MENTION = re.compile(r"(?<!\\)<@(\d+)>")


class Courier:
    def __init__(self, client: discord.Client, room: Room) -> None:
        self._client = client
        self._room = room

    async def drain(self, only_table: int | None = None) -> None:
        """Send all that is ready, several lanes at a time."""
        senders = (self._send_all(only_table) for _ in range(SENDERS))
        for failure in await asyncio.gather(*senders, return_exceptions=True):
            if failure:
                raise failure

    async def _send_all(self, only_table: int | None) -> None:
        room = self._room
        while owed := await outbox.claim(room.pool, room.now(), room.now() + CLAIM, only_table):
            try:
                async with asyncio.timeout(PATIENCE.total_seconds()):
                    await self._deliver(owed, letters.opened(owed))
            except Exception as error:
                await self._failed(owed, error)
            else:
                await outbox.remove(room.pool, owed.id)

    async def _deliver(self, owed: Owed, letter: Letter) -> None:
        table, seat = await self._room.table(owed.table_id), owed.seat
        match letter:
            case Note():
                await self._send(table, owed, letter)
            case Notice():
                await self._notice(table, owed)
            case Call():
                roles = [discord.Object(letter.role)] if letter.ping else []
                await self._client.get_partial_messageable(table.row.channel_id).send(
                    letter.text,
                    nonce=owed.nonce,
                    allowed_mentions=discord.AllowedMentions(
                        everyone=False, users=False, roles=roles
                    ),
                )
            case Spend() if seat:
                if place := await panels.fetch(self._room.pool, table.id, seat):
                    await self._edit(table, place[:2], Post(card=letter.receipt))
                    await panels.forget(self._room.pool, table.id, place.message_id)
            case Prompt() if seat:
                post = await self._prompt(table, seat, letter.prompt) or Post()
                whole = Post(letter.text, post.card, post.rows, post.chart)
                await self._send(table, owed, Note(whole, letter.ping, live=bool(post.rows)))
            case Redraw() if seat:
                place = await panels.fetch(self._room.pool, table.id, seat)
                # A message of someone who has left the seat must never show what came after.
                current = place and place.person == table.seats[seat].holder
                if place and current and (new := await self._prompt(table, seat, letter.prompt)):
                    await self._edit(table, place[:2], new, place.person)

    async def _notice(self, table: Table, owed: Owed) -> None:
        post = notices.notice(table)
        notice = table.row.notice_id
        if notice and await self._edit(table, (table.row.thread_id, notice), post):
            return
        if sent := await self._send(table, owed, Note(post, ping=True)):
            await tables.set_notice(self._room.pool, table.id, sent.id)

    async def _prompt(self, table: Table, seat: Seat, prompt: int) -> Post | None:
        """None if that prompt has been answered since it was queued."""
        if table.match.prompt(seat) == prompt:
            with suppress(desk.Spent):
                return await asyncio.to_thread(panel.post, await desk.move(self._room, table, seat))
        return None

    async def _send(self, table: Table, owed: Owed, note: Note) -> discord.Message | None:
        channel: discord.abc.Messageable
        holder = table.seats[owed.seat].holder if owed.seat else None
        if owed.seat is None:
            channel = self._client.get_partial_messageable(table.row.thread_id)
            # A mention in the thread also adds the person to it.
            meant = [int(each) for each in MENTION.findall(note.post.text)]
        elif holder:
            channel, meant = await self._client.create_dm(discord.Object(holder)), [holder]
        else:
            return None
        notified = await self._awake(meant) if note.ping else []
        mentioned = [] if holder else [discord.Object(each) for each in notified]
        words = await wire.wants_words(self._room.pool, holder, note.post)
        message = await channel.send(
            **await wire.to_send(note.post, table.game, in_words=words),
            nonce=owed.nonce,
            silent=not notified,
            allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=mentioned),
        )
        if note.live and owed.seat and holder:
            place = panels.Place(message.channel.id, message.id, holder)
            await panels.put(self._room.pool, table.id, owed.seat, place)
        return message

    async def _awake(self, persons: list[int]) -> list[int]:
        now, own = self._room.now(), await people.fetch(self._room.pool, persons)
        return [person for person in own if hours.awake(own[person], now) == now]

    async def _edit(
        self, table: Table, place: tuple[int, int], post: Post, reader: int | None = None
    ) -> bool:
        """False if the message has been deleted. Unlike a send, an edit reopens no thread."""
        channel_id, message_id = place
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        words = await wire.wants_words(self._room.pool, reader, post)
        try:
            await message.edit(**await wire.to_edit(post, table.game, in_words=words))
        except discord.HTTPException as error:
            if error.code == ARCHIVED:
                await self._client.http.edit_channel(channel_id, archived=False)
                await message.edit(**await wire.to_edit(post, table.game, in_words=words))
            elif error.code == UNKNOWN_MESSAGE:
                return False
            else:
                raise
        return True

    async def _failed(self, owed: Owed, error: Exception) -> None:
        room = self._room
        if isinstance(error, discord.HTTPException) and _is_permanent(error):
            await faults.note(room, "A message is parked", owed.table_id, error)
            await undeliverable.park(room, owed, error)
            return
        await faults.note(room, "A message is delayed", owed.table_id, error)
        if not isinstance(error, faults.PASSING) and owed.attempts >= MOST_TRIES_AT_A_FAULT:
            await outbox.park(room.pool, owed.id, type(error).__name__)
            return
        wait = min(FIRST_RETRY * 2 ** min(owed.attempts - 1, 10), LONGEST_RETRY)
        await outbox.postpone(room.pool, owed.id, room.now() + wait)


def _is_permanent(error: discord.HTTPException) -> bool:
    passing = error.status in PASSING_STATUSES or error.code == OPENING_DMS_TOO_FAST
    return error.status < HTTPStatus.INTERNAL_SERVER_ERROR and not passing
