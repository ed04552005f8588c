"""28.0: each optional rule, on and off."""

import pytest

from games.nightfighter.terms import Role
from tests.games.nightfighter.position import night, on_a_tail, red

OBLIQUE = ["Oblique guns"]
MISS = (1, 1)


def tracking(*dice, ai="", tracking="on", **changes):
    game = on_a_tail(ai=ai, bomber={"fixed_by": ["Red"] * bool(ai)}, tracking=tracking, **changes)
    return game.roll_next(*dice, reaction=[6, 1], corkscrew=[6]).attack()


@pytest.mark.parametrize(
    ("changes", "dice"),
    [
        ({}, [1]),
        ({"ai": "SN-2c"}, [2]),
        ({"ai": "BC"}, [2]),
        ({"ai": "APS"}, [2]),
        ({"ai": "Berlin"}, [4]),
        ({"skill": "expert"}, [3]),
        ({"tracking": "off"}, []),
    ],
)
def test_the_dice_to_track_a_corkscrew(changes, dice):
    """17.2, 28.1"""
    assert tracking(**changes).dice("28.1") == dice


@pytest.mark.parametrize(("die", "known"), [(2, True), (3, False)])
def test_a_match_tells_the_hex_and_the_player_still_chooses(die, known):
    """28.1"""
    game = tracking(die)
    assert (game.asked, "1011" in game.story() + game.view().ask.docket.question) == (
        "Corkscrew",
        known,
    )


@pytest.mark.parametrize(
    ("aircraft", "option", "flown"),
    [
        ("Slow", "on", [2, 3]),
        ("Medium", "on", [3, 3]),
        ("Heavy", "on", [3, 4]),
        ("Unarmed", "on", [4, 5]),
        ("Medium", "off", [2, 3]),
    ],
)
def test_an_alert_bomber_is_half_a_step_faster(aircraft, option, flown):
    """28.2"""
    game = night(alert=option).with_bomber("0901", aircraft=aircraft, alert=True)
    assert [game.on_turn(turn).bombers_move().bomber().spent for turn in (1, 2)] == flown


def test_it_does_not_hurry_onto_another_or_with_a_torpedo_aboard():
    """26.3, 28.2"""
    game = night(alert="on").on_turn(2).with_bomber("0901", alert=True).with_bomber("0902", 103)
    game.with_bomber("1001", 104, alert=True, role=Role.TORPEDO, armed=True).bombers_move()
    assert [game.place(id) for id in (102, 103, 104)] == ["0904", "0905", "1003"]


@pytest.mark.parametrize(
    ("option", "alert", "guns", "power"),
    [
        ("on", True, "oblique", 0),
        ("on", False, "oblique", 2),
        ("on", True, "forward", 3),
        ("off", True, "oblique", 2),
    ],
)
def test_oblique_guns_have_no_base_firepower_against_an_alert_bomber(option, alert, guns, power):
    """28.2"""
    game = on_a_tail(gear=OBLIQUE, alert=option, bomber={"alert": alert})
    assert game.attack(guns).modifiers() == [power]


@pytest.mark.parametrize(
    ("option", "h2s", "id", "hex_", "alert"),
    [
        ("on", "yes", 106, "1013", True),
        ("on", "yes", 106, "1113", False),
        ("on", "yes", 105, "1013", False),
        ("on", "no", 106, "1013", False),
        ("off", "yes", 106, "1013", False),
    ],
)
def test_fishpond_quietly_alerts_an_h2s_bomber_that_a_fighter_passes(option, h2s, id, hex_, alert):
    """24.3.1, 28.2.1"""
    game = red(fishpond=option, h2s=h2s).with_bomber(hex_, id).fly("ahead 4")
    assert (game.bomber(id).alert, [it.kind for it in game.heard()]) == (alert, ["moved"])


