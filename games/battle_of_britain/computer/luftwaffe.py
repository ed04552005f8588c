"""7.2: a German seat's swap, or its raid."""

from functools import lru_cache
from itertools import combinations
from random import Random

from games.battle_of_britain import limits, odds
from games.battle_of_britain.asks import naming
from games.battle_of_britain.asks.raiding import SECOND_SWAP, Raiding, value_of
from games.battle_of_britain.computer import guesses
from games.battle_of_britain.computer.forecast import REMEMBERED, Cards
from games.battle_of_britain.computer.prospects import AIRFIELDS, Prospects
from games.battle_of_britain.computer.stakes import stakes_of
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import TARGETS, Target
from games.battle_of_britain.terms import Effect, Kind
from games.core.orders import Answer, Order

WHIM = 0.12
"""The spread of the noise on each target's worth, so that the RAF cannot count on one."""
WORTH_A_SWAP = 0.08
"""A swap is one more prompt for a player who follows the suggestion."""
TARGETS_FOR_A_SWAP = 2


@lru_cache(REMEMBERED)
def forces(kit: Kit, hand: Cards, target: Target) -> list[Cards]:
    """Every legal raid from that hand."""
    return _raids(kit, tuple(kit.in_order(it for it in hand if not limits.unfit(kit, it, target))))


@lru_cache(REMEMBERED)
def _raids(kit: Kit, cards: Cards) -> list[Cards]:
    picks = (pick for size in range(len(cards)) for pick in combinations(cards, size + 1))
    return [pick for pick in dict.fromkeys(picks) if _legal(kit, pick)]


@lru_cache(REMEMBERED)
def _legal(kit: Kit, cards: Cards) -> bool:
    return not limits.raid_fault(kit, cards)


class Commander:
    def __init__(self, prompt: Raiding, rng: Random) -> None:
        self.prompt, self.kit, self.view = prompt, prompt.kit, prompt.view
        self.hand, self.stakes = tuple(prompt.hand), stakes_of(self.kit, self.view)
        self.prospects = Prospects(self.kit, self.view, self.stakes)
        self.whims = {target: rng.gauss(0, WHIM) for target in TARGETS}
        self._worths: dict[tuple[Target, Cards], float] = {}

    def answer(self) -> Answer:
        prompt = self.prompt
        if not prompt.targets:
            count = 1 if prompt.may_swap else SECOND_SWAP * prompt.must_show
            return _swap(self._spares()[:count])
        targets = sorted(prompt.targets, key=lambda it: -self._best(self.hand, [it]))
        if prompt.may_swap and (card := self._to_swap(targets[:TARGETS_FOR_A_SWAP])):
            return _swap([card])
        target = targets[0]
        cards = max(forces(self.kit, self.hand, target), key=lambda it: self._worth(target, it))
        return (Order.of("raid", value_of(target), naming.values_of(cards)),)

    def _worth(self, target: Target, cards: Cards) -> float:
        if (target, cards) not in self._worths:
            self._worths[target, cards] = self.prospects.worth(target, cards) + self.whims[target]
        return self._worths[target, cards]

    def _best(self, hand: Cards, targets: list[Target]) -> float:
        """A hand that cannot raid is worse than any that can."""
        return max(
            (self._worth(it, cards) for it in targets for cards in forces(self.kit, hand, it)),
            default=-100,
        )

    def _to_swap(self, targets: list[Target]) -> str | None:
        """The card that is missed least, if the deck is likely to better it."""

        def without(card: str) -> Cards:
            at = self.hand.index(card)
            return self.hand[:at] + self.hand[at + 1 :]

        card = max(self._spares(), key=lambda it: self._best(without(it), targets) - self._kept(it))
        hoped = sum(
            chance * (self._best((*without(card), drawn), targets) + self._kept(drawn))
            for drawn, chance in guesses.next_draw(self.kit, self.view, self.hand).items()
        )
        gain = hoped - self._best(self.hand, targets) - self._kept(card)
        return card if gain > WORTH_A_SWAP else None

    def _spares(self) -> list[str]:
        """The hand, with first the cards that it has most of and that promise least."""
        kinds = [self.kit.cards[name].kind for name in self.hand]
        return sorted(
            self.hand, key=lambda it: self._kept(it) - 0.1 * kinds.count(self.kit.cards[it].kind)
        )

    def _kept(self, name: str) -> float:
        """What a card is worth outside this turn's raid. A command that is played is a card gone
        from the deck (12.1), so it may be worth less than nothing."""
        card, stakes = self.kit.cards[name], self.stakes
        if card.kind is not Kind.COMMAND:
            return 0.04 * (card.rating + 2 * odds.payload(card) + 3 * (card.kind is Kind.ACE))
        bomber = self.kit.cards[guesses.usual_raid(self.kit, AIRFIELDS, 1)[0]]
        damage = max(stakes.yields.values())
        saved = stakes.german_card + odds.payload(bomber) * damage
        pip = {
            Effect.AIM: bomber.dice * damage,
            Effect.BOUNCE: stakes.british_card + stakes.point + saved / 3,
            Effect.FORMATION: saved,
        }.get(card.effect, 0)
        return 0.7 * (card.amount * pip / 6 - stakes.german_card)


def _swap(cards: list[str]) -> Answer:
    return (Order.of("swap", naming.values_of(cards)),) if cards else ()
