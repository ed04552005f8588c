"""4.21, 4.22, 16.11, 17.0: events, and von der Heydte."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Landing
from tests.games.fab_bulge.position import allies, battle, germans

CANNOT, HEYDTE, AIR = "cannot be done", "Von der Heydte", "Air mission"
STEP, REBUILD = "1st Army infantry replacement", "1st Army infantry rebuild"


def dropped(units, landing=Landing.UNKNOWN, **settings):
    return allies(units, **settings).with_post(HEYDTE, "Hohes Venn", landing)


def misled(units="7A in St. Vith"):
    game = germans(units).with_chits("Greif interdiction").admin("greif St Vith")
    game.state.phasing = ALLIED
    return game


def test_an_event_can_be_traded_for_two_lost_assets():
    """4.21, 4.22"""
    game = allies().with_chits(STEP).with_chits(*["US engineers"] * 3, box="eliminated")
    game.admin(f"trade {STEP} for engineers and engineers")
    assert game.box(ALLIED, "cup") == ["US engineers"] * 2
    assert game.box(ALLIED, "eliminated") == [STEP, "US engineers"]


def test_but_not_for_a_garrison_a_task_force_or_an_event():
    """4.21, 16.21, 16.22"""
    game = allies().with_chits(STEP).with_chits("Garrison", "Task force", AIR, box="eliminated")
    assert game.admin().decision.open_verbs(()) == []


def test_a_replacement_reaches_a_unit_of_its_army_and_class_even_in_battle():
    """17.31, 17.2"""
    game = battle("106, 80", "18").with_units("7A in Spa, 2 in Spa").with_chits(STEP)
    game.with_steps("106", 1).with_steps("80", 1).with_steps("7A", 1).with_steps("2", 3).admin()
    for other in ("80th", "7th Armored", "2nd Infantry"):
        assert CANNOT in game.refusal(f"replace {other}")
    assert (game.answer("replace 106th").steps("106"), game.box(ALLIED, "eliminated")) == (
        2,
        [STEP],
    )


def test_a_german_one_works_in_its_armys_zone():
    """17.32, 17.1"""
    game = germans("Lehr in Prüm, 2Pz in Losheim").with_steps("Lehr", 1).with_steps("2Pz", 1)
    assert CANNOT in game.with_chits("5th Panzer armour replacement").admin().refusal("replace 2Pz")
    assert game.answer("replace Lehr").steps("Lehr") == 2


def test_the_german_reserves_works_anywhere():
    """17.1, 17.31"""
    game = germans("18 in Losheim").with_steps("18", 1)
    game.with_chits("German reserve infantry replacement")
    assert game.admin("replace 18").steps("18") == 2


def test_a_rebuild_returns_a_small_unit_to_an_objective_or_serves_as_a_replacement():
    """17.22"""
    game = allies("99 in Spa").with_steps("99", 1).with_dead("110", "106", "517", "CCB")
    game.with_chits(REBUILD, REBUILD).admin()
    for order in ("106 in Bastogne", "517 in Bastogne", "CCB in Bastogne", "110 in Wiltz"):
        assert game.refusal(f"rebuild {order}")
    game.answer("rebuild 110th in Bastogne; replace 99th")
    assert (game.where("110"), game.steps("99")) == ("Bastogne", 2)


def test_a_regiment_joins_its_own_division_even_as_an_elite_step():
    """17.23"""
    game = allies("1 in Spa, 99 in Spa").with_steps("1", 3).with_steps("99", 1)
    assert CANNOT in game.with_chits("Regiment of 1 Infantry").admin().refusal("replace 99")
    assert game.answer("replace Big Red One").steps("1") == 4


def test_it_revives_its_division_at_an_entry_and_cancels_the_point():
    """17.23, 19.2"""
    game = allies().with_dead("4").with_chits("Regiment of 4 Infantry")
    before = game.lead
    game.admin("rebuild 4th Infantry at Aachen")
    assert (game.steps("4"), game.lead) == (1, before - 1)


def test_a_released_division_comes_on_at_y_or_z():
    """17.13, 15.1"""
    game = germans().with_chits("Release of 11 Panzer").admin()
    assert CANNOT in game.refusal("release 11th Panzer at Bitburg")
    assert game.answer("release 11th Panzer at Blankenheim").steps("11Pz") == 3


def test_bodenplatte_rolls_for_each_available_air_mission():
    """17.14"""
    game = germans().with_chits("Bodenplatte", *[AIR] * 4).roll_next(1, 2, 5, 6)
    game.admin("bodenplatte")
    assert [len(game.box(ALLIED, it)) for it in ("eliminated", "cup", "available")] == [1, 2, 1]


def test_a_delayed_response_uses_up_a_draw():
    """17.34"""
    game = germans().with_chits(*["Allied delayed response"] * 8, box="cup").draw()
    assert (len(game.box(ALLIED, "eliminated")), game.box(ALLIED)) == (7, [])


def test_interdiction_costs_one_in_and_one_out_and_bars_a_strategic_move():
    """17.21"""
    game = allies("Lehr in Prüm").with_chits(AIR, "Fuel").admin("interdict Pronsfeld")
    game.state.phasing = GERMAN
    assert "(4 MP, fuel)" in game.move().read_back("Lehr to Dasburg via Pronsfeld")
    assert "(5.4)" in game.answer("reserve Lehr").transfer().refusal("Lehr to Pronsfeld")
    assert game.answer("").supply().ground.interdicted == []


@pytest.mark.parametrize(("unit", "needs"), [("106", 5), ("7A", 7)])
def test_a_greif_team_forces_a_check_that_shows_the_unit(unit, needs):
    """17.11"""
    game = misled(f"{unit} in St. Vith").roll_next(needs).move(f"{unit} to Houffalize")
    assert (game.needs("17.11"), game.where(unit)) == ([needs], "Houffalize")
    assert game.name(unit) in game.story(GERMAN) and not game.marks(unit).greif


def test_a_unit_that_fails_may_move_one_area_and_do_nothing_else():
    """17.11"""
    game = misled().move("7A to Houffalize")
    for order in ("7A to Houffalize", "dig 7A", "reserve 7A"):
        assert game.refusal(order)
    assert game.answer("7A to Vielsalm").where("7A") == "Vielsalm"


def test_the_reserve_marker_that_it_was_to_have_is_spent_for_the_phase():
    """17.11"""
    game = misled("7A in St. Vith, 106 in Spa, 99 in Spa, 2 in Huy").move("reserve 7A")
    assert "no reserve marker" in game.refusal("reserve 106; reserve 99; reserve 2nd Infantry")


def test_the_team_waits_for_a_unit_that_holds_and_is_wasted_on_a_special_action():
    """17.11"""
    game = misled().with_chits("Allied command").move("")
    assert game.marks("7A").greif
    game.break_through("7A to Vielsalm")
    assert (game.needs("17.11"), game.marks("7A").greif) == ([], False)


def test_the_british_are_not_misled():
    """17.11"""
    game = germans("43 in Namur").with_chits("Greif interdiction").admin()
    assert game.decision.open_verbs(()) == []


def test_heydte_drops_on_a_vacant_landing_ground_when_first_drawn():
    """16.11"""
    game = germans("106 in Stoumont").with_chits(HEYDTE, box="cup").draw()
    assert CANNOT in game.refusal("drop Stoumont") and CANNOT in game.refusal("drop Spa")
    assert game.answer("drop Hohes Venn").posts == [(HEYDTE, "Hohes Venn")]


def test_if_he_does_not_he_is_a_battle_asset_from_then_on():
    """16.11"""
    game = germans("1SS in Elsenborn, 99 in Elsenborn").with_chits(HEYDTE, box="cup")
    assert game.draw().answer("").draw().waiting is None
    assert len(game.fight("attack Elsenborn with Heydte").needs("6.28")) == 4


@pytest.mark.parametrize(("die", "fire"), [(1, [4]), (2, []), (5, [])])
def test_the_first_american_in_may_be_stopped_and_have_to_fight(die, fire):
    """16.11"""
    game = dropped("7A in Eupen").roll_next(die).move()
    order = "7A to Malmedy via Hohes Venn"
    assert "(3 MP)" in game.read_back(order)
    game.answer(order).answer("").fight()
    assert (game.where("7A"), game.needs("6.27")) == ("Hohes Venn", fire)
    assert game.supply().posts == [(HEYDTE, "Hohes Venn")]


def test_on_a_six_he_is_lost_and_the_move_goes_on():
    """16.11"""
    game = dropped("7A in Eupen").roll_next(6).move("7A to Malmedy via Hohes Venn")
    assert (game.where("7A"), game.box(GERMAN, "eliminated")) == ("Malmedy", [HEYDTE])


def test_he_has_no_artillery():
    """16.11"""
    game = dropped("", Landing.INTACT).with_units("7A in Hohes Venn").german_in("Elsenborn")
    game.with_chits("6th Panzer artillery").combat("")
    assert "paratroops none" in game.refusal("defend Hohes Venn with guns")


def test_he_bars_a_strategic_move():
    """16.11"""
    game = dropped("7A in Eupen").marked("7A", reserve=True).transfer()
    assert "(5.4)" in game.refusal("7A to Hohes Venn")


@pytest.mark.parametrize(("turn", "checks"), [(3, []), (4, [4])])
def test_he_needs_no_supply_until_the_nineteenth(turn, checks):
    """16.11"""
    game = germans(turn=turn).with_post(HEYDTE, "Hohes Venn", Landing.UNKNOWN).supply()
    assert (game.needs("9.4"), bool(game.posts)) == (checks, not checks)


def test_any_german_unit_relieves_him_and_is_shown_if_there_is_a_battle():
    """16.11"""
    game = germans("1SS in Elsenborn").with_post(HEYDTE, "Hohes Venn", Landing.SCATTERED)
    game.with_units("7A in Hohes Venn").joined().move("1SS to Hohes Venn")
    assert (game.posts, game.box(GERMAN, "used"), game.unit("1SS").shown) == ([], [HEYDTE], True)
