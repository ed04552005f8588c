"""Every cache of the renderers, each bounded in bytes.

What is kept is a pure function of the components and of plain values, such as a counter's face.
No view goes on a shelf, nor any sheet, page or written sentence.
"""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import update_wrapper
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1_000_000
ENTRY = 1000  # Bytes of Python objects round each thing that is kept.


def weight(value: object) -> int:
    """Bytes. A thing that is no image, text or tuple of them says its own `weight`."""
    if isinstance(own := getattr(value, "weight", None), int):
        return own
    if isinstance(value, Image.Image):
        return value.width * value.height * (1 if len(value.mode) == 1 else 4)
    if isinstance(value, tuple):
        return sys.getsizeof(value) + sum(map(weight, value))
    return sys.getsizeof(value)


class Shelf:
    """When it is full, what has lain unused for longest goes."""

    def __init__(self, megabytes: float) -> None:
        self.room, self.used = round(megabytes * MEGABYTE), 0
        self.held: OrderedDict[Hashable, tuple[object, int]] = OrderedDict()
        self.lock = Lock()

    def keeps(self, make: Callable[P, T]) -> "Kept[P, T]":
        return Kept(self, make)

    def put(self, key: Hashable, value: object) -> None:
        size = weight(value) + ENTRY
        with self.lock:
            self.used += size - self.held.pop(key, (None, 0))[1]
            self.held[key] = value, size
            while self.used > self.room:
                self.used -= self.held.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self.lock:
            self.held.clear()
            self.used = 0


class Kept(Generic[P, T]):
    """A function whose results are shared, so nothing may draw on one."""

    def __init__(self, shelf: Shelf, make: Callable[P, T]) -> None:
        self._shelf, self._make, self.cache_clear = shelf, make, shelf.clear
        update_wrapper(self, make)

    def __call__(self, *args: P.args, **named: P.kwargs) -> T:
        shelf, key = self._shelf, (self._make, args, *named.items())
        with shelf.lock:
            if found := shelf.held.get(key):
                shelf.held.move_to_end(key)
                return found[0]  # type: ignore[return-value]
        value = self._make(*args, **named)
        if isinstance(value, Image.Image):
            value.load()
        shelf.put(key, value)
        return value


MARKS = Shelf(9)
"""Letters and symbols. They are small and slow to make, so larger things must not oust them."""
PIECES = Shelf(26)
"""Labels, counters, cards and stencils."""
BOARDS = Shelf(20)
"""The boards in use, at a byte a pixel, and their tables of colours."""
PACKED = Shelf(18)
"""Every board, compressed. One is unpacked many times faster than it is drawn again."""
SHELVES = (MARKS, PIECES, BOARDS, PACKED)
