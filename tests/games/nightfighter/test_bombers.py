"""7.0, 8.0: bombers enter and fly."""

import pytest

from games.nightfighter.terms import UMPIRE, Status
from tests.games.nightfighter.position import Position, night, red

CHITS = ["1,2,3,16,17,18", "4,5,6,13,14,15", "7,8,9,10,11,12"]


def entering(count=1, *, pool=(101, 102, 103), **changes):
    return night(entries=[f"1,{count}"], **changes).with_pool(*pool)


def places(game):
    return sorted(bomber.hex for bomber in game.state.aloft)


def test_a_bomber_flies_all_its_mp_up_its_column():
    """7.1, 7.2: the book's example."""
    game = night().with_bomber("0712").bombers_move()
    assert (game.bomber().track, game.place(102)) == (["0712", "0713", "0714", "0715"], "0715")


def test_a_star_is_one_more_on_even_turns():
    """7.2: the book's example, 2, 3 and 2."""
    game = night().with_bomber("0701", aircraft="Medium")
    flown = [game.on_turn(turn).bombers_move().place(102) for turn in (1, 2, 3)]
    assert flown == ["0703", "0706", "0708"]


def test_a_marker_moves_with_its_bomber():
    """7.0"""
    game = red().with_bomber("0712", fixed_by=["Red"]).bombers_move()
    assert (game.markers, game.story()) == (["0715"], "The bomber in 0712 flies on to 0715.")


def test_the_bomber_nearest_the_exit_moves_first():
    """7.2.1: so it has left zone K free for the handoff of the one behind."""
    game = night(searchlights="H K").with_bomber("0913", lit="H").with_bomber("1017", 103, lit="K")
    game.roll_next(2).bombers_move()
    assert (game.bomber(102).lit, game.bomber(103).lit) == ("K", "")


@pytest.mark.parametrize(("hex_", "status"), [("0724", Status.FLYING), ("0725", Status.LEFT)])
def test_it_takes_one_mp_beyond_row_27_to_leave(hex_, status):
    """7.2.2"""
    game = night().with_bomber(hex_).bombers_move()
    assert (game.bomber().status, game.heard()) == (status, [])


def test_a_bomber_that_leaves_takes_its_marker_with_it():
    """7.2.2"""
    game = red().with_bomber("0726", fixed_by=["Red"]).bombers_move()
    assert (game.markers, game.story()) == ([], "A bomber leaves the map from 0727.")


def test_nothing_enters_but_on_the_scenarios_turns_and_while_the_pool_lasts():
    """8.0, 8.1, 8.1.1"""
    game = night(entries=["2,3", "3,3", "4,3"]).with_pool(101, 102, 103, 104)
    assert [len(places(game.on_turn(it).entry())) for it in (1, 2, 3, 4)] == [0, 3, 4, 4]


@pytest.mark.parametrize(("colour", "hex_"), [("red", "0301"), ("yellow", "1601")])
def test_a_lone_bomber_takes_the_top_number_of_the_umpires_colour(colour, hex_):
    """2.2.7, 8.1.2, 8.1.3, 8.2: the book's examples. It faces up its column."""
    game = Position(umpire="seat", entries=["1,1"]).run().answer(colour, UMPIRE).answer()
    game.answer("1 MP on turn 1", UMPIRE)
    assert [game.place(bomber.id) for bomber in game.state.aloft] == [hex_]


def test_three_bombers_take_all_three_numbers():
    """8.1.3"""
    assert [hex_[:2] for hex_ in places(entering(3).entry())] == ["03", "05", "08"]


def test_the_bots_colour_is_drawn_by_lot():
    """8.1.2"""
    assert {Position(seed=seed).run().state.colour for seed in range(8)} == {"red", "yellow"}


def test_the_cup_is_refilled_only_when_it_is_empty():
    """8.1.3"""
    game = night(chits=CHITS, entries=[f"{turn},1" for turn in range(1, 7)])
    game.with_pool(*range(101, 107))
    for turn in range(1, 7):
        game.on_turn(turn).entry()
        drawn = sorted(it.hex[:2] for it in game.state.bombers.values() if it.hex)
        assert turn % 3 or drawn == sorted(["01", "04", "07"] * (turn // 3))


def test_a_lone_bomber_may_be_two_turns_late():
    """8.1.4"""
    game = entering(pool=[102], umpire="seat").entry()
    assert game.offers(UMPIRE)[0][-1] == "3 MP on turn 3"
    game.answer("2 MP on turn 3", UMPIRE)
    assert [places(game.on_turn(turn).entry()) for turn in (2, 3)] == [[], ["0302"]]


def test_three_bombers_are_never_late_and_each_flies_from_1_to_all_its_mp():
    """8.1.4, 8.2.1"""
    game = entering(3, umpire="seat").entry()
    assert game.offers(UMPIRE) == [[f"{mp} MP on turn 1" for mp in (1, 2, 3)]] * 3
    game.answer("101 1 MP; 102 2 mp; 103 3", UMPIRE)
    assert [game.bomber(id).hex[2:] for id in (101, 102, 103)] == ["01", "02", "03"]


def test_the_bot_varies_its_delays_and_speeds():
    """8.1.4, 8.2.1"""
    drawn = [entering(pool=[102], seed=seed).entry().bomber() for seed in range(20)]
    assert {it.due for it in drawn} == {it.spent for it in drawn} == {1, 2, 3}


def test_a_late_bomber_does_not_stack_with_one_on_time():
    """8.2.1"""
    game = night(entries=["1,1", "2,1"], umpire="seat").with_pool(101, 102)
    game.entry().answer("3 MP on turn 2", UMPIRE).on_turn(2).entry()
    assert places(game.answer("3 MP on turn 2", UMPIRE)) == ["0302", "0303"]


def test_an_entrant_hangs_back_from_a_bomber_already_there():
    """8.2.1"""
    game = entering(pool=[101], umpire="seat").with_bomber("0303").entry()
    assert places(game.answer("3 MP on turn 1", UMPIRE)) == ["0302", "0303"]
