"""Plays the games behind the Balance section of docs/games/burning-blue-components.md.

    uv run scripts/burning_blue_balance.py [--games N] [--seed 30000] [--only WORD ...]

A row is named `scenario:raf:luftwaffe`, or `scenario:campaign:player`. All rows start from the
same seed.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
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

PAIRINGS = {  # The RAF, the Luftwaffe, and the games that they play of each scenario.
    ("computer", "computer"): 100,
    ("computer", "random"): 40,
    ("random", "computer"): 40,
    ("random", "random"): 100,
}
CAMPAIGN_SCENARIO, CAMPAIGN = "airfields", {"days": "3", "games": "4"}
BIG_RAID = 200
"""The German sorties in a game."""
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


def losses(played: Sequence[Outcome]) -> str:
    sorties, german, raf = (
        sum(each.figures[name] for each in played)
        for name in ("sorties", "german_losses", "raf_losses")
    )
    return f"lost {german:g} of {sorties:g} ({german / sorties:.1%}) for {raf:g} RAF fighters" + (
        f" ({german / raf:.2f} each)" if raf else ""
    )


def row(trial: Trial, played: Sequence[Outcome], slowest: float) -> str:
    totals = summary(trial, played)
    games, means = totals["games"], totals["means"]
    facts = [f"{games} games", f"{totals['errors']} errors"]
    facts += [f"{side} {wins / games:.1%}" for side, wins in totals["wins"].items()]
    if totals["finished"]:
        facts += [f"{name} {means[name]:.1f}" for name in MEANS]
    if big := [each for each in played if each.figures.get("sorties", 0) >= BIG_RAID]:
        facts.append(f"{len(big)} big raids {losses(big)}")
    facts += [
        f"turns {totals['turns_median']}",
        f"hand-offs {totals['handoffs_median']}",
        f"RAF prompts {totals['prompts_median'][RAF]}",
        f"{totals['seconds'] / games:.2f} CPU s a game",
        f"longest game {max(each.seconds for each in played):.2f} CPU s",
        f"slowest answer {slowest:.2f} CPU s",
    ]
    return ", ".join([*facts, *(str(failure) for failure in totals["failures"])])


def trials() -> Iterator[tuple[str, Trial, int]]:
    """Each row's name, what it plays, and how many times."""
    for (raf, luftwaffe), games in PAIRINGS.items():
        for scenario in SCENARIOS:
            trial = Trial.of(measured(), scenario, {}, {RAF: raf, LUFTWAFFE: luftwaffe})
            yield f"{scenario}:{raf}:{luftwaffe}", trial, games
    for player in ("computer", "random"):
        seated: dict[str, str] = {RAF: player, LUFTWAFFE: player}
        trial = Trial.of(measured(), CAMPAIGN_SCENARIO, CAMPAIGN, seated)
        yield f"{CAMPAIGN_SCENARIO}:campaign:{player}", trial, 1


def measure(trial: Trial, seeds: range, processes: int | None) -> str:
    with ProcessPoolExecutor(processes) as pool:
        played, slowest = zip(*pool.map(partial(timed, trial), seeds), strict=True)
    return row(trial, played, max(slowest))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure The Burning Blue's balance.")
    parser.add_argument("--games", type=int, help="games for every row, in place of its own number")
    parser.add_argument("--seed", type=int, default=30_000, help="the first game's seed")
    parser.add_argument("--only", nargs="+", default=[""], help="rows whose name has any of these")
    parser.add_argument("--processes", type=int, help="one for each core by default")
    wanted = parser.parse_args()
    for name, trial, games in trials():
        if any(word in name for word in wanted.only):
            seeds = range(wanted.seed, wanted.seed + (wanted.games or games))
            print(f"{name}: {measure(trial, seeds, wanted.processes)}", flush=True)


if __name__ == "__main__":
    main()
