"""Chapters 14 to 16: guns, balloons and bombs."""

import pytest

from games.burning_blue import control
from games.burning_blue.terms import LUFTWAFFE, Course, Method, Phase, Status, Zone
from tests.games.burning_blue.position import noon
from tests.games.burning_blue.tables import BALLOONS, HAA, LAA, LATE_HAA


def crossing(day, spot, units="Me109", height=12, **plotted):
    """It enters that hex from the east with its first MP, and flies on west."""
    start, end = str(int(spot) + 1), str(int(spot) - 5)
    return day.with_raid(units, start, height, out=(end,), **plotted)


def bombing(day, target="Guildford", units="He111", height=12, **plotted):
    start = str(int(day.spot(target)) + 1)
    return day.with_raid(units, start, height, target=target, **plotted)


def fired(day):
    return [it.split()[1] for it in day.raid_move().said("flak")]


@pytest.mark.parametrize(
    ("spot", "height", "guns"),
    [
        (HAA, 6, ["heavy"]),
        (HAA, 24, ["heavy"]),
        (HAA, 26, []),
        ("2231", 4, ["light"]),
        (LAA, 6, []),
        (LAA, 2, ["light"]),
    ],
)
def test_heavy_guns_reach_from_6_to_24_and_light_guns_to_4(day, spot, height, guns):
    """14.1, 14.1.2, 14.1.3. The hex 2231 is an airfield."""
    assert fired(crossing(day, spot, height=height)) == guns


def test_the_red_guns_are_manned_from_the_fourth_scenario(day):
    """14.1"""
    assert (fired(crossing(day, LATE_HAA)), fired(crossing(noon("london"), LATE_HAA))) == (
        [],
        ["heavy"],
    )


def test_heavy_guns_hold_their_fire_with_the_raf_overhead(day):
    """14.1.2"""
    assert not fired(crossing(day.with_squadron("74", HAA, 30), HAA))


def test_the_lowest_unit_decides_which_guns_fire(day):
    """14.1.4"""
    assert "heavy" not in fired(crossing(day, HAA, "Do17, Me109 top 12", 2))


def test_one_roll_hits_the_least_disrupted_of_the_lowest_bombers(day):
    """14.1.1"""
    crossing(day, HAA, "Me109 close, He111, He111, Me109 top 16").with_unit("II/A", disruption=1)
    day.roll_next(4, 5).raid_move()
    assert [it.losses for it in day.state.members(day.raid())] == [0, 0, 2, 0]
    assert len(day.told("cohesion")) == 1


def test_the_guns_fire_on_an_orbit_in_the_patrol_phase(day):
    """14.1.1"""
    crossing(day, HAA, orbit=HAA, stay=2).raid_move().forget()
    assert len(day.phase(Phase.PATROL).told("flak")) == 1


@pytest.mark.parametrize(
    ("units", "height", "levels"), [("Do17", 4, 1), ("Do17", 6, 0), ("Me109", 4, 0)]
)
def test_balloons_shake_only_bombing_units_at_angels_4_or_less(day, units, height, levels):
    """15.1"""
    crossing(day, BALLOONS, units, height).roll_hidden("cohesion", 4, 6).raid_move()
    assert day.unit("I/A").disruption == levels


def test_a_convoy_has_balloons():
    """15"""
    board = noon("convoys").board
    assert board.has_balloons(board.spot("Convoy Bacon"))


@pytest.mark.parametrize(("dice", "die", "lost"), [((2, 2), 1, 1), ((2, 2), 2, 0), ((2, 3), 1, 0)])
def test_doubles_and_then_a_one_hit_a_cable(day, dice, die, lost):
    """15.1"""
    crossing(day, BALLOONS, "Do17", 4).roll_hidden("cohesion", *dice).roll_hidden("cables", die)
    assert day.raid_move().unit("I/A").losses == lost


