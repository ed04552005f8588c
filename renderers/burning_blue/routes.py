"""The Luftwaffe's own raids on the table, with their routes and its dummies."""

import math
from collections.abc import Iterator, Sequence

from games.burning_blue.plots import track_of
from games.burning_blue.terms import TURN, Spot, clock
from games.burning_blue.view import BattleView
from renderers.burning_blue import colours as c
from renderers.burning_blue import plaques
from renderers.burning_blue.chart import Chart
from renderers.burning_blue.fighters import CHASE
from renderers.burning_blue.staff import Flight, heights, plan, start_of, task
from renderers.burning_blue.symbols import Symbol, ring
from renderers.layout import Box, along
from renderers.lettering import Style, written
from renderers.panel import Item
from renderers.sheet import Pen
from renderers.sprites import Sprite, row
from renderers.strips import sample

HOMEWARD = (9, 8)
MOST_NOTED = 4  # With more routes than this, notes would hide them, and the roster must serve.
APART = 4  # Pixels between routes that share a leg.


def _plaque(chart: Chart, view: BattleView, flight: Flight, *, reported: bool) -> Sprite:
    """The roster has the rest. A replay's has none, so there a raid says what it is."""
    size, raid = round(chart.zoom.plaque * 0.9), flight.raid
    if not raid or not raid.flying:
        return plaques.lettered(flight.letter, [heights(flight)], size, flight.colour)
    disruption = max((unit.disruption for unit in flight.units), default=0)
    lines = [heights(flight) + f" D{disruption}" * bool(disruption)]
    if not reported:
        bombers = [it for it in flight.units if chart.kit.aircraft[it.aircraft].bomber]
        known = f"H{raid.number} " * bool(raid.number)
        lines = [known + lines[0], plaques.force(bombers or flight.units)]
        lines[1] += ", escorted" * (0 < len(bombers) < len(flight.units))
        return plaques.lettered(flight.letter, lines, round(size * 0.9), flight.colour)
    if chart.zoom.whole:
        lines.append(plaques.force(flight.units))
    if contact := view.contact(raid.number):
        told = "tallied" if contact.tallied else plaques.report(contact)
        lines.append(f"H{contact.number} {told}")
    return plaques.lettered(flight.letter, lines, size, flight.colour)


def pin(chart: Chart, view: BattleView, flights: Sequence[Flight], *, reported: bool) -> None:
    """With `reported`, a raid's plaque also says what the RAF has been told of it."""
    for flight in flights:
        if flight.raid and flight.flying:
            at = chart.mark(Symbol.RAID, flight.raid.at, "raid", 1.15)
        else:
            at = chart.mark(Symbol.FORMING, flight.plot.form, "forming up")
        plaque = _plaque(chart, view, flight, reported=reported)
        chart.attach(f"raid {flight.letter}", plaque, at)
    draft, start = plan(view), start_of(chart.kit, view)
    dummies = [(spot, "") for spot in view.staff.dummies.values()] if view.staff else []
    for feint in draft.feints if draft else ():
        first = start + max(0, feint.delay) * TURN
        dummies.append(
            (feint.at, f" {clock(first)}–{clock(start + (feint.delay + feint.stay) * TURN)}")
        )
    for index, (spot, times) in enumerate(dummies):
        plaque = plaques.tag(f"dummy{times}", chart.zoom.plaque * 0.8, c.QUIET)
        chart.attach(f"dummy {index}", plaque, chart.mark(Symbol.FORMING, spot, "forming up"))


def _corners(chart: Chart, flight: Flight) -> list[tuple[int, Spot]]:
    """Where the rest of a route bends, with each bend's place in the track."""
    spots, last = flight.track.spots, len(flight.track.spots) - 1
    boxed = {
        n + step for n, it in enumerate(spots) if it in chart.board.boxes for step in (-1, 0, 1)
    }
    bends = {*flight.track.turns, flight.track.target, last, *boxed}
    here = flight.raid.at if flight.raid and flight.flying else spots[0]
    return [
        (flight.flown, here),
        *((n, spots[n]) for n in sorted(bends) if flight.flown < n <= last),
    ]


def _outbound(flight: Flight) -> bool:
    """In the air and short of its target, so that its way home can wait."""
    return bool(flight.raid and not flight.raid.homing and flight.flown < flight.track.target)


