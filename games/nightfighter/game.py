"""Nightfighter behind the interface that all games share."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from games.core.calls import Put
from games.core.decisions import Decision
from games.core.dice import Dice
from games.core.events import Event
from games.core.game import Game, Option, Scenario
from games.core.orders import Answer
from games.core.policies import PolicyOrders
from games.core.seats import Seat, Side
from games.core.state import steps_in
from games.core.views import Briefing, copied
from games.nightfighter import computer, pack_checks, policies
from games.nightfighter.asks import decision_for
from games.nightfighter.asks.standing import PilotOrders, UmpireOrders
from games.nightfighter.briefing import briefing
from games.nightfighter.kit import Kit
from games.nightfighter.rules import victory
from games.nightfighter.rules.setup import AGREED, SetUp
from games.nightfighter.rules.turn import Turn
from games.nightfighter.sortie import Sortie
from games.nightfighter.teaching import LESSONS
from games.nightfighter.terms import PILOT, PILOTS, UMPIRE
from games.nightfighter.view import Asked, SortieView
from games.nightfighter.viewing import view_of

OPTIONAL = {  # 28.0
    "tracking": "A roll to see which way a bomber corkscrews (28.1)",
    "alert": "Alert bombers fly faster, and spoil oblique fire (28.2)",
    "fishpond": "H2S bombers notice a fighter that comes next to them (28.2.1)",
    "confusion": "A fighter near a zone confuses its searchlights (28.3)",
    "position": "A first sighting is often a poor position to fire from (28.4)",
    "green": "Every pilot is green (28.5)",
    "rear": "A fixed bomber behind the fighter is harder to see (28.6)",
}


class Nightfighter(Game[Sortie, SortieView]):
    id = "nightfighter"
    title = "Nightfighter"
    credit = (
        "An unofficial fan work. The rules are the book's; the scenarios, aircraft, radars, zones "
        "and chits are Opsroom's own, unless a pack replaces them."
    )
    scenarios = tuple(
        Scenario(name, lesson.title, (PILOT,), lesson.background)
        for name, lesson in LESSONS.items()
    )
    options = (
        Option("pace", "Ask every choice that the book gives (strict)", ("standing", "strict")),
        Option("pilots", "Players who share the fighters, at most one each", ("1", "2", "3", "4")),
        Option("umpire", "A seat for a person to umpire", ("bot", "seat")),
        Option("variant", "The scenario's variant (3.2)", ("off", "on")),
        Option("equipment", "More equipment for the fighters (12.0)", tuple(AGREED)),
        *(Option(name, title, ("off", "on")) for name, title in OPTIONAL.items()),
    )
    seat_titles: ClassVar = {
        PILOT: "Pilot",
        **{seat: f"Pilot {number}" for number, seat in enumerate(PILOTS[1:], 2)},
        UMPIRE: "Umpire",
    }
    steps = (*steps_in("games.nightfighter"), Put)
    pack_rules = pack_checks.RULES
    wakes = policies.WAKES
    state_type = Sortie
    view_type = SortieView

    @cached_property
    def _kits(self) -> dict[tuple[str, bool], Kit]:
        return {}

    def kit(self, scenario: str, options: Mapping[str, str]) -> Kit:
        key = scenario, options.get("variant") == "on"
        if key not in self._kits:
            self._kits[key] = Kit(self.pack, *key)
        return self._kits[key]

    def seating(self, scenario: str, options: Mapping[str, str]) -> dict[Seat, Side]:
        """1.2: the umpire's seat is the bot's own, unless the table asks for it."""
        pilots = min(int(options.get("pilots", 1)), len(self.kit(scenario, options).defenders))
        umpire = {UMPIRE: UMPIRE} if options.get("umpire") == "seat" else {}
        return dict.fromkeys(PILOTS[:pilots], PILOT) | umpire

    def sides(self, scenario: str) -> tuple[Side, ...]:
        return PILOT, UMPIRE

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Sortie:
        sortie = Sortie(scenario=scenario, options=options, dice=dice)
        sortie.then(SetUp(), Turn())
        return sortie

    def attach(self, state: Sortie) -> None:
        state.__dict__["kit"] = self.kit(state.scenario, state.options)

    def view(self, state: Sortie, seat: Seat | None) -> SortieView:
        return copied(view_of(state, seat))

    def unveiled(self, state: Sortie) -> SortieView:
        return copied(view_of(state, None, unveiled=True))

    def figures(self, state: Sortie) -> dict[str, float]:
        return {
            "kills": len(state.score.kills),
            "damaged": len(victory.damaged(state)),
            "fighters_lost": state.score.losses,
            "points": sum(victory.ledger(state).values()),
        }

    def decision(self, view: SortieView) -> Decision[Any] | None:
        return decision_for(self.kit(view.scenario, view.options), view) if view.ask else None

    def standing_orders(self, view: SortieView) -> PolicyOrders:
        kit = self.kit(view.scenario, view.options)
        return UmpireOrders(view) if view.seat == UMPIRE else PilotOrders(kit, view)

    def briefing(self, view: SortieView) -> Briefing:
        orders = self.standing_orders(view).in_force(view.standing) if view.seat else []
        return briefing(self.kit(view.scenario, view.options), view, orders)

    def computer(self, view: SortieView, history: Sequence[Event], seed: int) -> Answer:
        return computer.answer(self.kit(view.scenario, view.options), view, seed)

    def routine(self, view: SortieView) -> Answer | None:
        """The computer flies the search, while the map shows no bomber and nothing is behind.

        It never ends the game for the player.
        """
        assert view.ask is not None
        calm = not view.markers and not any(fighter.warned for fighter in view.own)
        if view.ask.kind is not Asked.FLY or not calm:
            return None
        answer = self.computer(view, (), 0)
        return None if any(order.verb == "home" for order in answer) else answer


GAME = Nightfighter
