"""Plays the games behind the Balance section of docs/games/burning-blue-components.md.

    uv run scripts/burning_blue_balance.py [--games 200] [--seed 10000] [--only WORD ...]

A row is named `scenario:raf:luftwaffe`. All rows use the same seeds. Rows with a random player
play half as many games.
"""

import argparse
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from bot.simulation import Outcome, Trial, play, summary
from games.burning_blue.battle import Battle
from games.burning_blue.game import SCENARIOS, BurningBlue
from games.burning_blue.terms import LUFTWAFFE, RAF
from games.burning_blue.view import BattleView
from games.core import catalogue
from games.core.dice import Dice
from games.core.events import Event
from games.core.orders import Answer

PAIRINGS = (("computer", "computer"), ("computer", "random"), ("random", "computer"))
MEANS = ("points", "chit_points", "sorties", "german_losses", "raf_losses", "response")


class Measured(BurningBlue):
    """The game with a watch on the computer."""

    slowest = 0.0

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Battle:
        self.slowest = 0.0
        return super().start(scenario, options, dice)

    def computer(self, view: BattleView, history: Sequence[Event], seed: int) -> Answer:
        started = time.process_time()
        answer = super().computer(view, history, seed)
        self.slowest = max(self.slowest, time.process_time() - started)
        return answer


@cache
def measured() -> Measured:
    """One for each process, since the computer's caches belong to a game's components."""
    return Measured(catalogue.load(Measured.id).pack)


def timed(trial: Trial, seed: int) -> tuple[Outcome, float]:
    return play(measured(), trial, seed), measured().slowest


def row(trial: Trial, played: Sequence[Outcome], slowest: float) -> str:
    totals = summary(trial, played)
    games, means = totals["games"], totals["means"]
    facts = [f"{games} games", f"{totals['errors']} errors"]
    facts += [f"{side} {wins / games:.1%}" for side, wins in totals["wins"].items()]
    if totals["finished"]:
        facts += [f"{name} {means[name]:.1f}" for name in MEANS]
        facts.append(f"German losses {means['german_losses'] / means['sorties']:.1%} of sorties")
    if means.get("raf_losses"):
        facts.append(f"{means['german_losses'] / means['raf_losses']:.2f} for each RAF fighter")
    facts += [
        f"turns {totals['turns_median']}",
        f"hand-offs {totals['handoffs_median']}",
        f"RAF prompts {totals['prompts_median'][RAF]}",
        f"{totals['seconds'] / games:.2f} CPU s a game",
        f"slowest answer {slowest:.2f} CPU s",
    ]
    return ", ".join([*facts, *(str(failure) for failure in totals["failures"])])


def measure(scenario: str, raf: str, luftwaffe: str, seeds: range, processes: int | None) -> str:
    trial = Trial.of(measured(), scenario, {}, {RAF: raf, LUFTWAFFE: luftwaffe})
    with ProcessPoolExecutor(processes) as pool:
        played, slowest = zip(*pool.map(partial(timed, trial), seeds), strict=True)
    return row(trial, played, max(slowest))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure The Burning Blue's balance.")
    parser.add_argument("--games", type=int, default=200, help="games for each row")
    parser.add_argument("--seed", type=int, default=10_000, help="the first game's seed")
    parser.add_argument("--only", nargs="+", default=[""], help="rows whose name has any of these")
    parser.add_argument("--processes", type=int, help="one for each core by default")
    wanted = parser.parse_args()
    for scenario in SCENARIOS:
        for raf, luftwaffe in PAIRINGS:
            name = f"{scenario}:{raf}:{luftwaffe}"
            if any(word in name for word in wanted.only):
                games = max(1, wanted.games if raf == luftwaffe else wanted.games // 2)
                seeds = range(wanted.seed, wanted.seed + games)
                found = measure(scenario, raf, luftwaffe, seeds, wanted.processes)
                print(f"{name}: {found}", flush=True)


if __name__ == "__main__":
    main()
