"""19: the weather in each zone, height by height."""

import re
from enum import IntEnum
from functools import lru_cache

from msgspec import Struct, field

from games.burning_blue.board import Board, apart
from games.burning_blue.components import names
from games.burning_blue.terms import HIGHEST, LEVEL, Spot, Sun, Wind, Zone

LAYER = re.compile(r"([a-z ]+?) ?(\d+)(?: ?[-–] ?(\d+))?")
GRADES = ("clear", "patchy", "broken", "bad")
WEST, EAST = 270, 90


class Cloud(IntEnum):
    """19.2, from best to worst."""

    CLEAR = 0  # 19.2.1
    PATCHY = 1
    HAZE = 2
    BROKEN = 3
    DENSE_HAZE = 4
    MIST = 5
    RAIN = 6
    OVERCAST = 7

    @property
    def grade(self) -> str:
        """19.1.1: the column of a table."""
        return GRADES[min((self + 1) // 2, len(GRADES) - 1)]

    @property
    def bad(self) -> bool:
        """19.1.2"""
        return self >= Cloud.MIST

    @property
    def sight(self) -> int:
        """12.1: in hexes."""
        return 0 if self.bad else 1 if self else 5

    @property
    def words(self) -> str:
        name = self.name.lower().replace("_", " ")
        return f"{name} cloud" if self in (Cloud.PATCHY, Cloud.BROKEN) else name


Column = tuple[Cloud, ...]
"""The weather at each level, from the ground up."""


@lru_cache(maxsize=1024)
def column(*faces: str) -> Column:
    """19.1.1: the worst of these counters. Raises ValueError if a layer cannot be read.

    Haze and mist reach the ground (19.2.4, 19.2.5). `rain 8-12` is overcast at those heights and
    rain beneath (19.2.3).
    """
    levels = [Cloud.CLEAR] * (HIGHEST // LEVEL + 1)
    for layer in (each.lower() for face in faces for each in names(face)):
        if layer == "clear":
            continue
        match = LAYER.fullmatch(layer)
        kind = Cloud.__members__.get(match[1].upper().replace(" ", "_")) if match else None
        if not match or not kind:
            raise ValueError(layer)
        low, high = int(match[2]), int(match[3] or match[2])
        if low > high or high > HIGHEST or low % LEVEL or high % LEVEL:
            raise ValueError(layer)
        grounded = kind in (Cloud.HAZE, Cloud.DENSE_HAZE, Cloud.MIST, Cloud.RAIN)
        for height in range(0 if grounded else low, high + 1, LEVEL):
            found = Cloud.OVERCAST if kind is Cloud.RAIN and height >= low else kind
            levels[height // LEVEL] = max(levels[height // LEVEL], found)
    return tuple(levels)


class Sky(Struct):
    """`zones` has the face that each counter shows, and `haze` is London's (6.3.4)."""

    zones: dict[Zone, str] = field(default_factory=dict)
    haze: str = "clear"
    wind: Wind = Wind.CALM
    wind_above: int = 0
    sun: Sun = Sun.E

    def over(self, board: Board, spot: Spot) -> Column:
        zones = board.zones(spot)
        return column(*(self.zones[zone] for zone in zones), *[self.haze] * (Zone.LONDON in zones))

    def at(self, board: Board, spot: Spot, height: int) -> Cloud:
        return self.over(board, spot)[height // LEVEL]

    def below(self, board: Board, spot: Spot, height: int) -> Cloud:
        """19.1.3: the worst from this height to the ground."""
        return max(self.over(board, spot)[: height // LEVEL + 1])

    def between(self, board: Board, one: Spot, height: int, other: Spot, level: int) -> Cloud:
        """19.1.3: the worst on the line between two hexes, from one height to the other."""
        low, high = sorted((height // LEVEL, level // LEVEL))
        spots = (one, *board.path(one, other))
        return max(max(self.over(board, spot)[low : high + 1]) for spot in spots)

    def hides_sun(self, board: Board, spot: Spot, height: int) -> bool:
        """13.3.3, 19.2.6"""
        return Cloud.OVERCAST in self.over(board, spot)[height // LEVEL + 1 :]

    def push(self, bearing: float, arc: int) -> int:
        """19.2.8: the MP that a westerly adds."""
        if self.wind is not Wind.HEAD:
            return 0
        return (apart(bearing, EAST) <= arc) - (apart(bearing, WEST) <= arc)
