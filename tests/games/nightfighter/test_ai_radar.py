"""19.0, 21.1, 24.5.2: the fighters' own radar."""

import pytest

from games.nightfighter import grid, odds
from games.nightfighter.terms import UMPIRE
from tests.games.nightfighter.position import red

WIDE_2 = {"0912", "0913", "0914", "0812", "0813", "0713", "1012", "1013", "1113"}


def scope(ai, facing="N", **changes):
    game = red(f"0912 {facing}", ai=ai, **changes)
    kit, fighter = game.kit, game.fighter()
    return {
        it for it in grid.within("0912", 6) if odds.on_the_scope(kit, kit.ai_sets[ai], fighter, it)
    }


def test_a_narrow_set_of_range_2_sees_its_own_hex_and_the_line_ahead():
    """19.1, 19.1.1: the book's example."""
    assert scope("BC") == {"0912", "0913", "0914"}
    assert scope("BC", "SE") == {"0912", "1011", "1111"}


def test_the_wide_and_hemi_arcs_hold_the_hexes_on_their_edges():
    """19.1.1"""
    assert scope("Berlin", altitude="low") == WIDE_2
    assert scope("SN-2b") == WIDE_2 | {"0712", "1112"}


@pytest.mark.parametrize(("ai", "last"), [("BC", 12), ("SN-2c", 12), ("Berlin", 14), ("APS", 16)])
def test_low_down_p_and_l_band_have_no_range_and_s_band_half(ai, last):
    """21.1"""
    assert max(it for it in scope(ai, altitude="low") if it[:2] == "09") == f"09{last}"


def test_ai_fixes_the_nearest_bomber_with_no_roll():
    """2.2.5, 19.0, 19.1.2"""
    game = red(ai="SN-2c").with_bomber("0915").with_bomber("1013", 103).with_bomber("0911", 104)
    assert (game.ai().markers, game.bomber(103).fixed_by) == (["1013"], ["Red"])
    assert not any(event.roll for event in game.events)


def fixed(hex_="0914", **changes):
    return red(ai="SN-2c", **changes).with_bomber(hex_, fixed_by=["Red"])


def test_a_fix_lasts_through_all_movement_until_the_next_ai_phase():
    """19.1.2"""
    game = fixed().bombers_move().fly("ahead, left, ahead, left")
    assert (game.markers, game.ai().markers) == (["0917"], [])


@pytest.mark.parametrize(("other", "held"), [("0913", "0913"), ("1013", "0914")])
def test_only_a_nearer_bomber_takes_the_fix(other, held):
    """19.1.2"""
    assert fixed().with_bomber(other, 101).ai().markers == [held]


def test_a_bomber_that_slips_back_into_the_arc_is_found_again():
    """16.0, 19.1.2"""
    game = fixed("1115", umpire="seat").ai().answer("left", UMPIRE)
    assert game.markers == ["1014"]


def test_a_bomber_that_one_fighter_loses_slips_before_the_next_searches():
    """16.0, 24.5.2: only Red's band is jammed."""
    game = fixed(umpire="seat", ai_jamming="heavy", jammed_bands="P")
    game.with_fighter("Blue", "0912", ai="BC").ai()
    assert game.answer("left", UMPIRE).markers == []


@pytest.mark.parametrize(
    ("ai", "path", "bomber", "altitude", "dice"),
    [
        ("SN-2b", "ahead 2", "0912", "medium", 1),
        ("APS", "ahead 2", "0912", "medium", 4),
        ("APS", "ahead 2", "0912", "low", 4),
        ("Berlin", "ahead 2", "0912", "low", 2),
        ("BC", "ahead 2", "0912 NE", "medium", 2),
        ("BC", "ahead 2, right", "0912 NE", "medium", 2),
        ("BC", "ahead 3", "0913", "medium", 3),
        ("BC", "ahead 4", "0914", "medium", 2),
    ],
)
def test_the_minimum_range_modifiers(ai, path, bomber, altitude, dice):
    """19.1.3, 21.1. The first is the book's example. The bomber has spent 2 MP."""
    game = red("0910", ai=ai, altitude=altitude).with_bomber(bomber, aircraft="Slow")
    assert game.fly(path).ai().tally().dice("15.1") == [dice]


def test_turning_and_overtaking_cost_two_dice():
    """19.1.3: the book's example, in which the bomber spent 2 MP and the fighter 4."""
    game = red("0809", ai="BC").with_bomber("0913", aircraft="Slow")
    game.fly("ahead, right, ahead, left, ahead 2").ai().tally()
    [roll] = (event.roll for event in game.heard() if event.rule == "15.1")
    assert str(roll) == "rolled 1 · dice: 3 fixed target, −1 turned, −1 overtaking"


def test_the_modifier_applies_outside_the_fighters_hex_too():
    """19.1.3"""
    game = red(ai="SN-2b", visibility="good").with_bomber("0913")
    assert game.ai().tally().dice("15.1") == [1]


def jammed(ai="SN-2c", weight="light", **changes):
    return red(ai=ai, ai_jamming=weight, jammed_bands="P S", **changes)


@pytest.mark.parametrize(
    ("ai", "weight", "skill", "dice"),
    [
        ("SN-2c", "heavy", "regular", [1]),
        ("SN-2c", "light", "regular", [3]),
        ("SN-2c", "heavy", "expert", [3]),
        ("Berlin", "heavy", "regular", [4]),
        ("BC", "heavy", "regular", []),
    ],
)
def test_a_set_in_a_jammed_band_rolls_even_at_an_empty_sky(ai, weight, skill, dice):
    """17.2, 24.5, 24.5.2"""
    assert jammed(ai, weight, skill=skill).ai().dice("24.5.2") == dice


@pytest.mark.parametrize(("dice", "markers"), [((2, 3), ["0913"]), ((3,), ["0915"]), ((), [])])
def test_a_jammed_set_fixes_the_nearest_bomber_whose_number_comes_up(dice, markers):
    """24.5.2"""
    game = jammed().with_bomber("0913").with_bomber("0915", 103)
    assert game.roll_next(*dice).ai().markers == markers


def test_a_jammed_fix_must_be_rolled_for_again():
    """24.5.2"""
    game = jammed().with_bomber("0913", fixed_by=["Red"]).roll_next(2)
    assert (game.ai().markers, game.ai().markers) == (["0913"], [])


def test_the_jammed_roll_may_be_left_out_at_the_cost_of_the_fix():
    """24.5.2"""
    game = jammed().with_bomber("0913", fixed_by=["Red"]).with_orders("policy ai skip").ai()
    assert (game.dice("24.5.2"), game.markers) == ([], [])
