"""10.0, 15.0, 16.0: seeing a bomber, and losing it."""

import pytest

from games.nightfighter.terms import UMPIRE
from tests.games.nightfighter.position import night, on_a_tail, red

MISS = (1, 1)
"""The general roll, in moderate visibility with no moon."""


def test_any_die_that_shows_the_bombers_number_sees_it():
    """2.2.6, 10.1: the book's example. Bomber 102 is behind the fighter."""
    game = red(visibility="good").with_bomber("0911").roll_next(2, 2, 6).tally()
    assert (game.view().reports[-1].faces, game.view().markers[0].tallied_by) == ([2, 6], ["Red"])


def test_the_dice_are_never_added():
    """10.1"""
    assert red().with_bomber("0912").roll_next(1, 1).tally().markers == []


@pytest.mark.parametrize(
    ("visibility", "moon", "dice"),
    [("poor", "none", 1), ("moderate", "half", 3), ("good", "none", 3), ("good", "full", 4)],
)
def test_one_roll_serves_every_fighter(visibility, moon, dice):
    """10.1"""
    game = red(visibility=visibility, moon=moon).with_fighter("Blue", "0305")
    assert game.tally().dice("10.1") == [dice]


@pytest.mark.parametrize(
    ("visibility", "lit", "reach"),
    [
        ("poor", "", 0),
        ("moderate", "", 0),
        ("good", "", 1),
        ("poor", "H", 1),
        ("moderate", "H", 3),
        ("good", "H", 5),
    ],
)
def test_visual_range_in_the_dark_and_in_the_light(visibility, lit, reach):
    """3.3.2, 14.2.5"""

    def seen(gap):
        game = red(f"09{14 - gap:02}", visibility=visibility).with_bomber("0914", lit=lit)
        return game.roll_next(2).tally().bomber().tallied_by

    assert (seen(reach), seen(reach + 1)) == (["Red"], [])


@pytest.mark.parametrize(("hex_", "lit", "seen"), [("0913", "", True), ("0914", "H", False)])
def test_over_lit_cloud_the_range_is_always_one(hex_, lit, seen):
    """3.3.3, 14.1"""
    game = red(cloud="cloudy", searchlights="H").with_bomber(hex_, lit=lit)
    assert bool(game.roll_next(2).tally().bomber().tallied_by) is seen


@pytest.mark.parametrize(("hex_", "markers"), [("0912", ["0912"]), ("0905", [])])
def test_the_cloud_die_counts_only_over_lit_cloud(hex_, markers):
    """10.1.1"""
    game = red(hex_, cloud="cloudy", searchlights="H").with_bomber(hex_)
    assert (game.roll_next(*MISS, 2).tally().markers, game.dice("10.1")) == (markers, [3])


def test_the_view_die_counts_only_for_a_fighter_with_a_good_view():
    """6.0, 10.1.1"""
    game = red().with_fighter("Blue", "0305", "Cat").with_bomber("0912").with_bomber("0305", 202)
    assert game.roll_next(*MISS, 2).tally().markers == ["0305"]


def test_the_roll_may_be_left_out():
    """10.0"""
    game = red(pace="strict").with_bomber("0912").roll_next(2).tally().answer("skip")
    assert (game.markers, game.dice("10.1")) == ([], [])


def two_in_sight(**changes):
    game = red(visibility="good", **changes).with_bomber("0913").with_bomber("0912", 103)
    return game.roll_next(2, 3)


def test_a_fighter_keeps_one_tally_and_by_default_the_one_it_can_attack():
    """10.1"""
    game = two_in_sight().tally()
    assert "a bomber in 0912 and a bomber in 0913" in game.story()
    assert game.markers == ["0912"]


@pytest.mark.parametrize(("typed", "markers"), [("913", ["0913"]), ("none", []), ("skip", [])])
def test_the_player_may_keep_any_or_none(typed, markers):
    """10.1"""
    assert two_in_sight().with_orders("policy tally ask").tally().answer(typed).markers == markers


@pytest.mark.parametrize(("typed", "kept"), [("0912", 102), ("0912 (2)", 103)])
def test_two_bombers_in_one_hex_can_each_be_named(typed, kept):
    """10.1"""
    game = red().with_bomber("0912").with_bomber("0912", 103).with_orders("policy tally ask")
    assert game.roll_next(2, 3).tally().answer(typed).bomber(kept).tallied_by == ["Red"]


def test_two_fighters_may_tally_one_bomber():
    """10.1"""
    game = red().with_fighter("Blue", "0912").with_bomber("0912").roll_next(2).tally()
    assert game.bomber().tallied_by == ["Blue", "Red"]


def test_a_tally_is_kept_with_no_roll_if_it_is_in_range_as_the_phase_begins():
    """10.2: in between, the bomber was three hexes off."""
    game = on_a_tail().bombers_move().fly("ahead 3").tally()
    assert (game.markers, game.dice("10.1")) == (["0915"], [])


def test_a_tally_out_of_range_is_lost():
    """10.2"""
    game = on_a_tail().bombers_move().fly("ahead 2")
    assert (game.markers, game.tally().markers) == (["0915"], [])


