"""What happened, in words, for a named audience."""

from collections.abc import Iterable

from msgspec import Struct

from games.core.dice import Roll
from games.core.seats import EVERYONE, Audience, Seat


class Event(Struct, frozen=True, omit_defaults=True):
    """Events carry no number: a gap in a sequence would show that a secret was told.

    `kind` is a stable name for programs. A `minor` event is routine, such as a safe take-off,
    and may be shown small.
    """

    audience: Audience
    turn: int
    phase: str
    kind: str
    text: str
    rule: str = ""
    roll: Roll | None = None
    minor: bool = False

    def reaches(self, seat: Seat | None) -> bool:
        return self.audience == EVERYONE or seat in self.audience

    @property
    def working(self) -> str:
        """The small print: the dice and the rule."""
        parts = [str(self.roll) if self.roll else "", f"rule {self.rule}" if self.rule else ""]
        return " · ".join(part for part in parts if part)


def heard_by(seat: Seat | None, events: Iterable[Event]) -> list[Event]:
    """The events that a seat, or with None a spectator, may read."""
    return [event for event in events if event.reaches(seat)]
