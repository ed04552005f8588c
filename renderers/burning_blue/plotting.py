"""The plotting table: what to crop to, and the order in which things get room on it."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from games.burning_blue.kit import Kit
from games.burning_blue.terms import LUFTWAFFE, TURN, Duty, Spot, clock
from games.burning_blue.view import BattleView
from renderers.burning_blue import colours as c
from renderers.burning_blue import (
    fighters,
    hostiles,
    margins,
    places,
    plaques,
    routes,
    staff,
    tote,
    weather,
)
from renderers.burning_blue.changes import Changes, draw_trails
from renderers.burning_blue.chart import CLOSE_TO_FAR, KEY_SIZE, OVERVIEW, WHOLE, Chart
from renderers.burning_blue.geography import CREDIT
from renderers.burning_blue.symbols import Symbol
from renderers.page import Page
from renderers.panel import panel
from renderers.sheet import Sheet
from renderers.sprites import symbol
from renderers.strips import TEXT, ZOOM_HEIGHT, caption, legend, news, scaled, words

MARGIN = 2.5  # Hexes round the action.
INLAND = 3  # Fighter fields that a crop shows ahead of raids that have yet to reach England.
JOINED, WITHIN_CALL = 5, 10  # Hexes from a raid.
FADING = 2 * TURN  # For this long a lost plot still holds the crop.


def _squadrons(kit: Kit, view: BattleView) -> list[Spot]:
    """Once battle is joined, those far from it no longer hold the crop. Nor do those going home."""
    spots = [it.at for it in view.room.formations.values() if it.duty is not Duty.PANCAKE]
    raids = [it.at for it in view.contacts if it.shown]
    gaps = {at: min(kit.board.distance(at, raid) for raid in raids) for at in spots if raids}
    joined = any(gap <= JOINED for gap in gaps.values())
    return [at for at in spots if not joined or gaps[at] <= WITHIN_CALL]


def _elsewhere(chart: Chart, view: BattleView) -> list[str]:
    away = [it for it in view.room.formations.values() if not chart.shows(chart.at(it.at))]
    where = [f"{plaques.names(it.units)} at {chart.board.name(it.at)}" for it in away]
    return ["Out of the picture:", *where] if where else []


def _action(kit: Kit, view: BattleView, flights: Sequence[staff.Flight]) -> list[Spot]:
    board, room = kit.board, view.room
    spots = [it.at for it in view.contacts if it.shown or room.now - it.seen <= FADING]
    spots += [it.at for it in view.activity] + [it.at for it in room.dogfights.values()]
    spots += [spot for flight in flights for spot in staff.ahead(flight)]
    spots += _squadrons(kit, view)
    if view.sketch:
        spots += [spot for spot, _ in view.sketch.starts.values()]
        for name, orders in view.sketch.orders.items():
            start = fighters.position(board, view, name)
            spots += [start, fighters.goal(board, view, orders), orders.back]
    if not view.turn:
        spots += map(board.spot, staff.targets(kit, view, flights))
    spots = [spot for spot in spots if spot] or [it.at for it in room.formations.values()]
    if spots and not board.england.intersection(spots):
        fields = (field.hex for field in kit.fields.values())
        spots += sorted(fields, key=lambda it: math.dist(board.xy(it), board.xy(spots[0])))[:INLAND]
    return spots


def _crop(kit: Kit, view: BattleView, flights: Sequence[staff.Flight]) -> Chart:
    """Before the first turn a player may use any part of the table, unless a plan says which."""
    spots = _action(kit, view, flights)
    if not spots or view.result or not (view.turn or (staff.plan(view) and flights)):
        return Chart(kit, OVERVIEW)
    return Chart.showing(kit, spots, MARGIN)


def _lay(
    chart: Chart, view: BattleView, changes: Changes, flights: Sequence[staff.Flight], *, told: bool
) -> Chart:
    """What the RAF has been `told` is left out of the true picture in a replay."""
    aims = staff.targets(chart.kit, view, flights)
    gazetteer = places.Gazetteer(chart, view.room, aims)
    german = [it.at for it in view.contacts if told] + [it.raid.at for it in flights if it.raid]
    chart.contested = {it.at for it in view.room.formations.values()}.intersection(german)
    weather.shade(chart, view.room.sky)
    if chart.zoom.whole:
        places.link_relays(chart)
    places.name_boxes(chart)
    routes.pin(chart, view, flights, reported=told)
    if told:
        hostiles.pin(
            chart, view, changes, [it.raid.number for it in flights if it.raid and it.flying]
        )
    fighters.pin(chart, view, changes)
    gazetteer.mark(places.WANTED, 0)
    for spot in view.room.gunfire:
        chart.mark(Symbol.GUNFIRE, spot, "guns firing", 0.8)

    draw_trails(chart, changes)
    routes.draw(chart, view, flights, aims)
    if told and not flights:
        hostiles.draw_tracks(chart, view)
    fighters.draw_orders(chart, view)
    gazetteer.name(places.WANTED)
    if chart.zoom.roomy:
        gazetteer.name(0)
        gazetteer.mark(1)
    chart.stand_plaques()
    if not chart.zoom.roomy:
        gazetteer.name(0)
        gazetteer.mark(1)

    places.number_edges(chart)
    gazetteer.name(1)
    if not chart.zoom.whole:
        weather.label_zones(chart, view.room.sky)
    gazetteer.mark(2, 3, 4)
    gazetteer.name(2, 3, 4)
    if chart.zoom.whole:
        weather.label_zones(chart, view.room.sky)
    places.mark_defences(chart)
    places.number_hexes(chart)
    return chart


def compose(
    kit: Kit, view: BattleView, changes: Changes, around: str | None, *, whole: bool
) -> Page:
    flights = staff.flights(kit, view)
    if around:
        spot = around if around in kit.board.hexes else kit.board.spot(around)
        chart = Chart(kit, CLOSE_TO_FAR[0], kit.board.xy(spot), ZOOM_HEIGHT)
    else:
        chart = Chart(kit, WHOLE) if whole else _crop(kit, view, flights)
    width = _lay(chart, view, changes, flights, told=True).ground.width
    size = scaled(TEXT, width * 2 // 3)
    toted = whole or (view.seat != LUFTWAFFE and not around)
    sheets = (
        *margins.header(kit, view, width),
        chart,
        *news(width, changes.facts),
        panel(width, c.FRAME, words(_elsewhere(chart, view), c.SKY)),
        *weather.forecast(chart, view.room.sky, size - 2),
        panel(width, c.FRAME, list(routes.roster(flights, size))),
        *(tote.board(kit, view, changes, width, full=whole) if toted else ()),
        legend(width, chart.key, 28 if whole else 21, CREDIT),
    )
    return Page(sheets, chart.palette)


def frame(kit: Kit, view: BattleView) -> Page:
    """One turn of a replay. With the fog lifted, the reported picture is set above the true."""
    flights, plain = staff.flights(kit, view), replace(view, desk=None)
    charts = {"": (plain, flights, True)}
    if view.staff and not view.seat:
        charts = {
            "What the RAF saw": (replace(plain, staff=None), [], True),
            "What was really there": (plain, flights, False),
        }
    sheets: list[Sheet] = []
    for title, (seen, flown, told) in charts.items():
        chart = _lay(Chart(kit, OVERVIEW), seen, Changes(), flown, told=told)
        width = chart.ground.width
        sheets += [panel(width, c.FRAME_LIGHT, words([title], c.CHALK, width * 4 // 3)), chart]
    time = f"{clock(view.room.now)} · Turn {view.turn}" if view.turn else "Before the raids"
    key = {
        "RAF": symbol(Symbol.ROUNDEL, KEY_SIZE),
        "hostile": symbol(Symbol.HOSTILE, KEY_SIZE),
        "track": hostiles.track_key(),
        "forming up": symbol(Symbol.FORMING, KEY_SIZE),
        "true raid": symbol(Symbol.RAID, KEY_SIZE),
        "dogfight": symbol(Symbol.DOGFIGHT, KEY_SIZE),
        "bombed": symbol(Symbol.BOMBED, KEY_SIZE),
    }
    top, bottom = caption(width, time, margins.score(view)), legend(width, key, 22, CREDIT)
    return Page((top, *sheets, bottom), chart.palette)
