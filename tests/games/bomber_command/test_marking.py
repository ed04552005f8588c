"""10.0 to 10.4: marking a target, and the fall of the bombs. `tables` lays out the city."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.bomber_command.terms import BRITISH, COUNTRYSIDE, GERMAN, RaidKind
from games.bomber_command.view import Asked
from tests.games.bomber_command import scenes
from tests.games.bomber_command.scenes import bombs, city_map

NORTH, NORTH_EAST, SOUTH = 1, 2, 4


def test_bombs_drop_in_one_turn_and_are_resolved_in_the_next(downfall):
    """2.3.6, 10.0, 10.2"""
    downfall.play_from(5).pass_to(BRITISH, Asked.AIM)
    assert (downfall.told("bomb drop")[0].turn, downfall.state.turn) == (5, 6)
    downfall.pass_until(lambda: downfall.state.turn == 7)
    assert downfall.view(GERMAN).bomb_markers == ()


@pytest.mark.parametrize(("city", "vp"), [("Hannover", 1), ("Berlin", 3)])
def test_mosquitos_score_when_their_marker_is_resolved(berlin, city, vp):
    """4.3.2, 11.1"""
    berlin.with_raid(RaidKind.MOSQUITO, f"{city} {city}", city)
    assert berlin.on_turn(1).bombing().state.score.mosquito_vp == 0
    assert berlin.on_turn(2).bombing().state.score.mosquito_vp == vp


@pytest.mark.parametrize(
    ("route", "disruption", "vp"),
    [("D3 H3", 2, 3), ("D3 H3", 3, 2), ("D4 F3 F2 H3", 1, 2), ("D3 H3", 13, 0)],
)
def test_mines_score_on_arrival_less_the_errors(berlin, route, disruption, vp):
    """4.3.3, 9.8.3, 10.5.2: turning points count."""
    berlin.with_raid(RaidKind.GARDENING, f"{route} C6", "H3").raid().disruption = disruption
    assert berlin.on_turn(2).bombing().state.score.mines == {}
    assert berlin.on_turn(3).bombing().view(GERMAN).score.mines == {"H3": vp}


def test_in_berlin_any_built_up_area_is_an_aimpoint(berlin):
    """2.6, 10.1, 10.3, 10.3.1"""
    assert "10.3.1" in scenes.aiming(berlin).refusal(BRITISH, "aim 20")
    assert "10.3.1" in berlin.refusal(BRITISH, "aim 8 from 1")
    bombing = city_map(berlin.answer(BRITISH, "aim 8 from 2"))
    assert (bombing.aimpoint, bombing.ti, bombing.approach) == (8, 8, 2)


@pytest.mark.parametrize(("oil", "refused", "allowed"), [(False, 1, 5), (True, 7, 4)])
def test_downfall_aims_at_works_and_at_oil_if_the_chit_says(downfall, oil, refused, allowed):
    """10.1.1, 10.3.1"""
    downfall.state.targets = [replace(downfall.state.targets[0], oil=oil)]
    assert "10.3.1" in scenes.aiming(downfall).refusal(BRITISH, f"aim {refused}")
    assert city_map(downfall.answer(BRITISH, f"aim {allowed}")).aimpoint == allowed


@pytest.mark.parametrize(
    ("weather", "method", "modifier", "concentration"),
    [
        ("clear", "Newhaven", -1, 9),
        ("broken cloud", "Newhaven", 0, 7),
        ("haze", "Parramatta", 1, 5),
        ("cloud", "Parramatta", 1, 5),
        ("heavy cloud", "Wanganui", 3, 3),
        ("fog", "Wanganui", 3, 3),
    ],
)
def test_weather_sets_the_method_and_the_concentration(
    berlin, weather, method, modifier, concentration
):
    """10.3.2, 10.4.2: the marking roll comes to 5."""
    scenes.marking(berlin.with_weather(weather).roll_next(1, 4 - modifier)).answer(BRITISH, "he 6")
    assert (city_map(berlin).method, berlin.modifiers("marking")) == (method, [modifier])
    assert bombs(berlin)[1] == concentration


@pytest.mark.parametrize(
    ("city", "weather", "modifier"),
    [
        ("Bremen", "cloud", 1 - 1),
        ("Berlin", "cloud", 1 + 1),
        ("Berlin", "fog", 3 + 1),
        ("Berlin", "broken cloud", 0),
        ("Kassel", "cloud", 1 - 1),
        ("Emden", "cloud", 1 - 1),
    ],
)
def test_signature_counts_only_for_blind_marking_without_oboe(berlin, city, weather, modifier):
    """10.3.2"""
    scenes.marking(berlin.with_weather(weather), city=city)
    assert berlin.modifiers("marking") == [modifier]


def test_without_its_oboe_a_city_goes_by_its_signature(berlin):
    """9.3.2, 10.3.2"""
    scenes.aiming(berlin.with_weather("cloud"), "Kassel").raid().oboe_lost = True
    assert berlin.answer(BRITISH, "aim 1").modifiers("marking") == [1 + 1]


@pytest.mark.parametrize(
    ("total", "ti", "concentration"),
    [
        (2, 1, 9),
        (3, 1, 9),
        (4, 1, 7),
        (5, 1, 7),
        (6, 1, 6),
        (7, 1, 6),
        (8, 2, 6),
        (9, 2, 5),
        (10, 8, 5),
        (11, 8, 5),
        (12, 20, 4),
    ],
)
def test_the_marking_table_gives_drift_and_concentration(berlin, total, ti, concentration):
    """10.3.2, 10.4.2: under broken cloud, which starts from 7."""
    berlin.with_weather("broken cloud").roll_next(total // 2, total - total // 2, NORTH)
    scenes.marking(berlin).answer(BRITISH, "he 6")
    assert (city_map(berlin).ti, bombs(berlin)[ti]) == (ti, concentration)


def test_clear_skies_two_rows_down_put_six_on_the_markers(berlin):
    """10.4.2, the first example"""
    assert bombs(scenes.marking(berlin.roll_next(5, 5, NORTH)).answer(BRITISH, "he 6"))[2] == 6


def test_an_option_rolls_drift_and_concentration_apart(berlin):
    """10.3.2"""
    berlin.with_options("marking").roll_next(6, 5, 1, 2, NORTH)
    scenes.marking(berlin).answer(BRITISH, "he 6")
    assert (berlin.modifiers("marking"), bombs(berlin)[8]) == ([-1, -1], 11)


def test_the_approach_drifts_with_the_markers_and_the_aimpoint_stays(berlin):
    """10.3.3, the example"""
    bombing = city_map(
        scenes.marking(berlin.with_weather("fog").roll_next(3, 4, NORTH), "1 from 2")
    )
    assert (bombing.aimpoint, bombing.ti, bombing.approach) == (1, 8, 20)


@pytest.mark.parametrize(("dice", "ti"), [((2, 3), 20), ((5, 4), COUNTRYSIDE)])
def test_drift_can_carry_the_approach_or_both_markers_out_of_town(berlin, dice, ti):
    """10.3.2, 10.3.3"""
    bombing = city_map(scenes.marking(berlin.with_weather("fog").roll_next(*dice, NORTH), "8 20"))
    assert (bombing.ti, bombing.approach) == (ti, COUNTRYSIDE)


def test_britain_mixes_twenty_bombs_once_the_markers_are_down(berlin):
    """10.4, 10.4.1, the example"""
    assert "10.4.1" in scenes.marking(berlin).refusal(BRITISH, "he 21")
    piles = city_map(berlin.answer(BRITISH, "he 6").pass_to(BRITISH, Asked.FIRES)).piles.values()
    assert (sum(it.he for it in piles), sum(it.incendiaries for it in piles)) == (6, 14)


def test_the_rest_fall_one_to_an_area_ring_by_ring(berlin):
    """10.4.2, the second example: the map's edge leaves area 9 a second ring of eight."""
    scenes.marking(berlin.with_weather("heavy cloud").roll_next(1, 2), "9").answer(BRITISH, "he 6")
    assert "10.4.2" in berlin.refusal(BRITISH, "place 14")
    berlin.answer(BRITISH, "place 5, 6, 12, 18")
    city, rings = berlin.kit.city_map("Hannover"), Counter()
    for area, count in bombs(berlin).items():
        rings[city.distance(9, area), count] += 1
    assert rings == {(0, 2): 1, (1, 1): 6, (2, 1): 8, (3, 1): 4}


