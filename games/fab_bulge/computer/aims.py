"""What a side wants on this turn: what ground is worth, and where its units are drawn."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from games.core.seats import Seat
from games.fab_bulge import score
from games.fab_bulge.computer.chart import Chart
from games.fab_bulge.computer.clashes import Stack
from games.fab_bulge.front import Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import ALLIED, GERMAN, LONG_TURNS, SIDES

GROUND = 0.06
"""In VP: any area."""
GOAL, APPROACH, GOAL_STEP = 3.0, 1.0, 0.5  # 24.37
FADE = 0.91
"""The share of an objective's pull that is left after each movement point."""


class Temper(NamedTuple):
    """The weights that change as a game goes on.

    `caution` is for the enemy's next move, `drive` for the pull of his objectives, `guard` for
    that of one's own, `steps` and `kills` for losses, `prizes` for objectives, and `line` for gaps
    in the line. `succour` is the pull of a weak place in the line, and `stall` the share of its
    pull that a unit loses by being held in a battle.

    In VP: `haste` is what a step of power gains by a point of pull, `road` what each road adds to
    an area, and `action` the price of a Special Action for a move.
    """

    caution: float
    drive: float
    guard: float
    steps: float
    kills: float = 1.0
    line: float = 1.0
    haste: float = 0.04
    succour: float = 0.0
    prizes: float = 1.0
    stall: float = 0.25
    road: float = 0.03
    action: float = 0.55


OFFENSIVE = Temper(
    0.75,
    1.0,
    0.0,
    1.0,
    kills=3.5,
    line=0.7,
    haste=0.11,
    prizes=2.2,
    stall=0.06,
    road=0.1,
    action=0.25,
)
"""Points come before steps, since sudden death (19.4) leaves the Germans no time to be thrifty."""
TEMPERS = {
    (GERMAN, False): OFFENSIVE,
    (GERMAN, True): OFFENSIVE._replace(
        caution=0.9, drive=0.15, guard=0.1, line=1.0, haste=0.07, succour=0.6, stall=0.3
    ),
    (ALLIED, False): Temper(0.9, 0.2, 0.6, 1.0),
    (ALLIED, True): Temper(0.7, 1.0, 0.4, 1.0),
}
"""By side, and by whether the Allies have the initiative."""
OUTLYING = 0.4
"""The share of their pull left to the Meuse and the Allied entries, which are hard to keep."""


def temper(kit: Kit, side: Seat, turn: int) -> Temper:
    left = kit.last_turn - turn
    mood = TEMPERS[side, turn >= LONG_TURNS]
    if not left:
        last = Temper(float(side == GERMAN), 0.0, 0.0, 0.3, line=0.2)
        return last._replace(kills=mood.prizes, prizes=mood.prizes, action=mood.action)
    return mood._replace(steps=mood.steps * min(1.0, 0.5 + 0.15 * left))


def prizes(kit: Kit) -> dict[int, float]:
    """19.1, 24.37: the swing in VP when an area changes hands."""
    if kit.inset:
        return {
            at: GOAL if it.role == "goal" else APPROACH for at, it in kit.inset.items() if it.role
        }
    swings = {at: sum(score.worth(kit, at, side) for side in SIDES) for at in kit.areas}
    return {at: swing for at, swing in swings.items() if swing}


def worths(kit: Kit, turn: int, mood: Temper, rng: Random) -> list[float]:
    """Bent a little at random, so that a person cannot learn the computer's moves."""
    found, prized = [0.0] * (max(kit.areas) + 1), prizes(kit)
    lasting = 1.0 if turn < kit.last_turn else 0.2
    for at, borders in kit.borders.items():
        ground = GROUND + mood.road * sum(it.road for it in borders.values())
        found[at] = (mood.prizes * prized.get(at, 0) + lasting * ground) * rng.uniform(0.95, 1.05)
    return found


@lru_cache(maxsize=128)
def _costs(chart: Chart, goal: int, tolls: tuple[tuple[int, float], ...]) -> list[float]:
    return chart.marches([goal], dict(tolls))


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
        if kit.areas[goal].british or goal in kit.sources[ALLIED]:
            weight *= OUTLYING
        if weight > 0.05:
            costs = _costs(chart, goal, tuple(tolls.items()))
            found = [it + weight * FADE**cost for it, cost in zip(found, costs, strict=True)]
    return found
