"""7.1, 7.4.2: sending units to places. A unit keeps going, and a grounded one scrambles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from games.bomber_command import endurance, flight, policies
from games.bomber_command.asks.base import CardPrompt, Plan, units_of
from games.bomber_command.asks.destinations import (
    GCI,
    HOME,
    STAY,
    destinations,
    gci_posts,
    start_of,
)
from games.bomber_command.endurance import Shortfall
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Mission
from games.bomber_command.terms import BERLIN, ENGLAND, GERMAN, Status, Task, UnitId, Zone
from games.bomber_command.view import Sketch
from games.core.decisions import Verb
from games.core.hexes import Hex
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, PickSome, Shape
from games.core.views import View
from games.core.words import counted, listed

__all__ = ["GCI", "HOME", "Fly", "FlyPlan", "mission_in_words"]

SHORTFALLS = {
    Shortfall.TURNS_BACK: (
        "Will not get there, since low fuel turns it for home first unless sent on again (7.5)"
    ),
    Shortfall.RUNS_DRY: "Will not get there, since its fuel runs out on the way (7.5)",
    Shortfall.NO_RETURN: "Gets there with too little fuel to come home, so will divert (7.4.4)",
}
BY_MISSION = {
    "gci": "send I./NJG 1 to GCI",
    "stack": "send I./NJG 1 to Gertrud",
    "land": "send I./NJG 1 home",
    "rtb": "send I./NJG 1 home",
}


@dataclass
class FlyPlan(Plan):
    """`rtb` are the units that must take the marker to leave a raid or a GCI post.

    `review` stops the game at this turn's Deployment.
    """

    missions: dict[UnitId, Mission] = field(default_factory=dict)
    scrambles: list[UnitId] = field(default_factory=list)
    rtb: list[UnitId] = field(default_factory=list)
    low_on_fuel: list[UnitId] = field(default_factory=list)
    review: bool = False


def mission_in_words(kit: Kit, unit: UnitId, mission: Mission) -> str:
    if mission == flight.home(kit, unit):
        return "home"
    if mission.task is Task.STACK:
        return f"{'beacon ' * (mission.box in kit.beacons)}{mission.box} ({mission.hex})"
    task = {Task.GCI: "GCI in ", Task.LAND: "to land at "}.get(mission.task, "")
    return f"{task}{kit.locate(mission.hex)}"


class Fly(CardPrompt[FlyPlan]):
    title, example = "Fly", "send 3JD to Gertrud; send I./NJG 1 to GCI"

    def question(self) -> str:
        if self.view.closing:
            return "Bring your units down. Each flies home, or to a place you name, and lands."
        return "Send units to places. They keep going until they arrive; grounded ones scramble."

    def blank(self) -> FlyPlan:
        plan = FlyPlan(missions=dict(self.view.missions))
        for name, fighter in self.view.fighters.items():
            mission = plan.missions.get(name)
            if self.view.closing and fighter.airborne:
                if mission is None or mission.task is not Task.LAND:
                    self._assign(plan, fighter, flight.home(self.kit, name))
            elif self._careful and flight.must_turn_home(self.kit, fighter, mission):
                plan.missions[name] = flight.home(self.kit, name)
                plan.low_on_fuel.append(name)
        return plan

    def grammar(self) -> list[Verb[FlyPlan]]:
        aliases = ("scramble", "move", "fly")
        send = Verb("send", "Send units", [self._units, self._place], self._send, aliases=aliases)
        review = Verb("review", "Ask me at Deployment", [], self._review, key=0)
        return [send, review, *self.card_verbs()]

    def barred_verbs(self) -> Mapping[str, str]:
        why = "Units do that at Deployment (7.3), on reaching the place they are sent to."
        return {
            **super().barred_verbs(),
            **{verb: f"{why} For example: {order}" for verb, order in BY_MISSION.items()},
        }

    def sketch(self, plan: FlyPlan) -> View:
        moves = {
            name: there
            for name, mission in plan.missions.items()
            if (there := self._next_hex(self.view.fighters[name], mission))
        }
        return self.drawn(Sketch(missions=plan.missions, moves=moves))

    def describe(self, plan: FlyPlan) -> list[str]:
        kit, groups, idle = self.kit, dict[str, list[UnitId]](), dict[str, int]()
        short = self._shortfalls(plan)
        for name, fighter in self.view.fighters.items():
            mission = plan.missions.get(name)
            if mission and self._on_the_move(plan, fighter, mission):
                goal = mission_in_words(kit, name, mission)
                verb = "Scramble for" if name in plan.scrambles else "To"
                verb = "Fly" if goal == HOME or mission.task is Task.LAND else verb
                arrives = short.get(name) in (None, Shortfall.NO_RETURN)
                when = self._when(fighter, mission) if arrives else ", beyond its fuel"
                groups.setdefault(f"{verb} {goal}{when}", []).append(name)
            elif fighter.status is not Status.REMOVED:
                doing = "waiting aloft" if fighter.airborne else "on the ground"
                doing = "on GCI" if fighter.gci else "inside a raid" if fighter.raid else doing
                idle[doing] = idle.get(doing, 0) + 1
        lines = [f"{goal}: {listed(names)}." for goal, names in groups.items()]
        if idle:
            rest = listed(f"{count} {doing}" for doing, count in idle.items())
            lines.append(f"{'Other units' if groups else 'Units'}: {rest}.")
        lines += ["You are asked at Deployment, to stack, post or land units."] * plan.review
        return [*lines, *self._warnings(plan, short), *self.describe_cards(plan)]

    @cached_property
    def _careful(self) -> bool:
        return policies.policy(self.view.standing, GERMAN, "fuel") == "home"

    def _shortfalls(self, plan: FlyPlan) -> dict[UnitId, Shortfall]:
        kit, found = self.kit, {}
        for name, mission in plan.missions.items():
            fighter = self.view.fighters[name]
            there = self._next_hex(fighter, mission)
            if there is None or not self._on_the_move(plan, fighter, mission):
                continue
            moved = replace(fighter, hex=there, gci=False, fuel=fighter.fuel - 1, scrambling=False)
            if not fighter.airborne:  # 7.4.2: it takes off after this turn's fuel is burned.
                moved.fuel, moved.scrambling = kit.endurance(name), kit.twin_engined(name)
            if why := endurance.shortfall(kit, moved, mission, careful=self._careful):
                found[name] = why
        return found

    def _warnings(self, plan: FlyPlan, short: dict[UnitId, Shortfall]) -> list[str]:
        dry, inside, posts = list[UnitId](), list[UnitId](), []
        for name, fighter in self.view.fighters.items():
            mission = plan.missions.get(name)
            there = self._next_hex(fighter, mission) if mission else fighter.hex
            last_turn = fighter.airborne and fighter.fuel == 1 and not fighter.gci
            if last_turn and not (there and flight.at_home(self.kit, name, there)):
                (dry if there else inside).append(name)
            if mission and mission.task is Task.GCI and there == mission.hex:
                posts.append(name)
        warnings = {
            "Low fuel, turning for home": plan.low_on_fuel,
            "Leaving a raid or a GCI post, so no more attacks until rearmed (7.4.3)": plan.rtb,
            "GCI pins a unit until it goes home (9.3)": posts,
            "Last fuel: fights this turn, then diverts and is out for the night (7.4.4)": dry,
            "Last fuel: leaves its raid, and diverts unless near its airfield (7.4.4)": inside,
        }
        for why, text in SHORTFALLS.items():
            warnings[text] = [name for name in short if short[name] is why and name not in dry]
        return [f"{text}: {listed(names)}." for text, names in warnings.items() if names]

    def _on_the_move(self, plan: FlyPlan, fighter: Fighter, mission: Mission) -> bool:
        settled = mission.task is Task.LOOSE or (mission.box and mission.box == fighter.box)
        return fighter.hex != mission.hex or not settled or fighter.name in plan.scrambles

    def _next_hex(self, fighter: Fighter, mission: Mission) -> Hex | None:
        if fighter.status is Status.READY:
            hexes = int(not self.kit.twin_engined(fighter.name))
            return flight.toward(self.kit, self.kit.units[fighter.name].hex, mission.hex, hexes)
        if fighter.hex is None:
            return None
        return flight.toward(self.kit, fighter.hex, mission.hex, flight.allowance(fighter))

    def _when(self, fighter: Fighter, mission: Mission) -> str:
        there = self._next_hex(fighter, mission)
        if there is None or mission.task is Task.LAND:
            return ""
        slow = fighter.status is Status.READY and self.kit.twin_engined(fighter.name)
        turns = -(-(self.kit.costs_to(mission.hex)[there] + slow) // flight.SPEED)
        return f", there on turn {self.view.turn + turns}" if turns else ", there this turn"

    @cached_property
    def _free(self) -> list[Fighter]:
        """The units that shorthand takes in: those that lose nothing by a new mission."""
        return [
            it
            for it in self.view.fighters.values()
            if it.airborne or (it.status is Status.READY and not self.view.closing)
            if not (it.gci or it.raid or it.rtb or it.intruder)
        ]

    @cached_property
    def _roster(self) -> list[Choice]:
        def bar(fighter: Fighter) -> str:
            if fighter.airborne or (fighter.status is Status.READY and not self.view.closing):
                return ""
            return f"is {fighter.status}, and cannot fly now (7.4.1)."

        choices = self.unit_choices(bar)
        loose = self._free
        groups = {
            "Airborne": [it for it in loose if it.airborne],
            **{
                zone.value: [it for it in loose if self.kit.units[it.name].division is zone]
                for zone in sorted(Zone)
            },
            "Ready": [it for it in loose if not it.airborne],
        }
        shorthand = []
        for label, fighters in groups.items():
            if names := tuple(fighter.name for fighter in fighters):
                note = f"{counted(len(names), 'free unit')}: {listed(names)}"
                shorthand.append(Choice(label, f"All {label}", note, members=names))
        return [*shorthand, *sorted(choices, key=self._grounded)]

    def _grounded(self, choice: Choice) -> bool:
        return not self.view.fighters[UnitId(choice.value)].airborne

    def _units(self, plan: FlyPlan, args: Args) -> Shape:
        return PickSome("Units", self._roster, "7.1", most=len(self._roster), unlisted=self._groups)

    def _groups(self) -> list[Choice]:
        lack = "is ready, or in the air and free of a raid, a GCI post and RTB"
        empty = [
            Choice(name, f"All {name}", barred=f"No free unit is {name.lower()} (7.4.1).")
            for name in ("Airborne", "Ready")
        ]
        return [*self.unit_groups([it.name for it in self._free], "7.4.1", lack), *empty]

    def _place(self, plan: FlyPlan, args: Args) -> Shape:
        return destinations(self.kit, self.view, units_of(args[0]))

    def _send(self, plan: FlyPlan, args: Args) -> None:
        units, place = units_of(args[0]), args[1][0]
        missions = {unit: it for unit, it in plan.missions.items() if unit not in units}
        for unit in units:
            if mission := self._mission(missions, unit, place):
                missions[unit] = mission
        for unit in units:
            self._assign(plan, self.view.fighters[unit], missions.get(unit))

    def _review(self, plan: FlyPlan, args: Args) -> None:
        plan.review = True

    def _assign(self, plan: FlyPlan, fighter: Fighter, mission: Mission | None) -> None:
        name = fighter.name
        for names in (plan.scrambles, plan.rtb, plan.low_on_fuel):
            names[:] = [each for each in names if each != name]
        plan.missions.pop(name, None)
        if mission is None:
            return
        plan.missions[name] = mission
        if fighter.status is Status.READY:
            plan.scrambles.append(name)
        elif (fighter.gci or fighter.raid) and not fighter.rtb:
            plan.rtb.append(name)

    def _mission(self, others: dict[UnitId, Mission], unit: UnitId, place: str) -> Mission | None:
        kit, fighter = self.kit, self.view.fighters[unit]
        if place == HOME:
            return flight.home(kit, unit) if fighter.airborne else None
        if self.view.closing:
            return Mission(
                start_of(kit, fighter) if place == STAY else kit.hex_of(place), Task.LAND
            )
        if place == STAY or (fighter.gci and place in (GCI, f"GCI {fighter.hex}")):
            return None
        if place.split()[0] == GCI:
            return Mission(self._post(others, fighter, place), Task.GCI)
        if place == ENGLAND:
            self._check_intruder(others, fighter)
        if place in kit.cities or place in kit.beacons:
            return Mission(kit.hex_of(place), Task.STACK, place)
        return Mission(Hex(place), Task.LOOSE)

    def _post(self, others: dict[UnitId, Mission], fighter: Fighter, place: str) -> Hex:
        if fighter.gci or fighter.raid or fighter.rtb or fighter.intruder:
            raise Refusal(f"{fighter.name} cannot take a new GCI post until it has rearmed (9.3).")
        taken = {it.hex for it in others.values() if it.task is Task.GCI}
        taken |= {
            it.hex
            for it in self.view.fighters.values()
            if it.gci and it.hex and it.name not in others
        }
        posts = [Hex(place.split()[1])] if place != GCI else gci_posts(self.kit, fighter)
        for hex_ in posts:
            if hex_ not in taken:
                return hex_
        raise Refusal(f"A hex takes one GCI unit (9.3), and none is left for {fighter.name} there.")

    def _check_intruder(self, others: dict[UnitId, Mission], fighter: Fighter) -> None:
        if fighter.intruder:
            return
        spoken_for = self.view.scenario == BERLIN and any(m.hex == ENGLAND for m in others.values())
        if (
            fighter.airborne
            or spoken_for
            or not flight.may_intrude(self.kit, self.view, fighter.name)
        ):
            raise Refusal(
                f"{fighter.name} cannot become an intruder. It takes a unit of 3JD or 4JD, as it "
                "scrambles, and Berlin allows one (12.2.1)."
            )
