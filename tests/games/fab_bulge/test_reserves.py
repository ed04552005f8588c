"""5.21, 5.4, 7.0, 14.7, 14.8: reserves, strategic moves, Reaction and Breakthrough."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Supply
from tests.games.fab_bulge.position import allies, battle, germans


def reserved(game, *units):
    for unit in units:
        game.marked(unit, reserve=True)
    return game


def test_german_markers_belong_to_a_zone_and_serve_any_army_in_it():
    """5.21, 14.71"""
    game = germans("Lehr in Bitburg, 212 in Irrel, 276 in Prüm").move()
    assert "no reserve marker is left for zone 7" in game.refusal("reserve Lehr; reserve 212")
    game.answer("reserve Lehr; reserve 276")
    assert game.marks("Lehr").reserve and game.marks("276").reserve


def test_the_allies_share_three_between_the_north_and_the_centre():
    """14.72"""
    game = allies("106 in Spa, 99 in Eupen, 7A in Marche, 2 in Hotton, 80 in Arlon").move()
    three = "reserve 106; reserve 99; reserve 7A"
    assert "no reserve marker" in game.refusal(f"{three}; reserve 2nd Infantry")
    assert game.answer(f"{three}; reserve 80").marks("80").reserve


def test_no_reserve_is_formed_in_a_battle():
    """14.7"""
    assert "enemy is in its area" in battle("106", "18").joined().move().refusal("reserve 106")


def test_a_reserve_loses_its_marker_by_moving_or_by_being_attacked():
    """5.21"""
    game = reserved(germans("Lehr in Bucholz, 106 in St. Vith"), "Lehr", "106")
    game.move("Lehr to St Vith")
    assert not game.marks("Lehr").reserve and not game.marks("106").reserve


def test_any_number_of_allied_reserves_cross_the_map():
    """5.4, 14.8, 14.82, 3.23"""
    game = reserved(allies("101 in Givet, 99 in Aachen"), "101", "99")
    game.transfer("101st to Bastogne; 99th to Arlon")
    assert (game.where("101"), game.where("99")) == ("Bastogne", "Arlon")
    assert not game.marks("101").reserve


def test_only_a_supplied_reserve_does():
    """5.4"""
    game = reserved(allies("101 in Givet, 99 in Aachen"), "99").marked("99", supply=Supply.NONE)
    assert "only a unit in reserve" in game.transfer().refusal("101 to Bastogne")
    assert "unsupplied" in game.refusal("99 to Bastogne")


@pytest.mark.parametrize("place", ["Weiswampach", "Prüm", "Bastogne"])
def test_a_strategic_move_ends_in_no_battle_enemy_area_or_pocket(place):
    """5.4"""
    game = reserved(battle("106", "18").with_units("101 in Givet"), "101").surrounded("Bastogne")
    assert "(5.4)" in game.transfer().refusal(f"101 to {place}")


def test_it_crosses_neither_a_blown_bridge_nor_the_schnee_eifel():
    """5.4, 14.1"""
    game = reserved(germans("18 in Prüm").with_chits("Fuel").german_in("Marnach"), "18")
    game.allied_in("Losheim", "Lützkampen").with_blown("Dasburg", "Marnach")
    assert "(5.4)" in game.transfer().refusal("18 to Marnach")
    game.answer("").allied_in("Pronsfeld")
    assert "(5.4)" in game.transfer().refusal("18 to Bleialf")


def test_the_germans_make_one_a_turn_for_a_fuel_into_any_zone():
    """14.81, 16.13"""
    game = reserved(germans("Lehr in Prüm, 18 in Prüm").with_chits("Fuel", "Fuel"), "Lehr", "18")
    game.marked("Lehr", waiver=True)
    assert "one strategic move" in game.transfer().refusal("Lehr to Schleiden; 18 to Irrel")
    assert game.answer("Lehr to Schleiden").box(GERMAN) == ["Fuel"]
    assert not game.marks("Lehr").waiver


def test_and_none_without_fuel():
    """16.13"""
    assert reserved(germans("Lehr in Prüm"), "Lehr").transfer().waiting is None


def test_the_british_make_none_over_the_meuse():
    """14.83"""
    game = reserved(allies("43 in Givet"), "43").transfer()
    assert "Meuse" in game.refusal("43 to Ciney")
    assert game.answer("43 to Liege").where("43") == "Liège"


def test_a_reaction_may_join_a_battle_but_not_start_one():
    """7.1, 7.2, 3.25"""
    game = battle("18", "106").joined().with_units("7A in Noville, 62 in Vielsalm, 99 in Noville")
    reserved(game, "7A").react()
    assert "only a unit in reserve" in game.refusal("99 to Bastogne")
    assert "cannot move to Vielsalm" in game.refusal("7A to Vielsalm")
    assert game.answer("7A to Weiswampach").unit("7A").shown


def test_a_reserve_may_react_by_digging():
    """7.2"""
    game = reserved(germans("101 in Bastogne"), "101").react("dig 101")
    assert game.ground.works == {47: ALLIED} and not game.marks("101").reserve


def test_in_the_breakthrough_a_reserve_has_a_full_move_and_pays_to_leave_its_zone():
    """7.3, 7.31, 14.41, 3.26"""
    game = reserved(germans("Lehr in Prüm").with_chits("Fuel"), "Lehr").break_through()
    assert "(4 MP, fuel)" in game.read_back("Lehr to Bucholz via Losheim")


def test_an_exploiting_unit_moves_one_area_and_over_no_blown_bridge():
    """7.31, 14.41"""
    game = germans("Lehr in Bleialf").marked("Lehr", exploit=True)
    game.with_blown("Bleialf", "St. Vith").break_through()
    assert "moves only one area" in game.refusal("Lehr to Ligneuville")
    assert "cannot cross a blown bridge" in game.refusal("Lehr to St Vith")
    assert "(1 MP)" in game.read_back("Lehr to Bucholz")


def test_a_bridge_blown_in_its_face_ends_its_move():
    """7.31, 7.32"""
    game = germans("Lehr in Bleialf, 106 in St. Vith").marked("Lehr", exploit=True).roll_next(1)
    game.with_units("116 in Prüm").marked("116", reserve=True)
    assert "has had its move" in game.break_through("Lehr to St Vith").refusal("Lehr to Bucholz")


def test_a_reserve_that_stays_can_react_in_the_enemys_turn():
    """7.31"""
    game = reserved(germans("Lehr in Prüm"), "Lehr").break_through("").supply()
    game.state.phasing = ALLIED
    assert game.react("Lehr to Pronsfeld").where("Lehr") == "Pronsfeld"


def test_a_special_action_lets_fit_armour_exploit():
    """8.21"""
    game = germans("Lehr in Prüm, 18 in Prüm, 2Pz in Dasburg, 116 in Dasburg")
    game.marked("2Pz", cohesion=Cohesion.RECOVERING).with_chits("German command").break_through()
    for order in ("18 to Pronsfeld", "2Pz to Marnach", "Lehr to Pronsfeld; 116 to Marnach"):
        assert "(7.3)" in game.refusal(order)
    assert game.answer("Lehr to Pronsfeld").box(GERMAN, "used") == ["German command"]


def test_a_battle_begun_in_the_breakthrough_is_fought_and_an_old_one_is_not():
    """7.32, 7.4, 7.41, 3.27"""
    game = battle("18", "106").joined().with_units("Lehr in Bucholz, 110 in St. Vith")
    game.marked("Lehr", exploit=True).break_through("Lehr to St Vith")
    assert "Special Action" in game.combat(breakthrough=True).refusal("attack Weiswampach")
    assert game.answer("").answer("").state.fought == [23]


def test_a_special_action_fights_an_old_one_again():
    """7.42, 8.22"""
    game = battle("18", "106").joined().with_chits("5th Panzer special action")
    game.fight("attack Weiswampach", breakthrough=True)
    assert game.state.fought == [22]
    assert game.box(GERMAN, "eliminated") == ["5th Panzer special action"]


@pytest.mark.parametrize(("army", "allowed"), [("5th", True), ("6th", False)])
def test_an_armys_special_action_serves_only_its_own_units(army, allowed):
    """8.1, 17.1, 17.33"""
    game = germans("Lehr in Prüm").with_chits(f"{army} Panzer special action").break_through()
    assert bool(game.decision.open_verbs(())) is allowed


def test_an_exploiting_unit_may_dig_in_place_of_moving():
    """7.3"""
    game = germans("Lehr in Bleialf").marked("Lehr", exploit=True).break_through("dig Lehr")
    assert list(game.ground.works) == [game.area("Bleialf")] and not game.marks("Lehr").exploit


def test_a_special_action_has_one_use():
    """8.2"""
    game = germans("Lehr in Bleialf, 116 in Prüm").with_chits("German command").break_through()
    assert "Not 116 Panzer" in game.refusal("Lehr to St Vith; 116 to Pronsfeld")
    assert game.answer("116 to Pronsfeld").box(GERMAN, "used") == ["German command"]


def test_a_special_action_event_is_not_the_battles_one_event():
    """8.1, 17.21"""
    game = battle("106", "18").joined().with_chits("1st Army special action", "Air mission")
    game.fight("attack Weiswampach with air", breakthrough=True)
    assert game.needs("6.25") == [5] and game.box(ALLIED) == []
