"""9.0, 18.0, 22.0, 23.0: the fighters move, dive, meet flak and leave the beacon."""

import pytest

from games.nightfighter.terms import Status
from tests.games.nightfighter.position import night, on_a_tail, red


def test_every_fighter_moves_even_with_no_order():
    """9.0, 9.1"""
    game = red().with_fighter("Blue", "0305 S").fly()
    assert (game.place("Red"), game.place("Blue")) == ("0914", "0303 S")


@pytest.mark.parametrize(("turn", "most"), [(1, 3), (2, 4), (3, 3)])
def test_a_starred_fighter_has_one_more_on_even_turns(turn, most):
    """9.1: the book's example, 3, 4 and 3."""
    game = night().on_turn(turn).with_fighter("Red", "0910", "Cat").fighters_move()
    assert f"only {most} hexes now (9.1)" in game.refusal(f"ahead {most + 1}")
    assert game.answer(f"ahead {most}").place() == f"09{10 + most}"


@pytest.mark.parametrize(("aircraft", "least"), [("Hunter", 2), ("Me262", 5)])
def test_a_fighter_has_a_least_move(aircraft, least):
    """9.1"""
    game = night().with_fighter("Red", "0910", aircraft).fighters_move()
    assert "at least 1 more hex (9.1)" in game.refusal(f"ahead {least - 1}")
    assert game.answer(f"ahead {least}").place() == f"09{10 + least}"


@pytest.mark.parametrize(
    ("path", "end"),
    [
        ("ahead, left, ahead", "0813 NW"),
        ("ahead 2, right", "0914 NE"),
        ("ahead, right, ahead, right, ahead, right, ahead, right", "1112 SW"),
    ],
)
def test_a_fighter_may_turn_60_degrees_after_each_hex(path, end):
    """9.2"""
    assert red().fly(path).place() == end


@pytest.mark.parametrize("path", ["left, ahead 2", "ahead 2, left, left"])
def test_it_cannot_turn_before_it_moves_or_twice_in_a_hex(path):
    """9.2"""
    assert "(9.2)" in red().fighters_move().refusal(path)


def test_a_fighter_that_leaves_the_map_is_gone_for_good():
    """9.2.1"""
    game = red("0927").with_fighter("Blue", "0305").fighters_move()
    assert "no way back (9.2.1)" in game.refusal("Red ahead, left, ahead")
    assert "cannot come back" in game.read_back("Red ahead")
    assert game.answer("Red ahead").fighter().status is Status.LEFT
    assert "I do not know “Red”" in game.fighters_move().refusal("Red ahead 2")


def test_with_no_order_a_fighter_turns_away_from_the_edge():
    """9.2.1"""
    assert red("0925").fly().fly().fly().fighter().flying


def test_a_dive_adds_one_mp_and_all_must_be_flown():
    """18.0"""
    game = red(dives=3).fighters_move()
    assert "“dive” first (18.0)" in game.refusal("ahead 5")
    assert "at least 1 more hex (18.0)" in game.refusal("dive; ahead 4")
    assert (game.answer("dive; ahead 5").place(), game.fighter().dives) == ("0917", 2)


def test_several_dives_at_once_still_add_only_one_mp():
    """18.0"""
    game = red(dives=3).fly("dive 3")
    assert (game.place(), game.fighter().dives) == ("0917", 0)
    assert "(18.0)" in game.fighters_move().refusal("dive")


def test_a_fighter_that_is_still_high_cannot_attack():
    """18.0"""
    game = on_a_tail(dives=1).combat()
    assert (game.waiting, game.story()) == ((), "Red cannot attack: it is still too high.")


def test_on_the_turn_of_its_last_dive_it_has_only_its_forward_guns():
    """18.0, 20.0"""
    game = red("0907", dives=1, gear=["Oblique guns"]).with_bomber("0912", tallied_by=["Red"])
    assert game.fly("dive").combat().offers() == [["Fire forward guns", "Hold fire"]]


@pytest.mark.parametrize(("dives", "seen"), [(0, ["Red"]), (1, [])])
def test_from_above_a_lit_bomber_is_seen_no_further_off(dives, seen):
    """14.2.5, 18.0"""
    game = red("0910", dives=dives, searchlights="H").with_bomber("0913", lit="H")
    assert game.roll_next(2).tally().bomber().tallied_by == seen


def test_flak_hits_once_for_each_die_that_shows_the_fighters_number():
    """2.2.8, 22.0: the book's example. Red is number 4, and so is the bomber."""
    game = red(searchlights="H", flak=True).with_bomber("0912", 104)
    game.roll_next(6, 6, 1, 2, 4, 4).flak()
    assert (game.fighter().hits, game.bomber(104).hits) == (2, 0)


def test_flak_is_one_roll_for_the_whole_map_and_needs_double_six():
    """22.0"""
    game = red(searchlights="H K", flak=True).with_fighter("Blue", "0916")
    assert game.roll_next(6, 5, 4, 4).flak().dice("22.0") == [2]


@pytest.mark.parametrize(
    ("start", "flak", "rolls"), [("0909", "yes", [2]), ("0913", "yes", []), ("0909", "no", [])]
)
def test_flak_fires_where_a_move_ends_over_searchlights(start, flak, rolls):
    """4.0, 22.0"""
    assert red(start, searchlights="H", flak=flak).fly().dice("22.0") == rolls


def test_flak_spares_a_fighter_outside_the_zones_and_can_destroy_one_inside():
    """22.0"""
    game = red(searchlights="H", flak=True).with_fighter("Blue", "0905")
    game.roll_next(6, 6, 4, 4, 4, 5).flak()
    assert (game.fighter().status, game.fighter("Blue").hits) == (Status.DOWN, 0)


def boxed():
    return night().with_fighter("Red").with_fighter("Blue")


def test_leaving_the_beacon_costs_one_mp_on_any_heading():
    """23.0"""
    game = boxed().fighters_move()
    assert "0108, 0109 (23.0)" in game.refusal("launch Red at 0110")
    assert "only 3 hexes" in game.refusal("launch Red at 0108 north; ahead 4")
    assert game.answer("launch Red at 0108 north; ahead 3").place() == "0111"


def test_a_fighter_may_stay_at_the_beacon():
    """9.0, 23.0"""
    assert boxed().fly().fighter().status is Status.WAITING


def test_one_fighter_leaves_the_beacon_in_a_turn_and_none_in_the_next():
    """23.0"""
    game = boxed().fly("launch Blue 0108; launch Red 0109")
    assert [it.name for it in game.state.hunters] == ["Red"]
    assert "(23.0)" in game.on_turn(2).fighters_move().refusal("launch Blue 0108")
    assert game.answer().on_turn(3).fly("launch Blue 0108").fighter("Blue").flying