@pytest.mark.parametrize(
    ("hex_", "changes", "dice"),
    [
        ("0912", {}, 2),
        ("0910", {}, 2),
        ("0909", {}, 4),
        ("0912", {"flares": "H"}, 3),
        ("0912", {"flares": "H", "searchlights": "", "moon": "full"}, 1),
        ("0912", {"confusion": "off"}, 4),
    ],
)
def test_a_fighter_in_or_beside_a_zone_halves_its_dice_rounding_up(hex_, changes, dice):
    """14.3, 28.3"""
    game = red(hex_, **{"confusion": "on", "searchlights": "H", "guided": True} | changes)
    game.with_bomber("1214").searchlights()
    assert game.dice("14.2.1") + game.dice("14.3") == [dice]


def test_a_handoff_is_never_confused():
    """28.3"""
    game = red("0915", confusion="on", searchlights="H K").with_bomber("0913", lit="H")
    assert game.bombers_move().dice("14.2.4") == [4]


@pytest.mark.parametrize(
    ("dice", "quality", "power"), [((3, 3, 4, 6), "good", 3), ((3, 5, 4, 6), "poor", 1)]
)
def test_one_matching_die_is_a_poor_position_and_two_a_good_one(dice, quality, power):
    """17.1, 28.4. The first is the book's example."""
    game = red(position="on", moon="half").with_bomber("0912", 203, lit="H")
    game.roll_next(*MISS, 1, *dice).tally().attack()
    assert (f"from a {quality} position" in game.story(), game.modifiers()) == (True, [power])


def poorly_placed(position="on", **changes):
    return red(position=position, **changes).with_bomber("0912").roll_next(2, 1).tally()


def test_without_the_option_every_position_is_good_and_none_is_told():
    """28.0, 28.4"""
    game = poorly_placed("off").attack()
    assert (game.modifiers(), "position" in game.story()) == ([3], False)


def test_a_tally_kept_until_the_next_turn_is_a_good_position():
    """28.4"""
    game = poorly_placed().combat().answer("hold").play_on().answer("ahead 3").answer("fire")
    assert ("from a good position" in game.story(), game.modifiers()) == (True, [3])


def test_a_second_tally_in_the_turn_does_not_better_the_position():
    """28.4"""
    game = red(position="on").with_bomber("0912", lit="H").with_orders("policy tally ask")
    game.roll_next(2, 1, 2, 2, 2).tally().answer("none").answer("0912")
    assert game.attack().modifiers() == [1]


def test_a_poor_position_survives_a_corkscrew():
    """28.4"""
    game = poorly_placed().roll_next(reaction=[6, 1]).attack().answer("straight")
    assert game.modifiers() == [-2]


def test_oblique_guns_in_a_poor_position_lose_their_base_as_well():
    """28.4.1"""
    assert poorly_placed(gear=OBLIQUE).attack("oblique").modifiers() == [-2]


@pytest.mark.parametrize(("option", "fires"), [("on", 0), ("off", 1)])
def test_a_fighter_with_oblique_guns_and_only_an_ai_fix_is_reacted_to_as_from_below(option, fires):
    """28.4.1"""
    game = red(gear=OBLIQUE, ai="BC", position=option).with_bomber("0912", fixed_by=["Red"])
    assert len(game.roll_next(reaction=[6, 2]).combat().told("fired on")) == fires


def test_a_green_pilot_has_no_use_of_the_bonus_dice():
    """10.1.1, 28.5"""
    game = night(cloud="cloudy", searchlights="H").with_fighter("Blue", "0305", "Cat")
    game.with_fighter("Red", "0912", "Cat", skill="green").with_bomber("0912")
    assert (game.roll_next(*MISS, 2, 2).tally().markers, game.dice("10.1")) == ([], [4])


@pytest.mark.parametrize(
    ("option", "aircraft", "hex_", "dice"),
    [
        ("on", "Hunter", "0911", 1),
        ("on", "Hunter", "1112", 3),
        ("on", "Hunter", "0912", 3),
        ("on", "Ta154", "1112", 1),
        ("off", "Hunter", "0911", 3),
    ],
)
def test_a_fixed_bomber_outside_the_front_half_costs_two_dice(option, aircraft, hex_, dice):
    """28.6: the Ta154 has a narrower arc of its own."""
    game = night(rear=option).with_fighter("Red", "0912", aircraft).with_bomber(hex_, lit="H")
    assert game.tally().dice("15.1") == [dice]
