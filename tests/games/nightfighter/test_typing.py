"""Orders as people type and press them."""

import pytest

from games.core import typed
from games.core.orders import Order
from games.nightfighter.terms import PILOT
from tests.games.nightfighter.position import on_a_tail, red


@pytest.mark.parametrize(
    "text",
    [
        "Red ahead 2, left, ahead",
        "fly RED ahead, ahead, LEFT, ahead.",
        "move red 2 ahead then turn left and straight on",
        "a2 l a",
        "2, L, 1",
        "Red to 0614 heading north-west",
        "go 614 nw",
        "send Red to 06 14, facing NW",
        "0713 0714 0614 NW",
        "red via 714 to 614",
    ],
)
def test_a_path_by_its_moves_or_by_its_end(text):
    assert red("0712").fly(text).place() == "0614 NW"


@pytest.mark.parametrize(
    "text",
    [
        "Würzburg at 0712",
        "wurzburg 712",
        "WUERZBURG, 07 12",
        "search Wurzburg in 07-12",
        "radar 0712",
        "ahead 2\nWurzburg on 0712;",
    ],
)
def test_a_search(text):
    assert [it.hex for it in red(radars="Würzburg").fly(text).searches] == ["0712"]


@pytest.mark.parametrize(
    "text", ["Wurzburg 712; Wurzburg 914", "Würzburg 2 at 0914; würzburg 1 712"]
)
def test_two_sets_of_a_type_are_named_by_number_or_taken_in_turn(text):
    searches = red(radars="Würzburg/Würzburg").fly(text).searches
    assert {it.counter: it.hex for it in searches} == {"Würzburg 1": "0712", "Würzburg 2": "0914"}


def test_a_third_of_two_sets_must_be_named():
    game = red(radars="Würzburg/Würzburg").fighters_move()
    assert game.refusal("Wurzburg 712;" * 3) == "Say which: Würzburg 1 or Würzburg 2."


def test_two_fighters_homing_sets_are_told_apart_by_the_fighter():
    game = red(gear=["Naxos"]).with_fighter("Blue", "0305", gear=["Naxos"]).fighters_move()
    assert "Red's Naxos or Blue's Naxos" in game.refusal("naxos 0712")
    searches = game.answer("blue naxos 0712; Red's Naxos at 0914").searches
    assert [(it.fighter, it.hex) for it in searches] == [("Blue", "0712"), ("Red", "0914")]


def test_a_launch_with_a_dive():
    game = red().with_fighter("Blue", dives=3)
    assert game.fly("launch Blue at 0108 heading north; dive Blue 3").place("Blue") == "0112"


def test_a_hex_with_a_marker_means_on_that_bombers_heading():
    assert red().with_bomber("1014", lit="H").fly("1014").place() == "1014"


def test_a_hex_out_of_reach_means_as_far_as_it_can_go():
    assert red().fly("0925").place() == "0916"


def test_a_place_that_cannot_be_reached_is_refused_with_some_that_can():
    """9.1, 9.2"""
    game = red().fighters_move()
    refusal = game.refused("0913 south")
    assert "2 to 4 hexes" in str(refusal) and "(9.1, 9.2)" in str(refusal)
    plans = [game.match.decision(PILOT).read((mend,)) for mend in refusal.mends]
    assert len({plan.legs["Red"].course for plan in plans}) == 4


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("Freya 1930", "from 0101 to 1827"),
        ("Freya", "Something is missing"),
        ("search Frya 0712", "Did you mean Freya?"),
        ("Red ahaed 2", "Did you mean ahead"),
        ("Red north", "Give a hex and a heading"),
        ("ahead 2, 0914", "Give a hex and a heading"),
        ("fire", "(11.0)"),
        ("launch Red 0108", "(23.0)"),
    ],
)
def test_a_refusal_says_what_to_do_and_changes_nothing(text, mend):
    game = red(radars="Freya").fighters_move()
    before = game.view()
    assert mend in game.refusal(text)
    assert game.view() == before


def test_with_two_fighters_an_order_must_say_which():
    game = red().with_fighter("Blue", "0305").fighters_move()
    assert "Red or Blue" in game.refusal("fly ahead 3")


def pressed(game, *verbs, draft=""):
    decision = game.fighters_move().match.decision(PILOT)
    orders = typed.parse(decision, draft)
    for verb in verbs:
        orders = decision.add(orders, Order(verb))
    game.match.answer(PILOT, orders)
    return game


def test_the_arrows_build_a_path_a_move_at_a_time():
    game = pressed(red(), "onward", "port", "onward", "starboard", "onward")
    assert game.place() == "0814"


def test_the_first_arrow_starts_the_path_anew():
    assert pressed(red(), "onward", "onward", "onward", draft="a l a l").place() == "0915"


def test_the_arrows_go_round_the_fighters():
    game = red().with_fighter("Blue", "0305")
    pressed(game, "next", *["onward"] * 4, "next", "onward", "onward", "port")
    assert (game.place("Red"), game.place("Blue")) == ("0914 NW", "0309")


@pytest.mark.parametrize(
    ("text", "rule"), [("port", "(9.2)"), ("onward", "(9.1)"), ("onward;" * 5, "(9.1)")]
)
def test_the_arrows_keep_to_the_rules(text, rule):
    assert rule in red().fighters_move().refusal(text)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("ahead 3", "ready to fire"),
        ("ahead 3, left", "must share its heading"),
        ("ahead 2", "loses sight of the bomber in 0915"),
        ("ahead 4", "Its AI loses the bomber"),
    ],
)
def test_the_read_back_says_what_a_path_leads_to(path, words):
    game = on_a_tail(ai="BC", bomber={"fixed_by": ["Red"]}).bombers_move().fighters_move()
    assert words in game.read_back(path)


@pytest.mark.parametrize(
    ("text", "attacks"),
    [(it, 1) for it in ("fire", "Fire!", "yes", "fire forward guns")]
    + [(it, 0) for it in ("hold", "Hold fire", "wait", "no", "pass")],
)
def test_no_never_fires_the_guns(text, attacks):
    assert len(on_a_tail().combat().answer(text).told("attack")) == attacks
