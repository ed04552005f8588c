"""Chapter 10: radio, and the orders that it carries."""

import pytest

from games.burning_blue import control
from games.burning_blue.pieces import Airfield
from games.burning_blue.terms import RAF, Duty, Phase, Zone
from tests.games.burning_blue.position import noon

EDGE, BEYOND = "2116", "2115"
"""Eight and nine hexes from Biggin Hill, which controls 32 Squadron by HF."""


def hears(day, name, place):
    return control.in_command(day.kit, day.room, day.unit(name), day.spot(place))


def test_hf_reaches_eight_hexes_from_a_squadrons_own_station_or_relay(day):
    """10.1, 10.1.1, 10.1.2"""
    places = (EDGE, BEYOND, "Deal", "Middle Wallop")
    assert [hears(day, "32", it) for it in places] == [True, False, True, False]


def test_vhf_reaches_everywhere(day):
    """10.1.2"""
    assert hears(day, "74", "Filton")


def test_an_event_lengthens_hf_for_a_turn(day):
    """7, 10.1.2"""
    assert hears(day.roll_next(4, 4).phase(Phase.EVENT), "32", BEYOND)
    assert not hears(day.phase(Phase.EVENT), "32", BEYOND)


def test_sectors_share_control_only_over_london(day):
    """20.3, 20.3.1"""
    assert hears(noon("london"), "234", "Hornchurch")
    assert not hears(day, "234", "Hornchurch")


def test_out_of_command_a_squadron_can_only_pancake(day):
    """10.2, 10.2.6"""
    assert "10.1.1" in day.with_squadron("32", BEYOND, orbit=True).refused("vector 32 to Kenley")
    assert day.order("pancake 32").raf_move().unit("32").pancake


def test_a_vector_that_ends_out_of_command_ends_in_a_pancake(day):
    """10.3, 10.3.1"""
    day.with_squadron("32", EDGE).order(f"vector 32 to {BEYOND}")
    assert not day.raf_move().unit("32").pancake
    assert day.raf_move().unit("32").pancake


def test_an_orbit_may_be_set_beyond_radio_range(day):
    """10.2.4, 10.2.6, 2.3.2"""
    day.with_squadron("32", EDGE).order("orbit 32 over Basingstoke").turns(3)
    assert (day.formation("32").at, day.formation("32").orbiting) == ("2014", True)


def test_a_lost_tally_out_of_command_means_a_pancake(day):
    """10.2.6, 12.3"""
    day.with_squadron("32", BEYOND).with_raid().tallied("32").raf_combat().raf_move()
    assert day.unit("32").pancake


def test_a_vector_to_its_own_hex_climbs_there_with_no_orbit_zone(day):
    """10.3.1"""
    day.seeing().with_squadron("74", "Maidstone").order("vector 74 to Maidstone angels 16")
    assert day.raf_move().where("74") == ("2028", 16)
    assert not day.with_raid().raid_move().formation().tally


@pytest.mark.parametrize(("die", "end"), [(1, "2030"), (2, "2026")])
def test_a_vector_may_be_misheard(day, die, end):
    """10.3.1"""
    day.with_options("vectors").with_squadron("74").order("vector 74 to 2020")
    assert day.roll_next(die).raf_move().formation().at == end


def test_no_vector_is_misheard_at_take_off(day):
    """10.2.1, 10.3.1"""
    assert not day.with_options("vectors").order("vector 74 to Dover").turns().told("vector")


def test_an_orbit_needs_a_landmark_or_an_airfield(day):
    """10.3.2"""
    assert "10.3.2" in day.refused("orbit 74 over 2030")
    assert day.order("orbit 74 over West Malling").turns(5).formation().orbiting


def test_a_patrol_line_turns_at_its_ends_without_stopping(day):
    """10.3.3"""
    day.with_squadron("74", "Maidstone").order("line 74 from Maidstone to Sevenoaks")
    assert [day.raf_move().where("74") for _ in range(3)] == [
        ("2026", 12),
        ("2026", 12),
        ("2028", 12),
    ]
    assert day.formation().duty is Duty.LINE


def test_an_interception_is_a_vector_ahead_of_the_raid_and_above_it(day):
    """10.3.1"""
    day.with_raid(place="2036").detected().turns(2)
    day.with_squadron("74", "2016").order("intercept 74 hostile 1").turns()
    assert day.unit("74").height == 16
    assert "2018" < day.formation().to < "2027"


def test_a_pancake_cannot_be_taken_back_and_sees_nothing(day):
    """10.2.6, 10.3.4"""
    day.seeing().with_squadron("74", "Deal").order("pancake 74").raf_move()
    assert not day.with_raid(place="2233").detected().raf_combat().formation().tally
    assert "10.2.6" in day.refused("vector 74 to Dover")


def test_a_squadron_is_diverted_only_from_a_closed_or_threatened_airfield(day):
    """10.3.4"""
    assert "unthreatened" in day.with_squadron("54").refused("pancake 54 at Manston")
    day.with_raid(place="2426").detected().order("pancake 54 at Manston").raf_move()
    assert day.formation("54").field == "Manston"


@pytest.mark.parametrize(("policy", "field"), [("nearest", "West Malling"), ("wait", "Kenley")])
def test_a_policy_diverts_from_a_closed_airfield(day, policy, field):
    """10.3.4"""
    day.room.fields["Kenley"] = Airfield(damage=2)
    day.with_policy(RAF, f"divert {policy}").with_squadron("111", "2027").order("pancake 111")
    assert day.phase(Phase.PATROL, Phase.PATROL).formation("111").field == field


def test_a_hit_on_the_operations_room_silences_even_vhf(day):
    """16.4.2"""
    day.room.dead_rooms = [Zone.HORNCHURCH]
    assert not hears(day, "74", "Hornchurch")
    assert day.order("orbit 74 over Rochford").turns(5).formation().orbiting


@pytest.mark.parametrize(
    ("scenario", "names", "allowed"),
    [
        ("airfields", "242, 310", False),
        ("london", "242", False),
        ("london", "310, 242", False),
        ("london", "242, 310", True),
        ("fighter-bombers", "310, 242", True),
    ],
)
def test_12_group_seldom_patrols_south_of_the_thames(scenario, names, allowed):
    """20.3.2"""
    day = noon(scenario).with_squadron(names, "Kenley")
    assert (
        not control.barred_patrol(day.kit, day.state.members(day.formation("242")), "2123")
    ) is (allowed)


def test_12_group_may_still_be_vectored_south(day):
    """20.3.2"""
    assert "20.3.2" in day.refused("orbit 242 over Kenley")
    assert day.order("vector 242 to Kenley").turns(8).where("242")[0] == "2123"


@pytest.mark.parametrize(("scenario", "boxes"), [("airfields", 1), ("fighter-bombers", 0)])
def test_12_groups_first_coming_to_the_thames_harms_the_air_picture(scenario, boxes):
    """20.3.2"""
    day = noon(scenario).with_squadron("242", "2424").with_squadron("310", "2424")
    assert day.order("vector 242, 310 to Kenley").raf_move().room.picture == boxes


def test_the_raf_keeps_out_of_the_channel_boxes(day):
    """20.3.3"""
    assert "20.3.3" in day.refused("vector 74 to Channel East")
    day.with_policy(RAF, "chase always").with_squadron("74", "0722")
    day.with_raid(place="Channel East").tallied().pursuit()
    assert day.formation().at.startswith("06")
