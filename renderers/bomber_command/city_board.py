"""10.1: a city map's printed board. Each terrain has a pattern as well as a colour."""

from typing import NamedTuple

from games.bomber_command.components import AreaRow
from games.bomber_command.kit import CityMap
from games.bomber_command.terms import Terrain
from games.core.hexes import Hex, centre
from renderers.boards import Backdrop
from renderers.bomber_command import colours as c
from renderers.layout import Point
from renderers.shapes import hexagon, path
from renderers.shelves import PACKED, PIECES
from renderers.sprites import Sprite, shape
from renderers.strips import PHONE_WIDTH

COUNTRY = "#c9d3b8"
MARGIN = 14
TALLEST = 1040

GROUNDS = {
    Terrain.CENTRE: "#d98f7c",
    Terrain.RESIDENTIAL: "#eccfa3",
    Terrain.INDUSTRY: "#a3a9b8",
    Terrain.TRANSPORT: "#c6bbdb",
    Terrain.FIELD: "#e4ecd2",
}
_HOUSE = "M{} {}v-9l8-7l8 7v9z"
_BLOCK = "M{} {}h15v12h-15z"
PATTERNS = {  # In a hex 100 across, centred on 0.
    Terrain.CENTRE: '<path fill="#b96a58" d="{}"/>'.format(
        "".join(_BLOCK.format(x, y) for x in (-36, -17, 2, 21) for y in (-14, 2))
        + "".join(_BLOCK.format(x, 18) for x in (-26, -7, 12))
    ),
    Terrain.RESIDENTIAL: '<path fill="#c9a06a" d="{}"/>'.format(
        "".join(_HOUSE.format(x, y) for x, y in ((-30, 8), (14, 8), (-8, 28)))
    ),
    Terrain.INDUSTRY: '<path fill="#767d90" d="M-30 28V2l15-11v11l15-11v11l15-11v11h5v-20h9v46z"/>',
    Terrain.TRANSPORT: '<path fill="none" stroke="#8d80ad" stroke-width="3" d="{}"/>'.format(
        "M-38 2h76M-38 16h76" + "".join(f"M{x} -4v26" for x in range(-30, 31, 12))
    ),
    Terrain.FIELD: "",
}


class CityBoard(NamedTuple):
    """`size` is pixels across an area, and `origin` the pixel of the grid's own origin."""

    areas: tuple[AreaRow, ...]
    size: float
    origin: Point
    height: int

    @classmethod
    def of(cls, city_map: CityMap) -> "CityBoard":
        areas = tuple(city_map.areas.values())
        xs, ys = zip(*(centre(area.hex) for area in areas), strict=True)
        width, height = max(xs) - min(xs) + 1.16, max(ys) - min(ys) + 1
        size = min((PHONE_WIDTH - 2 * MARGIN) / width, TALLEST / height, 136)
        left = PHONE_WIDTH / 2 - size * (max(xs) + min(xs)) / 2
        top = MARGIN - size * (min(ys) - 0.5)
        return cls(areas, size, (left, top), round(height * size) + 2 * MARGIN)

    def at(self, hex_: Hex) -> Point:
        x, y = centre(hex_)
        return self.origin[0] + x * self.size, self.origin[1] + y * self.size


def _area(terrain: Terrain) -> str:
    outline = path(hexagon((0, 0), 100), closed=True)
    return (
        f'<path d="{outline}" fill="{GROUNDS[terrain]}" stroke="{c.GRID}" stroke-width="1.2"/>'
        + PATTERNS[terrain]
    )


@PACKED.keeps
def drawn(board: CityBoard) -> Backdrop:
    body = f'<rect width="{PHONE_WIDTH}" height="{board.height}" fill="{COUNTRY}"/>'
    for area in board.areas:
        x, y = board.at(area.hex)
        body += f'<g transform="translate({x} {y}) scale({board.size / 100})">'
        body += f"{_area(area.terrain)}</g>"
    return Backdrop(body, (0, 0), 1, (PHONE_WIDTH, board.height), c.INKS)


@PIECES.keeps
def swatch(terrain: Terrain) -> Sprite:
    return shape(_area(terrain), 46, 40, "-60 -52 120 104")
