"""3.0, 24.0: the set-ups, and the order of play."""

from itertools import groupby

import pytest

from games.fab_bulge.rules.turn import Turn
from games.fab_bulge.terms import ALLIED, GERMAN
from tests.games.fab_bulge.position import germans, opening

WHOLE_MAP = pytest.mark.parametrize("scenario", ["campaign", "tournament"])


def phases(game):
    """Those in which anyone is asked, to the end of the turn."""
    seen, turn = [], game.state.turn
    while game.state.turn == turn:
        seen.append(game.state.phase)
        game.answer("")
    return [phase for phase, _ in groupby(seen)]


@WHOLE_MAP
def test_the_allies_hold_their_line_and_all_behind_it(scenario):
    """24.13, 24.23"""
    game = opening(scenario)
    assert len(game.kit.areas) == 98
    assert {game.front.holder(it.area) for it in game.front.forces(ALLIED)} == {ALLIED}
    assert (game.holder("Dasburg"), game.holder("Bastogne")) == (GERMAN, ALLIED)


@WHOLE_MAP
def test_only_the_fourth_infantry_starts_reduced(scenario):
    """24.14, 24.24"""
    game = opening(scenario)
    reduced = [it for it in game.front.blocks if it.steps < len(game.kit.units[it.name].steps)]
    assert [(it.name, it.steps) for it in reduced] == [("4 Infantry", 2)]


@WHOLE_MAP
def test_four_bridges_are_blown_four_towns_garrisoned_and_five_fuel_ready(scenario):
    """24.16, 24.26, 16.13, 16.21"""
    game = opening(scenario)
    assert game.ground.blown == [(13, 20), (13, 21), (15, 16), (15, 18)]
    assert {place for _, place in game.posts} == {"Wiltz", "Bastogne", "Spa", "St. Vith"}
    assert game.box(GERMAN).count("Fuel") == 5


@pytest.mark.parametrize("scenario", ["campaign", "tournament", "introduction"])
def test_play_opens_with_a_german_attack_on_every_contested_area(scenario):
    """24.16, 24.26, 24.36, 13.1"""
    game = opening(scenario)
    assert (game.waiting, game.asked) == (GERMAN, "Attacks")
    battles = [it for it in game.answer("").answer("").heard() if it.kind == "battle"]
    assert len(battles) == len(game.front.contested()) > 0


def test_the_introduction_has_its_own_corner_of_the_map_and_its_own_forces():
    """24.33, 24.34, 24.36"""
    game = opening("introduction")
    assert (len(game.kit.areas), len(game.front.blocks)) == (18, 11)
    assert game.ground.blown == [(13, 20), (13, 21)]
    assert game.traces(GERMAN, "Holzthum") and game.traces(ALLIED, "Bastogne")


def test_its_one_reinforcement_comes_to_martelange():
    """24.35"""
    game = germans(scenario="introduction").reinforce("")
    assert (game.where("10A"), game.steps("10A")) == ("Martelange", 3)


def test_a_turn_runs_in_the_books_order():
    """3.1, 3.2, 3.21, 3.22, 3.23, 3.24, 3.25, 3.26, 3.27, 3.3, 3.5, 13.1"""
    game = germans("18 in Weiswampach, 106 in Weiswampach, Lehr in Prüm, 99 in Spa", turn=1)
    game.joined().marked("Lehr", reserve=True).marked("99", reserve=True).with_chits("Fuel")
    assert phases(game.run(Turn())) == [
        "Reinforcement",
        "German admin",
        "German movement",
        "German strategic movement",
        "German combat",
        "Allied reaction",
        "German breakthrough",
        "German breakthrough combat",
        "Allied admin",
        "Allied movement",
        "Allied combat",
        "German reaction",
        "Allied breakthrough",
        "Allied breakthrough combat",
    ]


def test_a_standing_order_for_one_turn_expires():
    game = opening().with_orders(ALLIED, "hold Bastogne for this turn; policy chits save")
    phases(game)
    assert list(game.view(ALLIED).standing) == ["chits"]
    assert "Expired: Never retreat from Bastogne" in game.story(ALLIED)
