"""Moves in words: what is offered, what is read back, and why a place is out of reach."""

from functools import cached_property

from games.core.seats import Seat
from games.core.shapes import Choice
from games.core.words import listed
from games.fab_bulge import armies, marching, odds, routes, supply, telling
from games.fab_bulge.asks import choices
from games.fab_bulge.front import Block
from games.fab_bulge.kit import Kit, bridge
from games.fab_bulge.marching import Marches
from games.fab_bulge.orders import Deed, March, Stand
from games.fab_bulge.routes import Mover, Route, Scene
from games.fab_bulge.terms import GERMAN, STACK, Motion, enemy
from games.fab_bulge.view import BulgeView

FAR = 99
LONGEST_TOLD = 4
"""A longer way than this is not worth spelling out in a refusal."""
QUESTIONS = {
    Motion.OPERATIONAL: (
        "Move your units, dig them in or put them in reserve. They go in the order given, and "
        "the rest hold. Entering an area with the enemy in it starts a battle."
    ),
    Motion.STRATEGIC: "A reserve can go any distance through your own rear now, or keep its marker "
    "for the Breakthrough or to react.",
    Motion.REACTION: (
        "Your reserves can move or dig in now. They can join a battle, but not start one. "
        "Those that stay lose their markers as the enemy's turn ends."
    ),
}


def question(scene: Scene, side: Seat) -> str:
    going = scene.going
    if going.news or going.motion in QUESTIONS:
        return going.news or QUESTIONS[going.motion]
    blocks = scene.front.forces(side)
    sentences = {
        "Reserves have a full move now, or can stay to react in the enemy's turn.": any(
            it.marks.reserve for it in blocks
        ),
        "Exploiting units can move one area.": any(it.marks.exploit for it in blocks),
        "A Special Action lets an armour unit move one area.": any(
            marching.needs_action(scene, it) and marching.actions(scene, it) for it in blocks
        ),
    }
    return " ".join(text for text, wanted in sentences.items() if wanted) or (
        "None of your units can break through. You are asked so that the enemy cannot tell."
    )


def _cost(scene: Scene, block: Block, route: Route) -> list[str]:
    if scene.going.motion is Motion.STRATEGIC:
        return ["fuel"] * route.fuel
    kit, front, to = scene.kit, scene.front, route.areas[-1]
    at = (block.area, *route.areas)[-2]
    dear = route.cost > routes.allowance(kit, block)
    mined = (
        to in front.occupied(enemy(block.side))
        and to not in front.ground.engaged
        and bool(kit.borders[at][to].river)
        and bridge(at, to) not in (*front.ground.blown, *scene.going.tried)
    )
    return (
        [f"{route.cost} MP"]
        + ["whole move"] * dear
        + ["fuel"] * route.fuel
        + ["blown bridge"] * route.wades
        + ["the bridge may be blown"] * mined
    )


def destinations(scene: Scene, block: Block, ends: dict[int, Route]) -> list[Choice]:
    """Those nearest the enemy come first."""
    kit, front, other = scene.kit, scene.front, enemy(block.side)
    foes = front.occupied(other)
    gaps = kit.gaps(foes | {it for it in ends if front.holder(it) == other})
    offered = []
    for area in sorted(ends, key=lambda at: (gaps[at], ends[at].cost, at)):
        route, notes = ends[area], _cost(scene, block, ends[area])
        if area in foes:
            notes.append(
                "battle, terrain "
                f"{kit.areas[area].terrain}{', field works' * (area in front.ground.works)}"
            )
        notes += ["objective"] * bool(
            area in kit.goals or (kit.areas[area].objective and not kit.goals)
        )
        if len(route.areas) > 1 and scene.going.motion is not Motion.STRATEGIC:
            notes.append(f"via {telling.places(kit, route.areas[:-1])}")
        offered.append(choices.area(kit, area, " · ".join(notes)))
    return offered


def line(scene: Scene, march: March, route: Route | None) -> str:
    kit, block = scene.kit, scene.front.block(march.unit)
    action = f", by {march.action}" * bool(march.action)
    if route is None:
        deed = "digs in" if march.deed is Deed.DIG else "goes into reserve"
        return f"{block.name} {deed} at {kit.name(block.area)}{action}."
    areas = route.areas[-1:] if scene.going.motion is Motion.STRATEGIC else route.areas
    cost = ", ".join(_cost(scene, block, route))
    return (
        f"{block.name}: {kit.name(block.area)} "
        f"{telling.way(kit, areas)}{f' ({cost})' * bool(cost)}{action}."
    )


