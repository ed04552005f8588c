"""Flat-topped hexes named by column and row, as `G12` or as `0712`.

Every second column (B, D, F... or 02, 04, 06...) sits half a hex towards the higher rows.
"""

import math
from functools import cache, lru_cache
from typing import NewType

from msgspec import Struct

Hex = NewType("Hex", str)

DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""Axial steps, clockwise from north."""


class Spot(Struct, frozen=True):
    """A hex, and one of six facings in it."""

    hex: Hex
    facing: int


@cache
def axial(hex_: Hex) -> tuple[int, int]:
    if _is_numbered(hex_):
        column, row = int(hex_[:2]) - 1, int(hex_[2:])
    else:
        column, row = ord(hex_[0]) - ord("A"), int(hex_[1:])
    return column, row - column // 2


def numbered(column: int, row: int) -> Hex:
    return Hex(f"{column:02}{row:02}")


def _is_numbered(hex_: Hex) -> bool:
    """A first digit is not enough: far off a lettered map, columns run on before A into digits."""
    return len(hex_) == len("0101") and hex_.isdigit()


def _named(q: int, r: int, like: Hex) -> Hex:
    row = r + q // 2
    return numbered(q + 1, row) if _is_numbered(like) else Hex(f"{chr(ord('A') + q)}{row}")


@cache
def neighbours(hex_: Hex) -> tuple[Hex, ...]:
    """All six, clockwise from north, whether or not a map has them."""
    q, r = axial(hex_)
    return tuple(_named(q + dq, r + dr, hex_) for dq, dr in DIRECTIONS)


@lru_cache(maxsize=2**16)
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
