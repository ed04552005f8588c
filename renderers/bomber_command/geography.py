"""Real coasts, rivers and towns, in the units of `games.core.hexes.centre`."""

import math
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from games.core.hexes import Hex, centre
from renderers.layout import Point

CREDIT = "Coasts: Natural Earth · Towns: GeoNames, CC BY 4.0"
WELL_INSIDE = 0.4


class Geography(Struct, frozen=True):
    coasts: list[list[Point]]
    rivers: list[list[Point]]
    towns: dict[str, Point]


@cache
def geography() -> Geography:
    data = Path(__file__).with_name("geography.json").read_bytes()
    return msgspec.json.decode(data, type=Geography)


def site(town: str, hex_: Hex) -> Point:
    """Where a town really is, or the middle of its hex if a pack has moved or renamed it."""
    point = geography().towns.get(town)
    return point if point and math.dist(point, centre(hex_)) <= WELL_INSIDE else centre(hex_)
