"""7.3, 7.4.4, 9.3: stacking, GCI and landing. Left alone, each unit follows its mission."""

from dataclasses import dataclass, field

from games.bomber_command import flight
from games.bomber_command.asks.base import ALL, CardPrompt, Plan, units_of
from games.bomber_command.pieces import Fighter, Mission
from games.bomber_command.terms import Task, UnitId
from games.core.decisions import Verb
from games.core.hexes import Hex
from games.core.orders import Args, Order, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import listed

BEST = "best"


@dataclass
class DeployPlan(Plan):
    tasks: dict[UnitId, Mission] = field(default_factory=dict)
    landing: list[UnitId] = field(default_factory=list)
    diverting: list[UnitId] = field(default_factory=list)
    rtb: list[UnitId] = field(default_factory=list)

    def release(self, units: list[UnitId]) -> None:
        self.tasks = {unit: task for unit, task in self.tasks.items() if unit not in units}
        for names in (self.landing, self.diverting, self.rtb):
            names[:] = [name for name in names if name not in units]


def _in_the_air(fighter: Fighter) -> str:
    return "" if fighter.airborne else "is not in the air (7.4.1)."


def marker_bar(fighter: Fighter) -> str:
    """Why a unit can neither deploy nor start an attack."""
    reasons = (
        (not fighter.airborne, "is not in the air (7.4.1)."),
        (fighter.raid, "is inside a raid (9.4.1)."),
        (fighter.scrambling, "is still climbing under its scramble marker (7.4.2)."),
        (fighter.rtb, "is returning to base (7.4.3)."),
        (fighter.gci, "is on GCI (9.3)."),
        (fighter.intruder, "is an intruder (12.2.2)."),
    )
    return next((why for barred, why in reasons if barred), "")


