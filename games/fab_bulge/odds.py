"""What a battle promises, as far as one side can know it."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from games.core.seats import Seat
from games.core.words import counted
from games.fab_bulge import fire, support
from games.fab_bulge.fire import Field, Fighter
from games.fab_bulge.front import Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Stand
from games.fab_bulge.terms import GUNS, TROOPS, Cohesion, Kind, Landing, Quality, enemy

UNKNOWNS = [Fighter("", armour, quality) for armour, quality in product((False, True), Quality)]
"""All that a hidden point unit might be."""
UNDER = "↳"
"""Starts the line of odds under a battle."""


class Force(NamedTuple):
    """One side of a battle. `hidden` counts the blocks that are not among its `fighters`.

    `sapper` is the one of them that can clear field works (6.33), and a side that is `steady` can
    absorb an artillery hit by disorder (6.42).
    """

    fighters: list[Fighter]
    guns: int = 0
    point: Fighter | None = None
    close_support: str = ""
    hidden: int = 0
    sapper: Fighter | None = None
    steady: bool = False

    @property
    def points(self) -> list[Fighter]:
        """What the enemy may find itself firing at."""
        return [self.point] if self.point else UNKNOWNS if self.hidden else self.fighters


def field_of(kit: Kit, front: Front, area: int, defender: Seat) -> Field:
    ground = front.ground
    return Field(
        kit.areas[area].terrain, ground.works.get(area) == defender, area in ground.assaults
    )


def force(kit: Kit, front: Front, area: int, side: Seat, stand: Stand, *, attacking: bool) -> Force:
    blocks = support.fighting(front, area, side, attacking=attacking)
    units = [fire.unit(kit, it) for it in blocks if it.name]
    posts = [it.chit for it in front.posts(area, side) if it.landing is not Landing.SCATTERED]
    assets = [
        fire.asset(kit, it) for it in posts + [it for it in stand.chits if kit.kind(it) in TROOPS]
    ]
    bombs = not stand.close_support and any(kit.kind(it) is Kind.AIR for it in stand.chits)
    hidden = len(blocks) - len(units)
    point = next((it for it in units if it.name == stand.point or len(blocks) == 1), None)
    guns = sum(kit.kind(it) in GUNS for it in stand.chits) + bombs
    sapper = next((it for it in assets if kit.kind(it.name) is Kind.ENGINEER), None)
    steady = any(it.marks.cohesion is not Cohesion.DISORDERED for it in blocks)
    return Force(units + assets, guns, point, stand.close_support, hidden, sapper, steady)


def chances(
    own: Force, target: Fighter, where: Field, options: Mapping[str, str], *, attacking: bool
) -> list[float]:
    """Each die's chance of a hit, before any losses."""
    numbers = [fire.artillery(target, where, options, attacking=attacking)] * own.guns
    for firer in own.fighters:
        air = firer.name == own.close_support
        numbers += [fire.ground(firer, target, where, attacking=attacking, air=air)] * firer.steps
    return [fire.success_number(each) / fire.FACES for each in numbers]


def spread(dice: Sequence[float]) -> list[float]:
    """The chance of each number of hits, from none up."""
    found = [1.0]
    for chance in dice:
        found = [
            stay * (1 - chance) + rise * chance
            for stay, rise in zip([*found, 0.0], [0.0, *found], strict=True)
        ]
    return found


def attack(
    own: Force, foe: Force, target: Fighter, where: Field, options: Mapping[str, str]
) -> tuple[float, float]:
    """The mean hits, and the chance of one that neither field works nor disorder can absorb."""
    shells = chances(own._replace(fighters=[]), target, where, options, attacking=True)
    hits, telling = sum(shells), 0.0
    for scored, chance in enumerate(spread(shells)):
        works, fighters = where.works and not scored, list(own.fighters)
        if works and own.sapper:
            works = False
            fighters.remove(own.sapper)
        troops, field = own._replace(fighters=fighters, guns=0), where._replace(works=works)
        dice = chances(troops, target, field, options, attacking=True)
        through = scored > where.works + foe.steady
        hits += chance * sum(dice)
        telling += chance * (1 if through else sum(spread(dice)[1 + works :]))
    return hits, telling


def _span(values: Sequence[float], form: str) -> str:
    low, high = (format(each, form) for each in (min(values), max(values)))
    return low if low == high else f"{low.removesuffix('%')}–{high}"


def _fire(
    own: Force, foe: Force, where: Field, options: Mapping[str, str], *, attacking: bool
) -> str:
    """Dice are never sure, so no chance is rounded up to 100%."""
    dice = counted(own.guns + sum(it.steps for it in own.fighters), "die", "dice")
    targets = foe.points or UNKNOWNS
    if not attacking:
        means = [sum(chances(own, it, where, options, attacking=False)) for it in targets]
        return f"{dice}, {_span(means, '.1f')} hits"
    hits, telling = zip(*(attack(own, foe, it, where, options) for it in targets), strict=True)
    likely = _span([min(it, 0.99) for it in telling], ".0%")
    return f"{dice}, {_span(hits, '.1f')} hits, {likely} to force a retreat or loss"


def in_words(
    kit: Kit,
    front: Front,
    options: Mapping[str, str],
    area: int,
    side: Seat,
    stands: tuple[Stand, Stand],
    *,
    attacking: bool,
) -> str:
    """`stands` are this side's and then the enemy's. A range covers every possible point unit."""
    other = enemy(side)
    where = field_of(kit, front, area, other if attacking else side)
    own = force(kit, front, area, side, stands[0], attacking=attacking)
    foe = force(kit, front, area, other, stands[1], attacking=not attacking)
    text = f"{UNDER} You: {_fire(own, foe, where, options, attacking=attacking)}."
    if foe.hidden:
        return text
    return f"{text} They: {_fire(foe, own, where, options, attacking=not attacking)}."


def place(kit: Kit, front: Front, area: int, defender: Seat) -> str:
    """A battle's area, with what the ground adds to the odds."""
    where = field_of(kit, front, area, defender)
    notes = [f"terrain {where.terrain}"] * (where.terrain > 1)
    notes += ["field works"] * where.works + ["river assault"] * where.assault
    return kit.name(area) + f" ({', '.join(notes)})" * bool(notes)


def key(lines: Sequence[str]) -> list[str]:
    """How to read the odds in these lines, if they hold any."""
    told = [it for it in lines if it.startswith(UNDER)]
    ranges = " A range covers every point unit that could be met." * any("–" in it for it in told)
    return [f"Odds are before any losses.{ranges}"] * bool(told)
