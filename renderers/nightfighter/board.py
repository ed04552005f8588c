"""The printed board: the grid and the zones, which have no lettering and never move."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from games.core.hexes import Hex, centre, numbered
from games.nightfighter import grid
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.pieces import Sky
from renderers.boards import Backdrop
from renderers.layout import Point, along
from renderers.nightfighter import colours as c
from renderers.shapes import area, hexagon, path, stroke
from renderers.shelves import PACKED

PITCH = math.sqrt(3) / 2  # From one column to the next, in hexes.
BORDER = 1.2  # Hexes of void round the middles of the outer hexes.
_ORIGIN = centre(numbered(1, 1))[0], centre(numbered(2, grid.ROWS))[1]


class Zone(NamedTuple):
    """All that its drawing depends on, so that games with the same defences share a board."""

    hexes: frozenset[Hex]
    ground: str
    edge: str


@lru_cache(maxsize=1024)
def position(hex_: Hex) -> Point:
    """East and down from the board's corner, in hexes. High rows are at the top."""
    x, y = centre(hex_)
    return x - _ORIGIN[0] + BORDER, _ORIGIN[1] - y + BORDER


def active(kit: Kit) -> list[str]:
    """The letters of the zones in which anything happens."""
    letters = {*kit.searchlights, *kit.flares, *[TASK_FORCE] * kit.conditions.task_force}
    return sorted(letters & kit.zones.keys())


def zones(kit: Kit, sky: Sky) -> tuple[Zone, ...]:
    def inks(letter: str) -> tuple[str, str]:
        if kit.conditions.task_force and letter == TASK_FORCE:
            return c.SEA, c.BEACON
        if sky.cloudy and letter in kit.searchlights:
            return c.CLOUD, c.ZONE_EDGE
        return c.FLARES if letter in kit.flares else c.BEAMS, c.ZONE_EDGE

    return tuple(Zone(kit.zones[letter], *inks(letter)) for letter in active(kit))


def outline(hexes: Collection[Hex], inset: float = 0) -> list[list[Point]]:
    """The closed lines round some hexes, `inset` hexes inwards so that two outlines both show."""
    sides = []
    for hex_ in sorted(hexes):
        outer = [grid.step(hex_, side) not in hexes for side in range(6)]
        if not any(outer):
            continue
        middle = position(hex_)
        corners = hexagon(middle, 1)
        for side in range(6):
            if outer[side]:
                inwards = middle if outer[side - 1] else corners[side - 1]
                start = along(corners[side], inwards, 2 * inset)
                sides.append((_corner(corners[side]), (start, _corner(corners[(side + 1) % 6]))))
    onward, loops = dict(sides), []
    while onward:
        corner, loop = next(iter(onward)), []
        while corner in onward:
            point, corner = onward.pop(corner)
            loop.append(point)
        loops.append([*loop, loop[0]])
    return loops


def _corner(point: Point) -> tuple[int, int]:
    """The same whole numbers from each of the hexes that meet there."""
    return round((point[0] - BORDER) / PITCH * 3), round((point[1] - BORDER) * 2)


def _shape(hexes: Collection[Hex]) -> str:
    return "".join(path(loop, closed=True) for loop in outline(hexes))


def _grid_lines() -> str:
    """A hex leaves three of its sides to its neighbours, and the map's edge is drawn apart."""
    return "".join(path(hexagon(position(each), 1)[:4]) for each in sorted(grid.HEXES))


@PACKED.keeps
def drawn(zones: tuple[Zone, ...], size: int) -> Backdrop:
    """The board with hexes `size` pixels across."""
    width, height = (grid.COLUMNS - 1) * PITCH + 2 * BORDER, grid.ROWS - 0.5 + 2 * BORDER
    entries = (position(numbered(column, 1)) for column in range(1, grid.COLUMNS + 1))
    chevrons = (
        path([(x - 0.14, y + 0.76), (x, y + 0.62), (x + 0.14, y + 0.76)]) for x, y in entries
    )
    body = area("M0 0H99V99H0Z", c.VOID) + area(_shape(grid.MAP), c.SKY)
    for zone in zones:
        body += area(_shape(zone.hexes), zone.ground)
        body += stroke("".join(map(path, outline(zone.hexes, 0.035))), zone.edge, 0.03)
    body += stroke(_grid_lines(), c.GRID, 1.4 / size)
    body += stroke(_shape(grid.MAP), c.HEX_NAME, 2 / size)
    body += stroke("".join(chevrons), c.CONTACT, 0.05)
    return Backdrop(body, (0, 0), size, (round(width * size), round(height * size)), c.INKS)
