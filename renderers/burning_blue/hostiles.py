"""What the plotters have been told: form-up counters, hostile raids and their tracks."""

from collections.abc import Collection

from games.burning_blue.room import Contact
from games.burning_blue.terms import TURN
from games.burning_blue.view import BattleView
from renderers.burning_blue import colours as c
from renderers.burning_blue import plaques
from renderers.burning_blue.changes import Changes
from renderers.burning_blue.chart import KEY_SIZE, Chart
from renderers.burning_blue.symbols import Symbol, pointer, ring
from renderers.layout import around
from renderers.sheet import Pen
from renderers.sprites import Sprite, row
from renderers.strips import sample

TRACK = Pen(c.HEX_NAME, 2)
BOUND = Pen(c.INK, 2, (4, 7))
ARROWS = 6  # Half an hour of track.
FADING = 2 * TURN  # For this long a lost plot stays on a crop.
NOTCH = 15  # Degrees.


def clock_colour(minutes: int) -> str:
    """5.3.1"""
    return c.CLOCK[minutes // TURN % len(c.CLOCK)]


def track_key() -> Sprite:
    return row(*(pointer(colour, 90, KEY_SIZE - 4) for colour in c.CLOCK), gap=0)


def current(view: BattleView) -> list[Contact]:
    return [it for it in view.contacts if it.shown or view.room.now - it.seen <= FADING]


def _drawn(chart: Chart, view: BattleView) -> list[Contact]:
    return sorted(view.contacts if chart.zoom.whole else current(view), key=lambda it: not it.shown)


def pin(chart: Chart, view: BattleView, changes: Changes, known: Collection[int] = ()) -> None:
    """The contacts that are `known` are drawn as the true raids that they are."""
    size = chart.zoom.plaque
    for contact in _drawn(chart, view):
        if contact.number in known:
            continue
        sign, meaning = (Symbol.HOSTILE, "hostile") if contact.shown else (Symbol.LOST, "plot lost")
        at = chart.mark(sign, contact.at, meaning, 1.2 if contact.shown else 0.8)
        plaque = plaques.hostile(contact, size, timed=chart.zoom.roomy)
        if contact.shown and contact.number in changes.contacts:
            plaque = plaques.fresh(plaque)
        chart.attach(f"contact {contact.number}", plaque, at, minor=not contact.shown)
        if at and contact.shown and contact.strength and not contact.tallied:
            chart.key["aircraft"] = plaques.text("60+", KEY_SIZE - 4, c.RAF)
    for index, counter in enumerate(view.activity):
        plaque = plaques.forming(counter.strength, size)
        plaque = plaques.fresh(plaque) if counter in changes.activity else plaque
        chart.attach(
            f"activity {index}", plaque, chart.mark(Symbol.FORMING, counter.at, "forming up")
        )


def draw_tracks(chart: Chart, view: BattleView) -> None:
    """5.3.1: an arrow where each move ended, in the colour that the clock then showed."""
    size = round(min(30, 9 + chart.zoom.hex * 0.4))
    for contact in _drawn(chart, view):
        fixes = contact.track if chart.zoom.whole else contact.track[-ARROWS - 1 :]
        spots = [*(fix.at for fix in fixes), contact.at]
        chart.line([chart.at(spot) for spot in spots], TRACK)
        for fix, onward in zip(fixes, spots[1:], strict=True):
            if fix.at != onward:
                bearing = round(chart.board.bearing(fix.at, onward) / NOTCH) * NOTCH
                arrow = pointer(clock_colour(fix.time), bearing, size)
                name = f"track {contact.number} {fix.time}"
                if chart.place(name, arrow, around(chart.at(fix.at), chart.zoom.hex / 3)):
                    chart.key["track"] = track_key()
        if contact.shown and contact.orbiting:
            chart.wash(ring(c.INK, round(chart.zoom.hex * 1.8)), chart.at(contact.at))
        if contact.shown and contact.bound and contact.bound != contact.at:
            chart.arrow(chart.at(contact.at), chart.at(contact.bound), BOUND)
            chart.key["bound for"] = sample(BOUND)
