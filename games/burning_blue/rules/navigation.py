"""9.3.4, 9.3.5: finding the target, and what a raid does at each point of its route."""

from games.burning_blue import endurance, plots
from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.plot_checks import RENDEZVOUS
from games.burning_blue.raids import Raid, Track
from games.burning_blue.rules import bombing, flak, parting
from games.burning_blue.terms import TURN, Course, Method, Task, Value, Wind
from games.core.state import Step

DIVERTED_FUEL = 12  # 21.2
NAVIGATION = {
    Course.TRUE: "is on course",
    Course.LOST: "is lost",
    Course.DECOY: "takes somewhere else for its target",
}


class Arrive(Step, tag="arrive"):
    """13.2.1: what comes after the guns and the fighters, in a hex that a raid has entered."""

    raid: str

    def run(self, state: Battle) -> None:
        raid = state.staff.raids[self.raid]
        if raid.flying:
            flak.brush_balloons(state, raid)
        if not raid.flying or raid.tally or raid.homing or raid.at != raid.track.spots[raid.index]:
            return
        if raid.index == raid.track.target:
            _find_target(state, raid)
        elif raid.index < raid.track.target:
            _outbound(state, raid)
        else:
            _free_ranging(state, raid)
        if 0 <= raid.track.target <= raid.index:
            _meet_patrols(state, raid)


def part_riders(battle: Battle, raid: Raid) -> None:
    """9.2.5: where the routes part, or else just short of a target."""
    for plot in list(raid.riders):
        track, step = plots.track_of(battle.board, plot), raid.index + 1
        if (
            step >= min(track.target, raid.track.target)
            or track.spots[step] != raid.track.spots[step]
        ):
            parting.part_rider(battle, raid, plot)


def _navigate(battle: Battle, raid: Raid) -> None:
    """19.2.7, 19.2.8: a westerly is a crosswind to those who fly across it."""
    board, sky, height = battle.board, battle.room.sky, battle.height(raid)
    before = raid.track.spots[max(raid.index - plots.BOMBER_MP, 0)]
    across = (
        sky.wind is Wind.HEAD
        and height
        and not sky.push(board.bearing(before, raid.at), battle.kit.values[Value.WIND_ARC])
    )
    windy = bool(across) or (sky.wind is Wind.CROSS and height > sky.wind_above)
    roll = battle.hidden(
        f"navigation {raid.id}", 2, [battle.modifier(Value.CROSSWIND, "crosswind", windy)]
    )
    course = getattr(
        look_up(battle.kit.navigation, roll.total), sky.below(board, raid.at, height).grade
    )
    course = Course.LOST if course is Course.DECOY and raid.index != raid.track.target else course
    text = f"{raid.title} {NAVIGATION[course]} at {board.name(raid.at)}."
    battle.confide("navigation", text, "9.3.4", roll, minor=course is raid.course)
    raid.course = course


def _outbound(battle: Battle, raid: Raid) -> None:
    landmark = battle.board.is_landmark(raid.at) and not raid.sought
    tracks = (raid.track, *(plots.track_of(battle.board, plot) for plot in raid.riders))
    if any(raid.index in it.turns for it in tracks) or (landmark and raid.course is Course.LOST):
        raid.sought = raid.sought or raid.course is Course.LOST
        _navigate(battle, raid)
    if raid.at == raid.plot.descent:  # 9.4.4
        raid.height = raid.plot.attack_height
    part_riders(battle, raid)


def _find_target(battle: Battle, raid: Raid) -> None:
    """9.3.5, 16.2.2: it switches once at most."""
    board, height = battle.board, battle.height(raid)
    units = [unit for unit in battle.tasked(raid, Task.BOMB) if unit.bombs]
    if not units:
        return
    _navigate(battle, raid)
    covered = battle.room.sky.below(board, raid.at, height).bad
    alternates = board.named(battle.kit.chits[raid.plot.chit].alternate)
    if (
        alternates
        and not raid.switched
        and raid.course is not Course.DECOY
        and (
            covered
            or (raid.course is Course.LOST and battle.hidden(f"navigation {raid.id}", 1).total > 3)
        )
    ):
        _switch(battle, raid, alternates[0])
        return
    able = height in plots.DIVE_HEIGHTS and all(
        plots.can_dive(battle.kit, it, raid.target) for it in units
    )
    if raid.plot.method is Method.DIVE and able and not covered:
        raid.diving = True
    else:
        bombing.release(battle, raid, Method.LEVEL if height else Method.LOW, height)


def _switch(battle: Battle, raid: Raid, target: str) -> None:
    board = battle.board
    battle.confide(
        "alternate", f"{raid.title} cannot find {raid.target}, and makes for {target}.", "9.3.5"
    )
    out = board.path(raid.at, board.spot(target))
    raid.track = Track(
        [raid.at, *out, *board.path(board.spot(target), raid.plot.recover)], target=len(out)
    )
    raid.target, raid.index, raid.switched = target, 0, True
    if not out:
        _find_target(battle, raid)


def can_strafe(battle: Battle, raid: Raid) -> bool:
    """16.2, 16.2.4"""
    closed = battle.room.sky.at(battle.board, raid.at, 0).bad
    return raid.at in raid.plot.strafes and not closed and not raid.struck


def _free_ranging(battle: Battle, raid: Raid) -> None:
    """9.4.1: a Freie Jagd stops at its orbit, and goes down where it is plotted to."""
    plot = raid.plot
    if not battle.is_sweep(raid):
        return
    raid.diving = can_strafe(battle, raid) or raid.at in plot.balloons
    if raid.at == plot.orbit and not raid.orbit_until:
        raid.orbit_until = battle.room.now + plot.stay * TURN


def _meet_patrols(battle: Battle, raid: Raid) -> None:
    """21.2"""
    if (
        raid.switched
        or raid.diving
        or not battle.tasked(raid, Task.BOMB)
        or not battle.board.borders(raid.at, *RENDEZVOUS)
    ):
        return
    for unit in battle.staff.units.values():
        if unit.task is Task.PATROL and unit.box and unit.plot == raid.plot.name:
            height = battle.height(raid)
            unit.task, unit.box = unit.joins_as, 0
            unit.height = max(unit.height, height) if unit.task is Task.TOP else height
            unit.due = (
                battle.room.now
                + endurance.full_tanks(battle.kit, unit.aircraft)
                - DIVERTED_FUEL * TURN
            )
            raid.units.append(unit.name)
            battle.confide("met", f"{unit.name} joins {raid.title} as {unit.task}.", "21.2")
