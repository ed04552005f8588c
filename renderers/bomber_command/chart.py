"""The part of the theatre that a picture shows, and how large things are drawn on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.bomber_command.kit import Kit
from games.core.hexes import Hex
from renderers.boards import Crop
from renderers.bomber_command import colours as c
from renderers.bomber_command.board import FARTHEST, Board, drawn, position
from renderers.layout import Box, Point, hex_reach, in_hex
from renderers.sheet import Pen
from renderers.sprites import Sprite
from renderers.strips import PHONE_WIDTH

SHORTEST = 640
LEADER = Pen(c.INK, 1.5)


class Zoom(NamedTuple):
    """Pixels across a hex, and the size of a city's name.

    `fan` is how many units a hex shows one by one before they become a summary.
    """

    hex: int
    text: int
    fan: int
    whole: bool = False


WHOLE = Zoom(hex=124, text=20, fan=3, whole=True)
CLOSE_TO_FAR = (Zoom(160, 27, 2), Zoom(124, 25, 2), Zoom(94, 23, 1), Zoom(FARTHEST, 21, 0))


class Chart(Crop):
    """A crop that knows where hexes are."""

    def __init__(self, kit: Kit, zoom: Zoom, middle: Point | None = None, height: int = 0) -> None:
        board = drawn(Board.of(kit), zoom.hex)
        super().__init__(board, board.window(middle, (PHONE_WIDTH, height)))
        self.kit, self.zoom = kit, zoom
        self._middles = {hex_: self.at(hex_) for hex_ in kit.hexes}
        self.hexes = [row for row in kit.hexes.values() if self.shows(self._middles[row.hex])]

    @classmethod
    def showing(cls, kit: Kit, places: Sequence[Hex], margin: float) -> "Chart":
        """The closest crop that holds these places with `margin` hexes round their middles."""
        xs, ys = zip(*(position(kit, place) for place in places), strict=True)
        width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
        fits = (zoom for zoom in CLOSE_TO_FAR if max(width, height / 1.1) * zoom.hex <= PHONE_WIDTH)
        zoom = next(fits, CLOSE_TO_FAR[-1])
        # Width to spare is spent towards the middle of the map, not on empty sea.
        board, x = Board.of(kit), (max(xs) + min(xs)) / 2
        spare = max(0, PHONE_WIDTH / zoom.hex - width) / 2
        x = min(max((board.left + board.right) / 2, x - spare), x + spare)
        middle = x, (max(ys) + min(ys)) / 2
        return cls(kit, zoom, middle, max(SHORTEST, round(height * zoom.hex)))

    def at(self, place: Hex, east: float = 0, south: float = 0) -> Point:
        x, y = position(self.kit, place)
        return self.pixel((x + east, y + south))

    def size(self, share: float) -> int:
        """Pixels, as a share of the size of a city's name."""
        return round(self.zoom.text * share)

    def beyond(self, place: Hex, point: Point) -> float:
        """How many pixels outside a hex a point is."""
        return max(0, hex_reach(self._middles[place], point) - self.zoom.hex / 2)

    def within(self, place: Hex, start: Point | None = None) -> Iterator[Point]:
        """Spots inside a hex, nearest to `start` first."""
        middle, reach = self.at(place), 0.42 * self.zoom.hex
        return in_hex(middle, reach, start or middle)

    def put(self, name: str, sprite: Sprite, place: Hex, start: Point | None = None) -> Box | None:
        """Put a piece in its hex or, if that is full, nearby with a leader to it."""
        if not self.shows(self.at(place)):
            return None
        return self.pin(name, sprite, self.within(place, start), self.at(place), LEADER)
