"""What the rules need of a pack's tables, taken together, to play either scenario through."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, TypeVar

from games.bomber_command import components as rows
from games.bomber_command import router
from games.bomber_command.card_types import BRITISH_CARDS
from games.bomber_command.kit import Kit
from games.bomber_command.terms import (
    BERLIN,
    DOWNFALL,
    ENGLAND,
    JUTLAND,
    JUTLAND_GATE,
    RaidKind,
    Terrain,
    Weather,
    Zone,
)
from games.core.hexes import Hex, neighbours
from games.core.orders import Refusal
from games.core.pack_faults import LONGEST_NAME, Faults
from games.core.packs import Fault, Pack, PackRules, Row
from games.core.typed import JOINTS, NOTHING
from games.core.words import WORD, listed, squash

R = TypeVar("R", bound=Row)

HEX_NAME = re.compile(r"[A-Z]([0-9]|[12][0-9]|30)")
MOST_WORDS = 6
MOST = {"hexes": 300, "cities": 100, "beacons": 40, "units": 40, "chits": 100}
"""Rows in one scenario. The box has far fewer; these keep maps and prompts within bounds."""
MOST_AREAS = 99
LEAST_CARDS = 20  # 3.7, 3.7.1: enough to deal from, and to draw.
PATROLS = 3  # 2.2.3
STARTING_JAMMING = (5, 6)  # 3.1.2
REDEPLOYED_FLAK = 3  # 3.6
WORKS = (Terrain.INDUSTRY, Terrain.TRANSPORT)


def check(pack: Pack) -> list[Fault]:
    """Each stage relies on the one before: routes are tried only on a map that holds together."""
    shared = [*_tracks(pack), *_city_maps(pack)]
    scenarios = [_Scenario(pack, name) for name in (BERLIN, DOWNFALL)]
    faults = shared + [fault for scenario in scenarios for fault in scenario.tables()]
    return faults or [fault for scenario in scenarios for fault in scenario.routes()]


RULES = PackRules(
    rows.TABLES,
    {
        ("chits", "city"): ("cities", "name"),
        ("units", "aircraft"): ("aircraft", "name"),
    },
    check,
)


class _Scenario:
    """The rows that one scenario uses, each with its place in its table."""

    def __init__(self, pack: Pack, name: str) -> None:
        def used(table: str, kind: type[R]) -> dict[int, R]:
            found = enumerate(pack.rows(table, kind))
            return {at: row for at, row in found if getattr(row, "scenario", "") in ("all", name)}

        self.pack, self.name = pack, name
        self.within = f"in the {name.title()} scenario"
        self.hexes = used("hexes", rows.HexRow)
        self.cities = used("cities", rows.City)
        self.beacons = used("beacons", rows.Beacon)
        self.units = used("units", rows.Unit)
        self.aircraft = used("aircraft", rows.Aircraft)
        self.chits = used("chits", rows.Chit)
        self.cards = used("cards", rows.CardMark)
        self.areas = pack.rows("city_maps", rows.AreaRow)
        self.on_map = {row.hex for row in self.hexes.values()}

    def tables(self) -> Faults:
        for table, most in MOST.items():
            if len(getattr(self, table)) > most:
                yield Fault(table, None, "", f"at most {most} rows can be used {self.within}.")
        for part in (self._map, self._places, self._forces, self._targets, self._decks):
            yield from part()

    def routes(self) -> Faults:
        """4.2.1: any city or mine hex may be a raid's target."""
        kit = Kit(self.pack, self.name)
        targets = [("cities", at, row.name) for at, row in self.cities.items()]
        targets += [
            ("hexes", at, row.hex) for at, row in self.hexes.items() if row.hex in kit.mines
        ]
        for table, at, target in targets:
            try:
                router.direct(kit, RaidKind.MOSQUITO, target)
            except (KeyError, Refusal):
                cause = f"no legal route reaches {target} and returns {self.within} (4.2.1)."
                yield Fault(table, at, "hex", cause)

    def _map(self) -> Faults:
        yield from _repeats("hexes", "hex", self.hexes.items())
        for at, row in self.hexes.items():
            if row.division is Zone.ENGLAND:
                yield Fault("hexes", at, "division", "England is a box, and has no hexes (2.1.2).")
        if malformed := list(_hex_names("hexes", self.hexes.items())):
            yield from malformed
            return
        for column in ("mandrel", "exit", "land"):
            if not any(getattr(row, column) for row in self.hexes.values()):
                yield Fault("hexes", None, column, f"no hex has this mark {self.within}.")
        if JUTLAND_GATE not in self.on_map:
            cause = f"{JUTLAND_GATE}, the way to Jutland (7.1.1), is missing {self.within}."
            yield Fault("hexes", None, "hex", cause)
            return
        joined = _joined(JUTLAND_GATE, self.on_map)
        for at, row in self.hexes.items():
            if row.hex not in joined:
                cause = f"{row.hex} is cut off from {JUTLAND_GATE} {self.within}."
                yield Fault("hexes", at, "hex", cause)

    def _places(self) -> Faults:
        """Cities, beacons and hexes are typed in the same spot, so no two may share a name."""
        taken = {squash(name): str(name) for name in (*self.on_map, ENGLAND, JUTLAND)}
        for table, places in (("cities", self.cities), ("beacons", self.beacons)):
            for at, row in places.items():
                yield from self._placed(table, at, row.hex)
                yield from _typable(table, at, row.name)
                if squash(row.name) in taken:
                    cause = f"another place is called {taken[squash(row.name)]} {self.within}."
                    yield Fault(table, at, "name", cause)
                taken[squash(row.name)] = row.name
        for at, city in self.cities.items():
            for alias in filter(squash, city.also.split("/")):
                if taken.setdefault(squash(alias), city.name) != city.name:
                    yield Fault("cities", at, "also", f"{alias} is another place's name too.")
            if city.map and all(area.map != city.map for area in self.areas):
                yield Fault("cities", at, "map", f"city_maps has no map {city.map}.")
        armed = sum(city.flak is not None for city in self.cities.values())
        if armed < REDEPLOYED_FLAK:
            cause = f"at least {REDEPLOYED_FLAK} cities need flak {self.within} (3.6)."
            yield Fault("cities", None, "flak", cause)

    def _forces(self) -> Faults:
        yield from _repeats("aircraft", "name", self.aircraft.items())
        yield from _repeats("units", "name", self.units.items())
        types = [row.name for row in self.aircraft.values()]
        if not self.units:
            yield Fault("units", None, "", f"there is no unit {self.within}.")
        for at, unit in self.units.items():
            yield from _typable("units", at, unit.name)
            if unit.hex != JUTLAND:
                yield from self._placed("units", at, unit.hex)
            if unit.aircraft not in types:
                cause = f"there is no aircraft “{unit.aircraft}” {self.within}."
                yield Fault("units", at, "aircraft", f"{cause} Add it to aircraft.csv.")
            if unit.division is Zone.ENGLAND:
                yield Fault("units", at, "division", "England is no fighter division.")
            if unit.full is not None and unit.full < unit.depleted:
                yield Fault("units", at, "full", "this is less than the depleted strength.")

    def _targets(self) -> Faults:
        cities = {row.name: row for row in self.cities.values()}
        for at, chit in self.chits.items():
            if self.name == BERLIN and chit.pool != "A":
                yield Fault("chits", at, "pool", "the Berlin scenario has only pool A (3.3).")
            if not chit.city:
                if chit.pool == "A":
                    yield Fault("chits", at, "city", "only pool B has follow-up chits (4.5.2).")
            elif chit.city not in cities:
                yield Fault("chits", at, "city", f"there is no city “{chit.city}” {self.within}.")
            elif cause := self._unfit(chit, cities[chit.city]):
                yield Fault("chits", at, "city", cause)
        for pool in "AB" if self.name == DOWNFALL else "A":
            if not any(chit.pool == pool and chit.city for chit in self.chits.values()):
                yield Fault("chits", None, "pool", f"pool {pool} needs a city {self.within}.")

    def _unfit(self, chit: rows.Chit, city: rows.City) -> str:
        """10.3.1: why a main force could not pick an aimpoint there."""
        if city.map is None:
            return f"{city.name} has no city map {self.within} (3.3.1)."
        areas = [area for area in self.areas if area.map == city.map]
        if chit.oil and not any(area.oil for area in areas):
            return f"an oil target needs an oil area, and {city.name}'s map {city.map} has none."
        return ""

    def _decks(self) -> Faults:
        yield from _repeats("cards", "number", self.cards.items())
        british = sum(row.number <= BRITISH_CARDS for row in self.cards.values())
        for side, count in (("British", british), ("German", len(self.cards) - british)):
            if count < LEAST_CARDS:
                cause = f"the {side} deck has {count} cards {self.within}; it needs {LEAST_CARDS}."
                yield Fault("cards", None, "scenario", cause)

    def _placed(self, table: str, at: int, hex_: Hex) -> Faults:
        if hex_ not in self.on_map:
            yield Fault(table, at, "hex", f"{hex_} is not on the map {self.within}.")


