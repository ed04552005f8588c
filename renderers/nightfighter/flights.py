"""The lines that aircraft leave and those drafted for them, and what their radars cover."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from games.core.hexes import Hex, Spot
from games.nightfighter import grid, odds
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Fighter
from games.nightfighter.terms import Role, Status
from games.nightfighter.view import SortieView
from renderers.colours import mixed
from renderers.layout import Box, Point, along
from renderers.nightfighter import colours as c
from renderers.nightfighter import tags
from renderers.nightfighter.chart import Chart
from renderers.nightfighter.symbols import Symbol
from renderers.sheet import Pen
from renderers.sprites import Sprite

SCOPE = Pen(c.SCOPE, 2)
TRACK = Pen(mixed(c.SKY, c.CHALK, 0.7), 3)
OLD_TRACK = Pen(mixed(c.SKY, c.CHALK, 0.45), 2)
COURSE = Pen(c.WHITE, 5)
PICKED = Pen(c.WHITE, 5)
RECENT = 9  # Hexes of a fighter's track.
LANES = (0, 0.12, -0.12, 0.24, -0.24)  # Bombers that share a column fly side by side.


def scope(kit: Kit, view: SortieView, fighter: Fighter) -> list[Hex]:
    """19.1.1: the hexes that its AI covers, from where the draft leaves it if it is in one."""
    ai, sketch = kit.ai_sets.get(fighter.fit.ai), view.sketch
    spot = Spot(fighter.hex, fighter.facing) if fighter.flying else None
    if sketch and (fighter.name in sketch.courses or fighter.name in sketch.ends):
        spot = sketch.ends.get(fighter.name)
    dark = fighter.blind(view.turn) or 0 < fighter.shaken == view.turn
    if not ai or not spot or dark or view.result:
        return []
    there = replace(fighter, hex=spot.hex, facing=spot.facing)
    near = grid.within(spot.hex, kit.ai_range(ai))
    return [hex_ for hex_ in near if odds.on_the_scope(kit, ai, there, hex_)]


def draw_scopes(chart: Chart, view: SortieView) -> None:
    scopes = [scope(chart.kit, view, fighter) for fighter in view.fighters.values()]
    chart.shade({hex_ for hexes in scopes for hex_ in hexes}, c.SCOPE)
    for hexes in scopes:
        if chart.surround(hexes, SCOPE, 0.04):
            chart.explain("AI radar", Symbol.SCOPE)


def _points(chart: Chart, hexes: Sequence[Hex], lane: float = 0) -> list[Point]:
    """Only the ends and the bends, since each stretch of line is smoothed by itself."""
    points = [chart.at(hex_, lane) for hex_ in hexes]
    kept = points[:1]
    for before, point, after in zip(points, points[1:], points[2:], strict=False):
        x, y = along(before, after, 0.5)
        if abs(x - point[0]) + abs(y - point[1]) > 1:
            kept.append(point)
    return kept + points[1:][-1:]


def draw_tracks(chart: Chart, view: SortieView) -> None:
    """Once the game is over, a fighter's whole track shows."""
    for it in view.fighters.values():
        if len(it.track) > 1 and (it.flying or view.result):
            track = it.track if view.result else it.track[-RECENT - 1 :]
            chart.line(_points(chart, track), TRACK if view.result else OLD_TRACK)
            chart.line(_points(chart, track[-(it.spent or RECENT // 3) - 1 :]), TRACK)
            if not chart.hexes.isdisjoint(track):
                chart.explain("flown", TRACK)


def draw_true_tracks(chart: Chart, view: SortieView) -> list[tuple[str, Sprite, Box]]:
    """A bomber's last move is bold. Gives a label for each that got away, at the game's end."""
    labels, entered = [], Counter[Hex]()
    for it in (bomber for bomber in view.bombers if bomber.track):
        intruder, lane = it.role is Role.INTRUDER, LANES[entered[it.track[0]] % len(LANES)]
        entered[it.track[0]] += 1
        ink = c.INTRUDER if intruder else c.CONTACT
        strength = 0.75 if view.result else 0.55 if it.flying else 0.3
        pen = Pen(mixed(c.SKY, ink, strength), 2.5, (9, 8) if intruder else None)
        if chart.hexes.isdisjoint(it.track):
            continue
        chart.line(_points(chart, it.track, lane), pen)
        chart.explain("intruder's track" if intruder else "true track", pen._replace(colour=ink))
        if it.flying:
            move = _points(chart, it.track[-it.spent - 1 :], lane)
            chart.keep_clear(move)
            chart.line(move, pen._replace(colour=ink, width=4))
        elif it.status is Status.LEFT and view.result:
            start, beyond = chart.at(it.hex, lane), chart.at(grid.step(it.hex, it.facing), lane)
            tip = along(start, beyond, 0.5)
            chart.line([start, along(start, beyond, 0.3)], pen)
            chart.arrowhead(start, tip, pen._replace(colour=ink))
            foot = Box.centred(start, (chart.across(0.3), chart.across(0.4)))
            labels.append((f"tag of bomber {it.id}", tags.of_bomber(chart, view, it), foot))
    return labels


def draw_draft(chart: Chart, view: SortieView) -> None:
    """A course that leaves the map ends at its edge."""
    if not view.sketch:
        return
    for course in view.sketch.courses.values():
        points = [chart.at(hex_) for hex_ in course]
        if len(points) > 1:
            share = 0.58 if course[-1] in grid.MAP else 0.5
            tip = along(points[-2], points[-1], share)
            chart.line([*points[:-1], along(points[-2], points[-1], share - 0.15)], COURSE)
            chart.arrowhead(points[-2], tip, COURSE)
            chart.keep_clear(points)
            chart.explain("course", COURSE)
    for spot in view.sketch.marks:
        if chart.surround([spot.hex], PICKED):
            chart.explain("picked", Symbol.PICKED)
