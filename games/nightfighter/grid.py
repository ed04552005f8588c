"""2.1.1, 2.1.2: the map's hexes, with facings and arcs.

North is towards the exit edge, row 27, which is drawn at the top. Facings count clockwise from it.
"""

import math
from functools import cache

from games.core.hexes import Hex, centre, distance, neighbours, numbered
from games.nightfighter.terms import Arc

COLUMNS, ROWS = 18, 27
HEXES = tuple(numbered(c, r) for c in range(1, COLUMNS + 1) for r in range(1, ROWS + 1))
MAP = frozenset(HEXES)

NORTH = 0
FACINGS = ("N", "NE", "SE", "S", "SW", "NW")
COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")

AHEAD, LEFT, RIGHT = "ahead", "left", "right"
TURNS = {LEFT: -1, RIGHT: 1}

HALF_ARC = {Arc.NARROW: 0, Arc.WIDE: 60, Arc.HEMI: 90}


def column(hex_: Hex) -> int:
    return int(hex_[:2])


def row(hex_: Hex) -> int:
    return int(hex_[2:])


def step(hex_: Hex, facing: int) -> Hex:
    """The next hex, on the map or off it. The shared grid has its high rows in the south."""
    return neighbours(hex_)[(3 - facing) % 6]


@cache
def around(hex_: Hex) -> tuple[Hex, ...]:
    return tuple(sorted(each for each in neighbours(hex_) if each in MAP))


def within(hex_: Hex, reach: int) -> list[Hex]:
    """2.1.4"""
    found = {hex_}
    for _ in range(reach):
        found.update(*map(around, tuple(found)))
    return sorted(found)


def displaced(hex_: Hex, facing: int, side: str) -> Hex:
    """17.4.3: the rear diagonal on that side, or for `AHEAD` the same hex."""
    return hex_ if side == AHEAD else step(hex_, facing + 2 * TURNS[side])


def off_the_nose(hex_: Hex, facing: int, other: Hex) -> int:
    """Whole degrees, 0 to 180. An aircraft's own hex is dead ahead."""
    if hex_ == other:
        return 0
    (x, y), (to_x, to_y) = centre(hex_), centre(other)
    bearing = math.degrees(math.atan2(to_x - x, to_y - y))
    return round(abs((bearing - 60 * facing + 180) % 360 - 180))


def in_arc(hex_: Hex, facing: int, arc: Arc, other: Hex, reach: int | None = None) -> bool:
    """19.1.1: an arc holds its own hex and the hexes on its edges."""
    near = reach is None or distance(hex_, other) <= reach
    return near and off_the_nose(hex_, facing, other) <= HALF_ARC[arc]
