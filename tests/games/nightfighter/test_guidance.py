"""What the prompts tell a pilot before a move, and what they spare the umpire."""

import pytest

from games.core import typed
from games.core.hexes import Spot
from games.core.orders import Order
from games.nightfighter import flight, grid
from games.nightfighter.terms import PILOT, UMPIRE
from tests.games.nightfighter.position import Position, night, on_a_tail, red

NO_ROOM = "no room to turn back"


def offered(game, verb, *args, picked=()):
    _, shape = game.match.decision(PILOT).next_part((), Order.of(verb, *args))
    return shape.offer(picked)


def test_a_fighter_is_cornered_just_where_no_long_flight_stays_on_the_map():
    """9.2, 9.2.1"""
    corner = (it for it in grid.HEXES if grid.column(it) < 5 and grid.row(it) < 5)
    for spot in (Spot(hex_, facing) for hex_ in corner for facing in range(6)):
        assert flight.cornered(spot) == all(it.leaves for it in flight.courses(spot, 6, 6)), spot


def test_the_read_back_warns_before_the_edge_is_too_near_to_turn_from():
    game = red("0904 S").fighters_move()
    assert NO_ROOM in game.read_back("ahead 2")
    assert NO_ROOM not in game.read_back("ahead 2, left")
    assert NO_ROOM not in red("0904 S", turns=1).fighters_move().read_back("ahead 2")


def test_the_lists_mark_a_heading_with_no_room_to_turn():
    headings = offered(red("0904 S").fighters_move(), "fly", picked=("0902",))
    assert [it.value for it in headings if NO_ROOM in it.note.lower()] == ["S"]


def test_a_station_with_no_room_to_turn_is_warned_of():
    game = Position(defenders=["Red,4,Hunter,,,rows,1,16,"]).run()
    assert NO_ROOM in game.read_back("0902 south")
    assert NO_ROOM not in game.read_back("0904 south")
    assert "beacon" not in offered(Position().run(), "place")[0].note


@pytest.mark.parametrize("start", ["0904 S", "0905 S", "0924", "0412 NW", "1612 SE"])
def test_a_fighter_with_no_orders_never_flies_off_the_map(start):
    game = red(start)
    for _ in range(12):
        assert game.fly().fighter().flying


def test_the_read_back_says_when_another_fighter_will_be_too_near_to_fire():
    """11.1"""

    def read_back(blue, **rules):
        game = on_a_tail(**rules).with_fighter("Blue", "1413").bombers_move().fighters_move()
        return game.read_back(f"Red 0915; Blue {blue}")

    assert "cannot fire with Blue within 5 hexes" in read_back("1415", deconfliction=True)
    assert "ready to fire" in read_back("1515", deconfliction=True)
    assert "ready to fire" in read_back("1415")


def test_the_read_back_says_when_a_path_falls_short_of_the_hex_asked_for():
    game = red().fighters_move()
    assert "as near to 0925 as it can get" in game.read_back("0925")
    assert "as near" not in game.read_back("0915") + game.read_back("0925; onward; onward")


@pytest.mark.parametrize("text", ["chase", "Red follow", "red attack 1014", "chase the bomber"])
def test_a_chase_ends_on_the_bombers_tail(text):
    assert red().with_bomber("1014", lit="H").fly(text).place() == "1014"


def test_a_chase_keeps_to_the_bomber_in_sight_and_comes_as_near_as_it_can():
    game = red().with_bomber("0913", tallied_by=["Red"]).with_bomber("0912", 103, lit="H")
    assert game.fly("chase").place() == "0914"


def test_a_chase_knows_nothing_of_a_bomber_with_no_marker():
    seen = red().with_bomber("1014", lit="H").with_bomber("0914", 103).fighters_move()
    hidden = red().with_bomber("0914").fighters_move()
    assert seen.refusal("chase 0914") == hidden.refusal("chase")


def test_a_bombers_tail_is_one_pick():
    game = red().with_bomber("1014", lit="H").fighters_move()
    first = offered(game, "fly")[0]
    assert (first.label, first.values) == ("On the bomber's tail in 1014", ("1014", "N"))
    assert not offered(game, "fly", picked=first.values)


def test_the_arrows_start_on_the_first_fighter_whatever_the_draft_has_flown():
    game = red().with_fighter("Blue", "0305").fighters_move()
    draft = "Red ahead 4; Blue ahead 4"
    assert "arrows" not in game.read_back(draft)
    assert "The arrows steer Red" in game.read_back(f"{draft}; onward")
    game.answer(f"{draft}; onward; onward")
    assert (game.place("Red"), game.place("Blue")) == ("0914", "0309")


def test_a_dive_is_proposed_only_for_a_path_that_is_too_long():
    game = red(dives=3).fighters_move()
    assert "“dive”" in game.refusal("ahead 5")
    assert "“dive”" not in game.refusal("left") + game.refusal("north 2")


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("Red left", "Go ahead first"),
        ("Blue ahead 2", "“launch Blue at 0108”"),
        ("launch Blue 0108; Blue ahead 4", "Leaving the beacon takes one more"),
        ("carry on until anything is found", "standing order"),
        ("policy attack fire", "standing order"),
    ],
)
def test_a_refusal_names_the_way_forward(text, mend):
    assert mend in red().with_fighter("Blue").fighters_move().refusal(text)


@pytest.mark.parametrize("place", ["0912", ""])
def test_the_example_can_be_typed_as_it_stands(place):
    game = night(radars="Freya").with_fighter("Red", place, gear=["Flensburg"]).fighters_move()
    decision = game.match.decision(PILOT)
    assert len(typed.parse(decision, decision.example)) == 2


def test_a_homing_set_says_what_it_can_hear():
    game = red(radars="Freya", gear=["Naxos"]).fighters_move()
    notes = [it.note for it in offered(game, "search")]
    assert notes == ["Finds anything within 2", "Finds bombers with H2S within 2"]


@pytest.mark.parametrize("text", ["shoot", "attack", "open fire"])
def test_other_words_for_fire(text):
    assert on_a_tail().combat().answer(text).told("attack")


def test_a_failed_look_does_not_deny_the_bomber_in_sight():
    game = on_a_tail().with_fighter("Blue", "0305").tally()
    assert "Nothing new is seen." in game.story()
    assert "Nothing is seen." in red().with_bomber("0912").tally().story()


def test_the_umpire_is_asked_about_intruders_only_once_some_could_have_entered():
    def asked(turn):
        return red(umpire="seat", attackers=["Mosquito,1,intruder,"]).on_turn(turn).bombers_move()

    assert (asked(1).waiting, asked(2).waiting) == ((), (UMPIRE,))


def test_the_umpire_is_not_asked_for_sweeps_that_jamming_rules_out():
    """24.5.1"""

    def asked(text):
        game = red(umpire="seat", radars="Freya", radar_jamming="light", gear=["Naxos"])
        return game.fly(text).waiting

    assert (asked("Freya 0505"), asked("Freya 0505; Naxos 0505")) == ((), (UMPIRE,))
