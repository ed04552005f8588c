"""The Admin phase as one draft."""

from collections.abc import Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from games.core import typed
from games.core.decisions import Verb
from games.core.orders import Args, Order, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import listed
from games.fab_bulge import staffwork, telling
from games.fab_bulge.asks import choices
from games.fab_bulge.asks.admin_forms import AREA, ASSETS, BEYOND, CHIT, FORMS, TARGET, UNIT
from games.fab_bulge.asks.replaying import Replaying
from games.fab_bulge.front import Block
from games.fab_bulge.kit import Kit
from games.fab_bulge.openings import Openings
from games.fab_bulge.staffwork import Agenda, Job, Task
from games.fab_bulge.view import BulgeView

MOST_BRIDGES = MOST_ASSETS = 2  # 4.31, 4.21


class Administering(Replaying[Agenda]):
    """Each part of an order narrows the open tasks, until one is left."""

    title = "Admin"

    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(view)
        assert view.seat is not None
        self.kit, self.view, self.side = kit, view, view.seat
        self._openings: list[tuple[list[Task], Openings]] = []

    @cached_property
    def jobs(self) -> list[Job]:
        """Those that can be done come first."""
        openings = self.openings(self.blank())
        held = [job for job in Job if openings.any(job)]
        return held + [job for job in FORMS if job not in held]

    @property
    def example(self) -> str:  # type: ignore[override]
        plan = self.blank()
        tasks = self.openings(plan).of(self.jobs[0])
        return typed.spell(self, (order_for(tasks[0], self.openings(plan)),))[0] if tasks else ""

    def question(self) -> str:
        if not self.open_verbs(()):
            return "You can play nothing now. You are asked so that the enemy cannot tell."
        whose = "your" if self.side == self.view.phasing else "the enemy's"
        return (
            f"Play events, engineers, staff and Special Actions before {whose} move, or keep them."
        )

    def blank(self) -> Agenda:
        return Agenda(choices.scene_of(self.kit, self.view))

    def copy(self, plan: Agenda) -> Agenda:
        return Agenda(choices.copied(plan.scene), list(plan.tasks))

    def grammar(self) -> list[Verb[Agenda]]:
        return [
            Verb(
                job,
                FORMS[job].label,
                [partial(self._part, job)] * len(FORMS[job].parts),
                partial(self._set, job),
                aliases=FORMS[job].aliases,
            )
            for job in self.jobs
        ]

    def describe(self, plan: Agenda) -> list[str]:
        lines = [
            staffwork.words(
                self.kit,
                self.side,
                it,
                telling.known(self.kit, it.target) if it.target else it.unit,
            )
            for it in plan.tasks
        ]
        kept = plan.scene.front.ground.boxes[self.side].available
        return lines + [f"You keep {telling.stock(self.kit, kept)}."] * bool(kept)

    def sketch(self, plan: Agenda) -> BulgeView:
        return replace(self.view, front=plan.scene.front)

    def openings(self, plan: Agenda) -> Openings:
        for tasks, found in self._openings:
            if tasks == plan.tasks:
                return found
        self._openings.append((list(plan.tasks), Openings(choices.copied(plan.scene), self.side)))
        return self._openings[-1][1]

    def _matching(self, job: Job, plan: Agenda, args: Args) -> list[Task]:
        """Where two bridges are named, the chit must serve for both."""
        tasks = self.openings(plan).of(job)
        for part, values in zip(FORMS[job].parts, args, strict=False):
            if part == BEYOND:
                able = [{it.chit for it in tasks if _value(it, part) == value} for value in values]
                tasks = [it for it in tasks if all(it.chit in each for each in able)]
            elif part != ASSETS:
                tasks = [it for it in tasks if _value(it, part) == values[0]]
        return tasks

    def _part(self, job: Job, plan: Agenda, args: Args) -> Shape:
        kit, form, rule = self.kit, FORMS[job], staffwork.RULES[job]
        part, tasks = form.parts[len(args)], self._matching(job, plan, args)
        values = list(dict.fromkeys(_value(it, part) for it in tasks))
        why = f"That cannot be done. “{job}” takes {form.needs} ({rule})."
        elsewhere = choices.other_areas(kit, lambda area: why)
        if part == CHIT:
            shape = choices.paying(kit, values)
            return shape if args else PickOne("Event", shape.choices, rule)
        if part == ASSETS:
            lost = choices.copies(kit, self.openings(plan).lost_assets)
            return PickSome("Assets", lost, rule, lead="for", most=MOST_ASSETS)
        if part == UNIT:
            blocks = {it.name: it for it in plan.scene.front.forces(self.side)}
            offered = [
                choices.block(kit, blocks[it]) if it in blocks else choices.unit(kit, it)
                for it in values
            ]
            return PickOne(
                "Unit",
                offered,
                rule,
                unlisted=lambda: [choices.unit(kit, it, barred=why) for it in blocks],
            )
        if part == TARGET:
            targets = {_value(it, part): it.target for it in tasks if it.target}
            return PickOne(
                "Block",
                [self._target(value, it) for value, it in targets.items()],
                rule,
                lead="in",
                leads=("at",),
            )
        if part == AREA:
            offered = [
                choices.area(kit, int(it), self._note(plan, tasks, int(it))) for it in values
            ]
            return PickOne(
                "Area",
                offered,
                rule,
                lead="at",
                leads=("in", "from", "on", "to", "between"),
                unlisted=elsewhere,
            )
        borders = kit.borders[int(args[0][0])]
        offered = [
            choices.area(kit, int(it), f"Over the {borders[int(it)].river}") for it in values
        ]
        most = min(MOST_BRIDGES, len(offered)) if job is Job.BLOW else 1
        return PickSome(
            "Bridge to",
            offered,
            rule,
            lead="to",
            leads=("and",),
            most=max(most, 1),
            unlisted=elsewhere,
        )

    def _note(self, plan: Agenda, tasks: list[Task], area: int) -> str:
        """Where its bridges lead, or else what is there."""
        kit, front = self.kit, plan.scene.front
        if ends := dict.fromkeys(far for it in tasks if it.area == area for far in it.beyond):
            return f"To {listed(map(kit.name, ends), 'or')}"
        there = (it.name or telling.seen(it) for it in front.blocks if it.area == area)
        return ", ".join([f"Terrain {kit.areas[area].terrain}", *telling.together(there)])

    def _target(self, value: str, block: Block) -> Choice:
        place = choices.area(self.kit, block.area)
        label = f"{place.label}: {telling.known(self.kit, block)}"
        return Choice(
            value, label, aliases=(place.label, *place.aliases, *[block.name] * bool(block.name))
        )

    def _set(self, job: Job, plan: Agenda, args: Args) -> None:
        if not (tasks := self._matching(job, plan, args)):
            raise Refusal("No one engineer can work on both of those bridges (14.52).")
        named = dict(zip(FORMS[job].parts, args, strict=True))
        beyond, assets = (
            tuple(map(int, named.get(BEYOND, ()))),
            tuple(choices.chits_in(named.get(ASSETS, ()))),
        )
        task = replace(tasks[0], beyond=beyond, assets=assets)
        staffwork.pay(self.kit, plan.scene.front, task)
        staffwork.do(self.kit, plan.scene.front, self.side, task)
        for area in {it.area for it in plan.scene.front.blocks if it.name == task.unit}:
            plan.scene.front.claim(area)
        plan.tasks.append(task)


def _value(task: Task, part: str) -> str:
    if part == TARGET:
        assert task.target is not None
        return " ".join(
            [
                f"at {task.area}",
                task.target.name or task.target.nation,
                *telling.markers(task.target),
            ]
        )
    return str(task.beyond[0] if part == BEYOND else getattr(task, part, ""))


def order_for(task: Task, openings: Openings) -> Order:
    """A trade that names no assets takes the first."""
    several: dict[str, Sequence[str | int]] = {
        BEYOND: task.beyond,
        ASSETS: choices.values_of(task.assets or openings.lost_assets[:MOST_ASSETS]),
    }
    return Order.of(
        task.job,
        *(
            several[part] if part in several else _value(task, part)
            for part in FORMS[task.job].parts
        ),
    )
