"""1.0 to 3.4, 6.0, 12.0, 20.1: the map, the forces and the sky."""

import pytest

from games.core.hexes import distance
from games.nightfighter import grid
from games.nightfighter.terms import PILOT, UMPIRE, Gear, Skill
from tests.games.nightfighter.position import Position, night


def only(aircraft, fit="", **changes):
    return Position(defenders=[f"Red,4,{aircraft},,{fit},rows,4,16,"], **changes)


def test_the_map_is_18_by_27_and_its_even_columns_lie_nearer_the_exit():
    """2.1.1, 2.1.2, and the example of 13.1.2, in which 1017 touches 1118."""
    assert (len(grid.MAP), min(grid.MAP), max(grid.MAP)) == (18 * 27, "0101", "1827")
    assert grid.step("1017", grid.FACINGS.index("NE")) == "1118"


def test_range_counts_the_far_hex_and_not_the_near_one():
    """1.5, 2.1.4"""
    assert [distance("0712", it) for it in ("0712", "0713", "0715", "1012")] == [0, 1, 3, 3]


def test_a_zone_is_six_hexes_by_four():
    """2.1.3, 14.2"""
    zone = night().kit.zones["H"]
    assert (len(zone), min(zone), max(zone)) == (24, "0711", "1214")


def test_the_bot_umpires_unless_a_seat_is_asked_for():
    """1.2, 1.2.1"""
    assert Position().match.seating == {PILOT: PILOT}
    assert Position(umpire="seat").match.seating == {PILOT: PILOT, UMPIRE: UMPIRE}


@pytest.mark.parametrize(
    ("theatre", "total", "moon"),
    [
        ("early europe", 4, "full"),
        ("early europe", 5, "half"),
        ("pacific", 6, "half"),
        ("early europe", 7, "none"),
        ("europe", 2, "full"),
        ("europe", 5, "none"),
    ],
)
def test_the_moon_table(theatre, total, moon):
    """3.3, 3.3.1"""
    game = Position(theatre=theatre, moon="random").roll_next(1, total - 1).run()
    assert game.view().sky.moon == moon


@pytest.mark.parametrize(
    ("theatre", "dice", "visibility"),
    [
        ("europe", (2, 2), "poor"),
        ("europe", (2, 3), "moderate"),
        ("europe", (4, 5), "moderate"),
        ("europe", (5, 5), "good"),
        ("pacific", (4, 4), "good"),
    ],
)
def test_the_visibility_table(theatre, dice, visibility):
    """3.3.2"""
    game = Position(theatre=theatre, visibility="random").roll_next(*dice).run()
    assert game.view().sky.visibility == visibility


@pytest.mark.parametrize(("die", "cloudy"), [(3, True), (4, False)])
def test_the_cloud_table(die, cloudy):
    """3.3.3"""
    assert Position(cloud="random").roll_next(die).run().view().sky.cloudy is cloudy


def test_a_sky_that_the_scenario_gives_is_not_rolled_and_is_known_before_placing():
    """2.1.5, 3.0, 3.2, 3.4"""
    game = Position(moon="full", visibility="good").run()
    assert game.asked == "Take station"
    assert "Full moon, good visibility" in game.story()
    assert not any(event.roll for event in game.events)


def test_fighters_start_where_the_scenario_says_on_any_heading():
    """3.2, 3.4"""
    game = Position().run()
    assert "rows 04 to 16 (3.2)" in game.refusal("Red at 0917")
    game.answer("Red at 0916 heading south-west; place blue 404")
    assert (game.place("Red"), game.place("Blue"), game.view().turn) == ("0916 SW", "0404", 1)


def test_a_fighter_may_be_tied_to_the_searchlight_beacons():
    """2.1.3"""
    game = Position(defenders=["Red,4,Hunter,,,beacon,,,"]).run()
    assert "0406 or 1006" in game.refusal("0906")
    assert game.answer("0406").place() == "0406"


def test_fighters_in_the_beacon_box_need_no_placing():
    """3.2, 23.0"""
    assert Position(defenders=["Red,4,Hunter,,,box,,,"]).run().asked == "Fly and search"


def test_bomber_counters_are_drawn_blind_and_end_in_1_to_6():
    """2.0, 2.2, 2.2.1, 3.4"""
    draws = [Position(seed=seed).run().state.bombers for seed in range(6)]
    assert {len(draw) for draw in draws} == {6}
    assert len({tuple(draw) for draw in draws}) > 1
    assert {it.number for draw in draws for it in draw.values()} == set(range(1, 7))


@pytest.mark.parametrize(("variant", "aircraft"), [("off", "Heavy"), ("on", "Slow")])
def test_a_variant_changes_only_what_it_names(variant, aircraft):
    """1.3, 3.2"""
    sortie = Position(attackers=["Heavy,2,,", "+Slow,2,,"], variant=variant).run().state
    assert {it.fit.aircraft for it in sortie.bombers.values()} == {aircraft}
    assert list(sortie.fighters) == ["Red", "Blue"]


@pytest.mark.parametrize(("altitude", "speed"), [("low", "3"), ("medium", "4"), ("high", "5")])
def test_an_aircraft_may_have_a_speed_for_each_height(altitude, speed):
    """6.0, 21.0, 21.1, 21.2"""
    assert Position(altitude=altitude).run().fighter().fit.speed == speed


@pytest.mark.parametrize(
    ("fit", "equipment", "ai", "speed", "naxos"),
    [
        ("", "scenario", "BC", "4", False),
        ("SN-2c", "scenario", "SN-2c", "4", False),
        ("", "upgrades", "SN-2c", "4", True),
        ("", "experimental", "Berlin", "4*", True),
    ],
)
def test_a_later_ai_set_replaces_the_standard_one_and_nothing_else_is_replaced(
    fit, equipment, ai, speed, naxos
):
    """12.0, 24.1.1, 24.1.2"""
    fitted = only("Ju88", fit, equipment=equipment).run().fighter().fit
    assert (fitted.ai, fitted.speed, Gear.NAXOS in fitted.gear) == (ai, speed, naxos)
    assert Gear.TAIL_WARNING in fitted.gear


@pytest.mark.parametrize(("die", "fitted"), [(3, True), (4, False)])
def test_schraege_musik_as_an_upgrade_is_fitted_on_1_to_3(die, fitted):
    """20.1"""
    game = only("Hunter", "Oblique guns").roll_next(die).run()
    assert (Gear.OBLIQUE in game.fighter().fit.gear) is fitted


def test_schraege_musik_as_standard_needs_no_roll():
    """20.1"""
    game = only("Ju88").roll_next(6).run()
    assert (Gear.OBLIQUE in game.fighter().fit.gear, game.dice("20.1")) == (True, [])


@pytest.mark.parametrize(("green", "skill"), [("off", Skill.EXPERT), ("on", Skill.GREEN)])
def test_the_scenario_names_the_experts_unless_all_are_green(green, skill):
    """17.2, 18.0, 28.0, 28.5"""
    fighter = Position(defenders=["Red,4,Hunter,expert,,,,,yes"], green=green).run().fighter()
    assert (fighter.skill, fighter.dives) == (skill, 3)
