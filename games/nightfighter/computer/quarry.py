"""The tracks as things to hunt: markers, the odds on each hex, and a sample to steer by."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from games.nightfighter.computer import belief, cells, raid
from games.nightfighter.computer.cells import Cell, cell_of
from games.nightfighter.computer.raid import Kind
from games.nightfighter.computer.tracks import Track, gathered
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Marker
from games.nightfighter.view import SortieView

T = TypeVar("T")

SAMPLE = 28
AWAITED_TURNS = 5
FAINT = 5e-4
FOUND_LATER = 0.7
"""The most that all the unseen bombers together are worth, beside one that has a marker."""


class Lead(NamedTuple):
    """A bomber that may be in `cell` now. One that enters on turn `due` is short of the map."""

    kind: Kind
    cell: Cell
    due: int = 0


@dataclass
class Quarry:
    """Each fighter's choice lessens what is left here for the next.

    `shown` has each marker with its share of a whole bomber's worth. `unseen` is the number of
    other bombers to expect in each hex, and `leads` a sample of them with weights.
    """

    shown: list[tuple[Marker, Lead, float]]
    unseen: raid.Odds
    leads: dict[Lead, float]


def survey(kit: Kit, view: SortieView, tracks: list[Track], rng: Random) -> Quarry:
    kinds = {it.marked: it.likeliest for it in tracks if it.marked is not None}
    shown = [
        (marker, Lead(kinds[cell]._replace(facing=marker.facing), cell), 1.0)
        for marker in view.markers
        if (cell := cell_of(marker.hex)) in kinds
    ]
    hidden = [track for track in tracks if track.marked is None]
    unseen = _merged(hidden)
    weights: dict[Lead, float] = {}
    for due, odds in {0: unseen, **_awaited(kit, view, tracks)}.items():
        crowd = _crowds(odds)
        for kind, places in odds.items():
            back = sum(kind.move(turn + 1) for turn in range(view.turn, due))
            for cell, chance in places.items():
                weights[Lead(kind, cell - back, due)] = chance * min(1, crowd[cell])
    whole = FOUND_LATER * min(1, sum(weights.values()))
    sample = sampled(list(weights.items()), SAMPLE, rng)
    return Quarry(shown, unseen, {lead: share * whole for lead, share in sample.items()})


def sampled(weighted: Sequence[tuple[T, float]], size: int, rng: Random) -> dict[T, float]:
    """At most `size` of them, taken at even steps through the weights, with shares of 1."""
    stride = sum(weight for _, weight in weighted) / size
    sample: dict[T, float] = defaultdict(float)
    owed = rng.random()
    for item, weight in weighted if stride else ():
        picks, owed = divmod(owed + weight / stride, 1)
        if picks:
            sample[item] += picks / size
    return sample


def _merged(tracks: Sequence[Track], times: float = 1) -> raid.Odds:
    """Kinds that differ only in what hears them fly alike."""
    guesses = []
    for track in tracks:
        for kind, places in track.aloft.items():
            plain = kind._replace(heard=frozenset())
            guesses += [(plain, cell, it * times) for cell, it in places.items() if it > FAINT]
    return gathered(guesses)


def _awaited(kit: Kit, view: SortieView, tracks: list[Track]) -> dict[int, raid.Odds]:
    red, awaited = belief.red_chance(tracks), {}
    for due in range(view.turn + 1, view.turn + AWAITED_TURNS + 1):
        if count := sum(track.late.get(due, 0) for track in tracks):
            entrant = belief.tinted(kit, Track(raid.entering(kit, due % 2, frozenset())), red)
            awaited[due] = _merged([entrant], count)
    return awaited


def _crowds(odds: raid.Odds) -> dict[Cell, float]:
    """The bombers to expect in and around each hex. Where that is high, a search will find one."""
    total: dict[Cell, float] = defaultdict(float)
    for places in odds.values():
        for cell, chance in places.items():
            total[cell] += chance
    around = cells.disc(1)
    return {cell: sum([total.get(cell + it, 0) for it in around]) for cell in total}
