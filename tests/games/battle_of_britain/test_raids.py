"""7.2: swaps and raids."""

import pytest

from games.battle_of_britain.terms import BRITISH, Directive
from tests.games.battle_of_britain.position import BLUE, DECK, GREEN, RED, Position

NO_BOMBER = "Bf 109E, Bf 109E, Bf 110C, Experte, Pathfinders"


def three_bombers(position):
    return position.holding(red="Ju 88A", blue="Ju 88A", green="Ju 88A").begin()


def test_raids_go_clockwise_from_the_british_players_left():
    """7.2"""
    position = Position("rotating-4")
    position.state.marker = GREEN
    assert [seat for seat, _ in position.begin().prompts()] == ["yellow", RED, BLUE, GREEN]


def test_a_swap_goes_under_the_deck_and_is_allowed_once():
    """7.2.1"""
    battle = Position().holding(red="Bf 110C, Ju 88A").begin().answer(RED, "swap Bf 110C")
    assert (battle.hand(RED), battle.state.german_deck.under) == ("Do 17Z, Ju 88A", ["Bf 110C"])
    assert len(battle.state.german_deck) == DECK
    assert "only once" in battle.refusal(RED, "swap Ju 88A")


def test_swapped_cards_come_back_last_and_in_order():
    """7.2.1"""
    battle = Position().with_decks(german=1).holding(red="Bf 110C, Ju 88A", blue="Ju 87B").begin()
    battle.answer(RED, "swap Bf 110C").answer(RED, "radar with Ju 88A").answer(BLUE, "swap Ju 87B")
    assert (battle.hand(RED), battle.hand(BLUE)) == ("Do 17Z", "Bf 110C")


def test_a_hand_with_a_bomber_cannot_swap_two():
    """7.2.1"""
    battle = Position().holding(red="Bf 110C, Bf 110C, Ju 88A").begin()
    assert "only one card" in battle.refusal(RED, "swap both 110s")


def test_still_without_a_bomber_the_hand_is_shown_and_two_are_swapped():
    """7.2.1"""
    battle = Position().holding(red=NO_BOMBER).german_draws("Bf 110C").begin()
    battle.answer(RED, "swap Pathfinders")
    assert "must swap (7.2.1)" in battle.refusal(RED)
    battle.answer(RED, "swap Bf 109E, Bf 109E").answer(RED, "radar with Do 17Z, Do 17Z")
    shown = "Red shows a hand with no bomber: 2 × Bf 109E, 2 × Bf 110C and Experte."
    assert shown in battle.heard(None)


def test_with_no_bomber_after_that_a_player_sits_out():
    """7.2.1"""
    battle = Position().holding(red=NO_BOMBER).german_draws("Bf 110C, Bf 110C").begin()
    assert battle.answer(RED, "swap Bf 109E, Bf 109E").waiting == BLUE
    assert battle.state.table.raids == []


def test_with_a_bomber_a_raid_is_compulsory():
    """7.2.2"""
    assert "must raid (7.2.2)" in three_bombers(Position()).refusal(RED, "pass")


def test_an_event_drawn_in_a_swap_is_shown_replaced_and_waits_for_the_next_turn():
    """7.2.2, 12.2"""
    battle = Position().with_events_on_top(Directive.ADLER).holding(red="Bf 110C").begin()
    battle.answer(RED, "swap Bf 110C").answer(RED, "radar with Do 17Z").prompts()
    assert battle.state.directive is None
    assert battle.refill().state.directive is Directive.ADLER


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ("radar with Bf 109E", "needs a bomber (7.2.2)"),
        ("radar with Bf 109E, Bf 110C, Ju 88A, Ju 87B", "at most 3 aircraft"),
        ("other cities with Ju 88A, Bf 109E", "Bf 109E cannot reach the other cities (7.2.2)"),
        ("other cities with Ju 87B", "Ju 87B cannot reach the other cities (7.2.2)"),
        ("london with Ju 88A", "before the Target London event (7.2.2)"),
        ("other cities by night with Ju 88A", "after the Adlerangriff event (7.2.3)"),
        ("radar with Ju 88A, Experte", "needs a fighter of its own beside it (12.3)"),
        ("radar with Ju 88A, Pathfinders", "stays in your hand until its moment (12.1)"),
    ],
)
def test_an_illegal_raid_is_refused_with_its_reason_and_nothing_is_placed(order, fault):
    """7.2.2 and its example, 7.2.3, 12.1, 12.3"""
    hand = "Bf 109E, Bf 110C, Ju 88A, Ju 87B, Experte, Pathfinders"
    battle = Position().holding(red=hand).begin()
    assert fault in battle.refusal(RED, order)
    assert (battle.hand(RED), battle.state.table.raids) == (hand, [])


@pytest.mark.parametrize(("aces", "size"), [("Experte", 4), ("Experte, Experte", 5)])
def test_aces_are_beyond_the_three_aircraft(aces, size):
    """7.2.2, and the example of 12.3"""
    raid = f"Bf 109E, Bf 110C, Ju 88A, {aces}"
    battle = Position().holding(red=raid).begin().answer(RED, f"radar with {raid}")
    assert battle.heard(None)[-1] == f"Red sends {size} cards against the radar."


def test_an_area_takes_two_raids_by_day_and_night_together():
    """7.2.2, 7.2.3"""
    battle = three_bombers(Position().late())
    battle.answer(RED, "london with Ju 88A").answer(BLUE, "london by night with Ju 88A")
    assert "already bound for London (7.2.2)" in battle.refusal(GREEN, "london with Ju 88A")


def test_the_third_raid_must_fly_by_day():
    """7.2.3"""
    battle = three_bombers(Position().late())
    battle.answer(RED, "london by night with Ju 88A").answer(BLUE, "cities by night with Ju 88A")
    assert "by night (7.2.3)" in battle.refusal(GREEN, "london by night with Ju 88A")
    assert battle.answer(GREEN, "london with Ju 88A").waiting == BRITISH


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ("london by night with Ju 88A, Bf 110C", "Only bombers fly by night"),
        ("london by night with Ju 87B", "cannot fly by night (3.1.2)"),
        ("airfields by night with Ju 88A", "Only London and the other cities"),
    ],
)
def test_night_raids_are_of_night_bombers_on_cities(order, fault):
    """3.1.2, 7.2.3"""
    battle = Position().late().holding(red="Bf 110C, Ju 88A, Ju 87B").begin()
    assert fault in battle.refusal(RED, order)
