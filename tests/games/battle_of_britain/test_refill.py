"""11, 11.1: the end of a turn, and of the game."""

import pytest

from games.battle_of_britain.terms import BRITISH, GERMAN, Directive
from tests.games.battle_of_britain.position import BLUE, GREEN, RADAR, RED, YELLOW, Position

FULL = ", ".join(["Ju 88A"] * 5)
SCORES = {"red": (5, 1), "blue": (1, 6), "green": (4, 4), "yellow": (0, 0)}


def ended(scenario="rotating-4", german=30, british=30, scores=SCORES, **options):
    """A turn in which nothing is placed. Each hand then draws in full: 15 cards, and 6."""
    battle = Position(scenario, **options).with_decks(german, british)
    battle.with_scores(**{seat: scores[seat] for seat in battle.state.mode.colours})
    return battle.play().refill().state.result


def test_aircraft_and_aces_go_back_to_the_hands_and_defences_stay():
    """11"""
    battle = Position().play(
        red="airfields with Bf 109E, Ju 88A, Experte",
        british="radar with Hurricane I, Ace, Balloons",
    )
    assert (battle.hand(RED), battle.hand(BRITISH)) == (
        "Bf 109E, Ju 88A, Experte",
        "Hurricane I, Ace",
    )
    assert battle.refill().view(None).table.sectors[RADAR].defences == ["Balloons"]


def test_the_hands_are_filled_to_five_and_six():
    """11"""
    battle = Position().holding(red=FULL).play(red="radar with Ju 88", british="1 with Hurricane I")
    assert battle.refill().view(None).hand_sizes == {RED: 5, BLUE: 5, GREEN: 5, BRITISH: 6}
    assert battle.hand(RED) == FULL


def test_a_short_deck_is_dealt_a_card_at_a_time_from_the_british_players_left():
    """11"""
    sizes = Position("rotating-4").with_decks(german=4).play().refill().view(None).hand_sizes
    assert [sizes[seat] for seat in (BLUE, GREEN, YELLOW)] == [2, 1, 1]


def test_two_events_act_in_turn_adlerangriff_first():
    """11, 12.2.1"""
    battle = Position().with_decks(30, 30).with_events_on_top(*Directive).play().refill()
    assert (battle.state.directive, battle.hand(RED).count("Do 17Z")) == (Directive.ADLER, 5)
    battle.answer(BRITISH, "4 Defiants")
    for seat in (BLUE, GREEN, RED):
        battle.answer(seat, "airfields with Do 17Z")
    assert battle.state.directive is Directive.LONDON


@pytest.mark.parametrize(
    ("scenario", "raiders"),
    [("rotating-4", [GREEN, YELLOW, RED]), ("rotating-3", [GREEN, RED])],
)
def test_the_british_role_passes_to_the_left(scenario, raiders):
    """11, 13.1"""
    battle = Position(scenario).holding(red=FULL).play().refill()
    assert (battle.state.defender, battle.state.raiders) == (BLUE, raiders)
    assert battle.hand(RED) == FULL


@pytest.mark.parametrize(
    ("scenario", "raiders"),
    [
        ("fixed-4", [BLUE, GREEN, RED]),
        ("fixed-3", [BLUE, RED]),
        ("co-op-3", [BLUE, GREEN, RED]),
        ("co-op-2", [BLUE, RED]),
    ],
)
def test_with_a_fixed_raf_the_marker_goes_round_the_germans(scenario, raiders):
    """13.2, 13.3"""
    battle = Position(scenario).play().refill()
    assert (battle.state.defender, battle.state.raiders) == (BRITISH, raiders)


def test_kills_score_for_whoever_is_the_raf_that_turn():
    """8.2, 11"""
    battle = Position("rotating-4").roll_next(1)
    battle.play(blue="radar with Ju 88A", british="radar with Hurricane I")
    assert [it.british for it in battle.state.scores.values()] == [1, 0, 0, 0]


def test_one_card_in_each_deck_keeps_the_game_going():
    """11.1"""
    assert ended(german=16, british=7) is None


@pytest.mark.parametrize(
    ("decks", "options", "winner", "score"),
    [
        ({"german": 15}, {}, RED, 5),
        ({"british": 6}, {}, BLUE, 6),
        ({"german": 15, "british": 6}, {}, GREEN, 8),
        ({"german": 15, "british": 6}, {"double": "on"}, GREEN, 12),
        ({"german": 15}, {"double": "on"}, RED, 5),
    ],
)
def test_the_best_score_for_the_side_with_cards_left_wins(decks, options, winner, score):
    """11.1"""
    result = ended(**decks, **options)
    assert (result.winners, result.scores[winner]) == ((winner,), score)


@pytest.mark.parametrize(("ties", "winners"), [("shared", (BLUE, YELLOW)), ("nearest", (BLUE,))])
def test_a_tie_is_shared_or_goes_to_the_seat_nearest_the_raf(ties, winners):
    """11.1"""
    assert ended(british=6, scores=SCORES | {"yellow": (0, 6)}, ties=ties).winners == winners


@pytest.mark.parametrize("scenario", ["fixed-4", "fixed-3", "co-op-3", "co-op-2"])
@pytest.mark.parametrize(
    ("decks", "winner"),
    [({"german": 1}, BRITISH), ({"british": 1}, GERMAN), ({"german": 1, "british": 1}, None)],
)
def test_a_team_wins_together_and_its_points_rank_it(scenario, decks, winner):
    """13.2, 13.3"""
    result = ended(scenario, **decks)
    assert (result.winner, result.lines[0]) == (winner, "Blue: 6 points")


def test_germans_with_no_bomber_left_anywhere_have_lost():
    """11.1: no deck could run out otherwise."""
    battle = Position()
    battle.state.german_deck.unseen = ["Bf 109E"] * 30
    assert battle.play().refill().state.result.winner == BRITISH
