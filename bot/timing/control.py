"""A table's time control: a limit for each move, a chess clock, or none."""

from dataclasses import dataclass
from datetime import timedelta

from bot.timing import durations
from bot.timing.durations import DAY, MINUTE, span
from db.tables import Timeout
from games.core.orders import Refusal
from games.core.words import squash

USUAL = "1 day"
NO_LIMIT = ("none", "nolimit", "off", "unlimited", "untimed")
SHORTEST, LONGEST_MOVE, LONGEST_CLOCK = 5 * MINUTE, 14 * DAY, 60 * DAY
CONSEQUENCES = {
    Timeout.COMPUTER: "the computer moves for you",
    Timeout.FORFEIT: "you forfeit",
    Timeout.WAIT: "the game keeps waiting",
}


@dataclass(frozen=True)
class TimeControl:
    """With an `increment`, `limit` is a chess clock's time for the whole game."""

    limit: timedelta | None
    increment: timedelta | None = None
    timeout: Timeout = Timeout.COMPUTER

    @classmethod
    def read(cls, text: str, timeout: Timeout = Timeout.COMPUTER) -> "TimeControl":
        """`36h` is for each move, `3d+4h` is a chess clock, and `none` is no limit."""
        if squash(text) in NO_LIMIT:
            return cls(None)
        limit, plus, increment = text.partition("+")
        if not plus:
            return cls(durations.read(limit, SHORTEST, LONGEST_MOVE), None, timeout)
        if not limit.strip() or not increment.strip() or "+" in increment:
            raise Refusal("A chess clock is one time plus one increment, such as 3d+4h.")
        nothing = timedelta()
        added = nothing if increment.strip() == "0" else durations.read(increment, nothing, 7 * DAY)
        return cls(durations.read(limit, SHORTEST, LONGEST_CLOCK), added, timeout)

    @property
    def fair(self) -> timedelta:
        """Time enough for one move."""
        if self.limit is None:
            return DAY
        if self.increment is None:
            return self.limit
        return max(self.limit // 4 // MINUTE * MINUTE, self.increment, SHORTEST)

    @property
    def grace(self) -> timedelta:
        """What an extension adds."""
        return min(self.fair, DAY)

    @property
    def pace(self) -> str:
        if self.limit is None:
            return "No time limit"
        if self.increment is None:
            return f"{span(self.limit)} for each move"
        return f"Chess clock: {span(self.limit)} each, plus {span(self.increment)} a move"

    def __str__(self) -> str:
        return f"{self.pace}, then {CONSEQUENCES[self.timeout]}" if self.limit else self.pace
