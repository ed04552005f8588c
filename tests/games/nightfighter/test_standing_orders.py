"""Choices made in advance, and carrying on."""

import pytest

from games.core.orders import Refusal
from tests.games.nightfighter.position import on_a_tail, red


@pytest.mark.parametrize(("gear", "rule"), [([], "11.0"), (["Oblique guns"], "20.0")])
def test_a_standing_order_to_fire_picks_the_better_guns(gear, rule):
    game = on_a_tail(gear=gear).with_orders("policy attack fire").combat()
    assert (game.waiting, game.dice(rule)) == ((), [2])


@pytest.mark.parametrize(("dice", "attacks"), [((2, 1), 0), ((2, 2), 1)])
def test_a_patient_pilot_waits_for_a_good_position(dice, attacks):
    """28.4"""
    game = red(position="on").with_bomber("0912").with_orders("policy attack patient")
    assert len(game.roll_next(*dice).tally().combat().told("attack")) == attacks


@pytest.mark.parametrize(("die", "place"), [(2, "0811"), (3, "0912")])
def test_a_standing_order_follows_a_tracked_corkscrew_and_otherwise_holds_straight(die, place):
    """28.1"""
    game = on_a_tail(tracking="on").with_orders("policy follow guess")
    game.roll_next(die, reaction=[6, 1], corkscrew=[1]).attack()
    assert (game.waiting, game.place()) == ((), place)


def test_a_fighters_own_corkscrew_can_be_left_straight():
    """17.4.4"""
    game = red(attackers=["Mosquito,1,intruder,"]).with_intruder("0910")
    game.with_orders("policy corkscrew straight").roll_next(6, 1, intruders=[4]).bombers_move()
    assert (game.waiting, game.place(), len(game.told("dodged"))) == ((), "0912", 1)


def test_the_general_roll_and_handoffs_can_be_skipped():
    """10.0, 14.2.4"""
    game = red(searchlights="H K").with_bomber("0913", lit="H")
    game.with_orders("policy look skip; policy handoff skip").bombers_move().tally()
    assert not any(event.roll for event in game.events)


def test_a_strict_table_is_asked_whatever_the_orders():
    assert on_a_tail(pace="strict").with_orders("policy attack fire").combat().asked == "Attack"


def test_a_policy_that_cannot_arise_is_not_offered():
    with pytest.raises(Refusal, match="A policy to change"):
        red().with_orders("policy handoff skip")


def test_an_order_for_this_turn_expires_with_a_note():
    game = red().play_on().with_orders("policy look skip for this turn").answer()
    assert (game.dice("10.1"), len(game.told("order expired"))) == ([], 1)
    assert game.answer().dice("10.1") == [2]


def test_carrying_on_flies_the_quiet_turns_and_gives_receipts():
    game = red(turns=4).play_on().with_orders("carry on until the end").answer()
    assert (game.state.turn, len(game.told("receipt")), game.waiting) == (4, 2, ())


@pytest.mark.parametrize(("wake", "turn"), [("anything is found", 4), ("sighting", 6)])
def test_carrying_on_ends_at_a_public_event(wake, turn):
    """The bomber stirs zone N on turn 3, and is never lit."""
    game = red("1802", searchlights="N", turns=6).with_bomber("0915", aircraft="Slow")
    game.play_on().with_orders(f"carry on until {wake}").answer()
    assert (game.state.turn, len(game.told("woken"))) == (turn, int(turn == 4))


def test_carrying_on_never_goes_home_for_the_player():
    game = red(turns=3, win=3).play_on()
    game.state.score.kills = ["0101"]
    game.with_orders("carry on until the end").answer()
    assert (game.asked, game.state.result) == ("Fly and search", None)


def test_a_pilot_who_is_carrying_on_is_still_asked_while_a_marker_is_on_the_map():
    game = red("0305", searchlights="H").with_bomber("0909", aircraft="Slow").roll_next(2)
    game.play_on().with_orders("carry on until the end").answer()
    assert (game.markers, game.state.turn, game.asked) == (["0913"], 3, "Fly and search")
