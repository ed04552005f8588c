"""A seat's decision together with its saved draft: opening it, and saving an edit."""

import asyncio
import logging
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import msgspec

from bot import computer, letters
from bot.addresses import DraftAddress
from bot.learning import lessons
from bot.letters import Redraw
from bot.prompts.draft import Draft
from bot.records import charts
from bot.room import Room
from bot.table import Table
from db import drafts, panels
from db.drafts import DraftRow, Kind
from db.pool import UNREACHABLE
from games.core.decisions import Decision
from games.core.orders import Answer, Refusal
from games.core.seats import Seat
from games.core.views import Briefing, View

logger = logging.getLogger(__name__)


class Spent(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That has already been answered, so nothing changed. /status shows where you stand."
        )


class Outdated(Refusal):
    def __init__(self) -> None:
        super().__init__("Your draft had moved on from that, so nothing changed. Look it over.")


@dataclass(frozen=True)
class Desk:
    table: Table
    address: DraftAddress
    view: View
    decision: Decision[Any]
    draft: Draft
    since: bytes | None = None
    """The view against which the map marks what has changed."""

    @cached_property
    def briefing(self) -> Briefing:
        return self.table.game.briefing(self.view)


def check_seat(table: Table, user: int, address: DraftAddress) -> None:
    if table.seat_of(user) != address.seat:
        raise Refusal("That control is another player's. /status shows your own.")


async def move(room: Room, table: Table, seat: Seat) -> Desk:
    """What the seat is asked. The first look fills the draft in, so that Confirm is sound play."""
    decision = table.match.decision(seat)
    held = await drafts.fetch(room.pool, table.id, seat, Kind.MOVE)
    if held.body is None and held.prompt == table.match.prompt(seat):
        draft = Draft(decision.salvage(decision.leftover()))
        if not draft.orders:
            orders = await _first_suggestion(room, table, seat)
            draft = Draft(orders, suggested=orders)
        if held.prompt and await lessons.explains(room.pool, table, decision, held.prompt):
            draft = msgspec.structs.replace(draft, explained=True)
        await drafts.fill(room.pool, table.id, seat, Kind.MOVE, held.revision, draft.encoded())
        held = await drafts.fetch(room.pool, table.id, seat, Kind.MOVE)
    if held.prompt != table.match.prompt(seat):
        raise Spent
    opened = await asyncio.to_thread(_desk, table, seat, Kind.MOVE, decision, held)
    return replace(opened, since=await charts.last_seen(room.pool, table, seat))


async def standing_orders(room: Room, table: Table, seat: Seat) -> Desk:
    """The seat's unsaved changes to its standing orders, begun afresh if there are none."""
    table.check_running()
    decision = table.game.standing_orders(table.match.view(seat))
    held = await drafts.fetch(room.pool, table.id, seat, Kind.ORDERS)
    if held.body is None:
        explained = await lessons.explains(room.pool, table, decision, held.revision)
        body = Draft(explained=explained).encoded()
        held = DraftRow(
            0, await drafts.reset(room.pool, table.id, seat, Kind.ORDERS, 0, body), body
        )
    return _desk(table, seat, Kind.ORDERS, decision, held)


async def at(room: Room, table: Table, address: DraftAddress) -> Desk:
    """The present state of the draft that a control belongs to, whatever revision it shows."""
    if address.kind == Kind.ORDERS:
        if (await drafts.fetch(room.pool, table.id, address.seat, Kind.ORDERS)).body is None:
            raise Spent
        return await standing_orders(room, table, address.seat)
    if table.match.prompt(address.seat) != address.prompt:
        raise Spent
    return await move(room, table, address.seat)


async def revise(room: Room, desk: Desk, draft: Draft, shown_in: int | None) -> Desk:
    """Save an edit. The caller redraws the message `shown_in`, and the outbox any other."""
    address = desk.address
    table, seat, kind = address.table, address.seat, address.kind
    async with room.pool.acquire() as db, db.transaction():
        revision = await drafts.revise(db, table, seat, kind, address.revision, draft.encoded())
        if revision is None:
            raise Outdated
        home = await panels.fetch(db, table, seat)
        if kind == Kind.MOVE and home and home.message_id != shown_in:
            await letters.queue(db, table, seat, Redraw(address.prompt))
    return replace(desk, address=replace(address, revision=revision), draft=draft)


async def note_mends(room: Room, desk: Desk, mends: Answer) -> Desk:
    """Keep what a refusal offers. The revision stays, so the draft's controls go on working."""
    address, draft = desk.address, msgspec.structs.replace(desk.draft, mends=mends)
    table, seat, kind = address.table, address.seat, address.kind
    await drafts.revise(room.pool, table, seat, kind, address.revision, draft.encoded(), step=0)
    return replace(desk, draft=draft)


async def _first_suggestion(room: Room, table: Table, seat: Seat) -> Answer:
    """A fault in the computer player must not keep a person from being asked."""
    try:
        return await computer.think(room, table, seat)
    except UNREACHABLE:
        raise  # The prompt is tried again, and so keeps its suggestion.
    except Exception:
        logger.exception("The computer had no suggestion at table %d", table.id)
        return ()


def _desk(table: Table, seat: Seat, kind: Kind, decision: Decision[Any], held: DraftRow) -> Desk:
    """The view can change under a draft, so what is no longer legal is dropped."""
    assert held.body is not None and held.prompt is not None
    draft = Draft.decoded(held.body)
    if (legal := decision.salvage(draft.orders)) != draft.orders:
        draft = Draft(legal, draft.suggested, draft.earlier, explained=draft.explained)
    address = DraftAddress(table.id, seat, kind, held.prompt, held.revision)
    return Desk(table, address, table.match.view(seat), decision, draft)
