"""14.0: searchlights and flares."""

from games.core.dice import Modifier
from games.core.hexes import distance
from games.core.state import Step
from games.core.words import listed
from games.nightfighter import grid, odds
from games.nightfighter.pieces import Bomber
from games.nightfighter.rules.fog import sighted
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Altitude, Phase

GUIDED_DICE = 4


def searching(sortie: Sortie, zone: str) -> bool:
    """14.1, 14.2: cloud stops the beams."""
    return zone in sortie.kit.searchlights and not sortie.sky.cloudy


def can_fix(sortie: Sortie, zone: str) -> bool:
    """21.2: a high bomber is beyond their reach."""
    return searching(sortie, zone) and sortie.kit.conditions.altitude is not Altitude.HIGH


def holds_a_fix(sortie: Sortie, zone: str) -> bool:
    """14.2.2"""
    return any(bomber.lit == zone for bomber in sortie.aloft)


class SearchlightPhase(Step, tag="searchlight phase"):
    """14.2.1. 14.3: a flare zone shows its marker whether or not a bomber is there."""

    def run(self, sortie: Sortie) -> None:
        sortie.phase, kit = Phase.SEARCHLIGHTS, sortie.kit
        occupied = {kit.zone_of(bomber.hex) for bomber in sortie.aloft}
        sortie.report.zones = zones = [
            zone
            for zone in kit.zones
            if zone in kit.flares or (zone in occupied and searching(sortie, zone))
            if not holds_a_fix(sortie, zone)
        ]
        if stirred := [zone for zone in zones if zone not in kit.flares]:
            where = f"zone{'s' * (len(stirred) > 1)} {listed(stirred)}"
            sortie.announce(
                "searching", f"Searchlights are hunting something in {where}.", "14.2.1"
            )
        for zone in zones:
            if dice := _dice(sortie, zone):
                _search(sortie, zone, dice)


def _dice(sortie: Sortie, zone: str) -> list[Modifier]:
    kit, sky = sortie.kit, sortie.sky
    if kit.conditions.altitude is Altitude.HIGH:  # 21.2
        return []
    dice = [Modifier(1, "flares")] * (zone in kit.flares)
    if searching(sortie, zone):
        guided = kit.conditions.guided and not kit.conditions.guidance_jammed  # 24.5.3
        dice = ([Modifier(GUIDED_DICE, "radar-guided")] if guided else odds.eye_dice(sky)) + dice
    elif zone not in kit.searchlights:  # 14.3: over lit cloud the moon adds nothing.
        dice.append(odds.moon_die(sky))
    near = {hex_ for it in sortie.hunters for hex_ in grid.within(it.hex, 1)}
    if sortie.option("confusion") and near & kit.zones[zone]:  # 28.3
        dice.append(Modifier(-(odds.total(dice) // 2), "confused by a fighter"))
    return dice


def _search(sortie: Sortie, zone: str, dice: list[Modifier]) -> None:
    def from_a_fighter(bomber: Bomber) -> int:
        return min((distance(it.hex, bomber.hex) for it in sortie.hunters), default=0)

    roll = sortie.roll_pool(dice)
    rule = "14.3" if zone in sortie.kit.flares else "14.2.1"
    inside = [bomber for bomber in sortie.aloft if sortie.kit.zone_of(bomber.hex) == zone]
    if found := [bomber for bomber in inside if bomber.number in roll.dice]:
        bomber = min(found, key=from_a_fighter)
        bomber.lit, bomber.shown = zone, True
        sortie.announce("lit", f"Zone {zone} lights up a {sighted(bomber)}.", rule, roll)
    else:
        sortie.announce("unlit", f"Zone {zone} finds nothing.", rule, roll, minor=True)
