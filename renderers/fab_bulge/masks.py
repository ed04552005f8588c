"""Stencils of areas and borders, through which each picture paints who holds what."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from renderers.fab_bulge import colours as c
from renderers.fab_bulge.geography import Line, bounds, shapes
from renderers.layout import Point

SMOOTHING = 2


class Stencil(NamedTuple):
    """`corner` is in pixels from the origin of the geography."""

    mask: Image.Image
    corner: tuple[int, int]


def _blank(line: Line, scale: float, margin: float) -> tuple[Stencil, list[Point]]:
    """An enlarged stencil with room for a line, and that line on it."""
    west, north, east, south = (it * scale for it in bounds(line, margin / scale))
    left, top = math.floor(west), math.floor(north)
    size = (math.ceil(east) - left) * SMOOTHING, (math.ceil(south) - top) * SMOOTHING
    points = [((x * scale - left) * SMOOTHING, (y * scale - top) * SMOOTHING) for x, y in line]
    return Stencil(Image.new("L", size), (left, top)), points


@lru_cache(maxsize=300)
def inside(area: int, scale: float) -> Stencil:
    (mask, corner), points = _blank(shapes()[area].outline, scale, 1)
    ImageDraw.Draw(mask).polygon(points, 255)
    return Stencil(mask.reduce(SMOOTHING), corner)


@lru_cache(maxsize=300)
def wash(area: int, scale: float) -> Stencil:
    mask, corner = inside(area, scale)
    return Stencil(mask.point(lambda level: round(level * c.OCCUPATION)), corner)


@lru_cache(maxsize=64)
def hatching(area: int, scale: float) -> Stencil:
    mask, corner = inside(area, scale)
    lines = Image.new("L", mask.size)
    for x in range(0, sum(mask.size), round(4 + scale)):
        ImageDraw.Draw(lines).line([(x, 0), (0, x)], 128, 3)
    return Stencil(ImageChops.multiply(mask, lines), corner)


@lru_cache(maxsize=1024)
def stretch(line: Line, scale: float, width: float) -> Stencil:
    """A line along a border, `width` pixels wide."""
    (mask, corner), points = _blank(line, scale, width)
    draw = ImageDraw.Draw(mask)
    draw.line(points, 255, round(width * SMOOTHING), "curve")
    for end in (points[0], points[-1]):
        draw.circle(end, (width * SMOOTHING - 1) / 2, 255)
    return Stencil(mask.reduce(SMOOTHING), corner)


@lru_cache(maxsize=1024)
def bank(area: int, other: int, scale: float, gap: float) -> Stencil:
    """A band on one side of a border, `gap` kilometres from it so that a river still shows."""
    line = shapes()[area].sides[other]
    band, (left, top) = stretch(line, scale, 2 * (gap * scale + 1.5 + scale / 4))
    mask, (x, y) = inside(area, scale)
    band = ImageChops.multiply(
        band, mask.crop((left - x, top - y, left - x + band.width, top - y + band.height))
    )
    if gap:
        water, (x, y) = stretch(line, scale, 2 * gap * scale)
        band.paste(0, (x - left, y - top), water)
    return Stencil(band, (left, top))
