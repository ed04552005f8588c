"""The plotting table: the order in which things get room on it, and the strips round it."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.burning_blue.kit import Kit
from games.burning_blue.terms import LUFTWAFFE, clock
from games.burning_blue.view import BattleView
from renderers.atlas import CREDIT
from renderers.burning_blue import colours as c
from renderers.burning_blue import (
    crop,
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
from renderers.burning_blue.chart import KEY_SIZE, WHOLE, Chart
from renderers.burning_blue.stands import stand_plaques
from renderers.burning_blue.symbols import Symbol
from renderers.page import Page
from renderers.panel import panel
from renderers.sheet import Sheet
from renderers.sprites import symbol
from renderers.strips import TEXT, caption, elsewhere, legend, news, scaled, words


def _lay(
    chart: Chart, view: BattleView, changes: Changes, flights: Sequence[staff.Flight], *, told: bool
) -> Chart:
    """What the RAF has been `told` is left out of a replay's true picture, as are its orders."""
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
    fighters.pin(chart, view, changes, named=told)
    gazetteer.mark(places.WANTED, 0)
    for spot in view.room.gunfire:
        chart.mark(Symbol.GUNFIRE, spot, "guns firing", 0.8)

    draw_trails(chart, changes)
    routes.draw(chart, view, flights, aims)
    if told and not flights:
        hostiles.draw_tracks(chart, view)
    if told:
        fighters.draw_orders(chart, view)
    places.number_edges(chart)
    gazetteer.name(places.WANTED)
    if chart.zoom.roomy:
        gazetteer.name(0)
        gazetteer.mark(1)
    stand_plaques(chart)
    if not chart.zoom.roomy:
        gazetteer.name(0)
        gazetteer.mark(1)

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
        chart = crop.around(kit, around)
    else:
        chart = Chart(kit, WHOLE) if whole else crop.action(kit, view, flights)
    width = _lay(chart, view, changes, flights, told=True).ground.width
    size = scaled(TEXT, width * 2 // 3)
    toted = whole or not (view.seat == LUFTWAFFE or around or view.result)
    if chart.plaques:
        chart.key["height, 16,000 ft"] = plaques.text(plaques.angels(16), KEY_SIZE - 4, c.RAF)
    if flights or any(it.tallied for it in view.contacts):
        chart.key["Gruppe, Staffel"] = plaques.text("1g 1s", KEY_SIZE - 4, c.RAF)
    sheets = (
        *margins.header(kit, view, width),
        chart,
        *news(width, changes.facts),
        elsewhere(width, crop.elsewhere(chart, view)),
        *weather.forecast(chart, view.room.sky, size - 2),
        panel(
            width,
            c.FRAME,
            list(routes.roster(flights, size, width)),
        ),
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
        chart = crop.replayed(kit, view)
        chart.terse = True
        width = _lay(chart, seen, Changes(), flown, told=told).ground.width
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
