"""8.2, 12.3: an aircraft goes home, or is shot down."""

from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Plane, Raid
from games.battle_of_britain.rules.choosing import whose
from games.battle_of_britain.terms import BRITISH, Fate
from games.core.seats import Seat

GERMAN_ESCAPE, BRITISH_ESCAPE = 1, 2


def send_home(battle: Battle, hand: Seat, plane: Plane) -> None:
    plane.fate = Fate.HOME
    battle.give(hand, plane.card, plane.ace)


def shoot_down(battle: Battle, hand: Seat, plane: Plane, raid: Raid) -> None:
    """`hand` is the loser's. Each card lost is a point to the other side's player."""
    plane.fate, lost = Fate.DOWN, [plane.card]
    if plane.ace:
        escape = BRITISH_ESCAPE if hand == BRITISH else GERMAN_ESCAPE
        roll, ace = battle.roll(1, against=escape), whose(hand, plane.ace)
        if roll.total <= escape:
            battle.give(hand, plane.ace)
            battle.announce("baled out", f"{ace} bales out, and is saved.", "12.3", roll)
        else:
            lost.append(plane.ace)
            battle.announce("ace lost", f"{ace} is lost with the {plane.card}.", "12.3", roll)
    battle.discard(*lost)
    if hand == BRITISH:
        battle.scores[raid.seat].german += len(lost)
    else:
        battle.scores[battle.defender].british += len(lost)
