"""The printed board: the grid and the zones, which have no lettering and never move."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from games.core.hexes import Hex, centre, numbered
from games.nightfighter import grid
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.pieces import Sky
from renderers.layout import Point
from renderers.nightfighter import colours as c
from renderers.sheet import along
from renderers.sprites import hexagon, path, rasterise

PITCH = math.sqrt(3) / 2  # From one column to the next, in hexes.
BORDER = 1.2  # Hexes of void round the middles of the outer hexes.
_ORIGIN = centre(numbered(1, 1))[0], centre(numbered(2, grid.ROWS))[1]


class Zone(NamedTuple):
    """All that its drawing depends on, so that games with the same defences share a board."""

    hexes: frozenset[Hex]
    ground: str
    edge: str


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


def outline(hexes: Collection[Hex], inset: float = 0) -> Iterator[tuple[Point, Point]]:
    """The sides round some hexes, moved `inset` hexes inwards so that two outlines both show."""
    share = 2 * inset
    for hex_ in sorted(hexes):
        outer = [grid.step(hex_, side) not in hexes for side in range(6)]
        if not any(outer):
            continue
        middle = position(hex_)
        corners = hexagon(middle, 1)
        for side in range(6):
            if outer[side]:
                before = middle if outer[side - 1] else corners[side - 1]
                after = middle if outer[(side + 1) % 6] else corners[(side + 2) % 6]
                yield (
                    along(corners[side], before, share),
                    along(corners[(side + 1) % 6], after, share),
                )


def _cells(hexes: Iterable[Hex]) -> str:
    return "".join(path(hexagon(position(each), 1), closed=True) for each in sorted(hexes))


def _stroke(d: str, colour: str, width: float) -> str:
    return (
        f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round"/>'
    )


@lru_cache(maxsize=8)
def _grid(size: int) -> Image.Image:
    width, height = (grid.COLUMNS - 1) * PITCH + 2 * BORDER, grid.ROWS - 0.5 + 2 * BORDER
    pixels = round(width * size), round(height * size)
    entries = (position(numbered(column, 1)) for column in range(1, grid.COLUMNS + 1))
    chevrons = (
        path([(x - 0.14, y + 0.76), (x, y + 0.62), (x + 0.14, y + 0.76)]) for x, y in entries
    )
    body = _stroke(_cells(grid.HEXES), c.GRID, 1.4 / size)
    body += _stroke("".join(map(path, outline(grid.MAP))), c.HEX_NAME, 2 / size)
    body += _stroke("".join(chevrons), c.CONTACT, 0.05)
    return rasterise(body, *pixels, f"0 0 {pixels[0] / size} {pixels[1] / size}")


@lru_cache(maxsize=12)
def drawn(zones: tuple[Zone, ...], size: int) -> Image.Image:
    """The board with hexes `size` pixels across. The image is shared: crop it before drawing."""
    lines = _grid(size)
    body = f'<rect width="99" height="99" fill="{c.VOID}"/>'
    body += f'<path d="{_cells(grid.HEXES)}" fill="{c.SKY}"/>'
    for zone in zones:
        body += f'<path d="{_cells(zone.hexes)}" fill="{zone.ground}"/>'
        body += _stroke("".join(map(path, outline(zone.hexes, 0.035))), zone.edge, 0.03)
    image = rasterise(body, *lines.size, f"0 0 {lines.width / size} {lines.height / size}")
    image.alpha_composite(lines)
    return image.convert("RGB")
