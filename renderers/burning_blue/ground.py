"""The printed table: everything that has no lettering and never moves."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from games.burning_blue import components as rows
from games.burning_blue.board import Board
from games.burning_blue.kit import Kit
from games.burning_blue.terms import SEAS, SECTORS, Zone
from games.core.hexes import Hex, neighbours
from renderers.boards import Backdrop
from renderers.burning_blue import colours as c
from renderers.burning_blue.geography import geography
from renderers.layout import Point, Size
from renderers.shapes import area, batches, hexagon, path, stroke
from renderers.shelves import PACKED
from renderers.strips import PHONE_WIDTH

Bounds = tuple[float, float, float, float]
"""West, south, east and north, in hexes."""

FARTHEST = 19  # Pixels across a hex when the whole table fits a phone's picture.
CORNER = 1 / math.sqrt(3)
RIM = 0.25
TINT = dict(zip(SECTORS, (0, 2, 1, 2, 0, 2, 1, 2, 0, 1), strict=True))
"""Neighbouring sectors differ."""


class Tray(NamedTuple):
    """8.1.6: a movement box as it is drawn. `links` lead to the boxes that it touches."""

    name: str
    bounds: Bounds
    afloat: bool
    links: tuple[tuple[Point, ...], ...]


class Table(NamedTuple):
    """All that the drawing depends on, so that games with the same map share one."""

    hexes: tuple[tuple[rows.Ground, Point], ...]
    groups: tuple[tuple[Zone, int], ...]
    late_guns: bool
    trays: tuple[Tray, ...]
    window: Bounds
    bounds: Bounds


_TABLES: WeakKeyDictionary[Kit, Table] = WeakKeyDictionary()


def table_of(kit: Kit) -> Table:
    """It lasts as long as its kit."""
    return _TABLES.get(kit) or _TABLES.setdefault(kit, _table(kit))


def _table(kit: Kit) -> Table:
    board = kit.board
    hexes = tuple((row, board.xy(spot)) for spot, row in board.hexes.items())
    xs, ys = zip(*(middle for _, middle in hexes), strict=True)
    window = min(xs) - 0.5, min(ys) - CORNER, max(xs) + 0.5, max(ys) + CORNER
    trays = tuple(_tray(board, name, window) for name in board.boxes)
    wests, souths, easts, norths = zip(window, *(tray.bounds for tray in trays), strict=True)
    bounds = min(wests) - RIM, min(souths) - RIM, max(easts) + RIM, max(norths) + RIM
    groups = tuple((sector, kit.group(sector)) for sector in kit.sectors)
    return Table(hexes, groups, kit.conditions.late_guns, trays, window, bounds)


def _bounds(board: Board, name: str, window: Bounds) -> Bounds:
    """A box runs along the edge of the map for as far as its exits do."""
    x, y = board.xy(name)
    xs, ys = zip((x, y), *map(board.xy, board.exits[name]), strict=True)
    if window[1] < y < window[3]:
        return x - 0.85, min(y - 2, min(ys) - 0.3), x + 1.7, max(y + 2, max(ys) + 0.3)
    half = 3.6 if board.exits[name] else 5.5
    return min(x - half, min(xs) - 0.4), y - 1, max(x + half, max(xs) + 0.4), y + 1


def _link(board: Board, one: str, other: str, window: Bounds) -> tuple[Point, ...]:
    """Straight across the gap between two boxes, or else round the corner of the map."""
    (x1, y1), (x2, y2) = board.xy(one), board.xy(other)
    wests, _, easts, _ = zip(*(_bounds(board, it, window) for it in (one, other)), strict=True)
    if max(wests) < min(easts):
        x = (max(wests) + min(easts)) / 2
        return (x, y1), (x, y2)
    middle = (window[0] + window[2]) / 2, (window[1] + window[3]) / 2
    return (x1, y1), max((x1, y2), (x2, y1), key=lambda at: math.dist(at, middle)), (x2, y2)


def _tray(board: Board, name: str, window: Bounds) -> Tray:
    box = board.boxes[name]
    links = tuple(_link(board, name, other, window) for other in board.named(box.touches))
    return Tray(name, _bounds(board, name, window), box.zone in SEAS, links)


def corners(middle: Point, across: float = 1) -> list[Point]:
    """Of a pointy-topped hex. Side n faces the nth of `games.core.hexes.neighbours`."""
    return [(x, y) for y, x in hexagon((middle[1], middle[0]), across)]


def _rectangle(bounds: Bounds) -> str:
    west, south, east, north = bounds
    return path([(west, south), (east, south), (east, north), (west, north)], closed=True)


def _cells(table: Table, chosen: Callable[[rows.Ground], bool], across: float = 1) -> str:
    return "".join(path(corners(at, across), closed=True) for it, at in table.hexes if chosen(it))


def _sides(table: Table, parts: Callable[[Zone, Zone], bool]) -> str:
    zones, sides = {it.hex: it.zone for it, _ in table.hexes}, []
    for it, middle in table.hexes:
        for side, other in enumerate(neighbours(Hex(it.hex))[:3]):
            if other in zones and zones[other] is not it.zone and parts(it.zone, zones[other]):
                sides.append(path(corners(middle)[side : side + 2]))
    return "".join(sides)


def _tint(zone: Zone) -> str:
    return {Zone.LONDON: c.LONDON, Zone.FRANCE: c.FRANCE}.get(zone, c.TINTS[TINT.get(zone, 0)])


def _at_edge(table: Table, middle: Point) -> bool:
    west, south, east, north = table.window
    return min(middle[0] - west, middle[1] - south, east - middle[0], north - middle[1]) < 1.1


def _outline(table: Table, middle: Point) -> str:
    """A hex leaves three of its sides to its neighbours, if it has them."""
    whole = _at_edge(table, middle)
    return path(corners(middle)[: 6 if whole else 4], closed=whole)


def _tints(table: Table) -> Iterator[str]:
    """Hexes at the edge are first drawn large, to fill the gaps between them and the frame."""
    ashore = [(it.zone, at) for it, at in table.hexes if it.zone not in SEAS]
    for zone, at in ashore:
        if _at_edge(table, at):
            yield area(path(corners(at, 2.2), closed=True), _tint(zone))
    for zone in Zone:
        cells = [path(corners(at), closed=True) for each, at in ashore if each is zone]
        yield from (area(d, _tint(zone)) for d in batches("".join(cells)))


def _map(table: Table, page: str, pixel: float) -> Iterator[str]:
    coasts = "".join(path(ring, closed=True) for ring in geography().coasts)
    groups, guns = dict(table.groups), ("yes", "late") if table.late_guns else ("yes",)
    yield area(page, c.LAND)
    yield from _tints(table)
    yield stroke(_sides(table, lambda *pair: not {*pair} & {*SEAS}), c.BOUNDARY, 1.8 * pixel)
    yield stroke(
        _sides(table, lambda a, b: {a, b} <= groups.keys() and groups[a] != groups[b]),
        c.BOUNDARY,
        4 * pixel,
    )
    yield area(page + coasts, c.SEA)
    yield stroke("".join(map(path, geography().rivers)), c.COAST, 0.03 + pixel)
    yield stroke(coasts, c.COAST, 1.6 * pixel)
    yield stroke(
        "".join(_outline(table, middle) for _, middle in table.hexes),
        c.GRID,
        pixel,
        min(0.45, 0.011 / pixel),
    )
    yield stroke(_sides(table, lambda *pair: {*pair} <= {*SEAS}), c.WHITE, 2.5 * pixel, 0.8)
    d = _cells(table, lambda it: it.haa in guns, 0.9)
    yield area(d, c.FLAK, 0.09) + stroke(d, c.FLAK, 0.015 + pixel / 2)
    yield stroke(
        _cells(table, lambda it: it.laa, 0.74), c.FLAK, 0.025 + pixel / 2, dash="0.06 0.082"
    )


def _surround(table: Table, page: str, pixel: float) -> Iterator[str]:
    yield area(page + _rectangle(table.window), c.FRAME_LIGHT)
    for tray in table.trays:
        yield from (stroke(path(link), c.CHALK_DIM, 0.22) for link in tray.links)
    for tray in table.trays:
        outline = _rectangle(tray.bounds)
        yield area(outline, c.SEA if tray.afloat else c.FRANCE) + stroke(
            outline, c.CHALK, 2 * pixel
        )


def size_of(table: Table, size: int) -> Size:
    west, south, east, north = table.bounds
    return max(PHONE_WIDTH, round((east - west) * size)), round((north - south) * size)


@PACKED.keeps
def drawn(table: Table, size: int) -> Backdrop:
    """The table with hexes `size` pixels across."""
    (west, south, _, north), (width, height) = table.bounds, size_of(table, size)
    page = _rectangle((west - 9, south - 9, west + width / size + 9, north + 9))
    layers = "".join((*_map(table, page, 1 / size), *_surround(table, page, 1 / size)))
    body = f'<g transform="scale(1 -1)">{layers}</g>'
    return Backdrop(body, (west, -north), size, (width, height), c.INKS)
