"""What `simulate` counts, on a game small enough to count by eye."""

import pytest

from bot import simulation
from bot.simulation import Trial, outcomes, play, summary, summary_lines
from games.core import catalogue
from games.core.orders import Refusal
from tests.games.core.smugglers import PACK, Smugglers

GAME = Smugglers(PACK)


def totals(seeds, options=None, seated=None):
    trial = Trial.of(GAME, None, options or {}, seated or {})
    return summary(trial, [play(GAME, trial, seed) for seed in seeds])


def test_hand_offs_and_prompts_are_counted_as_defined():
    """Both bid at once. Then the move passes to the smuggler and back, on each of two nights."""
    counted = totals(range(3))
    assert counted["handoffs_median"] == 4
    assert counted["prompts_median"] == {"smuggler": 7, "customs": 3}
    assert (counted["turns_median"], counted["decisions"]) == (2, 30)


def test_figures_are_averaged_and_wins_add_up():
    landed = [totals([seed])["means"]["landed"] for seed in range(20)]
    counted = totals(range(20))
    assert counted["means"] == {"landed": pytest.approx(sum(landed) / 20)}
    lost = landed.count(0)
    assert counted["wins"] == {"smuggler": 20 - lost, "customs": lost, "draw": 0}


def test_a_random_option_is_drawn_for_each_game():
    trial = Trial.of(GAME, None, {"Nights": "RANDOM"}, {})
    assert {play(GAME, trial, seed).turns for seed in range(20)} == {2, 3}


def test_an_error_is_reported_with_the_seed_that_repeats_it():
    """The game's own baseline, `lazy`, gives no route."""
    counted = totals([7], seated={"smuggler": "lazy"})
    assert (counted["finished"], counted["errors"], counted["turns_median"]) == (0, 1, None)
    *_, last = summary_lines(counted)
    assert "--seed 7 --games 1" in last and "needs a route" in last


def test_a_game_that_does_not_end_is_an_error(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 3)
    assert "no end after 3" in totals([1])["failures"][0]["error"]


def test_an_unknown_player_is_refused_with_the_known_ones():
    with pytest.raises(Refusal, match="computer, random or lazy"):
        Trial.of(GAME, None, {}, {"customs": "clever"})


def test_a_game_is_the_same_alone_as_in_a_pool_of_processes():
    game = catalogue.load(catalogue.ids()[0])
    seated = dict.fromkeys(game.scenarios[0].seats, "random")
    trial = Trial.of(game, None, {option.id: "random" for option in game.options}, seated)
    pooled, alone = list(outcomes(trial, range(3))), [play(game, trial, seed) for seed in range(3)]
    for outcome in pooled + alone:
        outcome.seconds = 0
    assert pooled == alone
    assert all(outcome.winner for outcome in pooled)
