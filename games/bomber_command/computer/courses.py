"""How Germany expects a main force to fly: mostly towards its goal, and then home."""

import math
from functools import lru_cache
from typing import NamedTuple

from games.bomber_command.kit import Kit
from games.bomber_command.terms import BERLIN, ENGLAND
from games.core.hexes import Hex

WAITING = Hex("waiting")
"""Where a raid is before it enters the map. `ENGLAND` is where it is afterwards."""

DETOUR = (1, 0.22, 0.015)
"""How likely a step is that gains on the goal, keeps level with it, or loses."""
SHUNNED_FLAK = 0.5
FAR_ENTRY = 0.55
"""How likely an entry is for each hex that it adds to the route."""
SLOW_ENTRY = 0.25
UNLIKELY = 0.004


class Course(NamedTuple):
    """A raid's head, and where it is bound: its target's hex, or England."""

    goal: Hex
    hex: Hex


class Move(NamedTuple):
    """One turn's flight. `held` are the hexes that the raid then holds, head first.

    `passed` are those that some part of it enters (9.1.2). `bombed` is its target's, if reached.
    """

    chance: float
    to: Course
    held: tuple[Hex, ...]
    passed: tuple[Hex, ...]
    bombed: Hex | None


def _steps(kit: Kit, course: Course) -> list[tuple[float, Hex]]:
    goal, here = course
    if here == ENGLAND or (goal == ENGLAND and here in kit.exits):
        return [(1, ENGLAND)]
    costs = kit.costs_to(goal)
    if here == WAITING:
        nearest = min(costs[entry] for entry in kit.entries)
        weights = [(FAR_ENTRY ** (costs[entry] - nearest), entry) for entry in kit.entries]
    else:
        weights = [
            (
                DETOUR[costs[each] - costs[here] + 1]
                * (1 if kit.hexes[each].area_flak is None or each == goal else SHUNNED_FLAK),
                each,
            )
            for each in kit.adjacent(here)
        ]
    total = sum(weight for weight, _ in weights)
    return [(weight / total, each) for weight, each in weights]


def _stepped(course: Course, hex_: Hex) -> Course:
    return Course(ENGLAND if hex_ == course.goal else course.goal, hex_)


@lru_cache(maxsize=32768)
def moves(kit: Kit, course: Course) -> tuple[Move, ...]:
    """7.2, 4.2.2: two hexes, or perhaps one on entry. The likeliest come first."""
    found = []
    for first, middle in _steps(kit, course):
        halfway = _stepped(course, middle)
        slow = SLOW_ENTRY * (course.hex == WAITING)
        ways = [(first * slow, halfway, [middle])]
        ways += [
            (first * second * (1 - slow), _stepped(halfway, end), [end, middle])
            for second, end in _steps(kit, halfway)
        ]
        for chance, to, flown in ways:
            if (chance > UNLIKELY and to.hex != course.hex) or (to.hex == ENGLAND and chance):
                found.append(_move(kit, chance, course, to, flown))
    total = sum(move.chance for move in found)
    found.sort(key=lambda move: -move.chance)
    return tuple(move._replace(chance=move.chance / total) for move in found)


def _move(kit: Kit, chance: float, start: Course, to: Course, flown: list[Hex]) -> Move:
    """7.2.2: in Berlin the stream trails two hexes behind the head."""
    long = kit.scenario == BERLIN
    passed = [*flown, start.hex] if long else flown
    return Move(
        chance,
        to,
        tuple(each for each in (passed if long else flown[:1]) if each in kit.hexes),
        tuple(each for each in passed if each in kit.hexes),
        start.goal if start.goal != to.goal else None,
    )


@lru_cache(maxsize=32768)
def turns_left(kit: Kit, course: Course) -> int:
    """How many more moves the raid makes before it nears England."""
    if course.hex not in kit.hexes:
        return 0
    hexes = kit.costs_to(course.goal)[course.hex] + kit.costs_to(ENGLAND)[course.goal]
    return max(0, math.ceil(hexes / 2) - 2)
