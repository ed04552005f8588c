"""2.0: one record for each row of the tables in `data/`.

A hex is a column and a row, since a spreadsheet would turn 0712 into 712.
"""

import re
from typing import Annotated, Literal

from msgspec import Meta

from games.core.hexes import Hex, numbered
from games.core.packs import Row
from games.nightfighter.terms import Altitude, Arc, Grade, Jamming, Radar, Role, Skill

Column = Annotated[int, Meta(ge=1, le=18)]
Line = Annotated[int, Meta(ge=1, le=27)]
Firepower = Annotated[int, Meta(ge=-5, le=9)]
Points = Annotated[int, Meta(ge=0, le=99)]
Turn = Annotated[int, Meta(ge=1, le=40)]
Speed = Annotated[str, Meta(pattern=r"^[2-8]\*?$")]
"""MP, with a star for one more on even turns (7.2)."""
ScenarioId = Literal[
    "cats-eyes",
    "dark-fighting",
    "searchlight-belt",
    "himmelbett",
    "wild-boar",
    "tame-boar",
    "serrate",
    "steinbock",
    "task-force",
    "intruders",
]


def names(cell: str) -> list[str]:
    """A cell that lists names parts them with slashes, commas or semicolons."""
    return [name.strip() for name in re.split("[/,;]", cell) if name.strip()]


def letters(cell: str) -> list[str]:
    return sorted(set(re.findall(r"\w", cell.upper())))


class Aircraft(Row, frozen=True, kw_only=True):
    """6.0. With no `defensive` firepower it cannot fire back.

    `view` is a good view (10.1.1). `sight` is the arc outside which 28.6 costs dice.
    """

    name: str
    mp: Speed
    mp_low: Speed | None = None
    mp_high: Speed | None = None
    least_mp: Annotated[int, Meta(ge=2, le=8)] = 2
    guns: Firepower | None = None
    oblique: Firepower | None = None
    defensive: Firepower | None = None
    damage: Annotated[int, Meta(ge=1, le=9)]
    view: bool = False
    sight: Arc = Arc.HEMI


class AiSet(Row, frozen=True, kw_only=True):
    """19.1. `resistant` is the book's ¶. `boozer` and `serrate` say which of those hear it."""

    name: str
    range: Annotated[int, Meta(ge=0, le=9)]
    arc: Arc
    modifier: Annotated[int, Meta(ge=-5, le=5)] = 0
    band: Literal["P", "L", "S", "X"]
    resistant: bool = False
    boozer: bool = False
    serrate: bool = False


class Equipment(Row, frozen=True, kw_only=True):
    """12.0. `item` is an AI set or other gear. `mp` replaces the aircraft's (24.1.2)."""

    aircraft: str
    item: str
    grade: Grade = Grade.STANDARD
    mp: Speed | None = None


class SearchSet(Row, frozen=True, kw_only=True):
    """13.1"""

    name: str
    kind: Radar
    value: Annotated[int, Meta(ge=0, le=9)]


class Zone(Row, frozen=True, kw_only=True):
    """2.1.3, 14.2: six columns by four rows, from this corner upwards."""

    zone: str
    column: Annotated[int, Meta(ge=1, le=13)]
    row: Annotated[int, Meta(ge=1, le=24)]


class Place(Row, frozen=True, kw_only=True):
    """2.1.3. A `radio` hex is next to the beacon box. A `flare` hex has a number and a facing."""

    kind: Literal["radio", "searchlight", "flare"]
    column: Column
    row: Line
    number: Column | None = None
    facing: Literal["N", "NE", "SE", "S", "SW", "NW"] | None = None

    @property
    def hex(self) -> Hex:
        return numbered(self.column, self.row)


class Chit(Row, frozen=True, kw_only=True):
    """2.2.7"""

    red_1: Column
    red_2: Column
    red_3: Column
    yellow_1: Column
    yellow_2: Column
    yellow_3: Column

    def side(self, colour: str) -> tuple[int, int, int]:
        if colour == "red":
            return self.red_1, self.red_2, self.red_3
        return self.yellow_1, self.yellow_2, self.yellow_3


class Scoped(Row, frozen=True, kw_only=True):
    """3.2: a variant's rows in a table replace the scenario's own rows in that table."""

    scenario: ScenarioId
    variant: bool = False


class Conditions(Scoped, frozen=True, kw_only=True):
    """3.2. `chapter` is the last one in force. `radars` lists names, and the zones are letters.

    `kill` and the four after it are victory points, and `win` and `decisive` those needed.
    """

    difficulty: Literal["normal", "hard", "impossible"] = "normal"
    chapter: Annotated[int, Meta(ge=11, le=27)] = 27
    theatre: Literal["early europe", "europe", "pacific"]
    turns: Turn
    moon: Literal["random", "full", "half", "none"] = "random"
    visibility: Literal["random", "poor", "moderate", "good"] = "random"
    cloud: Literal["random", "cloudy", "clear"] = "random"
    altitude: Altitude = Altitude.MEDIUM
    radars: str = ""
    searchlights: str = ""
    guided: bool = False
    flares: str = ""
    flak: bool = False
    task_force: bool = False
    deconfliction: bool = False
    contrails: bool = False
    h2s: bool = False
    radar_jamming: Jamming = Jamming.NONE
    ai_jamming: Jamming = Jamming.NONE
    jammed_bands: str = ""
    guidance_jammed: bool = False
    kill: Points = 3
    damaged: Points = 1
    loss: Points = 3
    torpedo: Points = 0
    lit_torpedo: Points = 0
    win: Annotated[int, Meta(ge=-99, le=99)]
    decisive: Annotated[int, Meta(ge=-99, le=99)]


class Defender(Scoped, frozen=True, kw_only=True):
    """3.2. `fit` lists its upgrades. `start` is in the rows given, on a searchlight beacon, or in
    the radio beacon box. `high` is altitude advantage (18.0)."""

    name: str
    number: Annotated[int, Meta(ge=1, le=6)]
    aircraft: str
    skill: Skill = Skill.REGULAR
    fit: str = ""
    start: Literal["rows", "beacon", "box"] = "rows"
    first_row: Line = 1
    last_row: Line = 27
    high: bool = False


class Attacker(Scoped, frozen=True, kw_only=True):
    aircraft: str
    count: Annotated[int, Meta(ge=1, le=36)]
    role: Role = Role.BOMBER
    fit: str = ""


class Entry(Scoped, frozen=True, kw_only=True):
    """8.1.1"""

    turn: Turn
    count: Annotated[int, Meta(ge=1, le=3)]


TABLES: dict[str, type[Row]] = {
    "aircraft": Aircraft,
    "ai_sets": AiSet,
    "equipment": Equipment,
    "radars": SearchSet,
    "zones": Zone,
    "places": Place,
    "chits": Chit,
    "scenarios": Conditions,
    "defenders": Defender,
    "attackers": Attacker,
    "entries": Entry,
}
