"""13.0, 24.0, 25.0: search counters and their answers, the latest in full and the rest fading."""

from collections import Counter
from typing import NamedTuple

from games.core.hexes import Hex, Spot
from games.nightfighter import grid
from games.nightfighter.pieces import Search
from games.nightfighter.terms import Radar
from games.nightfighter.view import SortieView
from renderers.colours import mixed
from renderers.layout import Box, along, around
from renderers.lettering import Style, printed, written
from renderers.nightfighter import colours as c
from renderers.nightfighter import record
from renderers.nightfighter.chart import KEY_SYMBOL, Chart
from renderers.nightfighter.symbols import Symbol
from renderers.sheet import Pen
from renderers.sprites import Sprite, column, faded, plate, stamped, symbol

CONTACT = Pen(c.CONTACT, 4)
MISS = Pen(c.MISS, 2.5)
AIMED = Pen(c.WHITE, 4, (1, 9))
PLOTTING = (Radar.GCI, Radar.MEW)
MOST_TURNS = 3  # On one counter that stands for the same answer several times over.


class Past(NamedTuple):
    """One answer, and the turns on which it was given, newest first."""

    search: Search
    turns: list[int]


def _earlier(view: SortieView) -> list[Past]:
    found: dict[Search, list[int]] = {}
    for report in record.recent(view):
        for search in report.searches if report is not record.latest(view) else ():
            found.setdefault(search, []).append(report.turn)
    # A counter with a sweep gets the middle of its hex, where its arrow starts.
    pasts = (Past(*each) for each in found.items())
    return sorted(pasts, key=lambda it: (-it.turns[0], not it.search.sweeps))


def _drafted(view: SortieView) -> tuple[Search, ...]:
    return view.sketch.searches if view.sketch else ()


def _covered(search: Search) -> list[Hex]:
    return [search.hex] if search.exact else grid.within(search.hex, search.value)


def _counter(search: Search, size: int, *, drafted: bool = False) -> Sprite:
    """Round for a ground radar and square for a homing set, with its range on it."""
    if drafted:
        shapes, ink = (Symbol.AIMED, Symbol.HOMER_AIMED), c.INK
    elif search.contact:
        shapes, ink = (Symbol.CONTACT, Symbol.HOMER_CONTACT), c.INK
    else:
        shapes, ink = (Symbol.MISS, Symbol.HOMER_MISS), c.CHALK
    value = printed("0" if search.exact else str(search.value), Style(round(size * 0.74), ink))
    return stamped(symbol(shapes[bool(search.fighter)], size), value)


def _explain(chart: Chart, search: Search, *, drafted: bool = False) -> None:
    found = "to search" if drafted else "contact in range" if search.contact else "none in range"
    meaning = "homer: " * bool(search.fighter) + found
    chart.key.setdefault(meaning, _counter(search, KEY_SYMBOL, drafted=drafted))


def _when(turns: list[int], size: int, colour: str) -> Sprite:
    text = ",".join(map(str, turns[:MOST_TURNS][::-1]))
    return written(f"T{'…' * (len(turns) > MOST_TURNS)}{text}", Style(size, colour, c.VOID))


def draw_ranges(chart: Chart, view: SortieView) -> None:
    for search, turns in reversed(_earlier(view)):
        if search.contact and not view.result:
            ink = mixed(c.SKY, c.CONTACT, record.strength(view, turns[0]) - 0.2)
            chart.surround(_covered(search), Pen(ink, 1.5), 0.05)
    for search in sorted(record.latest_searches(view), key=lambda it: it.contact):
        if search.contact:
            chart.shade(_covered(search), c.CONTACT)
        chart.surround(_covered(search), CONTACT if search.contact else MISS)
    for search in _drafted(view):
        chart.surround(_covered(search), AIMED, 0.1)


def _sweep(chart: Chart, search: Search, pen: Pen) -> Box | None:
    """13.1.2: an arrow to the neighbour that is nearest a bomber. Gives the box of its head."""
    if search.kind in PLOTTING or not search.sweeps or search.hex not in chart.hexes:
        return None
    start, end = chart.at(search.hex), chart.at(search.sweeps[0])
    chart.line([along(start, end, 0.3), along(start, end, 0.82)], pen)
    chart.arrowhead(start, end, pen)
    chart.keep_clear([start, end])
    chart.explain("towards the nearest", Symbol.SWEEP)
    return Box.centred(end, (chart.size(0.9), chart.size(0.9)))


def draw_sweeps(chart: Chart, view: SortieView) -> list[tuple[Past, Box]]:
    """Gives the earlier sweeps that share a hex with another search, so need their own dates."""
    earlier, latest, doubtful = _earlier(view), record.latest_searches(view), []
    shared = Counter(search.hex for search in (*latest, *(it.search for it in earlier)))
    for past in () if view.result else reversed(earlier):
        ink = mixed(c.SKY, c.SWEEP, record.strength(view, past.turns[0]) - 0.1)
        head = _sweep(chart, past.search, Pen(ink, 3))
        if head and shared[past.search.hex] > 1:
            doubtful.append((past, head))
    for search in latest:
        _sweep(chart, search, Pen(c.SWEEP, 6))
    return doubtful[::-1]


