"""The book's words (1.5) as types."""

from enum import StrEnum

from games.core.seats import Seat

PILOT = Seat("pilot")
PILOTS = (PILOT, Seat("pilot2"), Seat("pilot3"), Seat("pilot4"))
"""The book's one player, who may be several. Their side takes the first one's name."""
UMPIRE = Seat("umpire")

# 1.1.1: a scenario uses the rules up to the chapter that it teaches.
FIXED_TALLIES = 15
DISPLACEMENT = 16
REACTIONS = 17


class Phase(StrEnum):
    """4.0"""

    BOMBERS = "Bomber Move"
    ENTRY = "Bomber Entry"
    FIGHTERS = "Fighter Move"
    FLAK = "Flak"
    RADAR = "Radar"
    AI = "AI Radar"
    SEARCHLIGHTS = "Searchlights"
    TALLY = "Tally"
    COMBAT = "Combat"
    END = "End"


class Moon(StrEnum):
    FULL = "full"
    HALF = "half"
    NONE = "none"


class Visibility(StrEnum):
    POOR = "poor"
    MODERATE = "moderate"
    GOOD = "good"


class Altitude(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Jamming(StrEnum):
    NONE = "none"
    LIGHT = "light"
    HEAVY = "heavy"


class Arc(StrEnum):
    NARROW = "narrow"
    WIDE = "wide"
    HEMI = "hemi"


class Skill(StrEnum):
    GREEN = "green"
    REGULAR = "regular"
    EXPERT = "expert"


class Grade(StrEnum):
    """12.0"""

    STANDARD = "standard"
    UPGRADE = "upgrade"
    EXPERIMENTAL = "experimental"


class Gear(StrEnum):
    """Equipment other than an AI set."""

    OBLIQUE = "Oblique guns"
    FLENSBURG = "Flensburg"
    NAXOS = "Naxos"
    SERRATE = "Serrate"
    TAIL_WARNING = "Tail warning"
    MONICA = "Monica"
    VILLAGE_INN = "Village Inn"
    BOOZER = "Boozer"


class Radar(StrEnum):
    """The kinds of search counter (2.2.2)."""

    SEARCH = "search"
    GCI = "gci"
    MEW = "mew"
    FLENSBURG = "flensburg"
    NAXOS = "naxos"
    SERRATE = "serrate"


HOMERS = {Gear.FLENSBURG: Radar.FLENSBURG, Gear.NAXOS: Radar.NAXOS, Gear.SERRATE: Radar.SERRATE}
FORWARD_HOMERS = (Radar.FLENSBURG, Radar.SERRATE)
"""24.2.3, 24.4: these hear only in the fighter's Wide arc."""


class Role(StrEnum):
    BOMBER = "bomber"
    TORPEDO = "torpedo bomber"
    DROPPER = "flare dropper"
    INTRUDER = "intruder"


class Status(StrEnum):
    WAITING = "waiting"
    """A fighter in the beacon box, or a bomber yet to enter."""
    FLYING = "flying"
    LEFT = "left"
    DOWN = "down"


class Guns(StrEnum):
    FORWARD = "forward"
    OBLIQUE = "oblique"
