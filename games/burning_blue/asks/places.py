"""Places, heights and times as parts of an order."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from random import Random

from games.burning_blue.board import Board
from games.burning_blue.terms import LEVEL, TURN, Site, Spot, clock
from games.core.orders import Refusal
from games.core.shapes import Choice, Deferred, Path, PickOne, Shape, Values

Bar = Callable[[Spot], str]
"""Why a place cannot be named, or nothing."""

OFFERED, FACING = 24, 7
MOST_WAYPOINTS = 12
HINT = "Name a place on the map, or a hex such as 1835."
KIND_IN_NAME = re.compile(r"^Convoy | CHL?$")
NOTES = {
    Site.SECTOR: "sector station",
    Site.SATELLITE: "fighter airfield",
    Site.BASE: "Luftwaffe airfield",
    Site.CH: "RDF",
    Site.CHL: "RDF",
    Site.NAME: "",
}


@lru_cache(maxsize=16)
def gazetteer(board: Board) -> dict[Spot, Choice]:
    """Every hex and box, by every name that it has. “Ventnor” will do for “Ventnor CH”."""
    found = {spot: Choice(spot, spot) for spot in (*board.hexes, *board.boxes)}
    for spot, (first, *rest) in board.sites.items():
        note = f"{spot} {NOTES.get(first.kind, first.kind)}".strip()
        short = (KIND_IN_NAME.sub("", it.name) for it in (first, *rest))
        names = (*(it.name for it in rest), *(it for it in short if it not in board.places))
        found[spot] = Choice(spot, first.name, note, names)
    return found


@lru_cache(maxsize=512)
def _around(board: Board, near: Spot) -> list[Choice]:
    named = sorted((*board.sites, *board.boxes), key=lambda it: (board.distance(near, it), it))
    return [gazetteer(board)[spot] for spot in named]


@lru_cache(maxsize=512)
def facing(board: Board, raid: Spot) -> list[Choice]:
    """The places in England, and the convoys, that lie closest to a raid."""
    near = (it for it in _around(board, raid) if board.can_orbit(it.value))
    ours = (it for it in near if it.value in board.england or board.has(it.value, Site.CONVOY))
    return list(islice(ours, FACING))


def _open(spot: Spot) -> str:
    return ""


class Bounded(PickOne):
    """A few out of many that exist, such as heights, times or the places on a route.

    Numbers that look alike are no guide to what was meant.
    """

    def unknown(self, typed: str, near: Sequence[str]) -> Refusal:
        numeric = any(letter.isdecimal() for letter in typed)
        return self.refusal(f"“{typed}” will not do.", () if numeric else near)


@dataclass
class OnTheMap(Shape):
    """Offers named places, and understands any hex."""

    known: dict[Spot, Choice] = field(default_factory=dict)
    bar: Bar = _open

    def find(self, value: str) -> Choice:
        if value not in self.known:
            raise self.refusal(f"“{value}” is not on the map.")
        return self.known[value]._replace(barred=self.bar(value))


@dataclass
class Somewhere(OnTheMap, PickOne):
    def forced(self) -> Values | None:
        return self.default if self.assumed else None


@dataclass
class Route(OnTheMap, Path):
    def draw(self, rng: Random) -> Values | None:
        picked: Values = ()
        for _ in range(rng.randint(max(self.least, 1), min(self.most, 2))):
            picked += rng.choice(self.offer(picked)[:OFFERED]).values
        return picked


def somewhere(
    board: Board,
    label: str,
    near: Spot,
    bar: Bar = _open,
    *,
    leads: Sequence[str] = ("at", "over", "to"),
    default: Spot = "",
    likely: Iterable[Choice] = (),
) -> Somewhere:
    """The `likely` come first, and then the nearest."""
    known = gazetteer(board)

    def choices() -> list[Choice]:
        pool = {it.value: it for it in (*likely, *_around(board, near))}
        return [choice for spot, choice in pool.items() if not bar(spot)]

    return Somewhere(
        label,
        Deferred(choices),
        lead=leads[0],
        leads=tuple(leads[1:]),
        default=(default,) if default else None,
        hint=HINT,
        unlisted=known.values,
        known=known,
        bar=bar,
    )


def route(board: Board, label: str, start: Spot, end: Spot, most: int = MOST_WAYPOINTS) -> Route:
    """The first page has the places that are least out of the way, in the order of flight.

    On a round trip it has the nearest.
    """
    known = gazetteer(board)

    def onward(picked: Values) -> list[Choice]:
        last = (start, *picked)[-1]
        pool = [it for it in _around(board, last) if board.distance(last, it.value) > 1]
        pool = [it for it in pool if it.value != end and it.value not in board.boxes]
        pool = [it for it in pool if board.sites[it.value][0].kind is not Site.RELAY]
        if start == end and not picked:
            return [it for it in pool if it.value in board.england]
        pool.sort(key=lambda it: board.distance(last, it.value) + board.distance(it.value, end))
        pool[:OFFERED] = sorted(pool[:OFFERED], key=lambda it: board.distance(last, it.value))
        return pool if len(picked) < most else []

    return Route(
        label,
        _around(board, start),
        "9.2.2",
        lead="via",
        leads=("by", "to", "over"),
        least=0,
        most=most,
        hint=HINT,
        unlisted=known.values,
        known=known,
        onward=onward,
    )


def heights(
    low: int, high: int, usual: int | None = None, first: Iterable[Choice] = (), rule: str = ""
) -> PickOne:
    """Typed text may leave it out, for the `usual` height or else the `first` choice."""
    extra = list(first)
    levels = [
        Choice(str(it), f"angels {it}", f"{it * 1000:,} feet", (f"A{it}", f"{it}000", f"{it},000"))
        for it in range(low, high + 1, LEVEL)
    ]
    default = (str(min(max(usual, low), high)),) if usual is not None else None
    return Bounded(
        "Height",
        [*extra, *levels],
        rule,
        leads=("at", "to"),
        default=extra[0].values if extra else default,
        hint=f"Give an even number of angels, from {low} to {high}.",
    )


def times(start: int, turns: Iterable[int]) -> list[Choice]:
    """Each value is a count of turns after the start."""
    found = []
    for turn in turns:
        hours, minutes = divmod(start + turn * TURN, 60)
        forms = {
            f"{hour}{gap}{minutes:02}" for hour in (hours, hours % 12 or 12) for gap in (":", "")
        }
        names = (*sorted(forms), f"{hours:02}{minutes:02}")
        found.append(Choice(f"turn {turn}", clock(start + turn * TURN), aliases=names))
    return found


def turn_of(value: str) -> int:
    return int(value.removeprefix("turn "))