def ordered(kit: Kit, march: March) -> str:
    """What a unit has been told to do, for its place in a list."""
    if march.deed is Deed.MOVE:
        return f"Going to {kit.name(march.route[-1])}"
    return "Digging in" if march.deed is Deed.DIG else "Going into reserve"


def read_back(view: BulgeView, plan: Marches) -> list[str]:
    kit, front, side = plan.scene.kit, plan.scene.front.copy(), view.seat
    assert side is not None
    stride = view.going.stride if view.going else None
    halted = stride and all(it.unit != stride.unit for it in plan.marches)
    lines = list(plan.lines)
    if stride and halted:
        lines.insert(0, f"{stride.unit} stops in {kit.name(front.block(stride.unit).area)}.")
    lines = lines or ["No unit moves."]
    changed = sorted(set(front.ground.german) ^ set(view.front.ground.german))
    for verb, holder in (("take", side), ("give up", enemy(side))):
        if areas := [it for it in changed if front.holder(it) == holder]:
            lines.append(f"You {verb} {telling.places(kit, areas)}.")
    if plan.dropped:
        lines.append(f"Warning: that change cancels your orders to {listed(plan.dropped)}.")
    front.ground.assaults += marching.assaults(kit, front, side)
    strategic = plan.scene.going.motion is Motion.STRATEGIC
    for area in () if strategic else front.contested():
        if area not in front.ground.engaged and side == view.phasing and front.at(area, side):
            chances = odds.in_words(
                kit, front, view.options, area, side, (Stand(), Stand()), attacking=True
            )
            place = odds.place(kit, front, area, enemy(side))
            lines += [f"Battle in {place}, before chits:", chances]
    fed = supply.traced(kit, front, side, view.options)
    if cut := [it.name for it in front.forces(side) if it.area not in fed]:
        lines.append(f"Warning: no supply path for {listed(cut)}.")
    if crowded := sorted(
        {it.area for it in front.forces(side) if len(front.at(it.area, side)) > STACK}
    ):
        lines.append(
            f"Warning: overstacked in {telling.places(kit, crowded)}, so a unit will retreat (5.1)."
        )
    if side == GERMAN and view.options["fuel"] == "on":
        lines.append(f"Fuel left: {len(plan.scene.fuel)}.")
    return lines + odds.key(lines)


class Obstacles:
    """Says why a unit cannot end its move in an area."""

    def __init__(self, scene: Scene, block: Block, via: tuple[int, ...] = ()) -> None:
        self.scene, self.block, self.via = scene, block, via

    @cached_property
    def _mover(self) -> Mover:
        return Mover(self.scene, self.block)

    @cached_property
    def _unbounded(self) -> dict[int, Route]:
        return self._mover.routes(self.via, FAR)

    def __call__(self, area: int) -> str:
        kit = self.scene.kit
        way = telling.way(kit, (*self.via, area))
        return f"{self.block.name} cannot move {way}: {self._why(area)}."

    def _why(self, area: int) -> str:
        kit, block, mover = self.scene.kit, self.block, self._mover
        if area == block.area and not self.via:
            return "it is there already"
        if not armies.may_enter(kit, block.name, area):
            return "the British stay north-west of the Meuse (14.43)"
        if mover.stacks[area] >= STACK:
            return "two of your units are there. Move one of them first (5.1)"
        if self.scene.going.motion is Motion.STRATEGIC:
            return (
                "a strategic move runs through friendly, uncontested areas to one in supply, "
                "over no blown bridge (5.4)"
            )
        adjacent = not self.via and area in kit.borders[block.area]
        if adjacent and (why := mover.barred(block.area, area, first=not mover.stride.areas)):
            return why
        if mover.short:
            if not block.fit:
                return f"it is {marching.unfitness(block)}, so it moves only one area (9.33)"
            if block.name in self.scene.going.hobbled:
                return "a Greif team has misled it, so it moves only one area (17.11)"
            return "an exploiting unit moves only one area (7.31)"
        if not (route := self._unbounded.get(area)):
            return (
                "no way there is open. A unit stops at the enemy, and a blown bridge takes a "
                "whole move (5.35)"
            )
        if route.cost <= mover.allowance:
            return (
                f"that is {route.cost} MP, and over {routes.FREE} takes fuel, of which none is "
                "left (16.13)"
            )
        told = 1 < len(route.areas) <= LONGEST_TOLD
        via = f", via {telling.places(kit, route.areas[:-1])}," * told
        return f"the best way{via} is {route.cost} MP, and it has {mover.allowance} (5.22)"
