"""Twin games that differ in one secret, and the search for what tells them apart."""

from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from random import Random
from typing import NamedTuple

import msgspec

from games.core.dice import seed_from
from games.core.events import Event, heard_by
from games.core.match import Match
from games.core.orders import Refusal
from games.core.seats import Seat
from tests.suite import exits

SHARED_ANSWER_TRIES = 5
MOST_TWIN_ANSWERS = 25


class Secret(NamedTuple):
    """Something that only `owner` knows, or with None nobody.

    `change` redraws it at random, in place, and returns any events that this caused. It does
    nothing where there is no such secret. `revealed_by` says whether the rules let an event
    give the secret away. `scenarios` are those that have it, if not all do.
    """

    name: str
    owner: Seat | None
    change: Callable[[Match, Random], list[Event] | None]
    revealed_by: Callable[[Event], bool]
    scenarios: tuple[str, ...] = ()

    def outsiders(self, match):
        return [*(seat for seat in match.seats if seat != self.owner), None]


class Twins(NamedTuple):
    """`told` is what each twin said as its secret was changed."""

    secret: Secret
    matches: tuple[Match, Match]
    told: tuple[list[Event], list[Event]]


def reseed(match, rng):
    match.state.dice.seed = seed_from(rng.getrandbits(64))


def new_sealed_answer(seat):
    def change(match, rng):
        if seat in match.waiting and len(match.waiting) > 1:
            return match.answer(seat, match.decision(seat).random(rng))
        return None

    return change


def twins_of(game, save, secret, rng):
    """None unless the change really made the two states differ."""
    matches = Match.load(game, save), Match.load(game, save)
    told = tuple(secret.change(match, rng) or [] for match in matches)
    one, other = (msgspec.json.encode(match.state) for match in matches)
    return Twins(secret, matches, told) if one != other else None


def leaks(twins, seat, history=(), through=exits.ALL):
    """The names of the exits that tell the twins apart as they stand."""
    one, other = twins.matches
    found = [
        exit_.__name__
        for exit_ in through
        if exit_(one, seat, history) != exit_(other, seat, history)
    ]
    return found + ["messages"] * bool(_first_difference(seat, *twins.told))


def play_on(twins, seat, rng):
    """Give both twins the same answers for a while, or until the rules reveal the secret.

    Returns how many answers they stayed alike for, and what leaked.
    """
    one, other = twins.matches
    alike = 0
    while not one.result and alike < MOST_TWIN_ANSWERS:
        mover = one.waiting[0]
        answer = _shared_answer(one.decision(mover), other.decision(mover), rng)
        if answer is None:
            break
        if parting := _first_difference(
            seat, one.answer(mover, answer), other.answer(mover, answer)
        ):
            revealed = any(twins.secret.revealed_by(event) for event in parting)
            return alike, [] if revealed else ["messages", *parting]
        if not (one.result and other.result) and (found := leaks(twins, seat, (), exits.QUICK)):
            return alike, found
        alike += 1
    return alike, []


def _first_difference(seat, one, other):
    for pair in zip_longest(heard_by(seat, one), heard_by(seat, other)):
        if pair[0] != pair[1]:
            return [event for event in pair if event]
    return []


def _shared_answer(one, other, rng):
    for _ in range(SHARED_ANSWER_TRIES):
        answer = one.random(rng)
        with suppress(Refusal):
            other.read(answer)
            return answer
    return None
