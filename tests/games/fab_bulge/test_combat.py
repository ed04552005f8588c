"""6.1 to 6.28: who fights, and what the dice need."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Supply
from tests.games.fab_bulge.position import allies, battle, germans

GUNS, US_GUNS = "5th Panzer artillery", "1st Army artillery"


def two_battles(**settings):
    return battle("18", "106", **settings).with_units("62 in St. Vith, 99 in St. Vith")


def test_a_new_battle_must_be_fought_once():
    """6.1, 3.24"""
    game = battle("18", "106").combat()
    assert "must be fought" in game.refusal("skip Weiswampach")
    assert (game.answer("").answer("").state.fought, game.waiting) == ([22], None)


def test_an_old_one_is_up_to_the_attacker():
    """6.1"""
    assert battle("18", "106").joined().combat("").waiting is None
    assert battle("18", "106").joined().fight("attack Weiswampach").state.fought == [22]


def test_battles_are_declared_together_and_fought_in_the_attackers_order():
    """6.1"""
    assert two_battles().fight().state.fought == [22, 23]
    assert two_battles().fight("first St Vith").state.fought == [23, 22]


def test_a_disordered_attacker_neither_fires_nor_takes_losses():
    """6.2"""
    game = battle("18, Lehr", "106").marked("Lehr", cohesion=Cohesion.RECOVERING)
    game.roll_next(1, 1, 1).fight("press Weiswampach")
    assert (game.steps("18"), game.steps("Lehr"), game.needs("6.28")) == (0, 4, [])


def test_the_four_fires_come_in_order():
    """6.2, 6.25, 6.26, 6.27, 6.28"""
    game = battle("18", "106").with_chits(GUNS, US_GUNS)
    game.fight("attack Weiswampach with artillery", "defend Weiswampach with artillery")
    assert [it.rule for it in game.heard() if it.roll] == ["6.25", "6.26", "6.27", "6.28"]
    assert (game.box(GERMAN, "used"), game.box(ALLIED, "used")) == ([GUNS], [US_GUNS])


def test_each_step_has_a_die_and_losses_come_before_the_reply():
    """2.3, 6.27, 6.28"""
    game = battle("18", "84").roll_next(1).fight()
    assert (game.needs("6.27"), game.needs("6.28")) == ([5] * 4, [4] * 2)


@pytest.mark.parametrize(("place", "needs"), [("Lullange", 5), ("Bastogne", 3), ("Wiltz", 2)])
def test_terrain_spoils_only_the_attackers_ground_fire(place, needs):
    """2.4, 6.28"""
    game = battle("18", "110", place).fight()
    assert (game.needs("6.27"), game.needs("6.28")) == ([5], [needs] * 3)


@pytest.mark.parametrize(
    ("defender", "works", "needs"),
    [("110", False, 5), ("110", True, 4), ("CCB", False, 4), ("CCB", True, 4)],
)
def test_armour_or_field_works_cost_all_fire_one_and_never_two(defender, works, needs):
    """5.23, 6.25"""
    game = battle("18", defender).with_chits(GUNS)
    (game.with_works() if works else game).fight("attack Weiswampach with guns")
    assert (game.needs("6.25"), game.needs("6.28")) == ([needs], [needs - 1] * 3)


def test_disorder_and_lack_of_supply_each_cost_one():
    """9.33"""
    game = battle("18", "110").marked("110", cohesion=Cohesion.RECOVERING, supply=Supply.NONE)
    assert game.fight().needs("6.27") == [3]


def test_a_one_always_hits_and_a_ten_never_does():
    """2.1, 12.0"""
    hopeless = battle("62", "Gds", "Wiltz").roll_next(10, 10, 1).fight(defence="hold Wiltz")
    assert (hopeless.needs("6.28"), hopeless.steps("Gds")) == ([1, 1], 1)
    sure = battle("2A", "62", "Lullange").with_chits("Air mission")
    sure.fight("attack Lullange with air; air 2nd Armored")
    assert (sure.needs("6.28"), sure.steps("62")) == ([9] * 4, 2)


@pytest.mark.parametrize(("point", "needs"), [("Lehr", 3), ("62", 6)])
def test_all_fire_is_judged_against_the_point_unit(point, needs):
    """6.24"""
    assert battle("Lehr, 62", "110").fight(f"point {point}").needs("6.27") == [needs]


def test_when_the_point_unit_dies_the_other_leads():
    """6.25"""
    game = battle("18", "CCB, 106").with_chits(GUNS).marked("CCB", cohesion=Cohesion.DISORDERED)
    game.marked("106", cohesion=Cohesion.DISORDERED).roll_next(1)
    game.fight("attack Weiswampach with guns", "point CCB")
    assert (game.steps("CCB"), game.needs("6.28")) == (0, [5] * 3)


def test_infantry_runs_into_armour_green_infantry_and_a_garrison():
    """23.5"""
    game = battle("18", "CCB, 106", "St. Vith").with_post("Garrison", "St. Vith")
    game.roll_next(4, 10, 10, 10, 6).fight("abort St Vith")
    assert sorted(game.needs("6.27")) == [4, 4, 4, 4, 6]
    assert (game.steps("18"), game.marks("18").cohesion) == (2, Cohesion.DISORDERED)


def test_elite_armour_overruns_a_regiment_and_exploits():
    """23.6"""
    game = battle("116", "112").with_chits(US_GUNS).roll_next(5, 4, 6, 6, 6, 7)
    game.fight(defence="defend Weiswampach with artillery")
    needed = [game.needs(it) for it in ("6.26", "6.27", "6.28", "6.8")]
    assert needed == [[4], [3], [6, 6, 6], [7]]
    assert game.steps("112") == 0 and game.marks("116").exploit


def test_elite_armour_throws_back_green_infantry():
    """23.7"""
    game = battle("116", "106").roll_next(3, 3, 3, 7, 7, 8).fight()
    assert (game.needs("6.27"), game.needs("6.28")) == ([2] * 3, [7] * 3)
    assert game.steps("106") == 2 and game.where("106") != "Weiswampach"


def test_standing_orders_can_answer_for_the_defender():
    game = battle("18", "106").with_chits(US_GUNS).with_orders(ALLIED, "policy defence orders")
    assert (game.combat("").waiting, game.needs("6.26")) == (None, [5])


def test_the_strict_pace_asks_in_the_books_order():
    """6.21, 6.22, 6.23, 6.24"""
    game = battle("18, Lehr", "106, 110", pace="strict").with_chits(GUNS, "Allied command")
    asked = []
    for text in ("", "", "attack Weiswampach with guns", "point 110", "point 18"):
        game = game if asked else game.combat()
        asked.append((game.waiting, *game.view(game.waiting).ask.parts))
        game.answer(text)
    assert asked == [
        (GERMAN, "declare"),
        (ALLIED, "action"),
        (GERMAN, "chits"),
        (ALLIED, "chits", "point"),
        (GERMAN, "point"),
    ]
    assert (game.needs("6.25"), game.needs("6.27")) == ([5], [4, 4, 4, 5])


def test_the_strict_pace_declares_the_next_battle_after_the_last():
    """6.1"""
    game = two_battles(pace="strict").combat("first St Vith")
    assert (game.state.fought, game.asked) == ([23], "Attacks")


def test_defenders_may_withdraw_before_the_battle_in_good_order():
    """6.21, 8.24, 6.8"""
    game = battle("Lehr", "106").with_chits(GUNS, "Allied command").roll_next(7)
    game.fight("attack Weiswampach with guns", "withdraw from Weiswampach to Houffalize")
    assert (game.where("106"), game.marks("106").cohesion) == ("Houffalize", Cohesion.GOOD)
    assert game.marks("Lehr").exploit and game.box(GERMAN) == [GUNS]


def test_unsupplied_units_have_no_special_action():
    """9.34"""
    game = battle("Lehr", "106").with_chits("Allied command").marked("106", supply=Supply.NONE)
    assert "supplied units" in game.combat("").refusal("withdraw Weiswampach")


def test_a_neighbour_may_join_the_defence_but_not_lead_it():
    """8.23"""
    game = battle("18", "106").with_units("7A in Houffalize").with_chits("Allied command")
    order = "reinforce Weiswampach with 7th Armored"
    assert "could lead" in game.combat("").refusal(f"{order}; point 7A")
    game.answer(order)
    assert (game.where("7A"), game.needs("6.28")) == ("Weiswampach", [5] * 3)


@pytest.mark.parametrize("defenders", ["106, 110", ""])
def test_nobody_joins_a_full_area_or_a_lone_asset(defenders):
    """8.23"""
    game = germans("7A in Houffalize").with_post("Task force", "Weiswampach")
    game.with_units(
        ", ".join(f"{it} in Weiswampach" for it in f"18, {defenders}".split(", ") if it)
    )
    game.with_chits("Allied command").combat("")
    assert "(8.23)" in game.refusal("reinforce Weiswampach with 7A")


def test_a_unit_that_joins_an_old_battle_is_face_up_at_once():
    """5.22"""
    game = allies("106 in Weiswampach, 18 in Weiswampach, 7A in Houffalize").joined()
    game.move("106 to Vielsalm; 7A to Weiswampach")
    assert game.unit("7A").shown and not game.unit("106").shown
    assert game.combat("").waiting is None
