"""The book's own words for things."""

from enum import StrEnum
from typing import NewType

from games.core.hexes import Hex
from games.core.seats import Seat

BRITISH = Seat("british")
GERMAN = Seat("german")
SIDES = (BRITISH, GERMAN)
NATION = {BRITISH: "Britain", GERMAN: "Germany"}

BERLIN = "berlin"
DOWNFALL = "downfall"

# 2.1.2: two boxes that hold units as a hex does.
ENGLAND = Hex("England")
JUTLAND = Hex("Jutland")
JUTLAND_GATE = Hex("I1")

UnitId = NewType("UnitId", str)
RaidId = NewType("RaidId", str)
Area = NewType("Area", int)

COUNTRYSIDE = Area(0)


def enemy(seat: Seat) -> Seat:
    return GERMAN if seat == BRITISH else BRITISH


class Zone(StrEnum):
    """3.4.1: the weather zones, in the order of the book's example."""

    ENGLAND = "England"
    JD3 = "3JD"
    JD2 = "2JD"
    JD1 = "1JD"
    JD7 = "7JD"
    JD4 = "4JD"


class Weather(StrEnum):
    CLEAR = "clear"
    HAZE = "haze"
    BROKEN = "broken cloud"
    CLOUD = "cloud"
    HEAVY = "heavy cloud"
    FOG = "fog"


class RaidKind(StrEnum):
    """2.2.1, 4.3, in the order in which 9.1.3 has them attacked."""

    MAIN = "main force"
    DECOY = "decoy"
    GARDENING = "gardening"
    MOSQUITO = "Mosquito"


class AttackKind(StrEnum):
    """9.0, 9.1, with the first three in the order of 9.1.3."""

    GCI = "GCI"
    FLAK = "flak"
    WILD_BOAR = "Wild Boar"
    TAME_BOAR = "Tame Boar"
    INTRUDER = "intruder"


class Signature(StrEnum):
    GOOD = "good"
    NORMAL = "normal"
    POOR = "poor"


class Terrain(StrEnum):
    """10.1"""

    CENTRE = "centre"
    RESIDENTIAL = "residential"
    INDUSTRY = "industry"
    TRANSPORT = "transport"
    FIELD = "field"


class Symbol(StrEnum):
    """2.7"""

    EQUIPMENT = "equipment"
    ELECTRONIC = "electronic"
    OPERATIONS = "operations"
    BOMBING = "bombing"


class Phase(StrEnum):
    """5.0"""

    SET_UP = "Set-up"
    DRAW = "Draw"
    FIGHTER_MOVE = "Fighter Move"
    SCRAMBLE = "Scramble"
    RAID_MOVE = "Raid Move"
    DETECTION = "Detection"
    TAME_BOAR = "Tame Boar"
    DEPLOYMENT = "Deployment"
    RECOVERY = "Recovery"
    BOMBING = "Bombing"
    END = "End"


class Status(StrEnum):
    """Where a nightfighter unit is (7.4.1)."""

    READY = "ready"
    AIRBORNE = "airborne"
    LANDING = "landing"
    REARMING = "rearming"
    CLOSED = "airfield closed"
    REMOVED = "out of the game"


class Task(StrEnum):
    """What a unit does on reaching the place that it was sent to."""

    STACK = "stack"
    GCI = "GCI"
    LOOSE = "loose"
    LAND = "land"
