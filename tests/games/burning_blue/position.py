"""Build a position, run a phase of it on scripted dice, and answer its prompts in typed text."""

import copy

import pytest
from msgspec import field
from msgspec.structs import replace

from games.burning_blue import plots
from games.burning_blue.pieces import Gruppe, Orders
from games.burning_blue.raids import Mission, Plot, Raid, Report
from games.burning_blue.room import Activity, Room
from games.burning_blue.rules import airfields, planning, showing, signals
from games.burning_blue.rules.choosing import Asking
from games.burning_blue.rules.deployment import Stand
from games.burning_blue.rules.turn import PHASES, Begin
from games.burning_blue.sky import Sky
from games.burning_blue.terms import LUFTWAFFE, RAF, TURN, Duty, Phase, Size, Status, Task, Zone
from games.burning_blue.view import Asked
from games.core import catalogue, typed
from games.core.dice import PUBLIC, Dice, seed_from
from games.core.events import heard_by
from games.core.match import Match, settings
from games.core.orders import Refusal
from tests.games.burning_blue.tables import CARD, PACK

NOON = 12 * 60
TASKS = {"close": Task.CLOSE, "top": Task.TOP, "Jabo": Task.BOMB}
NUMERALS = ("I", "II", "III", "IV", "V", "VI")
MOST_PROMPTS = 500


class ScriptedDice(Dice):
    """Each die follows the script for its purpose, and after that is a 3."""

    scripts: dict[str, list[int]] = field(default_factory=dict)

    def d6(self, stream=PUBLIC):
        purpose = stream.rpartition(":")[2]
        due = (dice for name, dice in self.scripts.items() if dice and purpose.startswith(name))
        return next(due, [3]).pop(0)


class Halt(Asking, tag="halt"):
    """Lies under the phase being tested."""

    kind = Asked.CONTROL


