"""The small choices of combat, which run on standing orders unless a seat wants to be asked."""

from collections.abc import Mapping

from games.battle_of_britain.battle import Battle
from games.battle_of_britain.policies import POLICIES
from games.battle_of_britain.terms import BRITISH
from games.core.calls import ByPolicy, Call
from games.core.seats import Seat

NOBODY = "none"


def place_of(value: str) -> int:
    return int(value.removeprefix("card "))


def told_apart(names: Mapping[int, str]) -> dict[str, str]:
    """Labels by value, numbered where two are alike."""
    alike = list(names.values())
    return {
        f"card {place}": name if alike.count(name) == 1 else f"{name} #{alike[:at].count(name) + 1}"
        for at, (place, name) in enumerate(names.items())
    }


def title(hand: Seat) -> str:
    return "The RAF" if hand == BRITISH else hand.capitalize()


def whose(hand: Seat, card: str) -> str:
    """A card with its side, which its name alone does not tell a newcomer."""
    return f"RAF {card}" if hand == BRITISH else f"{title(hand)}'s {card}"


class Deciding(ByPolicy, kw_only=True):
    """`hand` is a German colour, or `BRITISH` for whoever has that role."""

    policies = POLICIES

    hand: Seat = BRITISH

    def seat(self, battle: Battle) -> Seat:
        return battle.defender if self.hand == BRITISH else self.hand

    def chooser(self, battle: Battle, calls: list[Call]) -> Seat | None:
        """The scripted RAF has no seat to ask."""
        return super().chooser(battle, calls) if self.seat(battle) in battle.mode.seats else None
