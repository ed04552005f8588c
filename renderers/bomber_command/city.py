"""10.1 to 10.6: a city map with its markers, bombs and fires."""

import math
from collections.abc import Iterator

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Bombing, Pile, Shift
from games.bomber_command.terms import COUNTRYSIDE, Area, Terrain
from games.bomber_command.view import NightView, Sketch
from renderers.boards import Crop
from renderers.bomber_command import changes, margins
from renderers.bomber_command import colours as c
from renderers.bomber_command.chart import LEADER
from renderers.bomber_command.city_board import (
    COUNTRY,
    GROUNDS,
    CityBoard,
    drawn,
    swatch,
)
from renderers.bomber_command.symbols import Symbol
from renderers.layout import Point, around, in_hex
from renderers.lettering import Style, printed
from renderers.page import Page
from renderers.panel import panel
from renderers.shapes import hexagon
from renderers.sheet import Pen
from renderers.shelves import PIECES
from renderers.sprites import Sprite, plate, row, symbol
from renderers.strips import CHANGED, PHONE_WIDTH, legend, sample, words

TEXT = 24
CORNER = 84  # From the page's edges to the middle of the compass, and of the countryside's pile.
SHIFT = Pen(c.RAF, 6)
MARKER = 30
CHIPS = {
    "HE": (Symbol.BOMB, c.INK, c.WHITE),
    "incendiary": (Symbol.INCENDIARY, c.AMBER, c.INK),
    "fire": (Symbol.FIRE, c.RED, c.WHITE),
    "earlier HE": (Symbol.BOMB, c.OLD, c.WHITE),
    "earlier incendiary": (Symbol.INCENDIARY, c.KEY, c.INK),
    "earlier fire": (Symbol.FIRE, c.OLD, c.WHITE),
    "firestorm": (Symbol.STORM, c.RED, c.WHITE),
}


