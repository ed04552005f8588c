"""The one interface that every game has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from games.core.decisions import Decision
from games.core.dice import Dice
from games.core.events import Event
from games.core.orders import Answer
from games.core.packs import Pack, PackRules
from games.core.seats import Seat, Side
from games.core.standing import StandingOrders, Wake
from games.core.state import State, Step
from games.core.views import Briefing, View

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)

Player = Callable[[Any, Sequence[Event], int], Answer]
"""Answers from a seat's view, the events that it has heard, and a seed."""


class Scenario(NamedTuple):
    """`seats` are those of the default options; `Game.seating` gives a table's own."""

    id: str
    title: str
    seats: tuple[Seat, ...]
    blurb: str


class Option(NamedTuple):
    """The first value is the default."""

    id: str
    title: str
    values: tuple[str, ...]


PACE = Option("pace", "Stop at every card window (strict), for live play", ("standing", "strict"))


class Game(ABC, Generic[S, V]):
    """A game's rules, bound to one pack of components.

    Only `start`, `attach`, `view`, `unveiled`, `instruct` and `figures` see the state. Everything
    that reaches a player is made from a view.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str]
    """Tells players which components are our own."""
    scenarios: ClassVar[tuple[Scenario, ...]]
    options: ClassVar[tuple[Option, ...]]
    seat_titles: ClassVar[Mapping[Seat, str]]
    """Of every seat and every side."""
    steps: ClassVar[tuple[type[Step], ...]]
    migrations: ClassVar[tuple[Callable[[dict[str, Any]], None], ...]] = ()
    """Each changes a raw state of one format into the next. The first format is 1."""
    pack_rules: ClassVar[PackRules]
    wakes: ClassVar[Mapping[str, Wake]] = {}

    state_type: type[S]
    view_type: type[V]

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    def scenario(self, scenario: str) -> Scenario:
        return next(each for each in self.scenarios if each.id == scenario)

    def seating(self, scenario: str, options: Mapping[str, str]) -> dict[Seat, Side]:
        """The seats at a table with these settings, in order, each with its side."""
        return {seat: seat for seat in self.scenario(scenario).seats}

    def sides(self, scenario: str) -> tuple[Side, ...]:
        """All who can win."""
        return self.scenario(scenario).seats

    @abstractmethod
    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> S:
        """A state whose stack holds the set-up."""

    @abstractmethod
    def attach(self, state: S) -> None:
        """Give a new or loaded state its components."""

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V: ...

    def instruct(self, state: S, seat: Seat, orders: StandingOrders) -> None:
        """Replace a seat's standing orders."""
        state.standing[seat] = orders

    @abstractmethod
    def figures(self, state: S) -> dict[str, float]:
        """Numbers from a finished game, for `simulate` to average."""

    @abstractmethod
    def decision(self, view: V) -> Decision[Any] | None:
        """What this view's seat is asked, if anything."""

    @abstractmethod
    def standing_orders(self, view: V) -> Decision[StandingOrders]:
        """How this view's seat can change its standing orders, at any time."""

    @abstractmethod
    def briefing(self, view: V) -> Briefing: ...

    @abstractmethod
    def computer(self, view: V, history: Sequence[Event], seed: int) -> Answer:
        """A sound answer to the view's decision. The same inputs give the same answer."""

    def routine(self, view: V) -> Answer | None:
        """The answer for a seat that is carrying on, or None if this prompt must be put to it.

        Which prompts are routine must not depend on a secret.
        """
        return None

    def unveiled(self, state: S) -> V:
        """A position with the fog lifted. It is shown only in the replay of a finished game."""
        return self.view(state, None)

    def illustration(self, view: V, event: Event) -> V | None:
        """The view to draw under an event that earns a picture, made from a spectator's view."""
        return None

    def baselines(self) -> Mapping[str, Player]:
        """Plain scripted players to measure the computer against, by name."""
        return {}
