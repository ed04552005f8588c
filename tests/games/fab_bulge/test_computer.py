"""The computer player: its choices in set positions, its guesses, and whole games."""

import pytest

from bot.simulation import Trial, play
from games.core import catalogue
from games.fab_bulge.computer import belief, lines
from games.fab_bulge.computer.clashes import Party, Setting, Troop, clash
from games.fab_bulge.terms import ALLIED, GERMAN, Cohesion, enemy
from tests.games.fab_bulge.position import GAME, MISS, allies, battle, germans, opening

seeded = pytest.mark.parametrize("seed", range(3))


def choice(game, seed=0):
    return GAME.computer(game.view(game.waiting), game.heard(game.waiting), seed)


def played(game, seed=0):
    """The computer answers one prompt."""
    game.events += game.match.answer(game.waiting, choice(game, seed))
    return game


def stand(game, place):
    """The orders that the computer would give for one battle."""
    return game.decision.plan(choice(game)).get(game.area(place))


# Movement


@seeded
def test_it_takes_an_open_objective(seed):
    game = germans("1SS in Ligneuville, 4 in Luxembourg").german_in("Ligneuville")
    assert played(game.move(), seed).holder("Malmedy") == GERMAN


@seeded
def test_it_mans_a_threatened_objective(seed):
    game = allies("10A in Sibret, Lehr in Marnach, 2Pz in Holzthum", scenario="introduction")
    assert played(game.move(), seed).where("10A") == "Bastogne"


@seeded
def test_it_digs_in_where_it_must_stand(seed):
    game = allies("10A in Bastogne, Lehr in Marnach, 2Pz in Holzthum", scenario="introduction")
    assert played(game.move(), seed).ground.works == {game.area("Bastogne"): ALLIED}


@seeded
def test_it_joins_two_units_in_an_attack_on_the_goal(seed):
    units = "Lehr in Lullange, 2Pz in Wiltz, 10A in Bastogne"
    game = germans(units, scenario="introduction", turn=3).german_in("Marnach", "Holzthum")
    played(game.move(), seed)
    assert game.where("Lehr") == game.where("2Pz") == "Bastogne"


@seeded
def test_a_reserve_goes_to_the_front(seed):
    game = allies("101 in Givet, Lehr in Lullange").german_in("Marnach").marked("101", reserve=True)
    played(game.transfer(), seed)
    assert game.kit.distances[game.area("Lullange")][game.unit("101").area] == 1


def test_the_line_shuts_the_enemy_in():
    game = allies("101 in Bastogne, Lehr in Lullange")
    kit, foe = game.kit, game.area("Lullange")
    others = dict.fromkeys(kit.areas.keys() - {foe}, 1.0)
    assert lines.cheapest(kit, {foe: 50}, others, others) == sorted(kit.borders[foe])
    assert lines.cheapest(kit, {foe: 0.1}, others, others) == []


# Battles


def test_the_reckoning_of_one_die_against_one():
    """The defender hits on 5. An attacker who survives hits on 4, in terrain 1."""
    one = Party((Troop("v"),))
    result = clash(one, one, Setting(terrain=1))
    assert (result.wiped, result.cleared) == pytest.approx((0.5, 0.5 * 0.4))


def test_it_supports_an_attack_with_its_own_armys_guns():
    game = battle("Lehr", "106").with_chits("5th Panzer artillery", "7th Army artillery")
    assert stand(game.combat(), "Weiswampach").chits == ["5th Panzer artillery"]


def test_it_defends_behind_the_unit_that_is_hardest_to_hit():
    game = battle("Lehr", "106, 101").combat("")
    assert stand(game, "Weiswampach").point == game.name("101")


def test_it_renews_only_a_battle_that_it_can_win():
    assert stand(battle("Lehr", "110").joined().combat(), "Weiswampach")
    assert not stand(battle("62", "101").joined().combat(), "Weiswampach")


def test_it_loses_a_step_to_hold_an_objective():
    game = battle("26VG", "101", "Bastogne").german_in("Lullange", "Marnach").combat("")
    played(game.roll_next(*[MISS] * 4, 1))
    assert (game.where("101"), game.steps("101")) == ("Bastogne", 3)


def test_it_gives_up_other_ground_to_save_a_unit():
    game = battle("26VG", "106").with_steps("106", 1).combat("")
    played(game.roll_next(MISS, 1))
    assert game.steps("106") == 1 and game.holder("Weiswampach") == GERMAN


# Admin and supply


def test_a_replacement_goes_to_the_division_that_is_nearly_a_victory_point():
    game = allies("106 in St. Vith, 99 in Elsenborn, Lehr in Prüm")
    game.with_steps("106", 1).with_steps("99", 2).with_chits("1st Army infantry replacement")
    played(game.admin())
    assert (game.steps("106"), game.steps("99")) == (2, 2)


def test_it_rallies_disordered_armour():
    game = germans("Lehr in Dasburg, 116 in Dasburg, 110 in Marnach").with_chits("German command")
    for short in ("Lehr", "116"):
        game.marked(short, cohesion=Cohesion.DISORDERED)
    played(game.admin())
    assert game.unit("Lehr").fit and game.unit("116").fit


def test_it_repairs_the_bridge_that_its_armour_waits_at():
    game = germans("Lehr in Dasburg, 26VG in Marnach, 101 in Bastogne")
    game.with_blown("Dasburg", "Marnach").with_chits("5th Panzer engineers")
    assert not played(game.admin()).ground.blown


def test_it_supplies_a_surrounded_objective_from_the_air():
    game = allies("101 in Bastogne, Lehr in Lullange").surrounded("Bastogne")
    played(game.with_chits("Air mission").supply())
    assert "Air mission" not in game.box(ALLIED)
    assert game.ground.airlifted == [game.area("Bastogne")]


# What it knows


def test_it_follows_a_hidden_block_from_where_it_was_set_up():
    game = allies("2 in Monschau, 4 in Echternach, Lehr in Prüm").move("4 to Luxembourg")
    view = game.view(GERMAN)
    assert not any(it.name for it in view.front.forces(ALLIED))
    guesses = {it.area: it.name for it in belief.guessed(game.kit, view, game.heard(GERMAN))}
    assert guesses == {game.unit(it).area: game.name(it) for it in ("2", "4")}


def test_it_plays_alike_whatever_a_hidden_block_is():
    weak, strong = (germans(f"1SS in Ligneuville, {it} in Malmedy").move() for it in ("110", "101"))
    assert choice(weak) and choice(weak) == choice(strong)


def test_a_seed_repeats_an_answer():
    assert choice(opening(), 7) == choice(opening(), 7)


# Whole games


@pytest.mark.parametrize("side", [GERMAN, ALLIED])
def test_it_beats_random_play_in_the_introduction(side):
    game = catalogue.load("fab-bulge")
    trial = Trial.of(game, "introduction", {}, {enemy(side): "random"})
    outcomes = [play(game, trial, seed) for seed in range(6)]
    assert not any(it.error for it in outcomes)
    assert sum(it.winner == side for it in outcomes) >= 5
