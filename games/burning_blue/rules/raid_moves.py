"""9.3.3: a raid's move, along its route, back to it, or in pursuit."""

from games.burning_blue import endurance, plots
from games.burning_blue.battle import Battle
from games.burning_blue.board import apart, compass
from games.burning_blue.pieces import Move
from games.burning_blue.plot_checks import JABO_CEILING
from games.burning_blue.raids import Raid
from games.burning_blue.rules import (
    airfields,
    attacks,
    bombing,
    detection,
    flak,
    flying,
    losses,
    navigation,
    parting,
    showing,
    tallies,
)
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import LEVEL, LUFTWAFFE, TURN, Method, Spot, Task
from games.core.state import Step

AFTER_ATTACK = 2  # 9.2.3
SHARP_TURN = 45


def ahead(battle: Battle, raid: Raid) -> list[Spot]:
    """9.4.1: it stops at its orbit."""
    if raid.move and (raid.tally or raid.rejoin is not None):
        return raid.move.path
    if raid.diving or is_loitering(battle, raid):
        return []
    return raid.track.spots[raid.index + 1 :]


def is_loitering(battle: Battle, raid: Raid) -> bool:
    """10.3.2"""
    waiting = raid.at == raid.plot.orbit and battle.room.now <= raid.orbit_until
    return waiting and battle.is_sweep(raid) and not (raid.tally or raid.homing)


def begin(battle: Battle, raid: Raid) -> None:
    raid.sought = False
    if battle.entangled(raid):
        return
    if raid.tally:
        target = battle.quarry(raid)
        assert target is not None
        if attacks.in_reach(battle, raid) or tallies.keen(battle, raid, target):
            flying.start_chase(battle, raid)
        else:
            tallies.drop(battle, raid, "", "12.3")
        return
    if raid.rejoin is None and raid.at != raid.track.spots[raid.index]:
        _choose_rejoin(battle, raid)
    if raid.rejoin is not None and raid.at == raid.track.spots[raid.rejoin]:
        raid.index, raid.rejoin = raid.rejoin, None
    if raid.orbiting and is_loitering(battle, raid):
        return
    raid.orbiting = False
    path = ahead(battle, raid)
    if raid.rejoin is not None:
        path = list(battle.board.path(raid.at, raid.track.spots[raid.rejoin]))
    mp = (
        plots.BOMBER_MP
        if flying.has_bombers(battle, raid)
        else plots.FIGHTER_MP
        if raid.homing
        else raid.plot.speed
    )
    flying.begin(battle, raid, mp, path).path = path
    if battle.option("cloud") and path and raid.height:
        _avoid_cloud(battle, raid, path[:mp][-1])
    navigation.part_riders(battle, raid)


def _choose_rejoin(battle: Battle, raid: Raid) -> None:
    """9.3.7: where it was told to, or its orbit if that has time to run, or the nearest hex."""
    spots, board = raid.track.spots, battle.board
    onward = range(raid.index, len(spots))
    if raid.wish and raid.wish[0] in spots:
        passes = [at for at, spot in enumerate(spots) if spot == raid.wish[0]]
        raid.rejoin = next((at for at in passes if at in onward), passes[-1])
        raid.height = raid.wish[1]
    elif raid.orbit_until > battle.room.now:
        raid.rejoin = raid.index
    else:
        raid.rejoin = min(onward, key=lambda at: (board.distance(raid.at, spots[at]), -at))


