"""13.3: the RAF of a co-operative game."""

import pytest

from games.battle_of_britain.terms import BRITISH, Directive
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

HAND = "Hurricane I, Hurricane II, Spitfire II, Defiant I, Heavy Flak"
BEST, SECOND, THIRD = "Spitfire II", "Hurricane II", "Hurricane I"


def raided(*areas, hand=HAND, position=None, raid="Ju 88A"):
    """Red, Blue and Green raid those areas."""
    battle = (position or Position("co-op-3")).late().holding(british=hand)
    seats = (RED, BLUE, GREEN)
    return battle.play(**{s: f"{it} with {raid}" for s, it in zip(seats, areas, strict=False)})


def flown(battle):
    """The fighters of each area, in the turn that has just been played."""
    sectors = battle.state.last.sectors.items()
    return {area: [it.name for it in each.day.planes] for area, each in sectors if each.day.planes}


def met(battle, area):
    return {plane.name: plane.raid for plane in battle.state.last.sectors[area].day.planes}


@pytest.mark.parametrize(
    ("areas", "placed"),
    [
        ((LONDON, RADAR, AIRFIELDS), {AIRFIELDS: [BEST], RADAR: [SECOND], LONDON: [THIRD]}),
        ((LONDON, CITIES, RADAR), {RADAR: [BEST], CITIES: [SECOND], LONDON: [THIRD]}),
        ((LONDON, LONDON, CITIES), {CITIES: [THIRD, BEST], LONDON: [SECOND]}),
        ((RADAR, RADAR), {RADAR: [THIRD, SECOND, BEST]}),
    ],
)
def test_with_whole_radar_three_cards_go_to_the_raided_areas_by_priority(areas, placed):
    """13.3, clauses 1 and 2"""
    assert flown(raided(*areas)) == placed


def test_defences_are_placed_only_when_the_fighters_run_out():
    """13.3, clause 2"""
    battle = raided(AIRFIELDS, RADAR, CITIES, hand="Defiant I, Balloons, Balloons, Balloons")
    assert flown(battle) == {AIRFIELDS: ["Defiant I"]}
    assert [battle.defences(it) for it in (AIRFIELDS, RADAR, CITIES)] == ["", *["Balloons"] * 2]


def test_the_defence_is_picked_at_random():
    """13.3, clause 2"""
    picked = set()
    for counter in range(12):
        position = Position("co-op-3")
        position.state.dice.counters["script"] = counter
        battle = raided(AIRFIELDS, RADAR, hand="Heavy Flak, Balloons", position=position)
        picked.add(battle.defences(AIRFIELDS))
    assert picked == {"Heavy Flak", "Balloons"}


@pytest.mark.parametrize("scenario", ["co-op-3", "co-op-2"])
def test_with_one_damage_it_guards_the_airfields_and_then_follows_two_raids(scenario):
    """13.3, clause 3"""
    battle = Position(scenario).late().with_radar(1)
    battle.holding(british=HAND, red="Ju 88A", blue="Ju 88A").begin()
    assert battle.placed() == {AIRFIELDS: BEST}
    assert battle.answer(RED, "london with Ju 88A").placed() == {AIRFIELDS: BEST, LONDON: SECOND}
    battle.answer(BLUE, "radar with Ju 88A").prompts()
    assert flown(battle) == {AIRFIELDS: [BEST], LONDON: [SECOND], RADAR: [THIRD]}


def test_with_two_damage_it_guards_the_airfields_the_radar_and_the_other_cities():
    """13.3, clause 4"""
    battle = Position("co-op-3").with_radar(2).holding(british=HAND).begin()
    assert battle.placed() == {AIRFIELDS: BEST, RADAR: SECOND, CITIES: THIRD}


def test_fighters_meet_the_first_raid_the_second_and_the_first_again():
    """13.3"""
    assert met(raided(RADAR, RADAR), RADAR) == {BEST: RED, SECOND: BLUE, THIRD: RED}


