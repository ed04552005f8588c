"""Where the action is, and the closest view of it that still reads on a phone."""

from collections import Counter

from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import SIDES, Motion
from games.fab_bulge.view import Asked
from renderers.fab_bulge.chart import CLOSE, FAR, USUAL, Chart, Window, Zoom
from renderers.fab_bulge.geography import bounds, shapes
from renderers.fab_bulge.situation import Situation
from renderers.layout import Size
from renderers.strips import PHONE_WIDTH, ZOOM_HEIGHT

MARGIN = 8.5  # Kilometres beyond an area's middle.
SHORTEST = 700
WIDEST, TALLEST = 1150, 1640
"""A picture any wider would shrink its lettering past reading."""
PHONE_HEIGHT = 1200
ORDERED, AT_HAND, AROUND = 100, 20, 2
FORWARD = 4


def _movers(now: Situation) -> list[int]:
    """5.2, 5.4, 7.2, 7.3: after the first phase, only a marker lets a unit move."""
    view = now.view
    if not (view.seat and view.ask and view.ask.kind is Asked.MOVE and view.going):
        return []
    free = view.going.motion is Motion.OPERATIONAL
    return [
        it.area
        for it in now.front.forces(view.seat)
        if it.name not in view.going.done and (free or it.marks.reserve or it.marks.exploit)
    ]


def _front_line(now: Situation) -> list[int]:
    """Where pieces stand in or beside an enemy's area."""
    return [
        area
        for side in SIDES
        for area in sorted(now.front.occupied(side))
        if any(now.front.holder(it) != side for it in (area, *now.kit.borders[area]))
    ]


def action(now: Situation) -> Counter[int]:
    """How much each area matters. Orders count for most, and more at the front than in the rear."""
    asked = now.view.ask.kind if now.view.ask else None
    ordered = [area for route in now.planned for area in (route[0], route[-1])] + now.declared
    at_hand = [area for route in now.planned for area in route]
    at_hand += _movers(now) + now.contested * (asked is Asked.ATTACK)
    if asked is Asked.AIRLIFT:
        at_hand += now.cut_off
    weights: Counter[int] = Counter()
    for weight, areas in ((ORDERED, ordered), (AT_HAND, at_hand), (AROUND, now.changed)):
        weights.update(dict.fromkeys(areas, weight))
    line = {*now.contested, *_front_line(now)}
    if not ordered and not at_hand:
        weights.update(dict.fromkeys(sorted(line), AROUND))
    return Counter({area: it * (FORWARD if area in line else 1) for area, it in weights.items()})


def _window(areas: list[int], zoom: Zoom) -> Window:
    west, north, east, south = bounds((shapes()[it].middle for it in areas), MARGIN)
    width, height = round((east - west) * zoom.scale), round((south - north) * zoom.scale)
    middle = (west + east) / 2, (north + south) / 2
    return Window(middle, max(PHONE_WIDTH, width), max(SHORTEST, height))


def _suits_a_phone(window: Window) -> bool:
    return window.width <= PHONE_WIDTH and window.height <= PHONE_HEIGHT


def _weightiest(weights: Counter[int], size: Size) -> list[int]:
    """The areas that matter most, of those that can share a picture of that size."""
    across, down = (it / USUAL.scale - 2 * MARGIN for it in size)
    spots = {area: shapes()[area].middle for area in sorted(weights)}
    strips = (
        [area for area, (x, _) in spots.items() if west <= x <= west + across]
        for west, _ in spots.values()
    )
    crops = (
        [area for area in strip if north <= spots[area][1] <= north + down]
        for strip in strips
        for north in sorted(spots[it][1] for it in strip)
    )
    return max(crops, key=lambda areas: sum(weights[it] for it in areas))


def overview(now: Situation) -> Chart:
    """All that is in play, at a phone's width."""
    return Chart(now.kit, USUAL if now.kit.inset else FAR)


def around(kit: Kit, area: int) -> Chart:
    return Chart(kit, CLOSE, Window(shapes()[area].middle, PHONE_WIDTH, ZOOM_HEIGHT))


def showing(now: Situation, weights: Counter[int]) -> Chart:
    if not weights or now.view.result:
        return overview(now)
    close = _window(list(weights), CLOSE)
    if _suits_a_phone(close):
        return Chart(now.kit, CLOSE, close)
    # News alone does not make a picture outgrow a phone, when the decision lies in one place.
    if (asked := [it for it in weights if weights[it] >= AT_HAND]) and _suits_a_phone(
        _window(asked, USUAL)
    ):
        areas = _weightiest(weights, (PHONE_WIDTH, PHONE_HEIGHT))
        if set(asked) <= set(areas):
            return Chart(now.kit, USUAL, _window(areas, USUAL))
    return Chart(now.kit, USUAL, _window(_weightiest(weights, (WIDEST, TALLEST)), USUAL))
