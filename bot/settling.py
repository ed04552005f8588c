"""The second half of every transaction that changes a game: save, log, set deadlines, tell."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot import dispatches, letters
from bot.letters import Spend
from bot.posts import Card
from bot.prompts.draft import Draft
from bot.table import Table
from db import drafts, log, panels, sittings, tables
from db.drafts import Kind
from db.log import Deed, Entry
from db.pool import Connection
from db.sittings import Sitting
from db.tables import Ending
from games.core.seats import Seat

REMIND_AFTER = 0.75
"""The share of a sitting's time that passes before its reminder."""
WITHDRAWN = Card("Withdrawn", "This is no longer asked.")


@dataclass(frozen=True)
class Change:
    """What a seat did. `receipt` replaces its spent prompt, and `draft` opens its next one."""

    entry: Entry
    receipt: Card | None = None
    draft: Draft | None = None
    ending: Ending = Ending.PLAYED
    """How the game has ended, if it has."""


def new_sitting(now: datetime, due_at: datetime) -> Sitting:
    return Sitting(due_at, remind_at=now + (due_at - now) * REMIND_AFTER)


async def settle(db: Connection, table: Table, change: Change, now: datetime) -> None:
    """`table.match` has been changed, while the rest of `table` is still as it was loaded."""
    match, save = table.match, table.match.save()
    await tables.save(db, table.id, save, match.state.turn)
    if match.result:
        await tables.finish(db, table.id, change.ending, now)
        table.row = replace(table.row, ending=change.ending)
    entry = await log.append(db, table.id, now, change.entry, table.row.save, change.receipt)
    new_turn = match.state.turn > table.row.turn or change.entry.deed == Deed.START
    if new_turn:
        await log.snapshot(db, table.id, match.state.turn, save)

    before = set(table.sittings)
    await _set_deadlines(db, table, change, now)
    # The computer answers in a moment, so news of a wait for it alone would only be noise.
    people_awaited = any(not table.seats[seat].computer for seat in match.waiting)
    for seat in match.seats:
        if not table.seats[seat].computer:
            await _tell(db, table, seat, change, entry, seat not in before, people_awaited)
    handed_over = before != set(match.waiting) and people_awaited
    if match.result or new_turn or handed_over:
        await dispatches.publish(db, table, entry, with_map=new_turn)


async def _set_deadlines(db: Connection, table: Table, change: Change, now: datetime) -> None:
    """A seat that is asked again at once is in the same sitting, and keeps its deadline."""
    entry = change.entry
    for seat in table.match.seats:
        sitting = table.sittings.get(seat)
        if seat not in table.match.waiting:
            if table.sittings.pop(seat, None):
                await sittings.close(db, table.id, seat)
            continue
        if table.seats[seat].computer:
            sitting = Sitting(now)
        elif sitting is None:
            resumed = entry.due_at if (entry.deed, entry.seat) == (Deed.UNDO, seat) else None
            sitting = new_sitting(now, resumed or now + table.row.time_limit)
        elif (entry.deed, entry.seat) == (Deed.COMPUTER, seat):
            sitting = replace(sitting, lapsed=True, remind_at=None)
        else:
            continue
        table.sittings[seat] = sitting
        await sittings.put(db, table.id, seat, sitting)


async def _tell(
    db: Connection,
    table: Table,
    seat: Seat,
    change: Change,
    entry: int,
    newly_asked: bool,
    people_awaited: bool,
) -> None:
    match, own = table.match, change.entry.seat == seat
    prompt = match.prompt(seat)
    held = await drafts.fetch(db, table.id, seat, Kind.MOVE)
    if prompt == held.prompt and not match.result:
        undo_is_over = prompt is None and not match.can_undo(seat)
        if undo_is_over and await panels.fetch(db, table.id, seat):
            await letters.queue(db, table.id, seat, Spend())
        return
    body = change.draft.encoded() if own and change.draft else None
    revision = await drafts.reset(db, table.id, seat, Kind.MOVE, prompt, body)
    receipt = (change.receipt if own else None) or (WITHDRAWN if held.prompt else None)
    await letters.queue(db, table.id, seat, Spend(receipt))
    if match.result:
        await dispatches.conclude(db, table, seat, entry)
    elif prompt is not None:
        if not table.sittings[seat].lapsed:
            await dispatches.ask(db, table, seat, entry, ping=newly_asked and not own)
    elif people_awaited:
        late = own and change.entry.deed == Deed.COMPUTER
        await dispatches.release(db, table, seat, entry, revision, ping=late)
