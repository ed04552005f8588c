"""9.0, 14.9, 17.21: the Supply phase."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Supply
from tests.games.fab_bulge.position import allies, battle, germans


def pocket(unit="101", **settings):
    return allies(f"{unit} in Bastogne", **settings).surrounded("Bastogne")


def test_each_side_traces_to_an_entry_of_its_own_that_it_holds():
    """9.31, 14.9, 14.91, 14.92"""
    assert germans().allied_in("Bitburg", "Prüm").traces(GERMAN, "Irrel")
    assert not germans().allied_in("Bitburg", "Prüm", "Blankenheim").traces(GERMAN, "Irrel")
    game = germans()
    entries = [game.kit.name(it) for it in game.kit.sources[ALLIED]]
    assert game.german_in(*entries[1:]).traces(ALLIED, "Bastogne")
    assert not game.german_in(*entries).traces(ALLIED, "Bastogne")


def test_a_path_may_start_in_an_enemy_area_but_never_enters_one():
    """9.31"""
    assert germans().traces(GERMAN, "St. Vith")
    assert not germans("18 in St. Vith, 106 in St. Vith").traces(GERMAN, "Vielsalm")


def test_it_runs_through_a_friendly_area_that_is_contested():
    """9.31"""
    game = pocket().allied_in("Sibret").with_units("18 in Sibret, 106 in Sibret")
    assert game.traces(ALLIED, "Bastogne")


def test_it_crosses_a_blown_bridge_only_as_its_first_step():
    """9.31"""
    game = germans().german_in("Holzthum", "Wiltz").with_blown("Dasburg", "Holzthum")
    assert game.traces(GERMAN, "Holzthum") and not game.traces(GERMAN, "Wiltz")


@pytest.mark.parametrize(("edition", "open_"), [("2016", True), ("2008", False)])
def test_the_first_edition_shuts_a_vacant_area_next_to_a_free_enemy(edition, open_):
    """9.31"""
    game = pocket(edition=edition).allied_in("Sibret").with_units("18 in Sprimont")
    assert game.traces(ALLIED, "Bastogne") is open_


def test_both_sides_are_marked_but_only_the_phasing_side_checks():
    """9.1, 9.3, 9.32, 9.4, 3.28"""
    game = pocket("84").with_units("18 in Marche").supply()
    assert game.marks("84").supply is game.marks("18").supply is Supply.NONE
    assert (game.needs("9.4"), game.unit("18").disordered) == ([4], False)


def test_the_mark_lasts_until_the_next_supply_phase():
    """9.31, 9.32"""
    game = pocket().supply().allied_in("Sibret").move("101 to Sibret")
    assert game.marks("101").supply is Supply.NONE
    assert game.supply().marks("101").supply is Supply.FULL


def test_recovery_takes_two_supply_phases_of_either_side():
    """9.35, 6.5"""
    game = germans("106 in Spa").marked("106", cohesion=Cohesion.DISORDERED)
    stages = [game.supply().marks("106").cohesion for _ in range(2)]
    assert stages == [Cohesion.RECOVERING, Cohesion.GOOD]


def test_there_is_none_in_a_pocket():
    """9.34, 9.35"""
    game = pocket().marked("101", cohesion=Cohesion.RECOVERING).roll_next(1).supply()
    assert game.marks("101").cohesion is Cohesion.RECOVERING


@pytest.mark.parametrize(("unit", "needs"), [("106", 2), ("84", 4), ("101", 6)])
def test_quality_is_worth_two_in_a_morale_check(unit, needs):
    """6.7"""
    assert pocket(unit).supply().needs("9.4") == [needs]


@pytest.mark.parametrize("cohesion", [Cohesion.GOOD, Cohesion.RECOVERING])
def test_a_first_failure_disorders(cohesion):
    """9.4"""
    game = pocket("106").marked("106", cohesion=cohesion).supply()
    assert (game.steps("106"), game.marks("106").cohesion) == (3, Cohesion.DISORDERED)


@pytest.mark.parametrize(
    ("unit", "die", "steps"),
    [
        *[("106", 1, 3), ("106", 2, 2), ("106", 7, 2), ("106", 8, 0)],
        *[("84", 9, 3), ("84", 10, 0), ("101", 10, 3)],
    ],
)
def test_a_disordered_unit_loses_a_step_or_surrenders(unit, die, steps):
    """9.4"""
    game = pocket(unit).marked(unit, cohesion=Cohesion.DISORDERED).roll_next(die).supply()
    assert game.steps(unit) == steps


@pytest.mark.parametrize(("turn", "checks"), [(5, [6]), (6, [6, 5])])
def test_from_turn_six_there_are_two_checks_in_a_row(turn, checks):
    """14.93"""
    assert pocket(turn=turn).supply().needs("9.4") == checks


@pytest.mark.parametrize(("die", "stays"), [(2, True), (3, False)])
def test_a_garrison_that_fails_is_lost(die, stays):
    """16.21"""
    game = allies().surrounded("Bastogne").with_post("Garrison", "Bastogne").roll_next(die)
    assert bool(game.supply().posts) is stays


def test_an_air_mission_supplies_a_pocket_until_the_next_supply_phase():
    """17.21"""
    game = pocket().with_post("Garrison", "Bastogne").with_chits("Air mission")
    starved = game.marked("101", cohesion=Cohesion.DISORDERED).lead
    game.supply("supply Bastogne")
    assert (game.needs("9.4"), game.marks("101").cohesion) == ([], Cohesion.RECOVERING)
    assert game.lead == starved - 1
    assert game.supply().marks("101").supply is Supply.NONE


def test_markers_come_off_but_for_the_phasing_sides_reserves_and_works_in_the_rear():
    """9.5"""
    game = battle("Lehr", "106").with_units("18 in Prüm, 99 in Spa").with_works().with_works("Spa")
    game.marked("Lehr", exploit=True).marked("18", reserve=True).marked("99", reserve=True)
    game.ground.roadblocks[35], game.ground.assaults = ALLIED, [22]
    ground = game.supply().ground
    assert (ground.works, ground.roadblocks, ground.assaults) == ({32: ALLIED}, {}, [])
    marks = game.marks("Lehr").exploit, game.marks("18").reserve, game.marks("99").reserve
    assert marks == (False, True, False)
