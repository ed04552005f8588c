"""26.0: the task force, in zone N, which is 0719 to 1222."""

import pytest

from games.nightfighter.terms import UMPIRE, Role, Status
from tests.games.nightfighter.position import red

TORPEDO = {"role": Role.TORPEDO, "armed": True}


def at_sea(hex_="1802", **changes):
    return red(hex_, task_force=True, altitude="low", **changes)


def test_the_task_force_has_flak_of_eight_dice_and_no_searchlights():
    """26.0, 26.1"""
    game = at_sea("0920").with_bomber("0920").roll_next(6, 6, *[1] * 7, 4).flak().searchlights()
    assert (game.dice("26.1"), game.fighter().hits, game.told("searching")) == ([8], 1, [])


def test_a_flare_dropper_enters_by_the_top_number_and_may_be_late():
    """26.2, 26.2.1: its hex number 3 is 0111."""
    game = at_sea(entries=["1,1"], umpire="seat").with_pool(102, role=Role.DROPPER).entry()
    assert game.answer("2 MP on turn 2", UMPIRE).on_turn(2).entry().place(102) == "0211 NE"


def test_a_flare_dropper_crosses_on_its_diagonal_and_leaves_by_the_far_edge():
    """26.2.1"""
    game = at_sea().with_bomber("1305 NE", role=Role.DROPPER)
    assert game.bombers_move().place(102) == "1606 NE"
    assert game.bombers_move().bomber().status is Status.LEFT


def test_a_flare_dropper_corkscrews_from_its_own_heading():
    """26.2.1"""
    game = at_sea("0912 NE").with_bomber("0912 NE", role=Role.DROPPER)
    assert game.roll_next(reaction=[6, 1], corkscrew=[6]).combat().place(102) == "0911 NE"


def test_each_move_that_ends_over_the_ships_sets_the_flare_three_turns_on():
    """26.2.2: the book's example."""
    game = at_sea().with_bomber("0418 NE", role=Role.DROPPER)
    assert [game.on_turn(it).bombers_move().view().flare_until for it in (5, 6, 7)] == [8, 9, 9]


def test_crossing_a_corner_of_the_zone_drops_no_flare():
    """26.2.2"""
    game = at_sea().with_bomber("0621 NE", role=Role.DROPPER).bombers_move()
    assert ("0722" in game.bomber().track, game.view().flare_until) == (True, 0)


def test_the_flare_is_out_as_its_turn_begins():
    """4.0, 26.2.2"""
    game = at_sea().on_turn(7)
    game.state.flare_until = 9
    assert (game.play_on().view().flare_until, game.answer().view().flare_until) == (9, 0)


def test_a_torpedo_bomber_flies_2_mp_until_it_stops_over_the_ships():
    """26.3"""
    game = at_sea().with_bomber("0915", **TORPEDO)
    assert [game.bombers_move().place(102) for _ in range(3)] == ["0917", "0919", "0922"]
    assert (game.view().score.torpedoes, game.markers) == (1, [])


def test_a_torpedo_by_flarelight_is_counted_apart():
    """26.2.2, 26.3"""
    game = at_sea().with_bomber("0917", **TORPEDO).with_bomber("0519 NE", 103, role=Role.DROPPER)
    score = game.bombers_move().view().score
    assert (score.torpedoes, score.lit_torpedoes) == (0, 1)


@pytest.mark.parametrize("chits", [["3,8,9,1,1,1"], ["1,2,3,9,9,9", "13,6,8,9,9,9", "4,5,6,9,9,9"]])
def test_a_torpedo_bomber_takes_the_first_number_from_07_to_12(chits):
    """26.3.1"""
    game = at_sea(chits=chits, entries=["1,1"], umpire="seat").with_pool(102, role=Role.TORPEDO)
    assert game.entry().offers(UMPIRE)[0][:3] == [
        "1 MP on turn 1",
        "2 MP on turn 1",
        "1 MP on turn 2",
    ]
    assert game.bomber().hex == "0801"


@pytest.mark.parametrize(
    ("hex_", "die", "end"), [("0712", 1, "0712"), ("0712", 6, "0811"), ("1212", 6, "1212")]
)
def test_a_torpedo_bomber_cannot_corkscrew_out_of_those_columns(hex_, die, end):
    """26.3.2"""
    game = at_sea(hex_).with_bomber(hex_, **TORPEDO)
    assert game.roll_next(reaction=[6, 1], corkscrew=[die]).combat().place(102) == end
