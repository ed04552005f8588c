"""Real coasts, rivers and towns, in the units of `games.core.hexes.centre`."""

import math
from functools import cache

from games.core.hexes import Hex, centre
from renderers import atlas
from renderers.layout import Point

WELL_INSIDE = 0.4


class Geography(atlas.Waters, frozen=True):
    towns: dict[str, Point]


@cache
def geography() -> Geography:
    return atlas.read(__package__, Geography)


def site(town: str, hex_: Hex) -> Point:
    """Where a town really is, or the middle of its hex if a pack has moved or renamed it."""
    point = geography().towns.get(town)
    return point if point and math.dist(point, centre(hex_)) <= WELL_INSIDE else centre(hex_)
