"""4.0, 4.1: the turn, and the end of the game."""

import pytest

from games.nightfighter.terms import PILOT, UMPIRE, Role
from tests.games.nightfighter.position import red


def test_the_phases_come_in_the_books_order():
    """4.0"""
    game = red("0910", ai="BC", radars="Freya", searchlights="H", flak=True)
    game.with_bomber("0909", fixed_by=["Red"]).roll_next(1, 1, 2, 1, 2, 1).play_on()
    phases = [event.phase for event in game.answer("Freya 0912").answer("fire").heard()]
    assert list(dict.fromkeys(phases)) == [
        "Bomber Move",
        "Fighter Move",
        "Flak",
        "Radar",
        "AI Radar",
        "Searchlights",
        "Tally",
        "Combat",
    ]


def test_a_quiet_turn_is_one_prompt():
    """4.0"""
    game = red("0905", ai="BC", ai_jamming="light", jammed_bands="L", searchlights="H K")
    game.with_bomber("1108").play_on()
    assert [(game.answer().asked, game.view().turn) for _ in range(2)] == [
        ("Fly and search", turn) for turn in (3, 4)
    ]


def test_the_game_ends_with_its_last_turn():
    """3.2, 4.1"""
    game = red(turns=2).play_on().answer()
    assert (game.match.result.winner, game.told("over")[0].text) == (UMPIRE, "Time is up.")


def test_it_ends_when_the_last_bomber_has_gone():
    """4.1"""
    game = red().with_pool().with_bomber("0926").play_on()
    assert game.told("over")[0].text == "The last bomber has gone."


def test_it_ends_when_the_last_fighter_has_gone():
    """4.1"""
    assert "No fighter is left" in red("0927").play_on().answer("ahead").story()


def with_a_kill(**changes):
    game = red(**changes).with_bomber("0911", tallied_by=["Red"]).roll_next(6, 6, 6)
    return game.play_on().answer("ahead 2").answer("fire")


def test_a_victory_can_be_taken_home_and_not_before():
    """4.1"""
    assert "(4.1)" in with_a_kill().refusal("go home")
    result = with_a_kill(win=3).answer("go home").match.result
    assert (result.winner, result.headline) == (PILOT, "A victory for the fighters")


def test_after_a_victory_the_player_may_hunt_on_and_risk_it():
    """4.1"""
    game = with_a_kill(win=3, searchlights="K", flak=True).roll_next(6, 6, 4, 4, 4).answer()
    assert (game.match.result.winner, game.match.result.scores[PILOT]) == (UMPIRE, 0)


def test_a_decisive_victory_ends_the_game():
    """4.1"""
    assert "decisive" in with_a_kill(win=3, decisive=3).match.result.headline


def test_damaged_bombers_count_only_at_the_end():
    """4.1, 5.1"""
    game = red(turns=2, win=1).with_bomber("0326", hits=1).play_on()
    assert "(4.1)" in game.refusal("go home")
    assert game.answer().match.result.winner == PILOT


@pytest.mark.parametrize(("hex_", "points"), [("0917", -1), ("0905", -2)])
def test_a_torpedo_still_aboard_at_the_end_costs_as_much_as_one_by_flarelight(hex_, points):
    """4.1, 26.3"""
    game = red("0305", turns=2, task_force=True, altitude="low", torpedo=1, lit_torpedo=2, win=-1)
    game.with_bomber(hex_, role=Role.TORPEDO, armed=True).play_on()
    assert "(4.1)" in game.refusal("go home")
    assert game.answer().match.result.scores[PILOT] == points
