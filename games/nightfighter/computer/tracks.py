"""The odds on one raider, and Bayes' rule over several that are taken to be independent."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import prod

from games.nightfighter.computer.cells import Cell
from games.nightfighter.computer.raid import Kind, Odds

DOUBT = 0.001
"""What is left of odds that a report rules out, in case a sighting went to the wrong track."""
NEGLIGIBLE = 2e-5

Reading = Callable[[Kind, Cell], tuple[int, float] | None]
"""A raider's range from a search, and the chance of the answer if no other is nearer.

It is None for a raider that the search cannot hear.
"""


@dataclass(frozen=True)
class Track:
    """`late` is the chance that it enters on each turn to come, and `gone` that it has left.

    `marked` is where its marker last stood, while it has one. `lean` is the odds on red against
    yellow that its column gives (8.1.2).
    """

    aloft: Odds = field(default_factory=dict)
    late: dict[int, float] = field(default_factory=dict)
    gone: float = 0
    marked: Cell | None = None
    lean: float = 1

    def __iter__(self) -> Iterator[tuple[Kind, Cell, float]]:
        return ((kind, *each) for kind, cells in self.aloft.items() for each in cells.items())

    @property
    def absent(self) -> float:
        return self.gone + sum(self.late.values())

    @property
    def likeliest(self) -> Kind:
        return max(self.aloft, key=lambda kind: sum(self.aloft[kind].values()))

    def given(self, likelihood: Callable[[Kind, Cell], float], absent: float = 1) -> "Track":
        """After evidence with that likelihood, and with `absent` if it is not on the map."""
        weighed = {
            kind: {cell: odds * (likelihood(kind, cell) + DOUBT) for cell, odds in cells.items()}
            for kind, cells in self.aloft.items()
        }
        absent += DOUBT
        whole = absent * self.absent + sum(sum(cells.values()) for cells in weighed.values())
        least = whole * NEGLIGIBLE
        aloft = {
            kind: kept
            for kind, cells in weighed.items()
            if (kept := {cell: odds / whole for cell, odds in cells.items() if odds > least})
        }
        late = {turn: odds * absent / whole for turn, odds in self.late.items()}
        return replace(self, aloft=aloft, late=late, gone=self.gone * absent / whole)


def gathered(guesses: Iterable[tuple[Kind, Cell, float]]) -> Odds:
    odds: Odds = {}
    for kind, cell, chance in guesses:
        cells = odds.setdefault(kind, {})
        cells[cell] = cells.get(cell, 0) + chance
    return odds


def none_in(tracks: Sequence[Track], chances: dict[Cell, float]) -> list[Track]:
    """After a search that had those chances of finding a raider, and found no new one."""
    return [
        track.given(lambda _, cell: 1 - chances.get(cell, 0))
        if track.marked is None and any(chances.keys() & it for it in track.aloft.values())
        else track
        for track in tracks
    ]


def one_in(tracks: Sequence[Track], cells: frozenset[Cell], silence: float = 0) -> list[Track]:
    return nearest(tracks, lambda _, cell: (0, 1) if cell in cells else None, silence)


def nearest(tracks: Sequence[Track], reading: Reading, silence: float) -> list[Track]:
    """After an answer that the nearest raider decides. `silence` is its chance if there is none."""
    echoes = {at: it for at, track in enumerate(tracks) if (it := _Echo(track, reading)).odds}
    ranges = sorted({each for echo in echoes.values() for each in echo.odds})
    after = list(tracks)
    for at, echo in echoes.items():
        others = [other for other in echoes.values() if other is not echo]
        after[at] = echo.weighed(tracks[at], others, ranges, silence)
    return after


class _Echo:
    """One track as a search hears it: by range, its `odds` and the part that `fits` the answer."""

    def __init__(self, track: Track, reading: Reading) -> None:
        self.readings: dict[Kind, dict[Cell, tuple[int, float]]] = {}
        self.odds: dict[int, float] = defaultdict(float)
        self.fits: dict[int, float] = defaultdict(float)
        for kind, cells in track.aloft.items():
            heard = self.readings[kind] = {}
            for cell, odds in cells.items():
                if read := reading(kind, cell):
                    heard[cell] = read
                    self.odds[read[0]] += odds
                    self.fits[read[0]] += odds * read[1]

    def weighed(
        self, track: Track, others: list["_Echo"], ranges: list[int], silence: float
    ) -> Track:
        # By range: the chance that a nearer raider gave the answer, that none is nearer, and
        # that one at the same range gave it.
        rivals: dict[int, tuple[float, float, float]] = {}
        beyond, explained, clear = [1.0] * len(others), 0.0, 1.0
        for range_ in ranges:
            hazard = fitting = 0.0
            for at, other in enumerate(others):
                if range_ in other.odds:
                    hazard += other.odds[range_] / beyond[at]
                    fitting += other.fits[range_] / beyond[at]
                    beyond[at] = max(beyond[at] - other.odds[range_], 1e-9)
            level = (clear - prod(beyond)) * fitting / hazard if hazard else 0
            rivals[range_] = explained, clear, level
            explained, clear = explained + level, prod(beyond)
        unheard = explained + clear * silence

        def likelihood(kind: Kind, cell: Cell) -> float:
            if read := self.readings[kind].get(cell):
                nearer, none_nearer, level = rivals[read[0]]
                return nearer + max(none_nearer * read[1], level / 2)
            return unheard

        return track.given(likelihood, unheard)
