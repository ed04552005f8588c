"""Every change to a running game. Each is one transaction, under the table's lock."""

from datetime import timedelta

from bot import letters
from bot.addresses import DraftAddress
from bot.letters import Redraw
from bot.posts import Card
from bot.prompts.desk import Outdated, Spent, check_seat
from bot.prompts.draft import Draft
from bot.prompts.wording import receipt
from bot.room import Room
from bot.settling import Change, settle
from bot.table import Table
from db import drafts, log, panels
from db.drafts import DraftRow, Kind
from db.log import Deed, Entry
from db.pool import Connection
from db.tables import Ending
from games.core.events import Event
from games.core.orders import Answer, Refusal
from games.core.seats import EVERYONE, Seat

LEAST_TIME_AFTER_UNDO = timedelta(minutes=10)


async def confirm(room: Room, user: int, address: DraftAddress, shown_in: int | None) -> Card:
    """Carry out the draft at that address, and give its receipt.

    The caller puts the receipt in the message `shown_in`, so the outbox leaves that one alone.
    """
    async with room.locked(address.table) as (db, table):
        seat, match = address.seat, table.match
        held = await _held(db, table, user, address)
        if held.body is None:
            raise Outdated
        view = match.view(seat)
        if address.kind == Kind.ORDERS:
            decision = table.game.standing_orders(view)
            answer = decision.salvage(Draft.decoded(held.body).orders)
            card = receipt(decision, answer, "Saved")
            entry = Entry(Deed.ORDERS, seat, match.instruct(seat, answer), answer)
            await drafts.reset(db, table.id, seat, Kind.ORDERS, None)
            if prompt := match.prompt(seat):
                await letters.queue(db, table.id, seat, Redraw(prompt))
        else:
            asked = match.decision(seat)
            answer = asked.salvage(Draft.decoded(held.body).orders)
            card = receipt(asked, answer, "Confirmed")
            due_at = table.sittings[seat].due_at
            entry = Entry(Deed.ANSWER, seat, match.answer(seat, answer), answer, due_at)
            if shown_in:
                await panels.forget(db, table.id, shown_in)
        await settle(db, table, Change(entry, card), room.now())
    return card


async def take_back(room: Room, user: int, address: DraftAddress) -> None:
    """Undo the seat's last answer, which comes back as its draft under its old deadline."""
    async with room.locked(address.table) as (db, table):
        seat, now = address.seat, room.now()
        await _held(db, table, user, address)
        events = table.match.undo(seat)
        answer, due_at = await log.last_answer(db, table.id, seat)
        entry = Entry(Deed.UNDO, seat, events, due_at=max(due_at, now + LEAST_TIME_AFTER_UNDO))
        await settle(db, table, Change(entry, draft=Draft(answer)), now)


async def resign(room: Room, number: int, user: int) -> None:
    async with room.locked(number) as (db, table):
        seat = table.own_seat(user)
        entry = Entry(Deed.RESIGN, seat, table.match.resign(seat))
        await settle(db, table, Change(entry, ending=Ending.RESIGNED), room.now())


async def stand_in(room: Room, number: int, seat: Seat, prompt: int, answer: Answer) -> None:
    """Give the computer's answer, unless the prompt was answered while it thought."""
    async with room.locked(number) as (db, table):
        match = table.match
        if match.prompt(seat) != prompt:
            return
        card, notices = None, []
        if not table.seats[seat].computer:
            card = receipt(match.decision(seat), answer, "Answered by the computer")
            notices = _notices_of_lateness(table, seat, answer)
        events = notices + match.answer(seat, answer)
        entry = Entry(Deed.COMPUTER, seat, events, answer, table.sittings[seat].due_at)
        await settle(db, table, Change(entry, card), room.now())


def _notices_of_lateness(table: Table, seat: Seat, answer: Answer) -> list[Event]:
    """The first answer's receipt goes in its prompt. Later ones had no prompt, so are told."""
    state, decision = table.match.state, table.match.decision(seat)
    if not table.sittings[seat].lapsed:
        text = f"The {table.title(seat)} player's time has run out, so the computer stands in."
        return [Event(EVERYONE, state.turn, state.phase, "late", text)]
    lines = decision.describe(decision.plan(answer))
    text = "\n".join([f"The computer answered “{decision.title}” for you.", *lines])
    return [Event((seat,), state.turn, state.phase, "stood_in", text)]


async def _held(db: Connection, table: Table, user: int, address: DraftAddress) -> DraftRow:
    """The draft, locked, provided that it is still exactly the one that the player saw."""
    check_seat(table, user, address)
    if table.match.result:
        raise Refusal(f"This game is over: {table.match.result.headline}.")
    held = await drafts.fetch(db, table.id, address.seat, address.kind, lock=True)
    if (held.prompt or 0) != address.prompt:
        raise Spent
    if held.revision != address.revision:
        raise Outdated if held.prompt is not None else Spent
    return held
