"""Finding room on a page, so that nothing placed hides anything else."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from renderers.shelves import PIECES

Point = tuple[float, float]
Size = tuple[int, int]

CELL = 64


class Box(NamedTuple):
    """Pixels. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def centred(cls, middle: Point, size: Size) -> "Box":
        left, top = round(middle[0] - size[0] / 2), round(middle[1] - size[1] / 2)
        return cls(left, top, left + size[0], top + size[1])

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def is_crossed(self, start: Point, end: Point) -> bool:
        """Whether a straight line passes through it."""
        (x1, y1), (x2, y2), (left, top, right, bottom) = start, end, self
        if (x1 < left > x2) or (x1 > right < x2) or (y1 < top > y2) or (y1 > bottom < y2):
            return False
        east, south = x2 - x1, y2 - y1
        off = east * (top + bottom - 2 * y1) - south * (left + right - 2 * x1)
        return abs(off) <= abs(east) * (bottom - top) + abs(south) * (right - left)

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, east: int, south: int) -> "Box":
        return Box(self.left + east, self.top + south, self.right + east, self.bottom + south)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


class Layout:
    """The boxes taken on one page, indexed by a coarse grid."""

    def __init__(self, size: Size) -> None:
        self._width, self._height = size
        columns, rows = (range(length // CELL + 1) for length in size)
        self._rows: list[list[list[Box]]] = [[[] for _ in columns] for _ in rows]

    def take(
        self, size: Size, spots: Iterable[Point], suits: Callable[[Box], bool] | None = None
    ) -> Box | None:
        if box := self.find(size, spots, suits):
            for row in self._rows[box.top // CELL : box.bottom // CELL + 1]:
                for cell in row[box.left // CELL : box.right // CELL + 1]:
                    cell.append(box)
        return box

    def find(
        self, size: Size, spots: Iterable[Point], suits: Callable[[Box], bool] | None = None
    ) -> Box | None:
        """A box centred on the first of `spots` that is free, on the page and `suits`."""
        width, height = size
        last_left, last_top = self._width - width, self._height - height
        west = north = east = south = 0  # Most spots fail on the box that the last one failed on.
        for x, y in spots:
            left, top = round(x - width / 2), round(y - height / 2)
            if west - width < left < east and north - height < top < south:
                continue
            if not (0 <= left <= last_left and 0 <= top <= last_top):
                continue
            right, bottom = left + width, top + height
            if blocker := self._blocker(left, top, right, bottom):
                west, north, east, south = blocker
                continue
            box = Box(left, top, right, bottom)
            if not suits or suits(box):
                return box
        return None

    def _blocker(self, left: int, top: int, right: int, bottom: int) -> Box | None:
        first, last = left // CELL, right // CELL + 1
        for row in self._rows[top // CELL : bottom // CELL + 1]:
            for cell in row[first:last]:
                for box in cell:
                    if left < box[2] and box[0] < right and top < box[3] and box[1] < bottom:
                        return box
        return None


@PIECES.keeps
def _rings(reach: int) -> tuple[Point, ...]:
    offsets, radius = [(0.0, 0.0)], 7.0
    while radius <= reach:
        step = max(7.0, radius / 6)
        count = 4 * round(math.tau * radius / step / 5)
        angles = (math.tau * index / count for index in range(count))
        offsets += [(-radius * math.sin(angle), radius * math.cos(angle)) for angle in angles]
        radius += step
    return tuple(offsets)


def around(point: Point, reach: float) -> Iterator[Point]:
    """Spots out to `reach` from a point, nearest first, and coarser as they go."""
    x, y = point
    return ((x + east, y + south) for east, south in _rings(round(reach)))


def along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def hex_reach(middle: Point, point: Point) -> float:
    """How far from `middle` the sides are of the flat-topped hex whose edge is on `point`."""
    east, south = abs(point[0] - middle[0]), abs(point[1] - middle[1])
    return max(south, (east * math.sqrt(3) + south) / 2)


def in_hex(middle: Point, reach: float, start: Point) -> Iterator[Point]:
    """Spots in a flat-topped hex whose sides are `reach` from `middle`, nearest `start` first."""
    for x, y in around(start, 1.2 * reach if start == middle else 2.2 * reach):
        east, south = abs(x - middle[0]), abs(y - middle[1])
        if south <= reach and east * math.sqrt(3) + south <= 2 * reach:
            yield x, y


def beside(box: Box, size: Size, gap: int = 1) -> Iterator[Point]:
    """Spots that touch a box: below, above, at its sides, then sliding towards its corners."""
    x, y = box.middle
    across = (box.right - box.left + size[0]) / 2 + gap
    down = (box.bottom - box.top + size[1]) / 2 + gap
    for slide in (0, 0.3, -0.3, 0.6, -0.6, 0.85, -0.85):
        yield x + slide * across, y + down
        yield x + slide * across, y - down
        yield x + across, y + slide * down
        yield x - across, y + slide * down
