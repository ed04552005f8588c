"""1.2: several pilots, and a person in the umpire's seat."""

import pytest

from games.nightfighter.terms import PILOT, PILOTS, UMPIRE
from tests.games.nightfighter.position import Position, red

SECOND = PILOTS[1]


def crew(first="0912", second="0305", **changes):
    return red(first, pilots="2", **changes).with_fighter("Blue", second, seat=SECOND)


def test_the_fighters_are_dealt_round_the_pilots_and_none_is_left_without():
    three = [f"{name},4,Hunter,,,,,," for name in ("Red", "Blue", "White")]
    game = Position(pilots="2", defenders=three).run()
    assert [it.seat for it in game.state.fighters.values()] == [PILOT, SECOND, PILOT]
    assert Position(pilots="4").match.seating == {PILOT: PILOT, SECOND: PILOT}


def test_nobody_is_called_blind_while_the_others_take_station():
    game = Position(pilots="2").run().answer("0912")
    assert "It is in 0912, heading north." in " ".join(game.game.briefing(game.view()).details)


def test_pilots_are_asked_together_and_nothing_is_found_until_the_last_has_answered():
    game = crew(radars="Freya").with_bomber("0920").fighters_move()
    assert game.waiting == (PILOT, SECOND)
    assert (game.answer("Freya 0920").searches, game.match.can_undo(PILOT)) == ([], True)
    assert (len(game.answer("", SECOND).searches), game.match.can_undo(SECOND)) == (1, False)


def test_a_pilot_flies_only_his_own_and_the_first_has_the_ground_radars():
    game = crew(radars="Freya").fighters_move()
    assert "“Red”" in game.refusal("Red ahead 2", SECOND)
    assert "first pilot" in game.refusal("Freya 0912", SECOND)


def test_the_radars_pass_on_only_in_the_turn_after_their_pilot_has_left():
    """13.1: each counter is placed once."""
    game = crew("0927", radars="Freya").fly("ahead; Freya 0912")
    assert "(13.1)" in game.refusal("search Freya 0305", SECOND)
    game.answer("", SECOND).on_turn(2).fighters_move().answer("Freya 0305", SECOND)
    assert [it.hex for it in game.searches] == ["0305"]


def test_pilots_share_the_beacons_one_launch():
    """23.0"""
    game = crew("", "").fly("launch 0108")
    assert "(23.0)" in game.refusal("launch 0109", SECOND)
    assert game.answer("", SECOND).on_turn(2).fighters_move().waiting == (PILOT,)


def test_a_fight_is_put_to_its_own_pilot_under_his_own_orders():
    game = crew().with_bomber("0305", tallied_by=["Blue"]).with_orders("policy attack fire")
    assert game.combat().waiting == (SECOND,)


@pytest.mark.parametrize(("second", "over"), [("home", True), ("", False)])
def test_all_must_agree_to_go_home(second, over):
    """4.1"""
    game = crew(win=0).play_on().answer("home").answer(second, SECOND)
    assert bool(game.match.result) is over


def test_the_umpire_is_asked_even_when_he_has_no_choice():
    """5.0: or the wait itself would tell a miss from a contact."""
    game = red(radars="Freya", umpire="seat").with_bomber("0920").fly("Freya 0920")
    assert (game.waiting, game.searches) == ((UMPIRE,), [])
    assert "no choice" in game.match.decision(UMPIRE).question()
    assert game.answer("", UMPIRE).searches[0].contact


def test_the_umpire_cannot_lie():
    """5.0, 13.1.2"""
    game = red(radars="Freya", umpire="seat").with_bomber("1216").fly("Freya 1018")
    assert "(13.1.2)" in game.refusal("0919", UMPIRE)
    assert game.answer("1118", UMPIRE).searches[0].sweeps == ("1118",)


def test_the_umpire_names_each_of_several_choices():
    """13.1.2, 16.0, 27.2"""
    game = red("0305", radars="Freya/Würzburg", umpire="seat", attackers=["Mosquito,2,intruder,"])
    game.with_intruder("0910", tallied_by=["Red"]).with_intruder("1210", 303, fixed_by=["Red"])
    game.bombers_move().answer("302 0914 N; 303 1215 n", UMPIRE)
    game.fly("Freya 1018; Wurzburg 0114").answer("wurzburg 214", UMPIRE)
    game.state.let_go(game.fighter())
    game.tally().answer("302 left; 303 stay", UMPIRE)
    assert (game.place(302), game.place(303), game.searches[1].sweeps) == (
        "0813",
        "1215",
        ("0214",),
    )


def test_the_umpire_is_not_asked_in_a_turn_with_no_search_entry_or_loss():
    assert red(umpire="seat").with_bomber("0920").play_on().answer().waiting == (PILOT,)


@pytest.mark.parametrize(
    ("orders", "found"), [("shield 102", "1013"), ("shield 102; shield none", "0914")]
)
def test_the_umpire_settles_ties_between_bombers_in_advance(orders, found):
    """19.1.2"""
    game = red(ai="SN-2c", umpire="seat").with_bomber("0914").with_bomber("1013", 103)
    assert game.with_orders(orders, UMPIRE).ai().markers == [found]


def test_the_umpire_cannot_shield_a_bomber_that_is_nearer():
    """19.1.2"""
    game = red(ai="SN-2c", umpire="seat").with_bomber("0913").with_bomber("1013", 103)
    assert game.with_orders("shield 102", UMPIRE).ai().markers == ["0913"]
