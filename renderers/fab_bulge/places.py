"""What the map says of its places: names, values, bridges, entries, zones and rivers."""

import math
from functools import partial

from games.fab_bulge.components import Area
from games.fab_bulge.kit import GERMAN_ENTRIES, bridge
from games.fab_bulge.terms import ALLIED, GERMAN, TITLES
from renderers.fab_bulge import colours as c
from renderers.fab_bulge import symbols
from renderers.fab_bulge.chart import KEY_SIZE, Chart, corners
from renderers.fab_bulge.geography import crossing, mean, shapes
from renderers.fab_bulge.situation import Situation
from renderers.fab_bulge.symbols import Piece, Sign
from renderers.layout import Box, Point, along, around
from renderers.lettering import Face, Style, printed
from renderers.panel import Item
from renderers.sprites import Sprite, column, plate, row
from renderers.strips import CHANGED

NAME_ROOM = 10.5  # Kilometres.
APART = 36  # Kilometres between two labels of one river or zone.


def _chief(chart: Chart, area: Area) -> bool:
    garrisoned = any(it.area == area.number for it in chart.kit.schedule)
    return area.star or garrisoned or bool(area.german_points) or area.allied_points > 1


def _lettered(name: str, style: Style, room: int) -> Sprite:
    """On two lines if it is long and can be broken."""
    first, _, last = name.rpartition(" ")
    style = style._replace(room=round(1.2 * room))
    if first and printed(name, style).width > room:
        return column(printed(first, style), printed(last, style), gap=-4)
    return printed(name, style)


def label(chart: Chart, now: Situation, area: int) -> Item | None:
    place, zoom = chart.kit.areas[area], chart.zoom
    if not zoom.detail and not _chief(chart, place) and area not in now.contested:
        return None
    room = round(NAME_ROOM * zoom.scale) if zoom.detail else 110
    name = _lettered(
        place.name, Style(zoom.name, c.CHANGED if area in now.changed else c.INK, c.WHITE), room
    )
    if area in now.changed:
        chart.key[CHANGED] = symbols.sign(Sign.CHANGED, KEY_SIZE)
        name = row(symbols.sign(Sign.CHANGED, zoom.marker * 4 // 5), name, gap=-1)
    if place.terrain and zoom.detail:
        chart.key["terrain difficulty"] = symbols.difficulty(1, KEY_SIZE)
        name = row(name, symbols.difficulty(place.terrain, zoom.name + 1), gap=0)
    return place.name, name


def _prizes(chart: Chart, place: Area) -> list[Item]:
    size = round(chart.zoom.marker * 1.15)
    if inset := chart.kit.inset.get(place.number):
        which = Sign.GOAL if inset.role == "goal" else Sign.APPROACH
        return [(which, chart.sign(which, 1.15))] if inset.role else []
    prizes: list[Item] = [("star", chart.sign(Sign.STAR, 1.4))] if place.star else []
    for side, count in ((GERMAN, place.german_points), (ALLIED, place.allied_points)):
        if count and chart.zoom.detail:
            chart.key[f"{TITLES[side]} VP"] = symbols.points(side, 1, KEY_SIZE)
            prizes.append((f"{TITLES[side]} points", symbols.points(side, count, size)))
    return prizes


def objectives(chart: Chart, names: dict[int, Box]) -> None:
    for area, name in names.items():
        for title, sprite in _prizes(chart, chart.kit.areas[area]):
            above = name.middle[0], name.top - sprite.height / 2 - 1
            chart.settle(area, f"{title} in {area}", sprite, above)


def bridges(chart: Chart, now: Situation) -> None:
    kit = chart.kit
    marked = {
        Sign.BLOWN: now.ground.blown,
        Sign.GUARDED: now.ground.guarded,
        Sign.RESTRICTED: [bridge(it.one, it.other) for it in kit.all_borders if it.restricted],
    }
    for which, pairs in marked.items():
        for one, other in pairs:
            at = chart.pixel(crossing(one, other))
            if one in kit.areas and other in kit.areas and chart.shows(at):
                chart.place(f"{which} at {one}/{other}", chart.sign(which, 1.2), around(at, 30))


def _outside(chart: Chart, area: int) -> Point:
    """Just off the map, or the middle of an area that a pack has made an entry inland."""
    shape = shapes()[area]
    rim = [at for other, side in shape.sides.items() if other not in chart.kit.areas for at in side]
    if not rim:
        return chart.middle(area)
    centre = mean(rim)
    nearest = min(rim, key=lambda it: math.dist(it, centre))
    return chart.pixel(along(shape.middle, nearest, 1 + 0.9 / math.dist(shape.middle, nearest)))


def _entry(letter: str, size: int) -> Sprite:
    side = GERMAN if letter in GERMAN_ENTRIES else ALLIED
    return plate(
        printed(letter, Style(size, c.LETTERING[side])), c.PIECES[side], c.WHITE, radius=30
    )


def entries(chart: Chart) -> None:
    """14.2, 24.36"""
    kit, marks = chart.kit, {}
    for letter, area in kit.entries.items():
        marks[area] = f"entry {letter}", _entry(letter, chart.zoom.name), "entry", _entry("A", 21)
    for side, areas in kit.sources.items():
        for area in areas if kit.inset else ():
            drop, small = (symbols.piece(Piece.SOURCE, side, it) for it in (32, KEY_SIZE))
            marks[area] = f"{Piece.SOURCE} of {area}", drop, f"{TITLES[side]} supply", small
    for area, (name, sprite, meaning, small) in marks.items():
        if area in chart.areas and chart.place(name, sprite, around(_outside(chart, area), 50)):
            chart.key[meaning] = small


def landmarks(chart: Chart) -> None:
    """Zones and rivers are named here and there beside their lines, where there is room."""
    kit, size = chart.kit, round(chart.zoom.name * 0.82)
    done: dict[str, list[Point]] = {}
    for area in chart.areas:
        for other, border in kit.borders[area].items():
            zone, at = kit.areas[area].zone, crossing(area, other)
            texts = {}
            if zone != kit.areas[other].zone:
                texts[f"zone {zone}"] = Style(size, c.ZONE, c.WHITE)
            if border.river:
                texts[border.river] = Style(size, c.RIVER_NAME, None, Face.ITALIC, room=120)
            for text, style in texts.items():
                if any(math.dist(at, it) < APART for it in done.get(text, ())):
                    continue
                sprite, gates = (
                    printed(text, style),
                    (crossing(area, other, it) for it in (0.25, 0.75, 0.5)),
                )
                spots = (
                    along(chart.pixel(gate), chart.middle(area), inward)
                    for gate in gates
                    for inward in (0.2, 0.3, 0.4)
                )
                if chart.place(text, sprite, spots, partial(_clear, chart, area)):
                    done.setdefault(text, []).append(at)


def _clear(chart: Chart, area: int, box: Box) -> bool:
    return chart.holds(area, *corners(box)) and chart.is_pale(box.grown(-2))


def numbers(chart: Chart, names: dict[int, Box]) -> None:
    """The rulebook's numbers, for the areas that have room left beneath their names."""
    for area, name in names.items():
        sprite = printed(str(area), Style(round(chart.zoom.name * 0.7), c.FAINT, c.WHITE))
        chart.place(
            f"number {area}", sprite, [(name.middle[0], name.bottom + sprite.height / 2 + 1)]
        )
