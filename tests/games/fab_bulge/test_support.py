"""6.22, 6.23, 15.1, 15.2, 16.1, 16.2, 17.21: the chits that a battle can have."""

import pytest

from games.core.orders import Refusal
from games.fab_bulge.terms import ALLIED, Supply
from tests.games.fab_bulge.position import battle, germans

FIRST, THIRD, AIR = "1st Army artillery", "3rd Army artillery", "Air mission"
FIFTH, SIXTH, ROCKETS = "5th Panzer artillery", "6th Panzer artillery", "5th Panzer rockets"
US_TANKS = "1st Army tank battalion"


def verdict(game, *chits, side="attack"):
    """Why these chits cannot all go into the battle, or else nothing."""
    game.with_chits(*chits).combat("" if side == "defend" else None)
    order = f"{side} {game.front.contested()[0]} with {', '.join(chits)}"
    try:
        game.read_back(order)
    except Refusal as refusal:
        return str(refusal)
    return ""


def test_two_german_barrages_must_be_guns_and_rockets():
    """16.12, 6.31"""
    assert not verdict(battle("18", "106"), FIFTH, ROCKETS)
    assert "(16.12)" in verdict(battle("18", "106"), FIFTH, FIFTH)
    assert "limit here is 1" in verdict(battle("106", "18"), FIFTH, ROCKETS, side="defend")


@pytest.mark.parametrize(
    ("sides", "side", "most"), [(("106", "18"), "attack", 3), (("18", "106"), "defend", 2)]
)
def test_americans_have_one_more_artillery(sides, side, most):
    """16.23, 16.2"""
    assert not verdict(battle(*sides), *[FIRST] * most, side=side)
    assert f"limit here is {most}" in verdict(battle(*sides), *[FIRST] * (most + 1), side=side)


def test_the_british_do_not():
    """16.23"""
    assert "limit here is 2" in verdict(battle("43", "18", "Namur"), *["XXX Corps artillery"] * 3)


@pytest.mark.parametrize(
    ("sides", "side", "most"), [(("106", "18"), "attack", 8), (("18", "106"), "defend", 5)]
)
def test_battle_assets_are_capped_except_in_the_first_edition(sides, side, most):
    """6.22, 6.23, 6.32"""
    assert not verdict(battle(*sides), *[US_TANKS] * most, side=side)
    assert f"limit is {most}" in verdict(battle(*sides), *[US_TANKS] * (most + 1), side=side)
    assert not verdict(battle(*sides, edition="2008"), *[US_TANKS] * (most + 1), side=side)


def test_a_chit_serves_its_own_army():
    """6.22, 13.2, 17.2"""
    assert "no unit of its army" in verdict(battle("106", "18"), THIRD)


def test_a_german_chit_works_only_in_its_armys_zone():
    """14.31, 16.1"""
    assert "own army's zone" in verdict(battle("1SS", "106"), SIXTH)


def test_mixed_armies_have_one_artillery_each_and_nothing_else():
    """6.22, 16.23"""
    assert not verdict(battle("106, 80", "18"), FIRST, THIRD)
    assert "one artillery asset from each" in verdict(battle("106, 80", "18"), FIRST, FIRST)
    assert "only artillery" in verdict(battle("106, 80", "18"), US_TANKS)
    assert "limit here is 1" in verdict(battle("18", "106, 80"), FIRST, THIRD, side="defend")


def test_the_staff_can_pool_us_assets_for_one_player_turn():
    """14.62, 16.23"""
    game = battle("106, 80", "18").with_chits("Allied staff").admin("pool Weiswampach")
    assert not verdict(game, FIRST, FIRST, THIRD, US_TANKS)
    assert game.answer("").answer("").supply().ground.pooled == []


def test_a_german_reserve_division_belongs_to_the_army_of_its_zone():
    """15.1"""
    assert not verdict(battle("11Pz, 18", "106"), FIFTH, "5th Panzer tank battalion")
    assert not verdict(battle("11Pz, 1SS", "106"), FIFTH)
    assert "only artillery" in verdict(battle("11Pz, 1SS", "106"), "5th Panzer tank battalion")


def test_the_us_reserve_mixes_freely_but_draws_on_one_army():
    """15.2"""
    assert not verdict(battle("101, 106", "18"), FIRST, US_TANKS, "US engineers")
    assert not verdict(battle("101", "18"), THIRD, THIRD)
    assert "(15.2)" in verdict(battle("101", "18"), FIRST, THIRD)


def test_chits_need_a_supply_path_now():
    """6.22, 6.23, 9.34"""
    assert "no supply" in verdict(battle("106", "18").surrounded("Weiswampach"), FIRST)
    assert "no supply" in verdict(
        battle("18", "106").surrounded("Weiswampach"), FIRST, side="defend"
    )


def test_only_the_attacker_must_also_be_marked_as_supplied():
    """6.22, 6.23"""
    assert "no supply" in verdict(battle("106", "18").marked("106", supply=Supply.NONE), FIRST)
    assert not verdict(battle("18", "106").marked("106", supply=Supply.NONE), FIRST, side="defend")


def test_a_defended_roadblock_has_one_artillery_and_nothing_else():
    """4.35, 16.23"""

    def roadblock():
        return germans().with_post("US engineers", "Weiswampach").with_units("18 in Weiswampach")

    assert not verdict(roadblock(), FIRST, side="defend")
    for chits in ([FIRST, FIRST], [US_TANKS], [AIR]):
        assert verdict(roadblock(), *chits, side="defend")


def test_a_chit_goes_to_one_battle():
    game = battle("18", "106").with_units("62 in St. Vith, 99 in St. Vith").with_chits(FIFTH)
    refusal = game.combat().refusal("attack Weiswampach with guns; attack St Vith with guns")
    assert "another battle has it" in refusal


def test_a_chit_that_an_earlier_battle_cuts_off_stays_available():
    """6.23"""
    game = battle("18", "110").with_units("62 in St. Vith, 99 in St. Vith").with_chits(FIRST)
    game.german_in("Vielsalm", "Ligneuville").roll_next(10, 1, 1, 1)
    game.fight(defence="defend St Vith with guns")
    assert (game.needs("6.26"), game.box(ALLIED)) == ([], [FIRST])


def test_one_air_mission_fires_as_artillery_beyond_the_limit():
    """17.21, 6.22"""
    game = battle("106", "18")
    assert not verdict(game, FIRST, FIRST, FIRST, AIR)
    game.answer("attack 22 with guns, guns, guns and air").answer("")
    assert (game.needs("6.25"), game.box(ALLIED, "eliminated")) == ([5] * 4, [AIR])
    assert "one event" in verdict(battle("106", "18"), AIR, AIR)


def test_or_gives_one_unit_two_whatever_the_armies_and_the_supply():
    """17.21"""
    game = battle("110, 80", "18").surrounded("Weiswampach").with_chits(AIR)
    game.fight("attack Weiswampach with air; air 110")
    assert (game.needs("6.25"), sorted(game.needs("6.28"))) == ([], [4, 4, 4, 4, 6])


def test_it_takes_no_hit_and_is_gone_even_if_the_attack_aborts():
    """17.21"""
    game = battle("84", "18").with_chits(AIR).roll_next(1, 1)
    game.fight("attack 22 with air; air 84; abort 22")
    assert (game.steps("84"), game.box(ALLIED, "eliminated")) == (3, [AIR])
