"""7.1, 7.4.2: sending units to places. A unit keeps going, and a grounded one scrambles."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from games.bomber_command import card_rules, flight, policies
from games.bomber_command.asks.base import CardPrompt, Plan, units_of
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Mission
from games.bomber_command.terms import BERLIN, ENGLAND, GERMAN, JUTLAND, Status, Task, UnitId, Zone
from games.bomber_command.view import Sketch
from games.core.decisions import Verb
from games.core.hexes import Hex
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.views import View
from games.core.words import counted, listed

HOME, STAY, GCI = "home", "stay", "GCI"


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


@lru_cache(maxsize=64)
def _places(kit: Kit) -> tuple[list[tuple[Hex, Choice]], list[Choice]]:
    """Every beacon and city, with its hex; and every hex."""
    boxes = [(it.hex, Choice(name, name, f"{it.hex} · beacon")) for name, it in kit.beacons.items()]
    boxes += [(it.hex, card_rules.city_choice(kit, name)) for name, it in kit.cities.items()]
    hexes = [Choice(hex_, hex_, listed(kit.boxes[hex_])) for hex_ in (*kit.hexes, JUTLAND)]
    return boxes, hexes


class Fly(CardPrompt[FlyPlan]):
    title, example = "Fly", "send 3JD to Gertrud; send I./NJG 1 to GCI"

    def question(self) -> str:
        if self.view.closing:
            return "Bring your units down. Each flies home, or to a place you name, and lands."
        return "Send units to places. They keep going until they arrive; grounded ones scramble."

    def blank(self) -> FlyPlan:
        plan = FlyPlan(missions=dict(self.view.missions))
        careful = policies.policy(self.view.standing, GERMAN, "fuel") == "home"
        for name, fighter in self.view.fighters.items():
            mission = plan.missions.get(name)
            if self.view.closing and fighter.airborne:
                if mission is None or mission.task is not Task.LAND:
                    self._assign(plan, fighter, flight.home(self.kit, name))
            elif careful and flight.must_turn_home(self.kit, fighter, mission):
                plan.missions[name] = flight.home(self.kit, name)
                plan.low_on_fuel.append(name)
        return plan

    def grammar(self) -> list[Verb[FlyPlan]]:
        send = Verb("send", "Send units", [self._units, self._place], self._send)
        review = Verb("review", "Ask me at Deployment", [], self._review, key=0)
        return [send, review, *self.card_verbs()]

    def sketch(self, plan: FlyPlan) -> View:
        moves = {
            name: there
            for name, mission in plan.missions.items()
            if (there := self._next_hex(self.view.fighters[name], mission))
        }
        return self.drawn(Sketch(missions=plan.missions, moves=moves))

    def describe(self, plan: FlyPlan) -> list[str]:
        kit, groups, idle = self.kit, dict[str, list[UnitId]](), dict[str, int]()
        for name, fighter in self.view.fighters.items():
            mission = plan.missions.get(name)
            if mission and self._on_the_move(plan, fighter, mission):
                goal = mission_in_words(kit, name, mission)
                verb = "Scramble for" if name in plan.scrambles else "To"
                verb = "Fly" if goal == HOME or mission.task is Task.LAND else verb
                groups.setdefault(f"{verb} {goal}{self._when(fighter, mission)}", []).append(name)
            elif fighter.status is not Status.REMOVED:
                doing = "waiting aloft" if fighter.airborne else "on the ground"
                doing = "on GCI" if fighter.gci else "inside raids" if fighter.raid else doing
                idle[doing] = idle.get(doing, 0) + 1
        lines = [f"{goal}: {listed(names)}." for goal, names in groups.items()]
        lines += [" · ".join(f"{count} {doing}" for doing, count in idle.items())] * bool(idle)
        lines += ["You are asked at Deployment, to stack, post or land units."] * plan.review
        return [*lines, *self._warnings(plan), *self.describe_cards(plan)]

    def _warnings(self, plan: FlyPlan) -> list[str]:
        dry, posts = [], []
        for name, fighter in self.view.fighters.items():
            mission = plan.missions.get(name)
            there = self._next_hex(fighter, mission) if mission else fighter.hex
            last_turn = fighter.airborne and fighter.fuel == 1 and not fighter.gci
            if last_turn and not (there and flight.at_home(self.kit, name, there)):
                dry.append(name)
            if mission and mission.task is Task.GCI and there == mission.hex:
                posts.append(name)
        warnings = {
            "Low fuel, turning for home": plan.low_on_fuel,
            "Leaving a raid or a GCI post, so no more attacks until rearmed (7.4.3)": plan.rtb,
            "GCI pins a unit until it goes home (9.3)": posts,
            "Last fuel: fights this turn, then diverts and is out for the night (7.4.4)": dry,
        }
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
    def _roster(self) -> list[Choice]:
        def bar(fighter: Fighter) -> str:
            if fighter.airborne or (fighter.status is Status.READY and not self.view.closing):
                return ""
            return f"is {fighter.status}, and cannot fly now (7.4.1)."

        choices = self.unit_choices(bar)
        able = [self.view.fighters[UnitId(it.value)] for it in choices if not it.barred]
        loose = [it for it in able if not (it.gci or it.raid or it.rtb or it.intruder)]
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
        return PickSome("Units", self._roster, "7.1", most=len(self._roster))

    def _start(self, name: UnitId) -> Hex:
        return self.view.fighters[name].hex or self.kit.units[name].hex

    def _place(self, plan: FlyPlan, args: Args) -> Shape:
        """Likely places first: near the units, and near the latest sightings."""
        kit, units = self.kit, units_of(args[0])
        costs = kit.costs_to(self._start(units[0]))
        sightings = [
            it.hex for it in self.view.sightings if it.turn == self.view.sightings[-1].turn
        ]
        clues = [kit.costs_to(hex_) for hex_ in dict.fromkeys(sightings)]
        boxes, hexes = _places(kit)

        def remoteness(box: tuple[Hex, Choice]) -> int:
            return costs[box[0]] + min((clue[box[0]] for clue in clues), default=0)

        likely = [choice for _, choice in sorted(boxes, key=remoteness)]
        near = sorted(hexes, key=lambda choice: costs[Hex(choice.value)])
        choices = [
            Choice(HOME, "Home", "Fly home and land"),
            Choice(STAY, "Stay", "Drop the mission, and stay put"),
            *self._special(units),
            *likely[:16],
            *near[:19],
            *likely[16:],
            *near[19:],
        ]
        return PickOne("Send to", choices, "7.1", lead="to")

    def _special(self, units: list[UnitId]) -> list[Choice]:
        if self.view.closing:
            return []
        posts = [self._posts(unit) for unit in units]
        unable = [unit for unit, hexes in zip(units, posts, strict=True) if not hexes]
        bar = f"{listed(unable)} cannot go on GCI: see its engines and division (9.3)."
        choices = [Choice(GCI, GCI, "The nearest free Himmelbett hex", barred=bar * bool(unable))]
        if len(units) == 1:
            choices += [Choice(f"GCI {hex_}", f"GCI {hex_}", "Himmelbett") for hex_ in posts[0]]
        if self.view.option("intruders"):
            choices.append(Choice(ENGLAND, ENGLAND, "As an intruder"))
        return choices

    def _posts(self, unit: UnitId) -> list[Hex]:
        costs = self.kit.costs_to(self._start(unit))
        posts = [hex_ for hex_ in self.kit.himmelbett if flight.gci_hex(self.kit, unit, hex_)]
        return sorted(posts, key=lambda hex_: costs[hex_])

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
            return Mission(self._start(unit) if place == STAY else kit.hex_of(place), Task.LAND)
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
        posts = [Hex(place.split()[1])] if place != GCI else self._posts(fighter.name)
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
