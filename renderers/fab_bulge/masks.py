"""Stencils of areas and borders, through which each picture paints who holds what."""

import math
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from renderers.fab_bulge import colours as c
from renderers.fab_bulge.geography import Line, bounds, shapes
from renderers.layout import Point
from renderers.shapes import area as filled
from renderers.shapes import path, stroke
from renderers.shelves import PIECES
from renderers.sprites import OWN_COLOUR

SMOOTHING = 2
HATCH = 3  # Pixels.


class Stencil(NamedTuple):
    """`corner` is in pixels from the origin of the geography. `vector` is SVG, in kilometres."""

    mask: Image.Image
    corner: tuple[int, int]
    vector: str = ""

    def svg(self, colour: str, scale: float, origin: Point) -> str:
        moved = f"translate({-origin[0]:g} {-origin[1]:g}) scale({scale:g})"
        return f'<g transform="{moved}">{self.vector.replace(OWN_COLOUR, colour)}</g>'


def _blank(line: Line, scale: float, margin: float) -> tuple[Stencil, list[Point]]:
    """An enlarged stencil with room for a line, and that line on it."""
    west, north, east, south = (it * scale for it in bounds(line, margin / scale))
    left, top = math.floor(west), math.floor(north)
    size = (math.ceil(east) - left) * SMOOTHING, (math.ceil(south) - top) * SMOOTHING
    points = [((x * scale - left) * SMOOTHING, (y * scale - top) * SMOOTHING) for x, y in line]
    return Stencil(Image.new("L", size), (left, top)), points


def _outline(area: int) -> str:
    return path(shapes()[area].outline, closed=True)


@PIECES.keeps
def inside(area: int, scale: float) -> Stencil:
    (mask, corner, _), points = _blank(shapes()[area].outline, scale, 1)
    ImageDraw.Draw(mask).polygon(points, 255)
    return Stencil(mask.reduce(SMOOTHING), corner)


@PIECES.keeps
def wash(area: int, scale: float) -> Stencil:
    mask, corner, _ = inside(area, scale)
    vector = filled(_outline(area), OWN_COLOUR, c.OCCUPATION)
    return Stencil(mask.point(lambda level: round(level * c.OCCUPATION)), corner, vector)


@PIECES.keeps
def hatching(area: int, scale: float) -> Stencil:
    mask, (left, top), _ = inside(area, scale)
    lines, d = Image.new("L", mask.size), ""
    for x in range(0, sum(mask.size), round(4 + scale)):
        ImageDraw.Draw(lines).line([(x, 0), (0, x)], 128, HATCH)
        d += path([((left + x) / scale, top / scale), (left / scale, (top + x) / scale)])
    vector = (
        f'<clipPath id="a{area}"><path d="{_outline(area)}"/></clipPath>'
        f'<g clip-path="url(#a{area})">{stroke(d, OWN_COLOUR, HATCH / scale, 0.5)}</g>'
    )
    return Stencil(ImageChops.multiply(mask, lines), (left, top), vector)


@PIECES.keeps
def bank(area: int, other: int, scale: float, gap: float) -> Stencil:
    """A line on one side of a border, `gap` kilometres from it so that a river still shows."""
    width = 1.5 + scale / 4
    line = _inset(area, shapes()[area].sides[other], gap + width / scale / 2)
    (mask, corner, _), points = _blank(line, scale, width)
    draw = ImageDraw.Draw(mask)
    draw.line(points, 255, round(width * SMOOTHING), "curve")
    for end in (points[0], points[-1]):
        draw.circle(end, (width * SMOOTHING - 1) / 2, 255)
    return Stencil(mask.reduce(SMOOTHING), corner, stroke(path(line), OWN_COLOUR, width / scale))


def _inset(area: int, line: Line, by: float) -> Line:
    """A stretch of an area's outline, moved into the area."""
    ring = [complex(*it) for it in shapes()[area].outline]
    turning = sum((a.conjugate() * b).imag for a, b in pairwise([*ring, ring[0]]))
    points, moved = [complex(*it) for it in line], []
    for at, point in enumerate(points):
        heading = points[min(at + 1, len(points) - 1)] - points[max(at - 1, 0)]
        point += heading / abs(heading) * math.copysign(by, turning) * 1j
        moved.append((point.real, point.imag))
    return tuple(moved)
