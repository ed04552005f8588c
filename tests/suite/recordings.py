"""Random games of everything in the catalogue, played once and read by many tests.

A game joins the suite with `tests/games/<game>/suite.py`, which gives `SECRETS` (see
`secrecy.Secret`); `conserved(state)`, a value that no move may change; and `nudge(view)`, an
answer that leads where blind play seldom goes, or None. Every other game is nudged. `UNDOES` is
false for a game in which an answer can never be taken back. `trimmed(scenario, options)` may cut
down options that make a game very long. `staged(game)` may give saves to freeze, at questions that
play seldom reaches.
"""

import importlib
import os
from contextlib import ExitStack, contextmanager
from functools import cache
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from games.core import catalogue
from games.core.dice import seed_from
from games.core.events import Event, heard_by
from games.core.match import Match
from games.core.orders import Answer
from games.core.seats import Seat
from games.core.state import Question

GAMES_A_SCENARIO = 3
MOST_MOVES = 5000
INSTRUCTION_CHANCE = 0.1
SAMPLE_ONE_IN = 1 if os.environ.get("EVERY_POSITION") else 7


class Table(NamedTuple):
    game_id: str
    scenario: str

    def __str__(self):
        return f"{self.game_id}-{self.scenario}"

    @property
    def game(self):
        return catalogue.load(self.game_id)


TABLES = [
    Table(game_id, scenario.id)
    for game_id in catalogue.ids()
    for scenario in catalogue.load(game_id).scenarios
]


class Move(NamedTuple):
    """An answer, or with `standing` a change of standing orders, between two saves."""

    before: bytes
    seat: Seat
    standing: bool
    answer: Answer
    events: list[Event]
    after: bytes

    def decision(self, match):
        if self.standing:
            return match.game.standing_orders(match.view(self.seat))
        return match.decision(self.seat)

    def make(self, match):
        return (match.instruct if self.standing else match.answer)(self.seat, self.answer)


class Recording(NamedTuple):
    """`reached` are the kinds of step that were run or answered."""

    opening: list[Event]
    moves: list[Move]
    reached: set[type]

    def history(self, seat, moves_made):
        later = [event for move in self.moves[:moves_made] for event in move.events]
        return heard_by(seat, [*self.opening, *later])


def particulars(game_id):
    return importlib.import_module(f"tests.games.{game_id.replace('-', '_')}.suite")


def spread(game, seed):
    """Seed 0 has the default options, seed 1 the last value of each, and the rest a mixture."""
    rng = Random(seed)
    return {
        option.id: option.values[-seed] if seed < 2 else rng.choice(option.values)
        for option in game.options
    }


def random_moves(match, seed):
    """Play to the end, with a change of standing orders now and then."""
    rng, before = Random(seed), match.save()
    nudge, nudged = particulars(match.game.id).nudge, seed % 2
    for _ in range(MOST_MOVES):
        if match.result:
            return
        assert match.waiting, f"seed {seed}: the game waits on nobody"
        standing = rng.random() < INSTRUCTION_CHANCE
        seat = rng.choice(match.seats if standing else match.waiting)
        move = Move(before, seat, standing, (), [], b"")
        answer = nudge(match.view(seat)) if nudged and not standing else None
        move = move._replace(answer=move.decision(match).random(rng) if answer is None else answer)
        events = move.make(match)
        before = match.save()
        yield move._replace(events=events, after=before)
    raise AssertionError(f"seed {seed}: no end after {MOST_MOVES} moves")


def record(game, scenario, seed):
    trimmed = getattr(particulars(game.id), "trimmed", lambda scenario, options: options)
    options = trimmed(scenario, spread(game, seed))
    with _watching(game.steps) as reached:
        match, opening = Match.start(game, seed_from(seed), scenario, options)
        return Recording(opening, list(random_moves(match, seed)), reached)


@contextmanager
def _watching(steps):
    reached = set()

    def watched(step):
        method = "answer" if issubclass(step, Question) else "run"
        original = getattr(step, method)

        def spy(self, *arguments):
            reached.add(type(self))
            return original(self, *arguments)

        return patch.object(step, method, spy)

    with ExitStack() as stack:
        for step in steps:
            stack.enter_context(watched(step))
        yield reached


@cache
def recordings(table):
    return [record(table.game, table.scenario, seed) for seed in range(GAMES_A_SCENARIO)]


def positions(table):
    """Every move of every recording, with the match as it stood before."""
    for recording in recordings(table):
        for move in recording.moves:
            yield Match.load(table.game, move.before), move


def sampled_positions(table):
    """Those that first give each set of orders in a game, and a share of the rest.

    With EVERY_POSITION=1 in the environment, all of them.
    """
    for recording in recordings(table):
        seen = set()
        for number, move in enumerate(recording.moves):
            kind = move.seat, move.standing, frozenset(order.verb for order in move.answer)
            if kind not in seen or number % SAMPLE_ONE_IN == 0:
                seen.add(kind)
                yield Match.load(table.game, move.before), move
