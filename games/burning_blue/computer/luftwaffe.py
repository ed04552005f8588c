"""The computer as the Luftwaffe. Its plan is also the one that a person starts from."""

from collections.abc import Callable
from itertools import combinations, pairwise
from random import Random

from msgspec.structs import replace

from games.burning_blue import forces
from games.burning_blue.asks.directing import Reviewing
from games.burning_blue.asks.plotting import Plotting
from games.burning_blue.asks.staff_work import Drawing, Scheduling
from games.burning_blue.computer.raid_plans import plot_raids
from games.burning_blue.kit import Kit
from games.burning_blue.policies import ABORT
from games.burning_blue.raids import Plot
from games.burning_blue.sky import Cloud, Sky
from games.burning_blue.terms import Task, Zone
from games.burning_blue.view import Asked, BattleView
from games.core.orders import Answer, Order

LOWEST_BOMBING = 10
"""Cloud beneath this height cannot be flown under without great risk."""
MOST_RETURNED = 8
HOPELESS_DISRUPTION, HOPELESS_HEXES = 2, 6


def answer(kit: Kit, view: BattleView, seed: int) -> Answer:
    assert view.ask is not None
    return ANSWERS[view.ask.kind](kit, view, Random(seed))


def _schedule(kit: Kit, view: BattleView, rng: Random) -> Answer:
    """23.1, 23.2.5"""
    decision = Scheduling(kit, view)
    plan, day = decision.blank(), list(kit.day)
    spaced = [
        [day[at] for at in picked]
        for picked in combinations(range(len(day)), len(plan.times))
        if all(later - sooner > 1 for sooner, later in pairwise(picked))
    ]
    orders = [Order.of("times", rng.choice(spaced))]
    efforts = decision.verbs["order"].parts[0](plan, ())
    if efforts and (drawn := efforts.draw(rng)):
        orders.append(Order.of("order", drawn))
    return decision.salvage(orders)


def _chits(kit: Kit, view: BattleView, rng: Random) -> Answer:
    """6.4.2 (f): put back a chit whose bombers would have to aim through thick cloud.

    It is kept if nothing better could be drawn in its place.
    """
    decision, board = Drawing(kit, view), kit.board

    def hidden(chit: str) -> bool:
        spots = [board.spot(name) for name in board.named(kit.chits[chit].targets)]
        covered = [view.room.sky.below(board, it, LOWEST_BOMBING) >= Cloud.BROKEN for it in spots]
        return 2 * sum(covered) >= len(spots) > 0

    assert view.staff is not None
    mission, returned = decision.mission, [chit for chit in decision.clouded if hidden(chit)]
    if not returned or len(mission.returned) >= MOST_RETURNED:
        return ()
    kept = [chit for chit in mission.chits if chit not in returned]
    rest = replace(mission, chits=kept, returned=[*mission.returned, *returned])
    if not forces.enough(kit, rest) and all(map(hidden, forces.usable(kit, view.staff, rest))):
        return ()
    return decision.salvage([Order.of("return", returned)])


def _plot(kit: Kit, view: BattleView, rng: Random) -> Answer:
    """23.2.1: only the first game of a day is plotted with its weather known."""
    assert view.ask is not None
    sky = Sky(dict.fromkeys(Zone, "clear")) if view.ask.mission else view.room.sky
    return plot_raids(Plotting(kit, view), sky, rng)


def _cancel(kit: Kit, view: BattleView, rng: Random) -> Answer:
    """23.2.1: a chit is called off whole, since only then does it cost nothing."""
    assert view.staff and view.ask
    board, sky = kit.board, view.room.sky
    raids = view.staff.missions[view.ask.mission].plan.plots.values()

    def blind(plot: Plot) -> bool:
        return sky.below(board, board.spot(plot.target), plot.attack_height or plot.height).bad

    def spoilt(chit: str) -> bool:
        strikes = [blind(plot) for plot in raids if plot.chit == chit and plot.target]
        return 2 * sum(strikes) > len(strikes)

    called_off = [plot.name for plot in raids if spoilt(plot.chit)]
    return (Order.of("cancel", called_off),) if called_off else ()


def _direct(kit: Kit, view: BattleView, rng: Random) -> Answer:
    """10.2.7: recall unescorted bombers that are too scattered to score, and have far to go."""
    decision = Reviewing(kit, view)
    orders = []
    for name, raid in decision.live.items():
        units = decision.staff.members(raid)
        scattered = all(
            it.task is Task.BOMB and it.disruption >= HOPELESS_DISRUPTION for it in units
        )
        far = raid.track.target - raid.index > HOPELESS_HEXES
        if raid.flying and not raid.homing and scattered and far:
            orders.append(Order.of(ABORT, name))
    return decision.salvage(orders)


ANSWERS: dict[Asked, Callable[[Kit, BattleView, Random], Answer]] = {
    Asked.SCHEDULE: _schedule,
    Asked.CHITS: _chits,
    Asked.PLOT: _plot,
    Asked.CANCEL: _cancel,
    Asked.DIRECT: _direct,
}
