"""What a side wants on this turn: what ground is worth, and where its units are drawn."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from games.core.seats import Seat
from games.fab_bulge import score
from games.fab_bulge.computer.chart import Chart
from games.fab_bulge.computer.clashes import Stack
from games.fab_bulge.front import Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import ALLIED, GERMAN, LONG_TURNS, SIDES

GROUND, ROAD = 0.06, 0.03
"""In VP: any area, and each road that meets in it."""
GOAL, APPROACH, GOAL_STEP = 3.0, 1.0, 0.5  # 24.37
FADE = 0.91
"""The share of an objective's pull that is left after each movement point."""


class Temper(NamedTuple):
    """The weights that change as a game goes on.

    `caution` is for the enemy's next move, `drive` for the pull of his objectives, `guard` for
    that of one's own, and `steps` for losses.
    """

    caution: float
    drive: float
    guard: float
    steps: float
    line: float = 1


def temper(kit: Kit, side: Seat, turn: int) -> Temper:
    left = kit.last_turn - turn
    if not left:
        return Temper(float(side == GERMAN), 0.0, 0.0, 0.3)
    steps = min(1.0, 0.5 + 0.15 * left)
    early = turn < LONG_TURNS
    if side == ALLIED:
        return Temper(0.9, 0.2, 0.6, steps) if early else Temper(0.7, 1.0, 0.4, steps)
    return Temper(0.6, 1.0, 0.0, steps, 0.7) if early else Temper(0.9, 0.4, 0.6, steps)


def prizes(kit: Kit) -> dict[int, float]:
    """19.1, 24.37: the swing in VP when an area changes hands."""
    if kit.inset:
        return {
            at: GOAL if it.role == "goal" else APPROACH for at, it in kit.inset.items() if it.role
        }
    swings = {at: sum(score.worth(kit, at, side) for side in SIDES) for at in kit.areas}
    return {at: swing for at, swing in swings.items() if swing}


def worths(kit: Kit, turn: int, rng: Random) -> list[float]:
    """Bent a little at random, so that a person cannot learn the computer's moves."""
    found, prized = [0.0] * (max(kit.areas) + 1), prizes(kit)
    lasting = 1.0 if turn < kit.last_turn else 0.2
    for at, borders in kit.borders.items():
        ground = GROUND + ROAD * sum(it.road for it in borders.values())
        found[at] = (prized.get(at, 0) + lasting * ground) * rng.uniform(0.95, 1.05)
    return found


def pulls(
    kit: Kit, chart: Chart, front: Front, side: Seat, foes: Mapping[int, Stack], mood: Temper
) -> list[float]:
    """For each area, the objectives that a unit there could go on to take or to save."""
    tolls = {
        at: 1 + sum(it.power for it in stack) * (0.6 + 0.3 * kit.areas[at].terrain)
        for at, stack in foes.items()
    }
    gaps = chart.marches(foes, {})
    near = chart.marches(front.occupied(side), {})
    found = [-0.1 * max(gap - 2, 0) * bool(mood.drive) for gap in gaps]
    for goal, prize in prizes(kit).items():
        if front.holder(goal) == side:
            weight = mood.guard * prize * FADE ** (2 * gaps[goal])
        else:
            weight = mood.drive * prize * (near[goal] < 16)
        if weight > 0.05:
            for at, cost in enumerate(chart.marches([goal], tolls)):
                found[at] += weight * FADE**cost
    return found
