"""The game's fixed vocabulary."""

from enum import StrEnum

from games.core.seats import Seat

RAF, LUFTWAFFE = Seat("raf"), Seat("luftwaffe")  # 1.1

Spot = str
"""A hex such as `1835`, or the name of a movement box (2.2.1)."""

TURN = 5
"""1.5, 5.3: minutes. Every time in the game is a count of minutes since midnight."""
LEVEL = 2
"""8.1.4: heights are even numbers of angels."""
HIGHEST = 40


def clock(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


class Zone(StrEnum):
    """6.3.2, 19.1. The first ten are also the sectors (4.3.3)."""

    DUXFORD = "Duxford"
    FILTON = "Filton"
    MIDDLE_WALLOP = "Middle Wallop"
    TANGMERE = "Tangmere"
    NORTHOLT = "Northolt"
    DEBDEN = "Debden"
    NORTH_WEALD = "North Weald"
    HORNCHURCH = "Hornchurch"
    BIGGIN_HILL = "Biggin Hill"
    KENLEY = "Kenley"
    LONDON = "London"
    CHANNEL = "Channel"
    DOVER_STRAIT = "Dover Strait"
    NORTH_SEA = "North Sea"
    FRANCE = "France"


SECTORS = tuple(Zone)[:10]
SEAS = (Zone.CHANNEL, Zone.DOVER_STRAIT, Zone.NORTH_SEA)


class Terrain(StrEnum):
    """2.2.2"""

    LAND = "land"
    COAST = "coast"
    SEA = "sea"


class Site(StrEnum):
    """2.2.3, 18.1. An `airfield` is not Fighter Command's; a `base` is the Luftwaffe's (2.2.6).

    A `name`, such as a cape's, and a `headquarters` (4.3.4) have no effect.
    """

    TOWN = "town"
    PORT = "port"
    FACTORY = "factory"
    SECTOR = "sector"
    SATELLITE = "satellite"
    AIRFIELD = "airfield"
    BASE = "base"
    CH = "CH"
    CHL = "CHL"
    RELAY = "relay"
    CONVOY = "convoy"
    HEADQUARTERS = "headquarters"
    NAME = "name"


FIGHTER_FIELDS = (Site.SECTOR, Site.SATELLITE)
AIRFIELDS = (*FIGHTER_FIELDS, Site.AIRFIELD)
STATIONS = (Site.CH, Site.CHL)


class Size(StrEnum):
    """3.1.1"""

    SQUADRON = "squadron"
    FLIGHT = "flight"
    GRUPPE = "Gruppe"
    STAFFEL = "Staffel"

    @property
    def sixths(self) -> int:
        """Of a full unit: two flights or three Staffeln make one (3.3)."""
        return {Size.FLIGHT: 3, Size.STAFFEL: 2}.get(self, FULL)

    @property
    def aircraft(self) -> int:
        """13.4.3: the losses that destroy it."""
        return {Size.FLIGHT: 6, Size.STAFFEL: 8, Size.SQUADRON: 12, Size.GRUPPE: 24}[self]

    @property
    def most_disruption(self) -> int:
        """13.5.1"""
        return 3 if self is Size.GRUPPE else 1


FULL = 6


class Status(StrEnum):
    """18.2.1: the boxes of the tote board, and where else a squadron can be."""

    AVAILABLE = "available"
    READY = "ready"
    SCRAMBLING = "scrambling"
    AIRBORNE = "airborne"
    LANDED = "landed"
    REFORMING = "reforming"
    REARMING = "rearming"
    REFUELLING = "refuelling"
    SPLIT = "split"
    DESTROYED = "destroyed"


class Task(StrEnum):
    """9.1.2, and the Channel patrol of 21.1."""

    BOMB = "bomb"
    CLOSE = "close escort"
    TOP = "top cover"
    SWEEP = "Freie Jagd"
    PATROL = "Channel patrol"


ESCORTS = (Task.CLOSE, Task.TOP)


class Method(StrEnum):
    """16.2"""

    LEVEL = "level"
    DIVE = "dive"
    LOW = "low-level"


class Course(StrEnum):
    """9.3.4"""

    TRUE = "on course"
    LOST = "lost"
    DECOY = "decoy"


class Duty(StrEnum):
    """10.2. The controller turns `intercept` and `wing` into vectors, turn by turn."""

    VECTOR = "vector"
    ORBIT = "orbit"
    LINE = "line"
    PANCAKE = "pancake"
    INTERCEPT = "intercept"
    WING = "wing"


class Wind(StrEnum):
    """6.3.1"""

    CALM = "calm"
    CROSS = "crosswind"
    HEAD = "headwind"


class Sun(StrEnum):
    """19.2.6: the six sides of a hex."""

    NE = "north-east"
    E = "east"
    SE = "south-east"
    SW = "south-west"
    W = "west"
    NW = "north-west"

    @property
    def bearing(self) -> int:
        return 30 + 60 * list(Sun).index(self)


class Picture(StrEnum):
    """12.1.5"""

    GOOD = "good"
    DEGRADED = "degraded"
    POOR = "poor"


class Phase(StrEnum):
    """5.1, 5.2"""

    PLANNING = "Luftwaffe planning"
    SET_UP = "RAF set-up"
    EVENT = "Random event"
    SCRAMBLE = "Scramble"
    FORM_UP = "Form-up"
    PATROL = "Patrol"
    RAF_MOVE = "RAF movement"
    RAID_MOVE = "Luftwaffe movement"
    PURSUIT = "Pursuit"
    DOGFIGHT = "Dogfight"
    RAF_COMBAT = "RAF combat"
    RAID_COMBAT = "Luftwaffe combat"
    TAKE_OFF = "Take-off"
    ADMIN = "Admin"


class Value(StrEnum):
    """The numbers that the book leaves to its charts. `data/values.csv` gives each."""

    UP_SUN = "interception up sun"
    ABOVE = "interception from above"
    INTERCEPT_CLIMBED = "interception after climbing"
    INTERCEPT_GREEN = "interception by green"
    INTERCEPT_DIVING = "interception of dive bombers"
    INTERCEPT_CLOUD = "interception in broken cloud"
    INTERCEPT_BAD = "interception in bad weather"
    REACT_BOUNCE = "reaction to a bounce"
    REACT_CLOUD = "reaction in broken cloud"
    REACT_BAD = "reaction in bad weather"
    BOUNCE = "combat bounce"
    CLIMBED = "combat after climbing"
    GREEN = "combat by green"
    WING = "combat by a wing against bombers"
    DRY = "cohesion without ammunition"
    DIVED = "cohesion after dive bombing"
    BALLOON_DIVE = "cohesion diving into balloons"
    BALLOON_DOWN = "cohesion for each balloon shot down"
    LARGE_RAID = "form-up of four Gruppen"
    CROSSWIND = "navigation in a crosswind"
    SHIFT_DISRUPTION = "bombing for each disruption"
    SHIFT_PATCHY = "bombing through patchy cloud"
    SHIFT_BROKEN = "bombing through broken cloud"
    SHIFT_BAD = "bombing through bad weather"
    SHIFT_LOST = "bombing when lost"
    SHIFT_DECOY = "bombing a decoy"
    SHIFT_DIVE = "bombing in a dive"
    SHIFT_LOW = "bombing at low level"
    SHIFT_UNMATCHED = "bombing unmatched"
    GOOD_BOXES = "good boxes of the air picture"
    DEGRADED_BOXES = "degraded boxes of the air picture"
    FLIGHTS = "flight counters"
    STAFFELN = "Staffel counters"
    EARLY_REACH = "early squadron hexes"
    EARLY_HEIGHT = "early squadron angels"
    EARLY_FUEL = "early squadron turns used"
    LATE_REACH = "late squadron hexes"
    LATE_HEIGHT = "late squadron angels"
    LATE_FUEL = "late squadron turns used"
    WIND_ARC = "degrees either side of the wind"
