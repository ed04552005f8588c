"""The areas' shapes, in kilometres east and south of the map's corner."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from renderers import atlas
from renderers.layout import Point

Line = tuple[Point, ...]
BEYOND = 0
"""The neighbour of an area on the map's edge."""


class Survey(Struct):
    outlines: dict[int, Line]


class Shape(NamedTuple):
    """`sides` are the stretches of its outline that it shares, by neighbour."""

    outline: Line
    middle: Point
    sides: dict[int, Line]

    def holds(self, point: Point) -> bool:
        x, y = point
        crossings = (
            (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in _edges(self.outline)
        )
        return sum(crossings) % 2 == 1


def _edges(outline: Line) -> list[tuple[Point, Point]]:
    return list(pairwise((*outline, outline[0])))


def mean(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return fmean(xs), fmean(ys)


def _centroid(outline: Line) -> Point:
    edges = _edges(outline)
    weights = [x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges]
    x, y = (fmean([(a[axis] + b[axis]) / 3 for a, b in edges], weights) for axis in (0, 1))
    return x, y


@cache
def shapes() -> dict[int, Shape]:
    outlines = atlas.read(__package__, Survey).outlines
    owners = {edge: area for area, outline in outlines.items() for edge in _edges(outline)}
    found = {}
    for area, outline in outlines.items():
        sides: dict[int, Line] = {}
        for start, end in _edges(outline):
            other = owners.get((end, start), BEYOND)
            sides[other] = (*sides.get(other, (start,)), end)
        found[area] = Shape(outline, _centroid(outline), sides)
    return found


def crossing(one: int, other: int, share: float = 0.5) -> Point:
    """A point on a border, with the bridge half way. A pack may join areas that lie apart."""
    low, high = shapes()[min(one, other)], shapes()[max(one, other)]
    if side := low.sides.get(max(one, other)):
        return side[round(share * (len(side) - 1))]
    return mean([low.middle, high.middle])


def bounds(points: Iterable[Point], margin: float = 0) -> tuple[float, float, float, float]:
    """West, north, east and south."""
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
