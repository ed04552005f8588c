"""The computer's RAF answers legally, and controls as a sensible player would."""

from collections import Counter

import pytest

from bot.simulation import Trial, play
from games.burning_blue.computer.raf import answer
from games.burning_blue.room import Activity
from games.burning_blue.rules.deployment import Deploy, Rebase
from games.burning_blue.terms import RAF, TURN, Duty, Status, Zone
from games.core import catalogue
from tests.games.burning_blue.position import noon

ESCORTED = "He111, He111, Me109 top 16, Me109 top 16"


def orders(day):
    return answer(day.kit, day.control().view(RAF), 0)


def decided(day):
    return day.control().match.decision(RAF).read(orders(day))


def obeyed(day):
    day.match.answer(RAF, orders(day))
    return day


def forming(day, strength, place="Calais"):
    day.state.activity[place] = Activity(day.spot(place), strength)
    return day


def inbound(day, units=ESCORTED, place="1734", strength=120):
    return day.with_raid(units, place).detected(strength=strength)


def test_a_report_scrambles_squadrons_to_meet_it_from_above(day):
    """10.3.1, 13.3.3"""
    given = decided(inbound(day)).orders
    assert given and "242" not in given
    assert {(it.duty, it.raid, it.height) for it in given.values()} == {(Duty.INTERCEPT, 1, None)}


def test_it_stays_beneath_cloud_that_would_hide_the_raid(day):
    """12.1"""
    given = decided(inbound(day.with_weather("overcast 16"))).orders
    assert {it.height for it in given.values()} == {14}


def test_a_form_up_counter_brings_patrols_over_england(day):
    """9.3.1, 10.3.2"""
    given = decided(forming(day, 120)).orders.values()
    assert {it.duty for it in given} == {Duty.ORBIT}
    assert all(it.to in day.board.over_england and it.height >= 12 for it in given)


def test_a_reserve_is_kept_until_a_raid_is_plotted(day):
    """20.1"""
    day.room.response = 22
    assert not decided(forming(day, 120)).orders
    assert decided(inbound(day)).orders


def test_only_an_unopposed_raid_takes_it_beyond_the_response_level(day):
    """20.1"""
    day.room.response = 99
    assert len(decided(inbound(day, place="2130")).orders) == 1
    assert list(decided(day.with_squadron("111").tallied("111")).orders) == ["111"]


def test_a_sweep_scrambles_nobody(day):
    """9.4.1"""
    inbound(day.at("14:00"), "Me109, Me109").raid().orbiting = True
    assert orders(day) == ()


def test_a_squadron_is_called_off_fighters_that_carry_no_bombs(day):
    """9.4.4, 12.3"""
    day.at("14:00").with_raid("Me109", "1832", 26).with_squadron("74", "2030", 20).tallied()
    given = decided(day).orders["74"]
    assert (given.duty, given.shun) == (Duty.ORBIT, 1)


def test_a_squadron_that_is_after_bombers_is_left_to_it(day):
    inbound(day).with_squadron("74", "1932").tallied()
    assert not any("74" in order.args[0] for order in orders(day))


def test_patrols_fly_a_line_near_a_sweep(day):
    """10.3.2, 10.3.3"""
    forming(day.at("14:00"), 120).with_raid("Me109", "2028", 26).detected().raid().orbiting = True
    assert Duty.LINE in {it.duty for it in decided(day).orders.values()}


def test_a_pair_from_one_station_goes_up_as_a_wing_against_a_large_raid(day):
    """20.2.5"""
    for unit in day.room.squadrons.values():
        unit.status = Status.READY if unit.field == "Hornchurch" else Status.AVAILABLE
    day.room.limit = 2
    given = decided(forming(day.at("14:00"), 300)).orders
    assert {given[name].duty for name in ("74", "54")} == {Duty.WING}
    assert given["74"].after.duty is Duty.ORBIT


@pytest.mark.parametrize("spent", [{"dry": True}, {"due": 14 * 60 + 5 * TURN}])
def test_a_spent_squadron_with_nothing_to_do_lands(day, spent):
    """13.5.2, 17.2"""
    day.at("14:00").with_squadron("74", orbit=True, **spent).with_squadron("54", orbit=True)
    given = decided(day).orders
    assert (given["74"].duty, given["54"].duty) == (Duty.PANCAKE, Duty.ORBIT)


def test_resting_squadrons_are_called_when_those_at_readiness_are_too_few(day):
    """18.2.2"""
    for unit in day.room.squadrons.values():
        unit.status, unit.called = Status.AVAILABLE, False
    assert decided(inbound(day)).called["74"]


def test_orders_that_stand_are_not_given_again(day):
    assert orders(inbound(day))
    assert orders(obeyed(day)) == ()


def test_the_warning_is_used_to_start_in_the_air():
    """6.6.4, 6.6.5"""
    plan = decided(forming(noon(), 120).run(Deploy(seats=[RAF])))
    assert Counter(it.kind for it in plan.starts.values()) == {"early": 2, "late": 1}


def test_squadrons_leave_a_sector_that_has_no_operations_room(day):
    """23.2.3"""
    day.room.dead_rooms = [Zone.HORNCHURCH]
    obeyed(day.run(Rebase(seats=[RAF])))
    assert day.state.postings.keys() == {"74", "54", "65"}
    assert all(it.sector is not Zone.HORNCHURCH for it in day.room.squadrons.values())


def test_it_holds_the_luftwaffe_to_less_than_random_orders_do_and_a_seed_repeats():
    game = catalogue.load("burning-blue")

    def played(raf, seeds):
        trial = Trial.of(game, "eagle-week", {}, {RAF: raf})
        found = [play(game, trial, seed) for seed in seeds]
        assert not any(it.error for it in found)
        return [it.figures["points"] for it in found]

    points = played("computer", range(4))
    assert sum(points) < sum(played("random", range(4)))
    assert played("computer", [0]) == points[:1]
