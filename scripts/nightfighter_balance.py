"""Plays the games behind the figures in docs/games/nightfighter-components.md.

    uv run scripts/nightfighter_balance.py [--games 200] [--seed 10000] [--only WORD ...]

A row is named `scenario:setting:player`. The `scenario` rows are the games that `opsroom simulate`
plays from the same seed. A `variant` row, or one with every option `drawn`, plays half as many.
"""

import argparse
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean

from bot.simulation import Outcome, Trial, play, summary
from games.core import catalogue
from games.core.events import Event
from games.core.orders import Answer
from games.nightfighter.game import Nightfighter
from games.nightfighter.terms import PILOT
from games.nightfighter.view import SortieView

SETTINGS = {
    "scenario": {},
    "variant": {"variant": "on"},
    "drawn": {option.id: "random" for option in Nightfighter.options},
}
ROWS = (
    ("scenario", "computer"),
    ("scenario", "random"),
    ("variant", "computer"),
    ("variant", "random"),
    ("drawn", "random"),
)


class Measured(Nightfighter):
    """The game with a watch on the computer."""

    answers: list[float]

    def computer(self, view: SortieView, history: Sequence[Event], seed: int) -> Answer:
        started = time.process_time()
        answer = super().computer(view, history, seed)
        self.answers.append(time.process_time() - started)
        return answer


@cache
def measured() -> Measured:
    """One for each process, since the computer's caches belong to a game's components."""
    return Measured(catalogue.load(Measured.id).pack)


def timed(trial: Trial, seed: int) -> tuple[Outcome, list[float]]:
    game = measured()
    game.answers = []
    return play(game, trial, seed), game.answers


def measure(scenario: str, setting: str, player: str, seeds: range) -> str:
    game, options = measured(), SETTINGS[setting]
    fullest = {option.id: option.values[-1] for option in game.options if option.id in options}
    seated = dict.fromkeys(game.seating(scenario, fullest), player)
    trial = Trial.of(game, scenario, options, {str(seat): it for seat, it in seated.items()})
    with ProcessPoolExecutor() as pool:
        played, watches = zip(*pool.map(partial(timed, trial), seeds), strict=True)
    totals, games = summary(trial, played), len(seeds)
    facts = [f"{games} games", f"{totals['errors']} errors"]
    if setting != "drawn":
        conditions = game.kit(scenario, options).conditions
        decisive = sum(it.figures.get("points", 0) >= conditions.decisive for it in played)
        facts += [conditions.difficulty, f"won {totals['wins'][PILOT] / games:.1%}"]
        facts += [f"decisive {decisive / games:.1%}", f"turns {totals['turns_median']}"]
        facts += [f"{name} {totals['means'][name]:.1f}" for name in ("kills", "fighters_lost")]
    facts.append(f"{totals['seconds'] / games:.2f} CPU s a game")
    if answers := [1000 * seconds for watch in watches for seconds in watch]:
        facts.append(f"an answer {fmean(answers):.0f} CPU ms, slowest {max(answers):.0f}")
    return ", ".join([*facts, *(str(failure) for failure in totals["failures"])])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Nightfighter's balance.")
    parser.add_argument("--games", type=int, default=200, help="games for each scenario")
    parser.add_argument("--seed", type=int, default=10_000, help="the first game's seed")
    parser.add_argument("--only", nargs="+", default=[""], help="rows whose name has any of these")
    wanted = parser.parse_args()
    for setting, player in ROWS:
        for scenario in Nightfighter.scenarios:
            name = f"{scenario.id}:{setting}:{player}"
            if any(word in name for word in wanted.only):
                games = max(1, wanted.games if setting == "scenario" else wanted.games // 2)
                seeds = range(wanted.seed, wanted.seed + games)
                print(f"{name}: {measure(scenario.id, setting, player, seeds)}", flush=True)


if __name__ == "__main__":
    main()
