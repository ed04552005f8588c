"""5.2, 7.1: who may do what in a movement phase, and what that does to the map.

Nothing here rolls, so a draft uses it too.
"""

from dataclasses import dataclass, field
from itertools import pairwise

from games.core.seats import Seat
from games.fab_bulge import armies, chits
from games.fab_bulge.front import Block, Front, Trail
from games.fab_bulge.kit import Kit, bridge
from games.fab_bulge.orders import Deed, March
from games.fab_bulge.routes import FREE, Mover, Scene, stride_of
from games.fab_bulge.terms import GERMAN, Cohesion, Motion, Once, enemy


@dataclass
class Marches:
    """A draft: its marches, each with its line, and the `scene` that they lead to.

    `dropped` are the units whose orders a later change has made impossible.
    """

    scene: Scene = field(compare=False)
    marches: list[March] = field(default_factory=list)
    lines: list[str] = field(default_factory=list, compare=False)
    dropped: list[str] = field(default_factory=list, compare=False)


def actions(scene: Scene, block: Block) -> list[str]:
    """8.21: the Special Actions that could make it exploit."""
    able = scene.kit.units[block.name].arm.armour and block.fit
    return armies.for_blocks(scene.kit, scene.front, block.side, [block]) if able else []


def needs_action(scene: Scene, block: Block) -> bool:
    marked = block.marks.reserve or block.marks.exploit
    return scene.going.motion is Motion.BREAKTHROUGH and not marked


def idle_because(scene: Scene, block: Block) -> str:
    """Why it has no part in this phase, if it has none."""
    going = scene.going
    if going.stride and going.stride.unit == block.name:
        return ""
    if block.name in going.done:
        return "it has had its move in this phase (5.35)"
    if going.motion is Motion.OPERATIONAL:
        return ""
    if going.motion is Motion.BREAKTHROUGH:
        spur = not needs_action(scene, block) or actions(scene, block)
        why = "only reserves, exploiting units and armour with a Special Action move now (7.3)"
        return "" if spur else why
    if not block.marks.reserve:
        return "only a unit in reserve moves now (5.21)"
    if going.motion is Motion.REACTION:
        return ""
    if block.side == GERMAN and going.done:
        return "the Germans make one strategic move a turn (14.81)"
    if scene.rationed(block) and not scene.fuel:
        return "a strategic move takes fuel (16.13)"
    return "an unsupplied unit makes no strategic move (5.4)" if block.unsupplied else ""


def unfitness(block: Block) -> str:
    """9.33"""
    if block.unsupplied:
        return "unsupplied"
    recovering = block.marks.cohesion is Cohesion.RECOVERING
    return "still recovering from disorder" if recovering else "disordered"


def _settled_because(scene: Scene, block: Block) -> str:
    if block.name in (*scene.going.done, *scene.going.hobbled):
        return "it has been stopped in this phase"
    if not block.fit:
        return f"it is {unfitness(block)} (9.33)"
    contested = block.area in scene.front.occupied(enemy(block.side))
    return "the enemy is in its area (5.23, 14.7)" if contested else ""


def cannot_dig(scene: Scene, block: Block) -> str:
    """5.23"""
    if block.area in scene.front.ground.works:
        return "its area has field works already (5.23)"
    return idle_because(scene, block) or _settled_because(scene, block)


def markers_left(kit: Kit, front: Front, side: Seat, zone: int, forfeited: list[int]) -> int:
    """5.21, 14.71, 14.72, 14.82"""
    out = [kit.areas[it.area].zone for it in front.forces(side) if it.marks.reserve] + forfeited
    return sum(
        it.count - sum(it.first <= each <= it.last for each in out)
        for it in kit.markers
        if it.side == side and it.first <= zone <= it.last
    )


def cannot_reserve(scene: Scene, block: Block) -> str:
    """14.7"""
    zone = scene.kit.areas[block.area].zone
    if block.marks.reserve:
        return "it is in reserve already"
    if markers_left(scene.kit, scene.front, block.side, zone, scene.going.forfeited) <= 0:
        return f"no reserve marker is left for zone {zone} (14.7)"
    return _settled_because(scene, block)


def begin(scene: Scene, march: March) -> Block:
    """Any move that was under way ends, unless this goes on with it."""
    block, going = scene.front.block(march.unit), scene.going
    if going.stride and going.stride.unit != march.unit:
        finish(scene)
    if march.action:
        chits.spend(scene.kit, scene.front, march.action)
        block.marks.exploit, block.marks.greif = True, False  # 17.11
    return block