@pytest.mark.parametrize(("typed", "held"), [("keep", 102), ("drop", 103)])
def test_to_see_another_a_fighter_must_drop_its_tally_first(typed, held):
    """10.2, 15.1"""
    game = on_a_tail().with_bomber("0913", 103, lit="H").with_orders("policy tally ask")
    game.roll_next(*MISS, 3).tally().answer(typed)
    if game.waiting:
        game.answer("0913")
    assert [it.id for it in game.state.aloft if it.tallied_by] == [held]


def test_a_fixed_bomber_gets_a_second_roll_of_three_dice():
    """15.0, 15.1, 15.1.1"""
    game = red().with_bomber("0914", lit="H").roll_next(*MISS, 1, 1, 2).tally()
    assert (game.dice("15.1"), game.bomber().tallied_by) == ([3], ["Red"])


def test_an_ai_fix_allows_no_other_target_and_gives_no_more_range():
    """15.1"""
    game = red(ai="BC").with_bomber("0913", fixed_by=["Red"]).with_bomber("0912", 103, lit="H")
    assert game.tally().dice("15.1") == []


def test_another_fighters_ai_fix_is_no_target():
    """15.1"""
    game = red().with_fighter("Blue", "0910", ai="BC").with_bomber("0912", fixed_by=["Blue"])
    assert game.tally().dice("15.1") == []


def test_the_target_is_named_before_the_roll():
    """15.1"""
    game = red().with_bomber("0913", lit="H").with_bomber("0915", 103, lit="K")
    game.with_orders("policy tally ask").roll_next(*MISS, 2, 2, 2).tally().answer("0915")
    assert "Red cannot make out the bomber in 0915" in game.story()


@pytest.mark.parametrize(
    ("changes", "lit", "dice"),
    [
        ({"ai": "BC"}, "", 3),
        ({"ai": "BC", "skill": "expert"}, "", 5),
        ({"ai": "BC", "moon": "half"}, "", 4),
        ({"ai": "BC", "skill": "green"}, "", 1),
        ({"ai": "SN-2b", "skill": "green"}, "", 1),
        ({"ai": "SN-2b"}, "H", 4),
        ({"ai": "APS"}, "H", 4),
    ],
)
def test_the_dice_for_a_fixed_target(changes, lit, dice):
    """15.1.1, 17.2, 19.1.3, 28.5: never under one, and a light voids the set's own modifier."""
    game = red(**changes).with_bomber("0912", fixed_by=["Red"], lit=lit)
    assert game.tally().dice("15.1") == [dice]


def test_bonus_dice_are_no_help_with_a_fixed_target():
    """15.1.1"""
    game = night(cloud="cloudy", searchlights="H").with_fighter("Red", "0912", "Cat", ai="BC")
    assert game.with_bomber("0912", fixed_by=["Red"]).tally().dice("15.1") == [3]


@pytest.mark.parametrize(("ai", "dice"), [("", []), ("BC", [4])])
def test_an_early_scenario_has_no_second_roll_unless_ai_is_agreed(ai, dice):
    """1.1.1, 12.0"""
    game = red(chapter=14, ai=ai).with_bomber("0912", lit="H", fixed_by=["Red"] * bool(ai))
    assert game.tally().dice("15.1") == dice


def losing(hex_="0912", **changes):
    return red("0305", **changes).with_bomber(hex_, tallied_by=["Red"])


def test_a_lost_bomber_slips_to_either_rear_hex_or_stays_and_is_not_alert():
    """16.0"""
    games = [losing(seed=seed).tally() for seed in range(12)]
    assert {game.place(102) for game in games} == {"0811", "0912", "1011"}
    assert not any(game.bomber().alert or game.markers for game in games)


def test_it_slips_before_the_new_roll():
    """16.0"""
    game = red("0811", umpire="seat").with_bomber("0912", tallied_by=["Red"]).roll_next(2).tally()
    assert game.answer("left", UMPIRE).markers == ["0811"]


def test_it_cannot_slip_off_the_map_or_onto_another():
    """16.0, 17.4.3"""
    game = losing("0112", umpire="seat").with_bomber("0211", 103).tally()
    assert game.offers(UMPIRE) == [["Stay"]]


def test_it_does_not_slip_while_something_else_holds_it():
    """16.0"""
    game = red("0305", umpire="seat").with_bomber("0912", tallied_by=["Red"], lit="H").tally()
    assert (game.waiting, game.markers) == ((), ["0912"])


def test_nothing_slips_in_a_scenario_before_chapter_16():
    """1.1.1"""
    game = losing(chapter=13, umpire="seat").tally()
    assert (game.waiting, game.markers) == ((), [])


@pytest.mark.parametrize(("hex_", "met"), [("0925", ["Red"]), ("0911", []), ("1013", [])])
def test_a_contrail_is_met_anywhere_behind_a_bomber_in_its_column(hex_, met):
    """21.2.1"""
    game = red(altitude="high", contrails=True).with_bomber(hex_).tally()
    assert (game.view().reports[-1].contrails, len(game.told("contrails"))) == (met, len(met))


def test_there_are_no_contrails_unless_the_scenario_says_so():
    """21.2.1"""
    assert red(altitude="high").with_bomber("0925").tally().told("contrails") == []
