"""Plays a finished game's orders again from its seeds, which checks the hidden draws as well.

It holds only under the rules and components that the game was played with.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any

from bot.records.record import Line, Record, Sent
from db.log import Deed
from games.core.events import Event
from games.core.game import Game
from games.core.match import Match
from games.core.orders import Refusal


def check(game: Game[Any, Any], record: Record) -> None:
    """Refuse unless every order is legal, and all that comes of it is in the record, in order."""
    if game.pack.digest != record.pack:
        raise Refusal("The game was played with other components. Give them with --pack.")
    first, *later = record.seeds
    try:
        match, events = Match.start(game, first, record.scenario, record.options)
        result = _follow(match, events, record.history, later, []).result
        if result and result != record.result:
            raise Refusal(f"The orders lead to another result: {result.headline}.")
    except Refusal as refusal:
        raise Refusal(
            f"{refusal}\nEither the record is false, or this release's rules differ from its own."
        ) from None


def _follow(
    match: Match, events: list[Event], lines: Sequence[Line], seeds: list[str], saves: list[bytes]
) -> Match:
    """The record also holds the bot's own notices, which the rules know nothing of."""
    owed, saves = deque(events), [*saves, match.save()]
    for at, line in enumerate(lines):
        if owed and line.event == owed[0]:
            owed.popleft()
        elif line.sent:
            _check_told(owed)
            owed.extend(_obey(match, line.sent))
            saves.append(match.save())
        elif line.event and line.event.kind == "rewound":
            _check_told(owed)
            return _rewind(match, line.event, lines[at:], seeds, saves)
    _check_told(owed)
    return match


def _rewind(
    match: Match, mark: Event, lines: Sequence[Line], seeds: list[str], saves: list[bytes]
) -> Match:
    """The record names only the turn and phase gone back to, so each such position is tried."""
    fault = Refusal(f"The game was rewound to turn {mark.turn}, which it had not reached.")
    for save in dict.fromkeys(saves):
        again = Match.load(match.game, match.save())
        events = again.rewind(save, seeds[0])
        if (again.state.turn, again.state.phase) == (mark.turn, mark.phase):
            try:
                return _follow(again, events, lines, seeds[1:], saves)
            except Refusal as refusal:
                fault = refusal
    raise fault


def _obey(match: Match, sent: Sent) -> list[Event]:
    if sent.seat not in match.seats:
        raise Refusal(f"This game has no seat “{sent.seat}”.")
    try:
        if sent.deed in (Deed.ANSWER, Deed.COMPUTER):
            return match.answer(sent.seat, sent.orders)
        if sent.deed == Deed.ORDERS:
            return match.instruct(sent.seat, sent.orders)
        return match.undo(sent.seat) if sent.deed == Deed.UNDO else []
    except Refusal as refusal:
        raise Refusal(f"Turn {sent.turn}: an order of {sent.seat} is illegal. {refusal}") from None


def _check_told(owed: deque[Event]) -> None:
    if owed:
        raise Refusal(f"Turn {owed[0].turn}: the seed gives “{owed[0].text}”; the record does not.")
