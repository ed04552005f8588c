"""6.4: the Luftwaffe draws its chits and plots, and its raids roll to form up."""

import copy
from collections.abc import Sequence

from games.burning_blue import endurance, forces, outline, plots
from games.burning_blue.asks import plan_words
from games.burning_blue.asks.staff_work import Request, Schedule
from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.pieces import Gruppe, whole
from games.burning_blue.raids import Mission, Plan, Plot, Raid
from games.burning_blue.rules import detection
from games.burning_blue.rules.choosing import Asking
from games.burning_blue.terms import ESCORTS, LUFTWAFFE, TURN, Task, Value, clock
from games.burning_blue.view import Ask, Asked
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed

RESTARTS = 50
MISHAP, LARGE_RAID = 12, 4  # 9.2.8
DIVERTED, HUNTERS = "Channel patrols diverted as escorts", "A Channel patrol sent as a Freie Jagd"


class Timetable(Asking, tag="timetable"):
    """23.1"""

    kind = Asked.SCHEDULE

    def answer(self, state: Battle, seat: Seat, plan: Schedule) -> None:
        state.staff.days = list(plan.days)
        pairs = zip(plan.times, plan.draws, strict=True)
        state.staff.missions = [Mission(time_of_day=time, draw=draw) for time, draw in pairs]


class Planning(Asking, kw_only=True):
    mission: int

    @property
    def ask(self) -> Ask:
        return Ask(self.kind, self.mission)


def _draw(battle: Battle, mission: Mission) -> bool:
    """6.4.2: drawing until one fits comes to drawing among those that do."""
    usable = forces.usable(battle.kit, battle.staff, mission)
    mission.chits += [battle.dice.pick(usable, "chits")] if usable else []
    return bool(usable)


def fill(battle: Battle, mission: Mission) -> None:
    """Draw to the least that the game takes. A draw that cannot get there starts again.

    If none does, the chits that were put back or flown on other days return to the cup.
    """
    kept = list(mission.chits)
    for attempt in range(3 * RESTARTS):
        if attempt == RESTARTS:
            mission.returned, battle.staff.spent = [], []
        mission.chits = list(kept) if attempt < 2 * RESTARTS else []
        while not forces.enough(battle.kit, mission) and _draw(battle, mission):
            pass
        if forces.enough(battle.kit, mission):
            return


def _note_draw(battle: Battle, mission: Mission, before: Sequence[str]) -> None:
    """For the log. The prompt that follows says what is on each chit."""
    if drawn := [name for name in mission.chits if name not in before]:
        battle.confide("chits", f"Raid chits drawn: {listed(drawn)}.", "6.4.2", minor=True)


class DrawChits(Planning, tag="draw chits"):
    """Whether it is asked again turns on its own answer alone."""

    kind = Asked.CHITS

    def answer(self, state: Battle, seat: Seat, plan: Request) -> None:
        mission = state.staff.missions[self.mission]
        mission.chits = [name for name in mission.chits if name not in plan.returned]
        mission.returned += plan.returned
        if plan.chosen:  # 6.4.7
            mission.chits.append(plan.chosen)
            mission.chosen = True
        held = list(mission.chits)
        if plan.draw:
            _draw(state, mission)
        if not state.option("pick") or plan == Request():
            fill(state, mission)
        if plan == Request():
            for name in (it for it in mission.chits if it not in held):
                state.confide("chits", plan_words.chit_line(state.kit, name), "6.4.2")
            _muster(state, mission)
            state.then(PlotRaids(seats=[seat], mission=self.mission))
        else:
            _note_draw(state, mission, held)
            state.then(DrawChits(seats=[seat], mission=self.mission))


def _muster(battle: Battle, mission: Mission) -> None:
    """6.4.3, 6.4.4"""
    kit = battle.kit
    muster = forces.mustered(kit, mission.chits, battle.staff.destroyed)
    assert muster is not None
    chit, level = battle.dice.pick(kit.patrol_chits, "patrol chits"), kit.conditions.patrol
    muster.patrol(getattr(chit, f"{level}_gruppen"), getattr(chit, f"{level}_staffeln"))
    latest = plots.LATEST_AT_DUSK if kit.day[mission.time_of_day].dusk else plots.LATEST
    mission.plan = outline.outline(kit, muster.units, mission.chits, latest)


class PlotRaids(Planning, tag="plot raids"):
    """6.4.5"""

    kind = Asked.PLOT

    def answer(self, state: Battle, seat: Seat, plan: Plan) -> None:
        state.staff.missions[self.mission].plan = plan


