"""4.2, 4.3, 8.25, 8.26, 8.3, 14.5, 14.6: the Admin phase."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Supply
from tests.games.fab_bulge.position import allies, battle, germans

SAPPERS, CANNOT = "US engineers", "cannot be done"


def sappers(units=""):
    return allies(units).with_chits(SAPPERS)


@pytest.mark.parametrize(("turn", "drawn"), [(germans, (9, 7)), (allies, (5, 0))])
def test_both_sides_draw_the_tracks_number(turn, drawn):
    """4.2, 3.21"""
    game = turn().with_chits(*["Fuel", "1st Army artillery"] * 10, box="cup").draw()
    assert (len(game.box(GERMAN)), len(game.box(ALLIED))) == drawn


def test_a_short_cup_gives_what_it_has_and_available_chits_keep():
    """4.2"""
    game = germans().with_chits("Fuel").with_chits("Fuel", box="cup").draw()
    assert game.box(GERMAN) == ["Fuel", "Fuel"]


def test_the_phasing_side_plays_first_and_then_the_other():
    """4.2"""
    game = sappers().with_chits("German staff").draw()
    assert (game.waiting, game.answer("").waiting) == (ALLIED, GERMAN)


def test_an_engineer_blows_two_bridges_of_one_area_with_no_roll():
    """4.3, 4.31"""
    game = sappers().admin()
    assert "Name 1 to 2" in game.refusal("blow Trois Ponts to Malmedy, Stoumont and Manhay")
    game.answer("blow St Vith to Bleialf and Lützkampen")
    assert (game.ground.blown, game.box(ALLIED, "used")) == ([(11, 23), (12, 23)], [SAPPERS])


def test_it_works_from_a_supplied_friendly_uncontested_area():
    """4.31, 9.34"""
    contested = sappers("106 in St. Vith, 18 in St. Vith")
    for game in (contested, sappers().surrounded("St. Vith"), sappers().german_in("St. Vith")):
        assert CANNOT in game.admin().refusal("blow St Vith to Bleialf")


def test_it_repairs_a_bridge_whose_far_end_is_held_or_contested():
    """4.32"""
    game = sappers().with_blown("St. Vith", "Bleialf").admin()
    order = "repair St Vith to Bleialf"
    assert CANNOT in game.refusal(order)
    assert game.with_units("18 in Bleialf, 106 in Bleialf").answer(order).ground.blown == []


def test_it_digs_for_a_unit_that_it_can_serve():
    """4.33"""
    game = sappers("101 in Bastogne, 43 in Namur").admin()
    assert CANNOT in game.refusal("fortify Namur") and CANNOT in game.refusal("fortify Wiltz")
    assert game.answer("fortify Bastogne").ground.works == {47: ALLIED}


@pytest.mark.parametrize("job", ["roadblock", "guard"])
def test_a_roadblock_needs_a_vacant_area_with_some_terrain(job):
    """4.34, 4.35"""
    game = sappers("101 in Bastogne").admin()
    assert CANNOT in game.refusal(f"{job} Bastogne") and CANNOT in game.refusal(f"{job} Lullange")


def test_the_first_enemy_pays_one_more_and_stops_and_the_next_goes_through():
    """4.34"""
    game = sappers().admin("roadblock St Vith").with_units("Lehr in Bleialf, 18 in Bleialf")
    game.state.phasing = GERMAN
    assert "cannot move to Vielsalm" in game.move().refusal("18 to Vielsalm via St Vith")
    assert "(2 MP)" in game.read_back("Lehr to St Vith")
    assert game.answer("Lehr to St Vith; 18 to Vielsalm").where("18") == "Vielsalm"


def test_a_defended_roadblock_may_blow_bridges_must_be_fought_and_is_then_used():
    """4.35, 9.5"""
    game = sappers().admin("guard St Vith").with_units("18 in Bleialf")
    game.state.phasing = GERMAN
    game.move("18 to St Vith").fight()
    assert (game.needs("5.35"), game.needs("6.27"), game.holder("St. Vith")) == ([5], [5], ALLIED)
    assert (game.supply().box(ALLIED, "used"), game.holder("St. Vith")) == ([SAPPERS], GERMAN)


def test_german_engineers_stay_in_their_zone_but_either_works_on_a_boundary():
    """14.52, 14.31"""
    game = germans().with_chits("7th Army engineers").with_chits("5th Panzer engineers", box="cup")
    assert CANNOT in game.admin().refusal("blow Dasburg to Marnach")
    assert game.answer("blow Dasburg to Diekirch").ground.blown == [(13, 19)]


def test_an_army_that_has_lost_its_engineers_borrows_for_bridges_only():
    """14.52, 24.38"""
    game = germans("18 in Dasburg").with_chits("7th Army engineers").admin()
    assert CANNOT in game.refusal("fortify Dasburg")
    assert game.answer("blow Dasburg to Marnach").ground.blown == [(13, 21)]


def test_engineers_and_special_actions_have_only_the_series_jobs():
    """14.51, 14.61"""
    game = sappers("106 in St. Vith").with_chits("Allied command").with_steps("106", 1)
    game.marked("106", cohesion=Cohesion.DISORDERED).with_blown("St. Vith", "Bleialf")
    jobs = {it.name for it in game.allied_in("Bleialf").admin().decision.open_verbs(())}
    assert jobs == {"blow", "repair", "fortify", "roadblock", "guard", "rally", "replace"}


def test_a_special_action_rallies_an_area_and_its_neighbours():
    """8.25"""
    game = allies("106 in St. Vith, 99 in Vielsalm, 2 in Houffalize").with_chits("Allied command")
    for unit in ("106", "99", "2"):
        game.marked(unit, cohesion=Cohesion.DISORDERED)
    game.admin("rally St Vith")
    assert [game.unit(it).disordered for it in ("106", "99", "2")] == [False, False, True]


def test_a_special_action_gives_even_an_elite_step():
    """8.26"""
    game = germans("2Pz in Prüm").with_steps("2Pz", 3).with_chits("German command")
    assert game.admin("replace 2nd Panzer").steps("2Pz") == 4


def test_the_staff_gives_any_armys_infantry_a_step_that_is_not_elite():
    """8.3, 8.31"""
    game = allies("43 in Namur, 2 in Spa, 7A in Spa").with_chits("Allied staff")
    game.with_steps("43", 1).with_steps("2", 3).with_steps("7A", 1).admin()
    assert CANNOT in game.refusal("replace 2nd Infantry") and CANNOT in game.refusal("replace 7A")
    assert (game.answer("replace 43").steps("43"), game.box(ALLIED, "used")) == (
        2,
        ["Allied staff"],
    )


def test_the_staff_looks_at_a_block_and_its_side_plays_on():
    """8.32"""
    game = sappers("Lehr in Prüm").with_chits("Allied staff").admin("look at Prüm")
    assert "It is Panzer Lehr (4 elite steps, armour)" in game.story(ALLIED)
    assert game.waiting == ALLIED and not game.unit("Lehr").shown


def test_the_staff_places_a_reserve_marker_and_the_unit_can_still_move():
    """8.33, 5.21"""
    game = allies("101 in Givet").with_chits("Allied staff").admin("reserve 101st")
    assert game.marks("101").reserve
    assert game.move("101 to Dinant").where("101") == "Dinant"


def test_a_german_waiver_lasts_until_the_german_supply_phase():
    """14.62"""
    game = germans("Lehr in Prüm").with_chits("German staff").admin("waive Lehr")
    game.state.phasing = ALLIED
    assert game.supply().marks("Lehr").waiver
    game.state.phasing = GERMAN
    assert not game.supply().marks("Lehr").waiver


def test_each_staff_has_only_its_own_added_function():
    """14.62"""
    assert CANNOT in allies("106 in Spa").with_chits("Allied staff").admin().refusal("waive 106")
    assert CANNOT in germans().with_chits("German staff").admin().refusal("pool Prüm")


@pytest.mark.parametrize("supply", [Supply.NONE, Supply.AIR])
def test_nothing_reaches_a_unit_without_a_supply_path(supply):
    """9.34, 17.21"""
    game = battle("106", "18").with_steps("106", 1).marked("106", supply=supply)
    game.with_chits("Allied command", "Allied staff", "1st Army infantry replacement")
    assert CANNOT in game.admin().refusal("replace 106")
