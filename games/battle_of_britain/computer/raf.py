"""6, 7.3: the British seat's placing, and the defence that it moves."""

from functools import lru_cache
from itertools import combinations
from random import Random

from games.battle_of_britain import limits
from games.battle_of_britain.asks.placing import Intercepting, orders_for
from games.battle_of_britain.computer.forecast import REMEMBERED, Cards
from games.battle_of_britain.computer.threats import Threats
from games.battle_of_britain.limits import Move, Placing
from games.battle_of_britain.terms import DEFENCES, Area, Directive, Kind
from games.core.orders import Answer

WHIM, BLIND_WHIM = 0.03, 0.15
"""The spread of the noise on a card's worth in each area, so that a raider cannot count on it."""
WORTH_DOING = 0.06


class Controller:
    def __init__(self, prompt: Intercepting, rng: Random) -> None:
        self.prompt, self.kit, self.view = prompt, prompt.kit, prompt.view
        self.threats = Threats(self.kit, self.view, rng)
        whim = BLIND_WHIM if self.view.radar else WHIM
        self.whims = {(area, card): rng.gauss(0, whim) for area in Area for card in prompt.hand}
        self.placed = {area: tuple(it.day.cards) for area, it in self.view.table.sectors.items()}
        self._worths: dict[tuple[Area, Cards], float] = {}

    def answer(self) -> Answer:
        move = self._move() if self.prompt.ask.may_move else None
        cards = self._cards()
        self._add_aces(cards)
        return orders_for(Placing({area: list(it) for area, it in cards.items() if it}, move))

    def _worth(self, area: Area, cards: Cards) -> float:
        if (area, cards) not in self._worths:
            worth = self.threats.defended(area, self.placed[area] + cards)
            self._worths[area, cards] = worth + sum(self.whims[area, card] for card in cards)
        return self._worths[area, cards]

    def _move(self) -> Move | None:
        gains = {
            Move(card, start, end): self.threats.lasting(card, end, at_home=False)
            - self.threats.lasting(card, start, at_home=True)
            for start, sector in self.view.table.sectors.items()
            for card in sector.defences
            for end in Area
            if end is not start
        }
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > WORTH_DOING else None

    def _cards(self) -> dict[Area, Cards]:
        """Area by area, the best way to have used each part of the hand."""
        kit, quota, owed = self.kit, self.prompt.quota, self.prompt.owed
        hand = tuple(kit.of_kind(self.prompt.hand, Kind.FIGHTER, *DEFENCES))
        best: dict[Cards, tuple[float, dict[Area, Cards]]] = {hand: (0, {})}
        for area in quota.areas:
            room = quota.in_area - len(kit.of_kind(self.placed[area], Kind.FIGHTER, *DEFENCES))
            before, best = best, {}
            for left, (worth, plan) in before.items():
                due = owed - len(hand) + len(left)
                least = due if area is quota.areas[-1] else 0
                for cards, rest in _picks(left, least, min(room, due)):
                    total = worth + self._worth(area, cards)
                    if rest not in best or total > best[rest][0]:
                        best[rest] = total, plan | {area: cards}
        ranked = sorted(best.values(), key=lambda it: -it[0])
        return next(plan for _, plan in ranked if self._legal(plan))

    def _add_aces(self, plan: dict[Area, Cards]) -> None:
        """12.3. Against London they must fly (12.2.2)."""
        for ace in self.kit.of_kind(self.prompt.hand, Kind.ACE):
            gains = {
                area: self._worth(area, (*cards, ace)) - self._worth(area, cards)
                for area, cards in plan.items()
                if self._legal(plan | {area: (*cards, ace)})
            }
            if gains and (
                max(gains.values()) > WORTH_DOING or self.view.directive is Directive.LONDON
            ):
                plan[max(gains, key=gains.__getitem__)] += (ace,)

    def _legal(self, plan: dict[Area, Cards]) -> bool:
        cards = {area: list(it) for area, it in plan.items()}
        return not limits.placing_fault(self.kit, self.view, cards)


@lru_cache(REMEMBERED)
def _picks(cards: Cards, least: int, most: int) -> list[tuple[Cards, Cards]]:
    """Each way to take some of the cards, with those that are left."""
    places = range(len(cards))
    ways = (
        (tuple(cards[at] for at in pick), tuple(cards[at] for at in places if at not in pick))
        for size in range(least, most + 1)
        for pick in combinations(places, size)
    )
    return list(dict(ways).items())
