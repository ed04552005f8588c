"""6.33, 6.4, 6.6, 6.8: what hits do."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Supply
from tests.games.fab_bulge.position import battle

GUNS, ROCKETS, TANKS = "5th Panzer artillery", "5th Panzer rockets", "5th Panzer tank battalion"
SHELL, HOLD, YIELD = "attack Weiswampach with guns", "hold Weiswampach", "yield Weiswampach"


def hit(game, hits, attack="", defence=""):
    """The defender misses, and the attacker's ground fire scores so many."""
    misses = sum(it.steps for it in game.front.forces(ALLIED) if it.area in game.front.contested())
    return game.roll_next(*[10] * (misses + len(game.posts)), *[1] * hits).fight(attack, defence)


def test_the_attackers_first_hit_falls_on_its_point_unit_or_an_asset():
    """6.41, 6.32"""
    game = battle("18, Lehr", "110").with_chits(TANKS).with_orders(GERMAN, "policy losses ask")
    game.roll_next(1).fight("attack Weiswampach with tanks; point 18")
    assert game.offers == ["18 VG", TANKS]
    assert (game.answer(TANKS).box(GERMAN, "eliminated"), game.steps("18")) == ([TANKS], 3)


@pytest.mark.parametrize(
    ("order", "steps", "cohesion", "dice"),
    [("abort", 3, Cohesion.DISORDERED, 0), ("press", 1, Cohesion.GOOD, 1)],
)
def test_it_takes_the_rest_or_aborts_and_stays(order, steps, cohesion, dice):
    """6.41"""
    game = battle("Lehr", "106").roll_next(1, 1, 1).fight(f"{order} Weiswampach")
    assert (game.steps("Lehr"), game.marks("Lehr").cohesion) == (steps, cohesion)
    assert (game.where("Lehr"), len(game.needs("6.28"))) == ("Weiswampach", dice)


def test_each_fire_has_its_own_first_hit():
    """6.27, 6.41"""
    game = battle("Lehr", "110").with_chits("1st Army artillery").roll_next(1, 1)
    game.fight("abort Weiswampach", "defend Weiswampach with guns")
    assert (game.steps("Lehr"), game.marks("Lehr").cohesion) == (2, Cohesion.GOOD)


def test_field_works_take_the_first_hit_and_retreat_the_second():
    """6.42"""
    game = hit(battle("18", "110").with_works(), 2)
    assert (game.ground.works, game.steps("110")) == ({}, 1)
    assert game.marks("110").cohesion is Cohesion.DISORDERED
    assert game.holder("Weiswampach") == GERMAN


def test_works_that_artillery_has_removed_no_longer_spoil_the_ground_fire():
    """5.23, 6.42"""
    game = battle("18", "110").with_works().with_chits(GUNS).roll_next(1).fight(SHELL)
    assert game.needs("6.28") == [4] * 3


@pytest.mark.parametrize(
    ("cohesion", "steps"), [(Cohesion.GOOD, 3), (Cohesion.RECOVERING, 3), (Cohesion.DISORDERED, 2)]
)
def test_disorder_absorbs_one_artillery_hit_unless_all_are_disordered(cohesion, steps):
    """6.42, 6.5"""
    game = battle("18", "106").marked("106", cohesion=cohesion).with_chits(GUNS).roll_next(1)
    game.fight(SHELL)
    assert (game.steps("106"), game.marks("106").cohesion) == (steps, Cohesion.DISORDERED)


@pytest.mark.parametrize(("order", "steps", "stays"), [(HOLD, 1, True), (YIELD, 2, False)])
def test_retreat_absorbs_one_ground_hit_and_the_rest_are_losses(order, steps, stays):
    """6.42"""
    game = hit(battle("18", "106"), 2, defence=order)
    assert (game.steps("106"), game.where("106") == "Weiswampach") == (steps, stays)


def test_the_defender_can_ask_to_choose_after_the_dice():
    """6.42, 6.6"""
    game = hit(battle("18", "106").with_orders(ALLIED, "policy ground ask"), 1)
    assert game.answer("retreat").answer("Vielsalm").where("106") == "Vielsalm"


def test_the_point_unit_loses_first_and_nobody_twice_before_all_have_once():
    """6.43"""
    game = battle("Lehr", "84, 106").with_post("Task force", "Weiswampach")
    hit(game.with_orders(ALLIED, "policy losses ask"), 4, defence=f"{HOLD}; point 106")
    offered = []
    for pick in ("106 Infantry", "84 Infantry"):
        offered.append(game.offers)
        game.answer(pick)
    assert offered == [["106 Infantry", "Task force"], ["84 Infantry", "Task force"]]
    assert (game.posts, game.offers) == ([], ["106 Infantry", "84 Infantry"])


