"""5.3, 5.4: where a unit can go, and what it costs."""

import heapq
from collections import Counter, deque
from collections.abc import Mapping
from typing import NamedTuple

from games.fab_bulge import armies, supply
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit, bridge
from games.fab_bulge.orders import Going, Stride
from games.fab_bulge.terms import (
    GERMAN,
    STACK,
    ZONES,
    Kind,
    Landing,
    Motion,
    Once,
    Trait,
    enemy,
)

FOOT, TRACKS = 3, 6  # 5.22
FREE = 3
"""16.13: the points that a German unit may spend without fuel."""
LAST_DASH = 3  # 18.3
FUELS = (Kind.FUEL, Kind.BID_FUEL)


class Scene(NamedTuple):
    """All that a move depends on."""

    kit: Kit
    front: Front
    going: Going
    options: Mapping[str, str]
    turn: int

    def rationed(self, block: Block) -> bool:
        """16.13"""
        return block.side == GERMAN and self.options["fuel"] == "on"

    @property
    def fuel(self) -> list[str]:
        return self.front.available(self.kit, GERMAN, *FUELS)


class Route(NamedTuple):
    """`fuel` says that it takes a fuel chit, and `wades` that it crosses a blown bridge."""

    areas: tuple[int, ...]
    cost: int
    fuel: bool = False
    wades: bool = False


def allowance(kit: Kit, block: Block) -> int:
    return TRACKS if kit.units[block.name].arm.armour else FOOT


def stride_of(scene: Scene, block: Block) -> Stride:
    """The move that this block is in the middle of, or else a new one."""
    going = scene.going
    if going.stride and going.stride.unit == block.name:
        return going.stride
    withdrawing = block.area in scene.front.occupied(enemy(block.side))
    exploiting = going.motion is Motion.BREAKTHROUGH and not block.marks.reserve
    return Stride(block.name, block.area, withdrawing, exploiting)


