"""Hexes as integers, so that a move or an offset is one addition. They run on past the map."""

from functools import cache

from games.core.hexes import DIRECTIONS, Hex, axial, numbered
from games.nightfighter import grid
from games.nightfighter.terms import Arc

Cell = int
"""A place, or the difference between two."""

STRIDE = 256
STEPS = tuple(STRIDE * q + r for q, r in (DIRECTIONS[(3 - facing) % 6] for facing in range(6)))
"""One hex on each facing."""


def cell_of(hex_: Hex) -> Cell:
    q, r = axial(hex_)
    return STRIDE * q + r


HEX_AT = {cell_of(hex_): hex_ for hex_ in grid.HEXES}
_MIDDLE = numbered(49, 50)


def _axial(cell: Cell) -> tuple[int, int]:
    q = (cell + STRIDE // 2) // STRIDE
    return q, cell - STRIDE * q


def column(cell: Cell) -> int:
    return _axial(cell)[0] + 1


@cache
def span(offset: Cell) -> int:
    """2.1.4"""
    q, r = _axial(offset)
    return max(abs(q), abs(r), abs(q + r))


@cache
def disc(radius: int) -> tuple[Cell, ...]:
    across = range(-radius, radius + 1)
    return tuple(it for q in across for r in across if span(it := STRIDE * q + r) <= radius)


@cache
def in_arc(offset: Cell, facing: int, arc: Arc) -> bool:
    """19.1.1"""
    q, r = _axial(cell_of(_MIDDLE) + offset)
    return grid.in_arc(_MIDDLE, facing, arc, numbered(q + 1, r + q // 2))


@cache
def fan(facing: int, arc: Arc, radius: int) -> frozenset[Cell]:
    return frozenset(offset for offset in disc(radius) if in_arc(offset, facing, arc))


@cache
def towards(offset: Cell) -> tuple[Cell, ...]:
    """13.1.2: the steps that a sweep may take towards that offset."""
    least = min(span(offset - step) for step in STEPS)
    return tuple(step for step in STEPS if span(offset - step) == least)


def slips(cell: Cell, facing: int) -> list[Cell]:
    """16.0, 17.4.3: the three equally likely places of a bomber that has been lost."""
    aside = (cell + STEPS[(facing + turn) % 6] for turn in (2, 4))
    return [cell, *(each if each in HEX_AT else cell for each in aside)]
