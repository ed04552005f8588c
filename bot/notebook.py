"""A seat's private notes, and the plots and other orders that a person keeps for reuse."""

import asyncio

from bot.posts import pages, plain
from bot.prompts import desk as desks
from bot.prompts import fitting
from bot.prompts.desk import Desk
from bot.room import Room
from bot.table import Table
from db import notebook
from db.notebook import Saved
from games.core import typed
from games.core.orders import Refusal
from games.core.words import listed, squash

MOST_NOTES = 50
LONGEST_NOTE = 500
MOST_SAVED = 25
LONGEST_NAME = 40


async def notes(room: Room, table: Table, person: int, add: str, remove: int | None) -> list[str]:
    """The seat's notes as messages, after any change."""
    seat = table.own_seat(person)
    async with room.pool.acquire() as db, db.transaction():
        held = await notebook.notes(db, table.id, seat, person)
        if remove is not None:
            if remove > len(held):
                raise Refusal(f"There is no note {remove}. /notes lists them.")
            await notebook.remove_note(db, held.pop(remove - 1).id)
        if add.strip():
            if len(held) >= MOST_NOTES:
                raise Refusal(f"A seat keeps {MOST_NOTES} notes. Remove one to add: {add}")
            await notebook.add_note(db, table.id, seat, person, table.row.turn, add.strip())
        held = await notebook.notes(db, table.id, seat, person)
    lines = [f"**{n}** · turn {note.turn}: {plain(note.text)}" for n, note in enumerate(held, 1)]
    return pages(table.heading(seat, "Notes"), lines or ["None yet. Write one with `/notes add:`."])


async def keep(room: Room, table: Table, person: int, name: str, *, standing: bool) -> Saved:
    """Save the draft in hand, or the standing orders, in place of any of that name."""
    if not squash(name):
        raise Refusal("Give it a name with a letter or a digit in it.")
    others = [it for it in await notebook.saved(room.pool, person) if not _is(it, table, name)]
    if len(others) >= MOST_SAVED:
        raise Refusal(f"You have saved {MOST_SAVED}, which is the limit. Use /saved delete.")
    desk = await _desk(room, table, person, standing=standing)
    decision = desk.decision
    text = "; ".join(typed.spell(decision, decision.salvage(decision.portable(desk.draft.orders))))
    if not text:
        raise Refusal(f"{decision.title} holds no order that another game could use.")
    if len(text) > typed.MOST_CHARACTERS:
        raise Refusal(f"Those orders are over {typed.MOST_CHARACTERS} characters. Remove some.")
    saved = Saved(table.game.id, name.strip(), decision.title, text)
    await notebook.save(room.pool, person, saved)
    return saved


async def reuse(room: Room, table: Table, person: int, name: str) -> Desk:
    """The draft that the saved orders answer, now holding them alone: all of them, or none."""
    own = [it for it in await notebook.saved(room.pool, person) if it.game == table.game.id]
    saved = next((it for it in own if _is(it, table, name)), None)
    if saved is None:
        known = f"You have {listed(it.name for it in own)}." if own else "Use /saved keep first."
        raise Refusal(f"You have saved no “{name}” for {table.game.title}. {known}")
    orders = table.game.standing_orders(table.match.view(table.own_seat(person)))
    desk = await _desk(room, table, person, standing=saved.prompt == orders.title)
    if desk.decision.title != saved.prompt:
        raise Refusal(f"“{saved.name}” answers {saved.prompt}, and this is {desk.decision.title}.")
    try:
        emptied = desk.draft.holding(())
        filled = await asyncio.to_thread(fitting.add_text, desk.decision, emptied, saved.orders)
    except Refusal as refusal:
        raise Refusal(f"{refusal}\nYou can mend it and give it to /act: {saved.orders}") from None
    return await desks.revise(room, desk, desk.draft.holding(filled.orders), None)


def _is(saved: Saved, table: Table, name: str) -> bool:
    return saved.game == table.game.id and squash(saved.name) == squash(name)


async def _desk(room: Room, table: Table, person: int, *, standing: bool) -> Desk:
    opening = desks.standing_orders if standing else desks.move
    return await opening(room, table, table.own_seat(person))
