"""Plays the games behind every figure in docs/games/bomber-command-balance.md.

    uv run scripts/bomber_command_balance.py [--games 200] [--seed 10000] [--only WORD ...]

Each row is one `opsroom simulate`, and all rows use the same seeds, so they share their targets
and weather. Rows with a random or scripted player play half as many games.
"""

import argparse
from typing import Any, NamedTuple

from bot.simulation import Trial, outcomes, summary
from games.core import catalogue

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
    british: str
    german: str
    pace: str = "standing"


PAIRINGS = (
    Pairing("computer", "computer"),
    Pairing("computer", "random"),
    Pairing("random", "computer"),
    Pairing("scripted", "computer"),
    Pairing("computer", "scripted"),
    Pairing("no-diversions", "computer"),
    Pairing("computer", "computer", "strict"),
)


def row(totals: dict[str, Any]) -> str:
    games = totals["games"]
    facts = [f"{games} games", f"{totals['errors']} errors"]
    facts += [f"{side} {wins / games:.1%}" for side, wins in totals["wins"].items()]
    facts += [f"{name} {totals['means'][name]:.1f}" for name in MEANS if name in totals["means"]]
    facts += [
        f"hand-offs {totals['handoffs_median']}",
        f"German prompts {totals['prompts_median']['german']}",
        f"{totals['seconds'] / games:.2f} CPU s a game",
    ]
    return ", ".join([*facts, *(str(failure) for failure in totals["failures"])])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Bomber Command's balance.")
    parser.add_argument("--games", type=int, default=200, help="games for each row")
    parser.add_argument("--seed", type=int, default=10_000, help="the first game's seed")
    parser.add_argument("--only", nargs="+", default=[""], help="rows whose name has any of these")
    asked = parser.parse_args()
    game = catalogue.load("bomber-command")
    for british, german, pace in PAIRINGS:
        for scenario in SCENARIOS:
            name = f"{scenario}:{british}:{german}:{pace}"
            if not any(word in name for word in asked.only):
                continue
            trial = Trial.of(game, scenario, {"pace": pace}, {"british": british, "german": german})
            short = not {"random", "scripted"}.isdisjoint((british, german))
            games = max(1, asked.games // 2) if short else asked.games
            played = list(outcomes(trial, range(asked.seed, asked.seed + games)))
            print(f"{name}: {row(summary(trial, played))}", flush=True)


if __name__ == "__main__":
    main()
