"""2.2: the map, with its hexes, boxes and places.

Its hexes are the shared grid's turned on their side: the first two digits are the row.
"""

import math
from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import pairwise

from games.burning_blue import components as rows
from games.burning_blue.terms import AIRFIELDS, SEAS, Site, Spot, Terrain, Zone
from games.core import hexes
from games.core.hexes import Hex
from games.core.packs import Pack
from games.core.words import squash

BOX = 4
"""10.1.2, 17.1.2: a box counts as this many hexes."""
PATROL_REACH = 4  # 21.1
THAMES_ROW = 23  # 20.3.2
LANDMARKS = (Site.TOWN, Site.PORT, Site.FACTORY, Site.CH, Site.SECTOR, Site.AIRFIELD)  # 2.2.3
NAMING = (Site.SECTOR, Site.SATELLITE, Site.PORT, Site.TOWN, Site.CONVOY, Site.NAME, Site.BASE)
"""The kinds of place that lend a hex their name, best first."""
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def compass(bearing: float) -> str:
    return COMPASS[round(bearing / 45) % len(COMPASS)]


def apart(one: float, other: float) -> float:
    """The angle between two bearings."""
    return abs((one - other + 180) % 360 - 180)


class Board:
    def __init__(self, pack: Pack, scenario: int) -> None:
        self.hexes = {row.hex: row for row in pack.rows("hexes", rows.Ground)}
        self.boxes = {row.name: row for row in pack.rows("boxes", rows.Box)}
        self.places = {
            row.name: row
            for row in pack.rows("places", rows.Place)
            if not row.scenarios or str(scenario) in row.scenarios
        }
        self._spelt = {squash(name): name for name in (*self.places, *self.boxes)}
        self.exits: dict[str, list[Spot]] = {name: [] for name in self.boxes}
        for each in pack.rows("exits", rows.Exit):
            self.exits[each.box].append(each.hex)
        self.sites: dict[Spot, list[rows.Place]] = defaultdict(list)
        for place in sorted(self.places.values(), key=lambda it: (*NAMING, it.kind).index(it.kind)):
            self.sites[place.hex].append(place)
        self.sites = dict(self.sites)
        self.path = lru_cache(maxsize=2**12)(self._path)
        self.name = lru_cache(maxsize=2**12)(self._name)

    def named(self, cell: str) -> list[str]:
        """The places and boxes that a cell lists, as the map spells them."""
        return [self._spelt[squash(name)] for name in rows.names(cell)]

    def spot(self, name: str) -> Spot:
        return name if name in self.boxes else self.places[name].hex

    def has(self, spot: Spot, *kinds: Site) -> bool:
        return any(place.kind in kinds for place in self.sites.get(spot, ()))

    def zones(self, spot: Spot) -> tuple[Zone, ...]:
        if spot in self.boxes:
            return (self.boxes[spot].zone,)
        ground = self.hexes[spot]
        return (ground.zone, ground.border) if ground.border else (ground.zone,)

    def neighbours(self, spot: Spot) -> list[Spot]:
        around = () if spot in self.boxes else hexes.neighbours(Hex(spot))
        return [each for each in around if each in self.hexes]

    def xy(self, spot: Spot) -> tuple[float, float]:
        """East and north, in hexes."""
        where = self.boxes.get(spot) or self.hexes[spot]
        return where.column + (where.row % 2 == 0) / 2, where.row * math.sqrt(3) / 2

    def hex_at(self, east: float, north: float) -> Spot | None:
        row = round(north * 2 / math.sqrt(3))
        found = hexes.numbered(row, round(east - (row % 2 == 0) / 2))
        return found if found in self.hexes else None

    def bearing(self, start: Spot, end: Spot) -> float:
        (x1, y1), (x2, y2) = self.xy(start), self.xy(end)
        return round(math.degrees(math.atan2(x2 - x1, y2 - y1)), 3) % 360

    def distance(self, one: Spot, other: Spot) -> int:
        """2.2.1"""
        if one not in self.boxes and other not in self.boxes:
            return hexes.distance(Hex(one), Hex(other))
        spots = (one, *self.path(one, other))
        return sum(BOX if {*pair} & self.boxes.keys() else 1 for pair in pairwise(spots))

    def _path(self, start: Spot, end: Spot) -> tuple[Spot, ...]:
        """9.2.2, 10.2.5: each hex or box after `start`, on the line from centre to centre."""
        if start in self.boxes:
            return self._from_box(start, end)
        if end in self.boxes:
            return (*reversed(self._from_box(end, start)[:-1]), end)
        (x1, y1), (x2, y2) = self.xy(start), self.xy(end)

        def fit(spot: Spot) -> tuple[int, float, Spot]:
            x, y = self.xy(spot)
            stray = abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1))
            return self.distance(spot, end), round(stray, 6), spot

        spots = [start]
        while spots[-1] != end:
            spots.append(min(self.neighbours(spots[-1]), key=fit))
        return tuple(spots[1:])

    def _from_box(self, box: str, end: Spot) -> tuple[Spot, ...]:
        chains = self.chains[box]
        if end in chains:
            return chains[end]
        _, _, last, door = min(
            (
                BOX * len(chain) + self.distance(door, end),
                math.dist(self.xy(door), self.xy(end)),
                last,
                door,
            )
            for last, chain in chains.items()
            for door in self.exits[last]
        )
        return (*chains[last], door, *self.path(door, end))

    @cached_property
    def chains(self) -> dict[str, dict[str, tuple[Spot, ...]]]:
        """The boxes on the way from each box to every other that it is linked with."""
        links = {name: self.named(box.touches) for name, box in self.boxes.items()}
        found: dict[str, dict[str, tuple[Spot, ...]]] = {}
        for start in self.boxes:
            found[start], queue = {start: ()}, [start]
            for box in queue:
                for other in self.boxes:
                    if other not in found[start] and (other in links[box] or box in links[other]):
                        found[start][other] = (*found[start][box], other)
                        queue.append(other)
        return found

    def is_landmark(self, spot: Spot) -> bool:
        """2.2.3"""
        coast = spot in self.hexes and self.hexes[spot].terrain is Terrain.COAST
        return coast or self.has(spot, *LANDMARKS)

    def is_marked(self, spot: Spot) -> bool:
        """10.3.3: fit for the end of a patrol line."""
        return self.is_landmark(spot) or self.has(spot, *AIRFIELDS, Site.BASE)

    def can_orbit(self, spot: Spot) -> bool:
        """10.3.2"""
        return self.is_marked(spot) or self.has(spot, Site.CONVOY)

    def has_balloons(self, spot: Spot) -> bool:
        """15"""
        return (spot in self.hexes and self.hexes[spot].balloons) or self.has(spot, Site.CONVOY)

    def is_south(self, spot: Spot) -> bool:
        """20.3.2"""
        return spot in self.boxes or self.hexes[spot].row < THAMES_ROW

    def forms(self, fleet: int, spot: Spot) -> bool:
        """9.2.4: where a Luftflotte may form up and recover."""
        if spot in self.boxes:
            return self.boxes[spot].fleet == fleet
        return fleet == 2 and self.hexes[spot].zone is Zone.FRANCE and self.is_marked(spot)

    @cached_property
    def england(self) -> frozenset[Spot]:
        """11.4: its land and coast."""
        foreign = (*SEAS, Zone.FRANCE)
        return frozenset(spot for spot, it in self.hexes.items() if it.zone not in foreign)

    @cached_property
    def over_england(self) -> frozenset[Spot]:
        """22: with the sea next to it."""
        return self.england | {each for spot in self.england for each in self.neighbours(spot)}

    @cached_property
    def patrolled(self) -> frozenset[Spot]:
        """21.1: where the Channel patrols can find the RAF."""
        near = {spot for spot, it in self.hexes.items() if it.zone is Zone.FRANCE}
        for _ in range(PATROL_REACH):
            near |= {each for spot in near for each in self.neighbours(spot)}
        spots, zones = (*self.hexes, *self.boxes), (Zone.DOVER_STRAIT, Zone.FRANCE)
        return frozenset(near | {spot for spot in spots if self.zones(spot)[0] in zones})

    def borders(self, spot: Spot, *seas: Zone) -> bool:
        """11.3.2, 21.2: in one of these seas, or on its coast."""
        coast = spot in self.hexes and self.hexes[spot].terrain is Terrain.COAST
        spots = [spot, *self.neighbours(spot) * coast]
        return any(self.zones(each)[0] in seas for each in spots)

    def _name(self, spot: Spot) -> str:
        """A place's name, or a hex's number with the nearest."""
        if spot in self.boxes:
            return spot
        if spot in self.sites:
            return self.sites[spot][0].name
        known = (each for each in self.sites if self.has(each, *NAMING))
        nearest = min(known, key=lambda each: math.dist(self.xy(each), self.xy(spot)))
        offshore = self.hexes[spot].terrain is Terrain.SEA and not self.has(nearest, Site.CONVOY)
        word = "off" if offshore else "near"
        return f"{spot} {word} {self.name(nearest)}"