def _avoid_cloud(battle: Battle, raid: Raid, spot: Spot) -> None:
    """9.3.8: by the least change. One that is going home hides in it instead."""
    policy, levels = battle.policy(LUFTWAFFE, "cloud"), battle.room.sky.over(battle.board, spot)
    ceiling = flying.ceiling(battle, raid)
    laden = any(it.bombs and not battle.is_bomber(it) for it in battle.staff.members(raid))
    heights = range(LEVEL, (min(ceiling, JABO_CEILING) if laden else ceiling) + 1, LEVEL)
    cloudy = [
        it for it in heights if levels[it // LEVEL] in (Cloud.PATCHY, Cloud.BROKEN, Cloud.OVERCAST)
    ]
    if policy == "through":
        return
    if raid.homing:
        hiding = [it for it in heights if levels[it // LEVEL] in (Cloud.BROKEN, Cloud.DENSE_HAZE)]
        raid.height = min(hiding, key=lambda it: abs(it - raid.height), default=raid.height)
    elif raid.height in cloudy:
        clear = [it for it in heights if it not in cloudy]
        raid.height = min(
            clear,
            key=lambda it: ((it > raid.height) != (policy == "over"), abs(it - raid.height)),
            default=raid.height,
        )
    for unit in battle.tasked(raid, Task.TOP) if policy == "under" else ():
        between = [it for it in cloudy if battle.height(raid) < it <= unit.height]
        unit.height = min(between) - LEVEL if between and not unit.dogfight else unit.height


def spend(battle: Battle, raid: Raid, move: Move) -> bool:
    start, height, path = raid.at, battle.height(raid), ahead(battle, raid)
    if raid.diving:
        return _dive(battle, raid, move)
    wanted = flying.chase(battle, raid) if raid.tally else raid.height
    if not height and path and showing.guns(battle, raid):  # 9.3.3: it leaves the guns first.
        wanted = 0
    if 0 <= raid.index < raid.track.target and not raid.tally:
        path = path[: raid.track.target - raid.index]
    if not flying.spend(battle, raid, path, wanted):
        return False
    entered = raid.at != start
    if entered and (raid.tally or raid.rejoin is not None):
        del move.path[0]
    elif entered:
        raid.index += 1
    if raid.rejoin is not None and raid.at == raid.track.spots[raid.rejoin]:
        raid.index, raid.rejoin, move.mp = raid.rejoin, None, 0
    battle.then(
        Gunfire(raid=raid.id), *[navigation.Arrive(raid=raid.id)] * entered, parting.Regroup()
    )
    if (
        start in battle.board.boxes
        and detection.in_rdf_box(battle, raid.at)
        and not detection.in_rdf_box(battle, start)
    ):
        detection.check(battle, raid)
    showing.refresh(battle, raid)
    return True


class Gunfire(Step, tag="gunfire"):
    """13.2.1: after each MP the guns fire, and then the fighters have their chance."""

    raid: str

    def run(self, state: Battle) -> None:
        raid = state.staff.raids[self.raid]
        if raid.flying:
            flak.fire(state, raid)
        if raid.flying:
            state.then(*attacks.interruptions(state, raid))


def _dive(battle: Battle, raid: Raid, move: Move) -> bool:
    """15.2, 16.2.2, 16.2.4: one MP, in a move that has not climbed."""
    if move.climbs:
        return False
    height, strafing = battle.height(raid), navigation.can_strafe(battle, raid)
    low = (0 if strafing else flak.BALLOON_HEIGHT) if battle.is_sweep(raid) else AFTER_ATTACK
    battle.then(Strike(raid=raid.id, height=height), parting.Regroup())
    if low < height:
        flying.set_height(battle, raid, low)
        move.mp, move.descended = move.mp - 1, True
        battle.then(Gunfire(raid=raid.id))
    return True


class Strike(Step, tag="strike"):
    """At the foot of a dive from `height`, if the raid is still set on it (9.2.3)."""

    raid: str
    height: int

    def run(self, state: Battle) -> None:
        raid = state.staff.raids[self.raid]
        if not (raid.flying and raid.diving):
            return
        raid.diving, raid.height, plot = False, max(state.height(raid), AFTER_ATTACK), raid.plot
        if not state.is_sweep(raid):
            flak.brush_balloons(state, raid, diving=True)
            for unit in state.tasked(raid, Task.TOP) if plot.cover_home and raid.flying else ():
                unit.height = (
                    unit.height if unit.dogfight else min(unit.height, plot.cover_home or 0)
                )
            bombing.release(state, raid, Method.DIVE, self.height)
        elif state.entangled(raid):
            return
        elif navigation.can_strafe(state, raid) and not state.height(raid):
            plot.strafes = tuple(spot for spot in plot.strafes if spot != raid.at)
            bombing.strafe(state, raid, self.height)
        elif raid.at in plot.balloons:
            plot.balloons = tuple(spot for spot in plot.balloons if spot != raid.at)
            bombing.shoot_balloons(state, raid)


def finish(battle: Battle, raid: Raid, move: Move) -> None:
    flying.through_cloud(battle, raid, move)
    home = raid.index == len(raid.track.spots) - 1 and raid.at == raid.track.spots[-1]
    home = home and not raid.tally
    if raid.report:
        _track(battle, raid, home=home)
    if home:
        recover(battle, raid)
    battle.then(parting.Regroup(), attacks.Engage(stack=raid.id, moving=True))


def _track(battle: Battle, raid: Raid, *, home: bool) -> None:
    """5.3.1: the plotters call each move, and any landfall or sharp turn.

    A move that ends at `home` is told as the raid leaves the table.
    """
    board, fixes = battle.board, [fix.at for fix in raid.fixes[-2:]]
    showing.plot(battle, raid)
    if not fixes or fixes[-1] == raid.at:
        text = (
            f"Hostile {raid.number} stays over {board.name(raid.at)}, at angels "
            f"{showing.reported_height(battle, raid)}."
        )
        battle.announce("moved", text, minor=True)
        return
    heading, kind = compass(board.bearing(fixes[-1], raid.at)), "moved"
    if raid.at in board.england and not board.england.intersection(
        fix.at for fix in raid.fixes[:-1]
    ):
        kind = "landfall"
    elif (
        len(set(fixes)) > 1
        and apart(board.bearing(*fixes), board.bearing(fixes[-1], raid.at)) > SHARP_TURN
    ):
        kind = "turned"
    if home and kind == "moved":
        return
    verb = {"moved": "is over", "landfall": "comes in over", "turned": "turns over"}[kind]
    bound = showing.order_counter(battle, raid)
    way = f"heading {heading}" if bound in ("", raid.at) else f"making for {board.name(bound)}"
    text = (
        f"Hostile {raid.number} {verb} {board.name(raid.at)} at angels "
        f"{showing.reported_height(battle, raid)}, {way}."
    )
    battle.announce(kind, text, minor=kind == "moved")


def recover(battle: Battle, raid: Raid) -> None:
    """9.3.9, 17.2, 17.2.2"""
    units = battle.staff.members(raid)
    battle.confide("recovered", f"{raid.title} is home.", "9.3.9", minor=True)
    losses.vanish(battle, raid.id)
    for unit in units:
        unit.dogfight = 0
        if not battle.is_bomber(unit):
            late = (battle.room.now + endurance.ferry(battle.kit, unit, raid.at) - unit.due) // TURN
            if late >= 0:
                airfields.recover(battle, unit, late, raid.at)
