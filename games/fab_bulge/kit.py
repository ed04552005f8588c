"""A pack's components, indexed for one scenario."""

from collections import deque
from collections.abc import Mapping
from functools import cached_property, lru_cache

from games.core.packs import Pack
from games.core.seats import Seat
from games.core.words import squash
from games.fab_bulge import components as rows
from games.fab_bulge.terms import ALLIED, GERMAN, Kind

INTRODUCTION, TOURNAMENT, CAMPAIGN = "introduction", "tournament", "campaign"
LAST_TURNS = {INTRODUCTION: 3, TOURNAMENT: 5, CAMPAIGN: 9}  # 24.32, 24.22, 24.12
GERMAN_ENTRIES = "XYZ"

Bridge = tuple[int, int]


def bridge(one: int, other: int) -> Bridge:
    return (one, other) if one < other else (other, one)


def letters(entries: str) -> str:
    """4.1: `A-C` is A, B and C."""
    ends = squash(entries).upper()
    return "".join(map(chr, range(ord(ends[0]), ord(ends[-1]) + 1))) if ends else ""


class Kit:
    """`areas` and `borders` hold only what is in play (24.13, 24.23, 24.33)."""

    def __init__(self, pack: Pack, scenario: str) -> None:
        self.scenario, self.last_turn = scenario, LAST_TURNS[scenario]
        sheet = INTRODUCTION if scenario == INTRODUCTION else "full"
        self.inset = {
            it.area: it for it in pack.rows("introduction", rows.Inset) if sheet == INTRODUCTION
        }
        self.all_areas = {
            it.number: it for it in sorted(pack.rows("areas", rows.Area), key=lambda it: it.number)
        }
        self.all_borders = pack.rows("borders", rows.Border)
        self.areas = {
            n: it for n, it in self.all_areas.items() if not self.inset or n in self.inset
        }
        self.borders: dict[int, dict[int, rows.Border]] = {number: {} for number in self.areas}
        for it in sorted(self.all_borders, key=lambda it: bridge(it.one, it.other)):
            if it.one in self.areas and it.other in self.areas:
                self.borders[it.one][it.other] = self.borders[it.other][it.one] = it
        self.units = {it.name: it for it in pack.rows("units", rows.Unit)}
        self.chits = {it.name: it for it in pack.rows("chits", rows.Chit)}
        self.arrivals = {
            it.unit: it for it in pack.rows("arrivals", rows.Arrival) if it.sheet == sheet
        }
        self.schedule = [it for it in pack.rows("schedule", rows.Issue) if it.sheet == sheet]
        self.track = {it.turn: it for it in pack.rows("track", rows.Day) if it.sheet == sheet}
        self.markers = pack.rows("reserves", rows.Markers)
        self.entries: dict[str, int] = {
            it.entry: number for number, it in self.areas.items() if it.entry and not self.inset
        }

    @cached_property
    def goals(self) -> list[int]:
        """24.31"""
        return [area for area, it in self.inset.items() if it.role == "goal"]

    @cached_property
    def sources(self) -> dict[Seat, list[int]]:
        """14.91, 14.92, 24.36"""
        found = {
            side: [area for area, it in self.inset.items() if it.supplies == side]
            for side in (GERMAN, ALLIED)
        }
        for letter, area in self.entries.items():
            found[GERMAN if letter in GERMAN_ENTRIES else ALLIED].append(area)
        return found

    @cached_property
    def distances(self) -> dict[int, dict[int, int]]:
        """In areas, whatever lies between."""
        return {start: dict(self.gaps({start})) for start in self.areas}

    def gaps(self, targets: set[int]) -> Mapping[int, int]:
        """Each area's distance from the nearest of these, or 0 if there are none."""
        return _gaps(self, frozenset(targets or self.areas))

    def name(self, area: int) -> str:
        return self.all_areas[area].name

    def kind(self, chit: str) -> Kind:
        return self.chits[chit].kind

    def owner(self, chit: str) -> Seat:
        return self.chits[chit].army.nation.side

    def first(self, kind: Kind) -> str:
        return next(name for name, it in self.chits.items() if it.kind is kind)


@lru_cache(maxsize=256)
def _gaps(kit: Kit, targets: frozenset[int]) -> dict[int, int]:
    seen, queue = dict.fromkeys(sorted(targets), 0), deque(sorted(targets))
    while queue:
        at = queue.popleft()
        for to in kit.borders[at]:
            if to not in seen:
                seen[to] = seen[at] + 1
                queue.append(to)
    return seen
