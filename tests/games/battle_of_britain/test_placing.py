"""6, 7.1, 7.3, 7.4: the RAF's cards, and who places first."""

import pytest

from games.battle_of_britain.terms import BRITISH
from tests.games.battle_of_britain.position import (
    AIRFIELDS,
    BLUE,
    CITIES,
    GREEN,
    LONDON,
    RADAR,
    RED,
    Position,
)

SIX = "Hurricane I, Hurricane I, Hurricane I, Spitfire II, Heavy Flak, Balloons"
NIGHT_RAID = "london by night with Ju 88A"


def to_place(hand=SIX, scenario="fixed-4", radar=0):
    battle = Position(scenario).with_radar(radar).holding(british=hand).begin()
    return battle.pass_to(battle.state.defender)


def test_one_defence_may_be_moved_before_any_raid():
    """6"""
    battle = Position(pace="strict").with_defences(RADAR, "Heavy Flak, Balloons").begin()
    battle.answer(BRITISH, "Balloons from Radar to London")
    assert (battle.defences(RADAR), battle.defences(LONDON)) == ("Heavy Flak", "Balloons")
    assert "before any card is placed (6)" in battle.pass_to(BRITISH).refusal(BRITISH, "move flak")


def test_it_need_not_be_moved():
    """6"""
    battle = Position(pace="strict").with_defences(LONDON, "Balloons").begin()
    assert battle.answer(BRITISH, "leave them").defences(LONDON) == "Balloons"


def test_when_the_raf_places_first_the_move_is_in_the_same_prompt():
    """6"""
    battle = Position().with_radar(2).with_defences(RADAR, "Heavy Flak, Balloons").begin()
    battle.answer(BRITISH, "move heavy flak to london; move balloons to airfields")
    assert (battle.defences(RADAR), battle.defences(AIRFIELDS)) == ("Heavy Flak", "Balloons")


@pytest.mark.parametrize(
    ("damage", "order"),
    [
        (0, "red blue green british"),
        (1, "british red british blue british green british"),
        (2, "british red blue green"),
        (3, "british red blue green"),
    ],
)
def test_radar_damage_sets_the_order_of_placing_and_is_then_mended(damage, order):
    """7.1, 7.3"""
    battle = Position().with_radar(damage).begin()
    assert [seat for seat, _ in battle.prompts()] == order.split()
    assert battle.state.radar == 0


def test_with_one_damage_the_raf_places_a_card_at_a_time():
    """7.1, 7.3"""
    battle = to_place(radar=1)
    assert "one card at a time (7.1)" in battle.refusal(BRITISH, "radar with 2 Hurricanes")
    for _ in range(2):
        battle.answer(BRITISH, "radar with Hurricane").pass_to(BRITISH)
    assert "at most 2 new cards" in battle.refusal(BRITISH, "radar with Hurricane")


def test_with_two_damage_an_area_takes_one_card():
    """7.3"""
    battle = to_place(radar=2)
    assert "1 new card, not counting aces (7.3)" in battle.refusal(BRITISH, "1 with 2 Hurricanes")
    battle.answer(BRITISH, "1 Hurricane; 2 Hurricane; 3 Hurricane; 4 Balloons")
    assert list(battle.placed()) == [RADAR, AIRFIELDS, LONDON, CITIES]


@pytest.mark.parametrize(
    ("order", "fault"),
    [
        ("radar with 3 Hurricanes", "at most 2 new cards, not counting aces (7.3)"),
        ("radar with 2 Hurricanes; london with Spitfire", "Place 1 more card"),
        ("1 with 2 Hurricanes; 2 with Spitfire, flak; 3 with Balloons", "At most 4 cards"),
    ],
)
def test_the_raf_places_four_cards_two_to_an_area(order, fault):
    """7.3"""
    assert fault in to_place().refusal(BRITISH, order)


def test_defences_may_be_placed_in_place_of_fighters():
    """7.3"""
    battle = to_place().answer(BRITISH, "radar with flak, Balloons; london with 2 Hurricanes")
    assert battle.defences(RADAR) == "Heavy Flak, Balloons"


