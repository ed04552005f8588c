"""Nightfighter's map: what to crop to, and the order in which things get room on it."""

from games.core.hexes import Hex
from games.nightfighter import grid
from games.nightfighter.game import Nightfighter
from games.nightfighter.kit import Kit
from games.nightfighter.view import SortieView
from renderers import strips
from renderers.nightfighter import (
    aircraft,
    alt,
    changes,
    crop,
    defences,
    flights,
    margins,
    searches,
)
from renderers.nightfighter.chart import FAR, WHOLE, Chart, Window
from renderers.nightfighter.symbols import Symbol
from renderers.page import Page
from renderers.picture import Scope


def _plotted(
    kit: Kit, view: SortieView, scope: Scope, since: SortieView | None, around: str | None
) -> Chart:
    """The map alone, inside its rulers."""
    fixed = {Scope.WHOLE: Window(WHOLE), Scope.FRAME: Window(FAR)}
    window = crop.around(Hex(around)) if around else fixed.get(scope) or crop.action(kit, view)
    chart = Chart(kit, view.sky, window)
    labels = aircraft.place(chart, view) + searches.place_latest(chart, view)

    defences.shade(chart, view)
    flights.draw_scopes(chart, view)
    searches.draw_ranges(chart, view)
    changes.outline_hexes(chart, view, since)
    labels += flights.draw_true_tracks(chart, view)
    flights.draw_tracks(chart, view)
    sweeps = searches.draw_sweeps(chart, view)
    flights.draw_draft(chart, view)

    for name, sprite, piece in labels:
        chart.label(name, sprite, piece)
    searches.place_ghosts(chart, view)
    searches.place_earlier(chart, view)
    searches.date_sweeps(chart, view, sweeps)
    defences.mark_beacons(chart, view)
    numbered = scope is Scope.WHOLE or around or (scope is Scope.ACTION and not view.result)
    hexes = chart.hexes if numbered else set()
    # A beacon that is to be picked keeps its number, whatever else wants the room.
    first = hexes.intersection(crop.start_hexes(kit, view), kit.beacons)
    chart.number(first)
    defences.name_zones(chart, view)
    chart.number(hexes - first)
    if chart.window.rows[0] == 1:
        chart.explain("bombers enter", Symbol.ENTRY)
    return chart


def compose(
    kit: Kit,
    view: SortieView,
    scope: Scope,
    since: SortieView | None = None,
    around: str | None = None,
) -> Page:
    chart = _plotted(kit, view, scope, since, around)
    width = chart.ground.width
    if scope is Scope.FRAME:
        return Page(
            (margins.caption(width, kit, view), chart, margins.replay_key(width, kit)),
            chart.palette,
        )
    sheets = (
        *margins.header(width, kit, view),
        chart,
        *strips.news(width, changes.in_words(view, since)),
        margins.tote(width, kit, view),
        strips.legend(width, chart.key, strips.scaled(23, width), dark=True),
    )
    return Page(sheets, chart.palette)


def kit_of(game: Nightfighter, view: SortieView) -> Kit:
    return game.kit(view.scenario, view.options)


def sentences(
    kit: Kit, view: SortieView, scope: Scope, since: SortieView | None = None
) -> list[str]:
    return alt.of_map(kit, view, since)


def place_names(kit: Kit, view: SortieView) -> list[str]:
    return sorted(grid.MAP)
