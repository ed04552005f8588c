"""5.2: the twelve phases of a turn."""

from collections.abc import Callable

from games.burning_blue import policies
from games.burning_blue.battle import Battle
from games.burning_blue.rules import (
    airfields,
    attacks,
    detection,
    directions,
    flak,
    losses,
    parting,
    patrols,
    raid_moves,
    showing,
    signals,
    tallies,
)
from games.burning_blue.rules.aftermath import Melee
from games.burning_blue.rules.moves import Moves
from games.burning_blue.rules.weather import RandomEvent
from games.burning_blue.rules.wings import Gather
from games.burning_blue.terms import LUFTWAFFE, RAF, TURN, Phase
from games.core import policies as shared
from games.core.state import Step

MENDS = 6  # 12.1.5


def _scramble(battle: Battle) -> list[Step]:
    return [*[signals.Control(seats=[RAF])] * signals.is_due(battle), airfields.Scramble()]


class FormUp(Step, tag="form up"):
    """9.3.2, and the RAF's chance to answer what it brings."""

    def run(self, state: Battle) -> None:
        heard = len(state.told)
        directions.place_dummies(state)
        lifted = detection.post_activity(state, state.room.now)
        due = [
            it for it in state.staff.raids.values() if not it.formed and it.forms <= state.room.now
        ]
        for raid in sorted(due, key=lambda it: (it.at, it.lot)):
            raid.formed = True
            state.confide(
                "formed",
                f"{raid.title} forms up over {state.board.name(raid.at)}.",
                "9.3.2",
                minor=True,
            )
            detection.check(state, raid, lifted[raid.id].strength if raid.id in lifted else 0)
        news = {event.kind for event in state.told[heard:] if event.reaches(RAF)}
        showing.refresh_all(state)
        if signals.wants_to_steer(state, news):
            state.then(signals.Steer(seats=[RAF]))


class Orbit(Step, tag="orbit"):
    """10.3.2, 14.1.1: the Luftwaffe's half of the Patrol phase."""

    def run(self, state: Battle) -> None:
        for raid in state.aloft:
            raid.orbiting = raid_moves.is_loitering(state, raid) and not state.entangled(raid)
            if raid.orbiting and raid.shown:
                text = f"Hostile {raid.number} circles {state.board.name(raid.at)}."
                state.announce("moved", text, "10.3.2", minor=True)
            if raid.orbiting:
                flak.fire(state, raid)


def _raf_combat(battle: Battle) -> list[Step]:
    formations = list(battle.room.formations.values())
    for formation in formations:
        tallies.keep_sight(battle, formation)
    return [*(tallies.Look(formation=it.id) for it in formations), attacks.Attacks()]


class Pounce(Step, tag="pounce"):
    """13.2.5"""

    def run(self, state: Battle) -> None:
        raids = (it for it in directions.in_order(state) if attacks.must_attack(state, it))
        if raid := next(raids, None):
            state.then(self)
            attacks.attack(state, raid)


def _raid_combat(battle: Battle) -> list[Step]:
    for raid in battle.aloft:
        if tallies.keep_sight(battle, raid) and raid.patrol:  # 21.1
            patrols.stand_down(battle, raid)
    hunts = [tallies.Hunt(raid=raid.id) for raid in battle.aloft if battle.is_sweep(raid)]
    exposed = [
        name for name, it in battle.room.formations.items() if it.at in battle.board.patrolled
    ]
    return [*hunts, Pounce(), *(patrols.Patrol(formation=name) for name in exposed)]


def _admin(battle: Battle) -> list[Step]:
    """17.1.1. A fighter that could no longer land without losing all is lost at once."""
    room = battle.room
    for stack in (*room.formations.values(), *battle.aloft):
        stack.moved = False
        for unit in battle.members(stack):
            unit.due -= TURN * bool(unit.fought or unit.dogfight)
            late = (room.now - unit.due) // TURN
            if not battle.is_bomber(unit) and late >= airfields.TOO_LATE:
                airfields.recover(battle, unit, late, airfields.bound_for(battle, unit))
    for unit in (*room.squadrons.values(), *battle.staff.units.values()):
        unit.fought = unit.climbed = False
    for raid in battle.aloft:
        raid.struck = False
        for gruppe in battle.staff.members(raid):
            gruppe.dived = False
    room.gunfire = []
    airfields.service(battle)
    for field in room.fields.values():
        field.scrambles = field.landings = 0
    if room.picture:
        roll = battle.roll(1, against=MENDS)
        losses.shift_picture(battle, -(roll.total == MENDS), "12.1.5", roll)
    shared.expire(battle, lambda seat, subject, order: policies.in_words(subject, order))
    return [parting.Regroup()]


PHASES: dict[Phase, Callable[[Battle], list[Step]]] = {
    Phase.EVENT: lambda battle: [RandomEvent()],
    Phase.SCRAMBLE: _scramble,
    Phase.FORM_UP: lambda battle: [Gather(), FormUp()],
    Phase.PATROL: lambda battle: [signals.Transmit(), Orbit(), parting.Regroup()],
    Phase.RAF_MOVE: lambda battle: [Moves()],
    Phase.RAID_MOVE: lambda battle: [
        *[directions.Review(seats=[LUFTWAFFE])] * directions.is_due(battle),
        directions.Direct(),
        parting.Regroup(),
        Moves(),
    ],
    Phase.PURSUIT: lambda battle: [Moves()],
    Phase.DOGFIGHT: lambda battle: [Melee(number=number) for number in battle.room.dogfights],
    Phase.RAF_COMBAT: _raf_combat,
    Phase.RAID_COMBAT: _raid_combat,
    Phase.TAKE_OFF: lambda battle: [airfields.TakeOff()],
    Phase.ADMIN: _admin,
}


class Begin(Step, tag="begin"):
    phase: Phase

    def run(self, state: Battle) -> None:
        state.phase, state.clashes, state.blind = self.phase, [], []
        showing.refresh_all(state)
        state.then(*PHASES[self.phase](state))


class Turn(Step, tag="turn"):
    """6.7: turns are played until every raid has recovered. Channel patrols do not count."""

    first: bool = False

    def run(self, state: Battle) -> None:
        if any(not raid.done and not raid.patrol for raid in state.staff.raids.values()):
            state.turn += 1
            state.room.now += TURN * (not self.first)
            state.then(*(Begin(phase=phase) for phase in PHASES), Turn())
