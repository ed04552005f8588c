"""Build a position, run a phase of it on scripted dice, and answer its prompts in typed text.

North is up the rows. From 0912 the neighbours are 0913, 1012, 1011, 0911, 0811 and 0812, clockwise.
"""

import pytest
from msgspec import field
from msgspec.structs import replace

from games.core import typed
from games.core.dice import PUBLIC, Dice, seed_from
from games.core.events import heard_by
from games.core.match import Match, settings
from games.core.orders import Refusal
from games.nightfighter.game import Nightfighter
from games.nightfighter.grid import FACINGS
from games.nightfighter.pieces import Bomber, Fighter, Report, Sky
from games.nightfighter.rules.airborne import AiPhase
from games.nightfighter.rules.bombers import BomberPhase
from games.nightfighter.rules.choosing import Asking
from games.nightfighter.rules.combat import CombatPhase
from games.nightfighter.rules.entry import EntryPhase
from games.nightfighter.rules.fighters import FighterPhase
from games.nightfighter.rules.flak import FlakPhase
from games.nightfighter.rules.intruders import IntruderPhase
from games.nightfighter.rules.searchlights import SearchlightPhase
from games.nightfighter.rules.tally import TallyPhase
from games.nightfighter.rules.turn import Turn
from games.nightfighter.terms import PILOT, Gear, Moon, Role, Skill, Status, Visibility
from tests.games.nightfighter import tables

OPTIONS = {option.id for option in Nightfighter.options}
NUMBERS = {"Red": 4, "Blue": 5, "White": 6}
QUIET = {PUBLIC: 1, "reaction": 1, "gunners": 1, "intruders": 1, "corkscrew": 3}
"""Unscripted dice, on which nothing is found or hit, and a corkscrew goes straight."""


class ScriptedDice(Dice):
    """Unless `fair`, the umpire takes the middle one of his choices, so a lost bomber stays put."""

    scripts: dict[str, list[int]] = field(default_factory=dict)
    fair: bool = False

    def below(self, limit, stream):
        blind = super().below(limit, stream)
        if self.scripts.get(stream):
            return self.scripts[stream].pop(0) - 1
        if self.fair:
            return blind
        return QUIET[stream] - 1 if stream in QUIET else limit // 2 if stream == "umpire" else blind


class Halt(Asking, tag="halt"):
    """Lies under the phase being tested."""

    def ask(self, seat):
        return None


def night(**changes):
    """Turn 1 of a clear, moonless night of moderate visibility, with nothing on the map."""
    return Position(**changes).laid_out()


def red(hex_="0912", **changes):
    """The same, with the fighter Red."""
    fields = {key: changes.pop(key) for key in ("ai", "gear", "skill", "dives") if key in changes}
    return night(**changes).with_fighter("Red", hex_, **fields)


def on_a_tail(*, bomber=(), **changes):
    """Red has tallied bomber 102 in 0912, and is ready to fire."""
    return red(**changes).with_bomber("0912", tallied_by=["Red"], **dict(bomber))


