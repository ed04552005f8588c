"""Masks for lines. Pillow does not smooth them, so each is drawn large and then shrunk."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

from PIL import Image, ImageDraw

from renderers.layout import Box, Point, along
from renderers.shelves import PIECES

SMOOTHING = 2
PIECE = 100  # A line is smoothed in pieces this long, which keeps a diagonal's mask small.

Shapes = Sequence[Sequence[Point]]
Dash = tuple[int, int] | None


def pieces(start: Point, end: Point, dash: Dash) -> Iterator[Shapes]:
    """The dashes of a straight line, in batches that each share a mask."""
    ink, gap = dash or (PIECE, 0)
    count = max(1, round(math.dist(start, end) / (ink + gap)))
    blank = gap / (ink + gap) / 2
    dashes = [
        (along(start, end, (n + blank) / count), along(start, end, (n + 1 - blank) / count))
        for n in range(count)
    ]
    batch = max(1, PIECE // (ink + gap))
    return (dashes[first : first + batch] for first in range(0, count, batch))


def extent(shapes: Shapes, width: float) -> Box:
    xs, ys = zip(*chain(*shapes), strict=True)
    edges = min(xs) - width, min(ys) - width, max(xs) + width + 1, max(ys) + width + 1
    return Box(*map(math.floor, edges))


def mask(shapes: Shapes, box: Box, width: float, *, filled: bool = False) -> Image.Image:
    left, top, right, bottom = box
    large = Image.new("L", ((right - left) * SMOOTHING, (bottom - top) * SMOOTHING))
    draw = ImageDraw.Draw(large)
    for shape in shapes:
        points = [((x - left) * SMOOTHING, (y - top) * SMOOTHING) for x, y in shape]
        if filled:
            draw.polygon(points, 255)
            continue
        draw.line(points, 255, round(width * SMOOTHING))
        for point in points:
            draw.circle(point, (width * SMOOTHING - 1) / 2, 255)
    return large.reduce(SMOOTHING)


@PIECES.keeps
def side(east: int, south: int, width: float, dash: Dash) -> tuple[Image.Image, Box]:
    """A line from the origin, of which a grid has only a few kinds."""
    shapes = list(chain(*pieces((0, 0), (east, south), dash)))
    box = extent(shapes, width)
    return mask(shapes, box, width), box