@PIECES.keeps
def _chip(kind: str, text: str) -> Sprite:
    icon, fill, colour = CHIPS[kind]
    size = TEXT - 6 if kind.startswith("earlier") else TEXT
    content = row(symbol(icon, size - 3), printed(text, Style(size + 1, colour)), gap=0)
    return plate(content, fill, c.WHITE, pad=size // 6, radius=8)


def _approach(heading: int) -> Sprite:
    """It points the way that the bombers fly: from the approach marker to the TI (10.3.3)."""
    return symbol(Symbol.APPROACH, MARKER, turn=60 * heading - 180)


def _contents(pile: Pile) -> Iterator[tuple[str, Sprite]]:
    counts = {
        "firestorm" if pile.firestorm else "fire": pile.fires,
        "HE": pile.he,
        "incendiary": pile.incendiaries,
        "earlier fire": pile.old_fires,
        "earlier HE": pile.old_he,
        "earlier incendiary": pile.old_incendiaries,
    }
    yield from ((kind, _chip(kind, str(count))) for kind, count in counts.items() if count)


class _CitySheet(Crop):
    def __init__(self, kit: Kit, bombing: Bombing) -> None:
        self.areas = kit.city_map(bombing.city).areas
        self.board = CityBoard.of(kit.city_map(bombing.city))
        backdrop = drawn(self.board)
        super().__init__(backdrop, backdrop.window())

    def at(self, area: Area, east: float = 0, south: float = 0) -> Point:
        x, y = CORNER + 10.0, float(CORNER)
        if area != COUNTRYSIDE:
            x, y = self.board.at(self.areas[area].hex)
        return x + east * self.board.size, y + south * self.board.size

    def put(self, meaning: str, sprite: Sprite, area: Area, start: Point) -> None:
        middle = self.at(area)
        spots = in_hex(middle, 0.44 * self.board.size, start)
        self.pin(f"{meaning} {area}", sprite, spots, middle, LEADER)
        self.key.setdefault(meaning, sprite)

    def outline(self, area: Area, edge: str) -> None:
        corners = hexagon(self.at(area), self.board.size - 7)
        self.line([*corners, corners[0]], Pen(edge, 6))

    def number_areas(self) -> None:
        label = printed("Countryside", Style(TEXT, c.INK))
        self.place("countryside", label, around(self.at(COUNTRYSIDE, 0, -0.5), CORNER))
        for area in self.areas.values():
            colour = c.HEX_NAME if area.terrain is Terrain.FIELD else c.INK
            label = printed(str(area.area), Style(TEXT + 1, colour, GROUNDS[area.terrain]))
            self.place(f"area {area.area}", label, [self.at(area.area, 0, -0.35)])
            if area.oil:
                self.put("oil", symbol(Symbol.OIL, 30), area.area, self.at(area.area, -0.42, -0.05))

    def draw_compass(self, north: int) -> None:
        """10.3.2: the die roll for each direction of drift. 12.4.1 can turn north."""
        x, y = PHONE_WIDTH - CORNER, CORNER
        for point in range(6):
            east, south = math.sin(point * math.tau / 6), -math.cos(point * math.tau / 6)
            colour = c.RED if point == north else c.INK
            self.arrow((x, y), (x + 38 * east, y + 38 * south), Pen(colour, 2))
            text = f"{point + 1}" + " N" * (point == north)
            label = printed(text, Style(TEXT, colour, COUNTRY))
            self.place(f"compass {point + 1}", label, around((x + 60 * east, y + 54 * south), 30))

    def place_markers(self, bombing: Bombing) -> None:
        """They flank an area's number, and leave its middle to the bombs."""
        markers = (
            ("TI", symbol(Symbol.TI, MARKER), bombing.ti, 1),
            ("aimpoint", symbol(Symbol.AIMPOINT, MARKER), bombing.aimpoint, -1),
            ("approach", _approach(bombing.heading), bombing.approach, 1),
        )
        for meaning, sprite, area, side in markers:
            if area is not None:
                x, y = self.at(area, 0, -0.3)
                self.put(meaning, sprite, area, (x + side * MARKER, y))
        if bombing.ti:
            self.outline(bombing.ti, c.GREEN)

    def place_bombs(self, bombing: Bombing) -> None:
        for area, pile in sorted(bombing.piles.items()):
            chips = list(_contents(pile))
            for index, (kind, sprite) in enumerate(chips):
                x, y = self.at(area, 0, 0.08 if len(chips) < 3 else 0)
                side = 0 if index == len(chips) - 1 and not index % 2 else index % 2 - 0.5
                start = x + side * (sprite.width + 2), y + (index // 2) * (sprite.height + 1)
                self.put(kind, sprite, area, start)

    def draw_shifts(self, shifts: tuple[Shift, ...]) -> None:
        """10.5.1. A bomb that leaves the map, or comes back, crosses the nearest edge."""
        for one, other in dict.fromkeys((shift.start, shift.end) for shift in shifts):
            start = self.at(one) if one != COUNTRYSIDE else self._beyond(other)
            end = self.at(other) if other != COUNTRYSIDE else self._beyond(one)
            self.arrow(start, end, SHIFT, short=0.2 * self.board.size * (other != COUNTRYSIDE))

    def _beyond(self, area: Area) -> Point:
        middle = complex(PHONE_WIDTH / 2, self.board.height / 2)
        outward = (complex(*self.at(area)) - middle) or 1j
        edge = middle + outward / abs(outward) * (self.board.height / 2 - 4)
        return min(max(edge.real, 4), PHONE_WIDTH - 4), edge.imag


def facts(kit: Kit, view: NightView, bombing: Bombing) -> list[str]:
    city, cup = kit.cities[bombing.city], bombing.cup
    weather = view.sky.weather.get(kit.zone(city.hex), "")
    return [
        f"Map {city.map}",
        weather.capitalize(),
        "Ruhr haze" * kit.hexes[city.hex].ruhr,
        f"{city.signature.capitalize()} signature",
        "OBOE" * city.oboe,
        bombing.method.value * (bombing.ti is not None),
        f"To place: {cup.he + cup.incendiaries}" * bool(cup.he + cup.incendiaries),
        f"Errors {bombing.errors}" * bool(bombing.errors),
        f"Accuracy {bombing.accuracy}" * bool(bombing.accuracy),
    ]


def compose(kit: Kit, view: NightView, bombing: Bombing, since: NightView | None) -> Page:
    sheet, sketch = _CitySheet(kit, bombing), view.sketch or Sketch()
    for changed in changes.areas(bombing, since):
        corners = hexagon(sheet.at(changed), sheet.board.size - 16)
        sheet.line([*corners, corners[0]], changes.OUTLINE)
        sheet.key[CHANGED] = sample(changes.OUTLINE)
    for area in dict.fromkeys([*sketch.areas, view.window.area if view.window else None]):
        if area is not None and area != COUNTRYSIDE:
            sheet.outline(area, c.FIRE)
    sheet.number_areas()
    sheet.draw_compass(bombing.north)
    sheet.place_markers(bombing)
    sheet.place_bombs(bombing)
    sheet.draw_shifts(sketch.shifts)
    terrains = {terrain.value: swatch(terrain) for terrain in Terrain}
    sheets = (
        margins.title(PHONE_WIDTH, f"Turn {view.turn} · {bombing.city}", view),
        panel(PHONE_WIDTH, c.FRAME_LIGHT, words(facts(kit, view, bombing))),
        sheet,
        legend(PHONE_WIDTH, terrains | sheet.key, 22),
    )
    return Page(sheets, sheet.palette)
