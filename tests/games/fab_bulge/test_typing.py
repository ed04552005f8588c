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
    assert "with 5th Panzer artillery and rockets" in text


@pytest.mark.parametrize(
    "text", ["move 106 from St Vith to Vielsalm", "106 Infantry: St. Vith to Vielsalm"]
)
def test_a_move_may_say_where_it_starts(text):
    game = allies("106 in St. Vith").move()
    assert game.read_back(text) == "106 Infantry: St. Vith to Vielsalm (1 MP)."


def test_a_line_of_the_read_back_means_the_same_when_it_is_typed():
    line = "101 Airborne: Sprimont to Bastogne via Sibret"
    assert allies("101 in Sprimont").move().read_back(line).startswith(line)


@pytest.mark.parametrize("name", ["Peiper", "12 SS", "101st"])
def test_a_unit_of_the_enemys_or_off_the_map_is_refused_alike(name):
    refusal = allies("106 in St. Vith, Peiper in Losheim").move().refusal(f"{name} to Vielsalm")
    assert refusal.endswith("is not one of your units on the map.")


@pytest.mark.parametrize(
    "text", ["2 artillery", "2 x guns", "artillery x2", "1st Army artillery ×2", "arty and arty"]
)
def test_chits_can_be_counted(text):
    game = battle("106", "18").with_chits(*["1st Army artillery"] * 3).combat()
    read = game.read_back(f"attack Weiswampach with {text}")
    assert "with 1st Army artillery ×2." in read and "You keep 1st Army artillery." in read


def test_a_chit_moves_between_battles_only_when_that_is_asked():
    game = battle("18", "106").with_units("62 in St. Vith, 99 in St. Vith")
    game.with_chits("5th Panzer artillery", "5th Panzer rockets").combat()
    first = "attack Weiswampach with guns and rockets; attack St Vith with guns"
    assert "type “5th Panzer artillery from Weiswampach”" in game.refusal(first)
    read = game.read_back(f"{first} from Weiswampach")
    assert "18 VG, with 5th Panzer rockets." in read and "62 VG, with 5th Panzer artillery." in read
