"""What is on the ground and the sea: zones, beacons, and where fighters start."""

from games.core.hexes import Hex
from games.nightfighter import grid
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.view import SortieView
from renderers.layout import Box, around
from renderers.lettering import Style, printed, written
from renderers.nightfighter import board, crop, record
from renderers.nightfighter import colours as c
from renderers.nightfighter.chart import Chart
from renderers.nightfighter.symbols import Symbol
from renderers.sheet import Pen
from renderers.sprites import Sprite, plate, row, symbol

LIT = Pen(c.LIGHT, 4)
START = Pen(c.CHALK, 2.5)
RADIO = Pen(c.BEACON, 3)
STIRRED_TURNS = 3
SLIVER = 3  # With fewer columns than this in view, a zone has no room for its symbols.


def _ships(kit: Kit, zone: str) -> bool:
    return kit.conditions.task_force and zone == TASK_FORCE


def shade(chart: Chart, view: SortieView) -> None:
    kit = chart.kit
    lit = [] if view.result else record.stirring(kit, view)
    for zone in [*lit, *[TASK_FORCE] * bool(view.flare_until)]:
        chart.shade(kit.zones[zone], c.LIGHT)
        chart.surround(kit.zones[zone], LIT, 0.035)
    starts = crop.start_hexes(kit, view)
    chart.shade(starts, c.CHALK)
    if chart.surround(starts, START):
        chart.explain("may start here", Symbol.START)
    if crop.in_the_box(kit, view):
        chart.surround(kit.radio_hexes, RADIO)


def _features(kit: Kit, view: SortieView, zone: str) -> dict[str, Symbol]:
    lights = zone in kit.searchlights
    features = (
        ("task force", Symbol.SHIP, _ships(kit, zone)),
        ("searchlights", Symbol.SEARCHLIGHT, lights and not view.sky.cloudy),
        ("lit cloud", Symbol.CLOUD, lights and view.sky.cloudy),
        ("flares", Symbol.FLARE, zone in kit.flares or (_ships(kit, zone) and view.flare_until)),
        ("flak", Symbol.FLAK, (lights and kit.conditions.flak) or _ships(kit, zone)),
    )
    return {meaning: shape for meaning, shape, present in features if present}


def _stirred(turns: list[int], size: int, *, now: bool) -> Sprite:
    text = " ".join(f"T{turn}" for turn in turns[-STIRRED_TURNS:])
    if not now:
        return written(text, Style(size, c.LIGHT))
    return plate(written(text, Style(size, c.INK)), c.LIGHT, c.LIGHT)


def name_zones(chart: Chart, view: SortieView) -> None:
    """A zone's label lies towards the top left of as much of it as shows."""
    kit, size = chart.kit, chart.size(0.92)
    stirred = {} if view.result else record.stirred(kit, view)
    for zone in board.active(kit):
        shown = kit.zones[zone] & chart.hexes
        sliver = len(set(map(grid.column, shown))) < SLIVER
        features = {} if sliver else _features(kit, view, zone)
        parts = [printed(zone, Style(chart.size(1.15), c.LIGHT, room=3 * size))]
        parts += [symbol(shape, size) for shape in features.values()]
        if _ships(kit, zone):
            state = f"lit until T{view.flare_until}" if view.flare_until else "dark"
            parts.append(written(state, Style(size, c.LIGHT if view.flare_until else c.BEACON)))
        if zone in stirred:
            parts.append(_stirred(stirred[zone], size, now=zone in record.stirring(kit, view)))
        sprite = plate(row(*parts), c.VOID, c.ZONE_EDGE, pad=6)
        order = sorted(shown, key=lambda hex_: (-grid.row(hex_), grid.column(hex_)))
        east = sprite.width / chart.zoom.hex / 2 - 0.35
        last = max(map(grid.column, shown), default=0) - int(2 * east / board.PITCH)
        order.sort(key=lambda hex_: grid.column(hex_) > last)
        if chart.place(f"zone {zone}", sprite, (chart.at(hex_, east, 0.2) for hex_ in order)):
            for meaning, shape in features.items():
                chart.explain(meaning, shape)
            if zone in stirred:
                chart.key["bomber in zone, on turn"] = _stirred(stirred[zone][-1:], 20, now=True)


def mark_beacons(chart: Chart, view: SortieView) -> None:
    kit, size = chart.kit, chart.across(0.42)
    if any(it.start == "beacon" for it in kit.defenders.values()):
        for hex_ in kit.beacons:
            _beacon(chart, "searchlight beacon", Symbol.LIGHT_BEACON, size, hex_)
    if not (waiting := crop.in_the_box(kit, view)):
        return
    for hex_ in kit.radio_hexes:
        _beacon(chart, "way out of the beacon box", Symbol.RADIO_BEACON, size, hex_)
    if shown := [hex_ for hex_ in kit.radio_hexes if hex_ in chart.hexes]:
        text = written(f"Box: {', '.join(waiting)}", Style(chart.size(0.92), c.INK, room=300))
        top = Box.centred(chart.at(max(shown, key=grid.row)), (chart.zoom.hex, chart.zoom.hex))
        chart.label("beacon box", plate(text, c.BEACON, c.BEACON), top)


def _beacon(chart: Chart, meaning: str, shape: Symbol, size: int, hex_: Hex) -> None:
    spots = around(chart.at(hex_, 0, 0.18), chart.across(0.2))
    if hex_ in chart.hexes and chart.place(f"beacon {hex_}", symbol(shape, size), spots):
        chart.explain(meaning, shape)
