"""A picture in the making: lines on a ground, and above them sprites that never overlap."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple, ParamSpec, Self

from PIL import Image, ImageDraw

from renderers import strokes
from renderers.drawable import Sprite, through
from renderers.layout import Box, Layout, Point, Size, along, around
from renderers.shapes import area, path, rectangle

P = ParamSpec("P")

PALE = 111
HEAD = 12
HEAD_GIVES = 48


class Pen(NamedTuple):
    """`dash` is the length of ink and of gap."""

    colour: str
    width: float
    dash: tuple[int, int] | None = None

    def svg(self, points: Sequence[Point]) -> str:
        dashes = ' stroke-dasharray="{} {}"'.format(*self.dash) if self.dash else ""
        return (
            f'<path d="{path(points)}" fill="none" stroke="{self.colour}" '
            f'stroke-width="{self.width:g}" stroke-linecap="round"{dashes}/>'
        )


class Placed(NamedTuple):
    name: str
    box: Box
    sprite: Sprite


class Sheet:
    """It draws on the `ground` that it is given. `placed` is every label and counter on it."""

    def __init__(self, ground: Image.Image) -> None:
        self.ground = ground
        self.placed: list[Placed] = []
        self._layout = Layout(ground.size)
        self._vectors: list[Callable[[], str]] = []

    @classmethod
    def plain(cls, size: Size, colour: str) -> Self:
        sheet = cls(Image.new("RGB", size, colour))
        sheet.record(rectangle, Box(0, 0, *size), colour)
        return sheet

    def record(self, svg: Callable[P, str], *args: P.args, **named: P.kwargs) -> None:
        """Whatever draws on the ground says here how to draw the same in SVG."""
        self._vectors.append(partial(svg, *args, **named))

    def svg(self) -> str:
        sprites = (sprite.svg(box.left, box.top) for _, box, sprite in self.placed)
        return "".join(chain((vector() for vector in self._vectors), sprites))

    def shows(self, point: Point) -> bool:
        return 0 <= point[0] < self.ground.width and 0 <= point[1] < self.ground.height

    def is_pale(self, box: Box) -> bool:
        """Whether dark lettering would read here, with no dark line under it."""
        darkest, _ = self.ground.im.crop(box).convert("L").getextrema() or (PALE, PALE)
        return bool(darkest >= PALE)

    def is_clean(self, label: Sprite, at: Point) -> bool:
        return self.is_pale(Box.centred(at, label.size).grown(-3))

    def clean_first(self, label: Sprite, spots: Sequence[Point]) -> Iterator[Point]:
        """The spots at which no dark line would cross a label, and then the rest."""
        return chain((at for at in spots if self.is_clean(label, at)), spots)

    def place(
        self,
        name: str,
        sprite: Sprite,
        spots: Iterable[Point],
        suits: Callable[[Box], bool] | None = None,
    ) -> Box | None:
        """Centre a sprite on the first free spot that `suits`. With none, it is left off."""
        box = self._layout.take(sprite.size, spots, suits)
        if box:
            self.placed.append(Placed(name, box, sprite))
        return box

    def room(
        self, size: Size, spots: Iterable[Point], suits: Callable[[Box], bool] | None = None
    ) -> Box | None:
        """Where `place` would put something of that size. The room is not taken."""
        return self._layout.find(size, spots, suits)

    def start(self, name: str, sprite: Sprite, left: int, middle: float) -> int:
        """Place a sprite by its left edge, and give its right one."""
        self.place(name, sprite, [(left + sprite.width / 2, middle)])
        return left + sprite.width

    def pin(
        self, name: str, sprite: Sprite, spots: Iterable[Point], anchor: Point, leader: Pen
    ) -> Box | None:
        """As `place`, but failing those spots it goes wherever there is room, with a leader."""
        if box := self.place(name, sprite, spots):
            return box
        if box := self.place(name, sprite, around(anchor, max(self.ground.size))):
            self.line([anchor, box.nearest(anchor)], leader)
            self.line([anchor, anchor], Pen(leader.colour, leader.width + 5))
        return box

    def wash(self, sprite: Sprite, middle: Point) -> None:
        """Paint a sprite into the ground, where it takes no room."""
        left, top, _, _ = Box.centred(middle, sprite.size)
        sprite.draw(self.ground, left, top)
        self.record(sprite.svg, left, top)

    def fill(self, box: Box, colour: str, edge: str | None = None, rim: int = 3) -> None:
        """A rectangle, perhaps with an edge just inside it."""
        for ink, inset in [(edge, 0), (colour, rim)] if edge else [(colour, 0)]:
            self.ground.paste(ink, box.grown(-inset))
            self.record(rectangle, box.grown(-inset), ink)

    def tint(self, shapes: Sequence[Sequence[Point]], colour: str, share: float) -> None:
        """Polygons, with the ground showing through them."""
        if not shapes:
            return
        xs, ys = zip(*chain(*shapes), strict=True)
        left, top = max(0, int(min(xs))), max(0, int(min(ys)))
        right, bottom = map(min, (int(max(xs)) + 1, int(max(ys)) + 1), self.ground.size)
        if share == 1:
            for shape in shapes:
                ImageDraw.Draw(self.ground).polygon(shape, colour)
        elif left < right and top < bottom:
            mask = Image.new("L", (right - left, bottom - top))
            draw = ImageDraw.Draw(mask)
            for shape in shapes:
                draw.polygon([(x - left, y - top) for x, y in shape], round(255 * share))
            through(mask, colour, self.ground, left, top)
        self.record(_polygons, shapes, colour, share)

    def line(self, points: Sequence[Point], pen: Pen) -> None:
        self.record(pen.svg, points)
        for start, end in pairwise(points):
            for dashes in strokes.pieces(start, end, pen.dash):
                self._paint(pen, dashes, filled=False)

    def sides(self, corners: Sequence[Point], pen: Pen) -> None:
        """A line along a grid. Its sides repeat, so their masks are kept."""
        self.record(pen.svg, corners)
        for (x, y), (to_x, to_y) in pairwise((round(x), round(y)) for x, y in corners):
            mask, box = strokes.side(to_x - x, to_y - y, pen.width, pen.dash)
            through(mask, pen.colour, self.ground, x + box.left, y + box.top)

    def arrowhead(self, start: Point, tip: Point, pen: Pen) -> None:
        heading = math.atan2(tip[1] - start[1], tip[0] - start[0])
        size = 9 + 2.2 * pen.width
        barbs = [
            (tip[0] - reach * math.cos(heading + turn), tip[1] - reach * math.sin(heading + turn))
            for reach, turn in ((size, 0.45), (size * 0.7, 0), (size, -0.45))
        ]
        self._paint(pen, [(tip, *barbs)], filled=True)
        self.record(_polygons, [(tip, *barbs)], pen.colour)

    def arrow(self, start: Point, end: Point, pen: Pen, *, short: float = 0) -> None:
        """An arrow that stops `short` of its end, or a little sooner to keep its head in view."""
        length = math.dist(start, end)
        if length <= short + HEAD:
            return
        stops = range(round(short), round(min(length - HEAD, short + HEAD_GIVES)), 4)
        spots = (along(end, start, (stop + HEAD / 2) / length) for stop in stops)
        if head := self._layout.take((HEAD, HEAD), spots):
            short = math.dist(head.middle, end) - HEAD / 2
        self.line([start, along(end, start, (short + 10) / length)], pen)
        self.arrowhead(start, along(end, start, short / length), pen)

    def finished(self) -> Image.Image:
        """The ground with the sprites on it. Nothing more is to be drawn after this."""
        for _, box, sprite in self.placed:
            sprite.draw(self.ground, box.left, box.top)
        return self.ground

    def _paint(self, pen: Pen, shapes: strokes.Shapes, *, filled: bool) -> None:
        box = strokes.extent(shapes, pen.width)
        if box.overlaps(Box(0, 0, *self.ground.size)):
            mask = strokes.mask(shapes, box, pen.width, filled=filled)
            through(mask, pen.colour, self.ground, box.left, box.top)


def _polygons(shapes: Sequence[Sequence[Point]], colour: str, share: float = 1) -> str:
    return area("".join(path(it, closed=True) for it in shapes), colour, share)
