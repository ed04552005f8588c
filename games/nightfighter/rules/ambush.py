"""27.2.4, 17.4.4: an intruder attacks, and the fighter reacts as a bomber would."""

from games.core.calls import Call, Picks
from games.core.dice import Modifier
from games.core.state import Step
from games.nightfighter import odds
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules import damage
from games.nightfighter.rules.choosing import Piloting
from games.nightfighter.rules.corkscrew import swerve, swerves
from games.nightfighter.rules.reaction import ALERT, Response, brightness, response, stirred
from games.nightfighter.rules.tally import OVERTAKING
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Gear


class Pounce(Step, tag="pounce"):
    """The tally roll is secret, and the player hears only of an attack.

    An intruder is always in a good position (28.4), has no oblique guns, and makes no kill roll.
    """

    intruder: int
    fighter: str
    fixed: bool

    def run(self, sortie: Sortie) -> None:
        intruder, fighter = sortie.bombers[self.intruder], sortie.fighters[self.fighter]
        able = intruder.flying and fighter.flying and odds.on_its_tail(intruder, fighter)
        if not able or not self._tallies(sortie, intruder, fighter):
            return
        sortie.report.ambushed.append(fighter.name)
        sortie.announce("intruder", f"An intruder is on {fighter.name}'s tail.", "27.2.4")
        chosen = _react(sortie, fighter)
        spoiled = chosen is not Response.NONE and _fire_back(sortie, fighter, intruder)
        if chosen is not Response.CORKSCREW and not spoiled:
            _attack(sortie, intruder, fighter)
        if chosen is Response.NONE and fighter.flying:  # 17.4.1
            chosen = _react(sortie, fighter)
            if chosen is not Response.NONE:
                _fire_back(sortie, fighter, intruder)
        intruder.exposed = chosen is not Response.NONE
        sortie.then(Dodge(fighter=fighter.name, corkscrews=chosen is Response.CORKSCREW))

    def _tallies(self, sortie: Sortie, intruder: Bomber, fighter: Fighter) -> bool:
        """15.1.1, with 19.1.3 if it has a fix."""
        dice = 3 + odds.moon_die(sortie.sky).amount
        if self.fixed:
            ai = sortie.kit.ai_sets[intruder.fit.ai]
            blur = odds.minimum_range(sortie.kit, ai, crossing=False, turned=intruder.turned)
            dice += odds.total(blur) - (intruder.spent - fighter.spent >= OVERTAKING)
        seen = fighter.number in [sortie.dice.d6("intruders") for _ in range(max(1, dice))]
        does = "sees" if seen else "cannot see"
        sortie.confide("stalked", f"{intruder.name} {does} {fighter.name}.", "27.2.4")
        return seen


def _react(sortie: Sortie, fighter: Fighter) -> Response:
    warned, name = Gear.TAIL_WARNING in fighter.fit.gear, fighter.name
    first = sortie.roll(1, [Modifier(ALERT * fighter.alert, "alert")], against=6 - warned)
    if not stirred(first.total, warned):
        sortie.announce("reaction", f"{name}'s crew do not see it.", "17.4.4", first)
        return Response.NONE
    sortie.announce("reaction", f"{name}'s crew see it.", "17.4.4", first, minor=True)
    second = sortie.roll(1, [brightness(sortie, fighter.hex)])
    chosen = response(second.total)
    does = {Response.NONE: "is too slow", Response.FIRE: "holds its course"}.get(chosen)
    sortie.announce("reaction", f"{name} {does or 'corkscrews'}.", "17.4.4", second)
    fighter.alert |= chosen is not Response.NONE
    return chosen


def _fire_back(sortie: Sortie, fighter: Fighter, intruder: Bomber) -> bool:
    """17.4.2: true if it hits. A pilot's skill is no help to the gunner."""
    power = sortie.kit.aircraft[fighter.fit.aircraft].defensive
    if power is None:
        return False
    roll = sortie.roll(2, [Modifier(power, "defensive guns")])
    hits = odds.hits(roll.total)
    text = f"{fighter.name}'s gunner fires: {damage.in_words(hits)}."
    sortie.announce("fired back", text, "17.4.4", roll)
    damage.hurt_bomber(sortie, intruder, hits)
    return hits > 0


def _attack(sortie: Sortie, intruder: Bomber, fighter: Fighter) -> None:
    """17.1: at firepower 0 if the fighter has already corkscrewed from another."""
    power = sortie.kit.aircraft[intruder.fit.aircraft].guns or 0
    roll = sortie.roll(2, [Modifier(power * (fighter.shaken != sortie.turn), "guns")])
    hits, fighter.alert = odds.hits(roll.total), True
    text = f"The intruder fires at {fighter.name}: {damage.in_words(hits)}."
    sortie.announce("ambushed", text, "27.2.4", roll)
    damage.hurt_fighter(sortie, fighter, hits)


class Dodge(Piloting, tag="dodge"):
    """17.4.4: the player picks the hex of a corkscrew, and the intruder cannot follow."""

    title, subject = "Your corkscrew", "corkscrew"

    corkscrews: bool

    def question(self, sortie: Sortie) -> str:
        return f"Which way does {self.fighter} go? It cannot search again this turn."

    def pose(self, sortie: Sortie) -> list[Call]:
        fighter = sortie.fighters[self.fighter]
        offers = tuple(swerves(fighter, fighter.hex))
        return [Call("way", f"{fighter.name} goes", "17.4.4", offers)] * self.corkscrews

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        if self.corkscrews:
            fighter = sortie.fighters[self.fighter]
            swerve(fighter, picks["way"])
            fighter.shaken = sortie.turn
            sortie.let_go(fighter)
            text = f"{fighter.name} comes out of its corkscrew in {fighter.hex}."
            sortie.announce("dodged", text, "17.4.4", minor=True)
