"""19.0: the fighters' own radar."""

from games.core.calls import Call, Picks
from games.core.dice import Modifier, Roll
from games.core.hexes import Spot, distance
from games.core.state import Step
from games.nightfighter import odds
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules.choosing import Piloting
from games.nightfighter.rules.fog import Fade, sighted
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Jamming, Phase

JAMMED_DICE = {Jamming.LIGHT: 3, Jamming.HEAVY: 1}
RESISTANT_DICE = 3


class AiPhase(Step, tag="ai phase"):
    """19.1.2. A fix that has left the arc goes first, so that 16.0 comes before the search."""

    def run(self, sortie: Sortie) -> None:
        sortie.phase = Phase.AI
        able = [fighter for fighter in sortie.hunters if fighter.can_search(sortie.turn)]
        sortie.report.fighters = {it.name: Spot(it.hex, it.facing) for it in able}
        fitted = [fighter for fighter in able if fighter.fit.ai]
        for fighter in fitted:
            if (bomber := sortie.fix_of(fighter)) and bomber not in _echoes(sortie, fighter):
                bomber.fixed_by.remove(fighter.name)
        sortie.then(Fade(), *(AiSearch(fighter=fighter.name) for fighter in fitted))


def _echoes(sortie: Sortie, fighter: Fighter) -> list[Bomber]:
    """Nearest first. Only a nearer bomber takes a fix from the one that has it."""
    ai = sortie.kit.ai_sets[fighter.fit.ai]
    echoes = [it for it in sortie.aloft if odds.on_the_scope(sortie.kit, ai, fighter, it.hex)]
    return sorted(
        echoes, key=lambda it: (distance(fighter.hex, it.hex), fighter.name not in it.fixed_by)
    )


class AiSearch(Piloting, tag="ai search"):
    """19.1.2: automatic. 24.5.2: a jammed set rolls every turn, whatever is there."""

    title, subject = "Jammed AI", "ai"

    def question(self, sortie: Sortie) -> str:
        return f"{self.fighter} must roll to gain or keep a fix (24.5.2)."

    def pose(self, sortie: Sortie) -> list[Call]:
        ai = sortie.kit.ai_sets[sortie.fighters[self.fighter].fit.ai]
        jammed = sortie.kit.jamming_of(ai) is not Jamming.NONE
        return self.roll_or_not(sortie, f"{self.fighter}'s AI", "24.5.2") if jammed else []

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        fighter = sortie.fighters[self.fighter]
        echoes, held, roll = _echoes(sortie, fighter), sortie.fix_of(fighter), None
        if picks:
            roll = _through_jamming(sortie, fighter) if picks["roll"] == "roll" else None
            echoes = [bomber for bomber in echoes if roll and bomber.number in roll.dice]
        if held:
            held.fixed_by.remove(fighter.name)
            sortie.then(Fade())  # 16.0: before the next fighter's search.
        rule = "24.5.2" if roll else "19.1.2"
        if echoes:
            bomber = echoes[0]
            bomber.fixed_by, bomber.shown = sorted([*bomber.fixed_by, fighter.name]), True
            does = "holds the" if bomber is held else "fixes a"
            text = f"{fighter.name}'s AI {does} {sighted(bomber)}."
            sortie.announce("fixed", text, rule, roll, minor=bomber is held)
        elif roll:
            text = f"{fighter.name}'s AI shows only jamming."
            sortie.announce("clutter", text, rule, roll, minor=True)


def _through_jamming(sortie: Sortie, fighter: Fighter) -> Roll:
    ai = sortie.kit.ai_sets[fighter.fit.ai]
    jamming = sortie.kit.jamming_of(ai)
    return sortie.roll_pool(
        [
            Modifier(JAMMED_DICE[jamming], f"{jamming} jamming"),
            odds.expert_dice(fighter),
            Modifier(RESISTANT_DICE * ai.resistant, "resistant set"),
        ]
    )
