"""Build a position, run a phase of it on scripted dice, and answer its prompts in typed text.

Units go by their short names. The map starts bare, with every bridge standing and the Germans
holding their own country up to the Our. Weiswampach, just over it, has terrain 1.
"""

from bisect import insort

import pytest
from msgspec import field

from games.core import catalogue, typed
from games.core.dice import PUBLIC, Dice, seed_from
from games.core.events import heard_by
from games.core.match import Match, settings
from games.core.orders import Refusal
from games.core.packs import Pack
from games.core.state import Question
from games.fab_bulge import arrivals, score, supply
from games.fab_bulge.front import Post
from games.fab_bulge.game import Bulge
from games.fab_bulge.kit import bridge
from games.fab_bulge.rules.admin import AdminPhase, Convene
from games.fab_bulge.rules.combat import CombatPhase
from games.fab_bulge.rules.movement import MovementPhase
from games.fab_bulge.rules.reinforcement import ReinforcementPhase
from games.fab_bulge.rules.supply_phase import SupplyPhase
from games.fab_bulge.terms import ALLIED, GERMAN, Motion, enemy

HOME = range(1, 16)
MISS = 10
OWN_CHITS = """\
5th Panzer engineers,engineer,5th Panzer,veteran
6th Panzer engineers,engineer,6th Panzer,veteran
7th Army engineers,engineer,7th Army,veteran
5th Panzer tank battalion,armour,5th Panzer,veteran
6th Panzer tank battalion,armour,6th Panzer,veteran
1st Army tank battalion,armour,1st Army,veteran
US engineers,engineer,US reserve,veteran
Task force,task force,US reserve,veteran
Von der Heydte,paratroops,6th Panzer,veteran"""


def _pack():
    """The default one, with these chits in place of those that Opsroom is free to tune."""
    tables = dict(catalogue.load("fab-bulge").pack.tables)

    def given(table):
        return [it for it in tables[table].splitlines() if not it.endswith(",opsroom")]

    chits = given("chits") + [f"{it},,opsroom" for it in OWN_CHITS.splitlines()]
    names = {"chit", *(it.split(",")[0] for it in chits)}
    schedule = [it for it in given("schedule") if it.split(",")[1] in names]
    return Pack(tables | {"chits": "\n".join(chits), "schedule": "\n".join(schedule)})


GAME = Bulge(_pack())


class ScriptedDice(Dice):
    """A public die that is not scripted is a 10, which always fails."""

    script: list[int] = field(default_factory=list)

    def below(self, limit, stream):
        if stream != PUBLIC:
            return super().below(limit, stream)
        return (self.script.pop(0) if self.script else MISS) - 1


class Pause(Question, tag="pause"):
    """Lies under the phase being tested."""

    ask = None


def germans(units="", **settings):
    """The German player turn, with units such as `Lehr in Dasburg, 110 in Marnach`."""
    return Position(**settings).laid_out(GERMAN).with_units(units)


def allies(units="", **settings):
    return Position(**settings).laid_out(ALLIED).with_units(units)


def battle(attackers, defenders, place="Weiswampach", **settings):
    """A new battle, in the turn of the attackers' side. Each side is a list such as `Lehr, 18`."""
    game = germans(**settings)
    names = [it for it in f"{attackers}, {defenders}".split(", ") if it]
    game.with_units(", ".join(f"{it} in {place}" for it in names))
    game.state.phasing = game.unit(names[0]).side
    return game


def opening(scenario="campaign", **settings):
    """The scenario as it is set up."""
    return Position(scenario=scenario, turn=0, **settings).run()


