"""19.0, 24.17, 24.27, 24.37: points, and who wins."""

import pytest

from games.fab_bulge.rules.turn import VictoryCheck
from games.fab_bulge.terms import ALLIED, GERMAN, LARGE
from tests.games.fab_bulge.position import battle, germans, opening

APPROACHES = ("Ettelbruck", "Houffalize", "Noville", "Sprimont", "Sibret")
ROAD = ("Ligneuville", "Trois Ponts", "Weiswampach", "Lullange", "Hotton")


def leading_by(lead, **settings):
    """The Germans', made up of eliminated divisions."""
    game = germans(**settings)
    gap = lead - game.lead
    losers = [
        it.short
        for it in game.kit.units.values()
        if len(it.steps) >= LARGE and it.army.nation.side == (ALLIED if gap > 0 else GERMAN)
    ]
    return game.with_dead(*losers[: abs(gap)])


def verdict(game):
    VictoryCheck().run(game.state)
    return game.state.result and game.state.result.headline


def test_the_allies_start_eleven_ahead():
    """19.3"""
    assert opening().lead == -11


def test_a_star_scores_for_whoever_holds_it_in_supply():
    """19.1"""
    start = germans().lead
    assert germans().german_in("Malmedy").lead == start + 1
    assert germans().german_in("Malmedy", "Ligneuville").lead == start + 2
    assert germans().surrounded("Bastogne").lead == start + 1


def test_the_map_edge_scores_only_for_the_germans_and_germany_only_for_the_allies():
    """19.1"""
    start = germans().lead
    assert germans().german_in("Liège").lead == start
    assert germans().german_in("Walheim", "Aachen", "Herve", "Fléron", "Liège").lead == start + 3
    assert germans().allied_in("Bleialf", "Prüm").lead == start - 3


@pytest.mark.parametrize(("unit", "points"), [("106", 1), ("9", 0), ("110", 0)])
def test_a_unit_of_three_printed_steps_is_worth_a_point(unit, points):
    """19.2"""
    game = battle("18", unit).with_steps(unit, 1).roll_next(10, 1, 1)
    before = game.lead
    assert game.fight().lead == before + points


def test_points_are_counted_afresh_each_turn():
    """19.3, 3.4"""
    game = leading_by(3, turn=4)
    assert (verdict(game), verdict(game), game.lead) == (None, None, 3)


def test_four_stars_and_three_divisions_against_two_stars_is_sudden_death():
    """23.10, 19.4"""
    game = germans(turn=4).german_in(
        *ROAD, "Monschau", "Malmedy", "Werbomont", "Bastogne", "Marche"
    )
    assert game.with_dead("106", "99", "7A").lead == 5
    assert verdict(game) == "German sudden-death victory"


@pytest.mark.parametrize(
    ("turn", "lead", "winner"),
    [
        *[(3, 9, None), (4, 4, None), (4, -5, "Allied"), (5, 5, None), (5, 6, "German")],
        *[(6, -2, None), (6, -3, "Allied"), (7, 7, "German"), (8, -4, "Allied")],
    ],
)
def test_sudden_death_follows_the_track_from_turn_four(turn, lead, winner):
    """19.4"""
    assert verdict(leading_by(lead, turn=turn)) == (winner and f"{winner} sudden-death victory")


@pytest.mark.parametrize(
    ("lead", "headline"),
    [
        (4, "German operational victory"),
        (3, "German marginal victory"),
        (1, "German marginal victory"),
        (0, "The Ardennes ends in a draw"),
        (-3, "Allied marginal victory"),
        (-4, "Allied operational victory"),
    ],
)
def test_the_campaign_ends_after_nine_turns(lead, headline):
    """24.1, 24.12, 24.17"""
    assert verdict(leading_by(lead, turn=9)) == headline


@pytest.mark.parametrize(
    ("lead", "level"),
    [
        *[(4, "German operational"), (3, "German marginal"), (2, "German marginal")],
        *[(1, "Allied marginal"), (0, "Allied marginal"), (-1, "Allied operational")],
    ],
)
def test_the_tournament_ends_after_five(lead, level):
    """24.2, 24.22, 24.27"""
    assert verdict(leading_by(lead, scenario="tournament", turn=5)) == f"{level} victory"


@pytest.mark.parametrize(("unit", "side"), [("Lehr", "German"), ("110", "Allied")])
def test_uncontested_bastogne_wins_the_introduction_after_three(unit, side):
    """24.3, 24.31, 24.32, 24.37"""
    assert verdict(germans(f"{unit} in Bastogne", scenario="introduction")) is None
    game = germans(f"{unit} in Bastogne", scenario="introduction", turn=3)
    assert verdict(game) == f"{side} decisive victory"


@pytest.mark.parametrize(("held", "side"), [(4, "Allied"), (5, "German")])
def test_otherwise_steps_there_count_less_two_for_each_approach_and_a_tie_is_allied(held, side):
    """24.37"""
    game = battle("Lehr, 560", "10A, 110", "Bastogne", scenario="introduction", turn=3)
    assert verdict(game.german_in(*APPROACHES[:held])) == f"{side} marginal victory"
