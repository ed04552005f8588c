"""The printed map: all that a pack fixes and no game changes. It is drawn once at each scale."""

import math
from random import Random
from typing import NamedTuple

from games.fab_bulge.components import Border
from games.fab_bulge.kit import Bridge, Kit, bridge
from renderers.boards import Backdrop
from renderers.colours import mixed
from renderers.fab_bulge import colours as c
from renderers.fab_bulge.geography import Line, bounds, crossing, shapes
from renderers.layout import Point, along
from renderers.palettes import Inks
from renderers.shapes import area, path, stroke
from renderers.shelves import PACKED

MARGIN = 2.6  # Kilometres round the outermost area, for the entry letters.
SMALLEST = 6.6  # Pixels in a kilometre, at which the whole map fits a phone.
ROUGH, TOWN = 3, 2
GREAT_RIVER = "Meuse"


class Board(NamedTuple):
    """The terrain and zone of each area in play, and its borders."""

    areas: tuple[tuple[int, int, int], ...]
    borders: tuple[Border, ...]

    @classmethod
    def of(cls, kit: Kit) -> "Board":
        return cls(
            tuple((number, it.terrain, it.zone) for number, it in kit.areas.items()),
            tuple(it for it in kit.all_borders if it.one in kit.areas and it.other in kit.areas),
        )


def extent(board: Board) -> tuple[float, float, float, float]:
    return bounds((at for number, *_ in board.areas for at in shapes()[number].outline), MARGIN)


def shared(board: Board) -> dict[Bridge, Line]:
    """Every line between two areas in play, whether or not the pack lets it be crossed."""
    numbers = {number for number, *_ in board.areas}
    return {
        (one, other): line
        for one in sorted(numbers)
        for other, line in shapes()[one].sides.items()
        if other > one and other in numbers
    }


def _texture(number: int, terrain: int) -> str:
    """Firs for rough country and roofs for a town, so that neither rests on colour."""
    shape, luck = shapes()[number], Random(number)
    west, north, east, south = bounds(shape.outline)
    mark = "l.42 1h-.84z" if terrain == ROUGH else "h.8v.6h-.8z"
    spots = (
        (
            west + 1.6 * (across + down % 2 / 2 + luck.random() / 3),
            north + 1.4 * (down + luck.random() / 3),
        )
        for across in range(round((east - west) / 1.6))
        for down in range(round((south - north) / 1.4))
    )
    inside = [
        (x, y) for x, y in spots if shape.holds((x - 0.4, y + 1)) and shape.holds((x + 0.8, y))
    ]
    return area(
        "".join(path([it]) + mark for it in inside), c.TREES if terrain == ROUGH else c.HOUSES
    )


def _road(border: Border) -> str:
    """From town to town by the bridge, which it crosses squarely."""
    start, end = shapes()[border.one].middle, shapes()[border.other].middle
    x, y = crossing(border.one, border.other)
    east, south = (end[0] - start[0]) / 5, (end[1] - start[1]) / 5
    return (
        f"M{start[0]} {start[1]}Q{x - east} {y - south} {x} {y}"
        f"Q{x + east} {y + south} {end[0]} {end[1]}"
    )


def _span(border: Border, reach: float) -> list[Point]:
    start, end = shapes()[border.one].middle, shapes()[border.other].middle
    middle, length = crossing(border.one, border.other), math.dist(start, end)
    ahead = middle[0] + end[0] - start[0], middle[1] + end[1] - start[1]
    return [along(middle, ahead, way * reach / length) for way in (-1, 1)]


def _lines(board: Board, weight: float) -> str:
    """`weight` thickens the lines of a small map."""
    lines, zones = shared(board), {number: zone for number, _, zone in board.areas}
    borders = {bridge(it.one, it.other): it for it in board.borders}
    body = stroke("".join(map(path, lines.values())), c.BORDER, 0.13 * weight)
    for pair, line in lines.items():
        if pair not in borders:
            body += stroke(path(line), c.BEYOND, 0.7)
        elif river := borders[pair].river:
            body += stroke(path(line), c.RIVER, 0.95 if river == GREAT_RIVER else 0.62)
    for pair, line in lines.items():
        if zones[pair[0]] != zones[pair[1]]:
            body += stroke(path(line), c.WHITE, 0.34) + stroke(path(line), c.ZONE, 0.34, 1, ".8 .5")
    for pair, it in borders.items():
        if pair not in lines and not it.road:
            body += stroke(_road(it), c.BORDER, 0.2, 1, ".3 .4")
    roads = "".join(_road(it) for it in board.borders if it.road)
    body += stroke(roads, c.ROAD, 0.27 * weight) * bool(roads)
    for it in board.borders:
        if it.river:
            deck = path(_span(it, 0.7))
            body += stroke(deck, c.INK, 0.62, 1, "9")
            body += stroke(deck, c.ROAD if it.road else c.WHITE, 0.34, 1, "9")
    return body


@PACKED.keeps
def drawn(board: Board, scale: float) -> Backdrop:
    west, north, east, south = extent(board)
    width, height = round((east - west) * scale), round((south - north) * scale)
    outlines = {number: path(shapes()[number].outline, closed=True) for number, *_ in board.areas}
    body = area(f"M{west - 1} {north - 1}H{east + 1}V{south + 1}H{west - 1}Z", c.BEYOND)
    body += stroke("".join(outlines.values()), c.FRAME, 0.7)
    for number, terrain, _ in board.areas:
        body += area(outlines[number], c.TERRAIN[terrain])
        body += _texture(number, terrain) if terrain >= TOWN else ""
    body += _lines(board, 1.3 if scale == SMALLEST else 1)
    corner = round(west * scale) / scale, round(north * scale) / scale  # As the stencils' are.
    return Backdrop(body, corner, scale, (width, height), _inks())


def _inks() -> Inks:
    """Every ground colour is known, both bare and under the German wash."""
    grounds = (*c.TERRAIN, c.TREES, c.HOUSES, c.BORDER, c.ROAD, c.RIVER, c.ZONE, c.WHITE)
    washed = [mixed(it, c.OCCUPIED, c.OCCUPATION) for it in grounds]
    on_wash = [(washed[1], it) for it in (c.INK, c.WHITE, c.FRONT, c.BATTLE, *washed[6:9])]
    return Inks((*c.INKS, *grounds, *washed), (*c.BLENDS, *on_wash))
