"""9.3 and 9.4: raids on their way, parting, and going home."""

import pytest
from msgspec.structs import replace

from games.burning_blue.terms import LUFTWAFFE, Course, Method, Task, Wind
from games.core.orders import Refusal
from tests.games.burning_blue.position import noon
from tests.games.burning_blue.tables import HAA

NEAR = "2020"
"""A hex short of Guildford."""


def test_a_bombing_raid_navigates_at_each_waypoint_out_and_at_its_target(day):
    """9.3.4"""
    day.with_raid(place="2025", out=("2023",), home=("1721",)).turns(4)
    assert len(day.told("navigation")) == 2


def test_a_sweep_never_navigates(day):
    """9.3.4"""
    assert not day.with_raid("Me109", out=("2029", "2019")).turns(4).told("navigation")


@pytest.mark.parametrize(
    ("weather", "dice", "course"),
    [
        ("clear", (4, 4), Course.TRUE),
        ("broken 8", (4, 4), Course.LOST),
        ("broken 14", (4, 4), Course.TRUE),
        ("clear", (6, 6), Course.LOST),
    ],
)
def test_a_waypoint_is_found_by_the_weather_below_and_has_no_decoy(day, weather, dice, course):
    """9.3.4"""
    day.with_weather(weather).with_raid(place="2025", out=("2022",))
    assert day.roll_hidden("navigation", *dice).raid_move().raid().course is course


def test_a_lost_raid_tries_again_at_the_first_landmark_of_a_turn(day):
    """2.2.3, 9.3.4"""
    day.with_raid(place="2022", target="Farnborough").raid().course = Course.LOST
    day.roll_hidden("navigation", 5, 5).raid_move()
    assert len(day.told("navigation")) == 1
    assert day.raid().course is Course.LOST


def test_a_satellite_is_no_landmark(day):
    """2.2.2, 2.2.3"""
    marks = [day.board.is_landmark(day.spot(it)) for it in ("West Malling", "Kenley", "Dungeness")]
    assert marks == [False, True, True]


def test_bad_weather_on_the_target_sends_a_raid_straight_to_its_alternate(day):
    """9.3.5"""
    day.with_weather("overcast 8").with_raid(place=NEAR, home=("1323",)).raid_move()
    assert day.room.bombed == ["Dorking"]
    assert day.points == 3
    assert day.raid().track.spots[3:] == list(day.board.path("2021", day.spot("Calais")))


@pytest.mark.parametrize(("die", "target"), [(3, "Guildford"), (4, "Dorking")])
def test_a_raid_that_is_lost_at_its_target_may_try_its_alternate(day, die, target):
    """9.3.5"""
    day.with_raid(place=NEAR).roll_hidden("navigation", 5, 5, die).raid_move()
    assert day.room.bombed == [target]


def test_a_decoyed_raid_bombs_for_less_and_never_switches(day):
    """9.3.4"""
    day.with_raid(place=NEAR).roll_hidden("navigation", 6, 6).raid_move()
    assert (day.room.bombed, day.points) == (["Guildford"], 1)


def flying_as_one(day, out=()):
    day.with_raid("He111, Do17", out=("2028",))
    rider = replace(day.raid().plot, name="B", target="Horsham", out=(*out, "2028"), inside="A")
    day.raid().riders = [rider]
    return day.with_unit("II/A", plot="B")


def test_raids_that_fly_as_one_part_where_their_routes_do(day):
    """9.2.5, 9.3.6"""
    flying_as_one(day).turns(4)
    assert (day.raid().units, day.raid("B").units) == (["I/A"], ["II/A"])
    assert sorted(day.room.bombed) == ["Guildford", "Horsham"]


def test_raids_that_fly_as_one_navigate_at_the_waypoints_of_each(day):
    """9.2.5, 9.3.4"""
    assert len(flying_as_one(day, out=("2029",)).raid_move().told("navigation")) == 2


def test_units_that_are_sent_home_make_a_raid_of_their_own(day):
    """9.3.6, 10.2.2, 10.2.7, 10.3.4"""
    day.with_raid("He111, Me109 top 16").instruct(LUFTWAFFE, "abort A II/A").raid_move()
    assert day.raid().at == "2027"
    assert day.raid("A2").at == day.board.path("2030", day.spot("Calais"))[3]


def test_escorts_that_go_home_with_bombers_are_still_escorts(day):
    """9.3.6"""
    day.with_raid("He111, He111, Me109 close").instruct(LUFTWAFFE, "abort A II/A, III/A")
    assert day.raid_move().raid("A2").units == ["II/A", "III/A"]
    assert (day.unit("II/A").pancake, day.unit("III/A").pancake) == (True, False)


def test_the_whole_raid_turns_back_with_its_last_bomber(day):
    """9.3.6"""
    day.with_raid("He111, Me109 close").instruct(LUFTWAFFE, "abort A I/A").raid_move()
    assert [(it.homing, len(it.units)) for it in day.state.aloft] == [(True, 2)]


def test_bombers_scattered_by_the_guns_take_an_escort_by_policy(day):
    """9.3.6"""
    day.with_policy(LUFTWAFFE, "shepherd escorted").roll_next(6, 6)
    day.with_raid("He111, He111, Me109 close", "2229", out=(HAA,)).raid_move()
    assert day.raid("A2").units == ["I/A", "III/A"]


