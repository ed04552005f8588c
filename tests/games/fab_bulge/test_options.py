"""18.0: the optional rules, each against the game without it."""

import pytest

from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, Once
from tests.games.fab_bulge.position import allies, battle, germans, opening

GUNS, US_GUNS = "5th Panzer artillery", "1st Army artillery"
BACKED = "defend Weiswampach with guns"


@pytest.mark.parametrize(("option", "repairs"), [("off", 7), ("on", 6)])
def test_the_germans_can_repair_six_bridges(option, repairs):
    """18.1"""
    game = germans(bridging=option).german_in("Marnach")
    for _ in range(7):
        game.with_blown("Dasburg", "Marnach").with_chits("5th Panzer engineers").admin()
        able = "repair" in [it.name for it in game.decision.open_verbs(())]
        game.answer("repair Dasburg to Marnach" * able)
    assert game.ground.repairs == repairs


def test_a_bid_for_the_germans_starts_fuel_in_the_used_box():
    """18.2"""
    game = opening(bid="less-2")
    assert (game.box(GERMAN).count("Fuel"), game.box(GERMAN, "used")) == (3, ["Fuel"] * 2)


def test_a_bid_for_the_allies_adds_fuel_that_is_spent_last_and_never_returns():
    """18.2"""
    assert opening(bid="extra-3").box(GERMAN).count("Extra fuel") == 3
    game = germans("Lehr in Prüm, 2Pz in Prüm").with_chits("Fuel", "Extra fuel", "Extra fuel")
    game.move("Lehr to Vielsalm; 2Pz to Vielsalm").with_chits("Bodenplatte")
    assert (game.box(GERMAN, "used"), game.box(GERMAN, "eliminated")) == (["Fuel"], ["Extra fuel"])
    assert "trade" not in [it.name for it in game.admin().decision.open_verbs(())]


def peiper(**settings):
    return germans("Peiper in Losheim", **settings).marked("Peiper", exploit=True)


def test_peiper_exploits_once_with_a_full_move():
    """18.3"""
    game = peiper(peiper="on", turn=3).break_through("Peiper to Trois Ponts")
    game.marked("Peiper", exploit=True).break_through()
    assert "moves only one area" in game.refusal("Peiper to Bucholz")


def test_a_move_of_one_area_does_not_use_that_up():
    """18.3"""
    assert Once.DASH not in peiper(peiper="on").break_through("Peiper to Bucholz").ground.spent


@pytest.mark.parametrize("settings", [{}, {"peiper": "on", "turn": 4}])
def test_he_cannot_without_the_option_or_after_turn_three(settings):
    """18.3"""
    assert "moves only one area" in peiper(**settings).break_through().refusal(
        "Peiper to Trois Ponts"
    )


def test_a_bridge_blown_on_his_way_stops_him():
    """18.3, 7.31"""
    game = peiper(peiper="on").with_units("106 in Malmedy").with_chits("Fuel").roll_next(1)
    game.break_through("Peiper to Malmedy via Bucholz, Ligneuville")
    assert game.asked is None


@pytest.mark.parametrize(("unit", "needs"), [("106", 5), ("110", 7)])
def test_the_disguised_brigade_leads_its_first_battle_and_may_disorder_the_point(unit, needs):
    """18.4"""
    game = battle("150, 1SS", f"{unit}, 2", brigade="on").combat()
    assert "18.4" in game.refusal("point 1SS")
    game.answer("").answer(f"point {unit}")
    assert game.needs("18.4") == [needs]
    assert game.unit(unit).disordered and not game.unit("2").disordered
    assert game.fight("attack 22; point 1SS").needs("18.4") == [needs]


def test_a_roadblock_that_it_fools_is_lost_and_the_way_is_open():
    """18.4"""
    game = germans(brigade="on").with_post("US engineers", "Elsenborn")
    game.with_units("150 in Elsenborn").roll_next(10, 1).fight()
    assert game.box(ALLIED, "eliminated") == ["US engineers"] and game.marks("150").exploit


def test_there_is_no_check_without_the_option_or_for_a_disordered_unit():
    """18.4"""
    assert battle("150", "106").fight().needs("18.4") == []
    game = battle("150", "106", brigade="on").marked("106", cohesion=Cohesion.DISORDERED)
    assert game.fight().needs("18.4") == []


@pytest.mark.parametrize(
    ("option", "unit", "needs"), [("off", "101", 6), ("on", "101", 7), ("on", "2", 6)]
)
def test_airborne_morale_ignores_being_cut_off(option, unit, needs):
    """18.5"""
    game = allies(f"{unit} in Bastogne", airborne=option).surrounded("Bastogne")
    assert game.supply().needs("9.4") == [needs]


@pytest.mark.parametrize(
    ("defender", "works", "needs"), [("110", False, 5), ("110", True, 3), ("CCB", False, 3)]
)
def test_artillery_is_worse_at_defenders_and_better_at_infantry_in_the_open(defender, works, needs):
    """18.6"""
    game = battle("18", defender, artillery="on").with_chits(GUNS, US_GUNS)
    (game.with_works() if works else game).fight("attack Weiswampach with guns", BACKED)
    assert (game.needs("6.25"), game.needs("6.26")) == ([needs], [6])


@pytest.mark.parametrize(
    ("option", "hits", "needs"),
    [("off", 3, []), ("on", 0, []), ("on", 1, [1]), ("on", 2, [2]), ("on", 4, [4])],
)
def test_the_defenders_artillery_can_be_overrun(option, hits, needs):
    """18.7"""
    game = battle("Lehr", "110", overrun=option).with_chits(US_GUNS)
    game.roll_next(10, 10, *[1] * hits, *[10] * (4 - hits), 1).fight(defence=BACKED)
    assert game.needs("18.7") == needs
    assert game.box(ALLIED, "eliminated") == [US_GUNS] * len(needs)


def test_if_artillery_destroys_the_defence_the_units_fire_to_find_the_spare_hits():
    """18.7"""
    game = battle("18", "110", overrun="on").marked("110", cohesion=Cohesion.DISORDERED)
    game.with_chits(GUNS, US_GUNS).roll_next(1, 10, 1, 1, 10)
    assert game.fight("attack Weiswampach with guns", BACKED).needs("18.7") == [4]


@pytest.mark.parametrize(("die", "left"), [(5, {22: ALLIED}), (6, {})])
def test_contested_works_last_on_a_check_in_their_owners_supply_phase(die, left):
    """18.8"""
    game = battle("18", "106, 110", works="on").with_works().supply()
    assert (game.ground.works, game.needs("18.8")) == ({22: ALLIED}, [])
    game.state.phasing = ALLIED
    assert game.roll_next(die).supply().ground.works == left


def test_random_arrivals_draw_the_turns_number_from_this_turns_units_and_the_next():
    """18.9, 18.91, 18.92"""
    seen = set()
    for seed in range(12):
        game = germans(arrivals="on", seed=seed).reinforce()
        due = {it.unit for it in game.state.due[ALLIED]}
        assert (len(due), len(game.state.pool[ALLIED])) == (3, 4)
        seen |= due
    assert {game.kit.arrivals[it].turn for it in seen} == {2, 3}
