"""Plays the games behind docs/games/fab-bulge-balance.md.

    uv run scripts/fab_bulge_balance.py [--games 100] [--seed 10000] [--only WORD ...]

A row is named `scenario:german:allied`. All rows use the same seeds.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product

from bot.simulation import Outcome, Trial, play, summary
from games.core import catalogue
from games.core.dice import Dice
from games.core.events import Event
from games.core.orders import Answer
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.game import Bulge
from games.fab_bulge.terms import ALLIED, GERMAN
from games.fab_bulge.view import BulgeView

PLAYERS = ("computer", "random")
TOWNS = ("St. Vith", "Bastogne")
CENTRE = ("Houffalize", "Noville", "Baraque de Fraiture", "La Roche", "Sprimont", "Marche")
"""All are some 30 km or more behind the line, in 5th Panzer Army's zone."""
BREAKTHROUGH = 3
"""The number of those that the Germans must have taken."""


class Measured(Bulge):
    """The game with a watch on the computer. `thought` is its CPU time by turn, phase and seat."""

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Ardennes:
        self.thought: dict[tuple[int, str, str], float] = {}
        self.history: Sequence[Event] = ()
        return super().start(scenario, options, dice)

    def computer(self, view: BulgeView, history: Sequence[Event], seed: int) -> Answer:
        started = time.process_time()
        answer = super().computer(view, history, seed)
        phase = (view.turn, view.phase, str(view.seat))
        self.thought[phase] = self.thought.get(phase, 0) + time.process_time() - started
        self.history = history
        return answer

    def figures(self, state: Ardennes) -> dict[str, float]:
        taken = {state.kit.name(it) for it in state.reached}
        battles = " ".join(it.text for it in self.history if it.kind == "battle")
        found = super().figures(state) | {"slowest_phase": max(self.thought.values(), default=0)}
        if self.history and not state.kit.inset:
            found["breakthrough"] = len(taken.intersection(CENTRE)) >= BREAKTHROUGH
            found["ends_early"] = state.turn < state.kit.last_turn
            for town in TOWNS:
                found[f"{town} fought for"] = town in battles
                found[f"{town} taken"] = town in taken
        return found


@cache
def measured() -> Measured:
    """One for each process, since the computer's caches belong to a game's components."""
    return Measured(catalogue.load(Measured.id).pack)


def played_once(trial: Trial, seed: int) -> Outcome:
    return play(measured(), trial, seed)


def row(trial: Trial, played: Sequence[Outcome]) -> str:
    totals = summary(trial, played)
    games, means = totals["games"], totals["means"]
    means.pop("slowest_phase", None)
    facts = [f"{games} games", f"{totals['errors']} errors"]
    facts += [f"{side} {wins} ({wins / games:.0%})" for side, wins in totals["wins"].items()]
    facts += [f"{name} {mean:.2f}" for name, mean in means.items()]
    facts += [
        f"games by last turn {dict(sorted(Counter(it.turns for it in played).items()))}",
        f"hand-offs a turn {totals['handoffs_per_turn_median']}",
        f"{totals['seconds'] / games:.2f} CPU s a game",
        f"slowest game {max(it.seconds for it in played):.2f} CPU s",
        f"slowest phase {max(it.figures.get('slowest_phase', 0) for it in played):.2f} CPU s",
    ]
    return ", ".join([*facts, *(str(failure) for failure in totals["failures"])])


def measure(scenario: str, german: str, allied: str, seeds: range, processes: int | None) -> str:
    trial = Trial.of(measured(), scenario, {}, {GERMAN: german, ALLIED: allied})
    with ProcessPoolExecutor(processes) as pool:
        return row(trial, list(pool.map(partial(played_once, trial), seeds)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the balance of FAB: The Bulge.")
    parser.add_argument("--games", type=int, default=100, help="games for each row")
    parser.add_argument("--seed", type=int, default=10_000, help="the first game's seed")
    parser.add_argument("--only", nargs="+", default=[""], help="rows whose name has any of these")
    parser.add_argument("--processes", type=int, help="one for each core by default")
    wanted = parser.parse_args()
    seeds = range(wanted.seed, wanted.seed + wanted.games)
    for scenario, german, allied in product(Measured.scenarios, PLAYERS, PLAYERS):
        name = f"{scenario.id}:{german}:{allied}"
        if any(word in name for word in wanted.only):
            found = measure(scenario.id, german, allied, seeds, wanted.processes)
            print(f"{name}: {found}", flush=True)


if __name__ == "__main__":
    main()
