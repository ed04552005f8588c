"""2.1.2: cities, beacons and the map's other features, set around whatever is in play."""

from collections.abc import Collection

from games.bomber_command.conditions import city_flak
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Air
from games.bomber_command.terms import DOWNFALL, ENGLAND, JUTLAND, Signature, UnitId, Zone
from games.core.hexes import Hex, centre
from renderers.bomber_command import colours as c
from renderers.bomber_command.chart import Chart
from renderers.bomber_command.geography import site
from renderers.bomber_command.labels import name_quietly
from renderers.bomber_command.symbols import Symbol, numbered
from renderers.layout import Box, Point, along
from renderers.lettering import Style, printed
from renderers.sprites import Sprite, plate, symbol

SIGNATURES = {
    Signature.GOOD: (Symbol.CITY_GOOD, c.FLAK),
    Signature.NORMAL: (Symbol.CITY_NORMAL, c.WHITE),
    Signature.POOR: (Symbol.CITY_POOR, c.WHITE),
}
TRUE_TO_SITE = 0.7  # A mark is drawn this far out to its site, so that its name fits in the hex.


def _flak(kit: Kit, air: Air, city: str) -> str:
    """9.6. A dash is a city whose guns have gone elsewhere (3.6)."""
    value = city_flak(kit, air, city)
    return str(value) if value is not None else "–" if city in air.redeployed else "X"


def _site(chart: Chart, name: str, hex_: Hex) -> Point:
    return along(chart.at(hex_), chart.pixel(site(name, hex_)), TRUE_TO_SITE)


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
        start = _site(chart, city.name, city.hex)
        if box := chart.put(f"city {city.name}", sprite, city.hex, start):
            boxes[city.name] = box
    for beacon in kit.beacons.values():
        sprite = symbol(Symbol.BEACON, chart.size(0.95))
        start = chart.at(beacon.hex, -0.2 * bool(kit.cities_in(beacon.hex)), -0.12)
        if box := chart.put(f"beacon {beacon.name}", sprite, beacon.hex, start):
            boxes[beacon.name] = box
    return boxes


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


def mark_background(chart: Chart, units: Collection[UnitId], *, towns: bool, named: bool) -> None:
    """The airfields of these units, and perhaps the occupied cities, take what room is left."""
    shown = {each.hex for each in chart.hexes}
    occupied = [(each.occupied, each.hex) for each in chart.hexes if each.occupied and towns]
    based = (chart.kit.units[name] for name in units)
    fields = dict.fromkeys((u.airfield, u.hex) for u in based if u.hex in shown)
    town = "other city" if chart.kit.scenario == DOWNFALL else "occupied city"
    marks = []
    for meaning, sprite, sites in (
        ("airfield", symbol(Symbol.AIRFIELD, chart.size(0.8)), list(fields)),
        (town, symbol(Symbol.TOWN, chart.size(0.6)), occupied),
    ):
        for name, hex_ in sites:
            start = _site(chart, name, hex_)
            if box := chart.place(f"{meaning} {name}", sprite, chart.within(hex_, start)):
                chart.key[meaning] = sprite
                marks.append((name, hex_, box))
    for mark in marks if named else ():
        name_quietly(chart, *mark)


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
        spots = [chart.at(each.hex, 0, 0.08) for each in rows]
        chart.place(text, label, chart.clean_first(label, spots))
