"""3.1, 4.1, 14.2, 15.3, 16.12, 16.22: the Reinforcement phase."""

import pytest

from games.fab_bulge import arrivals
from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion
from tests.games.fab_bulge.position import germans

GUNS, ROCKETS = "5th Panzer artillery", "5th Panzer rockets"


def next_turn(game):
    game.state.turn += 1
    return game.reinforce()


def test_used_assets_and_new_chits_go_to_the_cup_and_a_spent_action_returns():
    """4.1, 8.1"""
    game = germans(turn=9).with_chits(ROCKETS, "German command", box="used").reinforce()
    assert game.box(GERMAN, "cup") == [ROCKETS, "German delayed response"]
    assert game.box(GERMAN) == ["German command"]


def test_a_saved_action_takes_back_one_asset():
    """4.1"""
    game = germans(turn=9).with_chits("German command").with_chits("Fuel", ROCKETS, box="used")
    assert game.reinforce("keep fuel").box(GERMAN) == ["Fuel", "German command"]


def test_one_used_german_artillery_is_lost_each_turn_but_never_rockets():
    """16.12"""
    game = germans(turn=9).with_chits(GUNS, "7th Army artillery", ROCKETS, box="used").reinforce()
    assert game.refusal("scrap rockets")
    assert game.answer("scrap 7th Army artillery").box(GERMAN, "eliminated") == [
        "7th Army artillery"
    ]


def test_units_arrive_within_their_listed_entries():
    """4.1, 24.15, 24.25"""
    game = germans().reinforce()
    assert "cannot come on there" in game.refusal("7th Armored at Arlon")
    game.answer("7th Armored at Herve; 1st Infantry at A; 10th Armored at Luxembourg")
    assert [game.where(it) for it in ("7A", "1", "10A")] == ["Herve", "Aachen", "Luxembourg"]
    assert (game.steps("7A"), game.steps("1")) == (3, 1)


def test_an_entry_that_the_enemy_holds_is_open_only_if_it_is_vacant():
    """4.1"""
    game = germans("18 in Aachen", turn=3).german_in("Herve").reinforce()
    assert "cannot come on there" in game.refusal("9th Infantry at Aachen")
    assert game.answer("9th Infantry at Herve").holder("Herve") == ALLIED


def test_a_unit_that_is_shut_out_comes_a_turn_late_at_the_nearest_open_entry():
    """4.1, 14.2"""
    game = germans("18 in Prüm, 62 in Prüm, 12 in Blankenheim, 277 in Blankenheim", turn=3)
    game.reinforce("").answer("")
    assert [it.unit for it in game.state.due[GERMAN]] == ["Führer Escort"]
    assert next_turn(game).answer("").answer("").where("FBB") == "Bitburg"


def test_a_special_action_reroutes_an_arrival():
    """8.27"""
    game = germans(turn=3).with_chits("German command").reinforce("").answer("Begleit at Bitburg")
    assert (game.where("FBB"), game.box(GERMAN, "used")) == ("Bitburg", ["German command"])


@pytest.mark.parametrize(
    ("unit", "letters"),
    [
        *[("Lehr", "XYZ"), ("1SS", "YZ"), ("212", "XY"), ("11Pz", "YZ")],
        *[("106", "ABCDEFGHJ"), ("80", "KLMNPQ"), ("101", "FGHJ"), ("43", "CDEFGH")],
    ],
)
def test_each_army_has_its_entries(unit, letters):
    """14.21, 14.22, 14.23"""
    game = germans()
    areas = arrivals.appropriate(game.kit, game.front, game.name(unit))
    assert "".join(game.kit.areas[it].entry for it in areas) == letters


def test_three_divisions_overstack_at_z_until_the_germans_have_moved():
    """15.3, 24.16, 24.26, 5.1"""
    game = germans(turn=4).reinforce("").answer("")
    assert len(game.front.at(6, GERMAN)) == 3
    assert "overstacked in Blankenheim" in game.move().read_back()
    [gone] = [it for it in game.answer("").front.forces(GERMAN) if it.area != 6]
    assert gone.marks.cohesion is Cohesion.DISORDERED
    assert "Blankenheim is overstacked." in [it.text for it in game.events]


def test_an_overstacked_unit_with_no_retreat_is_eliminated():
    """5.1"""
    game = germans(turn=4).reinforce("").answer("").surrounded("Blankenheim", ALLIED)
    assert len(game.move("").ground.dead) == 1


def test_task_forces_go_in_supplied_friendly_uncontested_areas():
    """16.22"""
    game = germans("106 in Spa, 18 in Spa, 99 in Marche", turn=9).surrounded("Bastogne")
    game.state.task_forces += ["Task force"] * 2
    game.reinforce()
    for place in ("Spa", "Bastogne", "Prüm"):
        assert "(16.22)" in game.refusal(f"place {place}")
    assert game.answer("place Marche and Huy").posts == [
        ("Task force", it) for it in ("Marche", "Huy")
    ]
