"""5.0, 14.1, 14.4, 16.13: operational moves."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Supply
from tests.games.fab_bulge.position import allies, battle, germans

SLOWED = [{"cohesion": Cohesion.DISORDERED}, {"cohesion": Cohesion.RECOVERING}]
SLOWED += [{"supply": Supply.NONE}]


def test_a_road_costs_one_and_a_field_two():
    """5.31, 5.32"""
    game = allies("106 in Weiswampach").move()
    assert "(1 MP)" in game.read_back("106th to Houffalize")
    assert "(2 MP)" in game.read_back("106th to Lullange")


def test_infantry_has_three_points_and_armour_six():
    """5.22, 13.3, 14.42"""
    game = allies("106 in St. Vith, 7A in St. Vith").move()
    assert "is 4 MP, and it has 3" in game.refusal("106th to Bastogne")
    assert "and it has 6" in game.refusal("7th Armored to Dinant")
    assert game.answer("7th Armored to Sibret").where("7A") == "Sibret"


@pytest.mark.parametrize("there", ["110 in Houffalize", "18 in Houffalize"])
def test_an_area_with_any_unit_in_it_costs_one_more(there):
    """5.32"""
    assert "(2 MP)" in allies(f"106 in Weiswampach, {there}").move().read_back("106 to Houffalize")


def test_an_asset_and_a_unit_cost_one_more_between_them():
    """5.32"""
    game = allies("106 in Noville, 110 in Bastogne").with_post("Garrison", "Bastogne")
    assert "(2 MP)" in game.move().read_back("106 to Bastogne")


def test_one_area_is_always_allowed():
    """5.33"""
    game = germans("18 in Bleialf, 12 in Losheim").move()
    assert "(5 MP, whole move)" in game.read_back("18 VG via Losheim")
    assert game.answer("18 VG via Losheim").where("18") == "Losheim"


def test_a_unit_with_no_order_holds():
    """5.24"""
    game = allies("106 in St. Vith").move("106 to Vielsalm; hold 106")
    assert game.where("106") == "St. Vith"


def test_a_move_takes_each_empty_area_that_it_passes_through():
    """2.4"""
    game = germans("Lehr in Lützkampen").move("Lehr to Houffalize via St Vith, Vielsalm")
    assert [game.holder(it) for it in ("St. Vith", "Vielsalm", "Houffalize")] == [GERMAN] * 3


def test_an_asset_holds_its_area():
    """2.4"""
    game = germans("Lehr in Lützkampen").with_post("Garrison", "St. Vith").move("Lehr to St Vith")
    assert game.holder("St. Vith") == ALLIED


def test_the_last_defender_to_leave_gives_up_the_area():
    """2.4, 9.2"""
    assert battle("106", "18").joined().move("106 to Houffalize").holder("Weiswampach") == GERMAN


def test_a_unit_stops_at_the_enemy():
    """5.35"""
    game = germans("Lehr in Lützkampen, 106 in St. Vith").with_chits("Fuel").move()
    assert "A unit stops at the enemy" in game.refusal("Lehr to Vielsalm via St Vith")


def test_a_third_unit_may_pass_through_but_not_stop():
    """5.1"""
    game = allies("106 in Vielsalm, 110 in Vielsalm, 7A in St. Vith").move()
    assert "two of your units are there" in game.refusal("7A to Vielsalm")
    assert game.answer("7A to Trois Ponts via Vielsalm").where("7A") == "Trois Ponts"


def test_an_earlier_move_makes_room_for_a_later_one():
    """5.1, 5.35"""
    game = allies("106 in Vielsalm, 110 in Vielsalm, 7A in St. Vith")
    assert game.move("110 to Houffalize; 7A to Vielsalm").where("7A") == "Vielsalm"


def test_leaving_a_battle_costs_one_more():
    """5.32, 5.34"""
    assert "(2 MP)" in battle("7A", "18").joined().move().read_back("7A to Houffalize")


def test_a_unit_leaves_a_battle_through_a_friendly_area_and_enters_no_other():
    """5.34"""
    game = battle("7A", "18").with_units("62 in Vielsalm").german_in("Marnach").joined().move()
    assert "to Marnach via Lullange" in game.read_back("7A to Marnach")
    assert "through a friendly area" in game.refusal("7A to Vielsalm")
    assert "no way there is open" in game.refusal("7A via Houffalize to Vielsalm")


@pytest.mark.parametrize("marks", SLOWED)
def test_a_shaken_or_unsupplied_unit_moves_one_area_and_cannot_settle(marks):
    """9.33, 6.5, 14.7"""
    game = allies("7A in St. Vith").marked("7A", **marks).move()
    for order in ("7A to Houffalize", "dig 7A", "reserve 7A"):
        assert "(9.33" in game.refusal(order)
    assert game.answer("7A to Vielsalm").where("7A") == "Vielsalm"


def test_only_disorder_keeps_a_unit_out_of_a_battle():
    """9.33"""
    game = allies("7A in St. Vith, 106 in St. Vith, 18 in Vielsalm")
    game.marked("7A", cohesion=Cohesion.RECOVERING).marked("106", supply=Supply.NONE).move()
    assert "disordered unit cannot enter" in game.refusal("7A to Vielsalm")
    assert game.answer("106 to Vielsalm").where("106") == "Vielsalm"


def test_a_unit_digs_in_place_of_moving_and_an_area_has_one_set_of_works():
    """5.2, 5.23"""
    game = allies("106 in St. Vith, 110 in St. Vith").move()
    assert "field works already" in game.refusal("dig 106; dig 110")
    game.answer("106 to Vielsalm; dig in 106")
    assert (game.where("106"), game.ground.works) == ("St. Vith", {23: ALLIED})


def test_nobody_digs_in_a_battle():
    """5.23"""
    assert "enemy is in its area" in battle("106", "18").joined().move().refusal("dig 106")


@pytest.mark.parametrize(("relief", "left"), [("", {}), ("110 to St Vith", {23: ALLIED})])
def test_field_works_go_if_they_are_empty_as_the_phase_ends(relief, left):
    """5.23"""
    game = allies("106 in St. Vith, 110 in Vielsalm").with_works("St. Vith")
    assert game.move(f"106 to Ligneuville; {relief}").ground.works == left


def test_the_schnee_eifel_takes_a_whole_move_and_is_shut_to_armour():
    """14.1"""
    game = germans("18 in Prüm, Lehr in Prüm").move()
    assert "18 VG: Prüm to Bleialf (3 MP)" in game.read_back("18 via Bleialf")
    assert "to Bleialf via Pronsfeld" in game.read_back("Lehr via Bleialf")


def test_the_road_to_st_vith_is_three_points_and_no_fuel():
    """23.3, 16.13"""
    game = germans("18 in Prüm").move()
    assert "via Pronsfeld and Lützkampen (3 MP)" in game.read_back("18 to St Vith")


def test_with_st_vith_occupied_it_takes_armour_and_a_fuel():
    """23.3, 16.13"""
    game = germans("18 in Prüm, Lehr in Prüm, 106 in St. Vith").with_chits("Fuel").move()
    assert "is 4 MP, and it has 3" in game.refusal("18 to St Vith")
    assert "(4 MP, fuel, " in game.read_back("Lehr to St Vith")
    assert game.answer("Lehr to St Vith").box(GERMAN, "used") == ["Fuel"]


@pytest.mark.parametrize(("waiver", "cost"), [(False, "(6 MP, fuel)"), (True, "(4 MP, fuel)")])
def test_leaving_its_zone_costs_a_unit_two_unless_the_staff_waives_it(waiver, cost):
    """23.3, 14.3, 14.31, 14.41, 14.62"""
    game = germans("Lehr in Prüm").with_chits("Fuel").marked("Lehr", waiver=waiver).move()
    order = "Lehr to St Vith via Losheim, Bucholz, Bleialf"
    assert cost in game.read_back(order)
    assert not game.answer(order).marks("Lehr").waiver


@pytest.mark.parametrize("unit", ["1SS", "212", "11Pz"])
def test_going_home_or_between_other_zones_is_free_as_is_any_move_of_the_reserve(unit):
    """14.41, 15.1"""
    assert "(1 MP)" in germans(f"{unit} in Prüm").move().read_back(f"{unit} to Losheim")


def test_zones_mean_nothing_to_an_allied_move():
    """14.32"""
    assert "(1 MP)" in allies("106 in St. Vith").move().read_back("106 to Ligneuville")


def test_the_british_stay_behind_the_meuse():
    """14.43"""
    game = allies("43 in Dinant").move()
    assert "north-west of the Meuse" in game.refusal("43rd to Celles")
    assert game.answer("43rd to Namur").where("43") == "Namur"


def test_with_no_fuel_armour_has_three_points():
    """16.13"""
    game = germans("Lehr in Prüm, 2Pz in Prüm").with_chits("Fuel").move()
    assert "takes fuel, of which none" in game.refusal("Lehr to Vielsalm; 2Pz to Vielsalm")


def test_one_area_never_takes_fuel():
    """16.13"""
    game = germans("Lehr in Bleialf").with_chits("Fuel").move("Lehr to Losheim")
    assert game.box(GERMAN) == ["Fuel"]


def test_a_new_german_player_may_do_without_the_fuel_rule():
    """16.13"""
    game = germans("Lehr in Prüm", fuel="off").move("Lehr to Vielsalm")
    assert game.where("Lehr") == "Vielsalm"


@pytest.mark.parametrize(
    ("die", "box", "available", "left"),
    [(1, "used", 1, 1), (2, "used", 1, 0), (5, "cup", 1, 0), (6, "used", 0, 1)],
)
def test_a_captured_star_may_yield_fuel(die, box, available, left):
    """16.13"""
    game = germans("1SS in Ligneuville").with_chits("Fuel", box=box).roll_next(die)
    game.move("1st SS to Malmedy")
    assert (len(game.box(GERMAN)), len(game.box(GERMAN, box))) == (available, left)


def test_only_the_first_dump_adds_a_fuel_and_a_star_is_searched_once():
    """16.13"""
    game = germans("1SS in Ligneuville, 12SS in Trois Ponts").roll_next(1, 1, 1)
    game.move("1SS to Malmedy; 12SS to Werbomont").answer("")
    game.move("1SS to Spa").allied_in("Malmedy").move("1SS to Malmedy")
    assert (game.box(GERMAN), game.state.dice.script) == (["Fuel"], [1])


def test_captured_fuel_can_be_used_in_the_same_phase():
    """16.13"""
    game = germans("1SS in Ligneuville, Lehr in Prüm").roll_next(1).move("1SS to Malmedy")
    assert game.answer("Lehr to Vielsalm").where("Lehr") == "Vielsalm"


def test_fuel_that_the_allies_abandon_gives_them_no_second_move():
    """16.13"""
    game = battle("106", "1SS", "Malmedy").joined().roll_next(1).move("106 to Spa")
    assert (game.box(GERMAN), game.waiting) == (["Fuel"], None)
