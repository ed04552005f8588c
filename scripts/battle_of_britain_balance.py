"""Plays the games behind the figures in docs/games/battle-of-britain-components.md.

    uv run scripts/battle_of_britain_balance.py [--games 400] [--seed 200000] [--only WORD ...]

A row is named `scenario:pairing`. Every pairing but `computers` and `one-random` plays half as
many games.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, quantiles
from typing import NamedTuple

from bot.simulation import Outcome, Trial, play, summary
from games.battle_of_britain.asks.raiding import BY_VALUE
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.game import BattleOfBritain
from games.battle_of_britain.terms import BRITISH, MODES, Mode, Roles
from games.battle_of_britain.view import BattleView
from games.core import catalogue
from games.core.events import Event
from games.core.orders import Answer
from games.core.seats import Seat


class Pairing(NamedTuple):
    name: str
    at_random: tuple[Seat, ...] = ()
    spitfires: int = 0
    share: float = 0.5


def pairings(mode: Mode) -> Iterator[Pairing]:
    yield Pairing("computers", share=1)
    if mode.roles is Roles.ROTATING:
        yield Pairing("one-random", mode.colours[:1], share=1)
    elif mode.roles is Roles.FIXED:
        yield Pairing("random-british", (BRITISH,))
        yield Pairing("random-germans", mode.colours)
    else:
        yield Pairing("spitfires", spitfires=4)
    yield Pairing("all-random", mode.seats)


class Watch(NamedTuple):
    """`order` is the seats from the first to hold the marker. `raids` are the computer's targets,
    outside the turns of events. `answers` are its CPU seconds."""

    order: list[Seat]
    raids: Counter[str]
    answers: list[float]


class Measured(BattleOfBritain):
    watch: Watch

    def computer(self, view: BattleView, history: Sequence[Event], seed: int) -> Answer:
        started = time.process_time()
        answer = super().computer(view, history, seed)
        self.watch.answers.append(time.process_time() - started)
        if not view.directive:
            self.watch.raids.update(order.args[0][0] for order in answer if order.verb == "raid")
        return answer

    def figures(self, state: Battle) -> dict[str, float]:
        seats = state.round_the_table
        first = (1 - state.turn) % len(seats)
        self.watch.order.extend(seats[first:] + seats[:first])
        return super().figures(state)


Played = list[tuple[Outcome, Watch]]


@cache
def measured() -> Measured:
    """One for each process, since the computer's caches belong to a game's components."""
    return Measured(catalogue.load(Measured.id).pack)


def watched(trial: Trial, seed: int) -> tuple[Outcome, Watch]:
    game = measured()
    game.watch = Watch([], Counter(), [])
    return play(game, trial, seed), game.watch


def shares(played: Played, seats: Sequence[Seat]) -> Iterator[str]:
    """Wins by colour, and by place in the order of being the RAF. A tie is divided."""
    colours, places = dict.fromkeys(seats, 0.0), [0.0] * len(seats)
    for outcome, watch in played:
        points = {seat: outcome.figures[f"{seat}_points"] for seat in seats}
        best = [seat for seat in seats if points[seat] == max(points.values())]
        for seat in best:
            colours[seat] += 1 / len(best) / len(played)
            places[watch.order.index(seat)] += 1 / len(best) / len(played)
    yield f"wins by colour {' '.join(f'{it:.1%}' for it in colours.values())}"
    yield f"by order {' '.join(f'{it:.1%}' for it in places)}"


def outscored(played: Played, seats: Sequence[Seat], loser: Seat) -> str:
    """Each other seat against that one, on the deciding score. A tie is not a win."""
    rates = [
        fmean(it.figures[f"{seat}_points"] > it.figures[f"{loser}_points"] for it, _ in played)
        for seat in seats
        if seat != loser
    ]
    return f"outscored {fmean(rates):.1%} (by each seat {' '.join(f'{it:.1%}' for it in rates)})"


def computer_facts(played: Played) -> Iterator[str]:
    raids = sum((watch.raids for _, watch in played), Counter[str]())
    yield from (f"{target} {raids[target] / raids.total():.1%}" for target in BY_VALUE)
    answers = [1000 * seconds for _, watch in played for seconds in watch.answers]
    yield f"an answer {fmean(answers):.1f} ms (99% within {quantiles(answers, n=100)[-1]:.1f})"


def measure(scenario: str, pairing: Pairing, seeds: range) -> str:
    mode, options = MODES[scenario], {"spitfires": str(pairing.spitfires)}
    trial = Trial.of(measured(), scenario, options, dict.fromkeys(pairing.at_random, "random"))
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(watched, trial), seeds, chunksize=10))
    totals = summary(trial, [outcome for outcome, _ in played])
    facts = [f"{totals['games']} games", f"{totals['errors']} errors"]
    if totals["errors"]:
        return ", ".join([*facts, *map(str, totals["failures"])])
    facts += [f"{side} {totals['means'][f'{side}_won']:.1%}" for side in ("british", "german")]
    facts += [
        f"turns {totals['turns_median']:g}",
        f"hand-offs a turn {totals['handoffs_per_turn_median']:.2f}",
        f"{totals['seconds'] / totals['games']:.3f} CPU s a game",
    ]
    if pairing.name == "one-random":
        facts.append(outscored(played, mode.colours, *pairing.at_random))
    if pairing.name == "computers":
        facts += shares(played, mode.colours) if mode.roles is Roles.ROTATING else []
        facts += computer_facts(played)
    return ", ".join(facts)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the Battle of Britain's balance.")
    parser.add_argument("--games", type=int, default=400, help="games for each full row")
    parser.add_argument("--seed", type=int, default=200_000, help="the first game's seed")
    parser.add_argument("--only", nargs="+", default=[""], help="rows whose name has any of these")
    wanted = parser.parse_args()
    for scenario, mode in MODES.items():
        for pairing in pairings(mode):
            name = f"{scenario}:{pairing.name}"
            if any(word in name for word in wanted.only):
                games = max(1, round(wanted.games * pairing.share))
                seeds = range(wanted.seed, wanted.seed + games)
                print(f"{name}: {measure(scenario, pairing, seeds)}", flush=True)


if __name__ == "__main__":
    main()
