"""6.6: the RAF sets up, and between a campaign's games moves out of a ruined sector."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from games.burning_blue import control, forces
from games.burning_blue.asks import places, squadrons
from games.burning_blue.kit import Kit, reached
from games.burning_blue.pieces import Squadron
from games.burning_blue.terms import FULL, LEVEL, Site, Spot, Status, Value
from games.burning_blue.view import BattleView, Sketch
from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import counted, listed

SCOUT_HEIGHT, SCOUT_FUEL = 16, 9  # 20.4
SECTOR_SQUADRONS = 4  # 23.2.3
EARLY, LATE, SCOUT = "early", "late", "scout"
LIMITS = {
    EARLY: (Value.EARLY_REACH, Value.EARLY_HEIGHT, Value.EARLY_FUEL),
    LATE: (Value.LATE_REACH, Value.LATE_HEIGHT, Value.LATE_FUEL),
}


class Start(NamedTuple):
    kind: str
    at: Spot
    height: int
    turns_used: int


@dataclass
class Deployment:
    starts: dict[str, Start] = field(default_factory=dict)
    forward: list[str] = field(default_factory=list)
    promoted: list[str] = field(default_factory=list)


class Deploying(Decision[Deployment]):
    title = "RAF set-up"

    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        self.kit, self.board, self.view, self.room = kit, kit.board, view, view.room
        self.units = squadrons.with_flights(view.room)
        warning = reached(
            kit.warnings, lambda row: row.strength, sum(it.strength for it in view.activity)
        )
        self.allowed = {EARLY: warning.early, LATE: warning.late}  # 6.6.5
        ready = next(iter(view.room.having(Status.READY)), None)
        self.example = (
            f"{EARLY if warning.early else LATE} {ready.name} over {ready.field}" if ready else ""
        )

    def question(self) -> str:
        if not any(self.allowed.values()):
            return "There is too little warning to start in the air. You may use forward airfields."
        starts = []
        for kind, count in self.allowed.items():
            reach, top, _ = (self.kit.values[name] for name in LIMITS[kind])
            limits = f"up to {counted(reach, 'hex', 'hexes')} from home and angels {top}"
            starts += [f"{counted(count, 'squadron')} {kind} ({limits})"] * bool(count)
        return (
            f"You may start in the air with {listed(starts)}. Each counts as sent up, and every "
            "two bring another to readiness."
        )

    def blank(self) -> Deployment:
        at = forces.narrows(self.kit)
        scouts = [it.name for it in self.units.values() if it.scout]
        return Deployment(dict.fromkeys(scouts, Start(SCOUT, at, SCOUT_HEIGHT, SCOUT_FUEL)))

    def grammar(self) -> list[Verb[Deployment]]:
        verbs = [self._starting(kind) for kind, count in self.allowed.items() if count]
        verbs += [
            Verb("forward", "At forward airfields", [self._movable], self._forward, 0),
            Verb("ready", "Bring to readiness", [self._available], self._promote, 0),
            Verb("ground", "Keep on the ground", [self._started], self._ground),
        ]
        if any(it.scout for it in self.units.values()):
            verbs.append(Verb(SCOUT, "Place 421 Flight", [self._england], self._scout, 0, ("421",)))
        return verbs

    def barred_verbs(self) -> dict[str, str]:
        text = "The warning allows no {} squadron (6.6.5)."
        return {kind: text.format(kind) for kind, count in self.allowed.items() if not count}

    def describe(self, plan: Deployment) -> list[str]:
        posts: dict[str, list[str]] = {}
        for name, it in plan.starts.items():
            post = f"{self.board.name(it.at)} at angels {it.height}"
            kind = f"{it.kind}, " * (it.kind != SCOUT)
            posts.setdefault(f"{kind}over {post}", []).append(self.units[name].title)
        lines = [f"{listed(names)}: {post}." for post, names in posts.items()]
        lines += [
            f"Forward: {listed(f'{it} at {self.units[it].forward}' for it in plan.forward)}."
        ] * bool(plan.forward)
        promoted = self._promoted(plan)
        lines += [f"To readiness: {listed(promoted)}."] * bool(promoted)
        return lines or ["All start at their bases."]

    def finish(self, plan: Deployment) -> None:
        for name, start in plan.starts.items():
            if start.kind != SCOUT and (fault := self._too_far(plan, name, start.kind, start.at)):
                raise Refusal(fault)
        plan.promoted = self._promoted(plan)

    def sketch(self, plan: Deployment) -> BattleView:
        starts = {name: (it.at, it.height) for name, it in plan.starts.items()}
        return replace(self.view, sketch=Sketch(starts=starts))

    def portable(self, draft: Answer) -> Answer:
        return ()

    def _sixths(self, starts: dict[str, Start], *kinds: str) -> int:
        return sum(self.units[name].size.sixths for name, it in starts.items() if it.kind in kinds)

    def _promoted(self, plan: Deployment) -> list[str]:
        """6.6.5: those named, and then 11 Group's."""
        rest = sorted(
            self.room.having(Status.AVAILABLE), key=lambda it: self.kit.group(it.sector) != 11
        )
        names = list(dict.fromkeys([*plan.promoted, *(it.name for it in rest)]))
        return names[: self._sixths(plan.starts, EARLY, LATE) // (2 * FULL)]

    def _field(self, plan: Deployment, name: str) -> str:
        unit = self.units[name]
        return unit.forward if unit.parent in plan.forward else unit.field

    def _too_far(self, plan: Deployment, name: str, kind: str, spot: Spot) -> str:
        own, reach = self._field(plan, name), self.kit.values[LIMITS[kind][0]]
        if spot not in self.board.over_england and not self.board.has(spot, Site.CONVOY):
            return "A squadron starts over England or a convoy (6.6.5)."
        far = self.board.distance(self.kit.fields[own].hex, spot) > reach
        return (
            f"{self.units[name].title} starts within {counted(reach, 'hex', 'hexes')} of "
            f"{own} (6.6.5)."
        ) * far

    def _offer(self, units: list[Squadron]) -> list[Choice]:
        """Whole squadrons come first, the nearest to the enemy's activity at their head."""

        def urgency(unit: Squadron) -> tuple[bool, int]:
            at = self.kit.fields[unit.field].hex
            near = min((self.board.distance(at, it.at) for it in self.view.activity), default=0)
            return unit.name != unit.parent, near

        return [
            squadrons.choice(it, f"{it.aircraft}, {it.status} at {it.field}")
            for it in sorted(units, key=urgency)
        ]

    def _starting(self, kind: str) -> Verb[Deployment]:
        _, top, fuel = (self.kit.values[name] for name in LIMITS[kind])

        def who(plan: Deployment, args: Args) -> Shape:
            ready = [it for it in self.units.values() if it.status is Status.READY and not it.scout]
            ready = [
                it
                for it in ready
                if control.capacity(self.kit, self.room, self._field(plan, it.name))
            ]
            hint = "Name a squadron or flight that is at readiness, on an open airfield."
            why = "is not at readiness on an open airfield, so cannot start in the air (6.6.5)."
            return PickOne(
                "Squadron",
                self._offer(ready),
                "6.6.5",
                hint=hint,
                unlisted=lambda: squadrons.barred(self.room, why),
            )

        def where(plan: Deployment, args: Args) -> Shape:
            name = args[0][0]
            own = self.kit.fields[self._field(plan, name)].hex
            return places.somewhere(
                self.board,
                "Over",
                own,
                lambda it: self._too_far(plan, name, kind, it),
                leads=("over", "at"),
                default=own,
                likely=[
                    it for at in self.view.activity[:2] for it in places.facing(self.board, at.at)
                ],
            )

        def start(plan: Deployment, args: Args) -> None:
            parent = self.units[args[0][0]].parent
            starts = {
                name: it for name, it in plan.starts.items() if self.units[name].parent != parent
            }
            starts[args[0][0]] = Start(kind, args[1][0], int(args[2][0]), fuel)
            if self._sixths(starts, kind) > self.allowed[kind] * FULL:
                most = counted(self.allowed[kind], f"{kind} squadron")
                raise Refusal(f"The warning allows {most} (6.6.5). Ground one first.")
            if lack := squadrons.lacks_counters(self.kit, self.room, starts):
                raise Refusal(lack)
            plan.starts = starts

        parts = [who, where, lambda plan, args: places.heights(LEVEL, top, top, rule="6.6.5")]
        return Verb(kind, f"Start in the air, {kind}", parts, start, 1)

    def _movable(self, plan: Deployment, args: Args) -> Shape:
        """6.6.4, 18.1.2"""
        units = [it for it in self.room.squadrons.values() if it.forward and not it.scout]
        choices = [squadrons.choice(it, f"{it.base} to {it.forward}") for it in units]
        return PickSome(
            "Squadrons", choices, "18.1.2", least=0, most=len(choices), chosen=tuple(plan.forward)
        )

    def _forward(self, plan: Deployment, args: Args) -> None:
        plan.forward = list(args[0])

    def _available(self, plan: Deployment, args: Args) -> Shape:
        most = self._sixths(plan.starts, EARLY, LATE) // (2 * FULL)
        choices = self._offer(self.room.having(Status.AVAILABLE)) * bool(most)
        hint = "One available squadron comes to readiness for every two in the air."
        return PickSome("Squadrons", choices, "6.6.5", most=max(most, 1), hint=hint)

    def _promote(self, plan: Deployment, args: Args) -> None:
        plan.promoted = list(args[0])

    def _started(self, plan: Deployment, args: Args) -> Shape:
        units = [self.units[name] for name, it in plan.starts.items() if it.kind != SCOUT]
        return PickOne("Squadron", self._offer(units), "6.6.5")

    def _ground(self, plan: Deployment, args: Args) -> None:
        del plan.starts[args[0][0]]

    def _england(self, plan: Deployment, args: Args) -> Shape:
        bar = "421 Flight starts over English land or coast (20.4)."
        return places.somewhere(
            self.board,
            "Over",
            forces.narrows(self.kit),
            lambda it: bar * (it not in self.board.england),
        )

    def _scout(self, plan: Deployment, args: Args) -> None:
        for name, start in plan.starts.items():
            plan.starts[name] = start._replace(at=args[0][0]) if start.kind == SCOUT else start


class Rebasing(Decision[dict[str, str]]):
    """23.2.3"""

    title = "Move squadrons"

    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        self.kit, self.room = kit, view.room

    def question(self) -> str:
        return (
            f"The operations room of {listed(self.room.dead_rooms)} is still out. You may move its "
            "squadrons to other sectors of their Group."
        )

    def blank(self) -> dict[str, str]:
        return {}

    def grammar(self) -> list[Verb[dict[str, str]]]:
        return [Verb("move", "Move a squadron", [self._who, self._where], self._move, 1)]

    def describe(self, plan: dict[str, str]) -> list[str]:
        return [f"{name} Sqn moves to {to}." for name, to in plan.items()] or ["Nobody moves."]

    def _who(self, plan: dict[str, str], args: Args) -> Shape:
        units = [it for it in self.room.squadrons.values() if it.sector in self.room.dead_rooms]
        return PickOne("Squadron", [squadrons.choice(it, it.base) for it in units], "23.2.3")

    def _where(self, plan: dict[str, str], args: Args) -> Shape:
        kit, unit = self.kit, self.room.squadrons[args[0][0]]
        others = [it for it in self.room.squadrons.values() if it is not unit and not it.scout]
        sectors = [kit.fields[plan.get(it.name, it.base)].sector for it in others]
        choices = [
            Choice(name, name, f"{it.sector} sector")
            for name, it in kit.fields.items()
            if it.sector
            and it.sector is not unit.sector
            and kit.group(it.sector) == kit.group(unit.sector)
            if sectors.count(it.sector) < SECTOR_SQUADRONS
        ]
        hint = (
            f"Name an airfield of its Group, in a sector with fewer than {SECTOR_SQUADRONS} "
            "squadrons."
        )
        return PickOne("Airfield", choices, "23.2.3", lead="to", hint=hint)

    def _move(self, plan: dict[str, str], args: Args) -> None:
        plan[args[0][0]] = args[1][0]