def test_with_the_markers_out_of_town_every_second_bomb_is_wasted(berlin):
    """10.4.3, the example"""
    berlin.with_options("marking").with_weather("fog").roll_next(6, 5, 1, 1, NORTH)
    scenes.marking(berlin, "8").answer(BRITISH, "he 6")
    assert bombs(berlin) == {COUNTRYSIDE: 3}
    assert "10.4.3" in berlin.answer(BRITISH, "place 14").refusal(BRITISH, "place 14")
    berlin.answer(BRITISH, "place 21 22 23 24 25 26 27 30")
    assert bombs(berlin) == {COUNTRYSIDE: 11} | dict.fromkeys([14, *range(21, 28), 30], 1)


def test_no_area_takes_two_bombs_in_one_order(berlin):
    """10.4.3"""
    scenes.marking(berlin.with_weather("fog").roll_next(6, 5, NORTH), "8").answer(BRITISH, "he 6")
    assert "twice" in berlin.refusal(BRITISH, "place 14 14")
    assert list(bombs(berlin)) == [COUNTRYSIDE]


def test_a_follow_up_keeps_the_aimpoint_the_drift_and_all_that_fell(downfall):
    """10.6"""
    first = city_map(scenes.marking(downfall.roll_next(4, 5, SOUTH), "7").finish())
    fell = {area: (it.he, it.incendiaries, it.fires) for area, it in first.piles.items()}
    assert "10.6" in scenes.aiming(downfall.with_weather("cloud")).refusal(BRITISH, "aim 4")
    second = city_map(downfall.roll_next(3, 4, NORTH_EAST).answer(BRITISH, "aim 7"))
    assert (second.method, second.ti) == ("Parramatta", first.ti)
    piles = second.piles.items()
    assert {area: (it.old_he, it.old_incendiaries, it.old_fires) for area, it in piles} == fell


def test_areas_typed_side_by_side_are_not_run_together(berlin):
    """10.4.3"""
    berlin.with_options("marking").with_weather("fog").roll_next(6, 5, 1, 1, NORTH)
    scenes.marking(berlin, "8").answer(BRITISH, "he 6").answer(BRITISH, "place 1, 2 3")
    assert {area for area in bombs(berlin) if area} == {1, 2, 3}
