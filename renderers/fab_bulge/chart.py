"""The part of the map that a picture shows, and how large things are drawn on it."""

from typing import NamedTuple

from games.fab_bulge.kit import Kit
from renderers.boards import Crop
from renderers.colours import INK
from renderers.drawable import through
from renderers.fab_bulge import masks, symbols
from renderers.fab_bulge.board import SMALLEST, Board, drawn
from renderers.fab_bulge.geography import shapes
from renderers.fab_bulge.symbols import Sign
from renderers.layout import Box, Point, around
from renderers.sheet import Pen
from renderers.sprites import Sprite

KEY_SIZE = 26
LEADER = Pen(INK, 2)
REACH = 7  # Kilometres from an area's middle to its border, or thereabouts.


class Zoom(NamedTuple):
    """Pixels in a kilometre, and the heights of a name, a block and a marker.

    With no `detail`, a block gives only its steps, and only the chief places are named.
    """

    scale: float
    name: int
    block: int
    marker: int
    detail: bool = True


CLOSE = Zoom(19, 29, 66, 28)
USUAL = Zoom(14, 23, 50, 21)
FAR = Zoom(SMALLEST, 20, 25, 13, detail=False)


class Window(NamedTuple):
    """A crop's middle, in kilometres, and its size in pixels."""

    middle: Point
    width: int
    height: int


def corners(box: Box) -> list[Point]:
    return [(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]


class Chart(Crop):
    """A crop that knows where areas are.

    `areas` are those whose pieces it shows, and `glimpsed` includes all those at its edges.
    """

    def __init__(self, kit: Kit, zoom: Zoom, window: Window | None = None) -> None:
        board = drawn(Board.of(kit), zoom.scale)
        box = board.window(window.middle, window[1:]) if window else board.window()
        super().__init__(board, box)
        self.kit, self.zoom = kit, zoom
        self._corner = round(self.origin[0]), round(self.origin[1])
        page, reach = Box(0, 0, *self.ground.size), round(REACH * zoom.scale)
        spots = {area: Box.centred(self.middle(area), (1, 1)) for area in kit.areas}
        self.areas = [area for area, at in spots.items() if at.overlaps(page.grown(-reach // 2))]
        self.glimpsed = [area for area, at in spots.items() if at.overlaps(page.grown(2 * reach))]

    def middle(self, area: int) -> Point:
        return self.pixel(shapes()[area].middle)

    def paint(self, stencil: masks.Stencil, colour: str) -> None:
        (x, y), (left, top) = stencil.corner, self._corner
        through(stencil.mask, colour, self.ground, x - left, y - top)
        self.record(stencil.svg, colour, self.scale, self.origin)

    def holds(self, area: int, *points: Point) -> bool:
        mask, (left, top), _ = masks.inside(area, self.zoom.scale)
        left, top, (width, height) = left - self._corner[0], top - self._corner[1], mask.size
        spots = ((int(x - left), int(y - top)) for x, y in points)
        return all(
            0 <= x < width and 0 <= y < height and mask.im.getpixel((x, y)) for x, y in spots
        )

    def settle(self, area: int, name: str, sprite: Sprite, start: Point) -> Box | None:
        """Well inside its area if it can be, then partly inside, and at worst on a leader."""

        def inside(box: Box) -> bool:
            return self.holds(area, *corners(box.grown(-min(sprite.size) // 8)))

        spots = list(around(start, 1.3 * REACH * self.zoom.scale))
        return (
            self.place(name, sprite, spots, inside)
            or self.place(name, sprite, spots, lambda box: self.holds(area, box.middle))
            or self.pin(name, sprite, (), self.middle(area), LEADER)
        )

    def sign(self, which: Sign, share: float = 1) -> Sprite:
        """A sign at a share of a marker's size, which the key then explains."""
        self.key[which] = symbols.sign(which, KEY_SIZE)
        return symbols.sign(which, round(self.zoom.marker * share))