class Deploy(CardPrompt[DeployPlan]):
    title, example = "Deploy", "stack I./NJG 1 on Gertrud; gci II./NJG 1; land I./JG 300"

    def question(self) -> str:
        return "Stack units on cities or beacons, put them on GCI, or land them."

    def blank(self) -> DeployPlan:
        tasks = flight.arrivals(self.kit, self.view.fighters, self.view.missions)
        landing = [unit for unit, task in tasks.items() if task.task is Task.LAND]
        plan = DeployPlan(tasks=tasks)
        plan.release(landing)
        plan.landing = landing
        return plan

    def grammar(self) -> list[Verb[DeployPlan]]:
        return [
            Verb("stack", "Stack on a city or beacon", [self._stackable, self._box], self._stack),
            Verb("gci", "Go on GCI", [self._postable], self._gci),
            Verb("land", "Land", [self._airborne], self._land),
            Verb("divert", "Land away from home", [self._airborne], self._divert),
            Verb("rtb", "Return to base", [self._airborne], self._rtb, aliases=("return", "home")),
            Verb("leave", "Leave as it is", [self._airborne], self._leave),
            *self.card_verbs(),
        ]

    def describe(self, plan: DeployPlan) -> list[str]:
        groups: dict[str, list[UnitId]] = {}
        for name, fighter in self.view.fighters.items():
            if fighter.airborne and (doing := self._doing(plan, fighter)):
                groups.setdefault(doing, []).append(name)
        lines = [f"{doing}: {listed(names)}." for doing, names in groups.items()]
        return [*(lines or ["No unit deploys."]), *self.describe_cards(plan)]

    def _doing(self, plan: DeployPlan, fighter: Fighter) -> str:
        name, hex_ = fighter.name, fighter.hex
        if name in plan.landing or not fighter.fuel:
            if hex_ is None:
                return "Drop out and land, most likely out for the night (7.4.4)"
            if flight.out_of_range(self.kit, hex_):
                return "Land out of range, at great risk (7.4.7)"
            if flight.at_home(self.kit, name, hex_) and name not in plan.diverting:
                return f"Land at home, ready again for turn {self.view.turn + 2}"
            return "Divert, and be out for the night (7.4.4)"
        if task := plan.tasks.get(name):
            return f"Stack on {task.box}" if task.box else "Go on GCI, pinned until sent home (9.3)"
        return "Return to base, with no more attacks (7.4.3)" * (name in plan.rtb)

    def _airborne(self, plan: DeployPlan, args: Args) -> Shape:
        return self.some_units("Units", "7.4.4", _in_the_air)

    def _stackable(self, plan: DeployPlan, args: Args) -> Shape:
        def bar(fighter: Fighter) -> str:
            boxes = fighter.hex and [it for it in self.kit.boxes[fighter.hex] if it != fighter.box]
            return marker_bar(fighter) or (
                "" if boxes else "has no further city or beacon in its hex (7.3)."
            )

        choices = self.unit_choices(bar)
        able = units_of(choice.value for choice in choices if not choice.barred)
        loose = tuple(unit for unit in able if not self.view.fighters[unit].box)
        if len(loose) > 1:
            choices.insert(0, Choice(ALL, "All", listed(loose), members=loose))
        return PickSome(
            "Units",
            choices,
            "7.3",
            most=len(choices),
            unlisted=lambda: self.unit_groups(loose, "7.3", "is loose over a city or beacon"),
        )

    def _box(self, plan: DeployPlan, args: Args) -> Shape:
        hexes = dict.fromkeys(self.view.fighters[unit].hex for unit in units_of(args[0]))
        boxes = [box for hex_ in hexes if hex_ for box in self.kit.boxes[hex_]]
        choices = [
            Choice(box, box, "beacon" if box in self.kit.beacons else "city") for box in boxes
        ]
        best = [Choice(BEST, "Best", "Each on a beacon or city of its own hex")] * (len(boxes) > 1)

        def elsewhere() -> list[Choice]:
            why = f"A unit stacks in its own hex (7.3), which is {listed(hexes, 'or')}."
            return [
                Choice(box, box, barred=f"{why} {box} is in {self.kit.hex_of(box)}.")
                for box in (*self.kit.beacons, *self.kit.cities)
            ]

        return PickOne(
            "Stack on",
            [*best, *choices],
            "7.3",
            lead="on",
            default=(BEST,) if best else None,
            leads=("at", "over"),
            unlisted=elsewhere,
        )

    def _stack(self, plan: DeployPlan, args: Args) -> None:
        units, box = units_of(args[0]), args[1][0]
        tasks = {}
        for unit in units:
            hex_ = self.view.fighters[unit].hex
            if hex_ and box == BEST:
                tasks[unit] = Mission(hex_, Task.STACK, self._best_box(unit, hex_))
            elif hex_ == self.kit.hex_of(box):
                tasks[unit] = Mission(self.kit.hex_of(box), Task.STACK, box)
        if away := [unit for unit in units if unit not in tasks]:
            raise Refusal(
                f"A unit stacks in its own hex (7.3). Not in {self.kit.hex_of(box)}: "
                f"{listed(away)}.",
                [Order.of("stack", list(tasks), box)] * bool(tasks),
            )
        plan.release(units)
        plan.tasks |= tasks

    def _best_box(self, unit: UnitId, hex_: Hex) -> str:
        mission = self.view.missions.get(unit)
        sent_to = mission.box if mission and mission.hex == hex_ else ""
        return sent_to or flight.usual_box(self.kit, unit, hex_)

    def _postable(self, plan: DeployPlan, args: Args) -> Shape:
        def bar(fighter: Fighter) -> str:
            return marker_bar(fighter) or flight.gci_bar(self.kit, fighter.name, fighter.hex)

        return self.some_units("Units", "9.3", bar)

    def _gci(self, plan: DeployPlan, args: Args) -> None:
        units, fighters = units_of(args[0]), self.view.fighters
        posts = {it.hex for it in fighters.values() if it.gci and it.name not in plan.rtb}
        posts |= {it.hex for unit, it in plan.tasks.items() if not it.box and unit not in units}
        tasks = {}
        for unit in units:
            hex_ = fighters[unit].hex
            if hex_ is None or hex_ in posts:
                raise Refusal(f"A hex takes one GCI unit (9.3), and {hex_} has one.")
            posts.add(hex_)
            tasks[unit] = Mission(hex_, Task.GCI)
        plan.release(units)
        plan.tasks |= tasks

    def finish(self, plan: DeployPlan) -> None:
        for fighter in self.view.fighters.values():
            relieved = (
                Mission(fighter.hex, Task.GCI) in plan.tasks.values() if fighter.hex else False
            )
            if fighter.gci and relieved and fighter.name not in plan.rtb:
                raise Refusal(f"A hex takes one GCI unit (9.3). Send {fighter.name} to base first.")

    def _leave(self, plan: DeployPlan, args: Args) -> None:
        plan.release(units_of(args[0]))

    def _land(self, plan: DeployPlan, args: Args) -> None:
        self._leave(plan, args)
        plan.landing += units_of(args[0])

    def _divert(self, plan: DeployPlan, args: Args) -> None:
        self._land(plan, args)
        plan.diverting += units_of(args[0])

    def _rtb(self, plan: DeployPlan, args: Args) -> None:
        self._leave(plan, args)
        plan.rtb += units_of(args[0])
