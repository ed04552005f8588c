"""3.3.1, and chapters 17 to 19: flights, fuel, the tote board and the weather."""

import pytest
from msgspec.structs import replace

from games.burning_blue import endurance
from games.burning_blue.sky import Cloud, column
from games.burning_blue.terms import LUFTWAFFE, RAF, Phase, Status, Wind, Zone, clock
from tests.games.burning_blue.position import NOON, noon


def airborne(day):
    return [it.name for it in day.room.having(Status.AIRBORNE)]


def landing(day, name="54", field="Hornchurch", **state):
    return day.with_squadron(name, field, 2, **state).order(f"pancake {name}")


def test_a_spitfire_off_at_ten_past_ten_is_due_at_five_past_twelve(day):
    """17.1: the example."""
    assert clock(day.at("10:10").order("vector 74 to Dover").turns().unit("74").due) == "12:05"


def test_a_turn_with_any_fighting_costs_five_minutes_once(day):
    """17.1.1: the example."""
    day.with_squadron("111", due=NOON + 75).with_raid("He111, He111").tallied("111").raf_combat()
    assert len(day.told("interception")) == 2
    assert clock(day.admin().admin().unit("111").due) == "13:10"


@pytest.mark.parametrize(("form", "due"), [("1343", "12:05"), ("1344", "12:00"), ("0744", "12:00")])
def test_forming_up_costs_fuel_by_height_and_by_distance(day, form, due):
    """17.1.2: the example."""
    day.with_raid("He111, Me109 top 16", form)
    assert clock(10 * 60 + 40 + endurance.aloft(day.kit, day.unit("II/A"), day.raid().plot)) == due


def test_eight_hexes_from_its_base_cost_two_turns(day):
    """17.1.2: the example."""
    assert endurance.ferry(day.kit, day.with_raid("Me109").unit("I/A"), "2140") == 10


def test_caens_fighters_may_count_as_cherbourgs(day):
    """17.1.3"""
    unit = day.with_raid("Me109").unit("I/A")
    assert endurance.ferry(day.kit, replace(unit, base="Caen"), "Cherbourg") == 0
    assert endurance.ferry(day.kit, replace(unit, base="Cherbourg"), "Caen") == 5


@pytest.mark.parametrize(
    ("time", "place", "lost"),
    [("11:55", "1340", 0), ("12:00", "1340", 1), ("11:50", "1744", 0), ("11:55", "1744", 1)],
)
def test_a_gruppe_due_at_noon_rolls_sooner_away_from_its_base(day, time, place, lost):
    """17.2.3: the example."""
    day.with_raid("Me109", place, out=(), recover=place).with_unit("I/A", due=NOON).at(time)
    assert day.raid_move().unit("I/A").losses == lost


@pytest.mark.parametrize(
    ("name", "late", "lost"),
    [("54", -1, 0), ("54", 0, 1), ("54", 3, 6), ("54 A", 3, 3), ("54", 4, 12)],
)
def test_a_late_landing_loses_aircraft_and_four_turns_loses_all(day, name, late, lost):
    """17.2.4"""
    landing(day, name, due=NOON - 5 * late).raf_move()
    assert (day.unit(name).losses, day.points) == (lost, lost)


def test_a_gruppe_four_turns_overdue_is_lost_as_if_at_its_recovery_point(day):
    """17.2.4, 22"""
    day.with_raid("Me109").with_unit("I/A", due=NOON - 20).admin()
    assert (day.raid().done, day.state.staff.sealed.total) == (True, -24)


@pytest.mark.parametrize(("policy", "home"), [("safe", True), ("ignore", False)])
def test_a_policy_turns_fighters_home_for_fuel(day, policy, home):
    """10.2.6, 10.2.7"""
    day.with_policy(RAF, f"fuel {policy}").with_policy(LUFTWAFFE, f"fuel {policy}")
    day.with_squadron("74", due=NOON + 15).with_raid("Me109").with_unit("I/A", due=NOON + 20)
    day.raf_move().raid_move()
    assert (day.unit("74").pancake, day.unit("I/A").pancake) == (home, home)


def test_a_sector_station_sends_off_two_units_a_turn_and_a_satellite_one(day):
    """18.1, 18.1.1"""
    day.room.limit = 9
    day.with_unit("111", field="Rochford").order("vector 74, 54, 65, 111 to Dover").turns()
    assert airborne(day) == ["74", "54", "65"]


def test_an_airfield_that_scrambles_lands_nobody_that_turn(day):
    """18.1.1"""
    landing(day).order("vector 74 to Dover")
    assert [day.turns().unit("54").status for _ in range(2)] == [Status.AIRBORNE, Status.REFORMING]


def test_an_available_squadron_comes_to_readiness_on_a_six(day):
    """18.2, 18.2.2"""
    day.with_unit("74", status=Status.AVAILABLE).order("vector 74 to Dover")
    assert not airborne(day.turns())
    assert day.roll_next(5).admin().unit("74").status is Status.AVAILABLE
    assert day.roll_next(6).admin().unit("74").status is Status.READY


def test_a_squadron_may_be_left_at_available_until_it_is_ordered_off(day):
    """18.2.2"""
    day.with_unit("74", status=Status.AVAILABLE).order("rest 74")
    assert not day.admin().told("tote")
    assert day.order("vector 74 to Dover").admin().told("tote")


def test_a_squadron_that_is_left_at_available_leaves_the_scramble_queue(day):
    """18.2.2"""
    day.with_unit("74", status=Status.AVAILABLE).order("vector 74 to Dover").order("rest 74")
    assert (day.unit("74").called, day.state.desk.orders) == (False, {})


