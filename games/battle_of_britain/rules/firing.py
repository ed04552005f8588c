"""8.2: each pair rolls."""

from enum import IntEnum

from games.battle_of_britain import odds
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Pair
from games.battle_of_britain.rules import fighting
from games.battle_of_britain.rules.losses import send_home, shoot_down
from games.battle_of_britain.terms import BRITISH, Effect, Kind
from games.core.seats import Seat
from games.core.state import Step

BRITISH_EFFECTS = (Effect.ABREAST, Effect.AMBUSH)
LIMPS_HOME = 3


class Hit(IntEnum):
    MISS = 0
    SPECIAL = 1
    KILL = 2


class Fire(Step, tag="fire"):
    """Fighters fire together. A bomber fires second, and by night not at all (8.4)."""

    def run(self, battle: Battle) -> None:
        fight, raid = fighting.current(battle)
        cards = battle.kit.cards
        for pair in fight.pairs:
            _, german = fighting.leads(battle, pair, BRITISH)
            ambush = any(cards[name].effect is Effect.AMBUSH for name in pair.commands)
            british = _volley(battle, pair, BRITISH)
            if ambush or cards[german.card].kind is Kind.BOMBER:
                _suffer(battle, pair, raid.seat, british)
                british = Hit.MISS
            if german.flying and not raid.night:
                _suffer(battle, pair, BRITISH, _volley(battle, pair, raid.seat))
            _suffer(battle, pair, raid.seat, british)


def _volley(battle: Battle, pair: Pair, hand: Seat) -> Hit:
    """The paired plane and each supporter roll, and the best result counts."""
    kit, (lead, target) = battle.kit, fighting.leads(battle, pair, hand)
    ours = [
        it for it in pair.commands if (kit.cards[it].effect in BRITISH_EFFECTS) == (hand == BRITISH)
    ]
    theirs = [name for name in pair.commands if name not in ours]
    best = Hit.MISS
    for place in fighting.members(pair, hand):
        firer = fighting.planes(battle, hand)[place]
        shot = odds.shot(kit, firer, target, ours * (firer is lead), theirs)
        roll = battle.roll(1)
        hit = Hit.KILL if roll.total <= shot.kill else Hit(roll.total == shot.special)
        does = ("misses", "damages" if hand == BRITISH else "drives off", "shoots down")[hit]
        who = f"{'' if firer is lead else 'In support, '}{firer.name}"
        text = f"{who} {does} {target.name} ({shot})."
        battle.announce("shot", text, "8.2", roll, minor=not hit)
        best = max(best, hit)
    return best


def _suffer(battle: Battle, pair: Pair, hand: Seat, hit: Hit) -> None:
    (plane, _), (_, raid) = fighting.leads(battle, pair, hand), fighting.current(battle)
    if hit is Hit.SPECIAL and hand != BRITISH:
        roll = battle.roll(1)
        hit = Hit.SPECIAL if roll.total <= LIMPS_HOME else Hit.KILL
        does = "limps home" if hit is Hit.SPECIAL else "crashes"
        battle.announce("damaged", f"The damaged {plane.card} {does}.", "8.2", roll)
    if hit is Hit.KILL:
        shoot_down(battle, hand, plane, raid)
    elif hit is Hit.SPECIAL:
        send_home(battle, hand, plane)
