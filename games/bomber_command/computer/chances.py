"""What the dice give on average, read from the pack's own tables."""

from functools import lru_cache

from games.bomber_command import conditions
from games.bomber_command.kit import Kit, clamped
from games.bomber_command.pieces import Sky
from games.bomber_command.terms import BERLIN
from games.core.dice import THROWS

TWO_DICE = {total: THROWS.count(total) / len(THROWS) for total in range(2, 13)}
FIGHTER_VP = 0.5  # 11.1
DISRUPTION_VP = 0.4
"""About three points make an error (10.5.2), and an error costs a VP or so."""
DAMAGE_WORTH = 0.3
"""In bombers: flak damage adds one to a later attack (9.8.4)."""


def bomber_vp(kit: Kit) -> int:
    """11.1"""
    return 1 if kit.scenario == BERLIN else 2


@lru_cache(maxsize=128)
def at_least(needed: int) -> float:
    return sum(chance for total, chance in TWO_DICE.items() if total >= needed)


def light(sky: Sky, turn: int) -> int:
    return sum(modifier.amount for modifier in conditions.light_modifiers(sky, turn))


@lru_cache(maxsize=4096)
def attack_vp(kit: Kit, column: str, modifier: int, *, outbound: bool = True) -> float:
    """9.7: what one attack on heavy bombers is worth. `column` is the table's, or `flak`."""
    worth = 0.0
    for total, chance in TWO_DICE.items():
        row = clamped(kit.combat, total + modifier)
        if column == "flak":
            lost, disruption = row.flak_loss + DAMAGE_WORTH * row.flak_damage, row.flak_disruption
        else:
            cell: str = getattr(row, column)
            lost, disruption = int(cell.removesuffix("d")), cell.endswith("d")
        worth += chance * (lost * bomber_vp(kit) + DISRUPTION_VP * disruption * outbound)
    return worth


@lru_cache(maxsize=256)
def accident_vp(kit: Kit, modifier: int, *, landing: bool) -> float:
    """7.4.2, 7.4.4: what one take-off or landing gives Britain."""
    table = kit.recovery if landing else kit.scramble
    lost = sum(chance * clamped(table, total + modifier).lost for total, chance in TWO_DICE.items())
    return FIGHTER_VP * lost
