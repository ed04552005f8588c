"""Standing orders: what a seat wants done when it is not asked."""

from msgspec import Struct


class Standing(Struct, frozen=True):
    """An instruction about one subject. It lapses after turn `until`, or with None never."""

    value: str
    until: int | None = None


StandingOrders = dict[str, Standing]
"""By subject. A subject that is absent is on the game's default."""
