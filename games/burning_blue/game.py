"""The Burning Blue behind the interface that all games share."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar

from games.burning_blue import computer, pack_checks
from games.burning_blue.asks import advice, decision_for
from games.burning_blue.asks.directing import Directing
from games.burning_blue.battle import Battle
from games.burning_blue.briefing import briefing
from games.burning_blue.kit import Kit
from games.burning_blue.policies import RAF_POLICIES
from games.burning_blue.rules import victory
from games.burning_blue.rules.campaign import Day
from games.burning_blue.terms import LUFTWAFFE, RAF
from games.burning_blue.view import Asked, BattleView
from games.burning_blue.viewing import view_of
from games.core.calls import Put
from games.core.decisions import Decision
from games.core.dice import Dice
from games.core.events import Event
from games.core.game import Game, Option, Scenario
from games.core.orders import Answer
from games.core.policies import PolicyOrders
from games.core.seats import Seat
from games.core.state import steps_in
from games.core.views import Briefing, copied

SCENARIOS = {  # 1.3
    "convoys": (
        "The convoys",
        "July 1940. Small raids on shipping and ports, and a good first game.",
    ),
    "eagle-week": ("Eagle week", "12 to 18 August. The RDF chain and the coastal airfields."),
    "airfields": (
        "The airfields",
        "19 August to 6 September. Heavily escorted raids on the sector stations.",
    ),
    "london": ("London", "September. The largest raids, at the end of their escorts' fuel."),
    "fighter-bombers": (
        "The fighter-bombers",
        "October to December. Fast, high and hard to catch.",
    ),
}
OPTIONAL = {  # 1.2
    "pick": "The Luftwaffe chooses one of its raid chits (6.4.7)",
    "waypoints": "Few waypoints: two out and two home (9.2.9)",
    "cloud": "Raids may change height to avoid cloud (9.3.8)",
    "vectors": "A vector is misheard on a 1 (10.3.1)",
    "escape": "Broken raids go home by a secret route (10.3.4)",
    "readiness": "The sixth try for readiness always works (18.2.2)",
    "response": "The chits alone set the response level (20.1)",
    "scout": "421 Flight flies in the London scenario (20.4)",
    "hunters": "A Channel patrol may fly a Freie Jagd (21.1.1)",
    "matching": "Raids that are not matched bomb better (22.1)",
    "surge": "Campaign: one big effort a day, and smaller ones (23.2.5)",
    "weather": "Campaign: the weather carries over (23.2.6)",
    "preparation": "Campaign: the Luftwaffe sets each day's games in secret (23.3.1)",
}


class BurningBlue(Game[Battle, BattleView]):
    id = "burning-blue"
    title = "The Burning Blue"
    credit = (
        "An unofficial fan work. The rules are the book's; the map, orders of battle, chits, "
        "cards, tables and scenarios are Opsroom's own, unless a pack replaces them."
    )
    scenarios = tuple(
        Scenario(name, title, (RAF, LUFTWAFFE), blurb) for name, (title, blurb) in SCENARIOS.items()
    )
    options = (
        Option("pace", "Ask every choice that can be asked (strict)", ("standing", "strict")),
        Option("games", "Games in a day; more than one is a campaign (23.1)", ("1", "2", "3", "4")),
        Option("days", "Days of a campaign (23.3)", ("1", "2", "3")),
        *(Option(name, title, ("off", "on")) for name, title in OPTIONAL.items()),
    )
    seat_titles: ClassVar = {RAF: "RAF", LUFTWAFFE: "Luftwaffe"}
    steps = (*steps_in("games.burning_blue"), Put)
    pack_rules = pack_checks.RULES
    state_type = Battle
    view_type = BattleView

    @cached_property
    def _kits(self) -> dict[str, Kit]:
        return {}

    def kit(self, scenario: str) -> Kit:
        if scenario not in self._kits:
            self._kits[scenario] = Kit(self.pack, scenario)
        return self._kits[scenario]

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Battle:
        battle = Battle(scenario=scenario, options=options, dice=dice)
        battle.then(Day())
        return battle

    def attach(self, state: Battle) -> None:
        state.__dict__["kit"] = self.kit(state.scenario)

    def view(self, state: Battle, seat: Seat | None) -> BattleView:
        return copied(view_of(state, seat))

    def unveiled(self, state: Battle) -> BattleView:
        return copied(view_of(state, None, unveiled=True))

    def figures(self, state: Battle) -> dict[str, float]:
        score, staff = state.room.score, state.staff
        return {
            "points": sum(victory.ledger(state).values()),
            "chit_points": staff.worth,
            "sorties": staff.sorties,
            "german_losses": score.german_losses + staff.sealed.german_losses,
            "raf_losses": score.raf_losses,
            "ground_losses": score.ground_losses,
            "response": state.room.response / 2,
        }

    def decision(self, view: BattleView) -> Decision[Any] | None:
        return decision_for(self.kit(view.scenario), view) if view.ask else None

    def standing_orders(self, view: BattleView) -> PolicyOrders:
        if view.seat == LUFTWAFFE:
            return Directing(self.kit(view.scenario), view)
        return PolicyOrders(view, view.standing, RAF_POLICIES, {})

    def briefing(self, view: BattleView) -> Briefing:
        orders = self.standing_orders(view).in_force(view.standing) if view.seat else []
        return briefing(self.kit(view.scenario), view, orders)

    def computer(self, view: BattleView, history: Sequence[Event], seed: int) -> Answer:
        kit = self.kit(view.scenario)
        answer = computer.answer(kit, view, seed)
        if view.desk and view.ask and view.ask.kind in (Asked.CONTROL, Asked.STEER):
            return advice.suggestion(decision_for(kit, view), view.desk, answer)
        return answer


GAME = BurningBlue
