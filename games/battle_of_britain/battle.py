"""The whole state of a game."""

from msgspec import field

from games.battle_of_britain.decks import GermanDeck
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.pieces import Fight, Score, Table
from games.battle_of_britain.terms import BRITISH, MODES, Directive, Mode, Roles
from games.core.kits import Attached
from games.core.seats import Seat
from games.core.state import State


class Battle(State, kw_only=True):
    """`marker` is who holds the turn marker. `hands` has the British hand under `BRITISH`.

    `radar` is the damage that sets this turn's order of placing, until the British have placed,
    and after that the damage done for the next. `directive` is this turn's event, `waiting_events`
    those drawn, and `past_events` those done. `sealed` is a British placing that is not yet shown.
    `last` is the table as the turn before left it.
    """

    marker: Seat = Seat("")
    hands: dict[Seat, list[str]] = field(default_factory=dict)
    german_deck: GermanDeck = field(default_factory=GermanDeck)
    british_deck: list[str] = field(default_factory=list)
    results: list[int] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    scores: dict[Seat, Score] = field(default_factory=dict)
    radar: int = 0
    directive: Directive | None = None
    waiting_events: list[Directive] = field(default_factory=list)
    past_events: list[Directive] = field(default_factory=list)
    sealed: list[str] = field(default_factory=list)
    table: Table = field(default_factory=Table)
    last: Table | None = None
    fight: Fight | None = None

    kit = Attached[Kit]()

    @property
    def mode(self) -> Mode:
        return MODES[self.scenario]

    @property
    def defender(self) -> Seat:
        """Who scores for the RAF this turn. In a co-operative game that is no seat."""
        return self.marker if self.mode.roles is Roles.ROTATING else BRITISH

    @property
    def scripted(self) -> bool:
        return self.mode.roles is Roles.COOPERATIVE

    @property
    def round_the_table(self) -> list[Seat]:
        colours = list(self.mode.colours)
        first = colours.index(self.marker)
        return colours[first:] + colours[:first]

    @property
    def raiders(self) -> list[Seat]:
        """7.2, 13.2: clockwise from the British player's left, or else from the turn marker."""
        return [seat for seat in self.round_the_table if seat != self.defender]

    def give(self, hand: Seat, *cards: str) -> None:
        """Hands are kept sorted, so that their order tells nothing."""
        self.hands[hand] = self.kit.in_order([*self.hands[hand], *filter(None, cards)])

    def take(self, hand: Seat, *cards: str) -> None:
        for card in cards:
            self.hands[hand].remove(card)

    def discard(self, *cards: str) -> None:
        self.discards = self.kit.in_order([*self.discards, *cards])
