"""10.5, 10.6, 11.1.1, 11.1.2: errors, accuracy, fires and their score.

Areas 1 and 2 are the centre, 3 and 6 homes, 4 industry, 5 transport and 20 a field on the rim.
"""

import pytest

from games.bomber_command.fires import score
from games.bomber_command.pieces import Pile
from games.bomber_command.terms import BRITISH, COUNTRYSIDE, GERMAN
from games.bomber_command.view import Asked
from tests.games.bomber_command import scenes
from tests.games.bomber_command.scenes import adjusting, bombs, city_map, fires

ERROR_TABLE = [(0, 2), (3, 4), (5, 6), (7, 9), (10, 12), (13, 16), (17, 20), (21, 25), (26, 30)]


@pytest.mark.parametrize(("errors", "band"), list(enumerate([*ERROR_TABLE, (31, 99)])))
def test_disruption_becomes_errors(berlin, errors, band):
    """10.5.2"""
    for disruption in band:
        berlin.raid().disruption = disruption
        assert city_map(adjusting(berlin, {})).errors == errors
        berlin.finish()


@pytest.mark.parametrize(
    ("city", "visibility", "errors", "accuracy"),
    [("Hannover", 0, 0, 0), ("Berlin", -1, 4, 0), ("Bremen", 1, 0, 4), ("Berlin", 1, 2, 2)],
)
def test_visibility_and_signature_give_two_each(berlin, city, visibility, errors, accuracy):
    """10.5.2"""
    berlin.state.sky.visibility = visibility
    bombing = city_map(adjusting(berlin, {}, city=city).finish())
    assert (bombing.errors, bombing.accuracy) == (errors, accuracy)


@pytest.mark.parametrize(("old_fires", "accuracy"), [(1, 2), (2, 4)])
def test_downfall_and_a_first_raids_fires_give_accuracy(downfall, old_fires, accuracy):
    """10.5.2, 10.6"""
    assert city_map(adjusting(downfall, {3: Pile(old_fires=old_fires)})).accuracy == accuracy


@pytest.mark.parametrize(("weather", "accuracy"), [("clear", 2), ("haze", 0)])
def test_the_moon_gives_accuracy_only_to_newhaven(berlin, weather, accuracy):
    """10.5.2, 12.1.2"""
    berlin.with_weather(weather).state.sky.moon_up = 1
    assert city_map(scenes.marking(berlin).finish()).accuracy == accuracy


def test_germany_moves_first_and_britain_may_move_the_same_bomb(downfall):
    """10.5, 10.5.1, 10.5.2: each has two shifts."""
    downfall.state.sky.visibility = -1
    assert "10.5.2" in adjusting(downfall, {1: (1, 0)}).refusal(GERMAN, "shift HE 1 to 20")
    assert bombs(downfall.answer(GERMAN, "shift HE 1 to 8")) == {8: 1}
    assert bombs(downfall.answer(BRITISH, "shift HE 8 to 2")) == {2: 1}


def test_only_germany_pushes_bombs_out_and_britain_pulls_them_to_any_rim_area(downfall):
    """10.5.1, 10.5.2: what stays outside is lost."""
    downfall.state.sky.visibility = -1
    adjusting(downfall, {20: (3, 0)}).answer(GERMAN, "shift HE 20 to out; shift HE 20 to out")
    assert "10.5.1" in downfall.refusal(BRITISH, "shift HE 20 to out")
    assert bombs(downfall.answer(BRITISH, "shift HE outside to 28")) == {20: 1, 28: 1}


@pytest.mark.parametrize(
    ("area", "pile", "lit"),
    [
        (2, (1, 1), 1),
        (2, (1, 2), 2),
        (2, (0, 3), 0),
        (2, (3, 0), 0),
        (3, (1, 1), 1),
        (3, (0, 2), 1),
        (3, (1, 2), 1),
        (3, (2, 0), 0),
        (4, (1, 2), 1),
        (4, (3, 0), 1),
        (4, (0, 3), 0),
        (4, (1, 1), 0),
        (5, (2, 1), 1),
        (20, (3, 3), 0),
    ],
)
def test_each_terrain_burns_in_its_own_way(berlin, area, pile, lit):
    """10.5.3"""
    assert fires(adjusting(berlin, {area: pile}).finish()).get(area, 0) == lit


