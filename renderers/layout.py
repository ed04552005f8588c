"""Finding room on a page, so that nothing placed hides anything else."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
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

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.top), self.bottom)


class Layout:
    """The boxes taken on one page, indexed by a coarse grid."""

    def __init__(self, size: Size) -> None:
        self._width, self._height = size
        self._cells: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(self, size: Size, spots: Iterable[Point]) -> Box | None:
        """Take a box centred on the first of `spots` that is free and on the page."""
        blocker = Box(0, 0, 0, 0)
        for spot in spots:
            box = Box.centred(spot, size)
            if box.overlaps(blocker) or not self._on_page(box):
                continue
            cells = [
                self._cells[x, y]
                for x in range(box.left // CELL, box.right // CELL + 1)
                for y in range(box.top // CELL, box.bottom // CELL + 1)
            ]
            if found := next((each for cell in cells for each in cell if box.overlaps(each)), None):
                blocker = found
                continue
            for cell in cells:
                cell.append(box)
            return box
        return None

    def _on_page(self, box: Box) -> bool:
        return min(box) >= 0 and box.right <= self._width and box.bottom <= self._height


def around(point: Point, reach: float) -> Iterator[Point]:
    """Spots out to `reach` from a point, nearest first, and coarser as they go."""
    yield point
    radius = 6.0
    while radius <= reach:
        step = max(6.0, radius / 6)
        count = 4 * round(math.tau * radius / step / 6)
        for index in range(count):
            angle = math.tau * index / count
            yield point[0] - radius * math.sin(angle), point[1] + radius * math.cos(angle)
        radius += step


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
