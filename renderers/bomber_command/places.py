"""2.1.2: cities, beacons and the map's other features, set around whatever is in play."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from games.bomber_command.conditions import city_flak
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Air
from games.bomber_command.terms import DOWNFALL, ENGLAND, JUTLAND, Signature, UnitId, Zone
from games.core.hexes import Hex, centre
from renderers.bomber_command import colours as c
from renderers.bomber_command.chart import LEADER, Chart
from renderers.bomber_command.geography import site
from renderers.bomber_command.symbols import Symbol, numbered, symbol
from renderers.layout import Box, Point, around, beside
from renderers.lettering import Face, Style, printed
from renderers.sprites import Sprite, plate, row

SIGNATURES = {
    Signature.GOOD: (Symbol.CITY_GOOD, c.FLAK),
    Signature.NORMAL: (Symbol.CITY_NORMAL, c.WHITE),
    Signature.POOR: (Symbol.CITY_POOR, c.WHITE),
}
LONGEST_NAME = 9  # In heights of its own lettering.


def _flak(kit: Kit, air: Air, city: str) -> str:
    """9.6. A dash is a city whose guns have gone elsewhere (3.6)."""
    value = city_flak(kit, air, city)
    return str(value) if value is not None else "–" if city in air.redeployed else "X"


def mark_spaces(chart: Chart) -> None:
    for place, fill in ((ENGLAND, c.RAF), (JUTLAND, c.FRAME_LIGHT)):
        if chart.shows(chart.at(place)):
            name = printed(place.upper(), Style(chart.size(1), c.WHITE))
            chart.place(place, plate(name, fill, c.WHITE, pad=8), chart.within(place))


def mark_boxes(chart: Chart, air: Air) -> dict[str, Box]:
    """Place each city and beacon as near to its true site as the counters allow."""
    kit, size, boxes = chart.kit, chart.size(1.05 if chart.zoom.fan < 2 else 1.15), {}
    for city in kit.cities.values():
        shape, colour = SIGNATURES[city.signature]
        sprite = numbered(shape, size, _flak(kit, air, city.name), colour)
        start = chart.pixel(site(city.name, city.hex))
        if box := chart.put(f"city {city.name}", sprite, city.hex, start):
            boxes[city.name] = box
    for beacon in kit.beacons.values():
        sprite, start = symbol(Symbol.BEACON, chart.size(0.95)), chart.at(beacon.hex, -0.24, -0.12)
        if box := chart.put(f"beacon {beacon.name}", sprite, beacon.hex, start):
            boxes[beacon.name] = box
    return boxes


def _label(chart: Chart, name: str) -> Sprite:
    room = chart.size(LONGEST_NAME)
    if name not in chart.kit.cities:
        return printed(name, Style(chart.size(0.92), c.BEACON, c.LAND, Face.ITALIC, room))
    city = chart.kit.cities[name]
    label = printed(name, Style(chart.size(1), c.INK, c.LAND, room=room))
    if not (chart.zoom.whole and city.map):
        return label
    return row(label, city_facts(chart, city.map, oboe=city.oboe), gap=0)


def city_facts(chart: Chart, letter: str, *, oboe: bool) -> Sprite:
    return printed(letter + "•" * oboe, Style(chart.size(0.8), c.FLAK, c.LAND))


def name_boxes(chart: Chart, boxes: dict[str, Box], names: Collection[str], *, must: bool) -> None:
    """Name cities, the best defended first, then beacons. Unless they `must`, some go unnamed."""
    cities = chart.kit.cities

    def rank(name: str) -> tuple[int, str]:
        return -(cities[name].flak or 0) if name in cities else 1, name

    for name in sorted(boxes.keys() & set(names), key=rank):
        label, box = _label(chart, name), boxes[name]
        near = box.grown(label.width + 30)
        rivals = [other.grown(7) for other in filter(near.overlaps, boxes.values()) if other != box]
        found = chart.place(name, label, _clear_of(rivals, label, beside(box, label.size, 0)))
        if found is None:
            further = chain(*(beside(box, label.size, gap) for gap in (9, 18)))
            spots = chain(_clear_of(rivals, label, further), beside(box, label.size, 8))
            anywhere = around(box.middle, max(chart.ground.size) if must else 0)
            if found := chart.place(name, label, chain(spots, anywhere)):
                chart.line([box.middle, found.grown(-3).nearest(box.middle)], LEADER)


def _clear_of(rivals: list[Box], label: Sprite, spots: Iterable[Point]) -> Iterator[Point]:
    """A name must not touch another city's mark, or it would seem to be that city's."""
    return (at for at in spots if not any(map(Box.centred(at, label.size).overlaps, rivals)))


def name_hexes(chart: Chart) -> None:
    """Each hex's name goes at its top, or wherever else inside it there is room."""
    style = Style(chart.size(0.82), c.HEX_NAME)
    inset = 0.46 - style.size / 2 / chart.zoom.hex
    for each in chart.hexes:
        label = printed(each.hex, style)
        usual = [chart.at(each.hex, x, y) for y in (-inset, inset) for x in (0, -0.17, 0.17)]
        clean = (at for at in usual if chart.is_pale(Box.centred(at, label.size).grown(-3)))
        chart.place(each.hex, label, chain(clean, chart.within(each.hex, usual[0])))


