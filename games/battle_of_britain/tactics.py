"""How the default standing orders weigh their choices, from what their seat can see."""

from collections.abc import Mapping, Sequence

from games.battle_of_britain import odds
from games.battle_of_britain.components import Card
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.pieces import Plane, Raid, Score
from games.battle_of_britain.terms import Area, Kind
from games.core.seats import Seat

CARD = 1.0
"""What it is worth to shoot any card down. The rest are in the same unit."""
DAMAGE = {Area.RADAR: 0.4, Area.AIRFIELDS: 1.0, Area.LONDON: 0.3, Area.CITIES: 0.7}
JUST_SCORED = 1.5
"""The points that a seat is ahead by, in either role, for having had the last turn in it."""


def weight(worth: float) -> int:
    return round(100 * worth)


def punch(kit: Kit, plane: Plane) -> float:
    card = kit.cards[plane.card]
    return card.rating + bool(plane.ace) + 0.5 * bool(card.special)


def prize(kit: Kit, raid: Raid, plane: Plane) -> float:
    """What the British gain by downing it."""
    bombs = odds.payload(kit.cards[plane.card]) * DAMAGE[raid.area] / (1 + raid.night)
    return CARD * (1 + bool(plane.ace)) + bombs


def next_meeting(kit: Kit, raid: Raid, fighter: Plane, already: int) -> float:
    """What one more fighter can expect of a raid, whose escort meets it first."""
    planes = sorted(raid.planes, key=lambda it: kit.cards[it.card].kind is Kind.BOMBER)
    if already >= len(planes):
        return 0.1
    target = planes[already]
    risk = 0 if raid.night else odds.shot(kit, target, fighter).chance * CARD
    escorts_left = sum(kit.cards[it.card].kind is Kind.FIGHTER for it in planes[already + 1 :])
    return (
        1
        + odds.shot(kit, fighter, target).chance * prize(kit, raid, target)
        - risk
        - 0.2 * escorts_left
    )


def defence_worth(kit: Kit, defence: Card, raid: Raid, bomber: Plane, alive: float) -> float:
    """`alive` is the chance that the bomber has survived the defences given to it so far."""
    card = kit.cards[bomber.card]
    spoiled = (defence.kind is Kind.BALLOONS and not raid.night) * card.dice / 6 * DAMAGE[raid.area]
    chance = odds.defence_chance(defence, card, night=raid.night)
    return alive * (chance * prize(kit, raid, bomber) + spoiled)


def british_win_suits(scores: Mapping[Seat, Score], seat: Seat, rivals: Sequence[Seat]) -> bool:
    """11.1: whether the seat stands at least as well in British points as in German.

    It has just had a turn as the RAF, which flatters its British score and holds back its German.
    """
    british = max((scores[each].british for each in rivals), default=0) - scores[seat].british
    german = max((scores[each].german for each in rivals), default=0) - scores[seat].german
    return not rivals or 2 * (british + JUST_SCORED) <= german - JUST_SCORED
