"""The limit on how fast one person can use commands and controls."""

from dataclasses import dataclass, field
from time import monotonic

WINDOW_SECONDS = 60


@dataclass
class Throttle:
    """Counts in whole windows, so that it holds only those who were active in the last."""

    most: int = 120
    _window: int = 0
    _counts: dict[int, int] = field(default_factory=dict)

    def wait(self, person: int) -> int:
        """Count one use. Gives the seconds until it would be allowed, or 0 if it is."""
        window, elapsed = divmod(int(monotonic()), WINDOW_SECONDS)
        if window != self._window:
            self._window, self._counts = window, {}
        self._counts[person] = self._counts.get(person, 0) + 1
        return WINDOW_SECONDS - elapsed if self._counts[person] > self.most else 0
