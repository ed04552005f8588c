"""Chapters 5 and 8: the turn, and what a movement point buys."""

import pytest

from games.burning_blue.rules.turn import PHASES, Turn
from games.burning_blue.terms import LUFTWAFFE, RAF, Status, clock
from tests.games.burning_blue.position import noon


def test_the_phases_come_in_the_books_order():
    """5.2"""
    assert [str(it) for it in PHASES] == [
        *("Random event", "Scramble", "Form-up", "Patrol", "RAF movement", "Luftwaffe movement"),
        *("Pursuit", "Dogfight", "RAF combat", "Luftwaffe combat", "Take-off", "Admin"),
    ]


def test_turns_of_five_minutes_run_until_the_last_raid_is_home(day):
    """1.5, 5.3, 6.7, 9.3.9, 17.2, 17.2.2"""
    day.with_raid("Me109", "1835", out=()).run(Turn(first=True))
    assert day.raid().done
    assert clock(day.room.now) == "12:05"


def test_a_fighter_flies_four_hexes_and_stops_at_its_goal(day):
    """8.1, 8.1.1, 8.1.2, 10.2.5, 10.3.1"""
    day.with_squadron("74").order("vector 74 to 2024 angels 12")
    assert [day.raf_move().where("74")[0] for _ in range(3)] == ["2026", "2024", "2024"]


@pytest.mark.parametrize(
    ("units", "speed", "end"),
    [("He111, Me109 top 16", 4, "2027"), ("Me109", 4, "2026"), ("Me109 Jabo", 3, "2027")],
)
def test_bombers_fly_three_hexes_and_fighters_three_or_four(day, units, speed, end):
    """3.1.2, 8.1.3, 9.3.3"""
    assert day.with_raid(units, speed=speed).raid_move().raid().at == end


def test_a_sweep_changes_speed_by_order(day):
    """9.3.3"""
    assert day.with_raid("Me109").instruct(LUFTWAFFE, "speed A 3").raid_move().raid().at == "2027"


@pytest.mark.parametrize(
    ("names", "start", "end"),
    [("74", 6, 14), ("74", 8, 14), ("74", 22, 26), ("74, 54", 6, 12), ("74, 54, 65", 6, 10)],
)
def test_a_fighter_climbs_on_two_points_at_most(day, names, start, end):
    """8.1.5, 20.2.6"""
    day.with_squadron(names, height=start).order("vector 74 to 2020 angels 30").raf_move()
    assert day.where("74") == ("2028", end)
    assert day.unit("74").climbed
    assert not day.admin().unit("74").climbed


@pytest.mark.parametrize(("height", "end"), [(12, "2026"), (2, "2027")])
def test_a_fighter_glides_two_a_hex_or_dives_any_way_for_a_point(day, height, end):
    """8.1.5"""
    day.with_squadron("74", height=20).order(f"vector 74 to 2020 angels {height}").raf_move()
    assert day.where("74") == (end, height)


@pytest.mark.parametrize(("wanted", "end"), [(20, ("2028", 14)), (2, ("2027", 6))])
def test_bombers_climb_two_a_turn_and_only_glide(day, wanted, end):
    """8.1.5"""
    day.with_raid().raid().height = wanted
    assert day.raid_move().where("I/A") == end


def test_no_squadron_is_sent_above_its_ceiling(day):
    """8.1.4"""
    assert "from 0 to 32" in day.refused("vector 111 to Dover angels 34")


def test_a_box_takes_a_whole_move_and_a_point_to_leave(day):
    """8.1.6"""
    day.with_raid(place="Cherbourg", target="Southampton")
    assert day.raid_move().raid().at == "Channel West"
    assert day.raid_move().raid().index == 4


def test_nothing_climbs_in_the_move_that_enters_a_box(day):
    """8.1.6"""
    day.with_raid(place="Cherbourg", target="Southampton").raid().height = 20
    assert day.raid_move().where("I/A") == ("Channel West", 12)


def test_a_scrambled_squadron_takes_off_at_the_end_of_the_turn(day):
    """3.1.4, 8.2.1, 10.2.1, 18.2.3, 18.2.4"""
    day.order("vector 74 to Dover").turns()
    assert day.where("74") == (day.spot("Hornchurch"), 0)
    assert day.formation().to == day.spot("Dover")


@pytest.mark.parametrize(("place", "landed"), [("2529", True), ("2530", False)])
def test_a_squadron_lands_from_angels_2_over_its_airfield(place, landed):
    """8.2.2, 17.2.1"""
    day = noon().with_squadron("54", place, 20).order("pancake 54").raf_move()
    assert (day.unit("54").status is Status.LANDED) is landed


def test_a_detected_raid_leaves_a_track(day):
    """5.3.1"""
    day.with_raid().detected().with_raid(place="1730", id="B").turns(2)
    [contact] = day.view(RAF).contacts
    assert [(clock(it.time), it.at) for it in contact.track] == [
        ("12:00", "2027"),
        ("12:05", "2024"),
    ]
