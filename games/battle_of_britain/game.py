"""The Battle of Britain card game behind the interface that all games share."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from games.battle_of_britain import computer, pack_checks, policies
from games.battle_of_britain.asks import decision_for
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.briefing import briefing
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.rules import victory
from games.battle_of_britain.rules.setup import SetUp
from games.battle_of_britain.rules.turn import Turn
from games.battle_of_britain.terms import BRITISH, COLOURS, GERMAN, MODES, Roles
from games.battle_of_britain.view import BattleView
from games.battle_of_britain.viewing import view_of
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


class BattleOfBritain(Game[Battle, BattleView]):
    id = "battle-of-britain"
    title = "Battle of Britain"
    credit = (
        "An unofficial fan work. The rules are the book's; the decks, but for the few values that "
        "it prints, are Opsroom's own, unless a pack replaces them."
    )
    scenarios = tuple(Scenario(name, it.title, it.seats, it.blurb) for name, it in MODES.items())
    options = (
        Option("pace", "Ask every choice that the book gives (strict)", ("standing", "strict")),
        Option("spitfires", "Extra Spitfires for the RAF (13.4)", ("0", "1", "2", "3", "4")),
        Option("ties", "A tie goes to the seat nearest the RAF (11.1)", ("shared", "nearest")),
        Option(
            "double", "If both decks run out, British points count double (11.1)", ("off", "on")
        ),
    )
    seat_titles: ClassVar = {seat: seat.capitalize() for seat in (*COLOURS, BRITISH, GERMAN)}
    steps = (*steps_in("games.battle_of_britain"), Put)
    pack_rules = pack_checks.RULES
    state_type = Battle
    view_type = BattleView

    @cached_property
    def kit(self) -> Kit:
        return Kit(self.pack)

    def seating(self, scenario: str, options: Mapping[str, str]) -> dict[Seat, Side]:
        mode = MODES[scenario]
        alone = mode.roles is Roles.ROTATING
        return {seat: seat if alone or seat == BRITISH else GERMAN for seat in mode.seats}

    def sides(self, scenario: str) -> tuple[Side, ...]:
        mode = MODES[scenario]
        return mode.colours if mode.roles is Roles.ROTATING else (BRITISH, GERMAN)

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Battle:
        battle = Battle(scenario=scenario, options=options, dice=dice)
        battle.then(SetUp(), Turn())
        return battle

    def attach(self, state: Battle) -> None:
        state.__dict__["kit"] = self.kit

    def view(self, state: Battle, seat: Seat | None) -> BattleView:
        return copied(view_of(state, seat))

    def unveiled(self, state: Battle) -> BattleView:
        return copied(view_of(state, None, unveiled=True))

    def figures(self, state: Battle) -> dict[str, float]:
        side = victory.winning_side(state)
        rotating = state.mode.roles is Roles.ROTATING
        german = {seat: state.scores[seat].german for seat in state.mode.colours}
        points = victory.points(state) if rotating else german
        return {
            "british_won": side == BRITISH,
            "german_won": side == GERMAN,
            "british_points": sum(score.british for score in state.scores.values()),
            "german_points": sum(german.values()),
            **{f"{seat}_points": total for seat, total in points.items()},
        }

    def decision(self, view: BattleView) -> Decision[Any] | None:
        return decision_for(self.kit, view)

    def standing_orders(self, view: BattleView) -> PolicyOrders:
        own = dict(policies.SHARED_POLICIES)
        if view.seat != BRITISH:
            own |= policies.GERMAN_POLICIES
        if view.seat == BRITISH or view.mode.roles is Roles.ROTATING:
            own |= policies.BRITISH_POLICIES
        orders = PolicyOrders(view, view.standing, own, {})
        orders.example = "policy commands hold"
        return orders

    def briefing(self, view: BattleView) -> Briefing:
        orders = self.standing_orders(view).in_force(view.standing) if view.seat else []
        return briefing(self.kit, view, orders)

    def computer(self, view: BattleView, history: Sequence[Event], seed: int) -> Answer:
        return computer.answer(self.kit, view, seed)


GAME = BattleOfBritain
