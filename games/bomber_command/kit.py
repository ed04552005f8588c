"""The components of one scenario, indexed for the rules. All of it is public."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from games.bomber_command import components as rows
from games.bomber_command.terms import (
    COUNTRYSIDE,
    ENGLAND,
    JUTLAND,
    JUTLAND_GATE,
    Area,
    Terrain,
    UnitId,
    Zone,
)
from games.core.hexes import Hex, distance, neighbours, reading_order
from games.core.packs import Pack

T = TypeVar("T")
Scoped = TypeVar("Scoped", bound=rows.Scoped)

BOX_CROSSING = 2  # 7.1.1, 12.2.2: to or from Jutland or England takes a whole move.
RECOVERY_RANGE = 2  # 7.4.7


def clamped(table: Mapping[int, T], total: int) -> T:
    return table[max(min(table), min(max(table), total))]


class CityMap:
    """10.1"""

    def __init__(self, areas: Sequence[rows.AreaRow]) -> None:
        self.areas = {row.area: row for row in sorted(areas, key=lambda row: row.area)}
        self._at = {row.hex: row.area for row in areas}
        self.rim = tuple(area for area in self.areas if COUNTRYSIDE in self.around(area))

    def terrain(self, area: Area) -> Terrain:
        return Terrain.FIELD if area == COUNTRYSIDE else self.areas[area].terrain

    def around(self, area: Area) -> tuple[Area, ...]:
        """The six neighbours, clockwise from compass point 1."""
        return tuple(self._at.get(each, COUNTRYSIDE) for each in neighbours(self.areas[area].hex))

    def distance(self, one: Area, other: Area) -> int:
        return distance(self.areas[one].hex, self.areas[other].hex)


class Kit:
    """3.1.1"""

    def __init__(self, pack: Pack, scenario: str) -> None:
        def used(table: str, kind: type[Scoped]) -> list[Scoped]:
            return [row for row in pack.rows(table, kind) if row.scenario in ("all", scenario)]

        self.scenario = scenario
        self.digest = pack.digest
        hexes = sorted(used("hexes", rows.HexRow), key=lambda row: reading_order(row.hex))
        self.hexes = {row.hex: row for row in hexes}
        self.cities = {row.name: row for row in used("cities", rows.City)}
        self.beacons = {row.name: row for row in used("beacons", rows.Beacon)}
        self.units = {row.name: row for row in used("units", rows.Unit)}
        self.aircraft = {row.name: row for row in used("aircraft", rows.Aircraft)}
        self.chits = used("chits", rows.Chit)
        self.symbols = {row.number: row.symbol for row in used("cards", rows.CardMark)}
        self.weather_markers = pack.rows("weather_markers", rows.WeatherMarker)
        self.airfield_weather = {
            row.weather: row for row in pack.rows("airfield_weather", rows.AirfieldWeather)
        }
        self.wind = {row.roll: row.bearing for row in pack.rows("wind", rows.Wind)}
        self.jamming = {
            row.level: row.infiltration for row in pack.rows("jamming", rows.JammingSpace)
        }
        self.combat = {row.total: row for row in pack.rows("combat", rows.CombatRow)}
        self.scramble = {row.total: row for row in pack.rows("scramble", rows.AccidentRow)}
        self.recovery = {row.total: row for row in pack.rows("recovery", rows.AccidentRow)}
        patrols = pack.rows("patrols", rows.Patrol)
        self.patrols = [row.strength for row in patrols if row.kind == "patrol"]
        self.adgb = next(row.strength for row in patrols if row.kind == "adgb")
        areas = pack.rows("city_maps", rows.AreaRow)
        self.city_maps = {
            letter: CityMap([row for row in areas if row.map == letter])
            for letter in sorted({row.map for row in areas})
        }
        self.entries = tuple(row.hex for row in hexes if row.mandrel)
        self.exits = tuple(row.hex for row in hexes if row.exit)
        self.himmelbett = tuple(row.hex for row in hexes if row.himmelbett)
        self.mines = {row.hex: row.mines for row in hexes if row.mines is not None}
        self._costs: dict[Hex, dict[Hex, int]] = {}

    @cached_property
    def boxes(self) -> dict[Hex, list[str]]:
        """The beacons, then the cities, that each hex holds (2.1.1)."""
        boxes: dict[Hex, list[str]] = {hex_: [] for hex_ in (*self.hexes, JUTLAND, ENGLAND)}
        for name in (*self.beacons, *self.cities):
            boxes[self.hex_of(name)].append(name)
        return boxes

    @cached_property
    def closed_to_decoys(self) -> frozenset[Hex]:
        """4.3.4"""
        return frozenset(
            {city.hex for city in self.cities.values()}
            | {unit.hex for unit in self.units.values()}
            | {row.hex for row in self.hexes.values() if row.occupied}
        )

    def hex_of(self, place: str) -> Hex:
        """The hex of a city, a beacon or a hex."""
        box = self.cities.get(place) or self.beacons.get(place)
        return box.hex if box else Hex(place)

    def cities_in(self, hex_: Hex) -> list[str]:
        return [name for name in self.boxes[hex_] if name in self.cities]

    def city_map(self, city: str) -> CityMap:
        letter = self.cities[city].map
        assert letter is not None
        return self.city_maps[letter]

    def zone(self, hex_: Hex) -> Zone:
        """3.4.2"""
        if hex_ in self.hexes:
            return self.hexes[hex_].division
        return Zone.JD2 if hex_ == JUTLAND else Zone.ENGLAND

    def twin_engined(self, unit: UnitId) -> bool:
        return self.aircraft[self.units[unit].aircraft].engines == 2

    def endurance(self, unit: UnitId) -> int:
        return self.aircraft[self.units[unit].aircraft].endurance

    def adjacent(self, hex_: Hex) -> list[Hex]:
        if hex_ not in self.hexes:
            return []
        return [each for each in neighbours(hex_) if each in self.hexes]

    def steps(self, place: Hex) -> list[tuple[Hex, int]]:
        """Where a nightfighter can go next, and at what cost (7.1, 7.1.1, 12.2.2)."""
        if place == JUTLAND:
            return [(JUTLAND_GATE, BOX_CROSSING)]
        if place == ENGLAND:
            return [(each, BOX_CROSSING) for each in self.exits]
        boxes = [JUTLAND] * (place == JUTLAND_GATE) + [ENGLAND] * (place in self.exits)
        return [(each, 1) for each in self.adjacent(place)] + [(box, BOX_CROSSING) for box in boxes]

    def costs_to(self, goal: Hex) -> dict[Hex, int]:
        """The flying distance to `goal` from everywhere, never by way of England."""
        if goal not in self._costs:
            costs, queue = {goal: 0}, [goal]
            for place in queue:
                if place == ENGLAND and goal != ENGLAND:
                    continue
                for each, cost in self.steps(place):
                    if costs[place] + cost < costs.get(each, 999):
                        costs[each] = costs[place] + cost
                        queue.append(each)
            self._costs[goal] = costs
        return self._costs[goal]

    @cached_property
    def in_range(self) -> frozenset[Hex]:
        """7.4.7: within two hexes of the continent."""
        land = [row.hex for row in self.hexes.values() if row.land]
        return frozenset(
            {JUTLAND}
            | {
                each
                for each in self.hexes
                if any(distance(each, shore) <= RECOVERY_RANGE for shore in land)
            }
        )

    def locate(self, hex_: Hex, *meant: str) -> str:
        """A hex in words: `Hannover (K5)`, `Dortmund/Münster (J6)`, or just `G4`.

        If a city or beacon that is `meant` lies there, nothing else in the hex is named.
        """
        if hex_ not in self.hexes:
            return hex_
        towns = [*self.cities_in(hex_), *filter(None, [self.hexes[hex_].occupied])]
        beacons = [box for box in self.boxes[hex_] if box in self.beacons]
        names = [name for name in (*towns, *beacons) if name in meant] or [*towns, *beacons]
        if not names:
            return hex_
        return f"{'beacon ' * (names[0] in beacons)}{'/'.join(names)} ({hex_})"
