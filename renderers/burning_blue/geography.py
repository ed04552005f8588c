"""Real coasts, rivers and places, in the units of `Board.xy`: east and north, in hexes."""

import math
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from renderers.layout import Point, along

CREDIT = "Coasts: Natural Earth · Towns: GeoNames, CC BY 4.0"
WELL_INSIDE = 0.24
MOVED = 0.8


class Geography(Struct, frozen=True):
    coasts: list[list[Point]]
    rivers: list[list[Point]]
    places: dict[str, Point]


@cache
def geography() -> Geography:
    data = Path(__file__).with_name("geography.json").read_bytes()
    return msgspec.json.decode(data, type=Geography)


def site(name: str, middle: Point) -> Point:
    """Towards where a place really is, or its hex's middle if a pack has moved or renamed it."""
    point = geography().places.get(name, middle)
    gap = math.dist(point, middle)
    return middle if gap > MOVED else along(middle, point, WELL_INSIDE / max(gap, WELL_INSIDE))
