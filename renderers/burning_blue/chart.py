"""The part of the table that a picture shows, and how large things are drawn on it."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from games.burning_blue.kit import Kit
from games.burning_blue.terms import Spot
from renderers.boards import Crop
from renderers.burning_blue import colours as c
from renderers.burning_blue.ground import FARTHEST, drawn, table_of
from renderers.burning_blue.symbols import Symbol
from renderers.layout import Box, Point, around, beside
from renderers.sheet import Pen
from renderers.sprites import Sprite, symbol
from renderers.strips import PHONE_WIDTH

SHORTEST, TALLEST = 620, 1000
ELBOW_ROOM = 70  # Pixels beyond the outermost piece, for its plaque.
KEY_SIZE = 26
PERSONAL_SPACE, SHORT_LEADER, LONGEST_LEADER = 12, 130, 240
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
    OVERVIEW,
)


class Plaque(NamedTuple):
    """A counter that is waiting for room beside its pin."""

    name: str
    sprite: Sprite
    pin: Box


class Chart(Crop):
    """A crop that knows where hexes are.

    A counter is larger than a hex. So a small pin marks the hex, and a plaque stands beside it.
    In a `contested` hex the two sides' pins stand shoulder to shoulder.
    """

    def __init__(self, kit: Kit, zoom: Zoom, middle: Point | None = None, height: int = 0) -> None:
        self.table = table_of(kit)
        board = drawn(self.table, zoom.hex)
        super().__init__(
            board, board.window(middle and (middle[0], -middle[1]), (PHONE_WIDTH, height))
        )
        self.kit, self.board, self.zoom = kit, kit.board, zoom
        self.contested: set[Spot] = set()
        self._pins: dict[tuple[Symbol, Spot], Box | None] = {}
        self._plaques: list[Plaque] = []
        west, north = self.origin[0] / zoom.hex, -self.origin[1] / zoom.hex
        east, south = west + self.ground.width / zoom.hex, north - self.ground.height / zoom.hex
        self.hexes = [
            (row, self.pixel((x, y)))
            for row, (x, y) in self.table.hexes
            if west <= x < east and south < y <= north
        ]

    @classmethod
    def showing(cls, kit: Kit, spots: Iterable[Spot], margin: float) -> "Chart":
        """The closest crop that holds these spots with `margin` hexes round them."""
        xs, ys = zip(*map(kit.board.xy, spots), strict=True)

        def span(values: Sequence[float], zoom: Zoom) -> int:
            edge = max(margin * zoom.hex, ELBOW_ROOM)
            return round((max(values) - min(values)) * zoom.hex + 2 * edge)

        fits = (
            it for it in CLOSE_TO_FAR if span(xs, it) <= PHONE_WIDTH and span(ys, it) <= TALLEST
        )
        zoom = next(fits, None)
        if zoom in (None, OVERVIEW):
            return cls(kit, OVERVIEW)
        middle = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
        return cls(kit, zoom, middle, max(SHORTEST, span(ys, zoom)))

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

    def attach(self, name: str, sprite: Sprite, pin: Box | None) -> None:
        """Plaques wait until every pin and line is down, so as to keep clear of them."""
        if pin:
            self._plaques.append(Plaque(name, sprite, pin))

    def stand_plaques(self) -> None:
        taken = list(dict.fromkeys(plaque.pin for plaque in self._plaques))
        leaders: list[tuple[Point, Point]] = []
        for plaque in self._plaques:
            if box := self._stand(plaque, [it for it in taken if it != plaque.pin], leaders):
                taken.append(box)
                leaders.append(_leader(plaque.pin, box))
                self.line(leaders[-1], LEADER)

    def _stand(
        self, plaque: Plaque, others: list[Box], leaders: list[tuple[Point, Point]]
    ) -> Box | None:
        """Best is beside its pin and off every line. Next best is a leader in plain view."""
        name, sprite, pin = plaque
        strangers = [it.pin for it in self._plaques if it.pin != pin]

        def traceable(box: Box) -> bool:
            own = _leader(pin, box)
            hidden = any(other.is_crossed(*own) for other in others)
            return not hidden and not any(box.is_crossed(*leader) for leader in leaders)

        def plain(box: Box) -> bool:
            """Next to another's pin, it would seem to be that one's."""
            return not any(map(box.grown(PERSONAL_SPACE).overlaps, strangers)) and traceable(box)

        close = [*beside(pin, sprite.size, 5), *beside(pin, sprite.size, 20)]
        return (
            self.place(name, sprite, close, lambda box: plain(box) and self.is_clear(box))
            or self.place(name, sprite, chain(close, around(pin.middle, SHORT_LEADER)), plain)
            or self.place(name, sprite, chain(close, around(pin.middle, LONGEST_LEADER)), traceable)
            or self.place(name, sprite, around(pin.middle, max(self.ground.size)))
        )


def _leader(pin: Box, plaque: Box) -> tuple[Point, Point]:
    return pin.middle, plaque.grown(-6).nearest(pin.middle)
