"""3.7, 6.1: choosing a hand, and changing it."""

from dataclasses import dataclass, field

from games.bomber_command.asks.base import Choose, Prompt, card_choice
from games.bomber_command.cards import CARDS
from games.bomber_command.terms import BRITISH, Symbol
from games.core.decisions import Verb
from games.core.orders import Args
from games.core.shapes import Number, PickOne, PickSome, Shape
from games.core.words import counted, listed

DEALT, HAND, MOST_DRAWN = 8, 5, 3


class PickCard(Choose):
    title, verb, nothing = "Opening hand", "pick", "Draw eight cards, and keep five."

    def question(self) -> str:
        return "Draw eight cards and keep five, or pick one bombing card and draw four blind."

    def shape(self) -> Shape:
        choices = [
            card_choice(self.kit, number)
            for number, symbol in self.kit.symbols.items()
            if symbol is Symbol.BOMBING and CARDS[number].side == BRITISH
        ]
        return PickOne("Bombing card", choices, "3.7.1", least=0)

    def describe(self, plan: list[str]) -> list[str]:
        return [f"Take {CARDS[int(it)].name}, and draw four blind." for it in plan] or [
            self.nothing
        ]


class Keep(Choose):
    title, verb = "Opening hand", "keep"

    def question(self) -> str:
        return "Keep five of these eight cards. The rest are shuffled back."

    def shape(self) -> Shape:
        choices = [card_choice(self.kit, number) for number in self.view.hand]
        return PickSome("Keep", choices, "3.7", least=HAND, most=HAND, unlisted=self.cards_not_held)


@dataclass
class DrawPlan:
    discards: list[int] = field(default_factory=list)
    limit: int = MOST_DRAWN
    count: int = 0


class Draw(Prompt[DrawPlan]):
    title, example = "Draw", "discard Monica, Tinsel; draw 2"

    def question(self) -> str:
        return "Discard any cards, then draw up to three, to a hand of five."

    def blank(self) -> DrawPlan:
        return self._counted(DrawPlan())

    def grammar(self) -> list[Verb[DrawPlan]]:
        return [
            Verb("discard", "Discard", [self._cards], self._discard, key=0),
            Verb("draw", "Draw fewer", [self._number], self._draw, key=0),
        ]

    def describe(self, plan: DrawPlan) -> list[str]:
        names = listed(CARDS[card].name for card in plan.discards)
        draw = counted(plan.count, "card") if plan.count else "nothing"
        return [f"Discard {names or 'nothing'}, and draw {draw}."]

    def _room(self, plan: DrawPlan) -> int:
        assert self.view.seat is not None
        room = HAND - len(self.view.hand) + len(plan.discards)
        return min(MOST_DRAWN, room, self.view.deck_sizes[self.view.seat])

    def _counted(self, plan: DrawPlan) -> DrawPlan:
        plan.count = min(plan.limit, self._room(plan))
        return plan

    def _cards(self, plan: DrawPlan, args: Args) -> Shape:
        choices = [card_choice(self.kit, number) for number in self.view.hand]
        chosen = tuple(map(str, plan.discards))
        return PickSome(
            "Discard",
            choices,
            "6.1",
            least=0,
            most=HAND,
            chosen=chosen,
            unlisted=self.cards_not_held,
        )

    def _discard(self, plan: DrawPlan, args: Args) -> None:
        plan.discards = sorted(map(int, args[0]))
        self._counted(plan)

    def _number(self, plan: DrawPlan, args: Args) -> Shape:
        room = self._room(plan)
        shape = Number("Cards to draw", 0, room, rule="6.1", chosen=plan.count)
        if room == MOST_DRAWN:
            shape.hint = "At most three are drawn in a turn."
        elif room == HAND - len(self.view.hand) + len(plan.discards):
            shape.hint = "A hand holds five, so discard first to draw more."
        else:
            shape.hint = "Your deck has no more, and is never reshuffled."
        return shape

    def _draw(self, plan: DrawPlan, args: Args) -> None:
        plan.limit = int(args[0][0])
        self._counted(plan)