class Mover:
    """One block's operational move, from where it stands."""

    def __init__(self, scene: Scene, block: Block) -> None:
        kit, front, side = scene.kit, scene.front, block.side
        self.scene, self.kit, self.block, self.ground = scene, kit, block, front.ground
        self.row, self.stride = kit.units[block.name], stride_of(scene, block)
        self.allowance = allowance(kit, block)
        self.stacks = Counter(it.area for it in front.forces(side) if it is not block)
        self.foes = front.occupied(enemy(side))
        unseen = {it.area for it in self.ground.posts if it.landing is Landing.UNKNOWN}
        barriers = {area for area, owner in self.ground.roadblocks.items() if owner != side}
        self.stops = (self.foes - unseen) | barriers  # 4.34, 5.35
        self.crowded = self.foes | barriers | {*self.stacks, *(it.area for it in self.ground.posts)}
        self.contested = self.foes & front.occupied(side)
        self.raided = self.ground.interdicted if side == GERMAN else []
        self.blown = set(self.ground.blown)
        dash = (
            self.row.trait is Trait.DASH
            and scene.options["peiper"] == "on"
            and scene.turn <= LAST_DASH
            and (Once.DASH not in self.ground.spent or self.stride.areas > 0)
        )
        self.short = (
            not block.fit  # 9.33
            or block.name in scene.going.hobbled
            or (self.stride.exploiting and not dash)  # 7.31
        )

    def barred(self, at: int, to: int, *, first: bool) -> str:
        """Why it may not take this step, if it may not."""
        border, stride, going = self.kit.borders[at][to], self.stride, self.scene.going
        if not armies.may_enter(self.kit, self.block.name, to):
            return "the British stay north-west of the Meuse (14.43)"
        if border.restricted and self.row.arm.armour:
            return "armour cannot cross the Schnee Eifel (14.1)"
        if stride.exploiting and bridge(at, to) in self.blown:
            return "an exploiting unit cannot cross a blown bridge (7.31)"
        if stride.withdrawing and first and self.scene.front.holder(to) != self.block.side:
            return "a unit leaves a battle through a friendly area (5.34)"
        if to not in self.foes:
            return ""
        if stride.withdrawing:
            return "a unit that leaves a battle cannot enter one (5.34)"
        if self.block.disordered:
            return "a disordered unit cannot enter an area with the enemy in it (9.33)"
        if going.motion is Motion.REACTION and to not in self.contested:
            return "a reaction cannot start a battle (7.2)"
        if border.river and bridge(at, to) in going.crossed:
            return f"only one unit a phase crosses the {border.river} there into the enemy (5.35)"
        return ""

    def is_whole(self, at: int, to: int) -> bool:
        """5.32, 14.1: a crossing that takes a whole move."""
        return self.kit.borders[at][to].restricted or bridge(at, to) in self.blown

    def cost(self, at: int, to: int) -> int:
        """5.31, 5.32, 14.41, 17.21"""
        if self.is_whole(at, to):
            return self.allowance
        areas, army = self.kit.areas, self.row.army
        leaves_zone = ZONES[areas[at].zone] is army and ZONES[areas[to].zone] is not army
        return (
            (1 if self.kit.borders[at][to].road else 2)
            + (to in self.crowded)
            + (at in self.contested and at == self.stride.origin)
            + 2 * (leaves_zone and not self.block.marks.waiver and not self.stride.exploiting)
            + (at in self.raided)
            + (to in self.raided)
        )

    def _priced(self, areas: tuple[int, ...], cost: int) -> Route:
        far = cost > FREE and self.stride.areas + len(areas) > 1
        fuel = far and not self.stride.fuelled and self.scene.rationed(self.block)
        return Route(areas, cost, fuel)

    @property
    def _budget(self) -> int:
        """16.13: with no fuel, armour goes no further than infantry."""
        dry = self.scene.rationed(self.block) and not (self.stride.fuelled or self.scene.fuel)
        return FREE if dry else self.allowance

    def along(self, areas: tuple[int, ...]) -> Route | None:
        """The route through just these areas, if it is open, whatever the stacking."""
        at, cost = self.block.area, self.stride.spent
        if len(areas) == 1 and (single := self._single_step(areas[0])):
            return single
        for index, to in enumerate(areas):
            stopped = self.short or (index and at in self.stops)
            if stopped or to not in self.kit.borders[at] or self.is_whole(at, to):
                return None
            if self.barred(at, to, first=not (index or self.stride.areas)):
                return None
            at, cost = to, cost + self.cost(at, to)
        return self._priced(areas, cost) if cost <= self._budget else None

    def routes(self, via: tuple[int, ...] = (), limit: int | None = None) -> dict[int, Route]:
        """The best route to each area that passes through these in turn, whatever the stacking.

        With a `limit` in place of its own, it says what places out of reach would cost.
        """
        stride, start = self.stride, self.block.area
        most = limit or self._budget
        found: dict[int, Route] = {}
        queue: list[tuple[int, int, tuple[int, ...], int]] = [(stride.spent, 0, (), 0)]
        seen = set()
        while queue and (limit or not self.short):
            cost, length, areas, passed = heapq.heappop(queue)
            at = areas[-1] if areas else start
            if (at, passed) in seen:
                continue
            seen.add((at, passed))
            if areas and passed == len(via):
                found[at] = self._priced(areas, cost)
            if areas and at in self.stops:
                continue
            passed += bool(areas) and at in via[passed : passed + 1]
            if areas and passed == len(via):
                seen.add((at, passed))
            for to in self.kit.borders[at]:
                if (to, passed) in seen or self.is_whole(at, to):
                    continue
                total = cost + self.cost(at, to)
                if total <= most and not self.barred(at, to, first=not (areas or stride.areas)):
                    heapq.heappush(queue, (total, length + 1, (*areas, to), passed))
        for to in () if via else self.kit.borders[start]:
            if (to not in found or found[to].fuel) and (single := self._single_step(to)):
                found[to] = single
        return found

    def _single_step(self, to: int) -> Route | None:
        """5.33: one area is always allowed. It takes no fuel, so it beats a way round that does."""
        at, stride = self.block.area, self.stride
        allowed = to in self.kit.borders[at] and (not stride.areas or to == stride.ford)
        if not allowed or self.barred(at, to, first=not stride.areas):
            return None
        return Route((to,), self.cost(at, to), wades=bridge(at, to) in self.blown)

    def ends(self, via: tuple[int, ...] = ()) -> dict[int, Route]:
        """5.1: the routes that do not end overstacked."""
        return {to: it for to, it in self.routes(via).items() if self.stacks[to] < STACK}


def transfers(scene: Scene, block: Block) -> dict[int, Route]:
    """5.4, 14.1, 14.8, 17.21: its strategic moves."""
    kit, front, side = scene.kit, scene.front, block.side
    open_ = front.clear(kit, side) - set(front.ground.interdicted if side == GERMAN else ())
    paths: dict[int, tuple[int, ...]] = {block.area: ()}
    queue = deque([block.area])
    while queue:
        at = queue.popleft()
        for to, border in kit.borders[at].items():
            passable = not border.restricted and bridge(at, to) not in front.ground.blown
            if passable and to in open_ - paths.keys() and armies.may_enter(kit, block.name, to):
                paths[to] = (*paths[at], to)
                queue.append(to)
    fed = supply.traced(kit, front, side, scene.options)
    most = 1 if block.name in scene.going.hobbled else len(paths)
    return {
        to: Route(areas, len(areas), scene.rationed(block))
        for to, areas in paths.items()
        if 0 < len(areas) <= most and to in fed and front.has_room(to, side)
    }