def test_a_sweep_shoots_balloons_and_goes_on_at_angels_4(day):
    """15.2"""
    crossing(day, BALLOONS, balloons=(BALLOONS,)).roll_next(4, 5).raid_move()
    assert (day.room.balloons, day.unit("I/A").dry) == ({BALLOONS: 4}, True)
    assert day.raid_move().unit("I/A").height == 4
    assert not day.told("cohesion")


def test_balloons_shot_down_make_the_barrage_safer(day):
    """15.2"""
    day.room.balloons = {BALLOONS: 1}
    crossing(day, BALLOONS, "Do17", 4).roll_hidden("cohesion", 4, 6).raid_move()
    assert not day.unit("I/A").disruption


def test_each_unit_scores_once_and_the_raid_flies_on(day):
    """16.1, 16.2, 16.2.1, 16.3"""
    bombing(day, units="He111, He111 Staffel").raid_move()
    assert (day.points, day.raid().index, day.unit("I/A").bombs) == (16, 3, False)


def test_a_disrupted_gruppe_through_broken_cloud_scores_three(day):
    """16.3.1: the example."""
    bombing(day.with_weather("broken 8")).with_unit("I/A", disruption=1)
    assert day.raid_move().points == 3


@pytest.mark.parametrize(
    ("height", "sky", "points"), [(8, "clear", 15), (6, "clear", 11), (14, "broken 6", 7)]
)
def test_a_dive_scores_more_from_angels_8_through_no_broken_cloud(day, height, sky, points):
    """16.2.2, 16.3.1"""
    bombing(day.with_weather(sky), units="Ju87", height=height, method=Method.DIVE).raid_move()
    assert day.points == points


def test_a_dive_costs_a_point_and_a_cohesion_roll_and_ends_at_angels_2(day):
    """9.2.3, 13.5.3, 16.2.2"""
    units = "Ju87, Me109 close, Me109 top 18"
    bombing(day, units=units, method=Method.DIVE, cover_home=10).roll_hidden("cohesion", 4, 5)
    assert [it.height for it in day.raid_move().state.members(day.raid())] == [2, 2, 10]
    assert (day.raid().index, day.unit("I/A").disruption) == (2, 1)


def test_a_raid_that_arrives_with_no_point_left_dives_next_turn(day):
    """16.2.2"""
    day.with_raid("Ju87", "2022", method=Method.DIVE)
    assert [day.raid_move().points for _ in range(2)] == [0, 15]


def test_dive_bombers_are_easier_to_intercept_for_that_turn(day):
    """16.2.2"""
    bombing(day, units="Ju87", method=Method.DIVE).raid_move()
    day.with_squadron("74", day.raid().at, 2).tallied().raf_combat()
    assert day.modifiers("interception") == [{"target has dived": 2}]
    assert not day.admin().unit("I/A").dived


def test_bad_weather_on_both_targets_turns_a_dive_into_level_bombing(day):
    """16.2.2"""
    bombing(day.with_weather("overcast 6"), units="Ju87", method=Method.DIVE).raid_move()
    assert (day.points, day.unit("I/A").height) == (3, 12)


@pytest.mark.parametrize(("target", "height"), [("Rye CH", 2), ("Guildford", 12)])
def test_ju88s_dive_only_on_rdf_and_convoys(day, target, height):
    """16.2.2"""
    assert bombing(day, target, "Ju88", method=Method.DIVE).raid_move().unit("I/A").height == height


@pytest.mark.parametrize(("dice", "points"), [((3, 3), 15), ((5, 5, 1), 3)])
def test_a_low_level_attack_scores_more_unless_it_is_lost(day, dice, points):
    """16.2.3, 16.3.1"""
    bombing(day, units="Do17", height=0, method=Method.LOW).roll_hidden("navigation", *dice)
    assert day.raid_move().points == points


def strafing(day, start="2125"):
    return day.with_raid("Me109", start, out=("2118",), strafes=(day.spot("Kenley"),))


