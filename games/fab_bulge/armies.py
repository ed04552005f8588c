"""13.2, 14.31, 15.1, 15.2, 17.1, 17.2: which chits serve which units."""

from collections.abc import Iterable

from games.core.seats import Seat
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import ACTIONS, ZONES, Army, Kind, Nation, Supply

ANYONES = (Kind.COMMAND, Kind.STAFF, Kind.AIR)
"""8.1, 8.3, 17.21"""


def of_unit(kit: Kit, unit: str, area: int) -> Army:
    """15.1: a German reserve division belongs to the army whose zone it is in."""
    army = kit.units[unit].army
    return ZONES[kit.areas[area].zone] if army is Army.OKW else army


def works_in(kit: Kit, chit: str, area: int) -> bool:
    """14.31, 16.1, 16.2"""
    army = kit.chits[chit].army
    return army not in ZONES.values() or ZONES[kit.areas[area].zone] is army


def serves(kit: Kit, front: Front, chit: str, unit: str, area: int) -> bool:
    """Whether a chit may be used for a unit in an area."""
    giver, taker = kit.chits[chit].army, of_unit(kit, unit, area)
    if kit.kind(chit) in ANYONES or giver is Army.OKW:
        return True
    if giver.nation is taker.nation is Nation.US:
        pooled = area in front.ground.pooled  # 14.62
        return giver is taker or Army.SHAEF in (giver, taker) or pooled
    return giver is taker and works_in(kit, chit, area)


def for_blocks(
    kit: Kit, front: Front, side: Seat, blocks: Iterable[Block], kinds: Iterable[Kind] = ACTIONS
) -> list[str]:
    """The different chits at hand that serve all of these. None reaches the unsupplied (9.34)."""
    blocks = list(blocks)
    return [
        chit
        for chit in dict.fromkeys(front.available(kit, side, *kinds))
        if all(
            it.marks.supply is Supply.FULL and serves(kit, front, chit, it.name, it.area)
            for it in blocks
        )
    ]


def may_enter(kit: Kit, unit: str, area: int) -> bool:
    """14.43, 14.83. Nothing else limits where the Allies go (14.42)."""
    return kit.units[unit].army is not Army.BRITISH or kit.areas[area].british
