"""9.1, 9.3, 9.5, 9.6: the attacks that a raid's move opens."""

import pytest

from games.bomber_command.terms import GERMAN, AttackKind, RaidKind
from games.bomber_command.view import Asked
from tests.games.bomber_command import scenes
from tests.games.bomber_command.position import Position
from tests.games.bomber_command.tables import (
    CITIES,
    DORNIER,
    EASTERN,
    JUNKERS,
    SINGLE,
    TWIN,
    pack_with,
)

GCI, FLAK, WILD_BOAR = AttackKind.GCI, AttackKind.FLAK, AttackKind.WILD_BOAR
LATE, STACKED = 2, 4
"""The losses of each Wild Boar column."""


def deploying(night):
    return night.with_orders(GERMAN, "ask deployment").deployment().pass_to(GERMAN, Asked.DEPLOY)


def rolled(night):
    return [event.rule for event in night.told("attack", "flak")]


def test_no_attack_is_compulsory(berlin):
    """9.0"""
    berlin.with_fighter(TWIN, "Hannover").raid_move(5).answer(GERMAN, "silence Hannover")
    assert (rolled(berlin), berlin.waiting) == ([], ())


def test_attacks_need_no_detection_and_units_never_combine(berlin):
    """9.1, 9.1.1"""
    berlin.with_fighter(TWIN, "Hannover").with_fighter(SINGLE, "Hannover").raid_move(5)
    assert berlin.counters() == ([], [])
    assert berlin.answer(GERMAN, "boar all over Hannover").modifiers("attack") == [2, 1]


def test_a_declared_attack_stands_once_the_rolling_starts(berlin):
    """9.1.2"""
    berlin.strict().with_fighter(TWIN, "Hannover").raid_move(5)
    berlin.answer(GERMAN, f"boar {TWIN} over Hannover", at=Asked.INTERCEPT)
    assert "9.1.2" in berlin.refusal(GERMAN, "skip 2", at=Asked.NEXT_ATTACK)


def test_in_one_hex_gci_comes_first_then_flak_then_wild_boar(berlin):
    """9.1.3 and its example, even if Germany asks for another order."""
    berlin.strict().with_raid(route="H3 Emden", target="Emden")
    berlin.with_fighter(DORNIER, "H4", gci=True)
    berlin.with_fighter(TWIN, "Emden").with_fighter(SINGLE, "Emden").raid_move(1)
    berlin.answer(GERMAN, f"boar all over Emden; gci H4 with {DORNIER}", at=Asked.INTERCEPT)
    berlin.answer(GERMAN, "roll 4").finish()
    assert rolled(berlin) == ["9.3", "9.6.1", "9.5.1", "9.5.1"]


def test_in_one_hex_the_larger_raid_is_attacked_first(downfall):
    """9.1.2, 9.1.3: four raids cross J6, and each meets its flak."""
    ways = {
        "A": (RaidKind.MOSQUITO, "J6 J1"),
        "B": (RaidKind.GARDENING, "J6 J11"),
        "C": (RaidKind.MAIN, "J6 N4"),
        "D": (RaidKind.DECOY, "J6 N8"),
    }
    for name, (kind, route) in ways.items():
        downfall.with_raid(kind, route, route.split()[1], id=name)
    downfall.roll_next(*[5, 3] * 4).raid_move(1)
    hit = [event.text.split("raid ")[1][0] for event in downfall.told("flak")]
    assert hit == ["C", "D", "B", "A"]


def test_between_hexes_germany_chooses_the_order(berlin):
    """9.1.2"""
    berlin.strict().with_fighter(TWIN, "H5", gci=True).with_fighter(JUNKERS, "G6", gci=True)
    berlin.fighter(JUNKERS).depleted = True
    berlin.raid_move(3).answer(GERMAN, f"gci G6 with {JUNKERS}; gci H5 with {TWIN}", "intercept")
    assert berlin.answer(GERMAN, "roll 2").finish().modifiers("attack") == [2, 1]


def test_a_twin_goes_on_gci_in_a_himmelbett_hex_of_its_division(berlin):
    """9.3"""
    assert (
        deploying(berlin.with_fighter(TWIN, "H5")).answer(GERMAN, "gci " + TWIN).fighter(TWIN).gci
    )


@pytest.mark.parametrize(("unit", "place"), [(TWIN, "I5"), (TWIN, "J5"), (SINGLE, "H5")])
def test_no_gci_in_another_division_off_the_belt_or_on_one_engine(berlin, unit, place):
    """9.3"""
    assert "9.3" in deploying(berlin.with_fighter(unit, place)).refusal(GERMAN, f"gci {unit}")


