"""The theatre's printed board: everything that has no lettering and never moves."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.bomber_command.components import HexRow
from games.bomber_command.kit import Kit
from games.bomber_command.terms import DOWNFALL, ENGLAND, JUTLAND, JUTLAND_GATE, Zone
from games.core.hexes import Hex, centre, neighbours
from renderers.boards import Backdrop
from renderers.bomber_command import colours as c
from renderers.bomber_command.geography import geography
from renderers.layout import Point
from renderers.shapes import area, hexagon, path, stroke
from renderers.shelves import PACKED, PIECES
from renderers.sprites import Sprite, shape

FARTHEST = 74  # Pixels across a hex when the whole board fits a phone's picture.
JUTLAND_AT = centre(JUTLAND_GATE)[0] - 0.5, centre(JUTLAND_GATE)[1] - 0.8


class Board(NamedTuple):
    """All that the drawing depends on, so that games with the same map share one."""

    hexes: tuple[HexRow, ...]
    in_range: frozenset[Hex]
    allied: Zone | None
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, kit: Kit) -> "Board":
        xs, ys = zip(*(position(kit, each) for each in (*kit.hexes, ENGLAND, JUTLAND)), strict=True)
        return cls(
            tuple(kit.hexes.values()),
            kit.in_range,
            Zone.JD4 if kit.scenario == DOWNFALL else None,  # 7.4.8
            left=min(xs) - 0.85,
            top=min(ys) - 0.45,
            right=max(xs) + 0.68,
            bottom=max(ys) + 0.58,
        )


def position(kit: Kit, place: Hex) -> Point:
    """The middle of a hex, or of one of the two boxes (2.1.2)."""
    if place == JUTLAND:
        return JUTLAND_AT
    if place == ENGLAND:
        xs, ys = zip(*map(centre, kit.exits), strict=True)
        return min(xs) - 0.2, (min(ys) + max(ys)) / 2 + 0.1
    return centre(place)


def _cells(rows: Iterable[HexRow], across: float = 1) -> str:
    return "".join(path(hexagon(centre(row.hex), across), closed=True) for row in rows)


def _sides(board: Board, parts: Callable[[HexRow, HexRow | None], bool]) -> str:
    """The hexsides that part a hex from its neighbour, which is None off the map."""
    rows, sides = {row.hex: row for row in board.hexes}, []
    for row in board.hexes:
        corners = hexagon(centre(row.hex), 1)
        for side, other in enumerate(neighbours(row.hex)):
            if (side < 3 or other not in rows) and parts(row, rows.get(other)):
                sides.append(path([corners[side], corners[(side + 1) % 6]]))
    return "".join(sides)


@PACKED.keeps
def drawn(board: Board, size: int) -> Backdrop:
    """The board with hexes `size` pixels across."""
    rows, width, height = board.hexes, board.right - board.left, board.bottom - board.top
    page = f"M{board.left - 1} {board.top - 1}h{width + 2}v{height + 2}h{-width - 2}Z"
    coasts = "".join(path(ring, closed=True) for ring in geography().coasts)
    reach, gate = board.in_range, centre(JUTLAND_GATE)
    belt = [row for row in rows if row.himmelbett]
    layers = (
        area(page, c.SEA),
        stroke(coasts, c.SHALLOWS, 0.13),
        area(coasts, c.LAND),
        area(_cells(r for r in rows if r.division is board.allied), c.GREEN, 0.13),
        area(_cells(belt), c.LIT, 0.2),
        area(_cells(r for r in rows if r.ruhr), "#5a5048", 0.26),
        area(_cells(r for r in rows if r.mandrel), c.RAF, 0.13),
        stroke("".join(map(path, geography().rivers)), c.RIVER, 0.016),
        stroke(coasts, c.COAST, 0.011),
        area(page + _cells(rows), c.FRAME_LIGHT, 0.2),
        stroke(_sides(board, lambda *_: True), c.GRID, 1.1 / size, 0.55),
        stroke(_sides(board, lambda a, b: a.himmelbett != bool(b and b.himmelbett)),
               c.HIMMELBETT, 0.06, 0.8),
        stroke(_cells((r for r in rows if r.area_flak is not None), 0.93), c.FLAK, 0.016, 0.7,
               "0.03 0.04"),
        stroke(path([JUTLAND_AT, (gate[0] - 0.15, gate[1] - 0.5)]), c.FRAME_LIGHT, 0.04),
        stroke(_sides(board, lambda _, b: b is None), c.FRAME_LIGHT, 0.018),
        stroke(_sides(board, lambda a, b: b is not None and a.division != b.division),
               c.DIVISION, 0.03, 0.85),
        stroke(_sides(board, lambda a, b: b is not None and (a.hex in reach) != (b.hex in reach)),
               c.RANGE, 0.04, 1, "0.075 0.05"),
    )  # fmt: skip
    pixels = round(width * size), round(height * size)
    return Backdrop("".join(layers), (board.left, board.top), size, pixels, c.INKS)


@PIECES.keeps
def highlight(size: int, fill: str, edge: str) -> Sprite:
    """A hex picked out from its neighbours."""
    outline = path(hexagon((0.6 * size, 0.5 * size), 0.96 * size), closed=True)
    body = area(outline, fill, 0.5) + stroke(outline, edge, 0.03 * size)
    return shape(body, round(1.2 * size), size)
