"""The mean result of one round of combat, worked out from the dice's odds."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.fab_bulge.fire import CLOSE_SUPPORT, FACES
from games.fab_bulge.front import Block
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import BASE, LARGE, PIPS, ZONES, Kind

RANKS = {pip: quality.rank for pip, quality in PIPS.items()}
HOMES = {army: zone for zone, army in ZONES.items()}
ASSET, LAST_STEP, ABORTED, SHAKEN = 0.15, 0.35, 0.02, 0.05
"""In VP: an asset, a unit as a blocker, and disorder for each attacking and defending step."""
PERIL = {2: 0.25, 3: 0.1}
"""In VP, by its steps: how much nearer a hit brings a large unit to being a point (19.2)."""


class Troop(NamedTuple):
    """A unit with the `pips` that it has left, or an `asset`. `home` is a German army's zone."""

    pips: str
    armour: bool = False
    disordered: bool = False
    unsupplied: bool = False
    large: bool = False
    asset: bool = False
    home: int = 0

    @property
    def rank(self) -> int:
        return RANKS[self.pips[0]]

    @property
    def step(self) -> float:
        """What its top step is worth, in VP."""
        if self.asset:
            return ASSET
        peril = PERIL.get(len(self.pips), 0.03) * self.large
        return 0.18 + 0.05 * self.rank + 0.1 * self.armour + peril

    @property
    def power(self) -> float:
        """In steps of veteran infantry."""
        return len(self.pips) * (0.8 + 0.2 * self.rank + 0.3 * self.armour)


Stack = tuple[Troop, ...]


class Party(NamedTuple):
    """The first of its `units` is on point, and `air` supports that one."""

    units: Stack
    assets: Stack = ()
    guns: int = 0
    air: bool = False


class Setting(NamedTuple):
    """`stance` is the defender's: `hold`, `yield`, or `judge`, which holds while it survives."""

    terrain: int
    works: bool = False
    assault: bool = False
    stance: str = "yield"
    press: bool = False


class Clash(NamedTuple):
    """The chance that the area is `cleared`, the attacker's net gain in `steps` and `kills`, and
    the chance that he is `wiped` out.
    """

    cleared: float
    steps: float
    kills: float
    wiped: float = 0


def troop(kit: Kit, block: Block) -> Troop:
    row = kit.units[block.name]
    return Troop(
        row.steps[-block.steps :],
        row.arm.armour,
        block.disordered,
        block.unsupplied,
        len(row.steps) >= LARGE,
        home=HOMES.get(row.army, 0),
    )


def asset(kit: Kit, chit: str) -> Troop:
    return Troop(kit.chits[chit].quality[0], kit.kind(chit) is Kind.ARMOUR, asset=True)


def stacked(troops: Iterable[Troop]) -> Stack:
    """With the best point unit first."""
    return tuple(sorted(troops, key=lambda it: (it.armour + it.rank, it.power, it), reverse=True))


@lru_cache(maxsize=4096)
def _ladder(units: Stack, assets: Stack) -> list[tuple[Stack, float, int]]:
    """6.43: after each number of hits, who is left, and the steps and large units that are lost."""
    left, lost, kills = [*units, *assets], 0.0, 0
    rungs = [(tuple(left), lost, kills)]
    fresh = list(range(len(units)))
    while living := [index for index, it in enumerate(left) if it.pips]:
        if living[-1] >= len(units):
            index = living[-1]
        else:
            index = fresh.pop(0) if fresh else max(living, key=lambda at: len(left[at].pips))
        hit = left[index]
        dies = len(hit.pips) == 1 and not hit.asset
        lost, kills = lost + hit.step + LAST_STEP * dies, kills + (dies and hit.large)
        left[index] = hit._replace(pips=hit.pips[1:])
        rungs.append((tuple(it for it in left if it.pips), lost, kills))
    return rungs


@lru_cache(maxsize=4096)
def _spread(numbers: tuple[int, ...]) -> list[tuple[int, float]]:
    """Each likely number of hits from dice that need these, with its chance."""
    spread = [1.0]
    for number in numbers:
        hit = min(max(number, 1), FACES - 1) / FACES
        pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
        spread = [stay * (1 - hit) + rise * hit for stay, rise in pairs]
    return [(hits, chance) for hits, chance in enumerate(spread) if chance > 0.002]


@lru_cache(maxsize=16384)
def _volley(firers: Stack, shift: int, air: bool) -> list[tuple[int, float]]:
    """6.27, 6.28"""
    numbers = []
    for index, it in enumerate(firers):
        edge = it.armour + it.rank - it.disordered - it.unsupplied
        numbers += [BASE + shift + edge + CLOSE_SUPPORT * (air and not index)] * len(it.pips)
    return _spread(tuple(numbers))


def _under_fire(
    attack: Party, fires: Iterable[list[tuple[int, float]]], foes: int, press: bool
) -> dict[tuple[int, bool], float]:
    """6.41: the chances of each number of losses, and of an abort, by the standing orders."""
    steps = len(_ladder(attack.units, attack.assets)) - 1
    states = {(0, False): 1.0}
    for spread in fires:
        after: dict[tuple[int, bool], float] = defaultdict(float)
        for (lost, aborted), chance in states.items():
            for hits, odds in [(0, 1.0)] if aborted else spread:
                left = steps - lost - hits
                costly = hits - 1 - max(len(attack.assets) - lost - 1, 0)
                goes_on = press or costly <= 0 or (costly == 1 and left >= 2 * foes)
                taken = min(lost + (hits if goes_on else 1), steps)
                after[taken, aborted or not goes_on] += chance * odds
        states = after
    return states


@lru_cache(maxsize=32768)
def clash(attack: Party, defence: Party, setting: Setting) -> Clash:
    """6.2"""
    ours, theirs = _ladder(attack.units, attack.assets), _ladder(defence.units, defence.assets)
    total, lead, point = len(theirs) - 1, attack.units[0], theirs[0][0][0]
    cleared = steps = kills = wiped = 0.0
    barrage = _spread((BASE - (point.armour or setting.works),) * attack.guns)
    reply = _spread((BASE - lead.armour,) * defence.guns)
    steady = any(not it.disordered for it in defence.units)
    for shells, shelled in barrage:
        works = setting.works and not shells
        shells -= setting.works and shells > 0
        shaken = steady and shells > 0
        down = min(shells - shaken, total)
        firers = theirs[down][0]
        shift = setting.assault - lead.rank - lead.armour - shaken
        fires = (reply, _volley(firers, shift, defence.air))
        for (lost, aborted), odds in _under_fire(
            attack, fires, total - down, setting.press
        ).items():
            chance = shelled * odds
            left, cost, dead = ours[lost]
            steps -= chance * (cost + ABORTED * aborted * (len(ours) - lost))
            kills -= chance * dead
            wiped += chance * (not left)
            spread = [(0, 1.0)]
            if firers and left and not aborted:
                cover = (firers[0].armour or works) + firers[0].rank
                spread = _volley(left, -cover - setting.terrain - setting.assault, attack.air)
            for hits, share in spread:
                hits -= works and hits > 0
                fatal = down + hits >= total
                yields = setting.stance == "yield" or (setting.stance == "judge" and fatal)
                goes = hits > 0 and yields and bool(defence.units)
                taken = min(down + hits - goes, total)
                share *= chance
                cleared += share * (goes or taken == total)
                steps += share * (theirs[taken][1] + SHAKEN * (goes or shaken) * (total - taken))
                kills += share * theirs[taken][2]
    return Clash(cleared, steps, kills, wiped)
