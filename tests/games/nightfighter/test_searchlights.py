"""14.0: searchlights and flares."""

import pytest

from games.nightfighter.terms import UMPIRE
from tests.games.nightfighter.position import red


def belt(searchlights="H K", **changes):
    """Bomber 102 is in zone H, and Red is far off."""
    return red("1802", searchlights=searchlights, **changes).with_bomber("0912")


def zones(game):
    return game.view().reports[-1].zones


def test_an_active_zone_with_a_bomber_shows_a_marker_and_no_more():
    """2.2.4, 14.0, 14.2, 14.2.1: G is not in use."""
    game = belt().with_bomber("0312", 103).searchlights()
    assert (zones(game), game.markers) == (["H"], [])


def test_a_die_that_shows_its_number_fixes_it():
    """14.2.1"""
    [marker] = belt().roll_next(5, 2).searchlights().view().markers
    assert (marker.hex, marker.lit) == ("0912", "H")


@pytest.mark.parametrize(
    ("changes", "dice"),
    [
        ({"visibility": "poor"}, 1),
        ({}, 2),
        ({"visibility": "good", "moon": "half"}, 4),
        ({"visibility": "poor", "guided": True}, 4),
        ({"moon": "full", "guided": True}, 4),
        ({"guided": True, "guidance_jammed": True}, 2),
    ],
)
def test_the_dice_of_a_search(changes, dice):
    """14.2.1, 24.5.3"""
    assert belt(**changes).searchlights().dice("14.2.1") == [dice]


def test_each_zone_rolls_for_itself():
    """14.2.1"""
    game = belt().with_bomber("0916", 202).roll_next(1, 1, 2, 1).searchlights()
    assert game.markers == ["0916"]


def test_of_two_matches_the_one_nearer_a_fighter_is_fixed():
    """14.2.1"""
    assert belt().with_bomber("1211", 103).roll_next(2, 3).searchlights().markers == ["1211"]


def test_a_zone_that_holds_a_bomber_does_not_search():
    """14.2.2, 14.2.3"""
    game = belt().with_bomber("1211", 103, lit="H").roll_next(2).searchlights()
    assert (zones(game), game.markers, game.heard()) == ([], ["1211"], [])


def test_cloud_stops_the_search():
    """3.3.3, 14.1"""
    game = belt(cloud="cloudy").searchlights()
    assert (zones(game), game.heard()) == ([], [])


@pytest.mark.parametrize("flares", ["", "H"])
def test_a_high_bomber_stirs_a_zone_but_is_never_fixed(flares):
    """14.3, 21.2"""
    game = belt(altitude="high", flares=flares).roll_next(2).searchlights()
    assert (zones(game), game.markers) == (["H"], [])


@pytest.mark.parametrize(("start", "markers"), [("0911", ["0914"]), ("0912", [])])
def test_a_fix_lasts_until_the_bomber_leaves_the_zone(start, markers):
    """14.2.3"""
    assert belt("H").with_bomber(start, lit="H").bombers_move().markers == markers


@pytest.mark.parametrize(("die", "lit"), [(2, "K"), (3, "")])
def test_a_handoff_takes_four_dice_and_the_move_then_goes_on(die, lit):
    """14.2.4"""
    game = belt(visibility="poor").with_bomber("0913", lit="H").roll_next(1, 1, 1, die)
    game.bombers_move()
    assert (game.dice("14.2.4"), game.bomber().lit, game.place(102)) == ([4], lit, "0916")


def test_a_handoff_may_be_declined():
    """14.2.4"""
    game = belt(pace="strict").with_bomber("0913", lit="H").bombers_move()
    assert (game.markers, game.answer("no").markers, game.dice("14.2.4")) == (["0915"], [], [])


def test_after_a_failed_handoff_the_bomber_slips_and_then_finishes_its_move():
    """14.2.4, 16.0: going back into its old zone gives no fix back."""
    game = belt(umpire="seat").with_bomber("0913", lit="H").bombers_move().answer("right", UMPIRE)
    assert (game.bomber().track, game.markers) == (["0913", "0914", "0915", "1014", "1015"], [])


def test_there_is_no_handoff_to_a_zone_that_holds_another():
    """14.2.4"""
    game = belt().with_bomber("0913", lit="H").with_bomber("1115", 103, lit="K").bombers_move()
    assert (game.dice("14.2.4"), game.markers) == ([], ["1118"])


def test_a_flare_zone_shows_its_marker_whatever_is_there():
    """14.3"""
    full, empty = belt("", flares="H").searchlights(), red(flares="H").searchlights()
    assert (zones(full), full.heard()) == (zones(empty), empty.heard())
    assert zones(empty) == ["H"]


@pytest.mark.parametrize(
    ("changes", "dice"),
    [
        ({"searchlights": "", "visibility": "good"}, 1),
        ({"searchlights": "", "moon": "half"}, 2),
        ({"searchlights": "", "moon": "half", "cloud": "cloudy"}, 2),
        ({}, 3),
        ({"guided": True}, 5),
        ({"moon": "full", "cloud": "cloudy"}, 1),
    ],
)
def test_the_dice_of_a_flare_zone(changes, dice):
    """14.3"""
    game = belt(flares="H", **changes).roll_next(2).searchlights()
    assert (game.dice("14.3"), game.markers) == ([dice], ["0912"])


@pytest.mark.parametrize(("searchlights", "dice"), [("H", []), ("H K", [4])])
def test_flares_take_no_handoff_and_add_nothing_to_one(searchlights, dice):
    """14.3"""
    game = belt(searchlights, flares="K").with_bomber("0913", lit="H").bombers_move()
    assert game.dice("14.2.4") == dice


def test_flares_do_not_light_the_cloud():
    """14.3"""
    game = red(flares="H", cloud="cloudy").with_bomber("0913").roll_next(2).tally()
    assert (game.dice("10.1"), game.markers) == ([2], [])