def test_the_sixth_try_for_readiness_may_be_sure(day):
    """18.2.2: the example."""
    day.with_options("readiness").with_unit("74", status=Status.AVAILABLE).at("12:15")
    while day.phase(Phase.ADMIN).unit("74").status is Status.AVAILABLE:
        day.room.now += 5
    assert clock(day.room.now) == "12:40"


def test_a_squadron_reforms_rearms_and_refuels(day):
    """2.6, 18.1.3, 18.2.1, 18.2.5, 18.2.6"""
    landing(day, dry=True, disruption=1).raf_move().roll_next(2, 3)
    boxes = [str(day.admin().unit("54").status) for _ in range(5)]
    assert boxes == ["reforming", "reforming", "rearming", "refuelling", "ready"]
    assert (day.unit("54").dry, day.unit("54").disruption) == (False, 0)


@pytest.mark.parametrize(("name", "turns"), [("74", 4), ("54", 6)])
def test_away_from_its_own_airfields_a_squadron_rearms_twice(day, name, turns):
    """18.1.2, 18.2.6. Rochford is 74's forward airfield."""
    day.with_raid(place="2526").detected().with_squadron(name, "Rochford", 2)
    day.order(f"pancake {name} at Rochford").raf_move()
    boxes = [day.admin().unit(name).status for _ in range(6)]
    assert boxes.index(Status.READY) + 1 == turns


def test_a_squadrons_flights_take_off_in_different_turns(day):
    """3.3, 3.3.1"""
    day.room.limit = 2
    day.with_unit("74", green=True).order("vector 74 A, 74 B to Dover")
    assert [airborne(day.turns()) for _ in range(2)] == [["74 A"], ["74 A", "74 B"]]
    assert (day.unit("74 B").green, day.room.response) == (True, 2)


def test_flights_in_one_box_rejoin_with_their_losses_and_never_split_again(day):
    """3.3.1"""
    landing(day, "54 A", losses=2).raf_move().turns(4)
    assert (day.unit("54").status, day.unit("54").losses) == (Status.READY, 2)
    assert day.refused("vector 54 A to Dover")


def test_flights_are_limited_by_their_counters(day):
    """3.3.1"""
    assert "3.3.1" in day.refused("vector 74 A, 54 A, 65 A to Dover")


def test_a_counter_gives_the_weather_height_by_height():
    """19.1, 19.2, 19.2.1, 19.2.2: the examples."""
    assert column("broken 10, patchy 14")[4:9] == (0, Cloud.BROKEN, 0, Cloud.PATCHY, 0)
    assert column("broken 10-14")[4:9] == (0, *[Cloud.BROKEN] * 3, 0)


def test_rain_haze_and_mist_reach_the_ground():
    """19.1.2, 19.2.3, 19.2.4, 19.2.5"""
    assert column("rain 4")[:4] == (Cloud.RAIN, Cloud.RAIN, Cloud.OVERCAST, Cloud.CLEAR)
    assert column("haze 2")[:3] == (Cloud.HAZE, Cloud.HAZE, Cloud.CLEAR)
    assert [it.words for it in Cloud if it.bad] == ["mist", "rain", "overcast"]


def test_a_hex_on_a_border_has_the_worse_weather(day):
    """2.2.4, 19.1.1"""
    ground = next(it for it in day.board.hexes.values() if it.border)
    day.with_weather("patchy 10", ground.zone).with_weather("broken 10", ground.border)
    assert day.room.sky.at(day.board, ground.hex, 10) is Cloud.BROKEN


def test_the_worst_weather_on_the_line_counts(day):
    """19.1.3"""
    sky = day.with_weather("broken 10", Zone.LONDON).room.sky
    ends = day.spot("Kenley"), day.spot("Hertford")
    assert sky.between(day.board, ends[0], 8, ends[1], 12) is Cloud.BROKEN
    assert sky.between(day.board, ends[0], 12, ends[1], 14) is Cloud.CLEAR


@pytest.mark.parametrize(("goal", "scattered"), [("2029", False), ("2028", True)])
def test_two_hexes_of_overcast_may_scatter_a_unit(day, goal, scattered):
    """19.2.2"""
    day.with_weather("overcast 12").with_squadron("74").order(f"vector 74 to {goal}")
    assert day.roll_next(5, 5).raf_move().unit("74").pancake is scattered


def test_only_the_units_in_the_overcast_roll(day):
    """19.2.2"""
    day.with_weather("overcast 16").with_raid("He111, Me109 top 16").raid_move()
    assert [it.split()[3] for it in day.said("cohesion")] == ["II/A"]


@pytest.mark.parametrize(
    ("start", "goal", "height", "hexes"),
    [
        ("2030", "2019", 12, 2),
        ("2024", "2036", 12, 4),
        ("2030", "2019", 0, 3),
        ("1430", "3030", 12, 3),
    ],
)
def test_a_westerly_costs_or_adds_a_point(day, start, goal, height, hexes):
    """19.2.8: the example."""
    day.room.sky.wind = Wind.HEAD
    assert day.with_raid("Do17", start, height, out=(goal,)).raid_move().raid().index == hexes


def test_a_landing_in_rain_rolls_as_if_on_the_last_of_its_fuel():
    """19.2.9"""
    assert landing(noon().with_weather("rain 8")).raf_move().unit("54").losses == 1


def test_mist_closes_an_airfield(day):
    """19.2.9"""
    landing(day.with_weather("mist 2")).order("vector 111 to Dover").turns(2)
    assert airborne(day) == ["54"]
