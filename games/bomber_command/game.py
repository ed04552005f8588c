"""Bomber Command behind the interface that all games share."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from games.bomber_command import computer, fires, pack_checks, policies
from games.bomber_command.asks import decision_for
from games.bomber_command.asks.standing import Orders
from games.bomber_command.briefing import briefing
from games.bomber_command.kit import Kit
from games.bomber_command.night import Night
from games.bomber_command.rules import victory
from games.bomber_command.rules.setup import SetUp
from games.bomber_command.rules.turn import Turn
from games.bomber_command.terms import (
    BERLIN,
    BRITISH,
    DOWNFALL,
    GERMAN,
    NATION,
    SIDES,
    Phase,
    RaidKind,
)
from games.bomber_command.view import Asked, NightView
from games.bomber_command.viewing import asking_view, bombed_view, open_view
from games.core.decisions import Decision
from games.core.dice import Dice
from games.core.events import Event
from games.core.game import PACE, Option, Player, Scenario
from games.core.kits import KitPerScenario
from games.core.orders import Answer
from games.core.seats import Seat
from games.core.standing import StandingOrders
from games.core.state import steps_in
from games.core.views import Briefing, copied

ADVANCED = {  # 12.0
    "weather": "Bad weather (12.1.1)",
    "moon": "Moonlight (12.1.2)",
    "wind": "Wind, on nights of bad weather (12.1.3)",
    "intruders": "German intruders over England (12.2)",
    "loads": "Heavy and light bomb loads (12.3)",
    "approach": "The route fixes the approach to the target (12.4)",
    "north": "The route fixes the approach, and cities face at random (12.4.1)",
    "fog": "Fog of war: raids' losses are secret (12.5)",
    "marking": "Separate rolls for drift and concentration (10.3.2)",
}


class BomberCommand(KitPerScenario[Night, NightView, Kit]):
    id = "bomber-command"
    title = "Bomber Command"
    credit = (
        "An unofficial fan work. The rules are the book's; the map, units, targets, tables and "
        "city maps are Opsroom's own, unless a pack replaces them."
    )
    scenarios = (
        Scenario(
            BERLIN, "Berlin", SIDES, "Winter 1943-44: one great stream against a full defence"
        ),
        Scenario(
            DOWNFALL, "Downfall", SIDES, "Winter 1944-45: two main forces, and a failing Reich"
        ),
    )
    options = (PACE, *(Option(name, title, ("off", "on")) for name, title in ADVANCED.items()))
    seat_titles: ClassVar = {BRITISH: "British", GERMAN: "German"}
    steps = steps_in("games.bomber_command.rules")
    pack_rules = pack_checks.RULES
    wakes = policies.WAKES
    state_type = Night
    view_type = NightView
    kit_type = Kit

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Night:
        night = Night(scenario=scenario, options=options, dice=dice)
        night.then(SetUp(), Turn())
        return night

    def view(self, state: Night, seat: Seat | None) -> NightView:
        return copied(asking_view(state, seat))

    def instruct(self, state: Night, seat: Seat, orders: StandingOrders) -> None:
        before = policies.policy(state.standing.get(seat, {}), seat, "finish")
        super().instruct(state, seat, orders)
        if (now := policies.policy(orders, seat, "finish")) != before:
            does = "offers" if now == "agree" else "no longer offers"
            state.announce("offer", f"{NATION[seat]} {does} to end the night early.", "11.0")

    def figures(self, state: Night) -> dict[str, float]:
        bombers, mosquitos = victory.losses(state)
        points = victory.british_points(state)
        mains = [raid for raid in state.raids.values() if raid.kind is RaidKind.MAIN]
        by_target = {}
        for raid in mains:
            if raid.plot.target == "Berlin":
                by_target["main_force_lost_to_berlin"] = raid.losses
            elif state.kit.hexes[state.kit.hex_of(raid.plot.target)].ruhr:
                by_target["main_force_lost_to_ruhr"] = raid.losses
        return {
            **by_target,
            "main_force_lost": sum(raid.losses for raid in mains),
            "bombers_lost": bombers + mosquitos,
            "fighters_lost": state.score.fighters_lost,
            "fires": sum(fires.fires_in(city) for city in state.cities.values()),
            "bombing_vp": points["bombing"],
            "british_vp": sum(points.values()),
            "german_vp": victory.german_points(state),
            "margin": victory.margin(state),
        }

    def decision(self, view: NightView) -> Decision[Any] | None:
        return decision_for(self.kit(view.scenario), view) if view.ask else None

    def standing_orders(self, view: NightView) -> Decision[StandingOrders]:
        return Orders(self.kit(view.scenario), view)

    def briefing(self, view: NightView) -> Briefing:
        return briefing(self.kit(view.scenario), view)

    def computer(self, view: NightView, history: Sequence[Event], seed: int) -> Answer:
        return computer.answer(self.kit(view.scenario), view, seed)

    def routine(self, view: NightView) -> Answer | None:
        """The draw and the turn's first cards are as suggested, and units keep their missions."""
        assert view.ask is not None
        if view.ask.kind is Asked.FLY and not view.ask.leftover:
            return tuple(order for order in self.computer(view, (), 0) if order.verb == "play")
        opening = view.ask.kind is Asked.CARDS and view.ask.about == Phase.DRAW
        return self.computer(view, (), 0) if opening or view.ask.kind is Asked.DRAW else None

    def unveiled(self, state: Night) -> NightView:
        return open_view(state)

    def illustration(self, view: NightView, event: Event) -> NightView | None:
        return bombed_view(view, event) if event.kind == "bombed" else None

    def baselines(self) -> Mapping[str, Player]:
        def player(style: computer.Style) -> Player:
            return lambda view, _, seed: computer.answer(self.kit(view.scenario), view, seed, style)

        return {name: player(style) for name, style in computer.BASELINES.items()}


GAME = BomberCommand
