"""4.2: the British seat's targets and flight paths. Nothing drawn here is kept."""

from itertools import pairwise
from typing import NamedTuple

from games.bomber_command import routes
from games.bomber_command.pieces import Plot
from games.bomber_command.terms import RaidKind
from games.bomber_command.view import NightView, OwnRaid
from renderers.bomber_command import colours as c
from renderers.bomber_command.chart import Chart
from renderers.bomber_command.symbols import Symbol
from renderers.layout import Box, Point, along, around
from renderers.lettering import Style, printed, written
from renderers.sheet import Pen
from renderers.sprites import Sprite, plate, row, symbol
from renderers.strips import sample

PENS = {
    RaidKind.MAIN: Pen(c.RED, 7),
    RaidKind.DECOY: Pen(c.VIOLET, 5, (16, 13)),
    RaidKind.GARDENING: Pen(c.GREEN, 5, (1, 10)),
    RaidKind.MOSQUITO: Pen(c.RAF, 3),
}
# Raids that share hexes fly side by side, off the middle by hundredths of a hex.
LANES = ((0, 0), (4, 9), (-4, -9), (13, -4), (-13, 4), (9, 17), (-9, -17), (18, 10), (-18, -10))


class Flight(NamedTuple):
    """A plot under its raid's letter or, with no `raid` yet, its number in the draft."""

    name: str
    plot: Plot
    raid: OwnRaid | None
    lane: int

    @property
    def first(self) -> int:
        """The index from which it is drawn: an escort flies inside its parent till then (4.4.1)."""
        return self.plot.split or 0


def flights(view: NightView) -> list[Flight]:
    if view.sketch and view.sketch.plots:
        return [Flight(str(n + 1), plot, None, n) for n, plot in enumerate(view.sketch.plots)]
    return [Flight(raid.id, raid.plot, raid, n) for n, raid in enumerate(view.raids)]


def _last(chart: Chart, view: NightView, flight: Flight) -> int:
    """The last index drawn. In play, a phone shows only the next stretch of a diversion."""
    end = len(flight.plot.track) - 1
    if chart.zoom.whole or view.result or not view.turn or flight.plot.kind is RaidKind.MAIN:
        return end
    return min(end, routes.position(flight.plot, max(view.turn + 2, flight.plot.entry)))


def _point(chart: Chart, flight: Flight, index: int) -> Point:
    """Where a track comes back through a hex, it runs a little apart from its way out."""
    east, south = LANES[flight.lane % len(LANES)]
    home = flight.plot.track.index(flight.plot.track[index]) < index
    return chart.at(flight.plot.track[index], east / 100, south / 100 + 0.14 * home)


def key(view: NightView) -> dict[str, Sprite]:
    """Every kind of raid that is plotted, whether or not its track is in the picture."""
    return {flight.plot.kind.value: sample(PENS[flight.plot.kind]) for flight in flights(view)}


def draw_tracks(chart: Chart, view: NightView, boxes: dict[str, Box]) -> None:
    """Of what has been flown, only a thin trace of the main force remains."""
    for flight in reversed(flights(view)):
        pen = PENS[flight.plot.kind]
        now = flight.raid.at if flight.raid and not view.result else -1
        indices = range(flight.first, _last(chart, view, flight) + 1)
        points = {index: _point(chart, flight, index) for index in indices}
        if flight.plot.aim in points and flight.plot.target in boxes:
            points[flight.plot.aim] = boxes[flight.plot.target].middle
        tail = now - routes.stream_length(chart.kit, flight.plot)
        for one, other in pairwise(indices):
            start, end = points[one], points[other]
            if other > now:
                chart.line([start, end], pen)
                if other % 2:
                    chart.arrowhead(start, along(start, end, 0.62), pen)
            elif other > tail or flight.plot.kind is RaidKind.MAIN:
                chart.line([start, end], pen if other > tail else Pen(pen.colour, 1.5))
            else:
                continue
            if flight.plot.kind.value not in chart.key:
                chart.key[flight.plot.kind.value] = sample(pen)


def _badge(chart: Chart, flight: Flight, *, head: bool = True) -> Sprite:
    colour, size = PENS[flight.plot.kind].colour, chart.size(1 if head else 0.8)
    if not head:
        return plate(written(flight.name, Style(size, colour)), c.WHITE, colour, radius=size)
    name = written(flight.name, Style(size, c.WHITE))
    return plate(row(symbol(Symbol.ROUNDEL, size), name, gap=2), colour, c.WHITE, radius=size)


def place_raids(chart: Chart, view: NightView) -> None:
    """Each raid's badge is where it is now or, before that, where it will first fly alone."""
    for flight in flights(view):
        raid, track, name = flight.raid, flight.plot.track, f"flight {flight.name}"
        if raid and raid.hexes:
            for index, hex_ in enumerate(raid.hexes):
                head = index == 0 and raid.at < len(track)
                chart.put(name, _badge(chart, flight, head=head), hex_)
        elif flight.first < len(track) and (not raid or raid.at <= flight.first or view.result):
            sprite = _badge(chart, flight, head=not raid or bool(view.result))
            chart.put(name, sprite, track[flight.first], _point(chart, flight, flight.first))


def mark_targets(chart: Chart, view: NightView, boxes: dict[str, Box]) -> None:
    """Ring every target, and give a main force's its worth (3.3)."""
    size = chart.size(2.7)
    for name in targets(view):
        at = boxes[name].middle if name in boxes else chart.at(chart.kit.hex_of(name))
        chart.wash(symbol(Symbol.TARGET, size), at)
        chart.key["target"] = symbol(Symbol.TARGET, chart.size(1.3))
    for target in view.targets:
        if target.city in boxes:
            text = "follow-up" if target.follow_up else f"{target.vp:+} VP" + " · oil" * target.oil
            sprite = plate(written(text, Style(chart.size(0.85), c.WHITE)), c.RED, c.WHITE)
            hex_ = chart.kit.hex_of(target.city)
            chart.put(f"target {target.city}", sprite, hex_, boxes[target.city].middle)


def targets(view: NightView) -> list[str]:
    names = [target.city for target in view.targets] + [f.plot.target for f in flights(view)]
    return [name for name in dict.fromkeys(names) if name]


def number_turns(chart: Chart, view: NightView, *, main: bool) -> None:
    """4.2.2: the turn on which a raid ends its move in a hex. Main forces get room first."""
    for flight in flights(view):
        plot = flight.plot
        if (plot.kind is RaidKind.MAIN) != main:
            continue
        colour = PENS[plot.kind].colour
        turn = plot.entry
        while (index := routes.position(plot, turn)) <= _last(chart, view, flight):
            past = flight.raid and not view.result and index <= flight.raid.at
            if not past and (plot.split is None or index > plot.split):
                digits = printed(f"T{turn}", Style(chart.size(0.85 if main else 0.76), colour))
                sprite = plate(digits, c.WHITE, colour, pad=4, radius=12)
                spots = around(
                    _point(chart, flight, index), chart.zoom.hex * (0.4 if main else 0.2)
                )
                if chart.place(f"turn {turn} of {flight.name}", sprite, spots):
                    chart.key.setdefault("there on turn", sprite)
            turn += 1
