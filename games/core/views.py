"""What a seat may know: the part that every game's view shares, and its telling in words."""

from typing import TypedDict, TypeVar

import msgspec
from msgspec import Struct

from games.core.seats import Seat, Side


class Result(Struct, frozen=True):
    """`winner` is None for a draw. `sharers` win with it. `lines` break the score down.

    `scores` are each side's points, for a match to add up. Only a game played out has them.
    """

    winner: Side | None
    headline: str
    lines: tuple[str, ...] = ()
    scores: dict[Side, int] = {}
    sharers: tuple[Side, ...] = ()

    @property
    def winners(self) -> tuple[Side, ...]:
        return (self.winner, *self.sharers) if self.winner else ()


class View(Struct, kw_only=True):
    """Built up from nothing for one seat, or with `seat` None for spectators. Turn 0 is set-up."""

    seat: Seat | None
    scenario: str
    turn: int
    phase: str
    waiting: tuple[Seat, ...]
    result: Result | None
    options: dict[str, str] = {}

    def option(self, name: str) -> bool:
        return self.options[name] == "on"

    @property
    def strict(self) -> bool:
        return self.options["pace"] == "strict"


class Outline(TypedDict):
    """The fields of a `View`, to start a game's own from."""

    seat: Seat | None
    scenario: str
    turn: int
    phase: str
    waiting: tuple[Seat, ...]
    result: Result | None
    options: dict[str, str]


V = TypeVar("V", bound=View)


def copied(view: V) -> V:
    """A view that shares nothing with the state, so that later play cannot change it."""
    return msgspec.json.decode(msgspec.json.encode(view), type=type(view))


class HandCard(Struct, frozen=True):
    """`order` is the standing order that the card is under, in words."""

    name: str
    text: str
    order: str


class Briefing(Struct, frozen=True):
    """A view in words. `headlines` are the few lines that every prompt repeats."""

    headlines: tuple[str, ...]
    details: tuple[str, ...]
    hand: tuple[HandCard, ...]
    orders: tuple[str, ...]
