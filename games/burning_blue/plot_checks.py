"""9.1.3, 9.2: what is wrong with a plan, with the rule and the mend."""

from collections.abc import Iterator

from games.burning_blue import plots
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.terms import Method, Spot, Task, Zone

JABO_CEILING = 24  # 9.4.4
LEG_WAYPOINTS, SWEEP_WAYPOINTS = 2, 7  # 9.2.9
RENDEZVOUS = (Zone.DOVER_STRAIT, Zone.NORTH_SEA)  # 21.2


def faults(kit: Kit, plan: Plan, chits: list[str], *, few_waypoints: bool) -> Iterator[str]:
    for name in chits:
        for target in kit.board.named(kit.chits[name].targets):
            if not any(plot.target == target for plot in plan.plots.values()):
                yield f"No raid goes to {target} (6.4.3). Give it bombers, or make it a target."
    for plot in plan.plots.values():
        units = plots.crew(plan, plot)
        found = [*_heights(kit, plot, units), *_route(kit, plan, plot, few_waypoints)]
        found += _bombing(kit, plot, units) if plot.target else ()
        yield from (f"Raid {plot.name}: {fault}" for fault in found)
    for one, other in plots.clashes(kit, plan):
        yield (
            f"Raids {one.name} and {other.name} would share a hex for two turns running (9.2.6). "
            "Change a time or a route."
        )


def _heights(kit: Kit, plot: Plot, units: list[Gruppe]) -> Iterator[str]:
    for unit in units:
        aircraft, height = kit.aircraft[unit.aircraft], plots.height_of(unit, plot)
        if height > aircraft.ceiling:
            yield f"{unit.name} cannot fly above angels {aircraft.ceiling} (8.1.4)."
        elif unit.task is Task.BOMB and not aircraft.bomber and height > JABO_CEILING:
            yield f"a laden Jabo cannot fly above angels {JABO_CEILING} (9.4.4)."
        elif height < plot.height:
            yield f"{unit.name} is top cover, but below the bombers (9.4.3)."
        elif not height and unit.task is not Task.CLOSE and not kit.flies_low(unit.parent):
            yield f"{unit.name} is no low-level raider, so it cannot fly at angels 0 (9.2.3)."
        elif not height and plot.method is not Method.LOW:
            yield "only a low-level attack is flown at angels 0 (9.2.3)."


def _bombing(kit: Kit, plot: Plot, units: list[Gruppe]) -> Iterator[str]:
    """9.4.2, 16.2.1"""
    bombing = [unit for unit in units if unit.task is Task.BOMB]
    height = plot.attack_height if plot.descent else plot.height
    if not bombing:
        yield "it has escorts but nothing to escort (9.1.3). Assign them elsewhere."
    if plot.descent and any(kit.aircraft[unit.aircraft].bomber for unit in bombing):
        yield "only Jabos can come down before the target (9.4.4)."
    if height > plot.height:
        yield "it would have to climb to its attack height (9.4.4)."
    if plot.method is Method.LOW and plot.height:
        yield "a low-level attack is flown at angels 0 (16.2.3)."
    if plot.method is Method.DIVE:
        if height not in plots.DIVE_HEIGHTS:
            yield "a dive starts from angels 4 to 14 (16.2.2). Change its height or its method."
        for unit in bombing:
            if not plots.can_dive(kit, unit, plot.target):
                yield f"{unit.name} cannot dive on {plot.target} (16.2.2)."


def _route(kit: Kit, plan: Plan, plot: Plot, few_waypoints: bool) -> Iterator[str]:
    board, track = kit.board, plots.track_of(kit.board, plot)
    out, home = track.spots[: track.target], track.spots[max(track.target, 1) :]
    if plot.descent and plot.descent not in out:
        yield f"{board.name(plot.descent)}, where it comes down, is not on its way out (9.4.4)."
    bombers = any(kit.aircraft[unit.aircraft].bomber for unit in plots.crew(plan, plot))
    for spot in filter(None, (plot.orbit, *plot.strafes, *plot.balloons)):
        if bombers:
            yield "bombers and their escorts neither orbit nor strafe (9.4.2)."
        elif spot not in home:
            after = " after the target" * bool(plot.target)
            yield f"{board.name(spot)} is not on its route{after} (9.4.1). Route it that way."
    joining = any(it.task is Task.PATROL and it.plot == plot.name for it in plan.units.values())
    if joining and not any(board.borders(spot, *RENDEZVOUS) for spot in home):
        yield "a patrol can meet it only over the Dover Strait or the North Sea (21.2)."
    if few_waypoints:
        start = board.spot(plot.target) if plot.target else (plot.out or (plot.form,))[-1]
        legs = len(track.turns), _waypoints(kit, start, plot.home)
        if plot.target and max(legs) > LEG_WAYPOINTS:
            yield f"it may have {LEG_WAYPOINTS} waypoints out and {LEG_WAYPOINTS} home (9.2.9)."
        elif sum(legs) > SWEEP_WAYPOINTS:
            yield f"a Freie Jagd may have {SWEEP_WAYPOINTS} waypoints (9.2.9)."


def _waypoints(kit: Kit, start: Spot, through: tuple[Spot, ...]) -> int:
    spots, count = [start], 0
    for waypoint in through:
        spots += kit.board.path(spots[-1], waypoint)
        count += plots.is_waypoint(kit.board, spots)
    return count