class Position:
    def __init__(self, *, seed=None, **changes):
        """`changes` are options, and changes to the pack. With a seed the dice are fair."""
        options = {key: changes.pop(key) for key in OPTIONS & set(changes)}
        self.game = Nightfighter(tables.pack(**changes))
        scenario, chosen = settings(self.game, tables.SCENARIO, options)
        dice = ScriptedDice(seed_from(seed or 0), fair=seed is not None)
        self.state = self.game.start(scenario, chosen, dice)
        self.match = Match(self.game, self.state)
        self.kit = self.state.kit
        self.events = []

    # Building

    def laid_out(self):
        """One bomber waits for turn 40, so that an empty map does not end the game."""
        sortie, it = self.state, self.kit.conditions
        sortie.stack, sortie.colour, sortie.phantom = [Halt(seats=[PILOT])], "red", "0302"
        sortie.sky = Sky(Moon(it.moon), Visibility(it.visibility), it.cloud == "cloudy")
        return self.with_pool(901).on_turn(1)

    def on_turn(self, turn):
        self.state.turn, self.state.reports = turn, [Report(it + 1) for it in range(turn)]
        return self

    def with_pool(self, *ids, aircraft="Heavy", role=Role.BOMBER):
        """Attackers yet to be drawn, in place of the one that waits."""
        self.state.bombers.pop(901, None)
        for id in ids:
            fit, armed = self.kit.fit(aircraft, ""), role is Role.TORPEDO
            self.state.bombers[id] = Bomber(id=id, fit=fit, role=role, armed=armed)
        self.state.pool = [it.id for it in self.state.bombers.values() if not it.hex]
        return self

    def with_fighter(self, name, place="", aircraft="Hunter", *, seat=PILOT, **fields):
        """`place` is a hex, with a heading unless north. With none it is in the beacon box."""
        fit, skill = self._fit(aircraft, fields), Skill(fields.pop("skill", "regular"))
        fighter = Fighter(name=name, number=NUMBERS[name], seat=seat, fit=fit, skill=skill)
        self.state.fighters[name] = replace(fighter, **_placed(place), **fields)
        return self

    def with_bomber(self, place, id=102, aircraft="Heavy", **fields):
        fit = self._fit(aircraft, fields)
        bomber = Bomber(id=id, fit=fit, lot=id, **_placed(place), **fields)
        bomber.shown, bomber.spent = bomber.held, bomber.spent or fit.mp(self.state.turn)
        self.state.bombers[id] = bomber
        return self

    def with_intruder(self, place, id=302, **fields):
        """MP 5 and firepower 4, with an AI set of range 3 in the Wide arc."""
        return self.with_bomber(place, id, "Mosquito", role=Role.INTRUDER, **fields)

    def _fit(self, aircraft, fields):
        fit = self.kit.fit(aircraft, "")
        gear = tuple(map(Gear, fields.pop("gear", fit.gear)))
        return replace(fit, ai=fields.pop("ai", fit.ai), gear=gear)

    def with_orders(self, text, seat=PILOT):
        decision = self.game.standing_orders(self.view(seat))
        self.events += self.match.instruct(seat, typed.parse(decision, text))
        return self

    def roll_next(self, *dice, **hidden):
        """The public dice, and those of hidden streams by name."""
        for stream, faces in {PUBLIC: dice, **hidden}.items():
            self.state.dice.scripts.setdefault(stream, []).extend(faces)
        return self

    # Running, as far as the first prompt

    def run(self, *steps):
        self.state.then(*steps)
        while not self.state.question and not self.state.result:
            self.state.stack.pop().run(self.state)
        self.events += self.state.told
        self.state.told.clear()
        return self

    def bombers_move(self):
        return self.run(IntruderPhase() if self.kit.has_intruders else BomberPhase())

    def entry(self):
        return self.run(EntryPhase())

    def fighters_move(self):
        """With the Flak and Radar phases."""
        return self.run(FighterPhase())

    def fly(self, text=""):
        return self.fighters_move().answer(text)

    def flak(self):
        return self.run(FlakPhase())

    def ai(self):
        return self.run(AiPhase())

    def searchlights(self):
        return self.run(SearchlightPhase())

    def tally(self):
        return self.run(TallyPhase())

    def combat(self):
        return self.run(CombatPhase())

    def attack(self, guns="forward"):
        return self.combat().answer(f"fire {guns}")

    def play_on(self):
        """Whole turns, from the next."""
        return self.run(Turn())

    # Answering

    def answer(self, text="", seat=PILOT):
        self.events += self.match.answer(seat, typed.parse(self.match.decision(seat), text))
        return self

    def refused(self, text, seat=PILOT):
        with pytest.raises(Refusal) as caught:
            self.answer(text, seat)
        return caught.value

    def refusal(self, text, seat=PILOT):
        return str(self.refused(text, seat))

    def read_back(self, text, seat=PILOT):
        decision = self.match.decision(seat)
        return " ".join(decision.describe(decision.plan(typed.parse(decision, text))))

    # Reading

    @property
    def waiting(self):
        return () if isinstance(self.state.question, Halt) else self.match.waiting

    @property
    def asked(self):
        return self.match.decision(self.waiting[0]).title if self.waiting else None

    def offers(self, seat=PILOT):
        """The labels of each call's choices."""
        return [[offer.label for offer in call.offers] for call in self.view(seat).ask.docket.calls]

    def view(self, seat=PILOT):
        return self.match.view(seat)

    def fighter(self, name="Red"):
        return self.state.fighters[name]

    def bomber(self, id=102):
        return self.state.bombers[id]

    def place(self, name="Red"):
        """Of a fighter, or of a bomber by its ID."""
        it = self.state.fighters.get(name) or self.bomber(name)
        return f"{it.hex} {FACINGS[it.facing]}".removesuffix(" N")

    @property
    def markers(self):
        return [marker.hex for marker in self.view().markers]

    @property
    def searches(self):
        return self.view().reports[-1].searches

    def heard(self, seat=PILOT):
        return heard_by(seat, self.events)

    def story(self, seat=PILOT):
        return " ".join(event.text for event in self.heard(seat))

    def told(self, *kinds):
        return [event for event in self.heard() if event.kind in kinds]

    def dice(self, rule):
        """How many were thrown in each public roll under that rule."""
        return [len(it.roll.dice) for it in self.heard() if it.rule == rule and it.roll]

    def modifiers(self, kind="attack"):
        """What was added to each roll of that kind."""
        return [it.roll.total - sum(it.roll.dice) for it in self.told(kind) if it.roll]


def _placed(place):
    if not place:
        return {}
    hex_, _, facing = place.partition(" ")
    facing = FACINGS.index(facing or "N")
    return {"hex": hex_, "facing": facing, "status": Status.FLYING, "track": [hex_]}
