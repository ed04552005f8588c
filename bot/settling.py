"""The second half of every transaction that changes a game: save, log, set deadlines, tell."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot import dispatches
from bot.letters import Spend
from bot.mailbag import Mailbag
from bot.posts import Card
from bot.prompts.draft import Draft
from bot.table import Table
from bot.timing import clocks
from db import drafts, log, proposals, tables
from db.drafts import Kind
from db.log import Deed, Entry
from db.pool import Connection
from db.tables import Ending
from games.core.seats import Seat

WITHDRAWN = Card("Withdrawn", "This is no longer asked.")


@dataclass(frozen=True)
class Change:
    """What a seat did. `receipt` replaces its spent prompt, and `draft` opens its next one."""

    entry: Entry
    receipt: Card | None = None
    draft: Draft | None = None
    ending: Ending = Ending.PLAYED
    """How the game has ended, if it has."""


async def settle(db: Connection, table: Table, change: Change, now: datetime) -> None:
    """`table.match` has been changed, while `table.row` still holds the save before it."""
    match, save, deed = table.match, table.match.save(), change.entry.deed
    if match.result:
        table.row = replace(table.row, ending=change.ending, pause=None)
    bag = Mailbag(db, table, await log.append(db, table.id, now, change.entry, change.receipt))
    new_turn = match.state.turn > table.row.turn or deed in (Deed.START, Deed.REWIND)
    if new_turn:
        await log.snapshot(db, table.id, match.state.turn, save)

    before = set(table.sittings)
    # Nothing else would ever end the sitting of a player who has the table to themselves.
    afresh = deed == Deed.REWIND or (new_turn and len(match.seats) == 1)
    newly_asked = await _set_deadlines(db, table, change.entry, now, afresh=afresh)
    # The computer answers in a moment, so news of a wait for it alone would only be noise.
    people_awaited = any(not table.seats[seat].computer for seat in match.waiting)
    shown = await drafts.shown(db, table.id)
    for seat in table.people:
        await _tell(bag, seat, change, shown[seat], seat in newly_asked, people_awaited)
    handed_over = before != set(match.waiting) and people_awaited
    if match.result or new_turn or handed_over:
        await dispatches.publish(bag, with_map=new_turn)
    await bag.post()
    await tables.save(db, table.id, save, match.state.turn, table.row.told)
    if match.result:
        await tables.finish(db, table.id, change.ending, now)
        await proposals.close(db, table.id)


async def _set_deadlines(
    db: Connection, table: Table, entry: Entry, now: datetime, *, afresh: bool
) -> list[Seat]:
    """Gives the seats whose sittings begin. One that is asked again at once keeps its deadline."""
    actor, waiting = entry.seat, table.match.waiting
    if entry.deed in (Deed.ANSWER, Deed.UNDO, Deed.REWIND):
        for seat, sitting in list(table.sittings.items()):
            if sitting.missed:
                await clocks.put(db, table, seat, replace(sitting, missed=0))
    elif entry.deed == Deed.COMPUTER and actor:
        sitting = table.sittings[actor]
        if not sitting.lapsed and not table.seats[actor].computer:
            sitting = replace(sitting, lapsed=True, missed=sitting.missed + 1)
        await clocks.run(db, table, actor, now, replace(sitting, allowed=timedelta()))
    missed = max((each.missed for each in table.sittings.values()), default=0)
    for seat in [each for each in table.sittings if afresh or each not in waiting]:
        await clocks.end(db, table, seat, now)
        if not table.seats[seat].computer:
            await proposals.pass_over(db, table.id, seat)
    begun = [seat for seat in waiting if seat not in table.sittings]
    for seat in begun:
        if (entry.deed, actor) == (Deed.UNDO, seat):
            await clocks.reopen(db, table, seat, now, entry.due_at)
        else:
            await clocks.begin(db, table, seat, now, missed)
    return begun


async def _tell(
    bag: Mailbag,
    seat: Seat,
    change: Change,
    shown: tuple[int | None, bool],
    newly_asked: bool,
    people_awaited: bool,
) -> None:
    table, (asked, has_controls) = bag.table, shown
    match, own = table.match, change.entry.seat == seat
    late = own and change.entry.deed == Deed.COMPUTER
    prompt = match.prompt(seat)
    if prompt == asked and not match.result and change.entry.deed != Deed.REWIND:
        undo_is_over = prompt is None and not match.can_undo(seat)
        if undo_is_over and has_controls:
            bag.add(seat, Spend())
        return
    body = change.draft.encoded() if own and change.draft else None
    revision = await drafts.reset(bag.db, table.id, seat, Kind.MOVE, prompt, body)
    receipt = (change.receipt if own else None) or (WITHDRAWN if asked else None)
    bag.add(seat, Spend(receipt))
    if match.result:
        await dispatches.conclude(bag, seat)
    elif prompt is not None:
        if not table.sittings[seat].lapsed:
            await dispatches.ask(bag, seat, ping=newly_asked and (late or not own))
    elif people_awaited:
        await dispatches.release(bag, seat, revision, ping=late)