def test_the_first_raid_is_the_earliest_in_turn_order():
    """13.3"""
    position = Position("co-op-2")
    position.state.marker = BLUE
    assert met(raided(RADAR, RADAR, hand=BEST, position=position), RADAR) == {BEST: BLUE}


def test_defences_go_on_with_the_deal():
    """13.3"""
    battle = raided(RADAR, RADAR, hand="Defiant I, Heavy Flak, Heavy Flak")
    assert sorted(text.split(" on ")[1] for text in battle.told("defence")) == [
        "Blue's Ju 88A.",
        "Red's Ju 88A.",
    ]
    assert "Blue's" in raided(RADAR, RADAR, hand="Defiant I, Heavy Flak").told("defence")[0]


@pytest.mark.parametrize(("event", "defences"), [(Directive.ADLER, ""), (Directive.LONDON, "Flak")])
def test_an_event_sets_the_number_of_cards_and_the_third_meets_the_third_raid(event, defences):
    """12.2.1, 12.2.2, 13.3"""
    battle = raided(*[event.area] * 3, position=Position("co-op-3").with_event(event))
    assert met(battle, event.area) == {BEST: RED, SECOND: BLUE, THIRD: GREEN, "Defiant I": RED}
    assert battle.defences(event.area).removeprefix("Heavy ") == defences


def test_aces_go_one_to_an_area_by_priority():
    """13.3"""
    battle = raided(LONDON, RADAR, AIRFIELDS, hand=f"{HAND}, Ace, Ace")
    assert flown(battle) == {
        AIRFIELDS: [f"{BEST} with Ace"],
        RADAR: [f"{SECOND} with Ace"],
        LONDON: [THIRD],
    }


def test_aces_in_one_area_go_one_to_a_raid_in_turn_order():
    """13.3"""
    battle = raided(RADAR, RADAR, hand=f"{HAND}, Ace, Ace")
    assert met(battle, RADAR) == {f"{BEST} with Ace": RED, f"{SECOND} with Ace": BLUE, THIRD: RED}


def test_an_ace_goes_where_there_is_a_raid_to_meet():
    """13.3"""
    battle = raided(RADAR, hand=f"{HAND}, Ace", position=Position("co-op-3").with_radar(1))
    assert flown(battle)[AIRFIELDS] == [BEST]
    assert f"{SECOND} with Ace" in flown(battle)[RADAR]


@pytest.mark.parametrize(
    ("areas", "count", "against"),
    [
        ((RADAR, AIRFIELDS), 1, ["Blue"]),
        ((RADAR, AIRFIELDS), 2, ["Red", "Blue"]),
        ((AIRFIELDS, AIRFIELDS), 2, ["Red", "Blue"]),
        ((AIRFIELDS,), 2, ["Red", "Red"]),
    ],
)
def test_commands_go_one_to_a_raid_by_priority_and_turn_order(areas, count, against):
    """13.3"""
    hand = ", ".join([THIRD] * len(areas) + ["Line Abreast"] * count)
    helped = [text for text in raided(*areas, hand=hand).told("shot") if "Line Abreast" in text]
    assert [text.split("'")[0].split()[-1] for text in helped] == against


def test_night_cards_go_to_the_night_raids():
    """7.4, 13.3"""
    battle = raided("london by night", "cities by night", hand="")
    assert battle.told("placed") == [
        "The RAF places 1 night card over London and 1 night card over the other cities."
    ]


def test_it_moves_no_defence_and_plays_a_reprisal_at_once():
    """6, 13.3"""
    battle = Position("co-op-3").with_defences(LONDON, "Balloons").holding(british="Reprisal")
    battle.play().refill()
    assert (battle.defences(LONDON), battle.lost) == ("Balloons", "Do 17Z, Do 17Z, Reprisal")


def test_at_a_strict_table_only_the_germans_are_asked():
    """13.3"""
    battle = raided(RADAR, RADAR, position=Position("co-op-3", pace="strict"))
    asked = {seat for seat, _ in battle.prompts()}
    assert asked == {RED, BLUE}
    assert BRITISH not in battle.view(RED).hands
