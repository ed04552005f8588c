"""Plays the games behind the tables in docs/games/bomber-command-balance.md.

    uv run scripts/bomber_command_balance.py [--games 200] [--seed 10000] [--only WORD ...]

A row is named `scenario:british:german:asked`. All rows use the same seeds, so they share their
targets and weather. Rows with a random or scripted player play half as many games.
"""

import argparse
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import Any, NamedTuple

from bot.simulation import Outcome, Trial, play, summary
from games.bomber_command import policies
from games.bomber_command.game import BomberCommand
from games.bomber_command.night import Night
from games.bomber_command.terms import BRITISH, GERMAN, SIDES
from games.bomber_command.view import NightView
from games.core import catalogue
from games.core.dice import Dice
from games.core.events import Event
from games.core.orders import Answer
from games.core.standing import Standing

SCENARIOS = ("berlin", "downfall")
MEANS = (
    "margin",
    "bombers_lost",
    "main_force_lost",
    "main_force_lost_to_berlin",
    "main_force_lost_to_ruhr",
    "fighters_lost",
)


class Pairing(NamedTuple):
    """`asked` is the pace, or the one seat that has itself asked at every window."""

    british: str
    german: str
    asked: str = "standing"


PAIRINGS = (
    Pairing("computer", "computer"),
    Pairing("no-diversions", "computer"),
    Pairing("computer", "random"),
    Pairing("random", "computer"),
    Pairing("scripted", "computer"),
    Pairing("computer", "scripted"),
    Pairing("computer", "computer", BRITISH),
    Pairing("computer", "computer", GERMAN),
    Pairing("computer", "computer", "strict"),
)


class Measured(BomberCommand):
    """The game with every stop set for the seat `asked`, and a watch on the computer."""

    asked = ""
    slowest = 0.0

    def start(self, scenario: str, options: dict[str, str], dice: Dice) -> Night:
        night, self.slowest = super().start(scenario, options, dice), 0.0
        for name, stop in policies.STOPS.items():
            for seat in stop.seats:
                if seat == self.asked:
                    orders = night.standing.setdefault(seat, {})
                    orders[policies.stop_subject(name)] = Standing("stop")
        return night

    def computer(self, view: NightView, history: Sequence[Event], seed: int) -> Answer:
        started = time.process_time()
        answer = super().computer(view, history, seed)
        self.slowest = max(self.slowest, time.process_time() - started)
        return answer


@cache
def measured() -> Measured:
    """One for each process, since the computer's caches belong to a game's components."""
    return Measured(catalogue.load(Measured.id).pack)


def timed(trial: Trial, asked: str, seed: int) -> tuple[Outcome, float]:
    game = measured()
    game.asked = asked
    return play(game, trial, seed), game.slowest


def row(totals: dict[str, Any], slowest: float) -> str:
    games = totals["games"]
    facts = [f"{games} games", f"{totals['errors']} errors"]
    facts += [f"{side} {wins / games:.1%}" for side, wins in totals["wins"].items()]
    facts += [f"{name} {totals['means'][name]:.1f}" for name in MEANS if name in totals["means"]]
    facts += [
        f"turns {totals['turns_median']}",
        f"hand-offs {totals['handoffs_median']}",
        f"German prompts {totals['prompts_median']['german']}",
        f"{totals['seconds'] / games:.2f} CPU s a game",
        f"slowest answer {slowest:.2f} CPU s",
    ]
    return ", ".join([*facts, *(str(failure) for failure in totals["failures"])])


def measure(scenario: str, pairing: Pairing, seeds: range) -> str:
    british, german, asked = pairing
    options = {} if asked in SIDES else {"pace": asked}
    trial = Trial.of(measured(), scenario, options, {BRITISH: british, GERMAN: german})
    with ProcessPoolExecutor() as pool:
        played, slowest = zip(*pool.map(partial(timed, trial, asked), seeds), strict=True)
    return row(summary(trial, played), max(slowest))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Bomber Command's balance.")
    parser.add_argument("--games", type=int, default=200, help="games for each row")
    parser.add_argument("--seed", type=int, default=10_000, help="the first game's seed")
    parser.add_argument("--only", nargs="+", default=[""], help="rows whose name has any of these")
    wanted = parser.parse_args()
    for scenario in SCENARIOS:
        for pairing in PAIRINGS:
            name = ":".join((scenario, *pairing))
            if any(word in name for word in wanted.only):
                short = not {"random", "scripted"}.isdisjoint(pairing)
                games = max(1, wanted.games // 2 if short else wanted.games)
                seeds = range(wanted.seed, wanted.seed + games)
                print(f"{name}: {measure(scenario, pairing, seeds)}", flush=True)


if __name__ == "__main__":
    main()
