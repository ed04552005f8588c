"""Every change to a running game. Each is one transaction, under the table's lock."""

from dataclasses import replace
from datetime import datetime

from bot import letters
from bot.addresses import DraftAddress
from bot.letters import Redraw
from bot.people import handover
from bot.posts import Card
from bot.prompts.desk import Outdated, Spent, check_seat
from bot.prompts.draft import Draft
from bot.prompts.wording import receipt
from bot.room import Room
from bot.settling import Change, settle
from bot.table import Table
from bot.timing import pauses
from db import drafts, log, panels
from db.drafts import DraftRow, Kind
from db.log import Deed, Entry
from db.pool import Connection
from db.tables import Ending, Pause
from games.core.events import Event
from games.core.orders import Answer
from games.core.seats import EVERYONE, Seat


async def confirm(room: Room, user: int, address: DraftAddress, shown_in: int | None) -> Card:
    """Carry out the draft at that address, and give its receipt.

    The caller puts the receipt in the message `shown_in`, so the outbox leaves that one alone.
    """
    async with room.locked(address.table) as (db, table):
        seat, match = address.seat, table.match
        held = await _held(db, table, user, address)
        if held.body is None:
            raise Outdated
        drafted = Draft.decoded(held.body).orders
        if address.kind == Kind.ORDERS:
            decision = table.game.standing_orders(match.view(seat))
            answer, plan = decision.sift(drafted)
            card = receipt(decision, plan, "Saved")
            entry = Entry(Deed.ORDERS, seat, match.instruct(seat, answer), answer)
            await drafts.reset(db, table.id, seat, Kind.ORDERS, None)
            if prompt := match.prompt(seat):
                await letters.queue(db, table.id, seat, Redraw(prompt))
        else:
            asked = match.decision(seat)
            answer, plan = asked.sift(drafted)
            card = receipt(asked, plan, "Confirmed")
            await _check_unpaused(db, table, seat, room.now())
            plan, due_at = asked.closed(plan), table.sittings[seat].due_at
            entry = Entry(Deed.ANSWER, seat, match.follow(seat, plan), answer, due_at)
            if shown_in:
                await panels.forget(db, table.id, shown_in)
        await settle(db, table, Change(entry, card), room.now())
    return card


async def take_back(room: Room, user: int, address: DraftAddress) -> None:
    """Undo the seat's last answer, which comes back as its draft under its old deadline."""
    async with room.locked(address.table) as (db, table):
        seat, now = address.seat, room.now()
        await _held(db, table, user, address)
        await _check_unpaused(db, table, seat, now)
        events = table.match.undo(seat)
        answer, due_at = await log.last_answer(db, table.id, seat)
        entry = Entry(Deed.UNDO, seat, events, due_at=due_at)
        await settle(db, table, Change(entry, draft=Draft(answer)), now)


async def resign(room: Room, number: int, user: int) -> None:
    async with room.locked(number) as (db, table):
        await concede(db, table, table.own_seat(user), Ending.RESIGNED, room.now())


def plays_on_without(table: Table, seat: Seat) -> bool:
    """Whether other people's game goes on if this seat gives up."""
    duel = len(table.seating) == len(set(table.seating.values())) == 2
    return not duel and table.people != [seat]


async def concede(db: Connection, table: Table, seat: Seat, how: Ending, now: datetime) -> None:
    """Resign or forfeit. The caller holds the lock."""
    table.check_running()
    words = "resigns" if how == Ending.RESIGNED else "forfeits on time"
    await table.put_seat(db, replace(table.seats[seat], conceded=True))
    if plays_on_without(table, seat):
        await handover.pass_seat(db, table, seat, None, now, f"{table.player(seat)} {words}.")
        return
    events = table.match.resign(seat, words)
    own = how == Ending.RESIGNED
    entry = Entry(Deed.RESIGN, seat, events) if own else Entry(Deed.END, None, events)
    await settle(db, table, Change(entry, ending=how), now)


async def stand_in(room: Room, number: int, seat: Seat, prompt: int, answer: Answer) -> None:
    """Give the computer's answer, unless it was answered or put off while the computer thought."""
    async with room.locked(number) as (db, table):
        match = table.match
        due_at = table.sittings[seat].due_at if match.prompt(seat) == prompt else None
        if due_at is None or due_at > room.now():
            return
        card, notices = None, []
        if not table.seats[seat].computer:
            asked = match.decision(seat)
            card = receipt(asked, asked.plan(answer), "Answered by the computer")
            notices = _notices_of_lateness(table, seat, answer)
        events = notices + match.answer(seat, answer)
        entry = Entry(Deed.COMPUTER, seat, events, answer, due_at)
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


async def _check_unpaused(db: Connection, table: Table, seat: Seat, now: datetime) -> None:
    """A game that was paused for want of a move goes on with one."""
    if table.row.pause == Pause.IDLE:
        await pauses.resume(
            db, table, now, f"{table.player(seat)} is back, and play goes on.", seat
        )
    elif table.row.pause:
        raise pauses.refusal(table, "Your draft is kept.")


async def _held(db: Connection, table: Table, user: int, address: DraftAddress) -> DraftRow:
    """The draft, locked, provided that it is still exactly the one that the player saw."""
    check_seat(table, user, address)
    table.check_running()
    held = await drafts.fetch(db, table.id, address.seat, address.kind, lock=True)
    if (held.prompt or 0) != address.prompt:
        raise Spent
    if held.revision != address.revision:
        raise Outdated if held.prompt is not None else Spent
    return held