def test_only_a_raid_that_has_turned_back_may_come_down(day):
    """10.3.4"""
    day.with_raid("Me109", height=20).with_raid("Me109", "1730", 20, id="B")
    day.instruct(LUFTWAFFE, "abort A").raid_move()
    assert day.instruct(LUFTWAFFE, "descend A 2").raid_move().unit("I/A").height == 2
    with pytest.raises(Refusal):
        day.instruct(LUFTWAFFE, "descend B 2")


def test_a_broken_raid_may_go_home_by_a_secret_route(day):
    """10.3.4"""
    day.with_options("escape").with_raid().detected()
    day.instruct(LUFTWAFFE, "escape A via Deal; abort A").raid_move()
    assert [(it.at, it.bound) for it in day.contacts] == [("2033", "")]


def test_a_sweep_that_is_off_its_route_makes_for_the_hex_and_height_it_is_given(day):
    """9.3.7"""
    day.with_raid("Me109", height=16).detected().raid().at = "2324"
    day.instruct(LUFTWAFFE, "rejoin A at Dorking angels 18").raid_move()
    assert day.contacts[0].bound == "2021"
    assert day.raid_move().where("I/A") == ("2021", 18)
    assert day.raid_move().raid().index == 13


def test_a_sweep_whose_pursuit_ends_further_along_its_route_flies_on(day):
    """9.3.7"""
    day.with_raid("Me109").raid().at = "2026"
    assert day.raid_move().raid().at == "2022"


@pytest.mark.parametrize(("policy", "height"), [("under", 8), ("over", 14), ("through", 12)])
def test_a_raid_may_avoid_cloud_by_the_least_change(day, policy, height):
    """9.3.8"""
    day.with_options("cloud").with_policy(LUFTWAFFE, f"cloud {policy}").with_weather("broken 10-12")
    assert day.with_raid().raid_move().unit("I/A").height == height


def test_laden_jabos_do_not_climb_over_cloud_above_their_limit(day):
    """9.3.8, 9.4.4"""
    day.with_options("cloud").with_policy(LUFTWAFFE, "cloud over").with_weather("broken 24")
    assert day.with_raid("Me109 Jabo", height=24).raid_move().unit("I/A").height == 22


def test_a_sweep_stops_at_its_orbit_and_stays_as_long_as_it_likes(day):
    """9.4.1, 10.2.7, 10.3.2"""
    day.with_raid("Me109", orbit="2028", stay=1).turns()
    assert (day.raid().at, day.raid().orbiting) == ("2028", False)
    assert day.instruct(LUFTWAFFE, "stay A 2").turns(2).raid().orbiting
    assert day.turns().raid().at == "2024"


def test_jabos_come_down_where_they_are_plotted_to(day):
    """9.2.3, 9.4.4"""
    day.with_raid("Me109 Jabo", height=24, descent="2029", attack_height=10).raid_move()
    assert day.where("I/A") == ("2027", 10)


def test_jabos_that_have_bombed_are_a_freie_jagd_with_their_escort(day):
    """9.4.4, 16.1"""
    day.with_raid("Me109 Jabo, Me109 close", NEAR).raid_move()
    assert [it.task for it in day.state.members(day.raid())] == [Task.SWEEP] * 2
    assert day.points == 7


def test_laden_jabos_look_for_nobody(day):
    """9.4.4"""
    day.seeing().with_squadron("74").with_raid("Me109 Jabo").raid_combat()
    assert not day.raid().tally


def test_an_intercepted_jabo_jettisons_and_leaves_the_laden(day):
    """9.4.4"""
    day.with_squadron("74").with_raid("Me109 Jabo, Me109 Jabo").tallied()
    day.with_policy(LUFTWAFFE, "dogfight stay").raf_combat()
    assert (day.unit("I/A").task, day.unit("I/A").bombs) == (Task.SWEEP, False)
    assert day.raid().units == ["II/A"]


def test_the_escort_of_a_jabo_that_jettisons_and_goes_home_is_a_freie_jagd(day):
    """9.4.4"""
    day.with_squadron("74").with_raid("Me109 Jabo, Me109 top 20").tallied()
    day.roll_next(3, 3, 3, 3, 6, 6).raf_combat()
    assert day.unit("I/A").pancake
    assert (day.unit("II/A").task, day.raid().homing) == (Task.SWEEP, False)


def test_erpro_210_keeps_its_bombs_and_fights_the_worse(day):
    """3.2.5, 9.4.4, 13.4.1"""
    day.with_squadron("74").with_raid("Erpro 210 Jabo", method=Method.DIVE).tallied().raf_combat()
    assert day.unit("I/A").bombs
    assert "column +2" in day.said("combat")[0]


@pytest.mark.parametrize(("height", "course"), [(10, Course.TRUE), (12, Course.LOST)])
def test_a_crosswind_hinders_navigation_above_its_height(height, course):
    """19.2.7"""
    day = noon().with_raid(place="2025", height=height, out=("2022",))
    day.room.sky.wind, day.room.sky.wind_above = Wind.CROSS, 10
    assert day.roll_hidden("navigation", 4, 5).raid_move().raid().course is course
