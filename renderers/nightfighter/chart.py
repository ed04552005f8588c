"""The part of the map that a picture shows, inside rulers of its columns and rows."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.core.hexes import Hex, numbered
from games.nightfighter import grid
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Sky
from renderers.boards import Crop
from renderers.layout import Box, Point, Size, along, around, beside, in_hex
from renderers.lettering import Style, printed, written
from renderers.nightfighter import board
from renderers.nightfighter import colours as c
from renderers.nightfighter.symbols import Symbol
from renderers.shapes import hexagon
from renderers.sheet import Pen
from renderers.shelves import PIECES
from renderers.sprites import Sprite, block, row, symbol
from renderers.strips import PHONE_WIDTH, sample

RULER = 38
RULER_STYLE = Style(28, c.CHALK)
KEY_SYMBOL = 30
LEADER = Pen(c.CHALK_DIM, 2)
TIE = Pen(c.CHALK_DIM, 5)
CLEARANCE = 6


class Zoom(NamedTuple):
    """The columns in view, the pixels across a hex, and the sizes of a label and a hex number."""

    columns: int
    hex: int
    text: int
    number: int
    width: int = PHONE_WIDTH


FAR = Zoom(grid.COLUMNS, 55, 25, 20)
CLOSE_TO_FAR = (Zoom(9, 108, 30, 27), Zoom(11, 89, 28, 25), Zoom(14, 70, 26, 23), FAR)
WHOLE = Zoom(grid.COLUMNS, 70, 24, 20, width=1196)


class Window(NamedTuple):
    zoom: Zoom
    first_column: int = 1
    rows: range = range(1, grid.ROWS + 1)

    @property
    def columns(self) -> range:
        return range(self.first_column, self.first_column + self.zoom.columns)


class Chart(Crop):
    """A crop that knows where hexes are."""

    def __init__(self, kit: Kit, sky: Sky, window: Window) -> None:
        self.kit, self.window, self.zoom = kit, window, window.zoom
        size, columns, rows = self.zoom.hex, window.columns, window.rows
        middle = board.position(numbered(columns[0], 1))[0] + board.PITCH * (len(columns) - 1) / 2
        top = board.position(numbered(2, rows[-1]))[1] - 0.56
        bottom = board.position(numbered(1, rows[0]))[1] + (0.86 if rows[0] == 1 else 0.56)
        left = round(middle * size - self.zoom.width / 2)
        box = Box(
            left, round(top * size) - RULER, left + self.zoom.width, round(bottom * size) + RULER
        )
        super().__init__(board.drawn(board.zones(kit, sky), size), box)
        self.hexes = {numbered(column, row_) for column in columns for row_ in rows}
        self._kept_clear: list[Point] = []
        self._pieces: list[Box] = []
        self._rule()

    def at(self, hex_: Hex, east: float = 0, south: float = 0) -> Point:
        x, y = board.position(hex_)
        return self.pixel((x + east, y + south))

    def size(self, share: float) -> int:
        """Pixels, as a share of the size of a label."""
        return round(self.zoom.text * share)

    def across(self, share: float) -> int:
        """Pixels, as a share of a hex."""
        return round(self.zoom.hex * share)

    def explain(self, meaning: str, mark: Symbol | Pen) -> None:
        if isinstance(mark, Symbol):
            self.key[meaning] = symbol(mark, KEY_SYMBOL)
        elif meaning not in self.key:
            self.key[meaning] = sample(mark, c.FRAME)

    def shade(self, hexes: Iterable[Hex], colour: str) -> None:
        self.tint([hexagon(self.at(hex_), self.zoom.hex) for hex_ in hexes], colour, c.WASH)

    def surround(self, hexes: Collection[Hex], pen: Pen, inset: float = 0) -> bool:
        """Outline some hexes, and say whether any of them is in the picture."""
        if self.hexes.isdisjoint(hexes):
            return False
        for loop in board.outline(set(hexes), inset):
            self.sides([*map(self.pixel, loop)], pen)
        return True

    def keep_clear(self, points: Sequence[Point]) -> None:
        """Labels will avoid this line if they can."""
        for start, end in pairwise(points):
            self._kept_clear += [start, end, *(along(start, end, n / 4) for n in (1, 2, 3))]

    def put(self, name: str, sprite: Sprite, hex_: Hex, start: Point | None = None) -> Box | None:
        """Put a piece in its hex or, if that is full, nearby with a leader to it."""
        if hex_ not in self.hexes:
            return None
        middle = self.at(hex_)
        spots = in_hex(middle, self.across(0.42), start or middle)
        if box := self.pin(name, sprite, spots, middle, LEADER):
            self._pieces.append(box)
        return box

    def tuck(self, name: str, sprite: Sprite, hex_: Hex) -> Box | None:
        """Put a lesser mark in its hex, or leave it off."""
        middle = self.at(hex_)
        spots = in_hex(middle, self.across(0.42), middle)
        return self.place(name, sprite, spots) if hex_ in self.hexes else None

    def label(self, name: str, sprite: Sprite, piece: Box, *, must: bool = True) -> Box | None:
        """Put a label against a piece or, if it `must` show, nearby with a leader to it.

        It keeps off arrows and other pieces if it can, and is tied on if it touches another.
        """
        near = piece.grown(max(sprite.size) + 2)
        points = [point for point in self._kept_clear if near.nearest(point) == point]
        others = [other for other in self._pieces if other != piece and other.overlaps(near)]

        def doubts(spot: Point) -> int:
            box = Box.centred(spot, sprite.size).grown(CLEARANCE)
            hidden = sum(box.nearest(point) == point for point in points)
            return hidden + 2 * sum(map(box.overlaps, others))

        if box := self.place(name, sprite, sorted(beside(piece, sprite.size, 0), key=doubts)):
            if any(map(box.grown(CLEARANCE).overlaps, others)):
                self.line([piece.middle, box.middle], TIE)
            return box
        reach = max(self.ground.size) if must else 0
        if box := self.place(name, sprite, around(piece.middle, reach)):
            self.line([piece.middle, box.nearest(piece.middle)], LEADER)
        return box

    def number(self, hexes: Collection[Hex]) -> None:
        """In the middle of each hex, or above or below what is there. None hides an arrow."""
        rise = 0.46 * self.zoom.hex - self.zoom.number / 2
        crossed = {(round(x), round(y)) for x, y in self._kept_clear}
        for hex_ in sorted(self.hexes.intersection(hexes)):
            x, y = self.at(hex_)
            if (round(x), round(y)) not in crossed:
                spots = (x, y), (x, y - rise), (x, y + rise)
                self.place(hex_, _number(hex_, self.zoom.number), spots)

    def _rule(self) -> None:
        """Each side's ruler is level with the column next to it."""
        (width, height), columns = self.ground.size, self.window.columns
        tops = {it: (self.at(numbered(it, 1))[0], RULER / 2) for it in columns}
        across = _ruler((width, RULER), tops)
        for name, y in (("top", RULER / 2), ("bottom", height - RULER / 2)):
            self.place(f"{name} ruler", across, [(width / 2, y)])
        sides = ("left", columns[0], RULER / 2), ("right", columns[-1], width - RULER / 2)
        for name, column, x in sides:
            levels = {it: self.at(numbered(column, it))[1] - RULER for it in self.window.rows}
            down = _ruler(
                (RULER, height - 2 * RULER), {n: (RULER / 2, y) for n, y in levels.items()}
            )
            self.place(f"{name} ruler", down, [(x, height / 2)])


@PIECES.keeps
def _number(hex_: Hex, size: int) -> Sprite:
    """Column and row stand a little apart, so that a track runs between them and not through."""
    style = Style(size, c.HEX_NAME)
    return row(written(hex_[:2], style), written(hex_[2:], style), gap=2)


def _ruler(size: Size, marks: dict[int, Point]) -> Sprite:
    parts = [(block(size, c.FRAME_LIGHT), 0, 0)]
    for number, middle in marks.items():
        digits = printed(f"{number:02}", RULER_STYLE)
        parts.append((digits, *Box.centred(middle, digits.size)[:2]))
    return Sprite(size, parts)