def _feature(chart: Chart, meaning: str, sprite: Sprite, hex_: Hex, east: float = 0) -> None:
    name, start = f"{meaning} {hex_}", chart.at(hex_, east, 0.14)
    if chart.zoom.whole:
        box = chart.put(name, sprite, hex_, start)
    else:
        box = chart.place(name, sprite, chart.within(hex_, start))
    if box:
        chart.key.setdefault(meaning, sprite)


def mark_features(chart: Chart, *, plotting: bool) -> None:
    """On a phone, what matters only to a route is shown only while plotting."""
    size, routes = chart.size(1.15), plotting or chart.zoom.whole
    for each in chart.hexes:
        if each.mandrel and routes:
            _feature(chart, "entry", symbol(Symbol.MANDREL, size), each.hex, 0.18 * each.exit)
        if each.exit and routes:
            _feature(chart, "exit", symbol(Symbol.EXIT, size), each.hex, -0.18 * each.mandrel)
        if each.mines is not None:
            mines = numbered(Symbol.MINES, chart.size(1.35), str(each.mines), c.WHITE)
            _feature(chart, "mining VP", mines, each.hex)
        if each.area_flak is not None:
            flak = numbered(Symbol.AREA_FLAK, chart.size(1.25), str(each.area_flak), c.FLAK)
            _feature(chart, "area flak", flak, each.hex, 0.3)
        if each.searchlights and chart.zoom.whole:
            _feature(chart, "searchlights", symbol(Symbol.SEARCHLIGHT, size), each.hex, -0.3)


def mark_background(chart: Chart, units: Collection[UnitId], *, towns: bool) -> None:
    """The airfields of these units, and perhaps the occupied cities, take what room is left."""
    shown = {each.hex for each in chart.hexes}
    quiet = Style(chart.size(0.76), c.HEX_NAME, None, Face.ITALIC, chart.size(LONGEST_NAME))
    occupied = [(each.occupied, each.hex) for each in chart.hexes if each.occupied and towns]
    based = (chart.kit.units[name] for name in units)
    fields = dict.fromkeys((u.airfield, u.hex) for u in based if u.hex in shown)
    town = "other city" if chart.kit.scenario == DOWNFALL else "occupied city"
    for meaning, sprite, sites in (
        ("airfield", symbol(Symbol.AIRFIELD, chart.size(0.8)), list(fields)),
        (town, symbol(Symbol.TOWN, chart.size(0.6)), occupied),
    ):
        for name, hex_ in sites:
            start = chart.pixel(site(name, hex_))
            if box := chart.place(f"{meaning} {name}", sprite, chart.within(hex_, start)):
                chart.key[meaning] = sprite
                if chart.zoom.whole:
                    label = printed(name, quiet)
                    chart.place(f"name of {name}", label, beside(box, label.size))


def name_divisions(chart: Chart) -> None:
    """Each division is named in the emptiest of its hexes that is near its middle."""
    for zone in Zone:
        rows = [each for each in chart.hexes if each.division is zone]
        if len(rows) < 2:
            continue
        middle = sum(complex(*centre(each.hex)) for each in rows) / len(rows)
        rows.sort(
            key=lambda each: (
                abs(complex(*centre(each.hex)) - middle)
                + 2 * (bool(chart.kit.boxes[each.hex]) + each.himmelbett + (not each.land))
            )
        )
        text = "ALLIED" if zone is Zone.JD4 and chart.kit.scenario == DOWNFALL else zone.value
        label = printed(text, Style(chart.size(1.7 if chart.zoom.whole else 1.1), c.DIVISION))
        chart.place(text, label, (chart.at(each.hex, 0, 0.08) for each in rows))
