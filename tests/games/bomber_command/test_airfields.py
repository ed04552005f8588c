"""7.4 to 7.6: take-off, fuel and landing. Both accident tables lose one on 10, and two on 11."""

import pytest

from games.bomber_command.terms import GERMAN, RaidKind, Status
from games.bomber_command.view import Asked
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import DANISH, DETACHMENT, JET, JUNKERS, SINGLE, TWIN


def test_a_twin_scrambles_onto_its_airfield_under_a_marker(berlin):
    """7.4, 7.4.1, 7.4.2, 7.5"""
    unit = scenes.scramble(berlin).fighter(TWIN)
    assert (unit.hex, unit.scrambling, unit.fuel) == ("H6", True, 6)


def test_a_single_flies_a_hex_at_once_and_can_deploy(berlin):
    """7.4.2"""
    berlin.fighter_move().answer(GERMAN, f"send {SINGLE} to Düsseldorf").deployment()
    unit = berlin.fighter(SINGLE)
    assert (unit.box, unit.scrambling, unit.fuel) == ("Düsseldorf", False, 3)


def test_a_jutland_unit_scrambles_into_the_box(berlin):
    """7.4.2"""
    assert scenes.scramble(berlin, DANISH).fighter(DANISH).hex == "Jutland"


@pytest.mark.parametrize("status", [Status.REARMING, Status.CLOSED, Status.REMOVED])
def test_only_a_ready_unit_scrambles(berlin, status):
    """7.4.1"""
    berlin.fighter(TWIN).status = status
    assert "7.4.1" in berlin.fighter_move().refusal(GERMAN, f"send {TWIN} to K5")


@pytest.mark.parametrize(
    ("weather", "lost", "depleted"), [("clear", 0, False), ("cloud", 1, False), ("fog", 2, True)]
)
def test_the_airfields_weather_modifies_the_scramble_roll(berlin, weather, lost, depleted):
    """7.4.2"""
    scenes.scramble(berlin.with_weather(weather, "3JD").roll_next(4, 5))
    assert (berlin.fighters_lost, berlin.fighter(TWIN).depleted) == (lost, depleted)


def test_a_detachment_ignores_depletion_on_take_off(berlin):
    """7.4.2, 9.8.1"""
    scenes.scramble(berlin.roll_next(6, 5), DETACHMENT)
    assert (berlin.fighters_lost, berlin.fighter(DETACHMENT).rtb) == (2, False)


@pytest.mark.parametrize(("marker", "rule"), [("scrambling", "7.4.2"), ("rtb", "7.4.3")])
def test_a_marker_bars_wild_boar_and_infiltration(berlin, marker, rule):
    """7.4.2, 7.4.3"""
    berlin.with_fighter(TWIN, "K5", **{marker: True}).with_fighter(JUNKERS, "K5").raid_move(5)
    assert rule in berlin.refusal(GERMAN, f"boar {TWIN} over Hannover")
    assert rule in berlin.finish().tame_boar().refusal(GERMAN, f"infiltrate {TWIN}")


def test_a_unit_sent_back_to_base_may_still_fly_anywhere(berlin):
    """7.4.3"""
    berlin.with_fighter(TWIN, "K5").with_orders(GERMAN, "ask deployment")
    berlin.deployment().answer(GERMAN, f"rtb {TWIN}")
    berlin.fighter_move().answer(GERMAN, f"send {TWIN} to K3").deployment().finish()
    assert (berlin.fighter(TWIN).hex, berlin.fighter(TWIN).rtb) == ("K3", True)


@pytest.mark.parametrize(
    ("unit", "place", "status"),
    [
        (TWIN, "H6", Status.REARMING),
        (TWIN, "H5", Status.REARMING),
        (TWIN, "H8", Status.REMOVED),
        (DANISH, "Jutland", Status.REARMING),
        (DANISH, "I1", Status.REMOVED),
    ],
)
def test_a_unit_lands_at_home_in_or_next_to_its_hex_or_else_diverts(berlin, unit, place, status):
    """7.4.4, 11.1: a unit out of the game scores nothing."""
    assert scenes.landing(berlin, unit, place).fighter(unit).status is status
    assert berlin.fighters_lost == 0


@pytest.mark.parametrize(
    ("order", "modifier", "status"), [("land", 0, Status.REARMING), ("divert", 5, Status.REMOVED)]
)
def test_a_unit_may_divert_into_other_weather(berlin, order, modifier, status):
    """7.4.4: I5 is next to Twente, but in 2JD."""
    berlin.with_weather("fog", "2JD").with_fighter(JUNKERS, "I5").strict().deployment()
    berlin.answer(GERMAN, f"{order} {JUNKERS}", at=Asked.DEPLOY)
    assert (berlin.modifiers("landed"), berlin.fighter(JUNKERS).status) == ([modifier], status)