class Prepare(Step, tag="prepare"):
    """23.2.1: each of the day's games is planned before the first is played."""

    mission: int = 0

    def run(self, state: Battle) -> None:
        if self.mission < len(state.staff.missions):
            if not state.option("pick"):
                fill(state, state.staff.missions[self.mission])
                _note_draw(state, state.staff.missions[self.mission], ())
            state.then(
                DrawChits(seats=[LUFTWAFFE], mission=self.mission),
                Prepare(mission=self.mission + 1),
            )


class CallOff(Planning, tag="call off"):
    """23.2.1"""

    kind = Asked.CANCEL

    def answer(self, state: Battle, seat: Seat, plan: list[str]) -> None:
        plots_ = state.mission.plan.plots
        state.mission.plan.plots = {name: plot for name, plot in plots_.items() if name not in plan}


class Brief(Step, tag="brief"):
    """6.4.6, 6.5: the plan becomes raids. Units lost in an earlier game are left out (23.2.3)."""

    def run(self, state: Battle) -> None:
        staff, plan = state.staff, copy.deepcopy(state.mission.plan)
        staff.units = {
            name: it for name, it in plan.units.items() if it.parent not in staff.destroyed
        }
        plan.units = staff.units
        flown = {
            name: plot
            for name, plot in plan.plots.items()
            if any(
                it.task is (Task.BOMB if plot.target else Task.SWEEP)
                for it in plots.crew(plan, plot)
            )
        }
        for unit in staff.units.values():
            unit.lot = state.lot(unit.name)
            if unit.plot in flown and unit.task is Task.PATROL:
                staff.sealed.add(DIVERTED, -0.5)
            elif unit.plot in flown and not unit.chit:
                staff.sealed.add(HUNTERS, -2)
        for plot in flown.values():
            if plot.inside not in flown:
                riders = [each for each in flown.values() if each.inside == plot.name]
                _form(state, plan, plot, riders)
        detection.post_activity(state, state.room.start - TURN)


def _form(battle: Battle, plan: Plan, plot: Plot, riders: list[Plot]) -> None:
    """17.1.2: recovery times go by the plotted time, whatever the dice do to it."""
    time, units = battle.room.start + plot.delay * TURN, []
    for each in (plot, *riders):
        for unit in plots.crew(plan, each):
            unit.due = (
                0 if battle.is_bomber(unit) else time + endurance.aloft(battle.kit, unit, each)
            )
            unit.height, unit.bombs = plots.height_of(unit, each), unit.task is Task.BOMB
            units.append(unit)
    raid = battle.staff.raids[plot.name] = Raid(
        id=plot.name,
        units=[unit.name for unit in units],
        at=plot.form,
        plot=plot,
        track=plots.track_of(battle.board, plot),
        height=plot.height,
        forms=time,
        target=plot.target,
        riders=riders,
        lot=battle.lot(plot.name),
    )
    _roll_to_form(battle, raid, units)


def _roll_to_form(battle: Battle, raid: Raid, units: list[Gruppe]) -> None:
    """9.2.8"""
    kit, stream = battle.kit, f"form-up {raid.id}"
    cloud = battle.room.sky.below(battle.board, raid.at, max(unit.height for unit in units))
    roll = battle.hidden(
        stream, 2, [battle.modifier(Value.LARGE_RAID, "large raid", whole(units) >= LARGE_RAID)]
    )
    result = getattr(look_up(kit.form_up, roll.total), cloud.grade)
    if roll.total >= MISHAP:
        result = look_up(kit.mishaps, battle.hidden(stream, 1).total).result
    kept = Task.TOP if battle.policy(LUFTWAFFE, "mishap") == "top" else Task.CLOSE
    escorts = sorted(
        (it for it in units if it.task in ESCORTS),
        key=lambda it: (it.task is not kept, -it.size.sixths, -it.due),
    )
    missing = {"half escort": escorts[-(-len(escorts) // 2) :], "no escort": escorts}.get(
        result, []
    )
    raid.units = [unit.name for unit in units if unit not in missing]
    battle.staff.sorties += sum(unit.left for unit in battle.members(raid))
    how = f", without {listed(unit.name for unit in missing)}" * bool(missing)
    if result.startswith("late"):
        raid.forms += int(result[-1]) * TURN
        how = f", {int(result[-1]) * TURN} minutes late"
    elif result == "disrupted" and (bombers := [it for it in units if it.task is Task.BOMB]):
        unit = max(bombers, key=lambda it: it.size.most_disruption)
        unit.disruption, how = 1, f", with {unit.name} disrupted"
    battle.confide(
        "form-up", f"{raid.title} will form up at {clock(raid.forms)}{how}.", "9.2.8", roll
    )
