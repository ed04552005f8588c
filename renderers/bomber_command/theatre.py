"""The theatre map: what to crop to, and the order in which things get room on it."""

from games.bomber_command.kit import Kit
from games.bomber_command.terms import BRITISH, ENGLAND, GERMAN, JUTLAND, RaidKind, Status
from games.bomber_command.view import Asked, NightView
from games.core.hexes import Hex
from renderers.atlas import CREDIT
from renderers.bomber_command import changes, forces, labels, margins, places, plots
from renderers.bomber_command.board import position
from renderers.bomber_command.chart import CLOSE_TO_FAR, WHOLE, Chart
from renderers.bomber_command.symbols import Symbol, numbered
from renderers.page import Page
from renderers.picture import Scope
from renderers.sprites import Sprite, row, symbol
from renderers.strips import ZOOM_HEIGHT, legend, news

LOOK_AHEAD = 2  # Hexes of a raid's track: one turn's flying.
REACH = 1.7  # Hexes round a contact in which the fighters that matter to it are seen.
EDGE = 0.9


def _plotting(view: NightView) -> bool:
    return view.seat == BRITISH and not view.turn


def _crop(kit: Kit, view: NightView) -> Chart:
    flights = plots.flights(view)
    if _plotting(view) or view.result:
        needed = [hex_ for flight in flights for hex_ in flight.plot.track]
        needed += [kit.hex_of(name) for name in plots.targets(view)]
        if view.result:
            needed += forces.sightings(view)
        else:
            needed += [*kit.entries, *kit.exits]
        return Chart.showing(kit, needed if flights and needed else list(kit.hexes), EDGE)

    contacts = [each.hex for each in view.counters] + [each.hex for each in view.markers]
    contacts += [kit.hex_of(each.city) for each in view.bomb_markers]
    contacts += [each.hex for each in view.attacks if each.hex]
    seen = forces.sightings(view)
    contacts += [hex_ for hex_, turn in seen.items() if turn == max(seen.values())]
    others: list[Hex] = []
    for raid in view.raids:
        others += [*raid.hexes, *raid.plot.track[max(raid.at, 0) :][: LOOK_AHEAD + 1]]
    if view.ask and view.ask.kind is Asked.FLY:
        others += [each.hex for each in view.fighters.values() if each.airborne and each.hex]
    if view.sketch:
        others += [hex_ for strike in view.sketch.strikes for hex_ in strike]
        for name, end in view.sketch.moves.items():
            others += [view.fighters[name].hex or end, end]
        others += [mission.hex for mission in view.sketch.missions.values()]
    if others:
        return Chart.showing(kit, contacts + others, EDGE + 0.2)
    if contacts:
        return Chart.showing(kit, contacts, REACH)
    return Chart.showing(kit, list(kit.hexes), EDGE)


def _key(chart: Chart) -> dict[str, Sprite]:
    size = chart.size(1.2)
    cities = [numbered(shape, size, "3", colour) for shape, colour in places.SIGNATURES.values()]
    key = {
        "city flak": row(*cities, gap=0),
        "beacon": symbol(Symbol.BEACON, chart.size(0.95)),
        "Himmelbett": symbol(Symbol.HIMMELBETT, size),
    }
    if chart.zoom.whole:
        key = {
            "city flak: good, normal, poor signature": key.pop("city flak"),
            "city map, with OBOE": labels.city_facts(chart, "B", oboe=True),
            **key,
            "Ruhr": symbol(Symbol.RUHR, size),
            "division": symbol(Symbol.DIVISION, size),
            "recovery range": symbol(Symbol.RANGE, size),
        }
    return chart.key | key


def sites(kit: Kit) -> dict[str, Hex]:
    """Everything on the map that has a name."""
    named = {row.occupied: row.hex for row in kit.hexes.values() if row.occupied}
    named |= {unit.airfield: unit.hex for unit in kit.units.values() if unit.hex in kit.hexes}
    named |= {name: kit.hex_of(name) for name in (*kit.cities, *kit.beacons, ENGLAND, JUTLAND)}
    return dict(sorted(named.items())) | {str(hex_): hex_ for hex_ in kit.hexes}


def _chart(kit: Kit, view: NightView, scope: Scope, around: str | None) -> Chart:
    if around:
        return Chart(kit, CLOSE_TO_FAR[0], position(kit, sites(kit)[around]), ZOOM_HEIGHT)
    if scope is Scope.FRAME:
        return Chart.showing(kit, list(kit.hexes), EDGE)
    return Chart(kit, WHOLE) if scope is Scope.WHOLE else _crop(kit, view)


def compose(
    kit: Kit, view: NightView, scope: Scope, since: NightView | None, around: str | None
) -> Page:
    whole, chart = scope is Scope.WHOLE, _chart(kit, view, scope, around)
    forces.light_himmelbett(chart, view)
    forces.shade_sightings(chart, view)
    changes.outline_hexes(chart, view, since)
    places.mark_spaces(chart)
    forces.place_contacts(chart, view)
    aloft = forces.place_fighters(chart, view)
    plots.place_raids(chart, view)
    boxes = places.mark_boxes(chart, view.air)
    forces.place_markers(chart, view, boxes)
    plots.draw_tracks(chart, view, boxes)
    changes.draw_trails(chart, view, since, aloft.spots)
    forces.draw_orders(chart, view, aloft.spots)

    wanted = {around or "", *plots.targets(view), *(each.city for each in view.bomb_markers)}
    labels.name_boxes(chart, boxes, wanted, must=True)
    plots.mark_targets(chart, view, boxes)
    plots.number_turns(chart, view, main=True)
    forces.place_sightings(chart, view)
    roomy = chart.zoom.fan > 1
    if roomy:
        labels.name_hexes(chart)
    labels.name_boxes(chart, boxes, boxes.keys() - wanted, must=roomy)
    looking_back = scope is Scope.FRAME or bool(view.result and not whole)
    if not looking_back:
        places.mark_features(chart, plotting=_plotting(view))
    plots.number_turns(chart, view, main=False)
    if not roomy and scope is not Scope.FRAME:
        labels.name_hexes(chart)
    places.name_divisions(chart)
    # 4.3.4: a decoy is plotted round airfields and occupied cities.
    decoy = _plotting(view) and any(f.plot.kind is RaidKind.DECOY for f in plots.flights(view))
    ready = [name for name, each in view.fighters.items() if each.status is Status.READY]
    full = whole or decoy or bool(around)
    based = list(kit.units) if full else ready if view.seat == GERMAN else []
    places.mark_background(chart, based, towns=full, named=whole or bool(around))

    width = chart.ground.width
    if scope is Scope.FRAME:
        key = legend(width, {**plots.key(view), **forces.key(chart)}, 24, CREDIT)
        return Page((margins.caption(width, view), chart, key), chart.palette)
    sheets = (
        *margins.header(width, kit, view),
        chart,
        *news(width, changes.in_words(view, since)),
        *margins.tote(width, kit, view, aloft, whole=whole),
        legend(width, _key(chart), 21, CREDIT),
    )
    return Page(sheets, chart.palette)
