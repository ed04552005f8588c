"""Build a position, run a phase of it on scripted dice, and answer its prompts in typed text."""

from contextlib import suppress
from random import Random

import pytest
from msgspec import field

from games.bomber_command import plots, routes
from games.bomber_command.cards import CARDS
from games.bomber_command.night import Drop, Raid
from games.bomber_command.pieces import Fighter, Plot
from games.bomber_command.rules.detection import Detection
from games.bomber_command.rules.fighters import Deployment, FighterMove
from games.bomber_command.rules.hands import DrawPhase
from games.bomber_command.rules.intruders import AirDefence
from games.bomber_command.rules.marking import BombingPhase
from games.bomber_command.rules.raid_move import RaidMove
from games.bomber_command.rules.results import name_raid
from games.bomber_command.rules.tame_boar import TameBoarPhase
from games.bomber_command.rules.turn import Turn
from games.bomber_command.terms import BERLIN, BRITISH, RaidKind, Status, Weather, Zone
from games.bomber_command.view import Counter, Target
from games.core import catalogue, typed
from games.core.dice import PUBLIC, Dice, seed_from
from games.core.events import heard_by
from games.core.match import Match, settings
from games.core.orders import Refusal
from games.core.state import Question
from tests.games.bomber_command.tables import PACK

ROUTE = "C6 H5 Hannover I3 C6"
"""Its head ends turns 1 to 9 in D5, F5, H5, J5, J4, I3, G4, E5 and C6, and bombs on turn 5.

Hex by hex: C6 D5 E6 F5 G6 H5 I5 J5 K5 J4 J3 I3 H3 G4 F4 E5 D5 C6. It turns once on the way out.
"""
MOST_PROMPTS = 2000


class ScriptedDice(Dice):
    """Open rolls follow the script. After it they are 1 and 2 in turn, on which nothing happens."""

    script: list[int] = field(default_factory=list)

    def below(self, limit, stream):
        blind = super().below(limit, stream)
        if stream != PUBLIC:
            return blind
        return self.script.pop(0) - 1 if self.script else self.counters[stream] % 2


class Halt(Question, tag="halt"):
    """Lies under the phase being tested."""


