"""Flat-topped hexes named by column letter and row. B, D, F... sit half a hex lower."""

import math
from functools import cache
from typing import NewType

Hex = NewType("Hex", str)

DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""Axial steps, clockwise from north."""


@cache
def axial(hex_: Hex) -> tuple[int, int]:
    column = ord(hex_[0]) - ord("A")
    return column, int(hex_[1:]) - column // 2


def _named(q: int, r: int) -> Hex:
    return Hex(f"{chr(ord('A') + q)}{r + q // 2}")


@cache
def neighbours(hex_: Hex) -> tuple[Hex, ...]:
    """All six, clockwise from north, whether or not a map has them."""
    q, r = axial(hex_)
    return tuple(_named(q + dq, r + dr) for dq, dr in DIRECTIONS)


@cache
def distance(one: Hex, other: Hex) -> int:
    (q1, r1), (q2, r2) = axial(one), axial(other)
    return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))


def direction(start: Hex, end: Hex) -> int:
    """0 to 5, clockwise from north, for adjacent hexes."""
    return neighbours(start).index(end)


@cache
def centre(hex_: Hex) -> tuple[float, float]:
    """East and south of A0's centre, in hexes from flat to flat."""
    q, r = axial(hex_)
    return q * math.sqrt(3) / 2, r + q / 2


def reading_order(hex_: Hex) -> tuple[str, int]:
    return hex_[0], int(hex_[1:])