def _draw_route(chart: Chart, flight: Flight, shift: float) -> None:
    """9.2.1: the way out is solid and the way home broken. A Freie Jagd's line is thinner."""
    corners, turn = _corners(chart, flight), flight.track.target
    out = Pen(flight.colour, 4.5 if flight.target else 2.5)
    home = Pen(flight.colour, 2.5, HOMEWARD)
    points = [(x + shift, y + shift) for x, y in (chart.at(spot) for _, spot in corners)]
    for leg, (index, _) in enumerate(corners[1:]):
        homeward = 0 <= turn < index or bool(flight.raid and flight.raid.homing)
        if homeward and leg and _outbound(flight) and not chart.zoom.whole:
            break
        pen, start, end = home if homeward else out, points[leg], points[leg + 1]
        chart.key["route home" if homeward else "route"] = sample(pen._replace(colour=c.ROUTES[0]))
        chart.line([start, end], pen)
        if math.dist(start, end) > 4 * chart.zoom.text:
            chart.arrowhead(start, along(start, end, 0.55), pen)
        if index in flight.track.turns:
            chart.line([end, end], Pen(flight.colour, 11))


def _note(chart: Chart, flight: Flight, spot: Spot, words: str) -> None:
    if chart.shows(at := chart.at(spot)):
        plaque = plaques.tag(f"{flight.letter} {words}", chart.zoom.plaque * 0.75, flight.colour)
        chart.attach(f"note {flight.letter} {words}", plaque, Box.centred(at, (14, 14)))


def draw(chart: Chart, view: BattleView, flights: Sequence[Flight], aims: Sequence[str]) -> None:
    for name in aims:
        size = round(chart.zoom.hex * 0.7 + 34)
        chart.wash(ring(c.RED, size), chart.at(chart.board.spot(name)))
        chart.key["target"] = ring(c.RED, 30)
    for number, flight in enumerate(flights):
        plot, coming = flight.plot, flight.track.spots[flight.flown :]
        _draw_route(chart, flight, APART * (number % 3 - 1) * (len(flights) > 1))
        for rider in flight.riders:
            _draw_route(chart, flight._replace(plot=rider, track=track_of(chart.board, rider)), 0)
        if flight.raid and (quarry := view.room.formations.get(flight.raid.tally)):
            chart.arrow(chart.at(flight.raid.at), chart.at(quarry.at), CHASE)
            chart.key["pursuit"] = sample(CHASE)
        if plot.orbit in coming:
            chart.wash(ring(flight.colour, round(chart.zoom.hex * 1.2 + 14)), chart.at(plot.orbit))
        if flight.raid or view.result or (len(flights) > MOST_NOTED and not chart.zoom.whole):
            continue
        notes = [(spot, "strafes") for spot in plot.strafes]
        notes += [(spot, "balloons") for spot in plot.balloons]
        notes += [(plot.orbit, f"orbits {plot.stay * TURN} min")]
        notes += [(plot.descent, f"down to {plaques.angels(plot.attack_height)}")]
        if flight.over_target:
            notes.append(
                (flight.track.spots[flight.track.target], f"at {clock(flight.over_target)}")
            )
        for spot, words in notes:
            if spot:
                _note(chart, flight, spot, words)


def roster(flights: Sequence[Flight], size: int, width: int) -> Iterator[Item]:
    """A line for each raid, with the earliest time by which its fighters are due down (17.1).

    Each is at least half of the page wide, so that no two share a line.
    """
    for flight in flights:
        facts = [task(flight), plaques.force(flight.units)]
        if flight.target and flight.over_target:
            facts[0] += f" at {clock(flight.over_target)}"
        if flight.plot.orbit and not flight.raid:
            facts.append(f"orbits {flight.plot.stay * TURN} min")
        if flight.plot.inside and not flight.flying:
            facts.append(f"sets out in {flight.plot.inside}")
        if due := [unit.due for unit in flight.units if unit.due]:
            facts.append(f"fuel to {clock(min(due))}")
        first = heights(flight) if flight.flying else clock(flight.forms)
        words = written(" · ".join(filter(None, facts)), Style(size, c.CHALK, room=size * 31))
        plaque = plaques.lettered(flight.letter, [first], size, flight.colour)
        tab = Sprite((max(plaque.width, 5 * size), plaque.height), [(plaque, 0, 0)])
        line = row(tab, words, gap=8)
        yield (
            f"roster {flight.letter}",
            Sprite((max(line.width, width // 2), line.height), line.parts),
        )
