"""The Combat phase: fighter by fighter, an attack is declared and the bombers react."""

from games.core.calls import Call, Offer, Picks
from games.core.state import Step
from games.nightfighter import odds
from games.nightfighter.pieces import Fighter
from games.nightfighter.rules.attack import WAIT, Attack, gun_offers, hindrance, in_position
from games.nightfighter.rules.choosing import Piloting
from games.nightfighter.rules.fog import Fade, sighted
from games.nightfighter.rules.reaction import React
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import REACTIONS, Guns, Phase


class CombatPhase(Step, tag="combat phase"):
    def run(self, sortie: Sortie) -> None:
        sortie.phase = Phase.COMBAT
        sortie.then(NextFighter(left=[fighter.name for fighter in sortie.hunters]))


class NextFighter(Piloting, tag="next fighter"):
    """The order matters, and is asked, only among fighters on the tail of one bomber."""

    title, subject = "Order of attack", "attack"

    left: list[str]

    def question(self, sortie: Sortie) -> str:
        return "More than one fighter is in position on this bomber."

    def pose(self, sortie: Sortie) -> list[Call]:
        if not self.left:
            return []
        first, *rest = (sortie.fighters[name] for name in self.left)
        target = in_position(sortie, first)
        rivals = [first, *(it for it in rest if target and in_position(sortie, it) is target)]
        return [Call("first", "First", "11.0", tuple(Offer(it.name, it.name) for it in rivals))]

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        if name := picks.get("first"):
            rest = [each for each in self.left if each != name]
            sortie.then(Engage(fighter=name), Fade(), NextFighter(left=rest))


class Engage(Piloting, tag="engage"):
    """17.4, 20.0: the guns are chosen before any reaction.

    Every bomber that the fighter is on the tail of may react, even one unseen and not attacked.
    """

    title, subject = "Attack", "attack"

    def question(self, sortie: Sortie) -> str:
        bomber = in_position(sortie, sortie.fighters[self.fighter])
        assert bomber is not None
        risk = " Its gunners may spot you either way." * sortie.kit.teaches(REACTIONS)
        return f"{self.fighter} is on the tail of the {sighted(bomber)}.{risk}"

    def pose(self, sortie: Sortie) -> list[Call]:
        return gun_offers(sortie, sortie.fighters[self.fighter], self.policy(sortie))

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        fighter = sortie.fighters[self.fighter]
        if not fighter.flying:
            return
        fighter.engaged = True
        guns = None if picks["guns"] == WAIT else Guns(picks["guns"])
        target = in_position(sortie, fighter)
        if target and not guns and not fighter.attacked:
            _tell_of_no_attack(sortie, fighter)
        if not sortie.kit.teaches(REACTIONS):
            sortie.then(*[Attack(fighter.name, guns)] if guns else [])
            return
        near = [bomber for bomber in sortie.aloft if odds.on_its_tail(fighter, bomber)]
        near.sort(key=lambda bomber: bomber is target)
        sortie.then(*(React(fighter.name, it.id, guns, aimed=it is target) for it in near))


def _tell_of_no_attack(sortie: Sortie, fighter: Fighter) -> None:
    if barred := hindrance(sortie, fighter):
        sortie.announce("held fire", f"{fighter.name} cannot attack: {barred[0]}.", barred[1])
    else:
        sortie.announce("held fire", f"{fighter.name} holds its fire.", minor=True)