def test_a_sweep_that_strafes_on_its_last_point_leaves_the_guns_before_it_climbs(day):
    """9.3.3, 16.2.4, 16.3.2: the example."""
    assert strafing(day, "2126").raid_move().where("I/A") == ("2123", 0)
    assert (day.points, day.unit("I/A").dry) == (5, True)
    assert day.raid_move().where("I/A") == ("2120", 2)
    assert len(day.told("flak")) == 1


def test_strafing_without_ammunition_disrupts(day):
    """13.5.2, 16.2.4"""
    assert strafing(day).with_unit("I/A", dry=True).raid_move().unit("I/A").disruption == 1


def test_there_is_no_strafing_in_bad_weather_or_twice_in_a_turn(day):
    """16.2, 16.2.4"""
    assert not strafing(noon().with_weather("mist 2")).raid_move().points
    strafing(day).instruct(LUFTWAFFE, "strafe A at Biggin Hill, Kenley").raid_move()
    assert day.said("bombing") == ["Biggin Hill is strafed, for 5 VP."]


@pytest.mark.parametrize(
    ("die", "disruption", "damage"), [(2, 0, 0), (3, 0, 1), (4, 0, 1), (5, 0, 2), (5, 1, 1)]
)
def test_bombs_cut_an_airfields_capacity(day, die, disruption, damage):
    """16.4, 16.4.1"""
    bombing(day, "Kenley").with_unit("I/A", disruption=disruption).roll_hidden("damage", die)
    assert day.raid_move().room.fields["Kenley"].damage == damage


def test_a_lost_raid_does_less_damage_and_a_decoyed_one_none(day):
    """16.4"""
    bombing(day, "Kenley").roll_hidden("navigation", 5, 5, 1).roll_hidden("damage", 6).raid_move()
    assert (day.raid().course, day.room.fields["Kenley"].damage) == (Course.LOST, 1)
    assert not bombing(noon(), "Kenley").roll_hidden("navigation", 6, 6).raid_move().room.fields


def test_a_bombed_airfield_is_frozen_for_the_next_turn_too_and_a_strafed_one_is_not(day):
    """16.4.1"""

    def capacities(day):
        day.roll_hidden("damage", 1).raid_move()
        return [control.capacity(day.kit, day.admin().room, "Kenley") for _ in range(2)]

    assert (capacities(bombing(day, "Kenley")), capacities(strafing(noon()))) == ([0, 2], [2, 2])


def test_at_a_frozen_airfield_only_those_already_scrambling_move_on(day):
    """16.4.1"""
    bombing(day, "Hornchurch").with_unit("54", status=Status.REARMING).order("vector 74 to Dover")
    day.turns(2)
    assert (day.unit("74").status, day.unit("54").status) == (Status.AIRBORNE, Status.REARMING)


@pytest.mark.parametrize(("dice", "rooms"), [((5, 5), []), ((5, 6), [Zone.KENLEY])])
def test_eleven_hits_the_operations_room(day, dice, rooms):
    """16.4.2"""
    assert (
        bombing(day, "Kenley").roll_hidden("damage", 1, *dice).raid_move().room.dead_rooms == rooms
    )


@pytest.mark.parametrize(("status", "lost"), [(Status.AVAILABLE, 1), (Status.READY, 2)])
def test_squadrons_are_caught_on_the_ground_for_half_a_point_each(day, status, lost):
    """16.4.3, 22"""
    strafing(day).with_unit("111", status=status).roll_hidden("damage", 4, 5).raid_move()
    assert (day.unit("111").losses, day.points) == (lost, 5 + lost / 2)


@pytest.mark.parametrize(
    ("method", "dice", "dead"),
    [(Method.DIVE, (2, 3), ["Rye CH"]), (Method.DIVE, (2, 2), []), (Method.LEVEL, (6, 6), [])],
)
def test_only_a_dive_or_a_low_attack_silences_rdf(day, method, dice, dead):
    """16.4.4"""
    bombing(day, "Rye CH", "Ju87", method=method).roll_hidden("damage", *dice)
    assert day.raid_move().room.dead_stations == dead
