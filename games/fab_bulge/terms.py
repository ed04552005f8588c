"""The game's own words."""

from enum import StrEnum

from games.core.seats import Seat

GERMAN, ALLIED = Seat("german"), Seat("allied")
SIDES = (GERMAN, ALLIED)
"""13.1: in order of play."""
TITLES = {GERMAN: "German", ALLIED: "Allied"}

STACK = 2  # 5.1
BASE = 5  # 2.1
LARGE = 3  # 19.2
DAYS = ("16", "17", "18", "19", "20", "21–22", "23–24", "25–26", "27–28")
"""Of December, by turn. From turn 6 each is two days (14.93)."""
LONG_TURNS = 6


def enemy(side: Seat) -> Seat:
    return ALLIED if side == GERMAN else GERMAN


class Nation(StrEnum):
    """12.0: the colour of a block, which both sides see."""

    GERMANY = "German"
    US = "US"
    BRITAIN = "British"

    @property
    def side(self) -> Seat:
        return GERMAN if self is Nation.GERMANY else ALLIED


class Army(StrEnum):
    """13.2: the higher echelons."""

    FIFTH = "5th Panzer"
    SIXTH = "6th Panzer"
    SEVENTH = "7th Army"
    OKW = "German reserve"
    FIRST = "1st Army"
    THIRD = "3rd Army"
    SHAEF = "US reserve"
    BRITISH = "XXX Corps"

    @property
    def nation(self) -> Nation:
        if self in (Army.FIRST, Army.THIRD, Army.SHAEF):
            return Nation.US
        return Nation.BRITAIN if self is Army.BRITISH else Nation.GERMANY


ZONES = {5: Army.FIFTH, 6: Army.SIXTH, 7: Army.SEVENTH}
"""14.31. The Allies have none but for their reserve markers (14.32)."""
ENTRIES = {  # 14.2
    Army.FIFTH: "XYZ",  # 14.21
    Army.SIXTH: "YZ",
    Army.SEVENTH: "XY",
    Army.OKW: "YZ",
    Army.FIRST: "ABCDEFGHIJ",  # 14.22
    Army.THIRD: "KLMNOPQ",
    Army.SHAEF: "FGHIJ",
    Army.BRITISH: "CDEFGH",  # 14.23
}


class Quality(StrEnum):
    """2.3"""

    GREEN = "green"
    VETERAN = "veteran"
    ELITE = "elite"

    @property
    def rank(self) -> int:
        return RANKS[self]


RANKS = {Quality.GREEN: 0, Quality.VETERAN: 1, Quality.ELITE: 2}
PIPS = {quality[0]: quality for quality in Quality}


class Arm(StrEnum):
    """13.3: a unit's symbol."""

    INFANTRY = "infantry"
    AIRBORNE = "airborne"
    MOUNTAIN = "mountain"
    TANKS = "tanks"
    MECHANISED = "mechanised"
    CAVALRY = "cavalry"

    @property
    def armour(self) -> bool:
        return self in (Arm.TANKS, Arm.MECHANISED, Arm.CAVALRY)


class Trait(StrEnum):
    """What an optional rule gives a unit."""

    DASH = "dash"  # 18.3
    RUSE = "ruse"  # 18.4
    ENDURANCE = "endurance"  # 18.5


class Kind(StrEnum):
    """2.2: what a chit is."""

    ARTILLERY = "artillery"
    ROCKETS = "rockets"
    INFANTRY = "infantry"
    ARMOUR = "armour"
    ENGINEER = "engineer"
    PARATROOPS = "paratroops"
    GARRISON = "garrison"
    TASK_FORCE = "task force"
    FUEL = "fuel"
    BID_FUEL = "bid fuel"
    STAFF = "staff"
    COMMAND = "reusable action"
    ACTION = "special action"
    INFANTRY_STEP = "infantry replacement"
    ARMOUR_STEP = "armour replacement"
    INFANTRY_REBUILD = "infantry rebuild"
    ARMOUR_REBUILD = "armour rebuild"
    REGIMENT = "regiment"
    RELEASE = "release"
    GREIF_UNIT = "greif interdict"
    GREIF_BRIDGE = "greif bridge"
    BODENPLATTE = "bodenplatte"
    AIR = "air"
    DELAY = "delayed response"


GUNS = (Kind.ARTILLERY, Kind.ROCKETS)
"""6.31"""
TROOPS = (Kind.INFANTRY, Kind.ARMOUR, Kind.ENGINEER, Kind.PARATROOPS)
"""6.32: the battle assets that can be assigned."""
ROOTED = (Kind.GARRISON, Kind.TASK_FORCE)
"""16.21, 16.22: they never move or come back."""
RECYCLED = (*GUNS, *TROOPS, Kind.FUEL, Kind.STAFF)
ACTIONS = (Kind.ACTION, Kind.COMMAND)
"""8.1, 17.33"""
EVENTS = tuple(
    kind
    for kind in Kind
    if kind not in (*RECYCLED, *ROOTED, Kind.BID_FUEL, Kind.COMMAND, Kind.DELAY)
)
"""Those that can be played, or traded by 4.21."""


class Cohesion(StrEnum):
    """6.5"""

    GOOD = "in good order"
    RECOVERING = "recovering"
    DISORDERED = "disordered"


class Supply(StrEnum):
    """9.32. `AIR` is supply for all but assets, events and the like (17.21)."""

    FULL = "supplied"
    AIR = "supplied by air"
    NONE = "unsupplied"


class Landing(StrEnum):
    """16.11: how von der Heydte's drop went. Nobody knows until a US unit finds out."""

    UNKNOWN = "unconfirmed"
    INTACT = "intact"
    SCATTERED = "scattered"


class Once(StrEnum):
    """What can happen once in a game."""

    DROP = "drop"  # 16.11
    DUMP = "fuel dump"  # 16.13
    DASH = "dash"  # 18.3
    RUSE = "ruse"  # 18.4


class Motion(StrEnum):
    """The phases in which units move."""

    OPERATIONAL = "Movement"
    STRATEGIC = "Strategic movement"
    REACTION = "Reaction"
    BREAKTHROUGH = "Breakthrough"