def _tracks(pack: Pack) -> Faults:
    """The tables that both scenarios look a number or a weather up in."""

    def complete(table: str, column: str, needed: Callable[[list[Any]], Iterable[Any]]) -> Faults:
        found = pack.rows(table, rows.TABLES[table])
        yield from _repeats(table, column, enumerate(found))
        keys = [getattr(row, column) for row in found]
        if not keys:
            yield Fault(table, None, "", "this table has no rows.")
        elif missing := [key for key in needed(keys) if key not in keys]:
            yield Fault(table, None, column, f"there is no row for {listed(missing[:8])}.")

    for table in ("combat", "scramble", "recovery"):
        yield from complete(table, "total", _span)
    yield from complete("jamming", "level", lambda keys: _span([*keys, *STARTING_JAMMING]))
    yield from complete("wind", "roll", lambda _: range(5, 10))
    yield from complete("airfield_weather", "weather", lambda _: Weather)
    if len(pack.rows("weather_markers", rows.WeatherMarker)) <= len(Zone):
        cause = f"it takes at least {len(Zone) + 1} markers: one a zone, and one spare (3.4.1)."
        yield Fault("weather_markers", None, "", cause)
    kinds = sorted(row.kind for row in pack.rows("patrols", rows.Patrol))
    if kinds != ["adgb", *["patrol"] * PATROLS]:
        yield Fault("patrols", None, "kind", f"it takes {PATROLS} patrols and one adgb (2.2.3).")


