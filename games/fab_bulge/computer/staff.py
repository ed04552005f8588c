"""The Admin phase: each job is given a worth in VP, and the best is done until none pays."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.core.orders import Answer, Order
from games.fab_bulge import staffwork
from games.fab_bulge.asks.administering import Administering, order_for
from games.fab_bulge.computer.appraisal import Appraisal
from games.fab_bulge.computer.clashes import asset, troop
from games.fab_bulge.computer.layout import Layout, layout_of
from games.fab_bulge.kit import bridge
from games.fab_bulge.openings import Openings
from games.fab_bulge.staffwork import Job, Task
from games.fab_bulge.terms import ALLIED, LARGE, Kind

SITES = 12
"""The places that are weighed for each of an engineer's jobs, nearest the enemy first."""
FIRST = (Job.RELEASE, Job.REBUILD, Job.BODENPLATTE, Job.DROP, Job.SEIZE, Job.CONFUSE)
THEN = (Job.RALLY, Job.REPLACE, Job.INTERDICT, Job.TRADE)
ENGINEERING = (Job.REPAIR, Job.BLOW, Job.FORTIFY, Job.GUARD, Job.ROADBLOCK)


class Staff:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.kit, self.view = appraisal, appraisal.kit, appraisal.view
        self.side, self.foe = appraisal.side, appraisal.foe
        self.decision = Administering(self.kit, self.view)
        self.agenda = self.decision.blank()
        self.front = self.agenda.scene.front
        self.phasing = self.view.phasing == self.side
        self.gaps = self.foe.gaps
        self.orders: list[Order] = []
        self._survey()

    def _survey(self) -> None:
        self.layout = layout_of(self.kit, self.front, self.side)
        self._value: float | None = None

    def plan(self) -> Answer:
        for jobs in (*((it,) for it in FIRST), THEN, ENGINEERING):
            openings = self.decision.openings(self.agenda)
            tasks = self._tasks(openings, jobs)
            while tasks := self._ranked(tasks):
                self.orders.append(order_for(tasks[0], openings))
                self.decision.obey(self.agenda, self.orders[-1])
                self._survey()
                openings = self.decision.openings(self.agenda)
                fresh = self._tasks(openings, jobs)
                tasks = (
                    [it for it in tasks if it in fresh][:SITES] if jobs is ENGINEERING else fresh
                )
        return tuple(self.orders)

    def _tasks(self, openings: Openings, jobs: Iterable[Job]) -> list[Task]:
        found = []
        for job in jobs:
            tasks = openings.of(job)
            if job is Job.BLOW:
                tasks = _paired([it for it in tasks if self.gaps[it.beyond[0]] <= 2][:SITES])
            elif job in ENGINEERING:
                tasks = tasks[:SITES]
            found += tasks
        return found

    def _ranked(self, tasks: list[Task]) -> list[Task]:
        """Those that pay, the best first."""
        bids = [(getattr(self, f"_{it.job}")(it) - self._price(it.chit), it) for it in tasks]
        return [task for worth, task in sorted(bids, key=lambda it: -it[0]) if worth > 0]

    def _price(self, chit: str) -> float:
        """What a chit may be worth if it is kept. The reusable action has its last use in the
        Allied player turn."""
        kind = self.kit.kind(chit)
        if kind is Kind.COMMAND:
            return 0.3 if self.view.phasing == ALLIED else 0.6
        if kind is Kind.ENGINEER:
            return 0.25 if self.phasing == (self.side == ALLIED) else 0.08
        return {Kind.ACTION: 0.55, Kind.STAFF: 0.05, Kind.AIR: 0.5}.get(kind, 0)

    def _gain(self, layout: Layout) -> float:
        if self._value is None:
            self._value = self.appraisal.score(self.layout)
        return self.appraisal.score(layout) - self._value

    def _release(self, task: Task) -> float:
        return 1 + 0.01 * self.appraisal.pull[task.area]

    def _rebuild(self, task: Task) -> float:
        return 1 / (1 + abs(self.gaps[task.area] - 2))

    def _bodenplatte(self, task: Task) -> float:
        missions = len(self.front.available(self.kit, ALLIED, Kind.AIR))
        return missions - 2 * (self.view.turn < self.kit.last_turn)

    def _drop(self, task: Task) -> float:
        return 1 / (1 + self.gaps[task.area])

    def _seize(self, task: Task) -> float:
        """A bridge on the way to the objectives, with strong forces behind it."""
        [far], pull, held = task.beyond, self.appraisal.pull, self.layout.held
        if not self.phasing or task.area not in held or far in held or far in self.layout.stacks:
            return 0
        road = 1 + self.kit.borders[task.area][far].road
        return max(pull[far], 0.1) * road * (1 + (far in self.foe.areas)) * self._behind(task.area)

    def _behind(self, area: int) -> float:
        """The power that is close to an area, with armour counting double."""
        span = self.foe.chart.span(area)
        return sum(
            it.power * (1 + it.armour) * 0.7 ** span[at]
            for at, stack in self.layout.stacks.items()
            for it in stack
        )

    def _confuse(self, task: Task) -> float:
        """A strong unit that has far to go."""
        stack = self.foe.stacks.get(task.area, ())
        gap = min(self.kit.distances[task.area][it] for it in self.layout.stacks or [task.area])
        return min((it.power for it in stack), default=0) * min(gap, 4)

    def _rally(self, task: Task) -> float:
        blocks = staffwork.rallied(self.kit, self.front, self.side, task.chit, task.area)
        return (0.14 if self.phasing else 0.05) * sum(troop(self.kit, it).power for it in blocks)

    def _replace(self, task: Task) -> float:
        block = self.front.block(task.unit)
        whole = troop(self.kit, replace(block, steps=block.steps + 1))
        frail = block.steps == 1 and len(self.kit.units[task.unit].steps) >= LARGE
        return whole.step + 0.3 * frail + 0.1 / (1 + self.gaps[block.area])

    def _interdict(self, task: Task) -> float:
        """Missions that the battles will not need go to slow the strongest armour."""
        spare = len(self.front.available(self.kit, ALLIED, Kind.AIR)) > 4 and not self.phasing
        free = task.area not in self.layout.stacks
        armour = sum(it.power for it in self.foe.stacks.get(task.area, ()) if it.armour)
        return 0.1 * armour * spare * free

    def _trade(self, task: Task) -> float:
        """Only an event that has found no use, for two assets."""
        idle = self.kit.kind(task.chit) in (
            Kind.INFANTRY_REBUILD,
            Kind.ARMOUR_REBUILD,
            Kind.REGIMENT,
        )
        lost = self.decision.openings(self.agenda).lost_assets
        return 0.01 * (idle and len(lost) > 1 and self.view.turn > 5)

    def _repair(self, task: Task) -> float:
        """For supply, and for the units that wait to cross."""
        [far], layout, pull = task.beyond, self.layout, self.appraisal.pull
        gain = self._gain(layout._replace(blown=layout.blown - {bridge(task.area, far)}))
        near, beyond = sorted((task.area, far), key=lambda it: pull[it])
        span = self.foe.chart.span(near)
        waiting = sum(
            it.power * (1 + it.armour) * 0.7 ** span[at]
            for at, stack in layout.stacks.items()
            for it in stack
            if span[at] < self.foe.chart.span(beyond)[at]
        )
        road = 1 + self.kit.borders[near][beyond].road
        return gain + self.appraisal.mood.drive * road * (0.05 + 0.02 * waiting)

    def _blow(self, task: Task) -> float:
        bridges = {bridge(task.area, it) for it in task.beyond}
        gain = self._gain(self.layout._replace(blown=self.layout.blown | bridges))
        return gain - (0.02 + 0.4 * self.appraisal.mood.drive**2) * len(bridges)

    def _fortify(self, task: Task) -> float:
        return self._gain(self.layout.with_works(task.area))

    def _guard(self, task: Task) -> float:
        """9.5: set in one's own turn, it would be gone before the enemy moved."""
        if self.phasing:
            return 0
        return self._gain(self.layout.with_post(asset(self.kit, task.chit), task.area))

    def _roadblock(self, task: Task) -> float:
        if self.phasing:
            return 0
        return self._gain(self.layout._replace(roadblocks=self.layout.roadblocks | {task.area}))


def _paired(tasks: list[Task]) -> list[Task]:
    """4.31: an engineer blows up to two bridges of its area."""
    return tasks + [
        replace(one, beyond=one.beyond + other.beyond)
        for index, one in enumerate(tasks)
        for other in tasks[:index]
        if (one.chit, one.area) == (other.chit, other.area)
    ]
