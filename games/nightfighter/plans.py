"""What a pilot's answers come to, and the limits on them that the prompt and the rules share."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.core.hexes import Hex, Spot
from games.nightfighter import flight
from games.nightfighter.flight import Course
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Fighter, Search
from games.nightfighter.terms import Jamming, Radar

JAMMED_VALUE = 4  # 24.5.1
JAMMABLE = (Radar.SEARCH, Radar.GCI)  # 25.2


@dataclass
class Leg:
    """One fighter's move. `launch` is its first hex out of the beacon box (23.0).

    `goal` is the hex that was asked for, which the course may fall short of.
    """

    course: Course | None = None
    launch: Spot | None = None
    dives: int = 0
    evades: bool = False
    goal: Hex | None = None


@dataclass
class FlightPlan:
    """`legs` has every fighter that moves, and `searches` each counter that is put down."""

    legs: dict[str, Leg] = field(default_factory=dict)
    searches: dict[str, Search] = field(default_factory=dict)
    home: bool = False


class Envelope(NamedTuple):
    """Where a move starts, how long it may be, and whether it must be straight."""

    start: Spot
    least: int
    most: int
    straight: bool

    def courses(self, via: tuple[Hex, ...] = ()) -> tuple[Course, ...]:
        return flight.courses(self.start, self.least, self.most, straight=self.straight, via=via)


def envelope(kit: Kit, turn: int, fighter: Fighter, leg: Leg) -> Envelope:
    """9.1, 17.3.2, 18.0, 23.0, 27.3.1"""
    most = fighter.fit.mp(turn) + bool(leg.dives) + leg.evades
    least = most if leg.dives else min(kit.aircraft[fighter.fit.aircraft].least_mp, most)
    cost = leg.launch is not None
    start = leg.launch or Spot(fighter.hex, fighter.facing)
    return Envelope(start, least - cost, most - cost, fighter.blind(turn) and not leg.evades)


def jamming_of(kit: Kit, kind: Radar) -> Jamming:
    return kit.conditions.radar_jamming if kind in JAMMABLE else Jamming.NONE


def counter(kit: Kit, name: str, kind: Radar, value: int, fighter: str = "") -> Search:
    """A search counter that is not yet on the map."""
    heavy = jamming_of(kit, kind) is Jamming.HEAVY
    return Search(name, kind, Hex(""), JAMMED_VALUE if heavy else value, fighter)
