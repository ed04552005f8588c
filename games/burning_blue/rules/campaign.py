"""5.1, 23: one game from its set-up to its end, and the days that string games together."""

from collections import Counter

from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.pieces import Airfield, Desk
from games.burning_blue.policies import POLICIES
from games.burning_blue.raids import Mission
from games.burning_blue.room import Room
from games.burning_blue.rules import planning, victory
from games.burning_blue.rules.deployment import Stand
from games.burning_blue.rules.turn import Turn
from games.burning_blue.rules.weather import Forecast
from games.burning_blue.terms import FULL, LUFTWAFFE, Phase, Size, clock
from games.core.dice import Roll
from games.core.state import Step

RDF_MENDED, ROOM_MENDED, RUNWAY_PATCHED, RUNWAY_MENDED = 4, 2, 3, 6  # 23.2.3


def is_campaign(options: dict[str, str]) -> bool:
    return (options["games"], options["days"]) != ("1", "1")


class Day(Step, tag="day"):
    """6.2, 23.1, 23.3"""

    def run(self, state: Battle) -> None:
        staff, state.phase = state.staff, Phase.PLANNING
        if not state.room.game:
            state.room.dead_stations = state.board.named(state.kit.conditions.dead_stations)
        staff.spent += [name for mission in staff.missions for name in mission.chits]
        staff.missions, staff.current = [], 0
        if is_campaign(state.options):
            state.then(planning.Timetable(seats=[LUFTWAFFE]), Open())
        else:
            roll = state.roll(2)
            staff.missions = [Mission(time_of_day=look_up(state.kit.times, roll.total).name)]
            state.then(Open(roll=roll))


class Open(Step, tag="open"):
    """A fresh table. Damage, the score and the weather are all that come from the last."""

    roll: Roll | None = None

    def run(self, state: Battle) -> None:
        old, time = state.room, state.kit.day[state.mission.time_of_day]
        start = time.hour * 60 + time.minute
        state.room = Room(
            day=old.day,
            game=old.game + 1,
            time_of_day=time.name,
            start=start,
            now=start,
            sky=old.sky,
            fields={name: Airfield(it.damage) for name, it in old.fields.items() if it.damage},
            dead_stations=old.dead_stations,
            dead_rooms=old.dead_rooms,
            score=old.score,
        )
        state.room.sky.sun, state.phase = time.sun, Phase.PLANNING
        day = f"Day {old.day}, game {old.game + 1}. " * is_campaign(state.options)
        text = f"{day}It is {time.name}, {clock(start)}, with the sun in the {time.sun}."
        state.announce("opening", text, "6.2", self.roll)
        current = state.staff.current
        plan = (
            planning.CallOff(seats=[LUFTWAFFE], mission=current) if current else planning.Prepare()
        )
        state.then(Forecast(), plan, planning.Brief(), SetUp(), Turn(first=True), Close())


class SetUp(Step, tag="set up"):
    def run(self, state: Battle) -> None:
        state.phase = Phase.SET_UP
        state.then(Stand())


class Close(Step, tag="close"):
    """23.2: no secret is shown until the last game is over, as the later ones are plotted."""

    def run(self, state: Battle) -> None:
        room, staff = state.room, state.staff
        victory.close_accounts(state)
        later = staff.current + 1 < len(staff.missions)
        if not later and room.day >= int(state.options["days"]):
            state.result = victory.result(state)
            state.announce("over", "The last raid is home.", "22")
            return
        state.announce(
            "over",
            f"The last raid is home. The track shows {room.score.total:g} VP so far.",
            "23.2.4",
        )
        _strike_off(state)
        _repair(state)
        _clear_away(state)
        staff.current += later
        room.day += not later
        state.then(Open() if later else Day())


def _strike_off(battle: Battle) -> None:
    """23.2.3: only a squadron or Gruppe that is wholly lost stays lost."""
    for units, gone in (
        (battle.room.squadrons, battle.disbanded),
        (battle.staff.units, battle.staff.destroyed),
    ):
        lost = Counter[str]()
        for unit in units.values():
            small = unit.name == unit.parent and unit.size in (Size.FLIGHT, Size.STAFFEL)
            lost[unit.parent] += (FULL if small else unit.size.sixths) * (not unit.left)
        gone += [name for name, sixths in lost.items() if sixths >= FULL]


def _repair(battle: Battle) -> None:
    room = battle.room

    def mends(what: str, needed: int) -> int:
        roll = battle.roll(1, against=needed)
        battle.announce(
            "repair",
            f"{what}: {'repairs are made' if roll.total >= needed else 'no repair yet'}.",
            "23.2.3",
            roll,
        )
        return roll.total if roll.total >= needed else 0

    for name, field in room.fields.items():
        if field.damage and (die := mends(f"The damage at {name}", RUNWAY_PATCHED)):
            field.damage = 0 if die == RUNWAY_MENDED else field.damage - 1
    room.dead_rooms = [
        it for it in room.dead_rooms if not mends(f"{it}'s operations room", ROOM_MENDED)
    ]
    scripted = battle.board.named(battle.kit.conditions.dead_stations)
    room.dead_stations = [
        it for it in room.dead_stations if it in scripted or not mends(it, RDF_MENDED)
    ]


def _clear_away(battle: Battle) -> None:
    room, staff = battle.room, battle.staff
    room.formations, room.dogfights, room.squadrons = {}, {}, {}
    staff.units, staff.raids, staff.dummies = {}, {}, {}
    battle.desk, battle.activity, battle.drawn, battle.serial = Desk(), {}, {}, {}
    orders = battle.standing.get(LUFTWAFFE, {})
    for subject in [each for each in orders if each not in POLICIES]:
        del orders[subject]
