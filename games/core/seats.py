"""Who sits at a game, and who may hear what."""

from typing import NewType

Seat = NewType("Seat", str)

Side = Seat
"""Those who win together. A side of one has its seat's name, and a side that the rules alone play
has no seat."""

Audience = tuple[Seat, ...]

EVERYONE: Audience = (Seat("*"),)
"""Every seat and the spectators."""
