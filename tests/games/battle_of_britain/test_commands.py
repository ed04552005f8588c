"""12.1: commands, played by standing order or when asked."""

import pytest

from games.battle_of_britain.terms import BRITISH, Directive
from tests.games.battle_of_britain.position import DECK, Position, duel


def holding(**hands):
    return Position().holding(**hands)


@pytest.mark.parametrize(
    ("german", "british", "needed", "lost"),
    [
        ("Ju 88A", "Hurricane I", [5, 1, 3, 1], "Line Abreast"),
        ("Ju 88A", "Spitfire II", [4, 1, 4, 1], ""),
        ("Bf 110C, Ju 88A", "Hurricane I", [3, 2, 3, 2], ""),
    ],
)
def test_line_abreast_is_for_a_hurricane_against_a_bomber(german, british, needed, lost):
    """12.1 and its example"""
    battle = duel(german, british, position=holding(british="Line Abreast"))
    assert (battle.needed(), battle.lost) == (needed, lost)


def test_an_ambush_fires_before_a_fighter():
    """3.2.4, 12.1"""
    battle = duel("Bf 109E, Ju 88A", "Hurricane I", 3, 6, position=holding(british="Ambush"))
    assert battle.lost == "Bf 109E, Ambush"
    assert "Red's Bf 109E misses RAF Hurricane I." not in battle.told("shot")


@pytest.mark.parametrize(
    ("command", "raid", "needed"),
    [
        ("Out of the Sun", "Bf 110C, Ju 88A", [3, 4, 3, 2]),
        ("Tight Formation", "Ju 88A", [1, 1, 3, 1]),
    ],
)
def test_a_german_command_lasts_for_a_round_and_is_discarded(command, raid, needed):
    """3.1.4, 12.1"""
    battle = duel(raid, "Hurricane I", position=holding(red=command))
    assert (battle.needed(), battle.lost) == (needed, command)


def test_pathfinders_help_one_bombers_dice():
    """3.1.4, 12.1"""
    battle = holding(red="Pathfinders").roll_next(5, 5, 5, 5, 6).play(red="2 with Do 17Z, Ju 88A")
    assert battle.told("bombed") == [
        "Red's Do 17Z bombs, needing 3 or less: no damage.",
        "Red's Ju 88A bombs, needing 5 or less (+2 command): 2 damage.",
    ]


@pytest.mark.parametrize("refusal", ["hold", "no"])
def test_a_player_who_asks_can_keep_a_command_for_the_second_round(refusal):
    """12.1"""
    position = holding(british="Line Abreast").with_orders(BRITISH, "policy commands ask")
    battle = duel("Ju 88A", "Hurricane I", position=position)
    assert battle.answer(BRITISH, refusal).answer(BRITISH, "Hurricane").needed() == [3, 1, 5, 1]


def test_churchill_is_discarded_and_other_commands_are_kept():
    """3.2.4, 11"""
    battle = Position(pace="strict").holding(british="The Few, Ambush").play().refill()
    assert (battle.answer(BRITISH).lost, "Ambush" in battle.hand(BRITISH)) == ("The Few", True)


@pytest.mark.parametrize(
    ("choice", "lost"),
    [("play", "Do 17Z, Do 17Z, Reprisal"), ("discard", "Reprisal"), ("keep", "")],
)
def test_a_reprisal_is_played_discarded_or_kept(choice, lost):
    """3.2.4"""
    battle = Position(pace="strict").holding(british="Reprisal").play().refill()
    assert (battle.answer(BRITISH, choice).lost, battle.points(BRITISH)) == (lost, 0)


def test_a_reprisal_can_empty_the_german_deck_and_win():
    """3.2.4, 11.1"""
    battle = holding(british="Reprisal").with_decks(german=17).play().refill()
    assert battle.state.result.winner == BRITISH


def test_a_reprisal_does_not_discard_an_event():
    """3.2.4, 12.2"""
    battle = holding(british="Reprisal").with_events_on_top(Directive.ADLER).play().refill()
    assert (battle.state.directive, len(battle.state.german_deck)) == (Directive.ADLER, DECK - 17)