def test_a_hex_takes_one_gci_unit(berlin):
    """9.3"""
    deploying(berlin.with_fighter(TWIN, "H5", gci=True).with_fighter(JUNKERS, "H5"))
    assert "9.3" in berlin.refusal(GERMAN, f"gci {JUNKERS}")


def test_in_downfall_a_single_may_go_on_gci(downfall):
    """9.3.1"""
    deploying(downfall.with_fighter(SINGLE, "H5")).answer(GERMAN, f"gci {SINGLE}")
    assert downfall.fighter(SINGLE).gci


def test_gci_activates_its_hex_and_its_neighbours_in_the_division(berlin):
    """9.3, the example"""
    berlin.with_raid(RaidKind.DECOY, "H7 H5 I5").with_fighter(TWIN, "H5", gci=True).raid_move(2)
    assert berlin.markers() == [("H5", GCI, ""), ("H6", GCI, "")]


def test_a_unit_attacks_a_raid_once_a_phase(berlin):
    """9.3"""
    berlin.with_fighter(TWIN, "H5", gci=True).raid_move(3)
    berlin.answer(GERMAN, f"gci G6 with {TWIN}; gci H5 with {TWIN}")
    assert rolled(berlin) == ["9.3"]


def test_another_unit_in_reach_takes_over_a_second_attack(berlin):
    """9.3"""
    berlin.with_fighter(TWIN, "H5", gci=True).with_fighter(JUNKERS, "G6", gci=True, depleted=True)
    berlin.raid_move(3).answer(GERMAN, f"gci G6 with {TWIN}; gci H5 with {TWIN}")
    assert berlin.modifiers("attack") == [2, 1]


def test_a_raid_takes_one_gci_attack_in_a_hex(berlin):
    """9.3"""
    berlin.with_fighter(TWIN, "H5", gci=True).with_fighter(JUNKERS, "I6", gci=True).raid_move(3)
    first, second = f"gci H5 with {TWIN}", f"gci H5 with {JUNKERS}"
    assert f"(9.3), and {TWIN} has that one" in berlin.refusal(GERMAN, f"{first}; {second}")
    assert rolled(berlin.answer(GERMAN, f"{first}; hold {TWIN}; {second}")) == ["9.3"]


def test_a_unit_may_attack_several_raids(downfall):
    """9.3"""
    downfall.with_raid(RaidKind.DECOY, "D8 H6", id="B").with_fighter(TWIN, "H5", gci=True)
    downfall.raid_move(3).answer(GERMAN, f"gci H5 with {TWIN}; gci H6 with {TWIN}")
    assert rolled(downfall) == ["9.3", "9.3"]


def test_a_gci_unit_attacks_only_within_its_reach(berlin):
    """9.3"""
    berlin.with_fighter(TWIN, "H5", gci=True).with_fighter(DORNIER, "I5", gci=True).raid_move(4)
    assert "9.3" in berlin.refusal(GERMAN, f"gci I5 with {TWIN}")


def test_a_gci_unit_does_nothing_else(berlin):
    """9.3"""
    berlin.with_raid(route="H3 Emden", target="Emden").with_fighter(DORNIER, "H4", gci=True)
    berlin.with_fighter(TWIN, "H4").raid_move(1)
    assert "9.3" in berlin.refusal(GERMAN, f"boar {DORNIER} over Emden")
    assert "9.3" in berlin.finish().tame_boar().refusal(GERMAN, f"infiltrate {DORNIER}")
    assert "9.3" in deploying(berlin.finish()).refusal(GERMAN, f"stack {DORNIER} on Emden")


def test_a_unit_leaves_gci_only_by_returning_to_base(berlin):
    """7.4.3, 9.3"""
    berlin.with_fighter(TWIN, "H5", gci=True).fighter_move().answer(GERMAN, f"send {TWIN} to H6")
    assert (berlin.fighter(TWIN).rtb, berlin.fighter(TWIN).gci) == (True, False)
    assert berlin.raid_move(3).markers() == []


@pytest.mark.parametrize(
    ("unit", "dice", "oboe"), [(SINGLE, (5, 4), 0), (SINGLE, (4, 3), -1), (TWIN, (5, 4), -1)]
)
def test_a_single_on_gci_that_disrupts_over_the_target_spoils_oboe(unit, dice, oboe):
    """9.3.2: here Hengelo lies in the Himmelbett belt. Clear skies give −1 as well."""
    pack = pack_with(cities=f"{CITIES}Hengelo,I6,1,B,yes,,\n")
    night = Position("downfall", pack=pack).laid_out()
    night.with_raid(route="H6 Hengelo", target="Hengelo").with_fighter(unit, "I6", gci=True)
    night.roll_next(*dice).raid_move(1).answer(GERMAN, f"gci I6 with {unit}")
    assert scenes.marking(night, "4", "Hengelo").modifiers("marking") == [oboe - 1]


