"""Passes a seat in a running game to another person or to the computer, with its secrets."""

from dataclasses import replace
from datetime import datetime

from bot import dispatches, letters, reports
from bot.letters import Note, Spend
from bot.mailbag import Mailbag
from bot.posts import Card, Post
from bot.table import Table
from bot.timing import clocks
from db import drafts, log, outbox, people, proposals, tenures
from db.drafts import Kind
from db.log import Deed, Entry
from db.pool import Connection, Db
from games.core.events import Event
from games.core.orders import Refusal
from games.core.seats import EVERYONE, Seat

GONE = Card("No longer your seat", "You can still watch, with /status in the thread.")


async def check_unspoilt(db: Db, table: Table, seat: Seat, person: int) -> None:
    """Nobody takes a seat who has held one on another side, or who emptied it as a moderator."""
    if own := table.seat_of(person):
        raise Refusal(f"That player already holds the {table.title(own)} seat at {table.name}.")
    for held in await tenures.fetch(db, table.id):
        if held.person == person and table.seating[held.seat] != table.seating[seat]:
            raise Refusal(
                f"Nobody who has seen the {table.title(held.seat)} secrets can take the "
                f"{table.title(seat)} seat."
            )
    if table.seats[seat].barred == person:
        raise Refusal("A moderator cannot take a seat that they emptied, and read its secrets.")


async def pass_seat(
    db: Connection,
    table: Table,
    seat: Seat,
    person: int | None,
    now: datetime,
    why: str,
    *,
    wanted: bool = False,
) -> None:
    """With no person, to the computer. `wanted` leaves the seat on offer. The caller has the lock.

    The leaver's drafts and notes do not pass on. Standing orders do, being part of the game.
    """
    state, title = table.match.state, table.title(seat)
    if seat in table.sittings:
        await clocks.end(db, table, seat, now)
    taker = "a substitute" if person else "the computer"
    text = f"The {title} seat passes to {taker}."
    event = Event(EVERYONE, state.turn, state.phase, "handover", text, minor=True)
    entry = await log.append(db, table.id, now, Entry(Deed.HANDOVER, None, [event]))
    await tenures.begin(db, table.id, seat, person, now)
    row = replace(table.seats[seat], holder=person, computer=person is None, wanted=wanted)
    await table.put_seat(db, replace(row, invited=None, extended=False, told=entry, cards_told=()))
    table.players_hours |= await people.fetch(db, [person] if person else [])
    await clocks.hand_over(db, table, seat, now)
    await proposals.close(db, table.id)

    await outbox.discard(db, table.id, seat)
    await letters.queue(db, table.id, seat, Spend(GONE))
    await drafts.reset(db, table.id, seat, Kind.ORDERS, None)
    await drafts.reset(db, table.id, seat, Kind.MOVE, table.match.prompt(seat))
    news = f"{why} The {title} seat passes to {table.player(seat)}.".strip()
    await dispatches.announce(db, table, news, to=set(table.people) - {seat}, mention=True)
    if person:
        await _brief(db, table, seat, entry, now)


async def _brief(db: Connection, table: Table, seat: Seat, entry: int, now: datetime) -> None:
    welcome = f"{table.heading(seat)}\nThe seat is yours. `/log` has all that it has been told."
    texts = [welcome, *reports.status(table, seat, now)]
    await letters.queue(db, table.id, seat, *(Note(Post(text)) for text in texts))
    if seat in table.match.waiting:
        bag = Mailbag(db, table, entry)
        await dispatches.ask(bag, seat, ping=True)
        await bag.post()