def test_conversion_is_optional(berlin):
    """10.5.3"""
    adjusting(berlin, {2: (1, 1), 3: (1, 1)}).answer(BRITISH, "fires in 2 no fire")
    assert (fires(berlin), bombs(berlin)) == ({3: 1}, {2: 2})


def test_the_markers_burn_first_and_then_the_approach(berlin):
    """10.5.3"""
    adjusting(berlin, dict.fromkeys((1, 2, 3, 6), (1, 1)), ti=3, approach=2).finish()
    assert [event.text.split()[1] for event in berlin.told("fire")][:2] == ["3", "2"]


@pytest.mark.parametrize(
    ("pile", "approach", "lit", "left"),
    [
        ((0, 3), 3, {6: 1}, {6: 1}),
        ((0, 7), 3, {6: 2, 3: 1}, {3: 1}),
        ((0, 5), COUNTRYSIDE, {6: 2}, {}),
    ],
)
def test_two_fires_on_the_markers_send_the_rest_back(berlin, pile, approach, lit, left):
    """10.5.4"""
    adjusting(berlin, {6: pile}, ti=6, approach=approach).finish()
    assert (fires(berlin), bombs(berlin)) == (lit, left)


@pytest.mark.parametrize(
    ("pile", "bad", "dice", "lit"),
    [
        ((2, 4), False, (1, 2), 8),
        ((2, 4), False, (1, 3), 4),
        ((2, 4), True, (1, 2), 4),
        ((2, 3), False, (1, 1), 6),
    ],
)
def test_a_firestorm_takes_good_weather_and_a_roll_below_the_fires(berlin, pile, bad, dice, lit):
    """10.5.5"""
    berlin.with_weather("cloud").roll_next(*dice).state.sky.bad = bad
    assert fires(adjusting(berlin, {2: pile}).finish()) == {2: lit}


def test_each_centre_area_with_three_fires_rolls(berlin):
    """10.5.5"""
    adjusting(berlin, {1: (2, 3), 2: (2, 3), 3: (4, 4)}, ti=8, approach=9).finish()
    assert len(berlin.told("firestorm")) == 2


def test_old_bombs_burn_with_new_ones_but_do_not_move(downfall):
    """10.6, the example"""
    adjusting(downfall, {3: Pile(he=1, old_incendiaries=1)})
    assert "10.5.1" in downfall.refusal(BRITISH, "shift incendiary 3 to 1")
    assert fires(downfall.finish()) == {3: 1}


@pytest.mark.parametrize(
    ("pile", "burning"),
    [
        (Pile(1, 1, old_fires=3), 8),
        (Pile(old_fires=4), 4),
        (Pile(1, 1, old_fires=6, firestorm=True), 7),
    ],
)
def test_a_follow_up_rolls_for_a_firestorm_only_on_a_new_fire_and_once(downfall, pile, burning):
    """10.6"""
    after = city_map(adjusting(downfall, {2: pile}).finish()).piles[2]
    assert after.fires + after.old_fires == burning


@pytest.mark.parametrize(
    ("area", "pile", "in_berlin", "in_downfall"),
    [
        (3, Pile(he=1), 1, 0.5),
        (2, Pile(fires=1), 4, 2),
        (4, Pile(incendiaries=1), 2, 0.5),
        (5, Pile(fires=1), 8, 2),
        (7, Pile(fires=1), 8, 4),
        (20, Pile(he=1), 0, 0),
    ],
)
def test_bombs_and_fires_score(berlin, downfall, area, pile, in_berlin, in_downfall):
    """11.1.1, 11.1.2: the aimpoint is area 7."""
    for night, vp in ((berlin, in_berlin), (downfall, in_downfall)):
        adjusting(night, {area: pile}, ti=7).answer(BRITISH, at=Asked.FIRES)
        assert score(night.kit, city_map(night)) == vp
