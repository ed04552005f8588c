"""Who is told what after a game has changed. Everything here is queued, not sent."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot import letters, story
from bot.addresses import DraftAddress, Errand, Press, TableAddress
from bot.letters import Note, Prompt, Redraw
from bot.mailbag import Mailbag
from bot.people import matches
from bot.posts import Button, Passage, Post, Row, illustrated
from bot.records import charts
from bot.table import Table
from db.drafts import Kind
from db.pool import Connection
from games.core.events import Event
from games.core.seats import Seat
from games.core.views import View
from renderers.picture import Scope


async def ask(bag: Mailbag, seat: Seat, *, ping: bool) -> None:
    """What has happened since the seat was last told, with its prompt last."""
    table = bag.table
    view, prompt = table.match.view(seat), table.match.prompt(seat)
    assert prompt is not None
    heading = table.heading(seat, story.moment(view.turn, view.phase))
    *earlier, last = illustrated(heading, await _news(bag, seat, view))
    bag.add(seat, *map(Note, earlier), Prompt(last.text, prompt, ping))


async def release(bag: Mailbag, seat: Seat, revision: int, *, ping: bool) -> None:
    """What came of a sitting, and who has the move now."""
    table = bag.table
    blocks = [*await _news(bag, seat, table.match.view(seat)), story.waiting_for(table)]
    rows: list[Row] = []
    if table.match.can_undo(seat):
        address = DraftAddress(table.id, seat, Kind.MOVE, 0, revision)
        rows = [[Button(address.to(Press.UNDO), "Undo")]]
    await _queue(bag, seat, blocks, rows=rows, ping=ping)


async def announce(
    db: Connection,
    table: Table,
    news: str,
    *,
    to: Collection[Seat] | None = None,
    ping: Collection[Seat] = (),
    mention: bool = False,
) -> None:
    """News of the table, with whose move it is, for the thread and those seats or else for all.

    With `mention`, the thread notifies those whom it names. The news may have moved a deadline, so
    the prompts that show one are redrawn.
    """
    await redraw(db, table)
    for seat in (None, *(each for each in table.people if to is None or each in to)):
        rows: list[Row] = [[show_move(table)]] if seat in table.sittings else []
        text = "\n".join([table.heading(seat), news, story.waiting_for(table)])
        loud = seat in ping if seat else mention
        await letters.queue(db, table.id, seat, Note(Post(text, rows=rows), loud))


async def redraw(db: Connection, table: Table) -> None:
    for seat in table.people:
        if prompt := table.match.prompt(seat):
            await letters.queue(db, table.id, seat, Redraw(prompt))


async def say(db: Connection, table: Table, text: str, *, ping: bool = False) -> None:
    """A few words in the thread. With `ping`, those whom they mention are notified."""
    await letters.queue(db, table.id, None, Note(Post(f"{table.heading(None)}\n{text}"), ping))


def show_move(table: Table) -> Button:
    return Button(str(TableAddress(table.id, Errand.STATUS)), "Show my move")


async def conclude(bag: Mailbag, seat: Seat) -> None:
    await bag.table.put_seat(bag.db, replace(bag.table.seats[seat], cards_told=()))
    await _after_action(bag, seat, await bag.unread(seat))


async def publish(bag: Mailbag, *, with_map: bool) -> None:
    """The public story since the thread was last told, and whose move it is or who has won."""
    table, events = bag.table, await bag.unread(None)
    if table.match.result:
        await _after_action(bag, None, events)
    else:
        blocks = [*_told(bag, events), story.waiting_for(table)]
        await _queue(bag, None, blocks, scope=Scope.ACTION if with_map else None)


async def _after_action(bag: Mailbag, seat: Seat | None, events: list[Event]) -> None:
    """The last of the story, the replay, and then the result over a map with the fog lifted."""
    db, table = bag.db, bag.table
    blocks = _told(bag, story.short_of_the_result(table, events))
    if film := await charts.replay(db, table):
        blocks += [story.REPLAY, film]
    blocks += [*story.ending(table), *await matches.standing(db, table)]
    label = "Rematch" if len(table.seats) > 1 else "Play again"
    rows: list[Row] = [[Button(str(TableAddress(table.id, Errand.REMATCH)), label)]]
    await _queue(bag, seat, blocks, rows=rows, scope=Scope.ACTION, ping=seat is not None)


def _told(bag: Mailbag, events: list[Event]) -> list[Passage]:
    pictures, passages = charts.illustrations(bag.table.game, bag.public, events), list[Passage]()
    for index, block in enumerate(story.told(events)):
        passages += [block, pictures[index]] if index in pictures else [block]
    return passages


async def _news(bag: Mailbag, seat: Seat, view: View) -> list[Passage]:
    """The seat's unread events, and each card of its hand that is new to it, explained."""
    table, blocks = bag.table, _told(bag, await bag.unread(seat))
    known, hand = table.seats[seat], table.game.briefing(view).hand
    if new := {card.name: card for card in hand if card.name not in known.cards_told}:
        first, *rest = story.cards(new.values())
        blocks += [f"__New in your hand__\n{first}", *rest]
        await table.put_seat(bag.db, replace(known, cards_told=[*known.cards_told, *new]))
    return blocks


async def _queue(
    bag: Mailbag,
    seat: Seat | None,
    blocks: Sequence[Passage],
    *,
    rows: list[Row] | None = None,
    scope: Scope | None = None,
    ping: bool = False,
) -> None:
    table = bag.table
    *earlier, last = illustrated(table.heading(seat), blocks)
    chart = await charts.present(bag.db, table, seat, scope) if scope else None
    live = bool(rows) and not table.match.result
    closing = Note(Post(last.text, rows=rows or [], chart=chart), ping, live)
    bag.add(seat, *map(Note, earlier), closing)
