"""17.4: a bomber with a fighter on its tail may fire, or fire and corkscrew."""

from enum import Enum, auto

from games.core.dice import Modifier
from games.core.hexes import Hex
from games.core.state import Step
from games.nightfighter import odds
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules import damage
from games.nightfighter.rules.attack import Attack
from games.nightfighter.rules.corkscrew import corkscrew
from games.nightfighter.rules.fog import sighted
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Gear, Guns, Moon, Skill

ALERT = 2
WARNING_SETS = {Gear.MONICA, Gear.VILLAGE_INN, Gear.TAIL_WARNING}  # 24.2.1, 24.2.2, 17.4.4


class Response(Enum):
    NONE = auto()
    FIRE = auto()
    CORKSCREW = auto()


def stirred(first_die: int, warned: bool) -> bool:
    return first_die >= 6 - warned


def response(second_die: int) -> Response:
    return (
        Response.CORKSCREW
        if second_die <= 2
        else Response.FIRE
        if second_die <= 4
        else Response.NONE
    )


def brightness(sortie: Sortie, hex_: Hex) -> Modifier:
    """14.3: flares or a full moon, but not both."""
    if sortie.kit.zone_of(hex_) in sortie.kit.flares:
        return Modifier(-1, "flares")
    return Modifier(-(sortie.sky.moon is Moon.FULL), "full moon")


class React(Step, tag="react"):
    """`guns` are those declared, at this bomber if `aimed`. `again` is the roll after an attack.

    The dice are secret, since they would show an unseen bomber, an alert or a warning set.
    """

    fighter: str
    bomber: int
    guns: Guns | None
    aimed: bool
    again: bool = False

    def run(self, sortie: Sortie) -> None:
        fighter, bomber = sortie.fighters[self.fighter], sortie.bombers[self.bomber]
        if not (fighter.flying and bomber.flying and odds.on_its_tail(fighter, bomber)):
            return
        if fighter.attacked and not self.again:  # 17.4.2: another bomber's fire has driven it off.
            self.guns = None
        attacking = self.guns if self.aimed and not self.again else None
        chosen = self._roll(sortie, fighter, bomber)
        if chosen is not Response.NONE:
            bomber.alert = True  # 17.4.1
            self._fire(sortie, fighter, bomber)
        if chosen is Response.CORKSCREW:
            corkscrew(sortie, bomber, fighter, self.guns if self.aimed else None)
        elif attacking and chosen is Response.FIRE:
            sortie.then(Attack(fighter.name, attacking))
        elif attacking:  # 17.4.1
            after = React(fighter.name, bomber.id, attacking, aimed=True, again=True)
            sortie.then(Attack(fighter.name, attacking), after)

    def _roll(self, sortie: Sortie, fighter: Fighter, bomber: Bomber) -> Response:
        ai = sortie.kit.ai_sets.get(fighter.fit.ai)
        boozer = Gear.BOOZER in bomber.fit.gear and bool(ai and ai.boozer)  # 24.2.4
        warned = boozer or not WARNING_SETS.isdisjoint(bomber.fit.gear)
        first = sortie.dice.d6("reaction") + ALERT * bomber.alert
        if not stirred(first, warned):
            sortie.confide("reaction", f"{bomber.name} does not notice {fighter.name}.", "17.4")
            return Response.NONE
        second = sortie.dice.d6("reaction") + brightness(sortie, bomber.hex).amount
        second += 2 * self._from_below(sortie, fighter, bomber) + (self.guns is None)
        second += (fighter.skill is Skill.EXPERT) - (fighter.skill is Skill.GREEN)
        text = f"{bomber.name} reacts to {fighter.name} with {first}, then {second}."
        sortie.confide("reaction", text, "17.4")
        return response(second)

    def _from_below(self, sortie: Sortie, fighter: Fighter, bomber: Bomber) -> bool:
        """20.0. 28.4.1: so is a fighter with oblique guns that holds the bomber and waits."""
        if self.guns:
            return self.guns is Guns.OBLIQUE
        holding = fighter.name in (*bomber.tallied_by, *bomber.fixed_by)
        return sortie.option("position") and holding and Gear.OBLIQUE in fighter.fit.gear

    def _fire(self, sortie: Sortie, fighter: Fighter, bomber: Bomber) -> None:
        """17.4.2: any hit breaks off the attack."""
        power = sortie.kit.aircraft[bomber.fit.aircraft].defensive
        if power is None:
            return
        power += (Gear.VILLAGE_INN in bomber.fit.gear) - self._from_below(sortie, fighter, bomber)
        dice = sortie.dice.d6("gunners"), sortie.dice.d6("gunners")
        hits = odds.hits(sum(dice) + power)
        sortie.confide("gunners", f"It rolls {dice[0]}+{dice[1]}, at firepower {power}.", "17.4.2")
        who = f"The {sighted(bomber)}" if bomber.shown else "An unseen gunner"
        broken = " The attack is broken off." * bool(hits and self.guns and not fighter.attacked)
        text = f"{who} fires at {fighter.name}: {damage.in_words(hits)}.{broken}"
        sortie.announce("fired on", text, "17.4.2")
        fighter.attacked |= bool(hits)
        damage.hurt_fighter(sortie, fighter, hits)
