"""20.1 and chapter 21: the scramble limit, and the Channel patrols."""

import pytest

from games.burning_blue.terms import LUFTWAFFE, RAF, Phase, Status, Task
from tests.games.burning_blue.position import NOON, noon

STRAIT = "1636"


def found(day, place=STRAIT, name="74"):
    day.with_policy(RAF, "dogfight leave").with_patrol().with_squadron(name, place)
    return day.raid_combat()


def test_one_unit_scrambles_a_turn_and_the_rest_follow(day):
    """20.1.1"""
    day.order("vector 74 A, 111 to Dover")
    assert [len(day.turns().room.having(Status.AIRBORNE)) for _ in range(2)] == [1, 2]


def test_an_event_changes_the_limit_for_its_turn(day):
    """7, 20.1.1"""
    day.order("vector 74, 111, 32, 56 to Dover").roll_next(4, 5)
    assert [len(day.turns().room.having(Status.AIRBORNE)) for _ in range(2)] == [2, 3]


@pytest.mark.parametrize(("strength", "limit"), [(40, 1), (50, 2), (140, 3)])
def test_the_limit_rises_with_the_strength_reported_and_never_falls(day, strength, limit):
    """20.1.1"""
    day.with_raid().detected(strength=strength).with_raid(id="B").detected("B", 10)
    assert day.phase(Phase.EVENT).room.limit == limit
    assert not day.roll_next(1, 2).phase(Phase.EVENT).contacts
    assert day.phase(Phase.SCRAMBLE).room.limit == limit


@pytest.mark.parametrize(("gruppen", "limit"), [(1, 1), (3, 2), (4, 3)])
def test_the_limit_rises_with_the_gruppen_tallied(day, gruppen, limit):
    """20.1.1: the example."""
    day.with_squadron("74").with_raid(", ".join(["He111"] * gruppen)).tallied()
    day.with_raid(id="B").detected("B", 10).with_raid(id="C").detected("C", 40)
    assert day.phase(Phase.EVENT).room.limit == limit


def test_form_up_counters_do_not_raise_the_limit(day):
    """20.1.1"""
    day.with_card(ch="0e+0").with_raid("He111, He111", "Calais", delay=2).phase(Phase.FORM_UP)
    assert ([it.strength for it in day.view(RAF).activity], day.room.limit) == ([100], 1)


def test_a_patrol_attacks_from_four_above_and_goes_back_to_its_box(day):
    """21.1"""
    assert found(day).modifiers("interception") == [{"up sun": 1, "from above": 1}]
    assert (day.unit("I/P").task, day.unit("I/P").box, day.state.aloft) == (Task.PATROL, 3, [])


@pytest.mark.parametrize(("place", "die"), [("Canterbury", 3), (STRAIT, 4)])
def test_no_patrol_comes_inland_or_from_an_empty_box(day, place, die):
    """21.1"""
    assert not found(day.roll_hidden("patrol", die), place).told("patrol")


def test_a_scattered_patrol_leaves_the_game(day):
    """21.1"""
    found(day.roll_next(*[3] * 4, 6, 6))
    assert (day.unit("I/P").box, day.state.aloft) == (0, [])


def test_a_patrol_may_pursue_until_the_weather_hides_its_quarry(day):
    """21.1"""
    found(day.with_policy(LUFTWAFFE, "patrol pursue"))
    assert day.raid("Z1").tally == day.formation().id
    day.with_weather("overcast 12").roll_hidden("patrol", 1).raid_combat()
    assert (day.unit("I/P").task, day.state.aloft) == (Task.PATROL, [])


@pytest.mark.parametrize(("dice", "attacked"), [((3, 3), True), ((3, 4), False), ((4, 3), False)])
def test_421_flight_must_be_found_twice(dice, attacked):
    """20.4"""
    day = found(noon("fighter-bombers").roll_hidden("patrol", *dice), name="421")
    assert bool(day.told("patrol")) is attacked


def test_a_patrol_may_fly_a_freie_jagd_for_two_points(day):
    """21.1.1"""
    assert day.plotting("A").refusal(LUFTWAFFE, "assign II/JG3 to new")
    day = noon(hunters="on").plotting("A")
    one, other = (it.name for it in day.plan.units.values() if not it.chit)
    assert day.refusal(LUFTWAFFE, f"assign {one} to new; assign {other} to new")
    day.briefed(f"assign {one} to new; time B 13:00")
    assert (day.raid("B").units, day.state.staff.sealed.total) == ([one], -2)


def test_a_patrol_that_is_to_meet_a_raid_costs_half_a_point(day):
    """21.2"""
    name = next(it.name for it in day.plotting("A").plan.units.values() if not it.chit)
    day.briefed(f"home A via Dover; divert {name} to A")
    assert day.state.staff.sealed.total == -0.5


def homebound(day):
    return day.with_raid(place="2034", target="Canterbury").with_patrol(plot="A", height=16)


def test_a_patrol_joins_a_raid_at_the_coast_with_an_hour_of_fuel_gone(day):
    """21.2"""
    homebound(day).raid_move().raid_move()
    unit = day.unit("I/P")
    assert (day.raid().units, unit.task, unit.height) == (["I/A", "I/P"], Task.TOP, 16)
    assert unit.due == NOON + 40


def test_no_patrol_joins_a_raid_that_has_turned_back_or_switched_targets(day):
    """21.2"""
    homebound(day).instruct(LUFTWAFFE, "abort A").turns(3)
    other = homebound(noon())
    other.raid().switched = True
    assert not day.told("met") + other.turns(4).told("met")
