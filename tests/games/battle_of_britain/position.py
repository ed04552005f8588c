"""Build a position, play a turn on scripted dice and draws, and answer prompts in typed text."""

import re

import pytest
from msgspec import field

from games.battle_of_britain.decks import GermanDeck
from games.battle_of_britain.rules.refill import Reprisal
from games.battle_of_britain.rules.turn import Turn
from games.battle_of_britain.terms import BRITISH, COLOURS, Area, Directive
from games.battle_of_britain.view import CallsAsk
from games.core import catalogue, typed
from games.core.dice import PUBLIC, Dice, seed_from
from games.core.events import heard_by
from games.core.match import Match, settings
from games.core.orders import Refusal
from games.core.state import Question
from tests.games.battle_of_britain.tables import DOCKS, PACK

RED, BLUE, GREEN, YELLOW = COLOURS
RADAR, AIRFIELDS, LONDON, CITIES = Area
DECK = 20


class ScriptedDice(Dice):
    """Open rolls follow the script, and after it are 6, which misses. So do draws, by stream."""

    script: list[int] = field(default_factory=list)
    draws: dict[str, list[str | int]] = field(default_factory=dict)

    def below(self, limit, stream):
        blind = super().below(limit, stream)
        if stream != PUBLIC:
            return blind
        return self.script.pop(0) - 1 if self.script else 5

    def draw(self, cup, stream):
        if self.draws.get(stream):
            return cup.pop(cup.index(self.draws[stream].pop(0)))
        return super().draw(cup, stream)


class Halt(Question, tag="halt"):
    """Stops a turn once the table has been cleared, before any card is drawn."""


def cards(text):
    return [name for name in text.split(", ") if name]


class Position:
    """Red has the marker and every hand is empty, so a seat that is dealt nothing sits out.

    The German deck is all Dorniers, with no events, and the British all Defiants.
    """

    def __init__(self, scenario="fixed-4", **options):
        self.game = catalogue.load("battle-of-britain", PACK)
        _, chosen = settings(self.game, scenario, options)
        self.state = battle = self.game.start(scenario, chosen, ScriptedDice(seed_from(0)))
        self.match = Match(self.game, battle)
        battle.stack.pop().run(battle)
        battle.told.clear()
        battle.stack, battle.marker, self.events = [], RED, []
        battle.hands = {hand: [] for hand in battle.hands}
        self.with_decks(german=DECK, british=DECK)

    # Building

    def holding(self, **hands):
        for hand, names in hands.items():
            self.state.give(hand, *cards(names))
        return self

    def with_decks(self, german=None, british=None):
        if german is not None:
            self.state.german_deck = GermanDeck(["Do 17Z"] * german)
        if british is not None:
            self.state.british_deck = ["Defiant I"] * british
        return self

    def with_defences(self, area, names):
        self.state.table.sectors[area].defences += cards(names)
        return self

    def with_radar(self, damage):
        self.state.radar = damage
        return self

    def with_event(self, *events):
        """They have been drawn, and the first acts this turn."""
        self.state.waiting_events += events
        return self

    def with_events_on_top(self, *events):
        self.state.german_deck.events = list(events)
        return self

    def late(self):
        """Both events are over, and each result card that is not scripted is worth 2."""
        self.state.past_events = list(Directive)
        return self.draw_next("results", *[DOCKS + at for at in range(6)])

    def with_scores(self, **scores):
        for seat, (british, german) in scores.items():
            self.state.scores[seat].british, self.state.scores[seat].german = british, german
        return self

    def with_orders(self, seat, text):
        decision = self.game.standing_orders(self.view(seat))
        self.events += self.match.instruct(seat, typed.parse(decision, text))
        return self

    def roll_next(self, *dice):
        self.state.dice.script += dice
        return self

    def draw_next(self, stream, *drawn):
        self.state.dice.draws[stream] = list(drawn)
        return self

    def german_draws(self, names):
        self.state.german_deck.unseen += cards(names)
        return self.draw_next("german deck", *cards(names))

    def night_cards(self, names):
        return self.draw_next("night deck", *cards(names))

    # Running, as far as the next prompt

    def begin(self):
        Turn().run(self.state)
        stack = self.state.stack
        at = next(at for at, step in enumerate(stack) if isinstance(step, Reprisal))
        stack.insert(at + 1, Halt(seats=[RED]))
        return self._run()

    def play(self, **orders):
        """Deal each hand the cards that its order names in full, and place them.

        It stops at the first prompt that is not for placing, or when the table has been cleared.
        """
        names = "|".join(sorted(self.state.kit.cards, key=len, reverse=True))
        for hand, text in orders.items():
            self.state.give(hand, *re.findall(names, text))
        self.begin()
        while self.waiting and not isinstance(self.view(self.waiting).ask, CallsAsk):
            hand = BRITISH if self.waiting == self.state.defender else self.waiting
            self.answer(self.waiting, orders.pop(hand, ""))
        return self

    def refill(self):
        """On to the first prompt of the next turn."""
        assert isinstance(self.state.stack.pop(), Halt)
        return self._run()

    def _run(self):
        while not self.state.question and not self.state.result:
            self.state.stack.pop().run(self.state)
        self.events += self.state.told
        self.state.told.clear()
        return self

    # Answering

    def answer(self, seat, text=""):
        self.events += self.match.answer(seat, typed.parse(self.match.decision(seat), text))
        return self

    def refusal(self, seat, text=""):
        with pytest.raises(Refusal) as caught:
            self.answer(seat, text)
        return str(caught.value)

    def pass_to(self, seat):
        while self.waiting != seat:
            assert self.waiting, f"{seat} was never asked"
            self.answer(self.waiting)
        return self

    def prompts(self):
        """Confirm each prompt as it stands, and list who was asked what."""
        asked = []
        while self.waiting:
            asked.append((self.waiting, self.asked))
            self.answer(self.waiting)
        return asked

    # Reading

    @property
    def waiting(self):
        halted = isinstance(self.state.question, Halt) or self.state.result
        return None if halted else self.match.waiting[0]

    @property
    def asked(self):
        return self.match.decision(self.waiting).title

    @property
    def lost(self):
        return ", ".join(self.state.discards)

    def view(self, seat):
        return self.match.view(seat)

    def hand(self, seat):
        return ", ".join(self.state.hands[seat])

    def defences(self, area):
        return ", ".join(self.state.table.sectors[area].defences)

    def placed(self):
        """The RAF's face-down cards, by area."""
        sectors = self.state.table.sectors.items()
        return {area: ", ".join(it.day.cards) for area, it in sectors if it.day.cards}

    def points(self, seat):
        """German points, or with `BRITISH` those of the RAF's player."""
        scores = self.state.scores
        return scores[self.state.defender].british if seat == BRITISH else scores[seat].german

    def heard(self, seat):
        return [event.text for event in heard_by(seat, self.events)]

    def told(self, *kinds):
        return [event.text for event in self.events if event.kind in kinds]

    def needed(self):
        """The number that each shot in air combat had to roll."""
        return [event.roll.against for event in self.events if event.kind == "shot"]


def duel(german, british, *dice, position=None):
    """Red's raid meets the RAF over the airfields."""
    position = (position or Position()).roll_next(*dice)
    return position.play(red=f"airfields with {german}", british=f"airfields with {british}")