def date_sweeps(chart: Chart, view: SortieView, sweeps: list[tuple[Past, Box]]) -> None:
    for (search, turns), head in sweeps:
        date = faded(_when(turns, chart.size(0.8), c.SWEEP), record.strength(view, turns[0]))
        chart.label(f"earlier sweep {search.hex}", date, head, must=False)


def place_latest(chart: Chart, view: SortieView) -> list[tuple[str, Sprite, Box]]:
    """The answered counters and the drafted ones. Gives the label that each still needs."""
    report, size, labels = record.latest(view), chart.size(1.45), []
    text = chart.size(0.86)
    for search in record.latest_searches(view):
        assert report is not None
        name = f"search {search.counter}"
        if box := chart.put(name, _counter(search, size), search.hex):
            style = Style(text, c.CONTACT if search.contact else c.CHALK_DIM, room=8 * text)
            title = written(f"T{report.turn} {search.counter}", style)
            labels.append((f"name of {name}", plate(title, c.VOID, c.VOID, pad=3), box))
            _explain(chart, search)
        _plot(chart, view, Past(search, [report.turn]), must=True)
    for search in _drafted(view):
        name = f"drafted {search.counter}"
        if box := chart.put(name, _counter(search, size, drafted=True), search.hex):
            title = written(search.counter, Style(text, c.WHITE, room=7 * text))
            labels.append((f"name of {name}", plate(title, c.VOID, c.WHITE), box))
            _explain(chart, search, drafted=True)
    return labels


def place_earlier(chart: Chart, view: SortieView) -> None:
    for past in _earlier(view):
        search, turns = past
        date = _when(turns, chart.size(0.8), c.CONTACT if search.contact else c.CHALK_DIM)
        sprite = column(_counter(search, chart.size(1.05)), date, gap=-2)
        sprite = faded(sprite, record.strength(view, turns[0]))
        if _near(chart, f"earlier search {search.hex} T{turns[0]}", sprite, search.hex):
            _explain(chart, search)
        _plot(chart, view, past, must=False)


def _near(chart: Chart, name: str, sprite: Sprite, hex_: Hex) -> Box | None:
    """In its hex, or close by on a leader. In a thicker crowd than that it is left off."""
    if (box := chart.tuck(name, sprite, hex_)) or hex_ not in chart.hexes:
        return box
    middle = chart.at(hex_)
    if box := chart.place(name, sprite, around(middle, chart.zoom.hex + chart.size(2))):
        chart.line([middle, box.nearest(middle)], Pen(c.HEX_NAME, 1.5))
    return box


def _plot(chart: Chart, view: SortieView, past: Past, *, must: bool) -> None:
    """25.1, 25.2: a bomber was in each of these hexes, or next to it."""
    search, turns = past
    for hex_ in dict.fromkeys(search.sweeps) if search.kind in PLOTTING else ():
        mark = symbol(Symbol.PLOT, chart.size(1.3 if must else 0.9))
        sprite = column(mark, _when(turns, chart.size(0.8), c.SWEEP), gap=-3)
        if must:
            box = chart.put(f"plot {hex_}", sprite, hex_)
        else:
            sprite = faded(sprite, record.strength(view, turns[0]))
            box = chart.tuck(f"earlier plot {hex_} T{turns[0]}", sprite, hex_)
        if box:
            chart.explain("plot: here or next to it", Symbol.PLOT)


def place_ghosts(chart: Chart, view: SortieView) -> None:
    """16.0: where a marker left the map, unless one is there again.

    This turn's is left off where a fighter has the hex: pushed into the next one, it
    would seem to show which way the bomber had corkscrewed (17.4.3).
    """
    lost: dict[Spot, list[int]] = {}
    for report in () if view.result else record.recent(view):
        for spot in dict.fromkeys(report.lost):
            lost.setdefault(spot, []).append(report.turn)
    found = {Spot(marker.hex, marker.facing) for marker in view.markers}
    fighters = {fighter.hex for fighter in view.fighters.values() if fighter.flying}
    for spot, turns in lost.items():
        if spot not in found and not (spot.hex in fighters and turns[0] == view.turn):
            ghost = symbol(Symbol.GHOST, chart.size(1.4), turn=60 * spot.facing)
            sprite = column(ghost, _when(turns, chart.size(0.8), c.CONTACT), gap=-5)
            sprite = faded(sprite, record.strength(view, turns[0]))
            if _near(chart, f"earlier marker {spot.hex}", sprite, spot.hex):
                chart.explain("lost on turn", Symbol.GHOST)
