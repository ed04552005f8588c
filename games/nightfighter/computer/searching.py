"""13.1: puts each search counter where its answer will say most about the bombers in reach."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from math import log
from random import Random
from statistics import fmean

from games.core.hexes import Hex
from games.nightfighter import plans
from games.nightfighter.computer import cells, evidence
from games.nightfighter.computer.cells import HEX_AT, Cell, span
from games.nightfighter.computer.hunter import Arrival, Hunter
from games.nightfighter.computer.quarry import Lead, sampled
from games.nightfighter.computer.tracks import Track
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Search
from games.nightfighter.terms import Jamming, Radar

GUESSES = 16
SKIMMED = 4
"""One guess in this many is enough to tell how much a track matters."""
FOLLOWED = 5
PLACES = 24
OUT_OF_REACH = 0.02
DROWNED = 0.3
"""13.1.2: what is learnt of a bomber for each other that is nearer to the counter."""


@dataclass
class Guess:
    """`told` is what the counters placed so far would answer if the bomber were here."""

    lead: Lead
    chance: float
    told: tuple[str, ...] = ()


Heard = list[tuple[float, list[Guess]]]


class Plot:
    """A sample of the tracks that matter most, each with how much it does."""

    def __init__(
        self, kit: Kit, tracks: list[Track], ends: Collection[tuple[Hunter, Arrival]], rng: Random
    ) -> None:
        self.kit, self.rng = kit, rng
        plotted = []
        for track in tracks:
            odds = [(Lead(kind, cell), chance) for kind, cell, chance in track]
            sample, there = sampled(odds, GUESSES, rng).items(), sum(it for _, it in odds)
            if guesses := [Guess(lead, share * there) for lead, share in sample]:
                interest = fmean(_interest(guess, ends) for guess in guesses[::SKIMMED])
                plotted.append((interest * there, guesses))
        self.tracks = sorted(plotted, key=lambda each: -each[0])

    def place(self, counter: Search, allowed: Collection[Hex]) -> Hex | None:
        """With nothing to listen for yet, a counter is left off the map."""
        heard = [
            (weight, audible)
            for weight, guesses in self.tracks
            if (audible := [it for it in guesses if evidence.hears(counter, it.lead.kind)])
        ][:FOLLOWED]
        places = [it for it in self._places(counter, heard) if HEX_AT.get(it) in allowed]
        if not places:
            return None
        jammed = plans.jamming_of(self.kit, counter.kind) is not Jamming.NONE
        best = max(places, key=lambda cell: _gain(counter, jammed, cell, heard))
        for _, guesses in heard:
            for guess in guesses:
                guess.told += (
                    _answer(counter.kind, counter.value, jammed, guess.lead.cell - best),
                )
        return HEX_AT[best]

    def _places(self, counter: Search, heard: Heard) -> Iterable[Cell]:
        """On the bombers, and far enough off for the counter's edge to part the guesses."""
        odds = [(it.lead.cell, weight * it.chance) for weight, each in heard for it in each]
        for cell, share in sampled(odds, PLACES // 2, self.rng).items():
            yield cell
            for _ in range(round(share * PLACES)):
                yield cell + self.rng.choice(cells.disc(counter.value + 1))


def _gain(counter: Search, jammed: bool, at: Cell, heard: Heard) -> float:
    """The entropy that the answer adds for each track, less as nearer ones drown it."""
    gains = []
    for weight, guesses in heard:
        split: dict[tuple[tuple[str, ...], str], float] = defaultdict(float)
        before: dict[tuple[str, ...], float] = defaultdict(float)
        range_ = 0.0
        for it in guesses:
            offset = it.lead.cell - at
            split[it.told, _answer(counter.kind, counter.value, jammed, offset)] += it.chance
            before[it.told] += it.chance
            range_ += it.chance * span(offset)
        there = sum(before.values()) or 1
        gain = sum(odds * log(before[told] / odds) for (told, _), odds in split.items() if odds > 0)
        gains.append((range_ / there, weight * gain, there))
    total, clear = 0.0, 1.0
    for _, gain, there in sorted(gains):
        total += clear * gain
        clear *= 1 if counter.kind is Radar.MEW else 1 - (1 - DROWNED) * there
    return total


@cache
def _answer(kind: Radar, value: int, jammed: bool, offset: Cell) -> str:
    """13.1, 24.5.1, 25.0: what a counter would say of a lone bomber at that offset."""
    if span(offset) <= value:
        exact = kind is Radar.MEW or (kind is Radar.GCI and not offset)
        return f"in {offset}" if exact else "contact"
    if jammed:
        return "nothing"
    if kind in (Radar.GCI, Radar.MEW):  # A plot is good to about a hex.
        return f"near {cells.column(offset) // 2} {offset % cells.STRIDE // 3}"
    return f"towards {cells.towards(offset)[0]}"


def _interest(guess: Guess, ends: Collection[tuple[Hunter, Arrival]]) -> float:
    lead = guess.lead._replace(kind=guess.lead.kind._replace(heard=frozenset()))
    best = max((hunter.chase(end.cell, end.facing, lead) for hunter, end in ends), default=0)
    return OUT_OF_REACH + best * best
