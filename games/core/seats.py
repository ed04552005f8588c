"""Who sits at a game, and who may hear what."""

from typing import NewType

Seat = NewType("Seat", str)

Audience = tuple[Seat, ...]

EVERYONE: Audience = (Seat("*"),)
"""Every seat and the spectators."""
