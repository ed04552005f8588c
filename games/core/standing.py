"""Standing orders: what a seat wants done when it is not asked."""

from typing import NamedTuple

from msgspec import Struct

CARRY_ON = "carry on"
"""The subject of an order to skip routine prompts. Its value names one of the game's wakes."""


class Wake(NamedTuple):
    """What ends a carry-on: a public event of one of these kinds."""

    label: str
    kinds: tuple[str, ...]


class Standing(Struct, frozen=True):
    """An instruction about one subject. It lapses after turn `until`, or with None never."""

    value: str
    until: int | None = None


StandingOrders = dict[str, Standing]
"""By subject. A subject that is absent is on the game's default."""
