"""What one seat, or a spectator, may know."""

from enum import StrEnum

from msgspec import Struct, field

from games.battle_of_britain.pieces import Fight, Score, Table
from games.battle_of_britain.terms import MODES, Directive, Mode
from games.core.calls import Docket
from games.core.seats import Seat
from games.core.standing import StandingOrders
from games.core.views import View


class Stage(StrEnum):
    """7.2.1: how far a German player has got with swapping."""

    FRESH = "fresh"
    SWAPPED = "swapped"
    SHOWN = "shown"


class RaidAsk(Struct, frozen=True, tag="raid"):
    stage: Stage


class PlaceAsk(Struct, frozen=True, tag="place"):
    """7.1: with `single`, one card is placed now. `may_move` adds chapter 6 to the prompt."""

    single: bool
    may_move: bool


class CallsAsk(Struct, frozen=True, tag="calls"):
    docket: Docket


class BattleView(View, kw_only=True):
    """`hands` has only those that the seat may see, with the British hand under `BRITISH`.

    A face-down pile of another's has its size and no cards. `above_london` counts the cards over
    that event, while it is in the deck. `drafted` is true of a table with a draft laid on it.
    """

    marker: Seat
    defender: Seat
    raiders: list[Seat]
    hands: dict[Seat, list[str]]
    hand_sizes: dict[Seat, int]
    german_deck: int
    above_london: int | None
    british_deck: int
    results: list[int]
    discards: list[str]
    scores: dict[Seat, Score]
    radar: int
    directive: Directive | None
    waiting_events: list[Directive]
    past_events: list[Directive]
    table: Table
    last: Table | None
    fight: Fight | None
    standing: StandingOrders = field(default_factory=dict)
    ask: RaidAsk | PlaceAsk | CallsAsk | None = None
    drafted: bool = False

    @property
    def mode(self) -> Mode:
        return MODES[self.scenario]
