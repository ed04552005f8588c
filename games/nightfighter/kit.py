"""A pack's components, indexed for one scenario."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from games.core.hexes import Hex, numbered
from games.core.packs import Pack
from games.core.words import squash
from games.nightfighter import components as rows
from games.nightfighter import grid
from games.nightfighter.pieces import Fit
from games.nightfighter.terms import Altitude, Gear, Grade, Jamming, Role

S = TypeVar("S", bound=rows.Scoped)

ZONE_COLUMNS, ZONE_ROWS = 6, 4  # 14.2
TASK_FORCE = "N"  # 26.1
GEAR = {squash(gear): gear for gear in Gear}


def scoped(table: Iterable[S], scenario: str, variant: bool) -> list[S]:
    """3.2, 1.3: a variant changes only the tables in which it has rows."""
    own = [row for row in table if row.scenario == scenario]
    changed = [row for row in own if row.variant and variant]
    return changed or [row for row in own if not row.variant]


class Kit:
    def __init__(self, pack: Pack, scenario: str, variant: bool = False) -> None:
        def own(table: str, kind: type[S]) -> list[S]:
            return scoped(pack.rows(table, kind), scenario, variant)

        self.aircraft = {row.name: row for row in pack.rows("aircraft", rows.Aircraft)}
        self.ai_sets = {row.name: row for row in pack.rows("ai_sets", rows.AiSet)}
        self.equipment = pack.rows("equipment", rows.Equipment)
        self.chits = pack.rows("chits", rows.Chit)
        [self.conditions] = own("scenarios", rows.Conditions)
        self.defenders = {row.name: row for row in own("defenders", rows.Defender)}
        self.attackers = own("attackers", rows.Attacker)
        self.entries = {row.turn: row.count for row in own("entries", rows.Entry)}

        self.zones = {
            zone.zone.upper(): frozenset(
                numbered(zone.column + across, zone.row + up)
                for across in range(ZONE_COLUMNS)
                for up in range(ZONE_ROWS)
            )
            for zone in pack.rows("zones", rows.Zone)
        }
        self._zone_of = {hex_: zone for zone, hexes in self.zones.items() for hex_ in hexes}
        self.searchlights = rows.letters(self.conditions.searchlights)
        self.flares = rows.letters(self.conditions.flares)

        places = pack.rows("places", rows.Place)
        self.radio_hexes = [place.hex for place in places if place.kind == "radio"]
        self.beacons = [place.hex for place in places if place.kind == "searchlight"]
        self.flare_entries = {
            place.number: (place.hex, grid.FACINGS.index(place.facing))
            for place in places
            if place.kind == "flare" and place.facing
        }

        sets = pack.rows("radars", rows.SearchSet)
        self.homers = {row.kind: row for row in sets}
        by_name = {squash(row.name): row for row in sets}
        used = [by_name[squash(name)] for name in rows.names(self.conditions.radars)]
        copies = Counter(row.name for row in used)
        self.ground_radars = {
            f"{name} {copy + 1}" if count > 1 else name: by_name[squash(name)]
            for name, count in copies.items()
            for copy in range(count)
        }
        """13.1: each search counter by its name."""

    def teaches(self, chapter: int) -> bool:
        return self.conditions.chapter >= chapter

    @property
    def has_intruders(self) -> bool:
        return any(row.role is Role.INTRUDER for row in self.attackers)

    def zone_of(self, hex_: Hex) -> str:
        return self._zone_of.get(hex_, "")

    @property
    def lanes(self) -> set[int]:
        """26.3.1: the columns that lead to the task force."""
        return {grid.column(hex_) for hex_ in self.zones[TASK_FORCE]}

    def start_hexes(self, name: str) -> list[Hex]:
        defender = self.defenders[name]
        if defender.start == "rows":
            span = range(defender.first_row, defender.last_row + 1)
            return [hex_ for hex_ in grid.HEXES if grid.row(hex_) in span]
        return self.beacons if defender.start == "beacon" else []

    def fit(self, aircraft: str, listed: str, grades: Iterable[Grade] = ()) -> Fit:
        """12.0, 24.1.1: standard equipment, what the scenario lists, and all of any agreed grade.

        A later AI set replaces an earlier one. Nothing else is ever replaced.
        """
        row, wanted = self.aircraft[aircraft], {squash(name) for name in rows.names(listed)}
        agreed = {Grade.STANDARD, *grades}
        sets = {squash(name): name for name in self.ai_sets}
        by_height = {Altitude.LOW: row.mp_low, Altitude.HIGH: row.mp_high}  # 21.0, 21.1, 21.2
        speed, ai, gear = by_height.get(self.conditions.altitude) or row.mp, "", []
        for item in sorted(self.equipment, key=lambda item: list(Grade).index(item.grade)):
            key = squash(item.item)
            if item.aircraft == aircraft and (item.grade in agreed or key in wanted):
                speed, ai = item.mp or speed, sets.get(key, ai)
                gear += [GEAR[key]] if key in GEAR else []
        return Fit(aircraft, speed, ai, tuple(dict.fromkeys(gear)))

    def must_roll_for_oblique(self, aircraft: str) -> bool:
        """20.1: only as an upgrade."""
        return any(
            (item.aircraft, squash(item.item), item.grade)
            == (aircraft, squash(Gear.OBLIQUE), Grade.UPGRADE)
            for item in self.equipment
        )

    def ai_range(self, ai: rows.AiSet) -> int:
        """21.1"""
        if self.conditions.altitude is not Altitude.LOW or ai.band == "X":
            return ai.range
        return ai.range // 2 if ai.band == "S" else 0

    def jamming_of(self, ai: rows.AiSet) -> Jamming:
        """24.5, 24.5.2"""
        jammed = ai.band in rows.letters(self.conditions.jammed_bands)
        return self.conditions.ai_jamming if jammed else Jamming.NONE
