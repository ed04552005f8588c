"""9.2: where a fighter can get to over several turns.

Its path is one unbroken run of hexes, with a turn allowed in each. So whether it can be somewhere
in three turns depends only on the lengths of the paths that lead there.
"""

from functools import cache

from games.nightfighter.computer.cells import HEX_AT, STEPS, Cell

Lengths = int
"""A set of path lengths: bit n is set if it holds n."""

ANY_DETOUR = 10
"""With this many hexes to fly, a path can be padded to any greater length."""
LONGEST = 30


def between(least: int, most: int) -> Lengths:
    return (2 << most) - (1 << least) if least <= most else 0


@cache
def paths_onto(heading: int) -> tuple[dict[Cell, Lengths], ...]:
    """For each facing and offset, the paths that end there on `heading`. Edges are ignored."""
    tables: tuple[dict[Cell, Lengths], ...] = tuple({} for _ in range(6))
    front = {(0, heading)}
    for length in range(1, LONGEST + 1):
        front = {
            (offset + STEPS[before], before)
            for offset, facing in front
            for before in ((facing - 1) % 6, facing, (facing + 1) % 6)
            if length <= ANY_DETOUR or offset + STEPS[before] not in tables[before]
        }
        lengths = 1 << length | -1 << max(length, ANY_DETOUR)
        for offset, facing in front:
            tables[facing][offset] = tables[facing].get(offset, 0) | lengths
    return tables


@cache
def airworthy() -> frozenset[tuple[Cell, int]]:
    """9.2.1: the places and facings from which a fighter can stay on the map for good."""
    safe = {(cell, facing) for cell in HEX_AT for facing in range(6)}
    while doomed := {
        (cell, facing)
        for cell, facing in safe
        if not any((cell + STEPS[facing], (facing + turn) % 6) in safe for turn in (0, -1, 1))
    }:
        safe -= doomed
    return frozenset(safe)