class Position:
    def __init__(self, scenario="airfields", *, seed=0, **options):
        self.game = catalogue.load("burning-blue", PACK)
        _, chosen = settings(self.game, scenario, options)
        self.state = self.game.start(scenario, chosen, ScriptedDice(seed_from(seed)))
        self.match = Match(self.game, self.state)
        self.kit = self.state.__dict__["kit"] = copy.copy(self.state.kit)
        self.board, self.events = self.kit.board, []

    # Building

    def laid_out(self):
        """A clear noon, with no raid, and every squadron at readiness."""
        battle = self.state
        battle.room = Room(game=1, start=NOON, now=NOON, sky=Sky(dict.fromkeys(Zone, "clear")))
        battle.faces, battle.front = dict.fromkeys(Zone, ("clear", "overcast 8")), list(Zone)
        battle.staff.missions = [Mission(time_of_day="early afternoon")]
        self.roll_next(6, 6, 6).run(Stand())
        for unit in battle.room.squadrons.values():
            unit.status = Status.READY
        battle.turn, battle.stack, battle.desk.watch = 1, [Halt(seats=[RAF])], "end"
        return self.with_policy(LUFTWAFFE, "stops never").forget()

    def forget(self):
        self.events = []
        return self

    def with_options(self, *optional, **options):
        self.state.options |= dict.fromkeys(optional, "on") | options
        return self

    def with_policy(self, seat, *policies):
        return self.instruct(seat, "; ".join(f"policy {it}" for it in policies))

    def with_weather(self, face, *zones):
        self.room.sky.zones |= dict.fromkeys(map(Zone, zones or Zone), face)
        self.state.faces |= dict.fromkeys(map(Zone, zones or Zone), (face, face))
        return self

    def with_card(self, **cells):
        """Every card reads so. A name is a column, or the start of several: `good`."""
        named = {it: cell for name, cell in cells.items() for it in CARD if it.startswith(name)}
        self.kit.cards = [replace(self.kit.cards[0], **named)]
        self.state.drawn = {}
        return self

    def seeing(self, hexes="5"):
        return self.with_card(good=hexes, degraded=hexes, poor=hexes)

    def at(self, time):
        hours, minutes = map(int, time.split(":"))
        self.room.now = 60 * hours + minutes
        return self

    def with_squadron(self, names, place="2030", height=12, *, orbit=False, **state):
        """Several names make a wing. It holds its place and height, or orbits there."""
        spot, wing = self.spot(place), None
        for name in names.split(", "):
            unit = airfields.unit_named(self.state, name)
            formation = airfields.launch(self.state, unit, spot, height)
            for key, value in state.items():
                setattr(unit, key, value)
            if wing:
                wing.units += self.room.formations.pop(formation.id).units
            wing = wing or formation
        wing.duty, wing.to, wing.orbiting = Duty.ORBIT if orbit else Duty.VECTOR, spot, orbit
        self.state.desk.orders |= dict.fromkeys(wing.units, Orders(wing.duty, spot, height))
        return self

    def with_raid(self, units="He111", place="2030", height=12, *, id="A", **plotted):
        """`units` are as `He111, Ju88 Staffel, Me109 top 16, Me109 close, Me109 Jabo`, and are
        named I/A, II/A and so on. Left alone, it flies west to Guildford and home to Calais."""
        crew = [self._unit(id, at, words, height) for at, words in enumerate(units.split(", "))]
        bombing = any(unit.bombs for unit in crew)
        aim = {"target": "Guildford"} if bombing else {"out": ("2019",)}
        usual = {"chit": "A", "fleet": 2, "recover": self.spot("Calais"), **aim}
        plot = Plot(name=id, form=self.spot(place), height=height, **usual | plotted)
        self.state.staff.units |= {unit.name: unit for unit in crew}
        self.state.staff.raids[id] = Raid(
            id=id,
            units=[unit.name for unit in crew],
            at=plot.form,
            plot=plot,
            track=plots.track_of(self.board, plot),
            height=height,
            forms=self.room.now + plot.delay * TURN,
            formed=not plot.delay,
            target=plot.target,
        )
        return self

    def _unit(self, raid, number, text, height):
        aircraft = next(name for name in self.kit.aircraft if text.startswith(name))
        words, bomber = text.removeprefix(aircraft).split(), self.kit.aircraft[aircraft].bomber
        task = next((TASKS[it] for it in words if it in TASKS), Task.BOMB if bomber else Task.SWEEP)
        name = f"{NUMERALS[number]}/{raid}"
        return Gruppe(
            name=name,
            parent=name,
            aircraft=aircraft,
            size=Size.STAFFEL if "Staffel" in words else Size.GRUPPE,
            base="Caffiers" * (not bomber),
            height=next((int(it) for it in words if it.isdigit()), height),
            due=(self.room.now + 20 * TURN) * (not bomber),
            task=task,
            plot=raid,
            bombs=task is Task.BOMB,
            lot=number,
        )

    def with_patrol(self, box=3, **state):
        unit = replace(self._unit("P", 0, "Me109", 0), task=Task.PATROL, box=box, plot="")
        self.state.staff.units[unit.name] = replace(unit, **state)
        return self

    def with_unit(self, name, **state):
        for key, value in state.items():
            setattr(self.unit(name), key, value)
        return self

    def detected(self, id="A", strength=30, error=0):
        self.raid(id).report = Report(strength, error)
        showing.place(self.state, self.raid(id))
        return self

    def tallied(self, name="74", id="A"):
        self.detected(id, 0)
        formation = self.formation(name)
        formation.tally, formation.duty, formation.orbiting = self.raid(id).number, None, False
        self.raid(id).sighted = showing.silhouettes(self.state, self.raid(id))
        return self

    def stalking(self, name="74", id="A"):
        self.raid(id).tally = self.formation(name).id
        return self

    def roll_next(self, *dice):
        return self.roll_hidden(PUBLIC, *dice)

    def roll_hidden(self, purpose, *dice):
        self.state.dice.scripts.setdefault(purpose, []).extend(dice)
        return self

    # Running, as far as the first prompt

    def run(self, *steps):
        self.state.then(*steps)
        while not self.state.question and not self.state.result:
            self.state.stack.pop().run(self.state)
        self.events += self.state.told
        self.state.told.clear()
        return self

    def phase(self, *phases):
        return self.run(*(Begin(phase=phase) for phase in phases))

    def raf_move(self):
        """With the Patrol phase, in which orders are passed."""
        return self._fresh().phase(Phase.PATROL, Phase.RAF_MOVE)

    def raid_move(self):
        return self._fresh().phase(Phase.RAID_MOVE)

    def pursuit(self):
        return self._fresh().phase(Phase.PURSUIT)

    def raf_combat(self):
        return self.phase(Phase.RAF_COMBAT)

    def raid_combat(self):
        return self.phase(Phase.RAID_COMBAT)

    def admin(self):
        self.phase(Phase.ADMIN).room.now += TURN
        return self

    def turns(self, count=1):
        """Whole turns. The clock then stands at the next."""
        for _ in range(count):
            self.phase(*PHASES).finish().room.now += TURN
        return self

    def _fresh(self):
        for stack in (*self.room.formations.values(), *self.state.aloft):
            stack.moved = False
        return self

    def plotting(self, *chits):
        """To the prompt for plots, with these chits."""
        self.state.mission.chits = list(chits)
        return self.run(planning.DrawChits(seats=[LUFTWAFFE], mission=0)).answer(LUFTWAFFE)

    def briefed(self, text=""):
        """Confirm the plots, and roll for their form-up."""
        return self.answer(LUFTWAFFE, text).run(planning.Brief())

    # Answering

    def answer(self, seat, text=""):
        self.events += self.match.answer(seat, typed.parse(self.match.decision(seat), text))
        return self

    def refusal(self, seat, text=""):
        with pytest.raises(Refusal) as caught:
            self.answer(seat, text)
        return str(caught.value)

    def control(self):
        return self if self.waiting else self.run(signals.Control(seats=[RAF]))

    def order(self, text):
        """The controller's orders. The clock then runs without stopping."""
        return self.control().answer(RAF, f"{text}; wait end")

    def refused(self, text):
        return self.control().refusal(RAF, text)

    def instruct(self, seat, text):
        decision = self.game.standing_orders(self.view(seat))
        self.events += self.match.instruct(seat, typed.parse(decision, text))
        return self

    def pass_until(self, done):
        for _ in range(MOST_PROMPTS):
            if not self.waiting or done():
                return self
            self.answer(self.waiting[0])
        raise AssertionError("the prompts never end")

    def finish(self):
        return self.pass_until(lambda: False)

    # Reading

    @property
    def room(self):
        return self.state.room

    @property
    def plan(self):
        return self.state.mission.plan

    @property
    def waiting(self):
        return () if isinstance(self.state.question, Halt) else self.match.waiting

    @property
    def asked(self):
        """The title of the prompt."""
        return self.match.decision(self.waiting[0]).title if self.waiting else None

    @property
    def offers(self):
        return [it.label for it in self.view(self.waiting[0]).ask.docket.calls[0].offers]

    @property
    def contacts(self):
        return [it for it in self.view(RAF).contacts if it.shown]

    @property
    def points(self):
        return self.room.score.total

    def spot(self, place):
        return place if place.isdigit() else self.board.spot(place)

    def view(self, seat):
        return self.match.view(seat)

    def unit(self, name):
        return self.state.unit(name)

    def formation(self, name="74"):
        return self.room.formation_of(name)

    def raid(self, id="A"):
        return self.state.staff.raids[id]

    def where(self, name):
        """A unit's hex and height."""
        return self.state.stack_of(name).at, self.unit(name).height

    def heard(self, seat):
        return heard_by(seat, self.events)

    def told(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    def said(self, *kinds):
        return [event.text for event in self.told(*kinds)]

    def modifiers(self, kind):
        """What was added to each public roll of that kind, by its reason."""
        return [{it.reason: it.amount for it in each.roll.modifiers} for each in self.told(kind)]


def noon(scenario="airfields", **options):
    return Position(scenario, **options).laid_out()


def drawing(day, *held):
    day.state.mission.chits = list(held)
    return day.run(planning.DrawChits(seats=[LUFTWAFFE], mission=0))


def deploying(scenario="airfields", strength=60, wing=(6, 6), readiness=3, **options):
    day = noon(scenario, **options)
    day.room.squadrons = {}
    day.state.activity = {"A": Activity("1540", strength)}
    return day.roll_next(*wing, readiness).run(Stand())
