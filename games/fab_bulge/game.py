"""FAB: The Bulge behind the interface that all games share."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar

from games.core.calls import Calls, Put
from games.core.decisions import Decision
from games.core.dice import Dice
from games.core.events import Event
from games.core.game import Game, Option, Scenario
from games.core.orders import Answer
from games.core.seats import Seat
from games.core.state import steps_in
from games.core.views import Briefing, copied
from games.fab_bulge import computer, pack_checks, score
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.asks.administering import Administering
from games.fab_bulge.asks.airlifting import Airlifting
from games.fab_bulge.asks.attacking import Attacking
from games.fab_bulge.asks.defending import Defending
from games.fab_bulge.asks.moving import Moving
from games.fab_bulge.asks.reinforcing import Reinforcing
from games.fab_bulge.asks.standing import Instructing
from games.fab_bulge.briefing import briefing
from games.fab_bulge.kit import CAMPAIGN, INTRODUCTION, TOURNAMENT, Kit
from games.fab_bulge.rules.turn import SetUp
from games.fab_bulge.terms import ALLIED, GERMAN, SIDES, TITLES
from games.fab_bulge.view import Asked, BulgeView
from games.fab_bulge.viewing import view_of

OPTIONAL = {  # 18.0
    "bridging": "The Germans can repair only six bridges (18.1)",
    "peiper": "Peiper exploits once with a full move (18.3)",
    "brigade": "150 Panzer can confuse its first enemy (18.4)",
    "airborne": "US airborne units endure being cut off (18.5)",
    "artillery": "Artillery is worse at defenders, and better at infantry in the open (18.6)",
    "overrun": "Defending artillery can be overrun (18.7)",
    "works": "Contested field works last on a morale check (18.8)",
    "arrivals": "Units arrive in a random order (18.9)",
}
BIDS = ("none", *(f"{way}-{number}" for way in ("less", "extra") for number in range(1, 6)))
DECISIONS: dict[Asked, Callable[[Kit, BulgeView], Decision[Any]]] = {
    Asked.REINFORCE: Reinforcing,
    Asked.ADMIN: Administering,
    Asked.MOVE: Moving,
    Asked.ATTACK: Attacking,
    Asked.DEFEND: Defending,
    Asked.AIRLIFT: Airlifting,
}


class Bulge(Game[Ardennes, BulgeView]):
    id = "fab-bulge"
    title = "FAB: The Bulge"
    credit = (
        "An unofficial fan work. The rules are the playbook's and the series'; the units, chits "
        "and track are as others report them, and the map is Opsroom's own, unless a pack "
        "replaces them."
    )
    scenarios = (  # 24.3, 24.2, 24.1
        Scenario(INTRODUCTION, "Nuts!", SIDES, "Three turns on 18 areas: the race for Bastogne."),
        Scenario(TOURNAMENT, "The tournament", SIDES, "16 to 20 December, on the whole map."),
        Scenario(CAMPAIGN, "The campaign", SIDES, "Nine turns: the offensive and the reply."),
    )
    options = (
        Option("pace", "Ask every choice, one battle at a time (strict)", ("standing", "strict")),
        Option(
            "fuel",
            "The Germans are short of fuel; off suits a new German player (16.13)",
            ("on", "off"),
        ),
        Option("bid", "German fuel as settled by a bid for sides (18.2)", BIDS),
        *(Option(name, title, ("off", "on")) for name, title in OPTIONAL.items()),
        Option("edition", "The edition of the series rules", ("2016", "2008")),
    )
    seat_titles: ClassVar = TITLES
    steps = (*steps_in("games.fab_bulge"), Put)
    pack_rules = pack_checks.RULES
    state_type = Ardennes
    view_type = BulgeView

    @cached_property
    def _kits(self) -> dict[str, Kit]:
        return {}

    def kit(self, scenario: str) -> Kit:
        if scenario not in self._kits:
            self._kits[scenario] = Kit(self.pack, scenario)
        return self._kits[scenario]

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Ardennes:
        state = Ardennes(scenario=scenario, options=options, dice=dice)
        state.then(SetUp())
        return state

    def attach(self, state: Ardennes) -> None:
        state.__dict__["bound"] = self.kit(state.scenario)

    def view(self, state: Ardennes, seat: Seat | None) -> BulgeView:
        return copied(view_of(state, seat))

    def unveiled(self, state: Ardennes) -> BulgeView:
        return copied(view_of(state, None, unveiled=True))

    def figures(self, state: Ardennes) -> dict[str, float]:
        kit = state.kit
        return {
            "german_lead": score.lead(kit, state.front, state.options),
            "german_steps_lost": state.losses[GERMAN],
            "allied_steps_lost": state.losses[ALLIED],
            "areas_taken": len(state.reached),
            "meuse_crossed": any(kit.areas[it].british for it in state.reached),
        }

    def decision(self, view: BulgeView) -> Decision[Any] | None:
        if view.ask is None:
            return None
        if view.ask.docket:
            return Calls(view, view.ask.docket)
        return DECISIONS[view.ask.kind](self.kit(view.scenario), view)

    def standing_orders(self, view: BulgeView) -> Instructing:
        return Instructing(self.kit(view.scenario), view)

    def briefing(self, view: BulgeView) -> Briefing:
        orders = self.standing_orders(view).in_force(view.standing) if view.seat else []
        return briefing(self.kit(view.scenario), view, orders)

    def computer(self, view: BulgeView, history: Sequence[Event], seed: int) -> Answer:
        return computer.answer(self.kit(view.scenario), view, history, seed)


GAME = Bulge
