"""22.0: the guns do not know a friend."""

from games.core.dice import Modifier
from games.core.state import Step
from games.nightfighter.kit import TASK_FORCE
from games.nightfighter.pieces import Fighter
from games.nightfighter.rules import damage
from games.nightfighter.rules.fog import Fade
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Phase

FLAK_DICE, TASK_FORCE_DICE = 4, 8


class FlakPhase(Step, tag="flak phase"):
    """One roll for the whole map, if a fighter has ended its move over guns. Bombers are immune."""

    def run(self, sortie: Sortie) -> None:
        kit, ashore, afloat = sortie.kit, [], []
        for fighter in sortie.hunters:
            zone = kit.zone_of(fighter.hex)
            if kit.conditions.task_force and zone == TASK_FORCE:  # 26.1
                afloat.append(fighter)
            elif kit.conditions.flak and zone in kit.searchlights:
                ashore.append(fighter)
        if not ashore and not afloat:
            return
        sortie.phase = Phase.FLAK
        roll = sortie.roll(2, against=12)
        if roll.total < 12:
            sortie.announce("flak", "The flak misses.", "22.0", roll, minor=True)
            return
        sortie.announce("flak", "Flak bursts among the fighters.", "22.0", roll)
        _barrage(sortie, ashore, Modifier(FLAK_DICE, "flak"), "22.0")
        _barrage(sortie, afloat, Modifier(TASK_FORCE_DICE, "task force"), "26.1")
        sortie.then(Fade())


def _barrage(sortie: Sortie, fighters: list[Fighter], dice: Modifier, rule: str) -> None:
    if not fighters:
        return
    roll = sortie.roll_pool([dice])
    hits = [roll.dice.count(fighter.number) for fighter in fighters]
    text = " ".join(
        f"{fighter.name}, number {fighter.number}, takes {damage.in_words(count)}."
        for fighter, count in zip(fighters, hits, strict=True)
    )
    sortie.announce("flak hits", text, rule, roll)
    for fighter, count in zip(fighters, hits, strict=True):
        damage.hurt_fighter(sortie, fighter, count)
