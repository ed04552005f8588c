"""12.2: Adlerangriff and Target London."""

import pytest

from games.battle_of_britain.terms import BRITISH, Directive
from tests.games.battle_of_britain.position import BLUE, GREEN, RED, Position

ADLER, LONDON = Directive
FIVE = "Hurricane I, Hurricane I, Hurricane I, Spitfire II, Balloons, Ace"
each_event = pytest.mark.parametrize("event", Directive)


@each_event
def test_all_three_raids_go_to_its_area_by_day(event):
    """3.1.5, 12.2, 12.2.1, 12.2.2"""
    battle = (
        Position().late().with_event(event).holding(red="Ju 88A", blue="Ju 88A", green="Ju 88A")
    )
    battle.begin().answer(BRITISH)
    for target in ("radar", "london by night"):
        assert "by day (12.2)" in battle.refusal(RED, f"{target} with Ju 88A")
    for seat in (RED, BLUE, GREEN):
        battle.answer(seat, f"{event.area.label} with Ju 88A")
    assert len(battle.told("bombed")) == 3


@pytest.mark.parametrize("scenario", ["fixed-4", "fixed-3"])
def test_adlerangriff_takes_four_british_cards(scenario):
    """12.2.1, 13.1, 13.3"""
    battle = Position(scenario).with_event(ADLER).holding(british=FIVE).begin()
    assert "Place 1 more card" in battle.refusal(BRITISH, "3 Hurricanes")
    assert "(12.2.1)" in battle.refusal(BRITISH, "3 Hurricanes, Spitfire, Balloons")
    assert "goes to the airfields (12.2)" in battle.refusal(BRITISH, "radar with Spitfire")
    assert battle.answer(BRITISH, "3 Hurricanes, Spitfire").waiting == RED


@pytest.mark.parametrize("scenario", ["fixed-4", "fixed-3"])
def test_target_london_takes_every_card_that_can_be_placed(scenario):
    """12.2.2, 13.1, 13.3"""
    battle = Position(scenario).with_event(LONDON).holding(british=FIVE).begin()
    assert "(12.2.2)" in battle.refusal(BRITISH, "3 Hurricanes, Spitfire, Ace")
    assert "aces too" in battle.refusal(BRITISH, "3 Hurricanes, Spitfire, Balloons")
    assert battle.answer(BRITISH, "3 Hurricanes, Spitfire, Balloons, Ace").waiting == RED


@each_event
def test_neither_side_sees_what_the_other_places(event):
    """12.2.1, 12.2.2"""
    battle = Position().with_event(event).holding(british="Hurricane I").begin()
    before = battle.view(RED)
    after = battle.answer(BRITISH, "Hurricane").view(RED)
    assert (after.table, after.hand_sizes) == (before.table, before.hand_sizes)
    assert battle.told("placed") == []


@each_event
def test_the_radar_is_mended(event):
    """12.2.1, 12.2.2"""
    battle = Position().with_radar(2).with_event(event).play(british="Hurricane I, Spitfire II")
    assert (battle.waiting, battle.state.radar) == (None, 0)


@each_event
def test_there_is_no_ambush(event):
    """12.2.1, 12.2.2"""
    battle = Position().with_event(event).holding(british="Ambush")
    battle.play(red=f"{event.area.label} with Bf 109E, Ju 88A", british="Hurricane I")
    assert battle.hand(BRITISH) == "Hurricane I, Ambush"


@pytest.mark.parametrize(("event", "target"), [(ADLER, "cities by night"), (LONDON, "london")])
def test_afterwards_it_opens_the_night_or_london(event, target):
    """12.2.1, 12.2.2"""
    battle = Position().with_event(event).play().refill()
    assert battle.answer(BLUE, f"{target} with Do 17Z").waiting == GREEN
