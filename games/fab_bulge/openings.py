"""Every task that a side could set in an Admin phase, as things stand."""

from collections.abc import Iterator
from functools import cached_property

from games.core.seats import Seat
from games.fab_bulge import armies, arrivals, marching, staffwork, supply
from games.fab_bulge.front import Block
from games.fab_bulge.kit import bridge
from games.fab_bulge.routes import Scene
from games.fab_bulge.staffwork import Job, Task
from games.fab_bulge.terms import (
    ACTIONS,
    ALLIED,
    EVENTS,
    GERMAN,
    RECYCLED,
    ZONES,
    Army,
    Kind,
    Nation,
    Quality,
    Supply,
    enemy,
)

MOST_REPAIRS = 6  # 18.1
STEPS = {
    False: (Kind.REGIMENT, Kind.INFANTRY_STEP, Kind.INFANTRY_REBUILD, Kind.STAFF, *ACTIONS),
    True: (Kind.ARMOUR_STEP, Kind.ARMOUR_REBUILD, *ACTIONS),
}
"""What can give a step to infantry and to armour, cheapest first."""


class Openings:
    """A demolition names one bridge here, and a trade no assets."""

    def __init__(self, scene: Scene, side: Seat) -> None:
        self.scene, self.side = scene, side
        self.kit, self.front, self.ground = scene.kit, scene.front, scene.front.ground
        self._found: dict[Job, list[Task]] = {}

    def of(self, job: Job) -> list[Task]:
        if job not in self._found:
            self._found[job] = list(getattr(self, f"_{job}")())
        return self._found[job]

    def any(self, job: Job) -> bool:
        return next(getattr(self, f"_{job}")(), None) is not None

    def _held(self, *kinds: Kind) -> list[str]:
        return list(dict.fromkeys(self.front.available(self.kit, self.side, *kinds)))

    @cached_property
    def _fed(self) -> set[int]:
        return supply.traced(self.kit, self.front, self.side, self.scene.options)

    @cached_property
    def _rear(self) -> list[int]:
        """4.3: supplied, friendly and uncontested."""
        return self._forward_first(self.front.clear(self.kit, self.side) & self._fed)

    @cached_property
    def _supplied(self) -> list[Block]:
        """9.34"""
        return [it for it in self.front.forces(self.side) if it.marks.supply is Supply.FULL]

    def _forward_first(self, areas: set[int]) -> list[int]:
        gaps = self.kit.gaps(self.front.occupied(enemy(self.side)))
        return sorted(areas, key=lambda at: (gaps[at], at))

    def _replace(self) -> Iterator[Task]:
        """8.26, 8.31, 17.22, 17.23, 17.31"""
        kit = self.kit
        for block in self._supplied:
            row = kit.units[block.name]
            if block.steps < len(row.steps):
                elite = row.quality(block.steps + 1) is Quality.ELITE
                for chit in armies.for_blocks(
                    kit, self.front, self.side, [block], STEPS[row.arm.armour]
                ):
                    kind = kit.kind(chit)
                    own = kit.chits[chit].unit == row.name
                    if own if kind is Kind.REGIMENT else kind in ACTIONS or not elite:
                        yield Task(Job.REPLACE, chit, block.area, block.name)

    def _rebuild(self) -> Iterator[Task]:
        """17.22, 17.23"""
        kit, front = self.kit, self.front
        for name in self.ground.dead:
            row = kit.units[name]
            for chit in self._held(Kind.REGIMENT):
                for area in arrivals.appropriate(kit, front, name) * (kit.chits[chit].unit == name):
                    if front.holder(area) == self.side:
                        yield Task(Job.REBUILD, chit, area, name)
            small = len(row.steps) == 1 and row.quality(1) is not Quality.ELITE
            kind = Kind.ARMOUR_REBUILD if row.arm.armour else Kind.INFANTRY_REBUILD
            for chit in self._held(kind) * (small and row.army.nation.side == self.side):
                for area in self._forward_first(self._fed):
                    fits = kit.areas[area].objective and front.has_room(area, self.side)
                    if (
                        fits
                        and front.holder(area) == self.side
                        and armies.serves(kit, front, chit, name, area)
                    ):
                        yield Task(Job.REBUILD, chit, area, name)

    def _release(self) -> Iterator[Task]:
        for chit in self._held(Kind.RELEASE):
            unit = self.kit.chits[chit].unit
            if unit not in (*self.ground.dead, *(it.name for it in self.front.blocks)):
                for area in arrivals.appropriate(self.kit, self.front, unit):
                    yield Task(Job.RELEASE, chit, area, unit)

    def _rally(self) -> Iterator[Task]:
        shaken = {it.area for it in self._supplied if it.disordered}
        near = shaken.union(*(self.kit.borders[it] for it in shaken)) & self._fed
        own = self.front.occupied(self.side)
        found = [
            (-count, area, Task(Job.RALLY, chit, area))
            for area in near
            if area in own or self.front.holder(area) == self.side
            for chit in self._held(*ACTIONS)
            if armies.works_in(self.kit, chit, area)
            and (count := len(staffwork.rallied(self.kit, self.front, self.side, chit, area)))
        ]
        return (task for *_, task in sorted(found, key=lambda it: it[:2]))

    @cached_property
    def _bridging(self) -> list[tuple[str, int, int]]:
        """14.52: either army's engineers work on a boundary, and an army with none borrows."""
        found = []
        kit, boxes = self.kit, self.ground.boxes[self.side]
        living = [*boxes.cup, *boxes.available, *boxes.used, *(it.chit for it in self.ground.posts)]
        equipped = {kit.chits[it].army for it in living if kit.kind(it) is Kind.ENGINEER}
        for area in self._rear if (engineers := self._held(Kind.ENGINEER)) else ():
            for far in (to for to, border in kit.borders[area].items() if border.river):
                lacking = any(ZONES[kit.areas[it].zone] not in equipped for it in (area, far))
                local = [
                    it
                    for it in engineers
                    if any(armies.works_in(kit, it, at) for at in (area, far))
                ]
                found += [(it, area, far) for it in dict.fromkeys(local + engineers * lacking)]
        return found

    def _blow(self) -> Iterator[Task]:
        for chit, area, far in self._bridging:
            if bridge(area, far) not in (*self.ground.blown, *self.scene.going.tried):
                yield Task(Job.BLOW, chit, area, beyond=(far,))

    def _repair(self) -> Iterator[Task]:
        limited = self.side == GERMAN and self.scene.options["bridging"] == "on"
        if not (limited and self.ground.repairs >= MOST_REPAIRS):
            for chit, area, far in self._bridging:
                reached = self.front.holder(far) == self.side or self.front.at(far, self.side)
                if reached and bridge(area, far) in self.ground.blown:
                    yield Task(Job.REPAIR, chit, area, beyond=(far,))

    def _fortify(self) -> Iterator[Task]:
        for chit in self._held(Kind.ENGINEER):
            for area in self._rear:
                blocks = self.front.at(area, self.side) * (area not in self.ground.works)
                if any(armies.serves(self.kit, self.front, chit, it.name, area) for it in blocks):
                    yield Task(Job.FORTIFY, chit, area)

    def _roadblock(self, job: Job = Job.ROADBLOCK) -> Iterator[Task]:
        taken = self.front.occupied(self.side) | self.ground.roadblocks.keys()
        for chit in self._held(Kind.ENGINEER):
            for area in self._rear:
                if (
                    self.kit.areas[area].terrain
                    and area not in taken
                    and armies.works_in(self.kit, chit, area)
                ):
                    yield Task(job, chit, area)

    def _guard(self) -> Iterator[Task]:
        return self._roadblock(Job.GUARD)

    def _scout(self) -> Iterator[Task]:
        for chit in self._held(Kind.STAFF):
            for block in self.front.forces(enemy(self.side)):
                if not block.shown:
                    yield Task(Job.SCOUT, chit, block.area, target=block)

    def _reserve(self) -> Iterator[Task]:
        for chit in self._held(Kind.STAFF):
            for block in self._supplied:
                if not marching.cannot_reserve(self.scene, block):
                    yield Task(Job.RESERVE, chit, block.area, block.name)

    def _waive(self) -> Iterator[Task]:
        for chit in self._held(Kind.STAFF) * (self.side == GERMAN):
            for block in self._supplied:
                if not block.marks.waiver and self.kit.units[block.name].army is not Army.OKW:
                    yield Task(Job.WAIVE, chit, block.area, block.name)

    def _pool(self) -> Iterator[Task]:
        for chit in self._held(Kind.STAFF) * (self.side == ALLIED):
            for area in self._forward_first(self._fed - set(self.ground.pooled)):
                yield Task(Job.POOL, chit, area)

    def _drop(self) -> Iterator[Task]:
        taken = self.front.occupied(GERMAN) | self.front.occupied(ALLIED)
        for chit in self._held(Kind.PARATROOPS) * self.ground.may_drop:
            for area, row in self.kit.areas.items():
                if row.drop and area not in taken and self.front.holder(area) == ALLIED:
                    yield Task(Job.DROP, chit, area)

    def _confuse(self) -> Iterator[Task]:
        for chit in self._held(Kind.GREIF_UNIT):
            for block in self.front.blocks:
                if (
                    block.nation is Nation.US
                    and not block.marks.greif
                    and armies.works_in(self.kit, chit, block.area)
                ):
                    yield Task(Job.CONFUSE, chit, block.area, target=block)

    def _seize(self) -> Iterator[Task]:
        for chit in self._held(Kind.GREIF_BRIDGE):
            for area in self._forward_first(set(self.kit.areas)):
                for far, border in self.kit.borders[area].items():
                    free = bridge(area, far) not in (*self.ground.blown, *self.ground.guarded)
                    if border.river and free and armies.works_in(self.kit, chit, area):
                        yield Task(Job.SEIZE, chit, area, beyond=(far,))

    def _bodenplatte(self) -> Iterator[Task]:
        return (Task(Job.BODENPLATTE, chit) for chit in self._held(Kind.BODENPLATTE))

    def _interdict(self) -> Iterator[Task]:
        for chit in self._held(Kind.AIR):
            for area in self._forward_first(self.kit.areas.keys() - self.ground.interdicted):
                yield Task(Job.INTERDICT, chit, area)

    @property
    def lost_assets(self) -> list[str]:
        """4.21, 16.21"""
        return [
            it for it in self.ground.boxes[self.side].eliminated if self.kit.kind(it) in RECYCLED
        ]

    def _trade(self) -> Iterator[Task]:
        return (Task(Job.TRADE, chit) for chit in self._held(*EVENTS) if self.lost_assets)
