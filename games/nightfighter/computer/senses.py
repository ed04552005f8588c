"""10.1, 14.2, 19.1, 24.5.2: the chance that eyes, lights and AI find a bomber that is there."""

from functools import lru_cache

from games.nightfighter import odds
from games.nightfighter.computer import cells
from games.nightfighter.computer.cells import Cell
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import RANGES, Fighter, Sky
from games.nightfighter.rules.airborne import JAMMED_DICE, RESISTANT_DICE
from games.nightfighter.rules.searchlights import GUIDED_DICE
from games.nightfighter.terms import Altitude, Jamming, Skill


def match(dice: int) -> float:
    """That one of so many dice shows a bomber's number."""
    return 1 - (5 / 6) ** dice


@lru_cache(maxsize=256)
def zone_cells(kit: Kit, *zones: str) -> frozenset[Cell]:
    return frozenset(cells.cell_of(hex_) for zone in zones for hex_ in kit.zones[zone])


def glow(kit: Kit, sky: Sky) -> frozenset[Cell]:
    """3.3.3: the lit cloud."""
    return zone_cells(kit, *kit.searchlights * sky.cloudy)


@lru_cache(maxsize=64)
def beams(kit: Kit, sky: Sky) -> dict[Cell, float]:
    """14.2.1, 14.3: the chance in a turn that a bomber in each hex is lit."""
    it, dice = kit.conditions, dict.fromkeys(kit.flares, 1)
    if not sky.cloudy and it.altitude is not Altitude.HIGH:
        each = (
            GUIDED_DICE if it.guided and not it.guidance_jammed else odds.total(odds.eye_dice(sky))
        )
        dice |= {zone: each + (zone in kit.flares) for zone in kit.searchlights}
    return {cell: match(count) for zone, count in dice.items() for cell in zone_cells(kit, zone)}


def by_eye(kit: Kit, sky: Sky, fighter: Fighter) -> float:
    """10.1, 10.1.1, 28.5"""
    perched = kit.aircraft[fighter.fit.aircraft].view and fighter.skill is not Skill.GREEN
    return match(odds.total(odds.eye_dice(sky)) + perched)


def in_sight(kit: Kit, sky: Sky, cell: Cell) -> list[Cell]:
    """3.3.2: where a bomber that no light holds can be seen from there."""
    lit, dark = glow(kit, sky), RANGES[sky.visibility][0]
    return [cell + it for it in cells.disc(1) if not it or dark or cell + it in lit]


def by_ai(kit: Kit, fighter: Fighter) -> float:
    """19.1.2, 24.5.2"""
    if not (ai := kit.ai_sets.get(fighter.fit.ai)):
        return 0
    if (jamming := kit.jamming_of(ai)) is Jamming.NONE:
        return 1
    skill = odds.expert_dice(fighter).amount
    return match(JAMMED_DICE[jamming] + skill + RESISTANT_DICE * ai.resistant)


def scope(kit: Kit, fighter: Fighter, facing: int) -> frozenset[Cell]:
    """19.1.1: the offsets that its AI covers."""
    ai = kit.ai_sets.get(fighter.fit.ai)
    return cells.fan(facing, ai.arc, kit.ai_range(ai)) if ai else frozenset()
