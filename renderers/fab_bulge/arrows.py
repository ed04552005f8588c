"""Moves that both sides saw, and those that a draft plans."""

import math
from collections import Counter
from itertools import pairwise

from games.fab_bulge.front import Trail
from games.fab_bulge.terms import TITLES
from renderers.fab_bulge import colours as c
from renderers.fab_bulge.chart import REACH, Chart
from renderers.fab_bulge.geography import crossing, mean, shapes
from renderers.layout import Box, Point, along
from renderers.sheet import Pen
from renderers.sprites import Sprite
from renderers.strips import sample

LANES = (0.25, 0.75, 0.38, 0.62, 0.12, 0.88)
"""Where arrows cross a border, in turn. They keep off its middle, where the bridge is."""
DASHES = {"strategic": (14, 9), "retreat": (2, 9)}
HEAD = 16, 16
REACHES = (1.9, 1.2, 0.5)  # Kilometres past the last border.


def _pen(trail: Trail, scale: float) -> Pen:
    if trail.planned:
        return Pen(c.AMBER, scale * 0.45, DASHES.get(trail.kind))
    return Pen(c.TRAILS[trail.side], 1 + scale * 0.28, DASHES.get(trail.kind))


def _meaning(trail: Trail) -> str:
    kind = "strategic move" if trail.kind == "strategic" else trail.kind
    return f"{'planned' if trail.planned else TITLES[trail.side]} {kind}"


def _gates(chart: Chart, one: int, other: int, used: Counter[Point]) -> list[Point]:
    """The least used first. Between areas that do not touch, an arrow flies straight."""
    if other not in shapes()[one].sides:
        start, end = chart.middle(one), chart.middle(other)
        return [along(end, start, REACH * chart.zoom.scale / math.dist(start, end))]
    return sorted((chart.pixel(crossing(one, other, it)) for it in LANES), key=used.__getitem__)


def _landing(chart: Chart, gates: list[Point], area: int) -> tuple[Point, Point, Point]:
    """A gate, and the neck and tip of the head, which draws back if a counter would hide it."""
    middle, scale = chart.middle(area), chart.zoom.scale
    near = Box.centred(gates[0], (round(20 * scale),) * 2)
    boxes = [it.box for it in chart.placed if it.box.overlaps(near)]

    def past(gate: Point, kilometres: float) -> Point:
        return along(gate, middle, kilometres * scale / math.dist(gate, middle))

    def hidden(gate: Point, reach: float) -> bool:
        return any(map(Box.centred(past(gate, reach - 0.6), HEAD).overlaps, boxes))

    choices = ((gate, reach) for reach in REACHES for gate in gates if not hidden(gate, reach))
    gate, reach = next(choices, (gates[0], REACHES[-1]))
    return gate, past(gate, reach - REACHES[0]), past(gate, reach)


def _course(chart: Chart, route: tuple[int, ...], used: Counter[Point]) -> list[Point]:
    """From the stack that it left to just inside the area that it reached."""
    *early, last = (_gates(chart, *pair, used) for pair in pairwise(route))
    gate, neck, tip = _landing(chart, last, route[-1])
    gates = [it[0] for it in early]
    used.update([*gates, gate])
    gates.append(neck)
    points = [along(gates[0], chart.middle(route[0]), 0.7), gates[0]]
    for area, (entry, way_out) in zip(route[1:], pairwise(gates), strict=False):
        points += [along(mean([entry, way_out]), chart.middle(area), 0.4), way_out]
    return [*_rounded(points), tip]


def _rounded(points: list[Point]) -> list[Point]:
    """With its corners cut, so that a march sweeps."""
    cuts = (
        along(corner, towards, 0.25)
        for before, corner, after in zip(points, points[1:], points[2:], strict=False)
        for towards in (before, after)
    )
    return [points[0], *cuts, points[-1]]


def draw(chart: Chart, trails: list[Trail]) -> None:
    """Units that went the same way share an arrow. Planned ones have the best lanes, on top."""
    used: Counter[Point] = Counter()
    seen = (it for it in trails if len(it.route) > 1 and set(it.route) & set(chart.areas))
    ranked = sorted(dict.fromkeys(seen), key=lambda it: not it.planned)
    for trail, points in reversed([(it, _course(chart, it.route, used)) for it in ranked]):
        pen, (*_, last, tip) = _pen(trail, chart.zoom.scale), points
        shaft = [*points[:-1], along(last, tip, 0.4)]
        if trail.planned:
            casing = Pen(c.INK, pen.width + 3)
            beyond = along(last, tip, 1 + 4 / math.dist(last, tip))
            chart.line(shaft, casing)
            chart.arrowhead(last, beyond, casing)
        chart.place("arrowhead", Sprite(HEAD), [along(last, tip, 0.6)])
        chart.line(shaft, pen)
        chart.arrowhead(last, tip, pen)
        chart.key[_meaning(trail)] = sample(
            pen._replace(width=5), c.INK if trail.planned else c.KEY
        )
