"""Events, cards and results as the blocks of text that messages are made from."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from bot.posts import local, plain, relative, small
from bot.table import Table
from db.tables import VOID, Ending
from games.core.events import Event
from games.core.seats import Seat, Side
from games.core.views import HandCard
from games.core.words import listed

REPLAY = "__Replay__\nThe whole game, turn by turn, with the fog lifted."


def moment(turn: int, phase: str) -> str:
    return f"Turn {turn} · {phase}" if turn else phase


def told(events: Iterable[Event]) -> list[str]:
    """A block for each event. The first of each phase carries the phase's name."""
    blocks = []
    for (turn, phase), run in groupby(events, key=lambda event: (event.turn, event.phase)):
        first, *rest = map(_event, run)
        blocks += [f"__{plain(moment(turn, phase))}__\n{first}", *rest]
    return blocks


def copies(hand: Iterable[HandCard]) -> dict[HandCard, str]:
    """Each different card, with its name and how many there are."""
    return {card: f"{n} × " * (n > 1) + card.name for card, n in Counter(hand).items()}


def cards(hand: Iterable[HandCard]) -> list[str]:
    return [
        f"**{plain(name)}**: {plain(card.text)}"
        + (f"\n{small(plain(card.order))}" if card.order else "")
        for card, name in copies(hand).items()
    ]


def waiting_for(table: Table) -> str:
    awaited = [
        f"{table.player(seat)} ({table.title(seat)}"
        + (f", {due(table, seat)})" if table.sittings[seat].since and table.time.limit else ")")
        for seat in table.match.waiting
    ]
    return f"{'**Paused.** ' * bool(table.row.pause)}Waiting for {listed(awaited)}."


def due(table: Table, seat: Seat) -> str:
    """An awaited seat's deadline, which Discord shows in each reader's own time."""
    due_at = table.sittings[seat].due_at
    if table.row.pause:
        return "paused"
    return f"due {local(due_at)}, {relative(due_at)}" if due_at else "with no deadline"


def side(table: Table, named: Side) -> str:
    """A side with its players. One that the rules play has none."""
    players = dict.fromkeys(table.player(it) for it in table.seating if table.seating[it] == named)
    return f"{listed(players)} ({table.title(named)})" if players else table.title(named)


def short_of_the_result(table: Table, events: list[Event]) -> list[Event]:
    """The events less the one that gives the headline, which `ending` is about to."""
    assert table.match.result is not None
    return [event for event in events if not event.text.startswith(table.match.result.headline)]


def ending(table: Table) -> list[str]:
    result, dice = table.match.result, table.match.state.dice
    assert result is not None
    verdict = "No winner" if table.row.ending in (Ending.RESIGNED, Ending.FORFEITED) else "A draw"
    if result.winner and result.winner not in table.seating.values():
        verdict = "A loss"
    elif result.winner:
        winners = listed(side(table, each) for each in result.winners)
        verdict = f"Winner{'s' * bool(result.sharers)}: {winners}"
    elif table.row.ending in VOID:
        verdict = "No result"
    return [
        f"### {plain(result.headline)}\n{verdict}.",
        *map(plain, result.lines),
        *(small(f"Dice seed before rewind {n}: `{it}`") for n, it in enumerate(dice.retired, 1)),
        small(f"Dice seed: `{dice.seed}`"),
        small("`/export` gives the whole record, and `opsroom verify` checks its dice."),
    ]


def _event(event: Event) -> str:
    """Only a roll earns a second line, since a phone's screen is short."""
    text, working = plain(event.text), plain(event.working)
    if event.minor:
        return small(f"{text} ({working})" if event.roll else text)
    if event.roll:
        return f"{text}\n{small(working)}"
    # A bare chapter number in brackets would read as a score.
    rule = f"rule {event.rule}" if event.rule.isdecimal() else event.rule
    return f"{text} ({plain(rule)})" if rule else text
