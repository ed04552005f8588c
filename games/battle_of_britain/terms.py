"""The book's words as types, and its six ways to play (13)."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from games.core.seats import Seat

COLOURS = (Seat("red"), Seat("blue"), Seat("green"), Seat("yellow"))
"""3.5: the German commanders, in clockwise order."""
BRITISH, GERMAN = Seat("british"), Seat("german")

GERMAN_HAND, BRITISH_HAND = 5, 6  # 5
MOST_AIRCRAFT, MOST_ACES = 3, 2  # 7.2.2, 7.3
MOST_RAIDS = 2  # 7.2.2, 7.2.3: in one area, and by night in all.


class Area(IntEnum):
    RADAR = 1
    AIRFIELDS = 2
    LONDON = 3
    CITIES = 4

    @property
    def label(self) -> str:
        return ("Radar", "Airfields", "London", "Other cities")[self - 1]

    @property
    def phrase(self) -> str:
        return ("the radar", "the airfields", "London", "the other cities")[self - 1]


TOWNS = (Area.LONDON, Area.CITIES)


class Phase(StrEnum):
    """4. While an area is resolved, the phase has its name."""

    PLACING = "Placing"
    REFILL = "Refill"


class Kind(StrEnum):
    """3.1, 3.2, 3.3"""

    FIGHTER = "fighter"
    BOMBER = "bomber"
    FLAK = "flak"
    BALLOONS = "balloons"
    ACE = "ace"
    COMMAND = "command"


DEFENCES = (Kind.FLAK, Kind.BALLOONS)


class Effect(StrEnum):
    """3.1.4, 3.2.4, 12.1: what a command does."""

    NONE = "none"
    REPRISAL = "reprisal"
    ABREAST = "abreast"
    AMBUSH = "ambush"
    BOUNCE = "bounce"
    FORMATION = "formation"
    AIM = "aim"


class Directive(StrEnum):
    """3.1.5, 12.2: the two event cards, in the order in which they act."""

    ADLER = "Adlerangriff"
    LONDON = "Target London"

    @property
    def area(self) -> Area:
        return Area.AIRFIELDS if self is Directive.ADLER else Area.LONDON


class Fate(StrEnum):
    FLYING = "flying"
    HOME = "home"
    DOWN = "down"


class Roles(StrEnum):
    ROTATING = "rotating"
    FIXED = "fixed"
    COOPERATIVE = "co-operative"


class Mode(NamedTuple):
    """`extras` are the sets added to the British deck. The rest limit a turn's British cards."""

    title: str
    blurb: str
    roles: Roles
    commanders: int
    extras: tuple[str, ...] = ()
    cards: int = 4
    in_area: int = 2
    fighters: int = 4
    defences: int = 4

    @property
    def colours(self) -> tuple[Seat, ...]:
        return COLOURS[: self.commanders]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (*[BRITISH] * (self.roles is Roles.FIXED), *self.colours)


_ROTATING = "Each takes a turn as the RAF, and the winning side's best scorer wins"
_FIXED = "One player is the RAF all game, against a German team"
_TOGETHER = "Everyone is German, against an RAF that follows a script"
MODES = {
    "rotating-4": Mode("Rotating Four", _ROTATING, Roles.ROTATING, 4),
    "rotating-3": Mode("Rotating Three", _ROTATING, Roles.ROTATING, 3, ("three",), 3, 2, 2, 1),
    "fixed-4": Mode("Fixed Four", _FIXED, Roles.FIXED, 3),
    "fixed-3": Mode("Fixed Three", _FIXED, Roles.FIXED, 2, ("three",), 3, 2, 2, 1),
    "co-op-3": Mode("Co-op Three", _TOGETHER, Roles.COOPERATIVE, 3, ("three", "co-op"), 3, 3),
    "co-op-2": Mode("Co-op Two", _TOGETHER, Roles.COOPERATIVE, 2, ("three", "co-op", "two"), 3, 3),
}
"""13.1, 13.2, 13.3"""
