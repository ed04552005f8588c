"""Finds legal routes: the shortest, those near a crooked leg, and random ones."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random

from games.bomber_command import plots
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.routes import MOST_LEGS, Track
from games.bomber_command.terms import RaidKind
from games.core.hexes import Hex, distance, neighbours
from games.core.orders import Refusal

TURN_COST = 0.4
FLAK_COST = 0.3


@lru_cache(maxsize=2048)
def legs_from(kit: Kit, start: Hex) -> dict[Hex, list[Track]]:
    """4.2.1: every hex that one leg reaches, with each way there."""
    found: dict[Hex, list[Track]] = {}
    for first in range(6):
        for second in (first, (first + 1) % 6, (first - 1) % 6):
            leg: Track = ()
            here = neighbours(start)[first]
            while here in kit.hexes:
                leg += (here,)
                if leg not in found.setdefault(here, []):
                    found[here].append(leg)
                here = neighbours(here)[second if len(leg) % 2 else first]
    return found


@lru_cache(maxsize=64)
def shortest_from(kit: Kit, starts: tuple[Hex, ...]) -> dict[Hex, Track]:
    """The cheapest track to each hex within the limit on legs, shunning turns and area flak."""
    toll = {hex_: 1 + FLAK_COST * (row.area_flak is not None) for hex_, row in kit.hexes.items()}
    best: dict[Hex, tuple[float, Track]] = {start: (0, (start,)) for start in starts}
    fresh = dict(best)
    for _ in range(MOST_LEGS):
        layer, fresh = fresh, {}
        for start, (spent, track) in layer.items():
            for end, legs in legs_from(kit, start).items():
                if end in best and spent + len(legs[0]) >= best[end][0]:
                    continue
                for leg in legs:
                    cost = spent + TURN_COST + sum(toll[hex_] for hex_ in leg)
                    if end not in best or cost < best[end][0]:
                        best[end] = fresh[end] = (cost, track + leg)
    return {hex_: track for hex_, (_, track) in best.items()}


def way_home(kit: Kit, start: Hex) -> Track:
    return shortest_from(kit, kit.exits)[start][-2::-1]


def direct(kit: Kit, kind: RaidKind, target: str) -> Plot:
    goal = kit.hex_of(target)
    track = shortest_from(kit, kit.entries)[goal] + way_home(kit, goal)
    return plots.plotted(kit, kind, target, track)


def escorts(kit: Kit, parent: Plot, target: str) -> Iterator[Plot]:
    """4.4.1: each legal way to leave a parent's track by one leg to the target."""
    goal = kit.hex_of(target)
    for split, hex_ in enumerate(parent.track[:-1]):
        for leg in legs_from(kit, hex_).get(goal, ()):
            if leg[0] != parent.track[split + 1] and parent.track.index(hex_) == split:
                track = parent.track[: split + 1] + leg + way_home(kit, goal)
                with suppress(Refusal):
                    yield plots.plotted(kit, RaidKind.MOSQUITO, target, track, split)


def dog_legs(kit: Kit, start: Hex, end: Hex) -> list[Hex]:
    """The waypoints that join two hexes by two legs, nearest the straight line first."""
    shared = [hex_ for hex_ in legs_from(kit, start) if hex_ in legs_from(kit, end)]

    def detour(hex_: Hex) -> tuple[int, int]:
        first, second = distance(start, hex_), distance(hex_, end)
        return first + second, abs(first - second)

    return sorted(shared, key=detour)


def straightened(kit: Kit, places: Sequence[str], kind: RaidKind) -> Iterator[list[str]]:
    """The same places, with a waypoint put into each leg that is not straight."""
    try:
        plots.track_through(kit, [kit.hex_of(place) for place in places], kind)
    except plots.Crooked as crooked:
        cut = crooked.index
        for hex_ in dog_legs(kit, kit.hex_of(places[cut - 1]), kit.hex_of(places[cut]))[:4]:
            yield from straightened(kit, [*places[:cut], hex_, *places[cut:]], kind)
    else:
        yield list(places)


def wander(kit: Kit, rng: Random, kind: RaidKind, target: str) -> Plot | None:
    """A random route, or None if this try is not legal."""
    points = [rng.choice(kit.entries)]
    if kind is RaidKind.DECOY:
        points += _any(rng, (h for h in legs_from(kit, points[0]) if h not in kit.closed_to_decoys))
    else:
        points += [*_any(rng, dog_legs(kit, points[0], kit.hex_of(target))[:12])]
        points.append(kit.hex_of(target))
    exit_ = rng.choice(kit.exits)
    points += [*_any(rng, dog_legs(kit, points[-1], exit_)[:12]), exit_]
    try:
        return plots.plotted(kit, kind, target, plots.track_through(kit, points, kind))
    except Refusal:
        return None


def _any(rng: Random, hexes: Iterable[Hex]) -> list[Hex]:
    pool = list(hexes)
    return [rng.choice(pool)] if pool else []
