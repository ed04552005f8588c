"""Which part of the table a picture shows."""

import math
from collections.abc import Sequence

from games.burning_blue.kit import Kit
from games.burning_blue.plots import track_of
from games.burning_blue.terms import Duty, Spot
from games.burning_blue.view import BattleView
from renderers.burning_blue import fighters, hostiles, plaques, staff
from renderers.burning_blue.chart import CLOSE_TO_FAR, OVERVIEW, Chart
from renderers.burning_blue.ground import size_of, table_of
from renderers.strips import PHONE_WIDTH, ZOOM_HEIGHT

SHORTEST, TALLEST = 620, 1000
ELBOW_ROOM = 70  # Pixels beyond the outermost piece, for its plaque.
HEADROOM = 10  # Pixels more, above and below, for each piece on the table.
INLAND = 3  # Fighter fields that a crop shows ahead of raids that have yet to reach England.
JOINED, WITHIN_CALL = 5, 10  # Hexes from a raid.


def _squadrons(kit: Kit, view: BattleView) -> list[Spot]:
    """Once battle is joined, those far from it no longer hold the crop. Nor do those going home."""
    stacks, raids = view.room.formations.values(), [it.at for it in view.contacts if it.shown]
    gaps = {it.at: min(kit.board.distance(it.at, at) for at in raids) for it in stacks if raids}
    joined = any(gap <= JOINED for gap in gaps.values())
    spots = [it.at for it in stacks if it.duty is not Duty.PANCAKE]
    return [at for at in spots if not joined or gaps[at] <= WITHIN_CALL]


def _action(kit: Kit, view: BattleView, flights: Sequence[staff.Flight]) -> list[Spot]:
    board, room = kit.board, view.room
    spots = [it.at for it in hostiles.current(view)]
    spots += [it.at for it in view.activity] + [it.at for it in room.dogfights.values()]
    spots += [spot for flight in flights for spot in staff.ahead(flight)]
    spots += _squadrons(kit, view)
    if view.sketch:
        spots += [spot for spot, _ in view.sketch.starts.values()]
        for name, orders in view.sketch.orders.items():
            start, goal = fighters.position(board, view, name), fighters.goal(board, view, orders)
            # In a long draft, an arrow from a distant field may come in from the edge.
            distant = start and goal and board.distance(start, goal) > WITHIN_CALL
            spots += [goal, orders.back] + [start] * (not distant or len(view.sketch.orders) == 1)
    if draft := staff.plan(view):
        spots += [it.at for it in draft.feints]
    if not view.turn:
        spots += map(board.spot, staff.targets(kit, view, flights))
    spots = [spot for spot in spots if spot] or [it.at for it in room.formations.values()]
    if spots and not board.england.intersection(spots):
        fields = (field.hex for field in kit.fields.values())
        spots += sorted(fields, key=lambda it: math.dist(board.xy(it), board.xy(spots[0])))[:INLAND]
    return spots


def _holding(kit: Kit, spots: Sequence[Spot], heights: range, headroom: int = 0) -> Chart:
    """The closest crop that holds these spots, or else the whole table.

    It keeps off the movement boxes unless one of them is wanted.
    """
    xs, ys = zip(*map(kit.board.xy, spots), strict=True)
    x, y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    for zoom in CLOSE_TO_FAR:
        edges = 2 * max(ELBOW_ROOM, 1.5 * zoom.hex)
        width, height = (round((max(it) - min(it)) * zoom.hex + edges) for it in (xs, ys))
        if width <= PHONE_WIDTH and height < heights.stop:
            height = min(max(heights[0], height + headroom), heights[-1])
            if kit.board.boxes.keys().isdisjoint(spots):
                _, south, east, north = table_of(kit).window
                height = max(heights[0], min(height, round((north - south) * zoom.hex)))
                x = min(x, east - PHONE_WIDTH / zoom.hex / 2)
                y = max(y, south + height / zoom.hex / 2)
            return Chart(kit, zoom, (x, y), height)
    return Chart(kit, OVERVIEW)


def action(kit: Kit, view: BattleView, flights: Sequence[staff.Flight]) -> Chart:
    """Before the first turn a player may use any part of the table, unless a plan says which."""
    spots = _action(kit, view, flights)
    if not spots or not (view.turn or (staff.plan(view) and flights)):
        return Chart(kit, OVERVIEW)
    if view.result and not flights:
        return Chart(kit, OVERVIEW)
    pieces = len(view.room.formations) + len(flights or view.contacts)
    return _holding(kit, spots, range(SHORTEST, TALLEST + 1), HEADROOM * pieces)


def around(kit: Kit, name: str) -> Chart:
    spot = name if name in kit.board.hexes else kit.board.spot(name)
    return Chart(kit, CLOSE_TO_FAR[0], kit.board.xy(spot), ZOOM_HEIGHT)


def replayed(kit: Kit, view: BattleView) -> Chart:
    """The plan's routes and the fields beyond them, which hold still while it is flown."""
    plots = flown.plots.values() if (flown := staff.flown(view)) else ()
    spots = [spot for plot in plots for spot in track_of(kit.board, plot).spots]
    if not spots:
        return Chart(kit, OVERVIEW)
    spots += [it.hex for it in kit.fields.values() if _within_call(kit, it.hex, spots[::3])]
    _, height = size_of(table_of(kit), OVERVIEW.hex)
    return _holding(kit, spots, range(height, height + 1))


def _within_call(kit: Kit, field: Spot, spots: Sequence[Spot]) -> bool:
    at = kit.board.xy(field)
    return any(math.dist(at, kit.board.xy(it)) <= JOINED for it in spots)


def elsewhere(chart: Chart, view: BattleView) -> list[str]:
    """What is in the air beyond the crop's edges."""
    pieces = [(f"H{it.number}", it.at) for it in view.contacts if it.shown]
    pieces += [(plaques.names(it.units), it.at) for it in view.room.formations.values()]
    return [
        f"{name} at {chart.board.name(at)}" for name, at in pieces if not chart.shows(chart.at(at))
    ]
