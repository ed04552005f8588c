"""Which columns and rows a prompt's picture shows."""

from collections.abc import Collection

from games.core.hexes import Hex, numbered
from games.nightfighter import grid
from games.nightfighter.kit import Kit
from games.nightfighter.terms import HOMERS, Status
from games.nightfighter.view import Asked, SortieView
from renderers.nightfighter import flights, record
from renderers.nightfighter.chart import CLOSE_TO_FAR, FAR, Window

SHORTEST, TALLEST = 620, 1150  # Pixels. Only the farthest zoom may be taller.
SEARCHING = 14  # Columns, at least, while no bomber is on the player's map.


def start_hexes(kit: Kit, view: SortieView) -> set[Hex]:
    """3.2: where the fighters yet to be placed may start, the seat's own if it has any."""
    fighters = () if view.turn else view.own or view.fighters.values()
    return {hex_ for it in fighters if not it.flying for hex_ in kit.start_hexes(it.name)}


def in_the_box(kit: Kit, view: SortieView) -> list[str]:
    """23.0"""
    waiting = (it.name for it in view.fighters.values() if it.status is Status.WAITING)
    return [name for name in waiting if kit.defenders[name].start == "box"]


def action(kit: Kit, view: SortieView) -> Window:
    needed = _needed(kit, view)
    if view.result or not needed:
        return Window(FAR)
    homing = any(gear in HOMERS for it in view.own for gear in it.fit.gear)
    aiming = _flying(view) and (homing or (bool(kit.ground_radars) and view.seat == view.leader))
    return _holding(needed, 0 if view.markers else grid.COLUMNS if aiming else SEARCHING)


def around(hex_: Hex) -> Window:
    return _holding(grid.within(hex_, 3), 0)


def _flying(view: SortieView) -> bool:
    return view.ask is not None and view.ask.kind is Asked.FLY


def _needed(kit: Kit, view: SortieView) -> set[Hex]:
    """A fighter to be flown brings every hex that it can reach."""
    reaches = [(hex_, 1) for hex_ in start_hexes(kit, view)]
    # A station is chosen by how far it is from where the bombers come in.
    reaches += [(numbered(grid.column(hex_), 1), 0) for hex_, _ in reaches]
    for fighter in view.fighters.values():
        reaches += [(hex_, 0) for hex_ in flights.scope(kit, view, fighter)]
        if fighter.flying:
            steered = _flying(view) and fighter.seat == view.seat
            reaches.append((fighter.hex, fighter.fit.mp(view.turn) if steered else 2))
    reaches += [(hex_, 2) for hex_ in kit.radio_hexes if in_the_box(kit, view)]
    reaches += [(marker.hex, 2) for marker in view.markers]
    reaches += [(bomber.hex, 1) for bomber in view.bombers if bomber.flying]
    reaches += [(spot.hex, 2) for report in view.reports[-2:] for spot in report.lost]
    for search in record.latest_searches(view):
        reaches += [(search.hex, 1 if view.markers else search.value)]
        reaches += [(hex_, 0 if view.markers else 1) for hex_ in search.sweeps]
    for call in view.ask.docket.calls if view.ask and view.ask.docket else ():
        reaches += [(offer.spot.hex, 1) for offer in call.offers if offer.spot]
    if sketch := view.sketch:
        reaches += [(hex_, 0) for course in sketch.courses.values() for hex_ in course]
        reaches += [(spot.hex, 0) for spot in (*sketch.ends.values(), *sketch.marks)]
        reaches += [(search.hex, 1 if view.markers else search.value) for search in sketch.searches]
    needed = {
        near for hex_, reach in reaches if hex_ in grid.MAP for near in grid.within(hex_, reach)
    }
    for zone in () if view.markers else record.stirring(kit, view):
        needed |= kit.zones[zone]
    return needed


def _holding(hexes: Collection[Hex], least_columns: int) -> Window:
    columns, rows = sorted(map(grid.column, hexes)), sorted(map(grid.row, hexes))
    wide, tall = max(least_columns, columns[-1] - columns[0] + 1), rows[-1] - rows[0] + 1
    fits = (zoom for zoom in CLOSE_TO_FAR if wide <= zoom.columns and tall * zoom.hex <= TALLEST)
    zoom = next(fits, FAR)
    tall = max(tall, round(SHORTEST / zoom.hex))
    first_row = _first(rows, tall, grid.ROWS)
    return Window(
        zoom, _first(columns, zoom.columns, grid.COLUMNS), range(first_row, first_row + tall)
    )


def _first(wanted: list[int], count: int, last: int) -> int:
    """The start of `count` lines that are centred on those wanted, and stay on the map."""
    return max(1, min((wanted[0] + wanted[-1] - count + 2) // 2, last - count + 1))
