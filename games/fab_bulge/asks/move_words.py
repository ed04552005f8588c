"""Moves in words: what is offered, what is read back, and why a place is out of reach."""

from functools import cached_property

from games.core.shapes import Choice
from games.core.words import listed
from games.fab_bulge import armies, marching, odds, routes, supply, telling
from games.fab_bulge.asks import choices
from games.fab_bulge.front import Block
from games.fab_bulge.marching import Marches
from games.fab_bulge.orders import Deed, March, Stand
from games.fab_bulge.routes import Mover, Route, Scene
from games.fab_bulge.terms import GERMAN, STACK, Motion, enemy
from games.fab_bulge.view import BulgeView

FAR = 99
QUESTIONS = {
    Motion.OPERATIONAL: (
        "Move, dig in or reserve any of your units. They go in the order given, and "
        "the rest hold. Entering an enemy area starts a battle."
    ),
    Motion.STRATEGIC: "A reserve can go any distance through your own rear now, or keep its marker "
    "for the Breakthrough or to react.",
    Motion.REACTION: (
        "Your reserves can move or dig in now. They can join a battle, but not start one. "
        "Markers that you do not use are lost this player turn."
    ),
    Motion.BREAKTHROUGH: (
        "Reserves have a full move and exploiting units one area. A Special Action "
        "lets other armour exploit. A reserve that stays can react in the enemy's turn."
    ),
}


def question(view: BulgeView) -> str:
    assert view.going is not None
    news = f"{view.going.news} Your remaining orders are below. " * bool(view.going.news)
    return news or QUESTIONS[view.going.motion]


def _cost(scene: Scene, route: Route) -> list[str]:
    strategic = scene.going.motion is Motion.STRATEGIC
    return (
        [f"{route.cost} MP"] * (not strategic)
        + ["fuel"] * route.fuel
        + ["blown bridge"] * route.wades
    )


def destinations(scene: Scene, block: Block, ends: dict[int, Route]) -> list[Choice]:
    """Those nearest the enemy come first."""
    kit, front, other = scene.kit, scene.front, enemy(block.side)
    foes = front.occupied(other)
    gaps = kit.gaps(foes | {it for it in ends if front.holder(it) == other})
    offered = []
    for area in sorted(ends, key=lambda at: (gaps[at], ends[at].cost, at)):
        route, notes = ends[area], _cost(scene, ends[area])
        if area in foes:
            notes.append(
                "battle, terrain "
                f"{kit.areas[area].terrain}{', field works' * (area in front.ground.works)}"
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
    cost = ", ".join(_cost(scene, route))
    return (
        f"{block.name}: {kit.name(block.area)} "
        f"{telling.way(kit, areas)}{f' ({cost})' * bool(cost)}{action}."
    )


def read_back(view: BulgeView, plan: Marches) -> list[str]:
    kit, front, side = plan.scene.kit, plan.scene.front.copy(), view.seat
    assert side is not None
    lines = list(plan.lines) or ["No unit moves."]
    if plan.dropped:
        lines.append(f"Warning: that change cancels your orders to {listed(plan.dropped)}.")
    front.ground.assaults += marching.assaults(kit, front, side)
    for area in front.contested():
        if area not in front.ground.engaged and side == view.phasing and front.at(area, side):
            chances = odds.in_words(
                kit, front, view.options, area, side, (Stand(), Stand()), attacking=True
            )
            river = " (river assault)" * (area in front.ground.assaults)
            lines.append(f"Battle in {kit.name(area)}{river}, before chits. {chances}.")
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
    return lines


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
            return (
                "a unit that is disordered, unsupplied, misled or exploiting moves one area "
                "(9.33, 7.31)"
            )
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
        return (
            f"the best way, {telling.way(kit, route.areas)}, is {route.cost} MP, and it has "
            f"{mover.allowance} (5.22)"
        )
