"""What face-down cards are likely to be, from the lists of the decks, which are public."""

from collections import Counter
from functools import lru_cache
from statistics import mode

from games.battle_of_britain import limits, tactics
from games.battle_of_britain.computer.forecast import Cards
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import Target
from games.battle_of_britain.pieces import Plane
from games.battle_of_britain.terms import MOST_AIRCRAFT, Kind
from games.battle_of_britain.view import BattleView


@lru_cache(1000)
def usual_raid(kit: Kit, target: Target, size: int = MOST_AIRCRAFT) -> Cards:
    """The commonest cards that can go there. Those beyond three are aces, each with a fighter."""
    deck = [name for name in kit.deck("german") if not limits.unfit(kit, name, target)]
    bomber, fighter, ace = (
        [mode(cards)] if (cards := kit.of_kind(deck, kind)) else []
        for kind in (Kind.BOMBER, Kind.FIGHTER, Kind.ACE)
    )
    aces = ace * (size - MOST_AIRCRAFT)
    escort = fighter * max(len(aces), size > 1)
    return (*escort, *bomber * (min(size, MOST_AIRCRAFT) - len(escort)), *aces)


@lru_cache(100)
def usual_fighter(kit: Kit) -> str:
    """A little better than the middle one, since the RAF places its best."""
    fighters = kit.of_kind(kit.deck("british"), Kind.FIGHTER)
    fighters.sort(key=lambda name: tactics.punch(kit, Plane(name)))
    return fighters[len(fighters) * 3 // 5]


@lru_cache(100)
def usual_night_cards(kit: Kit) -> Cards:
    """7.4"""
    return tuple(name for name, _ in Counter(kit.deck("night")).most_common(2))


def next_draw(kit: Kit, view: BattleView, hand: Cards) -> dict[str, float]:
    """The chance of each German card, counting those in other hands as still in the deck."""
    unseen = Counter(kit.deck("german")) - Counter([*view.discards, *hand])
    return {name: count / unseen.total() for name, count in unseen.items()}
