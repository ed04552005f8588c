"""9.4: Tame Boar. At jamming 5 it takes a 7 to get in."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, RaidKind
from games.bomber_command.view import Asked
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import DETACHMENT, DORNIER, JUNKERS, SINGLE, TWIN


@pytest.mark.parametrize(
    ("dice", "raid", "depleted"), [((2, 4), None, False), ((3, 4), "A", True), ((3, 5), "A", False)]
)
def test_a_tie_gets_in_depleted(berlin, dice, raid, depleted):
    """9.4.1"""
    unit = scenes.infiltration(berlin.roll_next(*dice)).fighter(TWIN)
    assert (unit.raid, unit.depleted, unit.box) == (raid, depleted, "" if raid else "Ludwig")


def test_a_tie_does_a_detachment_no_harm(berlin):
    """9.4.1, 9.8.1"""
    unit = scenes.infiltration(berlin.roll_next(3, 4), DETACHMENT).fighter(DETACHMENT)
    assert (unit.raid, unit.rtb) == ("A", False)


@pytest.mark.parametrize(
    ("place", "contact", "modifier"),
    [("Ludwig", "I5", 0), ("Ludwig", "H5", -2), ("I5", "I5", -2), ("Osnabrück", "J5", -4)],
)
def test_infiltration_takes_the_contacts_weather_and_minus_two_off_a_beacon(
    berlin, place, contact, modifier
):
    """9.4.1: H5 and J5 are under cloud."""
    scenes.infiltration(berlin.with_weather("cloud", "3JD"), TWIN, place, contact)
    assert berlin.modifiers("infiltration") == [modifier]


@pytest.mark.parametrize(
    ("unit", "place"), [(SINGLE, "Ludwig"), (TWIN, "Hannover"), (TWIN, "K6"), (TWIN, "Gertrud")]
)
def test_it_takes_two_engines_and_a_contact(berlin, unit, place):
    """9.4, 9.4.1"""
    berlin.on_turn(4).with_counters().with_fighter(JUNKERS, "J5").with_fighter(unit, place)
    assert "9.4" in berlin.tame_boar().refusal(GERMAN, f"infiltrate {unit}")


def test_an_unseen_raid_is_no_contact(berlin):
    """9.4.1"""
    assert berlin.on_turn(4).with_fighter(TWIN, "Ludwig").tame_boar().waiting == ()


def test_a_unit_has_one_try_a_turn(berlin):
    """9.4.1"""
    scenes.infiltration(berlin.strict().with_fighter(JUNKERS, "J5"))
    assert "9.4.1" in berlin.refusal(GERMAN, f"infiltrate {TWIN} at I5", at=Asked.TAME_BOAR)


def test_all_infiltrate_before_any_attacks(berlin):
    """5.0, 9.4.1"""
    berlin.on_turn(4).with_counters().with_fighter(TWIN, "Ludwig").with_fighter(JUNKERS, "Ludwig")
    berlin.roll_next(6, 5, 6, 5).tame_boar().answer(GERMAN, "infiltrate all")
    kinds = [event.kind for event in berlin.told("infiltration", "attack")]
    assert kinds == ["infiltration", "infiltration", "attack", "attack"]
    assert [box.id for box in berlin.view(GERMAN).boxes] == ["A"]


def test_an_infiltrator_attacks_once_every_turn_seen_or_not(berlin):
    """9.4.1"""
    berlin.with_fighter(TWIN, raid="A").play_from(2).pass_until(lambda: berlin.state.turn == 5)
    assert [event.turn for event in berlin.told("attack")] == [2, 3, 4]


def test_an_infiltrator_may_hold_its_fire(berlin):
    """9.0"""
    berlin.on_turn(4).with_fighter(TWIN, raid="A").tame_boar().answer(GERMAN, f"rest {TWIN}")
    assert berlin.told("attack") == []


@pytest.mark.parametrize("turn", [5, 6])
def test_a_bombed_city_is_a_contact_and_a_beacon(berlin, turn):
    """9.4.2"""
    berlin.on_turn(turn).with_fighter(TWIN, "K5").roll_next(3, 5).tame_boar()
    berlin.answer(GERMAN, f"infiltrate {TWIN} at Hannover")
    assert (berlin.modifiers("infiltration"), berlin.fighter(TWIN).raid) == ([0], "A")


@pytest.mark.parametrize(("turn", "asked"), [(5, Asked.TAME_BOAR), (6, None)])
def test_in_downfall_only_the_bomb_drop_is_a_contact(downfall, turn, asked):
    """9.4.2"""
    assert downfall.on_turn(turn).with_fighter(TWIN, "K5").tame_boar().asked == asked


def test_wild_boar_infiltration_and_tame_boar_in_one_turn(berlin):
    """9.4.2"""
    scenes.wild_boar(berlin).roll_next(6, 5).tame_boar().answer(GERMAN, f"infiltrate {TWIN}")
    assert [event.rule for event in berlin.told("attack")] == ["9.5.1", "9.4.1"]


def test_a_leaver_takes_rtb_comes_out_where_britain_says_and_moves(berlin):
    """9.4.3"""
    berlin.strict().on_turn(4).with_fighter(TWIN, raid="A").fighter_move()
    berlin.answer(GERMAN, f"leave {TWIN}")
    assert "9.4.3" in berlin.refusal(BRITISH, "hex K5")
    berlin.answer(BRITISH, "H5").answer(GERMAN, f"send {TWIN} to H9")
    unit = berlin.fighter(TWIN)
    assert (unit.hex, unit.raid, unit.rtb) == ("H7", None, True)


def test_an_infiltrator_under_rtb_leaves_at_the_next_fighter_move(berlin):
    """7.4.3"""
    berlin.on_turn(4).with_fighter(TWIN, raid="A", rtb=True).tame_boar().fighter_move().finish()
    assert (berlin.fighter(TWIN).raid, berlin.told("attack")) == (None, [])


def test_an_infiltrator_lands_from_a_hex_that_britain_names(berlin):
    """7.4.4"""
    berlin.strict().on_turn(4).with_fighter(DORNIER, raid="A").deployment()
    berlin.answer(GERMAN, f"land {DORNIER}", at=Asked.DEPLOY).answer(BRITISH, "I5")
    assert berlin.finish().fighter(DORNIER).status == "rearming"


def test_infiltrators_are_left_in_the_exit_hex_when_the_tail_leaves(berlin):
    """9.4.3"""
    unit = berlin.with_fighter(TWIN, raid="A").raid_move(10).fighter(TWIN)
    assert unit.raid == "A"
    berlin.raid_move(11)
    assert (unit.hex, unit.raid, unit.rtb) == ("C6", None, True)


@pytest.mark.parametrize("order", ["", f"rest {TWIN}"])
def test_mosquitos_shake_off_an_infiltrator_with_no_rtb(berlin, order):
    """4.3.2, 9.4.3, 9.9"""
    berlin.with_raid(RaidKind.MOSQUITO).on_turn(4).with_fighter(TWIN, raid="A").tame_boar()
    unit = berlin.answer(GERMAN, order).fighter(TWIN)
    assert (unit.hex, unit.raid, unit.rtb) == ("J5", None, False)


@pytest.mark.parametrize(("hex_", "weather"), [("J5", 0), ("I5", -2)])
def test_britain_picks_the_hex_whose_weather_applies_and_keeps_it_secret(berlin, hex_, weather):
    """9.1.1, 9.4.4"""
    scenes.tame_boar(berlin.strict().with_weather("cloud", "2JD"))
    berlin.answer(BRITISH, hex_, at=Asked.WEATHER_HEX)
    assert berlin.view(GERMAN).window.attack.hex is None
    assert berlin.finish().modifiers("attack") == [2 + weather]
    assert not any(hex_ in event.text for event in berlin.heard(GERMAN))


def test_unasked_it_is_the_worst_weather_for_germany(berlin):
    """9.4.4"""
    assert scenes.tame_boar(berlin.with_weather("cloud", "2JD")).modifiers("attack") == [2 - 2]
