"""What a prompt, a read-back and a briefing say is true of the table."""

import pytest

from games.battle_of_britain.terms import BRITISH, Directive
from games.core import typed
from tests.games.battle_of_britain.position import BLUE, RED, Position, duel


def read_back(battle, seat, text):
    decision = battle.match.decision(seat)
    return " ".join(decision.describe(decision.plan(typed.parse(decision, text))))


def briefed(battle, seat=None):
    briefing = battle.game.briefing(battle.view(seat))
    return "\n".join((*briefing.headlines, *briefing.details))


def test_a_raider_is_told_of_the_other_raid_on_the_target():
    battle = Position().holding(red="Ju 88A", blue="Ju 88A").begin().answer(RED, "1 with Ju 88")
    told = read_back(battle, BLUE, "radar with Ju 88")
    assert told.endswith("No British card is there yet. Red is raiding there too.")


def test_in_an_events_turn_each_side_is_told_that_the_other_will_be_there():
    """12.2"""
    battle = Position().with_event(Directive.ADLER).holding(red="Ju 88A", british="Defiant I")
    assert "Every raid will come here" in read_back(battle.begin(), BRITISH, "Defiant")
    battle.answer(BRITISH, "Defiant")
    assert "the RAF's cards, placed unseen" in read_back(battle, RED, "Ju 88")
    assert "You place, unseen: Defiant I." in battle.heard(BRITISH)
    assert not any("Defiant" in text for text in battle.heard(RED))


@pytest.mark.parametrize(
    ("radar", "area", "words"),
    [
        (0, "radar", "No raid is coming"),
        (1, "radar", "A raid may yet come"),
        (2, "radar", "A raid may yet come"),
        (2, "london", "It is closed to raids"),
    ],
)
def test_the_raf_is_told_whether_a_raid_can_still_come(radar, area, words):
    battle = Position().with_radar(radar).holding(british="Defiant I").begin().pass_to(BRITISH)
    assert words in read_back(battle, BRITISH, f"{area} with Defiant")


@pytest.mark.parametrize(
    ("hand", "owed"),
    [
        ("Defiant I, Heavy Flak, Light Flak", "1 fighter and 1 defence"),
        ("Defiant I, Defiant I, Defiant I", "2 fighters"),
    ],
)
def test_with_three_players_the_raf_is_told_how_many_of_each_kind(hand, owed):
    """13.1"""
    battle = Position("fixed-3").holding(british=hand).begin().pass_to(BRITISH)
    assert battle.match.decision(BRITISH).question() == f"Place {owed}, at most 2 to an area."


def test_target_london_says_that_aces_must_fly():
    """12.2.2"""
    battle = Position().with_event(Directive.LONDON).holding(british="Defiant I, Ace").begin()
    assert "must fly" in battle.match.decision(BRITISH).question()


def test_an_offer_names_what_could_meet_it():
    """8.1"""
    battle = duel("Ju 88A, He 111H", "Hurricane I, Defiant I", position=Position(pace="strict"))
    assert "meet it with He 111H or Ju 88A" in battle.match.decision(BRITISH).question()


def test_the_briefing_has_the_rafs_points_and_says_when_events_fall():
    battle = Position().with_scores(british=(3, 0)).begin().with_event(*Directive)
    assert "Points: RAF 3, Red 0" in briefed(battle)
    assert "next turn Adlerangriff, then Target London" in briefed(battle)


def test_no_target_is_called_open_once_every_raid_is_down():
    battle = Position("fixed-3").holding(red="Ju 88A", blue="Ju 88A").begin()
    assert "Open to raids" in briefed(battle.answer(RED, "radar with Ju 88"))
    assert "Open to raids" not in briefed(battle.answer(BLUE, "radar with Ju 88"))


def test_a_draw_for_the_british_hand_reads_as_the_secret_that_it_is():
    """11"""
    battle = Position("rotating-4").play().refill()
    assert "You draw 6 × Defiant I for the RAF." in battle.heard(RED)
