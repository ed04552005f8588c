"""The part of the table that a picture shows, and how large things are drawn on it."""

from typing import NamedTuple

from games.burning_blue.kit import Kit
from games.burning_blue.terms import Spot
from renderers.boards import Crop
from renderers.burning_blue import colours as c
from renderers.burning_blue.ground import FARTHEST, drawn, table_of
from renderers.burning_blue.symbols import Symbol
from renderers.layout import Box, Point, around
from renderers.sheet import Pen
from renderers.sprites import Sprite, symbol
from renderers.strips import PHONE_WIDTH

KEY_SIZE = 26
BRITISH = (Symbol.ROUNDEL, Symbol.DOGFIGHT, Symbol.DRAFT)
LEADER = Pen(c.INK, 1.5)


class Zoom(NamedTuple):
    """Pixels across a hex, and the sizes of a name, a plaque's lettering and a hex's number.

    Places are shown down to the rank of `depth`. With no `number`, the edges are numbered instead.
    """

    hex: int
    text: int
    plaque: int
    number: int
    depth: int
    whole: bool = False

    @property
    def roomy(self) -> bool:
        return bool(self.number)


WHOLE = Zoom(44, 18, 23, 13, depth=4, whole=True)
OVERVIEW = Zoom(FARTHEST, 19, 23, 0, depth=1)
CLOSE_TO_FAR = (
    Zoom(64, 24, 29, 17, depth=4),
    Zoom(44, 23, 27, 14, depth=3),
    Zoom(32, 22, 26, 0, depth=2),
    Zoom(25, 21, 25, 0, depth=1),
)


class Plaque(NamedTuple):
    """A counter that is waiting for room beside its pin. A `minor` one is out of the fight."""

    name: str
    sprite: Sprite
    pin: Box
    minor: bool


class Chart(Crop):
    """A crop that knows where hexes are.

    A counter is larger than a hex. So a small pin marks the hex, and a plaque stands beside it.
    In a `contested` hex the two sides' pins stand shoulder to shoulder. A `terse` chart, which
    is a replay's, says less of each piece.
    """

    def __init__(self, kit: Kit, zoom: Zoom, middle: Point | None = None, height: int = 0) -> None:
        self.table = table_of(kit)
        board = drawn(self.table, zoom.hex)
        super().__init__(
            board, board.window(middle and (middle[0], -middle[1]), (PHONE_WIDTH, height))
        )
        self.kit, self.board, self.zoom = kit, kit.board, zoom
        self.terse = False
        self.contested: set[Spot] = set()
        self._pins: dict[tuple[Symbol, Spot], Box | None] = {}
        self.plaques: list[Plaque] = []
        west, north = self.origin[0] / zoom.hex, -self.origin[1] / zoom.hex
        east, south = west + self.ground.width / zoom.hex, north - self.ground.height / zoom.hex
        self.hexes = [
            (row, self.pixel((x, y)))
            for row, (x, y) in self.table.hexes
            if west <= x < east and south < y <= north
        ]

    def pixel(self, point: Point) -> Point:
        """The table's units run north, and a picture's south."""
        return point[0] * self.scale - self.origin[0], -point[1] * self.scale - self.origin[1]

    def at(self, spot: Spot) -> Point:
        return self.pixel(self.board.xy(spot))

    def size(self, share: float) -> int:
        """Pixels, as a share of the size of a name."""
        return round(self.zoom.text * share)

    def explain(self, meaning: str, which: Symbol) -> None:
        self.key[meaning] = symbol(which, KEY_SIZE)

    def is_clear(self, box: Box) -> bool:
        """Whether no dark line runs under it."""
        return self.is_pale(box.grown(-3))

    def mark(self, which: Symbol, spot: Spot, meaning: str, share: float = 1) -> Box | None:
        """A pin in a hex, which every counter of its kind there shares. None if out of the crop."""
        if (which, spot) not in self._pins and self.shows(at := self.at(spot)):
            size = round(share * min(self.zoom.plaque, 8 + self.zoom.hex / 2))
            aside = (size / 2 + 0.5) * (spot in self.contested) * (-1 if which in BRITISH else 1)
            reach = self.zoom.hex * (1 if spot in self.board.boxes else 0.45)
            near, name = around((at[0] + aside, at[1]), reach), f"{meaning} at {spot}"
            self._pins[which, spot] = self.pin(name, symbol(which, size), near, at, LEADER)
            self.explain(meaning, which)
        return self._pins.get((which, spot))

    def attach(self, name: str, sprite: Sprite, pin: Box | None, *, minor: bool = False) -> None:
        """Plaques wait until every pin and line is down, so as to keep clear of them."""
        if pin:
            self.plaques.append(Plaque(name, sprite, pin, minor))
