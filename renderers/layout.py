"""Finding room on a page, so that nothing placed hides anything else."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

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
        (x1, y1), (x2, y2) = start, end
        if max(x1, x2) < self.left or min(x1, x2) > self.right:
            return False
        if max(y1, y2) < self.top or min(y1, y2) > self.bottom:
            return False
        sides = [(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x in self[::2] for y in self[1::2]]
        return min(sides) <= 0 <= max(sides)

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


class Layout:
    """The boxes taken on one page, indexed by a coarse grid."""

    def __init__(self, size: Size) -> None:
        self._width, self._height = size
        self._cells: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(
        self, size: Size, spots: Iterable[Point], suits: Callable[[Box], bool] | None = None
    ) -> Box | None:
        """Take a box centred on the first of `spots` that is free, on the page and `suits`."""
        width, height = size
        blocker = Box(0, 0, 0, 0)  # Most spots fail on the box that the last one failed on.
        for x, y in spots:
            left, top = round(x - width / 2), round(y - height / 2)
            if not (0 <= left <= self._width - width and 0 <= top <= self._height - height):
                continue
            if blocker[0] - width < left < blocker[2] and blocker[1] - height < top < blocker[3]:
                continue
            box = Box(left, top, left + width, top + height)
            cells = [
                self._cells[column, row]
                for column in range(left // CELL, box.right // CELL + 1)
                for row in range(top // CELL, box.bottom // CELL + 1)
            ]
            if found := next(filter(box.overlaps, chain(*cells)), None):
                blocker = found
                continue
            if suits and not suits(box):
                continue
            for cell in cells:
                cell.append(box)
            return box
        return None


@lru_cache(maxsize=64)
def _rings(reach: int) -> list[Point]:
    offsets, radius = [(0.0, 0.0)], 7.0
    while radius <= reach:
        step = max(7.0, radius / 6)
        count = 4 * round(math.tau * radius / step / 5)
        angles = (math.tau * index / count for index in range(count))
        offsets += [(-radius * math.sin(angle), radius * math.cos(angle)) for angle in angles]
        radius += step
    return offsets


def around(point: Point, reach: float) -> Iterator[Point]:
    """Spots out to `reach` from a point, nearest first, and coarser as they go."""
    x, y = point
    return ((x + east, y + south) for east, south in _rings(round(reach)))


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
