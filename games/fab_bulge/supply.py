"""9.3, 14.9: supply paths. They read only what both sides can see."""

from collections.abc import Mapping
from functools import lru_cache

from games.core.seats import Seat
from games.fab_bulge.front import Front
from games.fab_bulge.kit import Bridge, Kit, bridge
from games.fab_bulge.terms import ALLIED, GERMAN, enemy


def traced(kit: Kit, front: Front, side: Seat, options: Mapping[str, str]) -> set[int]:
    """9.31: the areas from which a side can trace a path now, the enemy's included."""
    german, blown = tuple(front.ground.german), frozenset(front.ground.blown)
    screened = frozenset(_screened(kit, front, side) if options["edition"] == "2008" else ())
    return set(_reach(kit, side, german, blown, screened))


@lru_cache(maxsize=64)
def _reach(
    kit: Kit,
    side: Seat,
    german: tuple[int, ...],
    blown: frozenset[Bridge],
    screened: frozenset[int],
) -> frozenset[int]:
    held = set(german) if side == GERMAN else kit.areas.keys() - german
    passable, sources = held - screened, held.intersection(kit.sources[side])
    network, queue = set(sources), list(sources)
    while queue:
        at = queue.pop()
        for area in kit.borders[at]:
            if area in passable and area not in network and bridge(at, area) not in blown:
                network.add(area)
                queue.append(area)
    return frozenset(network).union(*(kit.borders[area] for area in network))


def _screened(kit: Kit, front: Front, side: Seat) -> set[int]:
    """The first edition's: vacant areas next to an enemy unit that nothing pins."""
    other, own = enemy(side), front.occupied(side)
    free = {it.area for it in front.forces(other) if it.area not in own}
    return {area for at in free for area in kit.borders[at]} - own - front.occupied(other)


def starved(kit: Kit, front: Front, options: Mapping[str, str]) -> list[int]:
    """17.21: the Allied areas and forces that an air mission could supply."""
    stars = {at for at, row in kit.areas.items() if row.objective and front.holder(at) == ALLIED}
    return sorted((front.occupied(ALLIED) | stars) - traced(kit, front, ALLIED, options))