def test_a_disastrous_landing_removes_the_unit(berlin):
    """7.4.4"""
    scenes.landing(berlin.with_weather("cloud").roll_next(6, 5))
    assert (berlin.fighters_lost, berlin.fighter(TWIN).status) == (2, Status.REMOVED)


@pytest.mark.parametrize(("unit", "depleted"), [(TWIN, False), (DETACHMENT, True)])
def test_rearming_restores_a_unit_and_readies_it_a_turn_later(berlin, unit, depleted):
    """7.4.3, 7.4.4, 7.4.5: it lands on one turn, and can scramble on the next but one."""
    berlin.with_fighter(unit, depleted=True, rtb=True)
    fighter = scenes.landing(berlin, unit, berlin.kit.units[unit].hex).fighter(unit)
    assert (fighter.status, fighter.depleted, fighter.rtb) == (Status.REARMING, depleted, False)
    assert berlin.deployment().fighter(unit).status is Status.READY


def test_a_closed_airfield_takes_two_recovery_phases_to_clear(berlin):
    """7.4.6"""
    berlin.fighter(TWIN).status = Status.CLOSED
    assert berlin.deployment().fighter(TWIN).status is Status.REARMING
    assert berlin.deployment().fighter(TWIN).status is Status.READY


@pytest.mark.parametrize(("place", "modifier"), [("E5", 0), ("D4", 5 + 4)])
def test_a_landing_three_hexes_from_the_continent_is_in_fog_at_plus_four(berlin, place, modifier):
    """7.4.7"""
    assert scenes.landing(berlin, TWIN, place).modifiers("landed") == [modifier]


@pytest.mark.parametrize(
    ("unit", "place", "status"), [(JET, "H8", Status.REARMING), (TWIN, "G10", Status.REMOVED)]
)
def test_allied_airspace_is_out_of_range(downfall, unit, place, status):
    """7.4.8"""
    scenes.landing(downfall, unit, place)
    assert (downfall.modifiers("landed"), downfall.fighter(unit).status) == ([5 + 4], status)


def test_from_allied_airspace_a_unit_diverts_to_the_third_division(downfall):
    """7.4.8, 9.2.4: a patrol meets it in that division's weather."""
    downfall.with_weather("cloud", "3JD").state.air.patrols = [3]
    assert scenes.landing(downfall, TWIN, "G10").modifiers("british attack") == [3 - 2]


@pytest.mark.parametrize(
    ("where", "fuel"),
    [
        ({"place": "H5"}, 4),
        ({"raid": "A"}, 4),
        ({"place": "England", "intruder": True}, 4),
        ({"place": "H5", "gci": True}, 5),
    ],
)
def test_fuel_burns_in_every_fighter_move_except_on_gci(berlin, where, fuel):
    """7.5, 7.5.1, 12.2.2"""
    berlin.on_turn(3).with_fighter(TWIN, **where).fighter_move().finish()
    assert berlin.fighter(TWIN).fuel == fuel


def test_a_unit_fights_on_its_last_fuel_and_must_then_land(berlin):
    """7.4.4, 7.5"""
    berlin.on_turn(4).with_fighter(TWIN, raid="A", fuel=1).play_from(5)
    berlin.pass_until(lambda: berlin.state.turn == 6)
    assert [it.kind for it in berlin.told("attack", "left raid", "landed")] == [
        "attack",
        "left raid",
        "landed",
    ]


@pytest.mark.parametrize(
    ("disruption", "damage", "weather", "modifier"),
    [(4, 0, "clear", 0), (3, 2, "clear", 1), (9, 5, "clear", 2), (0, 0, "cloud", 2)],
)
def test_harm_and_english_weather_modify_the_bombers_landing(
    berlin, disruption, damage, weather, modifier
):
    """7.6"""
    berlin.with_weather(weather, "England").on_turn(11)
    berlin.raid().disruption, berlin.raid().damage = disruption, damage
    assert berlin.deployment().modifiers("raid landed") == [modifier]


@pytest.mark.parametrize(
    ("kind", "lost"),
    [(RaidKind.MAIN, 2), (RaidKind.DECOY, 2), (RaidKind.MOSQUITO, 0), (RaidKind.GARDENING, 0)],
)
def test_only_streams_roll_to_land(berlin, kind, lost):
    """4.3.4, 7.6: a disaster costs them no more than its losses."""
    berlin.with_weather("cloud")
    raid = berlin.with_raid(kind).on_turn(11).roll_next(6, 6).deployment().raid()
    assert (raid.losses, raid.recovered) == (lost, True)


@pytest.mark.parametrize(("weather", "modifier"), [("fog", 5 - 3), ("heavy cloud", 3)])
def test_fido_helps_only_in_fog(berlin, weather, modifier):
    """7.6.1"""
    berlin.with_weather(weather, "England").on_turn(11).state.sky.fido = True
    assert berlin.deployment().modifiers("raid landed") == [modifier]
