"""6.2: a card window, and the reply to an enemy card."""

from dataclasses import dataclass
from itertools import combinations

from games.bomber_command import card_rules
from games.bomber_command.asks.attacks import attack_in_words
from games.bomber_command.asks.base import CardPrompt, Plan, Prompt, card_choice
from games.bomber_command.cards import CARDS
from games.bomber_command.terms import GERMAN, NATION, Phase
from games.bomber_command.view import AttackView, Sketch, When
from games.core.decisions import Verb
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.views import View
from games.core.words import counted, listed


@dataclass
class CardsPlan(Plan):
    spend: bool | None = None


class Cards(CardPrompt[CardsPlan]):
    title = "Cards"

    def question(self) -> str:
        window = self.view.window
        assert window is not None
        units, attack = listed(window.units), window.attack
        if attack and window.when is When.ATTACK:
            moment = f"About to roll: {attack_in_words(self.kit, self.view, attack)}."
        elif attack:
            moment = f"{units} has hit {counted(attack.losses, 'bomber')}."
        else:
            moment = {
                When.SCRAMBLE: f"Taking off: {units}.",
                When.RAID_MOVE: "The raids are about to move.",
                When.BOMB_DROP: "Bombs are falling, and Germany is about to declare attacks.",
                When.DETECTION: f"Detection is about to be rolled against {self.view.air.jamming}.",
                When.DETECTED: "The detection roll succeeded, and the counters are not yet shown.",
                When.INFILTRATION: f"{units} is about to try to infiltrate.",
                When.RECOVERY: f"Landing: {units or 'a bomber stream, in England'}.",
                When.MARKING: "The marking roll is next.",
                When.CONVERSION: f"A fire is about to start in area {window.area}.",
            }.get(window.when, f"{self.view.phase} is next.")
        if self._has_a_play() or self._exploitable():
            return f"{moment} Play any cards now; the rest follow their standing orders."
        skip = " The standing order “carry on” skips this prompt." * (self.ask.about == Phase.DRAW)
        return (
            f"{moment} None of your cards can be played now. You are asked so that no one can "
            f"tell.{skip}"
        )

    def blank(self) -> CardsPlan:
        return CardsPlan()

    def grammar(self) -> list[Verb[CardsPlan]]:
        spend = Verb("damage", "Flak damage", [self._spending], self._spend, key=0)
        return [*self.card_verbs(), *[spend] * bool(self._exploitable())]

    def describe(self, plan: CardsPlan) -> list[str]:
        lines = self.describe_cards(plan) or ["Play no card now."]
        attack = self._exploitable()
        if attack and (attack.spending if plan.spend is None else plan.spend):
            lines.append("Spend one flak damage for +1.")
        return lines

    def sketch(self, plan: CardsPlan) -> View:
        window = self.view.window
        return self.drawn(Sketch(areas=(window.area,))) if window and window.area else self.view

    def _has_a_play(self) -> bool:
        return bool(self._card(self.blank(), ()).offer())

    def _exploitable(self) -> AttackView | None:
        """9.8.4"""
        window = self.view.window
        attack = window.attack if window and window.when is When.ATTACK else None
        return attack if attack and attack.damaged and self.view.seat == GERMAN else None

    def _spending(self, plan: CardsPlan, args: Args) -> Shape:
        choices = [Choice("spend", "Spend", "+1 on this attack"), Choice("keep", "Keep")]
        return PickOne("Flak damage", choices, "9.8.4")

    def _spend(self, plan: CardsPlan, args: Args) -> None:
        plan.spend = args[0] == ("spend",)


class Reply(Prompt[list[int]]):
    title = "Cancel a card?"

    def question(self) -> str:
        assert self.view.window and self.view.window.card
        card = CARDS[self.view.window.card.card]
        return (
            f"{NATION[card.side]} has played {card.name}. You may cancel it with a card that "
            f"names it, or with any two {self.kit.symbols[card.number]} cards."
        )

    def blank(self) -> list[int]:
        return []

    def grammar(self) -> list[Verb[list[int]]]:
        aliases = ("cancel it", "yes")
        return [Verb("cancel", "Cancel it", [self._cards], self._cancel, key=0, aliases=aliases)]

    def describe(self, plan: list[int]) -> list[str]:
        if plan:
            return [f"Cancel it with {listed(CARDS[card].name for card in plan)}."]
        able = self._cards(plan, ()).offer()
        if able:
            return [f"Let it stand. You could cancel it, using {listed(it.label for it in able)}."]
        return ["Nothing in your hand cancels it. You are asked so that no one can tell."]

    def named(self) -> list[int]:
        return [it for it in self.view.hand if any(card_rules.legal(self.kit, self.view, it))]

    def _cards(self, plan: list[int], args: Args) -> Shape:
        pair = card_rules.pair_for(self.kit, self.view)
        able = [*self.named(), *pair * (len(pair) > 1)]
        choices = [
            card_choice(
                self.kit,
                card,
                f"{CARDS[card].name} neither names that card (6.2.2) nor makes a pair with its "
                "symbol (6.2.3)." * (card not in able),
            )
            for card in self.view.hand
        ]
        ways = [*((card,) for card in self.named()), *combinations(pair, 2)]
        return PickSome(
            "Cancel it with",
            choices,
            "6.2.3",
            lead="with",
            least=0,
            most=2,
            chosen=tuple(map(str, plan)),
            default=tuple(map(str, ways[0])) if len(ways) == 1 else None,
            hint="" if able else "Nothing in your hand cancels it: “pass” lets it stand.",
            unlisted=self.cards_not_held,
        )

    def _cancel(self, plan: list[int], args: Args) -> None:
        cards = [int(card) for card in args[0]]
        if len(cards) == 1 and cards[0] not in self.named():
            raise Refusal("A symbol cancels only in a pair (6.2.3). Pick a second card with it.")
        if len(cards) == 2 and not set(cards) <= set(card_rules.pair_for(self.kit, self.view)):
            raise Refusal("Both cards of a pair must bear its symbol (6.2.3). Pick again.")
        plan[:] = cards
