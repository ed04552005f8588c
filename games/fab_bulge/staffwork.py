"""4.2, 4.3, 8.25, 8.26, 8.3, 17.0: the work of the Admin phase, and what it does to the map.

Nothing here rolls, so a draft uses it too. The playbook adds no job for engineers or Special
Actions (14.51, 14.61).
"""

from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct

from games.core.seats import Seat
from games.fab_bulge import armies, arrivals, chits, telling
from games.fab_bulge.front import Block, Front, Post
from games.fab_bulge.kit import Kit, bridge
from games.fab_bulge.routes import Scene
from games.fab_bulge.terms import GERMAN, TITLES, Cohesion, Landing, Supply


class Job(StrEnum):
    REPLACE = "replace"
    REBUILD = "rebuild"
    RALLY = "rally"
    BLOW = "blow"
    REPAIR = "repair"
    FORTIFY = "fortify"
    ROADBLOCK = "roadblock"
    GUARD = "guard"
    SCOUT = "scout"
    RESERVE = "reserve"
    WAIVE = "waive"
    POOL = "pool"
    DROP = "drop"
    CONFUSE = "confuse"
    SEIZE = "seize"
    RELEASE = "release"
    BODENPLATTE = "bodenplatte"
    INTERDICT = "interdict"
    TRADE = "trade"


class Task(Struct, frozen=True):
    """A chit's use. `beyond` are the far ends of bridges from `area`. `target` is an enemy block as
    its chooser sees it, and `assets` are those that a traded event brings back.
    """

    job: Job
    chit: str
    area: int = 0
    unit: str = ""
    beyond: tuple[int, ...] = ()
    target: Block | None = None
    assets: tuple[str, ...] = ()


@dataclass
class Agenda:
    """A draft: its tasks, and the `scene` that they lead to."""

    scene: Scene = field(compare=False)
    tasks: list[Task] = field(default_factory=list)


def lookalikes(front: Front, seen: Block) -> list[Block]:
    """The blocks that the enemy could not tell from this one."""
    return [
        it
        for it in sorted(front.at(seen.area, seen.side), key=lambda it: it.name)
        if (it.nation, it.marks, it.shown) == (seen.nation, seen.marks, seen.shown)
        and (not it.shown or it.name == seen.name)
    ]


def rallied(kit: Kit, front: Front, side: Seat, chit: str, area: int) -> list[Block]:
    """8.25"""
    return [
        it
        for it in front.forces(side)
        if it.disordered
        and kit.distances[area][it.area] <= 1
        and it.marks.supply is Supply.FULL
        and armies.serves(kit, front, chit, it.name, it.area)
    ]


def pay(kit: Kit, front: Front, task: Task) -> None:
    (chits.take if task.job in (Job.GUARD, Job.DROP) else chits.spend)(kit, front, task.chit)


def do(kit: Kit, front: Front, side: Seat, task: Task) -> None:
    """What a task does once it is paid for, if no die stops it."""
    ground, area = front.ground, task.area
    bridges = [bridge(area, it) for it in task.beyond]
    match task.job:
        case Job.REPLACE:  # 8.26, 8.31, 17.31, 17.32
            front.block(task.unit).steps += 1
        case Job.REBUILD:  # 17.22, 17.23
            ground.dead.remove(task.unit)
            arrivals.enter(kit, front, task.unit, area, 1)
        case Job.RELEASE:  # 15.1, 17.13
            arrivals.enter(kit, front, task.unit, area)
        case Job.RALLY:
            for block in rallied(kit, front, side, task.chit, area):
                block.marks.cohesion = Cohesion.GOOD
        case Job.BLOW:  # 4.31
            ground.blown += bridges
            ground.guarded = [it for it in ground.guarded if it not in bridges]
        case Job.REPAIR:  # 4.32
            ground.blown = [it for it in ground.blown if it not in bridges]
            ground.repairs += side == GERMAN
        case Job.FORTIFY:  # 4.33
            ground.works[area] = side
        case Job.ROADBLOCK:  # 4.34
            ground.roadblocks[area] = side
        case Job.GUARD:  # 4.35
            ground.posts.append(Post(task.chit, side, area))
        case Job.RESERVE:  # 8.33
            front.block(task.unit).marks.reserve = True
        case Job.WAIVE:  # 14.62
            front.block(task.unit).marks.waiver = True
        case Job.POOL:  # 14.62
            ground.pooled.append(area)
        case Job.DROP:  # 16.11
            ground.posts.append(Post(task.chit, side, area, Landing.UNKNOWN))
        case Job.CONFUSE:  # 17.11
            next(it for it in front.blocks if it == task.target).marks.greif = True
        case Job.SEIZE:  # 17.12
            ground.guarded += bridges
        case Job.INTERDICT:  # 17.21
            ground.interdicted.append(area)
        case Job.TRADE:  # 4.21
            for asset in task.assets:
                chits.shift(asset, ground.boxes[side].eliminated, ground.boxes[side].cup)


def words(kit: Kit, side: Seat, task: Task, who: str) -> str:
    """`who` is its unit or target, as the reader may know it."""
    place = kit.name(task.area) if task.area else ""
    bridges = f"the bridges from {place} to {telling.places(kit, task.beyond)}"
    if len(task.beyond) == 1:
        bridges = telling.bridge(kit, bridge(task.area, *task.beyond))
    texts = {
        Job.REPLACE: f"one more step for {who} in {place}",
        Job.REBUILD: f"{task.unit} returns in {place}",
        Job.RELEASE: f"the division comes on in {place}",
        Job.RALLY: f"the troops in and around {place} rally",
        Job.BLOW: f"demolition of {bridges}",
        Job.REPAIR: f"repair of {bridges}",
        Job.FORTIFY: f"field works in {place}",
        Job.ROADBLOCK: f"a roadblock in {place}",
        Job.GUARD: f"a defended roadblock in {place}",
        Job.SCOUT: f"intelligence on {who} in {place}",
        Job.RESERVE: f"a reserve marker for {who} in {place}",
        Job.WAIVE: f"{who} in {place} may leave its zone freely",
        Job.POOL: f"US assets are pooled in {place}",
        Job.DROP: f"a parachute drop on {place}",
        Job.CONFUSE: f"{who} in {place} must pass a morale check to act freely",
        Job.SEIZE: f"{bridges} is made harder to blow",
        Job.BODENPLATTE: "a strike at the Allied airfields",
        Job.INTERDICT: f"German moves into or out of {place} cost 1 MP more",
        Job.TRADE: f"traded, to put {telling.chits(task.assets)} back in the {TITLES[side]} cup",
    }
    return f"{task.chit}: {texts[task.job]}."


RULES = {
    Job.REPLACE: "17.31",
    Job.REBUILD: "17.22",
    Job.RELEASE: "17.13",
    Job.RALLY: "8.25",
    Job.BLOW: "4.31",
    Job.REPAIR: "4.32",
    Job.FORTIFY: "4.33",
    Job.ROADBLOCK: "4.34",
    Job.GUARD: "4.35",
    Job.SCOUT: "8.32",
    Job.RESERVE: "8.33",
    Job.WAIVE: "14.62",
    Job.POOL: "14.62",
    Job.DROP: "16.11",
    Job.CONFUSE: "17.11",
    Job.SEIZE: "17.12",
    Job.BODENPLATTE: "17.14",
    Job.INTERDICT: "17.21",
    Job.TRADE: "4.21",
}
