"""What each kind of report says about where the raiders are."""

from games.core.hexes import Spot
from games.nightfighter import grid, plans
from games.nightfighter.computer import cells, senses
from games.nightfighter.computer.cells import HEX_AT, Cell, cell_of, span
from games.nightfighter.computer.raid import Kind
from games.nightfighter.computer.tracks import Track, nearest, none_in, one_in
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Fighter, Report, Search, Sky
from games.nightfighter.rules.fighters import WARNING_RANGE
from games.nightfighter.rules.radar import MEW_SWEEPS
from games.nightfighter.terms import FORWARD_HOMERS, HOMERS, Altitude, Arc, Jamming, Radar

MISLEADING = 0.5
"""13.1.2: the chance of a sweep in an empty sky. It is over one in six, since they may agree."""
PLOT_HEXES = 7
STALKED = 0.5
"""27.2.3: the chance of a tail warning from an intruder in pursuit, which no track follows."""


def hears(search: Search, kind: Kind) -> bool:
    return search.kind in kind.heard or search.kind not in HOMERS.values()


def of_search(kit: Kit, tracks: list[Track], search: Search, carrier: Spot | None) -> list[Track]:
    """13.1.1, 13.1.2, 24.5.1, 25.1"""
    at, plots = cell_of(search.hex), [cell_of(hex_) for hex_ in search.sweeps]
    if search.kind is Radar.MEW:
        return _of_mew(tracks, at, search.value, plots)
    jamming = plans.jamming_of(kit, search.kind)
    pinpoints = search.kind is Radar.GCI and jamming is not Jamming.HEAVY
    sweeps = not search.contact and jamming is Jamming.NONE
    nose = carrier if search.kind in FORWARD_HOMERS else None
    origin = cell_of(nose.hex) if nose else 0

    def reading(kind: Kind, cell: Cell) -> tuple[int, float] | None:
        if not hears(search, kind):
            return None
        if (range_ := span(cell - at)) <= search.value:
            if pinpoints and search.contact:
                return min(range_, 1), search.exact == (range_ == 0)
            return 0, search.contact
        if not sweeps or (nose and not cells.in_arc(cell - origin, nose.facing, Arc.WIDE)):
            return None
        if search.kind is Radar.GCI:
            return range_, any(span(cell - plot) <= 1 for plot in plots) / PLOT_HEXES
        ways = cells.towards(cell - at)
        return range_, (plots[0] - at in ways) / len(ways)

    if search.contact or (plots and search.kind is Radar.GCI):
        return nearest(tracks, reading, silence=0)
    return nearest(tracks, reading, MISLEADING if plots else 1)


def _of_mew(tracks: list[Track], at: Cell, value: int, plots: list[Cell]) -> list[Track]:
    """25.2: each raider is on or by a plot, unless it is further off than all five."""
    around = [
        frozenset(
            cell for it in cells.disc(1) if span((cell := plot + it) - at) > value or cell == plot
        )
        for plot in plots
    ]
    plotted = frozenset[Cell]().union(*around)
    known = (
        max(span(plot - at) for plot in plots) - 1 if len(plots) == MEW_SWEEPS else 2 * grid.ROWS
    )
    empty = {cell: 1.0 for cell in HEX_AT if cell not in plotted and span(cell - at) < known}
    tracks = none_in(tracks, empty)
    for near in around:
        tracks = one_in(tracks, near)
    return tracks


def of_zones(kit: Kit, sky: Sky, tracks: list[Track], report: Report) -> list[Track]:
    """14.2.1. A zone with a marker in it may hold a fix, and then its silence says nothing."""
    if sky.cloudy:
        return tracks
    marked = {kit.zone_of(spot.hex) for spot in (*report.seen, *report.lost)}
    zones = [zone for zone in kit.searchlights if zone not in kit.flares]
    quiet = [zone for zone in zones if zone not in report.zones and zone not in marked]
    tracks = none_in(tracks, dict.fromkeys(senses.zone_cells(kit, *quiet), 1))
    for zone in zones:
        if zone in report.zones and zone not in marked:
            tracks = one_in(tracks, senses.zone_cells(kit, zone))
    return tracks


def of_looking(
    kit: Kit, sky: Sky, tracks: list[Track], fighter: Fighter, report: Report
) -> list[Track]:
    """10.1, 19.1.2: its crew saw no other bomber, and its AI none nearer than one that it had."""
    spot = report.fighters[fighter.name]
    at, scope = cell_of(spot.hex), senses.scope(kit, fighter, spot.facing)
    found = [cell_of(it.hex) - at for it in (*report.seen, *report.lost)]
    clear = min((span(it) for it in found if it in scope), default=grid.ROWS)
    chances = {at + it: senses.by_ai(kit, fighter) for it in scope if span(it) < clear}
    for cell in senses.in_sight(kit, sky, at):
        chances[cell] = 1 - (1 - chances.get(cell, 0)) * (1 - len(report.faces) / 6)
    tracks = none_in(tracks, chances)
    if kit.conditions.contrails and kit.conditions.altitude is Altitude.HIGH:  # 21.2.1
        ahead = frozenset(at + rows * cells.STEPS[grid.NORTH] for rows in range(1, grid.ROWS))
        if fighter.name in report.contrails:
            return one_in(tracks, ahead)
        return none_in(tracks, dict.fromkeys(ahead, 1))
    return tracks


def of_tail_warning(kit: Kit, tracks: list[Track], spot: Spot, warned: bool) -> list[Track]:
    """27.3"""
    behind = cells.fan((spot.facing + 3) % 6, Arc.WIDE, WARNING_RANGE)
    where = frozenset(cell_of(spot.hex) + it for it in behind)
    if not warned:
        return none_in(tracks, dict.fromkeys(where, 1))
    return one_in(tracks, where, STALKED * kit.has_intruders)
