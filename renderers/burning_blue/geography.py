"""Real coasts, rivers and places, in the units of `Board.xy`: east and north, in hexes."""

import math
from functools import cache

from renderers import atlas
from renderers.layout import Point, along

WELL_INSIDE = 0.24
MOVED = 0.8


class Geography(atlas.Waters, frozen=True):
    places: dict[str, Point]


@cache
def geography() -> Geography:
    return atlas.read(__package__, Geography)


def site(name: str, middle: Point) -> Point:
    """Towards where a place really is, or its hex's middle if a pack has moved or renamed it."""
    point = geography().places.get(name, middle)
    gap = math.dist(point, middle)
    return middle if gap > MOVED else along(middle, point, WELL_INSIDE / max(gap, WELL_INSIDE))
