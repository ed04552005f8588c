"""6.6: where a unit can retreat to."""

from collections.abc import Iterable

from games.fab_bulge import armies
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit


def refuges(
    kit: Kit, front: Front, block: Block, *, over_river: bool = False
) -> dict[int, tuple[int, ...]]:
    """The nearest areas with room, each with the way there. After a river assault it goes back
    over the river that it crossed (6.41).
    """
    open_ = {it for it in front.clear(kit, block.side) if armies.may_enter(kit, block.name, it)}
    armour = kit.units[block.name].arm.armour
    seen, ring = {block.area}, {block.area: tuple[int, ...]()}
    while ring:
        onward = {}
        for at, way in ring.items():
            for to, border in kit.borders[at].items():
                back = way or not over_river or (to == block.came if block.came else border.river)
                if to in open_ - seen and back and not (armour and border.restricted):
                    seen.add(to)
                    onward[to] = (*way, to)
        if found := {to: way for to, way in onward.items() if front.has_room(to, block.side)}:
            return found
        ring = onward
    return {}


def all_can(kit: Kit, front: Front, blocks: Iterable[Block], *, over_river: bool = False) -> bool:
    """Whether each has somewhere to go, once those before it have gone."""
    names, trial = [it.name for it in blocks], front.copy()
    for block in map(trial.block, names):
        if not (found := refuges(kit, trial, block, over_river=over_river)):
            return False
        block.area = min(found)
    return bool(names)