class Position:
    def __init__(self, *, scenario="campaign", turn=2, seed=0, **options):
        self.state = GAME.start(*settings(GAME, scenario, options), ScriptedDice(seed_from(seed)))
        self.match = Match(GAME, self.state)
        self.state.turn, self.events = turn, []
        self.kit, self.front, self.ground = self.state.kit, self.state.front, self.state.ground

    # Building

    def laid_out(self, phasing):
        self.state.stack, self.state.phasing = [Pause(seats=[GERMAN])], phasing
        self.ground.german = [it for it in HOME if it in self.kit.areas]
        return self

    def with_units(self, text):
        """An area goes to a side that has it to itself."""
        for short, place in (it.split(" in ") for it in text.split(", ") if it):
            arrivals.enter(self.kit, self.front, self.name(short), self.area(place))
        for block in self.front.blocks:
            self.front.claim(block.area)
        return self

    def with_steps(self, short, steps):
        self.unit(short).steps = steps
        return self

    def marked(self, short, **marks):
        for name, value in marks.items():
            setattr(self.unit(short).marks, name, value)
        return self

    def with_dead(self, *shorts):
        self.ground.dead += map(self.name, shorts)
        return self

    def german_in(self, *places):
        self.ground.german = sorted({*self.ground.german, *map(self.area, places)})
        return self

    def allied_in(self, *places):
        self.ground.german = sorted({*self.ground.german} - {*map(self.area, places)})
        return self

    def surrounded(self, place, by=GERMAN):
        ring = map(self.kit.name, self.kit.borders[self.area(place)])
        return self.german_in(*ring) if by == GERMAN else self.allied_in(*ring)

    def with_chits(self, *chits, box="available"):
        for chit in chits:
            insort(getattr(self.ground.boxes[self.kit.owner(chit)], box), chit)
        return self

    def with_post(self, chit, place, landing=None):
        self.ground.posts.append(Post(chit, self.kit.owner(chit), self.area(place), landing))
        return self

    def with_works(self, place="Weiswampach", side=ALLIED):
        self.ground.works[self.area(place)] = side
        return self

    def with_blown(self, one, other):
        self.ground.blown.append(self.bridge(one, other))
        return self

    def joined(self):
        """Every battle has been fought before."""
        self.ground.engaged = self.front.contested()
        for block in self.front.blocks:
            block.shown = block.area in self.ground.engaged
        return self

    def with_orders(self, side, text):
        orders = typed.parse(GAME.standing_orders(self.view(side)), text)
        self.events += self.match.instruct(side, orders)
        return self

    def roll_next(self, *dice):
        self.state.dice.script += dice
        return self

    # Running, as far as the first prompt, which is answered if there is a text

    def run(self, *steps, text=None):
        self.state.then(*steps)
        while not self.state.question and not self.state.result:
            self.state.stack.pop().run(self.state)
        self.events += self.state.told
        self.state.told.clear()
        return self if text is None else self.answer(text)

    def reinforce(self, text=None):
        return self.run(ReinforcementPhase(), text=text)

    def draw(self):
        return self.run(AdminPhase())

    def admin(self, text=None):
        """The phasing side's part, with no draw."""
        return self.run(Convene(side=self.state.phasing), text=text)

    def move(self, text=None, motion=Motion.OPERATIONAL):
        side = enemy(self.state.phasing) if motion is Motion.REACTION else self.state.phasing
        return self.run(MovementPhase(side=side, motion=motion), text=text)

    def transfer(self, text=None):
        return self.move(text, Motion.STRATEGIC)

    def react(self, text=None):
        return self.move(text, Motion.REACTION)

    def break_through(self, text=None):
        return self.move(text, Motion.BREAKTHROUGH)

    def combat(self, text=None, *, breakthrough=False):
        return self.run(CombatPhase(breakthrough=breakthrough), text=text)

    def fight(self, attack="", defence="", *, breakthrough=False):
        return self.combat(attack, breakthrough=breakthrough).answer(defence)

    def supply(self, text=None):
        return self.run(SupplyPhase(), text=text)

    # Answering, for the seat that is waited on

    @property
    def decision(self):
        return self.match.decision(self.waiting)

    def answer(self, text=""):
        self.events += self.match.answer(self.waiting, typed.parse(self.decision, text))
        return self

    def refusal(self, text):
        with pytest.raises(Refusal) as caught:
            self.answer(text)
        return str(caught.value)

    def read_back(self, text=""):
        decision = self.decision
        return " ".join(decision.describe(decision.plan(typed.parse(decision, text))))

    # Reading

    @property
    def waiting(self):
        asked = self.state.question and not isinstance(self.state.question, Pause)
        return self.match.waiting[0] if asked else None

    @property
    def asked(self):
        return self.decision.title if self.waiting else None

    @property
    def offers(self):
        """The labels of a small choice."""
        return [it.label for call in self.view(self.waiting).ask.docket.calls for it in call.offers]

    def view(self, seat):
        return self.match.view(seat)

    def area(self, place):
        [number] = [at for at, row in self.kit.all_areas.items() if row.name == place]
        return number

    def bridge(self, one, other):
        return bridge(self.area(one), self.area(other))

    def name(self, short):
        [name] = [it.name for it in self.kit.units.values() if it.short == short]
        return name

    def unit(self, short):
        return self.front.block(self.name(short))

    def marks(self, short):
        return self.unit(short).marks

    def where(self, short):
        return self.kit.name(self.unit(short).area)

    def steps(self, short):
        return 0 if self.name(short) in self.ground.dead else self.unit(short).steps

    def holder(self, place):
        return self.front.holder(self.area(place))

    def box(self, side, name="available"):
        return getattr(self.ground.boxes[side], name)

    @property
    def posts(self):
        return [(it.chit, self.kit.name(it.area)) for it in self.ground.posts]

    def traces(self, side, place):
        return self.area(place) in supply.traced(self.kit, self.front, side, self.state.options)

    @property
    def lead(self):
        return score.lead(self.kit, self.front, self.state.options)

    def heard(self, seat=None):
        return heard_by(seat, self.events)

    def story(self, seat=None):
        return " ".join(it.text for it in self.heard(seat))

    def needs(self, rule):
        """The success number of each die that was thrown under that rule."""
        rolls = [it.roll for it in self.heard() if it.rule == rule and it.roll]
        return [roll.needs for roll in rolls for _ in roll.dice]
