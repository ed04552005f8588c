"""Orders as people type them."""

import pytest

from tests.games.fab_bulge.position import allies, battle, germans


@pytest.mark.parametrize(
    "text",
    [
        "1st SS to St Vith",
        "1SS to st. vith",
        "move 1 SS Panzer to Saint Vith",
        "Leibstandarte into 23",
        "attack the 1st SS to St Vith",
        "1st ss via St Vith",
    ],
)
def test_a_unit_and_a_place_have_several_names(text):
    assert germans("1SS in Ligneuville, 12SS in Prüm").move(text).where("1SS") == "St. Vith"


@pytest.mark.parametrize(
    "text",
    [
        "101st to Bastogne via Sibret",
        "101st Airborne to Bastogne through Sibret",
        "101 via Sibret to Bastogne",
        "101 via Sibret, Bastogne",
    ],
)
def test_a_route_can_be_given_either_way_round(text):
    assert "to Bastogne via Sibret (3 MP)" in allies("101 in Sprimont").move().read_back(text)


def test_a_route_that_is_shut_is_never_read_backwards():
    game = germans("Lehr in Lützkampen, 106 in St. Vith").with_chits("Fuel").move()
    assert "cannot move to Vielsalm via St. Vith" in game.refusal("Lehr to Vielsalm via St Vith")


def test_a_second_order_replaces_the_first_and_says_what_that_cancels():
    game = allies("106 in Vielsalm, 110 in Vielsalm, 7A in St. Vith").move()
    text = game.read_back("110 to Houffalize; 7A to Vielsalm; dig 110")
    assert "110 Regiment digs in" in text and "cancels your orders to 7 Armored" in text


def test_a_slip_is_met_with_the_nearest_name():
    assert "Did you mean Bastogne" in allies("101 in Sibret").move().refusal("101 to Bastonge")


def test_the_read_back_warns_of_a_move_out_of_supply():
    game = (
        germans("Lehr in Bleialf, 106 in Marche").german_in("Noville").with_units("18 in Noville")
    )
    assert "no supply path for 18 VG" in game.move().read_back()


def test_chits_go_by_their_kind():
    game = battle("18", "106").with_chits("5th Panzer artillery", "6th Panzer artillery")
    game.with_chits("5th Panzer rockets").combat()
    text = game.read_back("attack Weiswampach with arty and werfers")
    assert "with 5th Panzer artillery and 5th Panzer rockets" in text