class Position:
    def __init__(self, scenario, *, seed=0, pack=PACK, **options):
        self.game = catalogue.load("bomber-command", pack)
        _, chosen = settings(self.game, scenario, options)
        self.state = self.game.start(scenario, chosen, ScriptedDice(seed_from(seed)))
        self.match = Match(self.game, self.state)
        self.kit = self.state.kit
        self.events = []

    # Building

    def laid_out(self):
        """Turn 1 of a clear night: no cards, every unit ready, and main force A bound for K5."""
        night = self.state
        night.turn, night.stack = 1, [Halt(seats=[BRITISH])]
        night.air.jamming = 5 if night.scenario == BERLIN else 6
        night.sky.weather, night.sky.dawn = dict.fromkeys(Zone, Weather.CLEAR), 16
        night.weather_markers = {zone: index for index, zone in enumerate(Zone)}
        for name, unit in self.kit.units.items():
            night.fighters[name] = Fighter(name, depleted=unit.full is None)
        return self.with_raid()

    def with_options(self, *advanced, **options):
        self.state.options |= dict.fromkeys(advanced, "on") | options
        return self

    def strict(self):
        return self.with_options(pace="strict")

    def with_weather(self, weather, *zones):
        self.state.sky.weather |= dict.fromkeys(map(Zone, zones or Zone), Weather(weather))
        return self

    def with_raid(self, kind=RaidKind.MAIN, route=ROUTE, target="Hannover", id="A", **timing):
        """The route need not be legal, or come home."""
        points = [self.kit.hex_of(place) for place in route.split()]
        track = plots.track_through(self.kit, points, RaidKind.MAIN)
        if kind is RaidKind.DECOY:
            plot = Plot(kind, track, **timing)
        else:
            plot = Plot(kind, track, target, track.index(self.kit.hex_of(target)), **timing)
        self.state.raids[id] = Raid(id, plot)
        mains = plots.mains([raid.plot for raid in self.state.raids.values()])
        self.state.targets = [Target(each.target, 7) for each in mains]
        return self

    def on_turn(self, turn, *, moved=True):
        """Put each raid where it is after that turn's Raid Move, or before it."""
        self.state.turn, last = turn, turn - (not moved)
        self.state.drops = []
        for raid in self.state.raids.values():
            plot = raid.plot
            raid.at = routes.position(plot, last)
            if plot.kind in (RaidKind.MAIN, RaidKind.MOSQUITO):
                dropped = routes.turn_at(plot, plot.aim)
                if turn - 1 <= dropped <= last:
                    self.state.drops.append(Drop(plot.target, dropped, raid.id))
        return self

    def with_fighter(self, name, place=None, *, fuel=5, **markers):
        """Airborne in a hex, stacked on a city or beacon, or with `raid` inside one."""
        fighter = self.state.fighters[name]
        fighter.status, fighter.fuel = Status.AIRBORNE, fuel
        if place:
            fighter.hex = self.kit.hex_of(place)
            fighter.box = "" if place == fighter.hex else place
        for marker, value in markers.items():
            setattr(fighter, marker, value)
        if fighter.raid:
            name_raid(self.state, self.raid(fighter.raid))
        return self

    def with_counters(self):
        """Every raid has been detected, with its stream."""
        self.state.counters = [
            Counter(hex_, stream=bool(index))
            for raid in self.state.raids.values()
            for index, hex_ in enumerate(self.state.hexes_of(raid))
        ]
        return self

    def with_cards(self, *cards):
        for card in cards:
            self.state.decks[CARDS[card].side].hand[card] = self.state.turn
        return self

    def with_orders(self, seat, text):
        decision = self.game.standing_orders(self.view(seat))
        self.events += self.match.instruct(seat, typed.parse(decision, text))
        return self

    def roll_next(self, *dice):
        self.state.dice.script += dice
        return self

    # Running, as far as the first prompt

    def run(self, *steps):
        self.state.then(*steps)
        while not self.state.question and not self.state.result:
            self.state.stack.pop().run(self.state)
        self.events += self.state.told
        self.state.told.clear()
        return self

    def draw(self):
        return self.run(DrawPhase())

    def fighter_move(self):
        """With the Scramble phase."""
        return self.run(FighterMove())

    def raid_move(self, turn):
        return self.on_turn(turn, moved=False).run(RaidMove())

    def detection(self):
        return self.run(Detection())

    def tame_boar(self):
        return self.run(TameBoarPhase(), AirDefence())

    def deployment(self):
        """With the Recovery phase."""
        return self.run(Deployment())

    def bombing(self):
        return self.run(BombingPhase())

    def play_from(self, turn):
        """Whole turns, to the end of the game."""
        self.on_turn(turn, moved=False).state.turn -= 1
        return self.run(Turn())

    # Answering

    def answer(self, seat, text="", at=None):
        """`at` is a kind of prompt, or a card window, to pass on to first."""
        if at:
            self.pass_to(seat, at)
        self.events += self.match.answer(seat, typed.parse(self.match.decision(seat), text))
        return self

    def refusal(self, seat, text="", at=None):
        if at:
            self.pass_to(seat, at)
        with pytest.raises(Refusal) as caught:
            self.answer(seat, text)
        return Refused(caught.value)

    def play(self, card, rest="", at=None):
        return self.answer(CARDS[card].side, f"play {card} {rest}", at)

    def pass_to(self, seat, at):
        def there():
            view = self.view(seat)
            return view.ask and at in (view.ask.kind, view.window and view.window.when)

        self.pass_until(there)
        assert there(), f"{seat} was never asked at {at}"
        return self

    def pass_until(self, done):
        for _ in range(MOST_PROMPTS):
            if not self.waiting or done():
                return self
            self.pass_once()
        raise AssertionError("the game does not end")

    def pass_once(self):
        """Confirm the empty draft, or give any answer where one is required."""
        seat = self.waiting[0]
        with suppress(Refusal):
            return self.answer(seat)
        self.events += self.match.answer(seat, self.match.decision(seat).random(Random(0)))
        return self

    def finish(self):
        return self.pass_until(lambda: False)

    def prompts(self):
        """Pass to the end, and list who was asked what: the window for cards, or else the kind."""
        asked = []
        while self.waiting:
            view = self.view(self.waiting[0])
            asked.append((view.seat, view.window.when if self.asked == "cards" else self.asked))
            self.pass_once()
        return asked

    # Reading

    @property
    def waiting(self):
        return () if isinstance(self.state.question, Halt) else self.match.waiting

    @property
    def asked(self):
        return self.view(self.waiting[0]).ask.kind if self.waiting else None

    @property
    def fighters_lost(self):
        return self.state.score.fighters_lost

    def view(self, seat):
        return self.match.view(seat)

    def fighter(self, name):
        return self.state.fighters[name]

    def raid(self, id="A"):
        return self.state.raids[id]

    def hand(self, seat):
        return set(self.state.decks[seat].hand)

    def markers(self):
        return [(marker.hex, marker.kind, marker.city) for marker in self.view(None).markers]

    def counters(self):
        """The hexes of the heads, and of the streams."""
        shown = self.view(None).counters
        return [it.hex for it in shown if not it.stream], [it.hex for it in shown if it.stream]

    def heard(self, seat):
        return heard_by(seat, self.events)

    def told(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    def modifiers(self, kind):
        """What was added to each roll of that kind."""
        return [it.roll.total - sum(it.roll.dice) for it in self.told(kind) if it.roll]


class Refused(str):
    """A refusal's words, with its mends."""

    def __new__(cls, refusal):
        words = super().__new__(cls, refusal)
        words.mends = refusal.mends
        return words
