"""10: bombs, and what they score. A Ju 88A rolls three dice, and hits on 3."""

import pytest

from games.battle_of_britain.terms import BRITISH, Directive
from tests.games.battle_of_britain.position import BLUE, DECK, RED, Position
from tests.games.battle_of_britain.tables import CITY, DOCKS, WORKS


def hits(*counts):
    return [die for count in counts for die in [3] * count + [4] * (3 - count)]


def bombed(target, *damage, position=None):
    raids = dict.fromkeys((RED, BLUE)[: len(damage)], f"{target} with Ju 88A")
    position = (position or Position().late()).night_cards("Night Balloons, Night Balloons")
    return position.roll_next(*[6, 6] * ("night" in target), *hits(*damage)).play(**raids)


@pytest.mark.parametrize(
    ("damage", "points"),
    [((1, 0), (0, 0)), ((3, 1), (1, 1)), ((1, 1), (0, 1)), ((2, 1), (1, 0)), ((3, 3), (1, 2))],
)
def test_the_radar_scores_one_for_two_and_an_odd_point_passes_on(damage, points):
    """10, and its example"""
    battle = bombed("radar", *damage)
    assert (battle.points(RED), battle.points(BLUE)) == points
    assert battle.state.radar == sum(damage)


def test_radar_damage_sets_the_next_turns_order():
    """7.1, 10"""
    assert bombed("radar", 2).refill().waiting == BRITISH


def test_a_raids_bombers_add_their_damage():
    """10"""
    battle = Position().roll_next(*hits(1, 1)).play(red="radar with He 111H, Ju 88A")
    assert battle.points(RED) == 1


def test_each_damage_to_the_airfields_scores_and_costs_the_raf_a_card():
    """10"""
    battle = bombed("airfields", 2)
    assert (battle.points(RED), len(battle.state.british_deck)) == (2, DECK - 2)


def test_the_airfields_still_score_when_the_deck_is_empty():
    """10, 11.1"""
    battle = bombed("airfields", 3, 2, position=Position().with_decks(british=1))
    assert (battle.points(RED), battle.points(BLUE), battle.state.result) == (3, 2, None)


@pytest.mark.parametrize(("target", "points", "burnt"), [("london", 5, 0), ("cities", 6, 1)])
def test_a_result_card_is_read_on_its_targets_half_and_never_comes_back(target, points, burnt):
    """3.4, 10: a factory adds a point and costs the RAF a card."""
    battle = bombed(target, 2, position=Position().late().draw_next("results", CITY, WORKS))
    assert (battle.points(RED), len(battle.state.british_deck)) == (points, DECK - burnt)
    assert not {CITY, WORKS} & set(battle.refill().state.results)


@pytest.mark.parametrize("target", ["london by night", "cities by night"])
@pytest.mark.parametrize(("damage", "points"), [((1, 0), (0, 0)), ((3, 1), (2, 2))])
def test_by_night_a_card_takes_two_damage_and_an_odd_point_passes_on(target, damage, points):
    """10"""
    battle = bombed(target, *damage)
    assert (battle.points(RED), battle.points(BLUE)) == points


def test_no_damage_passes_from_a_day_raid_to_a_night_raid():
    """10"""
    battle = Position().late().night_cards("Night Balloons, Night Balloons")
    battle.roll_next(6, 6, *hits(1, 1)).play(red="3 with Ju 88A", blue="3 by night with Ju 88A")
    assert (battle.points(RED), battle.points(BLUE)) == (2, 0)


@pytest.mark.parametrize("target", ["london", "cities"])
def test_the_last_result_card_closes_the_cities(target):
    """10"""
    position = Position().late()
    position.state.results = [DOCKS]
    battle = bombed("london", 3, 1, position=position)
    assert (battle.points(RED), battle.points(BLUE)) == (2, 0)
    assert "result card is left (10)" in battle.refill().refusal(BLUE, f"{target} with Ju 88A")


def test_target_london_lapses_if_the_cities_are_closed():
    """10, 12.2.2"""
    battle = Position().with_event(Directive.LONDON)
    battle.state.results = []
    assert (battle.begin().state.directive, battle.waiting) == (None, RED)
