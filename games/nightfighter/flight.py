"""9.1, 9.2: flight paths, for fighters and for intruders in pursuit.

A path is a run of moves. `AHEAD` is one hex, and `LEFT` or `RIGHT` a turn of 60 degrees.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from games.core.hexes import Hex, Spot
from games.core.orders import Refusal
from games.nightfighter import grid
from games.nightfighter.grid import AHEAD, TURNS

Moves = tuple[str, ...]


class Course(NamedTuple):
    """`hexes` are those entered. Only the last can be off the map (9.2.1)."""

    moves: Moves
    hexes: tuple[Hex, ...]
    end: Spot

    @property
    def turns(self) -> int:
        return len(self.moves) - len(self.hexes)

    @property
    def leaves(self) -> bool:
        return self.end.hex not in grid.MAP

    @property
    def cornered(self) -> bool:
        return cornered(self.end)

    def then(self, move: str) -> "Course":
        hex_, facing = self.end.hex, self.end.facing
        if move in TURNS:
            return Course((*self.moves, move), self.hexes, Spot(hex_, (facing + TURNS[move]) % 6))
        onward = grid.step(hex_, facing)
        return Course((*self.moves, move), (*self.hexes, onward), Spot(onward, facing))

    def __str__(self) -> str:
        runs = ((move, len(list(run))) for move, run in groupby(self.moves))
        return ", ".join(f"{move} {count}" if move == AHEAD else move for move, count in runs)


def cornered(spot: Spot) -> bool:
    """9.2, 9.2.1: whether every way on from here leaves the map, however tightly it turns."""
    return spot not in _open_sky()


@cache
def _open_sky() -> frozenset[Spot]:
    spots = {Spot(hex_, facing) for hex_ in grid.HEXES for facing in range(6)}
    onward = {
        it: [Spot(grid.step(it.hex, it.facing), (it.facing + turn) % 6) for turn in (-1, 0, 1)]
        for it in spots
    }
    while dead_ends := {spot for spot in spots if spots.isdisjoint(onward[spot])}:
        spots -= dead_ends
    return frozenset(spots)


def trace(start: Spot, moves: Sequence[str]) -> Course:
    course = Course((), (), start)
    for move in moves:
        if course.leaves:
            raise Refusal("That path has left the map, and there is no way back (9.2.1).")
        if move in TURNS and course.moves[-1:] != (AHEAD,):
            raise Refusal(
                "Go ahead first: a fighter can turn once in each hex that it enters (9.2)."
            )
        course = course.then(move)
    return course


@lru_cache(maxsize=256)
def courses(
    start: Spot,
    least: int,
    most: int,
    *,
    straight: bool = False,
    via: tuple[Hex, ...] = (),
    stop: Hex | None = None,
) -> tuple[Course, ...]:
    """The plainest path to each hex and facing that can be reached through `via`, in that order.

    A straight path comes before any that turns, and a short one before a long one (19.1.3).
    A path that enters `stop` ends there, however short it is (27.2.4).
    """
    best: dict[Spot, Course] = {}
    front = {(start, 0): Course((), (), start)}
    for spent in range(most + 1):
        for (_, passed), course in front.items():
            if passed == len(via) and (spent >= least or course.leaves or stop in course.hexes):
                best[course.end] = min(best.get(course.end, course), course, key=_plainness)
        behind, front = front, {}
        for (_, passed), course in behind.items():
            for onward in (
                _onward(course, straight) if spent < most and stop not in course.hexes else ()
            ):
                key = onward.end, passed + (via[passed : passed + 1] == (onward.end.hex,))
                front[key] = min(front.get(key, onward), onward, key=_plainness)
    return tuple(sorted(best.values(), key=_plainness))


def _onward(course: Course, straight: bool) -> Iterator[Course]:
    if not course.leaves:
        yield (moved := course.then(AHEAD))
        if not straight and not moved.leaves:
            yield from map(moved.then, TURNS)


def _plainness(course: Course) -> tuple[bool, int, int]:
    return course.turns > 0, len(course.hexes), course.turns
