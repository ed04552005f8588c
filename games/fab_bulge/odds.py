"""What a battle promises, as far as one side can know it."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from games.core.seats import Seat
from games.fab_bulge import fire, support
from games.fab_bulge.fire import Field, Fighter
from games.fab_bulge.front import Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Stand
from games.fab_bulge.terms import GUNS, TROOPS, Kind, Landing, Quality, enemy

UNKNOWNS = [Fighter("", armour, quality) for armour, quality in product((False, True), Quality)]
"""All that a hidden point unit might be."""


class Force(NamedTuple):
    """One side of a battle. `hidden` counts the blocks that are not among its `fighters`."""

    fighters: list[Fighter]
    guns: int = 0
    point: Fighter | None = None
    close_support: str = ""
    hidden: int = 0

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
    return Force(units + assets, guns, point, stand.close_support, hidden)


def chances(
    own: Force, target: Fighter, where: Field, options: Mapping[str, str], *, attacking: bool
) -> list[float]:
    """Each die's chance of a hit, before any losses."""
    numbers = [fire.artillery(target, where, options, attacking=attacking)] * own.guns
    for firer in own.fighters:
        air = firer.name == own.close_support
        numbers += [fire.ground(firer, target, where, attacking=attacking, air=air)] * firer.steps
    return [fire.success_number(each) / fire.FACES for each in numbers]


def at_least(dice: Sequence[float], count: int) -> float:
    spread = [1.0]
    for chance in dice:
        spread = [
            stay * (1 - chance) + rise * chance
            for stay, rise in zip([*spread, 0.0], [0.0, *spread], strict=True)
        ]
    return sum(spread[count:])


def _span(values: Sequence[float], form: str) -> str:
    low, high = (format(each, form) for each in (min(values), max(values)))
    return low if low == high else f"{low.removesuffix('%')}–{high}"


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
    ours = [chances(own, it, where, options, attacking=attacking) for it in foe.points or UNKNOWNS]
    text = f"Your {len(ours[0])} dice: {_span([sum(it) for it in ours], '.1f')} hits"
    needed = 1 + where.works if attacking else 2
    aim = "to force a retreat or loss" if attacking else "to force an abort or 2 losses"
    text += f", {_span([at_least(it, needed) for it in ours], '.0%')} {aim}"
    if foe.hidden:
        return f"{text}. Their strength is hidden"
    theirs = [
        chances(foe, it, where, options, attacking=not attacking) for it in own.points or UNKNOWNS
    ]
    return f"{text}. Their {len(theirs[0])}: {_span([sum(it) for it in theirs], '.1f')} hits"
