"""The computer's Luftwaffe answers legally, and plans as a sensible player would."""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from random import Random

import pytest

from games.burning_blue import endurance, forces, outline, plots
from games.burning_blue.asks import decision_for
from games.burning_blue.components import SCENARIOS
from games.burning_blue.computer.luftwaffe import answer
from games.burning_blue.kit import Kit
from games.burning_blue.raids import Mission, Raid, Staff
from games.burning_blue.room import Room
from games.burning_blue.sky import Sky
from games.burning_blue.terms import LUFTWAFFE, Method, Task, Zone
from games.burning_blue.view import Ask, Asked, BattleView
from games.core.packs import Pack

PACK = Pack.from_folder(files("games.burning_blue") / "data")
SEEDS = range(6)


@cache
def kit_of(scenario):
    return Kit(PACK, scenario)


def asked(scenario, kind, chits=(), *, weather="clear", time="late morning", game=0, **options):
    """The kit, and the Luftwaffe's view with these chits in hand and their plain plan."""
    kit = kit_of(scenario)
    muster = forces.mustered(kit, chits, ())
    muster.patrol(1, 1)
    latest = plots.LATEST_AT_DUSK if kit.day[time].dusk else plots.LATEST
    plan = outline.outline(kit, muster.units, list(chits), latest)
    mission = Mission(time_of_day=time, chits=list(chits), plan=plan)
    return kit, BattleView(
        seat=LUFTWAFFE,
        scenario=scenario,
        turn=0,
        phase="",
        waiting=(LUFTWAFFE,),
        result=None,
        options=defaultdict(lambda: "off", options),
        room=Room(sky=Sky(dict.fromkeys(Zone, weather))),
        contacts=[],
        activity=[],
        stalked=[],
        staff=Staff(missions=[mission] * (game + 1)),
        ask=Ask(kind, game),
    )


def decided(kit, view, seed=0):
    return decision_for(kit, view).read(answer(kit, view, seed))


def chit_for(scenario, targets, bombers=""):
    chits = kit_of(scenario).chits.values()
    return next(it.chit for it in chits if it.targets == targets and bombers in it.bombers)


def plans(scenario, targets, bombers="", **setting):
    kit, view = asked(scenario, Asked.PLOT, [chit_for(scenario, targets, bombers)], **setting)
    return [decided(kit, view, seed) for seed in SEEDS]


def strikes(found):
    return [plot for plan in found for plot in plan.plots.values() if plot.target]


def hand(kit, rng):
    mission = Mission(time_of_day="dawn")
    while not forces.enough(kit, mission) and (usable := forces.usable(kit, Staff(), mission)):
        mission.chits.append(rng.choice(usable))
    return mission.chits


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_chit_is_plotted_within_its_fighters_fuel(scenario):
    """17.1.2, 17.2.3"""
    for seed, chit in enumerate(kit_of(scenario).chits):
        kit, view = asked(scenario, Asked.PLOT, [chit])
        plan = decided(kit, view, seed)
        spare = [endurance.plotted_spare(kit, plan, plot) for plot in plan.plots.values()]
        assert all(turns is None or turns >= 0 for turns in spare), chit


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_whole_hand_is_improved_in_few_orders(scenario):
    """9.2.6, 9.2.7, 9.2.9"""
    for seed in range(4):
        rng, kit = Random(seed), kit_of(scenario)
        setting = {"weather": rng.choice(kit.weather).bad, "time": rng.choice(["dawn", "dusk"])}
        kit, view = asked(scenario, Asked.PLOT, hand(kit, rng), waypoints="on", **setting)
        orders = answer(kit, view, seed)
        plan = decision_for(kit, view).read(orders)
        assert 0 < len(orders) <= 7 * len(plan.plots) + len(kit.dummies)


def test_the_seed_alone_varies_the_plan():
    kit, view = asked("airfields", Asked.PLOT, ["N", "T"])
    answers = [answer(kit, view, seed) for seed in SEEDS]
    assert len(set(answers)) == len(SEEDS)
    assert answer(kit, view, 0) == answers[0]


