"""11.0, 17.0: a fighter's attack, and what comes of a kill."""

from games.core.calls import Call, Offer
from games.core.dice import Modifier, signed
from games.core.hexes import distance
from games.core.state import Step
from games.nightfighter import grid, odds
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules import damage
from games.nightfighter.rules.fighters import leave
from games.nightfighter.rules.fog import sighted
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import REACTIONS, Guns

WAIT = "wait"
DECONFLICTION = 5
COLLISION = {Guns.FORWARD: 2, Guns.OBLIQUE: 0}


def in_position(sortie: Sortie, fighter: Fighter) -> Bomber | None:
    """11.0: its own tally, in its hex and on its heading."""
    bomber = sortie.tally_of(fighter)
    return bomber if bomber and odds.on_its_tail(fighter, bomber) else None


def hindrance(sortie: Sortie, fighter: Fighter) -> tuple[str, str] | None:
    """Why a fighter that is in position may not fire, with the rule."""
    if fighter.dives:
        return "it is still too high", "18.0"
    others = (other for other in sortie.hunters if other is not fighter)
    crowded = any(distance(fighter.hex, other.hex) <= DECONFLICTION for other in others)
    if sortie.kit.conditions.deconfliction and crowded:
        return f"another fighter is within {DECONFLICTION} hexes", "11.1"
    return None


def open_guns(sortie: Sortie, fighter: Fighter) -> list[Guns]:
    """The guns that it could fire now. It attacks once in a turn."""
    bomber = in_position(sortie, fighter)
    if bomber is None or fighter.attacked or hindrance(sortie, fighter):
        return []
    return odds.guns_of(sortie.kit, fighter, bomber)


def gun_offers(sortie: Sortie, fighter: Fighter, policy: str) -> list[Call]:
    """Oblique guns are favoured by a point, since the bomber is then less likely to react."""
    offers, bomber = [], in_position(sortie, fighter)
    for guns in open_guns(sortie, fighter):
        assert bomber is not None
        power = odds.total(odds.firepower(sortie.kit, fighter, bomber, guns))
        note = f"Firepower {signed(power)}: {odds.chance_to_hit(power):.0%} to hit"
        note += ", less if it is alert" * (guns is Guns.OBLIQUE and sortie.option("alert"))
        weight = max(1, 20 + 2 * power + 3 * (guns is Guns.OBLIQUE))
        offers.append(Offer(guns, f"Fire {guns} guns", note, weight))
    patient = policy == "patient" and fighter.poor_position
    note = "A tally kept until next turn is a good position" * fighter.poor_position
    wait = Offer(WAIT, "Hold fire", note, 100 * patient, declines=True)
    return [Call("guns", fighter.name, "11.0", (*offers, wait))]


class Attack(Step, tag="attack"):
    """A declared attack, which is made if it is still possible."""

    fighter: str
    guns: Guns

    def run(self, sortie: Sortie) -> None:
        fighter = sortie.fighters[self.fighter]
        bomber = in_position(sortie, fighter)
        if bomber is None or self.guns not in open_guns(sortie, fighter):
            return
        wary = bomber.alert and sortie.option("alert")  # 28.2
        roll = sortie.roll(2, odds.firepower(sortie.kit, fighter, bomber, self.guns, wary=wary))
        hits = odds.hits(roll.total)
        fighter.attacked = bomber.alert = True  # 17.4.1
        fighter.fired_oblique = self.guns is Guns.OBLIQUE
        text = f"{fighter.name} fires at the {sighted(bomber)}: {damage.in_words(hits)}."
        sortie.announce("attack", text, "20.0" if self.guns is Guns.OBLIQUE else "11.0", roll)
        damage.hurt_bomber(sortie, bomber, hits)
        if not bomber.flying and sortie.kit.teaches(REACTIONS):
            _after_a_kill(sortie, fighter, self.guns)


def _after_a_kill(sortie: Sortie, fighter: Fighter, guns: Guns) -> None:
    """17.3"""
    roll, name = sortie.roll(1), fighter.name
    if roll.total == 1:
        sortie.announce("wreckage", f"The wreck falls across {name}'s path.", "17.3", roll)
        _break_away(sortie, fighter, guns)
    elif roll.total == 2:
        sortie.announce("flash", "It blows up in a blinding flash.", "17.3", roll)
        turns = sortie.roll(1)
        text = f"{name} is blind to the end of turn {sortie.turn + turns.total}."
        sortie.announce("blind", text, "17.3.2", turns)
        _blind(sortie, fighter, turns.total)
    elif roll.total < 6:
        text = f"{name} follows it down, and will fly straight and blind next turn."
        sortie.announce("blind", text, "17.3.2", roll)
        _blind(sortie, fighter, 1)
    else:
        sortie.announce("clear", f"{name} flies on.", "17.3", roll, minor=True)


def _blind(sortie: Sortie, fighter: Fighter, turns: int) -> None:
    """17.3.2"""
    fighter.blind_until = sortie.turn + turns
    sortie.let_go(fighter)


def _break_away(sortie: Sortie, fighter: Fighter, guns: Guns) -> None:
    """17.3.1: the die counts clockwise from dead ahead, where the wreck is."""
    roll, name = sortie.roll(1), fighter.name
    if roll.total == 1:
        sortie.announce("collision", f"{name} cannot avoid it.", "17.3.1", roll)
        blow = sortie.roll(2, [Modifier(COLLISION[guns], "collision")])
        hits = odds.hits(blow.total)
        text = f"{name} takes {damage.in_words(hits)}." if hits else "It is a near miss."
        sortie.announce("collision", text, "17.3.1", blow)
        damage.hurt_fighter(sortie, fighter, hits)
    elif guns is Guns.OBLIQUE:
        sortie.announce("clear", f"{name} passes clear beneath.", "17.3.1", roll)
    else:
        fighter.facing = (fighter.facing + roll.total - 1) % 6
        hex_, way = grid.step(fighter.hex, fighter.facing), grid.COMPASS[fighter.facing]
        if hex_ in grid.MAP:
            fighter.hex, fighter.stalled = hex_, sortie.turn + 1
            fighter.track.append(hex_)
            text = f"{name} breaks {way} to {hex_}, and will miss its next move."
            sortie.announce("broke away", text, "17.3.1", roll)
        else:
            sortie.announce("broke away", f"{name} breaks {way}.", "17.3.1", roll)
            leave(sortie, fighter)
