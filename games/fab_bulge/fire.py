"""6.25 to 6.28, 6.7: success numbers."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from games.core.dice import Modifier, Roll
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import BASE, Kind, Once, Quality, Trait

FACES = 10
CLOSE_SUPPORT = 2  # 17.21


class Fighter(Struct, frozen=True):
    """A unit or a battle asset, as the dice see it."""

    name: str
    armour: bool
    quality: Quality
    steps: int = 1
    disordered: bool = False
    unsupplied: bool = False


class Field(NamedTuple):
    """Where a battle is fought. `works` are the defender's."""

    terrain: int
    works: bool = False
    assault: bool = False


def unit(kit: Kit, block: Block) -> Fighter:
    row = kit.units[block.name]
    quality = row.quality(block.steps)
    return Fighter(
        row.name, row.arm.armour, quality, block.steps, block.disordered, block.unsupplied
    )


def asset(kit: Kit, chit: str) -> Fighter:
    """6.32"""
    return Fighter(chit, kit.kind(chit) is Kind.ARMOUR, kit.chits[chit].quality)


def success_number(modifiers: Iterable[Modifier], base: int = BASE) -> int:
    """2.1, 12.0: a 1 always succeeds, and a 10 never does."""
    return min(max(base + sum(each.amount for each in modifiers), 1), FACES - 1)


def hits(roll: Roll) -> int:
    assert roll.needs is not None
    return sum(die <= roll.needs for die in roll.dice)


def _cover(target: Fighter, works: bool) -> Modifier:
    """5.23: armour gains nothing more from field works."""
    if target.armour:
        return Modifier(-1, "armoured target")
    return Modifier(-works, "field works")


def _state(fighter: Fighter) -> list[Modifier]:
    """9.33"""
    return [
        Modifier(-fighter.disordered, "disordered"),
        Modifier(-fighter.unsupplied, "unsupplied"),
    ]


def artillery(
    target: Fighter, where: Field, options: Mapping[str, str], *, attacking: bool
) -> list[Modifier]:
    """6.25, 6.26, 18.6"""
    dug_in = where.works and attacking
    advanced = options["artillery"] == "on"
    return [
        _cover(target, dug_in),
        Modifier(-(advanced and attacking), "at defenders"),
        Modifier(int(advanced and not target.armour and not dug_in), "infantry in the open"),
    ]


def ground(
    firer: Fighter, target: Fighter, where: Field, *, attacking: bool, air: bool = False
) -> list[Modifier]:
    """6.27, 6.28"""
    return [
        Modifier(int(firer.armour), "armour"),
        Modifier(
            firer.quality.rank - target.quality.rank, f"{firer.quality} against {target.quality}"
        ),
        _cover(target, where.works and attacking),
        Modifier(-where.terrain * attacking, "terrain"),
        Modifier(where.assault * (-1 if attacking else 1), "river assault"),
        Modifier(CLOSE_SUPPORT * air, "close air support"),
        *_state(firer),
    ]


def morale(kit: Kit, fighter: Fighter, options: Mapping[str, str]) -> list[Modifier]:
    """6.7, 18.5"""
    row = kit.units.get(fighter.name)
    enduring = bool(row and row.trait is Trait.ENDURANCE and options["airborne"] == "on")
    return [
        Modifier(2 * (fighter.quality.rank - 1), fighter.quality),
        *_state(fighter),
        Modifier(int(enduring and fighter.unsupplied), "airborne"),
    ]


def disguised(kit: Kit, front: Front, options: Mapping[str, str], blocks: Iterable[Block]) -> str:
    """18.4: the one of these that must be the point unit, having yet to fight."""
    if options["brigade"] != "on" or Once.RUSE in front.ground.spent:
        return ""
    return next((it.name for it in blocks if kit.units[it.name].trait is Trait.RUSE), "")
