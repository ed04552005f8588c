"""12.1: a command comes from the hand at its moment, and is discarded."""

from collections.abc import Iterable

from games.battle_of_britain import faces, odds, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.components import Card
from games.battle_of_britain.rules import fighting, script
from games.battle_of_britain.rules.choosing import NOBODY, Deciding, place_of, title, told_apart
from games.battle_of_britain.terms import BRITISH, Effect, Kind
from games.core.calls import Call, Offer, Picks
from games.core.seats import Seat


def held(battle: Battle, hand: Seat, effects: Iterable[Effect]) -> dict[str, tuple[str, Card]]:
    """The hand's commands with those effects, by key, each with its label."""
    wanted, cards = set(effects), battle.kit.cards
    names = battle.kit.of_kind(battle.hands[hand], Kind.COMMAND)
    names = [name for name in names if cards[name].effect in wanted]
    labels = told_apart(dict(enumerate(names)))
    return {key: (label, cards[names[place_of(key)]]) for key, label in labels.items()}


def play(battle: Battle, hand: Seat, card: Card, on: str = "") -> None:
    battle.take(hand, card.name)
    battle.discard(card.name)
    does = f" for the {on}. {faces.text(card, german=hand != BRITISH)}" * bool(on)
    battle.announce("command", f"{title(hand)} plays {card.name}{does}.", "12.1")


class PlayCommands(Deciding, tag="play commands"):
    """Once the pairs are made, the British first. A command helps the paired plane alone."""

    title, subject, window = "Commands", "commands", True

    def question(self, battle: Battle) -> str:
        return "The pairs are made. You may play commands before the dice are rolled (12.1)."

    def pose(self, battle: Battle) -> list[Call]:
        kit, (fight, raid), calls = battle.kit, fighting.current(battle), []
        names, helped = fighting.pair_names(battle, self.hand), set[str]()
        for key, (label, card) in self._held(battle).items():
            offers, playing = [], self._playing(battle, len(helped - {NOBODY}))
            for value, pair in zip(names, fight.pairs, strict=True):
                own, enemy = fighting.leads(battle, pair, self.hand)
                if odds.suits(kit, card, own, enemy):
                    stake = tactics.prize(
                        kit, raid, own if card.effect is Effect.FORMATION else enemy
                    )
                    worth = stake * (playing and value not in helped)
                    offers.append(Offer(value, names[value], weight=tactics.weight(worth)))
            note = faces.text(card, german=self.hand != BRITISH)
            if offers:
                hold = Offer(NOBODY, "Hold", note, declines=True)
                calls.append(Call(key, label, "12.1", (hold, *offers)))
                helped.add(calls[-1].favourite)
        return calls

    def settle(self, battle: Battle, picks: Picks) -> None:
        fight, _ = fighting.current(battle)
        for key, (_, card) in self._held(battle).items():
            if picks.get(key, NOBODY) != NOBODY:
                pair = fight.pairs[place_of(picks[key])]
                pair.commands.append(card.name)
                fight.british_commands += self.hand == BRITISH
                play(battle, self.hand, card, fighting.leads(battle, pair, self.hand)[0].card)

    def _playing(self, battle: Battle, chosen: int) -> bool:
        """Whether policy plays another, after those `chosen` in this window."""
        if battle.scripted and self.hand == BRITISH:
            fight, raid = fighting.current(battle)
            left, played = len(self._held(battle)) - chosen, fight.british_commands + chosen
            return script.spares_a_command(battle, raid, left, played)
        return self.policy(battle) != "hold"

    def _held(self, battle: Battle) -> dict[str, tuple[str, Card]]:
        """12.2.1, 12.2.2: there is no ambush in an event's turn."""
        british = [Effect.ABREAST] + [Effect.AMBUSH] * (not battle.directive)
        german = [Effect.BOUNCE, Effect.FORMATION]
        return held(battle, self.hand, british if self.hand == BRITISH else german)
