"""12.0: one record for each row of the tables in `data/`."""

from typing import Annotated, Literal

from msgspec import Meta

from games.core.packs import Row
from games.fab_bulge.terms import PIPS, Arm, Army, Kind, Quality, Trait

AREAS = 98

AreaNumber = Annotated[int, Meta(ge=1, le=AREAS)]
Turn = Annotated[int, Meta(ge=1, le=9)]
Few = Annotated[int, Meta(ge=0, le=9)]
Count = Annotated[int, Meta(ge=0, le=30)]
SideName = Literal["german", "allied"]
Sheet = Literal["full", "introduction"]
"""The tournament and the campaign share the `full` set-up, schedule and track."""


def names(cell: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in cell.replace(";", ",").split(",") if name.strip())


class Area(Row, frozen=True, kw_only=True):
    """2.4, 14.3, 19.1. `held` is who controls it at the start. `star` scores for either side.

    `entry` is its letter (14.2). `british` is north-west of the Meuse (14.43). `works` and
    `assault` are the set-up's markers. `drop` is a landing ground of 16.11.
    """

    number: AreaNumber
    name: str
    aliases: str = ""
    zone: Literal[5, 6, 7]
    terrain: Annotated[int, Meta(ge=0, le=3)]
    held: SideName = "allied"
    star: bool = False
    german_points: Few = 0
    allied_points: Few = 0
    entry: Literal[
        "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q",
        "X", "Y", "Z",
    ] | None = None  # fmt: skip
    british: bool = False
    works: bool = False
    assault: bool = False
    drop: bool = False

    @property
    def objective(self) -> bool:
        return bool(self.star or self.german_points or self.allied_points)


class Border(Row, frozen=True, kw_only=True):
    """5.31, 14.1. `river` is its name, and `blown` says that its bridge starts so."""

    one: AreaNumber
    other: AreaNumber
    road: bool = False
    river: str = ""
    restricted: bool = False
    blown: bool = False


class Inset(Row, frozen=True, kw_only=True):
    """24.33, 24.36, 24.37: an area of the introduction, and whose supply its edge gives."""

    area: AreaNumber
    supplies: SideName | None = None
    role: Literal["goal", "approach"] | None = None


class Unit(Row, frozen=True, kw_only=True):
    """2.3. `steps` run from full strength down: e for elite, v for veteran and g for green."""

    name: str
    short: str
    aliases: str = ""
    army: Army
    arm: Arm
    steps: Annotated[str, Meta(pattern="^[evg]{1,4}$")]
    trait: Trait | None = None

    def quality(self, steps: int) -> Quality:
        return PIPS[self.steps[-steps]]


class Arrival(Row, frozen=True, kw_only=True):
    """A unit starts or arrives in an `area`, or else at `entries` such as `A-C` (4.1).

    `steps` is its strength then, if that is not full.
    """

    sheet: Sheet = "full"
    unit: str
    turn: Turn
    area: AreaNumber | None = None
    entries: str = ""
    steps: Annotated[int, Meta(ge=1, le=4)] | None = None
    reserve: bool = False


class Chit(Row, frozen=True, kw_only=True):
    """2.2: a type of asset or event. `unit` is the one that a regiment or a release is for."""

    name: str
    kind: Kind
    army: Army
    quality: Quality = Quality.VETERAN
    unit: str = ""


class Issue(Row, frozen=True, kw_only=True):
    """Chits of turn 1 start in the Available box, or in their `area`. Later ones join the cup."""

    sheet: Sheet = "full"
    chit: str
    turn: Turn
    count: Count = 1
    area: AreaNumber | None = None


class Day(Row, frozen=True, kw_only=True):
    """4.2, 19.4: each side's draws in the first and second player turn, and its sudden death."""

    sheet: Sheet = "full"
    turn: Turn
    german_first: Count = 0
    german_second: Count = 0
    allied_first: Count = 0
    allied_second: Count = 0
    german_wins: Count | None = None
    allied_wins: Count | None = None


class Markers(Row, frozen=True, kw_only=True):
    """14.71, 14.72: reserve markers for the zones from `first` to `last`."""

    side: SideName
    first: Literal[5, 6, 7]
    last: Literal[5, 6, 7]
    count: Few


TABLES: dict[str, type[Row]] = {
    "areas": Area,
    "borders": Border,
    "introduction": Inset,
    "units": Unit,
    "arrivals": Arrival,
    "chits": Chit,
    "schedule": Issue,
    "track": Day,
    "reserves": Markers,
}
