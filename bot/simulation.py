"""Plays many games on every core, and sums them up."""

import os
import signal
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Any

from games.core import catalogue
from games.core.dice import seed_from
from games.core.events import heard_by
from games.core.game import Game
from games.core.match import Match, among, settings
from games.core.packs import Pack
from games.core.players import players
from games.core.seats import Seat, Side
from games.core.words import counted, squash

MOST_DECISIONS = 20_000
"""A game that asks more than this is taken to be stuck."""
ERRORS_SHOWN = 10


@dataclass(frozen=True)
class Trial:
    """What is played. Each option has the values that a game draws from."""

    game: str
    pack: Pack
    scenario: str
    options: dict[str, tuple[str, ...]]
    players: dict[Seat, str]
    sides: tuple[Side, ...]

    @classmethod
    def of(
        cls,
        game: Game[Any, Any],
        scenario: str | None,
        options: Mapping[str, str],
        seated: Mapping[str, str],
    ) -> "Trial":
        """From settings as they were typed. An option set to `random` is drawn for each game."""
        drawn = [key for key, value in options.items() if squash(value) == "random"]
        fixed = {key: value for key, value in options.items() if key not in drawn}
        scenario, chosen = settings(game, scenario, fixed)
        values: dict[str, tuple[str, ...]] = {key: (value,) for key, value in chosen.items()}
        known = {option.id: option.values for option in game.options}
        for key in drawn:
            option = among(key, list(known), "option")
            values[option] = known[option]
        fullest = {key: each[-1] for key, each in values.items()}
        seats = list(game.seating(scenario, fullest))
        kinds = dict.fromkeys(seats, "computer")
        for seat, kind in seated.items():
            kinds[Seat(among(seat, seats, "seat"))] = among(kind, list(players(game)), "player")
        return cls(game.id, game.pack, scenario, values, kinds, game.sides(scenario))


@dataclass
class Outcome:
    """`winner` is a side or `draw`, and is empty where the game ended in `error`."""

    seed: int
    options: dict[str, str]
    winner: str = ""
    error: str = ""
    turns: int = 0
    handoffs: int = 0
    prompts: Counter[Seat] = field(default_factory=Counter)
    figures: dict[str, float] = field(default_factory=dict)
    seconds: float = 0


def outcomes(trial: Trial, seeds: range) -> Iterator[Outcome]:
    """In the order of the seeds. A game depends on its seed alone, not on the process."""
    workers = min(len(seeds), os.cpu_count() or 1)
    if workers == 1:
        yield from (_play_by_id(trial, seed) for seed in seeds)
        return
    # Ctrl-C is the parent's to handle.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), deaf)
    try:
        yield from pool.map(partial(_play_by_id, trial), seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def play(game: Game[Any, Any], trial: Trial, seed: int) -> Outcome:
    rng = Random(f"options:{seed}")
    outcome = Outcome(seed, {key: rng.choice(values) for key, values in trial.options.items()})
    started = time.process_time()
    try:
        _play_out(game, trial, outcome)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}:{frame.lineno}"
        outcome.error = f"{type(error).__name__} at {place}: {error}"
    outcome.seconds = time.process_time() - started
    return outcome


def summary(trial: Trial, played: Sequence[Outcome]) -> dict[str, Any]:
    """Medians and means are over the finished games. A figure's is over those that have it."""
    finished = [each for each in played if not each.error]
    figures = defaultdict(list)
    for outcome in finished:
        for name, figure in outcome.figures.items():
            figures[name].append(figure)
    wins = Counter(each.winner for each in finished)

    def middle(numbers: Sequence[float]) -> float | None:
        return median(numbers) if numbers else None

    return {
        "games": len(played),
        "finished": len(finished),
        "errors": len(played) - len(finished),
        "wins": {side: wins[side] for side in (*trial.sides, "draw")},
        "decisions": sum(each.prompts.total() for each in played),
        "seconds": round(sum(each.seconds for each in played), 3),
        "turns_median": middle([each.turns for each in finished]),
        "handoffs_median": middle([each.handoffs for each in finished]),
        "handoffs_per_turn_median": middle(
            [round(each.handoffs / max(each.turns, 1), 2) for each in finished]
        ),
        "prompts_median": {
            seat: middle([each.prompts[seat] for each in finished]) for seat in trial.players
        },
        "means": {name: round(fmean(figures[name]), 4) for name in sorted(figures)},
        "failures": [
            {"seed": each.seed, "options": each.options, "error": each.error}
            for each in played
            if each.error
        ],
    }


def summary_lines(totals: Mapping[str, Any]) -> Iterator[str]:
    def pairs(numbers: Mapping[str, float]) -> str:
        return ", ".join(f"{name} {number:g}" for name, number in numbers.items())

    games, errors = counted(totals["games"], "game"), counted(totals["errors"], "error")
    yield f"{games}: {totals['finished']} finished, {errors}"
    yield f"{totals['decisions']} decisions, {totals['seconds'] / totals['games']:.2f} CPU s a game"
    if totals["finished"]:
        yield f"Wins: {pairs(totals['wins'])}"
        yield f"Medians: {totals['turns_median']:g} turns, {totals['handoffs_median']:g} hand-offs"
        yield f"Median prompts: {pairs(totals['prompts_median'])}"
    yield from (f"Mean {name}: {mean:g}" for name, mean in totals["means"].items())
    for failure in totals["failures"][:ERRORS_SHOWN]:
        yield f"Repeat with --seed {failure['seed']} --games 1: {failure['error']}"


def _play_by_id(trial: Trial, seed: int) -> Outcome:
    return play(catalogue.load(trial.game, trial.pack), trial, seed)


def _play_out(game: Game[Any, Any], trial: Trial, outcome: Outcome) -> None:
    """A player stays at the table for as long as the game waits on them, as in a sitting."""
    match, events = Match.start(game, seed_from(outcome.seed), trial.scenario, outcome.options)
    known = players(game)
    history = {seat: heard_by(seat, events) for seat in match.seats}
    rngs = {seat: Random(f"{seat}:{outcome.seed}") for seat in match.seats}
    seat = None
    while not match.result:
        if outcome.prompts.total() >= MOST_DECISIONS:
            raise RuntimeError(f"no end after {MOST_DECISIONS} decisions")
        waiting = match.waiting
        seat = seat if seat is not None and seat in waiting else waiting[0]
        choose = known[trial.players.get(seat, "computer")]
        answer = choose(match.view(seat), history[seat], rngs[seat].getrandbits(32))
        events = match.answer(seat, answer)
        for each, heard in history.items():
            heard += heard_by(each, events)
        outcome.prompts[seat] += 1
        outcome.handoffs += len(set(match.waiting) - set(waiting))
    outcome.figures = game.figures(match.state)
    outcome.turns, outcome.winner = match.state.turn, match.result.winner or "draw"