def test_stukas_dive_from_where_it_earns_the_bonus():
    """16.2.2"""
    for plot in strikes(plans("eagle-week", "Hawkinge, Lympne", "Ju87")):
        assert plot.method is Method.DIVE
        assert 8 <= plot.height <= 14


def test_an_rdf_station_is_not_bombed_level():
    """16.4.4"""
    found = strikes(plans("eagle-week", "Dover CH, Rye CH, Pevensey CH"))
    assert Method.LEVEL not in {plot.method for plot in found}


def test_bombers_go_under_overcast_that_they_know_of():
    """9.3.5, 23.2.1"""
    assert (
        max(it.height for it in strikes(plans("airfields", "Rochford", weather="overcast 12"))) < 12
    )
    later = plans("airfields", "Rochford", weather="overcast 12", game=1)
    assert later == plans("airfields", "Rochford")


def test_a_strong_escort_sends_a_sweep_and_keeps_both_kinds_of_cover():
    """9.1.2, 9.4.1"""
    found = plans("airfields", "Thameshaven")
    assert any(not plot.target and plot.orbit for plan in found for plot in plan.plots.values())
    for plan in found:
        assert {unit.task for unit in plan.units.values()} >= {Task.CLOSE, Task.TOP}


def test_routes_bend_to_hide_the_target():
    """9.2.2"""
    assert any(plot.out for plot in strikes(plans("airfields", "Rochford")))


def test_dummies_stand_apart_from_the_raids_and_patrols_from_each_other():
    """9.3.1, 21.1"""
    found = plans("airfields", "Rochford")
    assert any(plan.feints for plan in found)
    for plan in found:
        assert {it.at for it in plan.feints}.isdisjoint(it.form for it in plan.plots.values())
        assert len({unit.box for unit in plan.units.values() if unit.task is Task.PATROL}) == 2


@pytest.mark.parametrize("games", "234")
def test_the_day_is_scheduled_differently_by_seed(games):
    """23.1, 23.2.5"""
    kit, view = asked("airfields", Asked.SCHEDULE, games=games, days="1", surge="on")
    days = [decided(kit, view, seed) for seed in SEEDS]
    assert {len(day.times) for day in days} == {int(games)}
    assert len({(day.times, day.draws) for day in days}) > 1


@pytest.mark.parametrize(
    ("weather", "returned"), [("clear", []), ("broken 18", []), ("broken 6", ["N"])]
)
def test_a_chit_goes_back_only_if_its_cloud_cannot_be_flown_under(weather, returned):
    """6.4.2"""
    assert decided(*asked("airfields", Asked.CHITS, ["N"], weather=weather)).returned == returned


@pytest.mark.parametrize(("weather", "called_off"), [("patchy 6", []), ("rain 4-8", ["A"])])
def test_raids_are_called_off_in_bad_weather_but_sweeps_fly(weather, called_off):
    """23.2.1"""
    chits = ["N", chit_for("airfields", "")]
    assert decided(*asked("airfields", Asked.CANCEL, chits, weather=weather, game=1)) == called_off


@pytest.mark.parametrize(("disruption", "recalled"), [(0, False), (2, True)])
def test_scattered_bombers_with_no_escort_are_recalled(disruption, recalled):
    """10.2.7"""
    kit, view = asked("airfields", Asked.DIRECT, ["N"])
    plan = view.staff.missions[0].plan
    [plot] = plan.plots.values()
    [bombers] = [unit for unit in plan.units.values() if unit.task is Task.BOMB]
    bombers.disruption = disruption
    view.staff.units = plan.units
    view.staff.raids["A"] = Raid(
        id="A",
        units=[bombers.name],
        at=plot.form,
        plot=plot,
        track=plots.track_of(kit.board, plot),
        height=plot.height,
        forms=0,
        formed=True,
    )
    assert ("abort A" in decided(kit, view)) == recalled
