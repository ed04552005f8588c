"""6.1, 8.22 to 8.24: the battles that can be fought, and what a Special Action can do in them."""

from collections.abc import Collection

from games.core.seats import Seat
from games.fab_bulge import armies, support
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import Supply, enemy


def possible(front: Front, side: Seat, fought: Collection[int]) -> list[int]:
    """6.1: those that are not `engaged` must be fought."""
    areas = (it for it in front.contested() if it not in fought)
    return [it for it in areas if support.fighting(front, it, side, attacking=True)]


def helpers(kit: Kit, front: Front, area: int, side: Seat) -> list[Block]:
    """8.23: the units that could join a defence."""
    if not front.at(area, side) or not front.has_room(area, side):
        return []
    pinned = front.occupied(enemy(side))
    return [
        it
        for it in front.forces(side)
        if (border := kit.borders[area].get(it.area))
        and it.area not in pinned
        and not it.disordered
        and it.marks.supply is Supply.FULL
        and armies.may_enter(kit, it.name, area)
        and not (border.restricted and kit.units[it.name].arm.armour)
    ]
