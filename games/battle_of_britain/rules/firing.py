"""8.2: each pair rolls."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from games.battle_of_britain import odds
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Pair, Plane
from games.battle_of_britain.rules import fighting
from games.battle_of_britain.rules.choosing import whose
from games.battle_of_britain.rules.losses import send_home, shoot_down
from games.battle_of_britain.terms import BRITISH, Effect, Kind
from games.core.dice import Roll
from games.core.seats import Seat
from games.core.state import Step

BRITISH_EFFECTS = (Effect.ABREAST, Effect.AMBUSH)
LIMPS_HOME = 3


class Hit(IntEnum):
    MISS = 0
    SPECIAL = 1
    KILL = 2


class Fired(NamedTuple):
    firer: Plane
    shot: odds.Shot
    roll: Roll
    hit: Hit


class Fire(Step, tag="fire"):
    """Fighters fire together. A bomber fires second, and by night not at all (8.4).

    A supporter cannot be hit, so it fires even if the plane that it supports has gone.
    """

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
            falling = british is Hit.KILL
            reply = Hit.MISS if raid.night else _volley(battle, pair, raid.seat, falling=falling)
            _suffer(battle, pair, raid.seat, british)
            _suffer(battle, pair, BRITISH, reply)


def _volley(battle: Battle, pair: Pair, hand: Seat, *, falling: bool = False) -> Hit:
    """The paired plane and each supporter roll, and the best result counts."""
    lead, target = fighting.leads(battle, pair, hand)
    shots = list(_shots(battle, pair, hand))
    best = max(shots, key=lambda it: it.hit, default=None)
    for each in shots:
        firer, shot, roll, hit = each
        does = ("misses", "damages" if hand == BRITISH else "drives off", "shoots down")[hit]
        does = "hits" if hit and each is not best else does
        how = "In support, " if firer is not lead else "As it falls, " * falling
        notes = ", ".join([*[f"on exactly {shot.special}"] * (hit is Hit.SPECIAL), *shot.reasons])
        victim = whose(fighting.other(battle, hand), target.card)
        text = f"{how}{whose(hand, firer.card)} {does} {victim}{f' ({notes})' * bool(notes)}."
        battle.announce("shot", text, "8.2", roll, minor=not hit or each is not best)
    return best.hit if best else Hit.MISS


def _shots(battle: Battle, pair: Pair, hand: Seat) -> Iterator[Fired]:
    """No die is rolled that could change nothing: after a kill, or with no number to hit on."""
    kit, (lead, target) = battle.kit, fighting.leads(battle, pair, hand)
    ours = [
        it for it in pair.commands if (kit.cards[it].effect in BRITISH_EFFECTS) == (hand == BRITISH)
    ]
    theirs = [name for name in pair.commands if name not in ours]
    for place in fighting.members(pair, hand):
        firer = fighting.planes(battle, hand)[place]
        shot = odds.shot(kit, firer, target, ours * (firer is lead), theirs)
        if not firer.flying or max(shot.kill, shot.special or 0) < 1:
            continue
        roll = battle.roll(1, against=shot.kill)
        hit = Hit.KILL if roll.total <= shot.kill else Hit(roll.total == shot.special)
        yield Fired(firer, shot, roll, hit)
        if hit is Hit.KILL:
            return


def _suffer(battle: Battle, pair: Pair, hand: Seat, hit: Hit) -> None:
    (plane, _), (_, raid) = fighting.leads(battle, pair, hand), fighting.current(battle)
    if hit is Hit.SPECIAL and hand != BRITISH:
        roll = battle.roll(1)
        hit = Hit.SPECIAL if roll.total <= LIMPS_HOME else Hit.KILL
        does = "limps home" if hit is Hit.SPECIAL else "crashes (on 4 to 6)"
        battle.announce("damaged", f"{whose(hand, plane.card)} {does}.", "8.2", roll)
    if hit is Hit.KILL:
        shoot_down(battle, hand, plane, raid)
    elif hit is Hit.SPECIAL:
        send_home(battle, hand, plane)
