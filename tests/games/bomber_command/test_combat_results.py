"""9.7 to 9.9: what an attack does."""

import pytest

from games.bomber_command.terms import BRITISH, GERMAN, RaidKind
from games.bomber_command.view import When
from tests.games.bomber_command import scenes
from tests.games.bomber_command.tables import DETACHMENT, JET, SINGLE, TWIN


@pytest.mark.parametrize(
    ("attack", "dice", "losses", "disruption"),
    [
        (scenes.gci, (2, 3), 0, 0),
        (scenes.gci, (2, 4), 1, 0),
        (scenes.tame_boar, (2, 4), 3, 0),
        (scenes.tame_boar, (6, 5), 3, 1),
    ],
)
def test_two_dice_and_strength_are_read_in_the_attacks_column(
    berlin, attack, dice, losses, disruption
):
    """9.7, 9.8"""
    raid = attack(berlin.roll_next(*dice)).raid()
    assert (raid.losses, raid.disruption) == (losses, disruption)


def test_doubles_deplete_and_then_send_home(berlin):
    """9.7.1, 9.8.1"""
    unit = scenes.tame_boar(berlin.roll_next(1, 1)).fighter(TWIN)
    assert (unit.depleted, unit.rtb) == (True, False)
    assert scenes.tame_boar(berlin.roll_next(2, 2)).fighter(TWIN).rtb
    assert berlin.modifiers("attack") == [2, 1]


def test_a_detachment_goes_home_at_its_first_depletion(berlin):
    """9.8.1"""
    assert scenes.tame_boar(berlin.roll_next(1, 1), DETACHMENT).fighter(DETACHMENT).rtb


@pytest.mark.parametrize(
    ("dice", "lost"),
    [
        ((6, 1, 3, 4), 0),
        ((1, 6, 4, 4), 1),
        ((6, 6, 5, 6, 6, 6), 1),
        ((6, 1, 6, 6), 2),
        ((5, 4, 6, 6), 0),
    ],
)
def test_a_six_gives_the_gunners_one_roll(berlin, dice, lost):
    """9.7.2"""
    assert scenes.tame_boar(berlin.roll_next(*dice)).fighters_lost == lost


@pytest.mark.parametrize("attack", [scenes.flak, scenes.on_mosquitos])
def test_no_gunner_answers_flak_or_flies_in_a_mosquito(berlin, attack):
    """9.7.2, 9.9"""
    assert attack(berlin.roll_next(6, 1, 6, 6)).fighters_lost == 0


def test_losses_and_disruption_add_up_in_the_raids_box(berlin):
    """2.3.2, 9.8.2 and its example, 9.8.3"""
    berlin.raid().losses, berlin.raid().disruption = 20, 2
    [box] = scenes.tame_boar(berlin.roll_next(5, 4)).view(GERMAN).boxes
    assert (box.losses, box.disruption) == (23, 3)


def test_turning_points_disrupt_when_the_raid_is_resolved(berlin):
    """4.2.1, 9.8.3: three on the way out. The target and the way home do not count."""
    berlin.with_raid(route="C6 F4 F6 H5 K5 K3 H4 H3 C6")
    assert berlin.on_turn(5).raid().disruption == 0
    assert scenes.aiming(berlin).raid().disruption == 3


@pytest.mark.parametrize(("order", "modifier", "left"), [("spend", 3, 1), ("keep", 2, 2)])
def test_germany_may_spend_one_flak_damage_for_plus_one(berlin, order, modifier, left):
    """9.8.4"""
    berlin.strict().raid().damage = 2
    assert scenes.tame_boar(berlin).pass_to(GERMAN, When.ATTACK).view(GERMAN).window.attack.damaged
    berlin.answer(GERMAN, f"damage {order}").finish()
    assert (berlin.modifiers("attack"), berlin.raid().damage) == ([modifier], left)


def test_flak_cannot_spend_damage(berlin):
    """9.8.4"""
    berlin.raid().damage = 2
    assert (scenes.flak(berlin).modifiers("flak"), berlin.raid().damage) == ([3], 2)


@pytest.mark.parametrize(
    ("kind", "known", "modifier"),
    [
        (RaidKind.MAIN, None, 2),
        (RaidKind.GARDENING, None, 2),
        (RaidKind.DECOY, RaidKind.DECOY, 3),
        (RaidKind.MOSQUITO, RaidKind.MOSQUITO, 2),
    ],
)
def test_a_fighter_learns_of_mosquitos_and_decoys_before_any_card(berlin, kind, known, modifier):
    """4.3.2, 4.3.4, 9.9"""
    scenes.gci(berlin.strict().with_raid(kind)).pass_to(GERMAN, When.ATTACK)
    assert berlin.view(GERMAN).window.attack.against is known
    assert berlin.finish().modifiers("attack") == [modifier]


@pytest.mark.parametrize("kind", [RaidKind.MOSQUITO, RaidKind.DECOY])
def test_flak_learns_nothing(berlin, kind):
    """9.9"""
    berlin.strict().with_cards(98).with_raid(kind, "G7 G5", "G5").roll_next(6, 5).raid_move(1)
    assert berlin.pass_to(GERMAN, When.ATTACK).view(GERMAN).window.attack.against is None
    assert berlin.finish().modifiers("flak") == [0]
    assert [box.kind for box in berlin.view(GERMAN).boxes] == [None]


@pytest.mark.parametrize(
    ("hunts", "dice", "confirmed"), [(0, (1, 2, 5), 1), (2, (5, 5, 2), 2), (2, (6, 5, 1), 2)]
)
def test_mosquito_claims_are_tested_in_england(berlin, hunts, dice, confirmed):
    """9.9.1, 9.9.2 and its example"""
    raid = berlin.with_raid(RaidKind.MOSQUITO).raid()
    raid.losses, raid.hunts = 3, hunts
    berlin.on_turn(10).roll_next(*dice).deployment()
    assert berlin.view(BRITISH).raids[0].losses == berlin.view(GERMAN).boxes[0].losses == confirmed


@pytest.mark.parametrize(("unit", "hunts"), [(SINGLE, 1), (JET, 1), (TWIN, 0)])
def test_gci_by_a_single_or_a_jet_is_a_hunt(downfall, unit, hunts):
    """9.3.1, 9.9.2"""
    raid = scenes.gci(downfall.with_raid(RaidKind.MOSQUITO).roll_next(4, 3), unit).raid()
    assert (raid.losses, raid.hunts) == (1, hunts)


def test_wild_boar_by_a_single_is_no_hunt(downfall):
    """9.9.2"""
    raid = scenes.on_mosquitos(downfall.roll_next(4, 3), SINGLE).raid()
    assert (raid.losses, raid.hunts) == (4, 0)