def _city_maps(pack: Pack) -> Faults:
    found = pack.rows("city_maps", rows.AreaRow)
    for letter in sorted({row.map for row in found}):
        areas = {at: row for at, row in enumerate(found) if row.map == letter}
        for column in ("area", "hex"):
            yield from _repeats("city_maps", column, areas.items())
        if malformed := list(_hex_names("city_maps", areas.items())):
            yield from malformed
            continue
        hexes = [row.hex for row in areas.values()]
        joined = _joined(hexes[0], hexes)
        for at, row in areas.items():
            if not 1 <= row.area <= MOST_AREAS:
                yield Fault("city_maps", at, "area", f"areas are numbered 1 to {MOST_AREAS}.")
            if row.hex not in joined:
                yield Fault("city_maps", at, "hex", f"this is cut off from {hexes[0]} on its map.")
            if row.oil and row.terrain is not Terrain.INDUSTRY:
                yield Fault("city_maps", at, "oil", "only industry can be an oil area (10.1).")
        if not any(row.terrain in WORKS for row in areas.values()):
            cause = f"map {letter} needs industry or transport to aim at (10.3.1)."
            yield Fault("city_maps", None, "terrain", cause)


def _span(numbers: Sequence[int]) -> range:
    return range(min(numbers), max(numbers) + 1)


def _joined(start: Hex, hexes: Collection[Hex]) -> list[Hex]:
    found = [start]
    for hex_ in found:
        found += [each for each in neighbours(hex_) if each in hexes and each not in found]
    return found


def _repeats(table: str, column: str, numbered: Iterable[tuple[int, Row]]) -> Faults:
    seen = set()
    for at, row in numbered:
        value = getattr(row, column)
        key = squash(value) if isinstance(value, str) else value
        if key in seen:
            yield Fault(table, at, column, f"an earlier row has {value} too.")
        seen.add(key)


def _hex_names(table: str, numbered: Iterable[tuple[int, rows.HexRow | rows.AreaRow]]) -> Faults:
    for at, row in numbered:
        if not HEX_NAME.fullmatch(row.hex):
            yield Fault(table, at, "hex", f"“{row.hex}” is not a letter and a row up to 30, as K5.")


def _typable(table: str, at: int, name: str) -> Faults:
    """A player types these names in orders, and reads them on counters."""
    if len(name) > LONGEST_NAME or len(WORD.findall(name)) > MOST_WORDS:
        cause = f"a name has at most {LONGEST_NAME} characters and {MOST_WORDS} words."
        yield Fault(table, at, "name", cause)
    elif ";" in name or not any(map(str.isalpha, name)) or squash(name) in NOTHING | JOINTS:
        cause = f"“{name}” cannot be typed in an order. Use letters, and no semicolon."
        yield Fault(table, at, "name", cause)