def test_artillery_takes_no_hits():
    """6.31"""
    game = battle("62", "106").with_chits(GUNS).roll_next(10, 1, 1, 1)
    game.fight(f"{SHELL}; press Weiswampach")
    assert (game.steps("62"), game.box(GERMAN, "used")) == (0, [GUNS])


def test_engineers_clear_field_works_in_place_of_firing():
    """6.33"""
    game = battle("18", "110").with_works().with_chits("5th Panzer engineers")
    game.fight("attack Weiswampach with engineers")
    assert (game.ground.works, game.needs("6.28")) == ({}, [4] * 3)
    assert game.box(GERMAN, "used") == ["5th Panzer engineers"]


def test_but_not_in_an_aborted_attack():
    """6.33"""
    game = battle("18", "106").with_works().with_chits("5th Panzer engineers").roll_next(1, 1)
    assert game.fight("attack 22 with engineers; abort 22").ground.works == {22: ALLIED}


def test_a_retreat_may_cross_a_blown_bridge_but_enters_no_battle():
    """6.6"""
    game = battle("18", "106").surrounded("Weiswampach").allied_in("Lützkampen", "Vielsalm")
    game.with_blown("Weiswampach", "Lützkampen").with_post("Von der Heydte", "Vielsalm")
    game.roll_next(10, 10, 10, 1).fight(defence=YIELD)
    assert game.where("106") == "Lützkampen"


def test_it_prefers_room_and_otherwise_goes_on_to_the_nearest_that_has_some():
    """6.6"""
    for gaps, ends in ((["St. Vith"], {"St. Vith"}), ([], {"Noville", "La Roche"})):
        game = battle("18", "106").surrounded("Weiswampach").german_in("Baraque de Fraiture")
        game.with_units("99 in Houffalize, 2 in Houffalize").allied_in(*gaps)
        assert hit(game, 1, defence=YIELD).where("106") in ends


def test_with_no_way_out_the_hit_is_a_loss():
    """6.6"""
    game = hit(battle("18", "106").surrounded("Weiswampach"), 1, defence=YIELD)
    assert (game.where("106"), game.steps("106")) == ("Weiswampach", 2)


@pytest.mark.parametrize(
    ("hits", "order", "checks"), [(1, HOLD, []), (2, HOLD, [7]), (2, YIELD, [])]
)
def test_ground_fire_opens_the_way_only_with_a_hit_to_spare(hits, order, checks):
    """6.28, 6.8"""
    game = hit(battle("Lehr, 18", "110"), hits, defence=order)
    assert (game.steps("110"), game.needs("6.8")) == (0, checks)


def test_a_defence_that_dies_to_artillery_still_fires_its_own():
    """6.25, 6.8"""
    game = battle("Lehr", "110").with_chits(GUNS, ROCKETS, "1st Army artillery").roll_next(1, 1)
    game.fight(f"{SHELL} and rockets", "defend Weiswampach with guns")
    assert [game.needs(it) for it in ("6.26", "6.28", "6.8")] == [[4], [], [7]]
    assert not game.marks("Lehr").exploit


def test_nobody_exploits_without_supply_or_from_the_breakthrough():
    """6.8"""
    assert hit(battle("Lehr", "110").marked("Lehr", supply=Supply.NONE), 4).needs("6.8") == []
    game = battle("Lehr", "110").roll_next(10, 1, 1, 1, 1).fight(breakthrough=True)
    assert (game.steps("110"), game.needs("6.8")) == (0, [])


def test_a_lone_garrison_cannot_give_way_and_dies_to_a_hit():
    """16.21, 4.35"""
    game = battle("18", "").allied_in("Weiswampach").with_post("Garrison", "Weiswampach")
    assert "Assets alone cannot retreat" in game.roll_next(10, 1).combat("").refusal(YIELD)
    assert (game.answer("").posts, game.box(ALLIED, "eliminated")) == ([], ["Garrison"])


@pytest.mark.parametrize("hits", [1, 2])
def test_a_garrison_that_is_left_behind_is_lost_and_pays_for_a_second_hit(hits):
    """16.21, 6.42"""
    game = hit(battle("18", "106").with_post("Garrison", "Weiswampach"), hits, defence=YIELD)
    assert (game.posts, game.steps("106")) == ([], 3)


def test_a_garrison_that_survives_stays_on_the_map():
    """16.21, 6.29"""
    game = battle("18", "106").with_post("Garrison", "Weiswampach").fight().supply()
    assert game.posts == [("Garrison", "Weiswampach")]