def settle(scene: Scene, march: March) -> None:
    """5.21, 5.23"""
    block = scene.front.block(march.unit)
    block.marks.reserve, block.marks.exploit = march.deed is Deed.RESERVE, False
    if march.deed is Deed.DIG:
        scene.front.ground.works[block.area] = block.side
    scene.going.done.append(block.name)


def set_out(scene: Scene, block: Block) -> None:
    going = scene.going
    if not going.stride:
        going.stride = stride_of(scene, block)
        going.done.append(block.name)
        block.marks.reserve = block.marks.exploit = False


def step(scene: Scene, block: Block, to: int, mover: Mover | None = None) -> None:
    """One area of an operational move. One `mover` serves for as long as no die is rolled."""
    kit, front, stride, at = scene.kit, scene.front, scene.going.stride, block.area
    assert stride is not None
    mover, ground, crossing = mover or Mover(scene, block), front.ground, bridge(at, to)
    fording, stride.ford = to == stride.ford, 0
    stride.spent += mover.cost(at, to)
    stride.areas += 1
    far = stride.spent > FREE and stride.areas > 1 and not fording
    if far and not stride.fuelled and scene.rationed(block):
        chits.spend(kit, front, scene.fuel[0])
        stride.fuelled = True
    if stride.exploiting and stride.areas > 1 and Once.DASH not in ground.spent:
        ground.spent.append(Once.DASH)
    if to in mover.foes and kit.borders[at][to].river:
        scene.going.crossed.append(crossing)
    if ground.roadblocks.get(to) == enemy(block.side):  # 4.34
        del ground.roadblocks[to]
    block.came, block.waded = at, crossing in ground.blown
    travel(kit, front, block, (to,))


def travel(kit: Kit, front: Front, block: Block, way: tuple[int, ...]) -> None:
    """17.12: a Greif team's work is done once a German unit is over its bridge."""
    if block.side == GERMAN:
        crossed = {bridge(*ends) for ends in pairwise((block.area, *way))}
        front.ground.guarded = [it for it in front.ground.guarded if it not in crossed]
    place(kit, front, block, way[-1])


def place(kit: Kit, front: Front, block: Block, area: int) -> None:
    """5.21, 5.22, 16.11: what follows from a block's being in an area, but for control."""
    ground, foes = front.ground, front.at(area, enemy(block.side))
    block.area = area
    block.shown = area in ground.engaged and area in front.occupied(enemy(block.side))
    for foe in foes:
        foe.marks.reserve = False
    for post in front.posts(area, block.side):
        if post.landing:
            ground.posts.remove(post)
            chits.discard(kit, front, post.chit)


def transfer(scene: Scene, block: Block, way: tuple[int, ...]) -> None:
    """5.4, 14.62, 16.13"""
    if scene.rationed(block):
        chits.spend(scene.kit, scene.front, scene.fuel[0])
    block.marks.reserve = block.marks.waiver = False
    scene.going.done.append(block.name)
    travel(scene.kit, scene.front, block, way)


def finish(scene: Scene) -> None:
    """14.62: a waiver goes with the move."""
    if stride := scene.going.stride:
        scene.front.block(stride.unit).marks.waiver = False
    scene.going.stride = None


def foresee(scene: Scene, march: March) -> None:
    """A march as it goes if no die stops it."""
    block, front = begin(scene, march), scene.front
    block.marks.greif = False
    if march.deed is not Deed.MOVE:
        settle(scene, march)
        return
    strategic = scene.going.motion is Motion.STRATEGIC
    kind = "strategic" if strategic else "move"
    front.ground.trails.append(Trail(block.side, (block.area, *march.route), kind, planned=True))
    if strategic:
        transfer(scene, block, march.route)
        return
    set_out(scene, block)
    mover = Mover(scene, block)
    for to in march.route:
        step(scene, block, to, mover)
        front.claim(to)
        front.claim(block.came)
    finish(scene)


def assaults(kit: Kit, front: Front, side: Seat) -> list[int]:
    """5.35: the new battles that are river assaults."""
    found = []
    for area in front.contested():
        blocks = front.at(area, side)
        crossed = all(it.came and kit.borders[area][it.came].river for it in blocks)
        if area not in front.ground.engaged and crossed and any(it.waded for it in blocks):
            found.append(area)
    return found
