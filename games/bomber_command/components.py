"""2.0: one record for each row of the tables in `data/`."""

from typing import Annotated, Literal

from msgspec import Meta

from games.bomber_command.terms import Area, Signature, Symbol, Terrain, UnitId, Weather, Zone
from games.core.hexes import Hex
from games.core.packs import Row

Count = Annotated[int, Meta(ge=0, le=99)]
CombatCell = Annotated[str, Meta(pattern=r"^\d{1,2}d?$")]
"""Bombers lost, with `d` for one disruption (9.7)."""


class Scoped(Row, frozen=True, kw_only=True):
    scenario: Literal["all", "berlin", "downfall"] = "all"


class HexRow(Scoped, frozen=True, kw_only=True):
    """2.1.1, 2.1.2. A sea hex has the division whose weather it shares.

    `land` marks the continent, from which recovery range is counted (7.4.7). `southern` marks
    the entries that add to a route's length (12.3.2). `occupied` names occupied cities.
    """

    hex: Hex
    division: Zone
    land: bool = False
    himmelbett: bool = False
    mandrel: bool = False
    southern: bool = False
    exit: bool = False
    ruhr: bool = False
    searchlights: bool = False
    area_flak: Annotated[int, Meta(ge=0, le=1)] | None = None
    mines: Count | None = None
    occupied: str = ""


class City(Scoped, frozen=True, kw_only=True):
    """2.1.2, 9.6. No `flak` is the book's X. No `map` means no main force target (3.3.1).

    `also` holds other names, parted by slashes.
    """

    name: str
    hex: Hex
    flak: Annotated[int, Meta(ge=0, le=5)] | None = None
    map: Literal["A", "B", "C", "D", "E"] | None = None
    oboe: bool = False
    signature: Signature = Signature.NORMAL
    also: str = ""


class Beacon(Scoped, frozen=True, kw_only=True):
    name: str
    hex: Hex


class Unit(Scoped, frozen=True, kw_only=True):
    """2.2.2. A detachment has no `full` face. `hex` is its airfield's, or Jutland."""

    name: UnitId
    airfield: str
    hex: Hex
    division: Zone
    aircraft: str
    full: Annotated[int, Meta(ge=0, le=3)] | None = None
    depleted: Annotated[int, Meta(ge=0, le=3)]
    starred: bool = False


class Aircraft(Scoped, frozen=True, kw_only=True):
    """7.5: endurance is in turns. Rules name the Me110, the Do217 and the Me262."""

    name: str
    engines: Literal[1, 2]
    endurance: Annotated[int, Meta(ge=1, le=16)]


class Chit(Scoped, frozen=True, kw_only=True):
    """2.3.1, 3.3. Berlin has only pool A. A chit with no city is the follow-up (4.5.2)."""

    pool: Literal["A", "B"] = "A"
    city: str = ""
    vp: Annotated[int, Meta(ge=-99, le=99)] = 0
    moon: Annotated[int, Meta(ge=1, le=16)] = 1
    oil: bool = False


class WeatherMarker(Row, frozen=True, kw_only=True):
    """2.3.3, 3.4.1"""

    good: Weather
    bad: Weather


class AirfieldWeather(Row, frozen=True, kw_only=True):
    """What weather adds to a scramble or recovery roll (7.4.2, 7.4.4)."""

    weather: Weather
    scramble: int
    recovery: int


class Wind(Row, frozen=True, kw_only=True):
    """12.1.3: where the wind blows to, in degrees from the map's north."""

    roll: Annotated[int, Meta(ge=5, le=9)]
    bearing: Annotated[int, Meta(ge=0, lt=360, multiple_of=30)]


class JammingSpace(Row, frozen=True, kw_only=True):
    """8.1"""

    level: int
    infiltration: int


class CombatRow(Row, frozen=True, kw_only=True):
    """9.7. Totals beyond the table read its first or last row."""

    total: int
    gci: CombatCell
    tame_boar: CombatCell
    stacked: CombatCell
    late: CombatCell
    flak_loss: Count
    flak_disruption: Count
    flak_damage: Count


class AccidentRow(Row, frozen=True, kw_only=True):
    """`mishap` is the scramble table's D (7.4.2), or the recovery table's § (7.4.4)."""

    total: int
    lost: Count
    mishap: bool = False


class AreaRow(Row, frozen=True, kw_only=True):
    """10.1, 10.1.1. Areas are numbered from 1, and `hex` places each on its map's own grid."""

    map: Literal["A", "B", "C", "D", "E"]
    area: Area
    hex: Hex
    terrain: Terrain
    oil: bool = False


class CardMark(Scoped, frozen=True, kw_only=True):
    """2.7: a card's symbol, and the scenario that uses it."""

    number: Annotated[int, Meta(ge=1, le=110)]
    symbol: Symbol


class Patrol(Row, frozen=True, kw_only=True):
    """2.2.3"""

    kind: Literal["patrol", "adgb"]
    strength: Annotated[int, Meta(ge=2, le=4)]


TABLES: dict[str, type[Row]] = {
    "hexes": HexRow,
    "cities": City,
    "beacons": Beacon,
    "units": Unit,
    "aircraft": Aircraft,
    "chits": Chit,
    "weather_markers": WeatherMarker,
    "airfield_weather": AirfieldWeather,
    "wind": Wind,
    "jamming": JammingSpace,
    "combat": CombatRow,
    "scramble": AccidentRow,
    "recovery": AccidentRow,
    "city_maps": AreaRow,
    "cards": CardMark,
    "patrols": Patrol,
}