def test_a_short_hand_places_what_it_can_and_never_a_command():
    """7.3"""
    battle = to_place("Hurricane I, Ambush")
    assert "is a command" in battle.refusal(BRITISH, "radar with Hurricane, Ambush")
    assert battle.answer(BRITISH, "radar with Hurricane").waiting is None


def test_defences_from_earlier_turns_count_towards_no_limit():
    """7.3"""
    battle = Position().with_defences(RADAR, "Heavy Flak, Balloons")
    assert battle.play(british="radar with Light Flak, Balloons").defences(RADAR).count(",") == 3


@pytest.mark.parametrize(("aces", "size"), [("Ace", 3), ("2 Aces", 4)])
def test_aces_are_beyond_an_areas_two_cards(aces, size):
    """7.3, and the example of 12.3"""
    battle = to_place("Hurricane I, Hurricane I, Ace, Ace")
    battle.answer(BRITISH, f"radar with 2 Hurricanes and {aces}")
    assert battle.told("placed") == [f"The RAF places {size} cards over the radar."]


def test_an_ace_cannot_go_with_flak():
    """12.3"""
    assert "12.3" in to_place("Heavy Flak, Ace").refusal(BRITISH, "radar with flak, Ace")


@pytest.mark.parametrize("scenario", ["rotating-3", "fixed-3"])
def test_with_three_players_it_is_two_fighters_and_a_defence(scenario):
    """13.1, 13.3"""
    battle = to_place(scenario=scenario)
    seat = battle.waiting
    assert "(13.1)" in battle.refusal(seat, "radar with 2 Hurricanes; london with Spitfire")
    assert "(13.1)" in battle.refusal(seat, "radar with flak, Balloons")
    assert "at most 2" in battle.refusal(seat, "radar with 2 Hurricanes, flak")
    assert battle.answer(seat, "radar with 2 Hurricanes; london with flak").waiting is None


def test_with_three_players_a_third_fighter_does_not_stand_in_for_the_defence():
    """13.1"""
    battle = to_place("Hurricane I, Hurricane I, Spitfire II", "fixed-3")
    assert battle.answer(BRITISH, "radar with 2 Hurricanes").waiting is None


@pytest.mark.parametrize("radar", [0, 2])
def test_two_night_cards_are_placed_last_and_outside_the_limits(radar):
    """7.4"""
    battle = Position().late().with_radar(radar).night_cards("Blenheim IF, 40 mm Flak")
    battle.play(red=NIGHT_RAID, green=NIGHT_RAID, british="london with Balloons")
    assert battle.told("raid", "placed")[-1] == "The RAF places 2 night cards over London."


def test_night_cards_may_be_shared_between_the_two_areas():
    """7.4"""
    battle = Position(pace="strict").late().night_cards("Blenheim IF, 40 mm Flak")
    battle.play(red=NIGHT_RAID).answer(BRITISH, "Blenheim IF other cities; 40 mm Flak London")
    assert "RAF: by night, 40 mm Flak." in battle.told("revealed")


def test_without_a_night_raid_no_night_card_is_drawn():
    """7.4"""
    battle = Position().late().play(red="london with Ju 88A")
    assert "night deck" not in battle.state.dice.counters


def test_day_fighters_cannot_meet_a_night_raid():
    """7.4"""
    battle = Position().late().night_cards("40 mm Flak, 40 mm Flak")
    battle.play(blue=NIGHT_RAID, british="london with Spitfire II, Ace")
    assert battle.told("shot", "ace") == []
    assert (battle.hand(BRITISH), battle.hand(BLUE)) == ("Spitfire II, Ace", "Ju 88A")


def test_the_germans_see_how_many_cards_the_raf_has_placed_first():
    """7.1"""
    battle = to_place("Hurricane I", radar=2).answer(BRITISH, "radar with Hurricane")
    piles = [battle.view(seat).table.sectors[RADAR].day for seat in (RED, GREEN, BRITISH)]
    assert [(it.size, it.cards) for it in piles] == [(1, []), (1, []), (1, ["Hurricane I"])]