@pytest.mark.parametrize(
    ("unit", "place", "losses"),
    [(TWIN, "Hannover", STACKED), (SINGLE, "Hannover", STACKED), (TWIN, "K5", LATE)],
)
def test_wild_boar_is_stacked_only_on_the_city(berlin, unit, place, losses):
    """9.5, 9.5.1"""
    assert scenes.wild_boar(berlin.roll_next(4, 3), unit, place).raid().losses == losses


@pytest.mark.parametrize(
    ("city", "place", "box"), [("Braunschweig", "Gertrud", ""), ("Dortmund", "Münster", "Münster")]
)
def test_from_another_box_in_the_hex_it_is_late_and_leaves_a_beacon(berlin, city, place, box):
    """9.5.1"""
    berlin.with_raid(route=city, target=city).with_fighter(TWIN, place).raid_move(1)
    berlin.roll_next(5, 3).answer(GERMAN, f"boar {TWIN} over {city}; silence {city}")
    assert (berlin.raid().losses, berlin.fighter(TWIN).box) == (LATE, box)


def test_a_loose_unit_picks_one_of_two_bombed_cities(berlin):
    """9.5.1"""
    berlin.with_raid(route="J6 K6", target="Dortmund")
    berlin.with_raid(RaidKind.MOSQUITO, "J6 J5", "Münster", id="B").with_fighter(TWIN, "J6")
    berlin.raid_move(1).answer(GERMAN, f"boar {TWIN} over Dortmund; boar {TWIN} over Münster")
    assert rolled(berlin).count("9.5.1") == 1


def test_a_berlin_stream_meets_the_citys_defences_twice_and_mosquitos_once(berlin):
    """7.2.2, 9.5.1, 9.6.1, 10.2"""
    both = [("K5", FLAK, "Hannover"), ("K5", WILD_BOAR, "Hannover")]
    assert berlin.raid_move(6).markers() == both
    berlin.finish().with_raid(RaidKind.MOSQUITO)
    assert berlin.raid_move(5).markers() == both
    assert berlin.finish().raid_move(6).markers() == []


def test_a_unit_stacked_next_door_reacts_and_is_late(berlin):
    """9.5.2, the example"""
    berlin.with_fighter(TWIN, "Gertrud").with_fighter(SINGLE, "L4").raid_move(5)
    assert "9.5.2" in berlin.refusal(GERMAN, f"boar {SINGLE} over Hannover")
    berlin.roll_next(4, 3).answer(GERMAN, f"boar {TWIN} over Hannover; silence Hannover")
    unit = berlin.fighter(TWIN)
    assert (unit.hex, unit.box, berlin.raid().losses) == ("K5", "", LATE)


@pytest.mark.parametrize(("place", "turn"), [("Gertrud", 6), ("Ludwig", 5)])
def test_no_reaction_after_the_bomb_drop_or_from_two_hexes(berlin, place, turn):
    """9.5.2"""
    berlin.with_fighter(EASTERN, place).raid_move(turn)
    assert "9.5.2" in berlin.refusal(GERMAN, f"boar {EASTERN} over Hannover")


def test_area_flak_spares_the_raid_that_bombs_in_its_hex(berlin):
    """9.6, 9.6.1, the example: Osnabrück fires as well."""
    berlin.with_raid(route="D6 Dortmund K6 L5", target="Dortmund")
    berlin.with_raid(RaidKind.MOSQUITO, "D6 J6 K7 Kassel", "Kassel", id="F", parent=0, split=6)
    berlin.with_raid(RaidKind.MOSQUITO, "D6 J6 J5 J4", "Osnabrück", id="H", parent=0, split=6)
    guns = [(hex_, city) for hex_, kind, city in berlin.raid_move(4).markers() if kind is FLAK]
    assert guns == [("J5", "Osnabrück"), ("J6", ""), ("J6", ""), ("J6", "Dortmund")]
    assert sorted(berlin.finish().modifiers("flak")) == [1 - 1, 1 - 1, 1, 3 - 1]


def test_searchlights_and_cities_passed_over_do_not_fire(berlin):
    """9.6.1, 9.6.2: Osnabrück on turn 4, and the coast at I3 on turn 7."""
    assert berlin.raid_move(4).raid_move(7).told("flak", "passage") == []


def test_one_flak_roll_gives_losses_disruption_and_damage(berlin):
    """9.6.1, 9.7, 9.8.3, 9.8.4"""
    raid = scenes.flak(berlin.roll_next(4, 3)).raid()
    assert (raid.losses, raid.disruption, raid.damage) == (1, 2, 3)
