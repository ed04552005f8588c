"""3.5, 4.0: what makes a plot legal, and how one is built from its waypoints."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from games.bomber_command import routes
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.routes import MOST_LEGS, Track
from games.bomber_command.terms import BERLIN, DOWNFALL, RaidKind
from games.bomber_command.view import Target
from games.core.hexes import Hex
from games.core.orders import Refusal
from games.core.words import listed

LAST_ENTRY = 16
FOLLOW_UP_GAP = 4  # 4.5.2
MOSQUITOS = {BERLIN: 3, DOWNFALL: 5}  # 3.5.1
DECOYS = {BERLIN: 0, DOWNFALL: 1}
MOST_GARDENING = 2


class Crooked(Refusal):
    """The leg that ends at the waypoint with this index is not straight."""

    def __init__(self, text: str, index: int) -> None:
        super().__init__(text)
        self.index = index


def flyable(kit: Kit, start: Hex, end: Hex, kind: RaidKind) -> list[Track]:
    """The straight legs that stay on the map. For a decoy, those clear of towns come first."""
    legs = [leg for leg in routes.legs_between(start, end) if all(h in kit.hexes for h in leg)]
    if kind is RaidKind.DECOY:
        legs.sort(key=lambda leg: not kit.closed_to_decoys.isdisjoint(leg))
    return legs


def track_through(kit: Kit, places: Sequence[str], kind: RaidKind) -> Track:
    """4.2.1. To fly a spine on its other side, name that side's first hex as well."""
    points = [kit.hex_of(place) for place in places]
    track = [points[0]]
    for index, (start, end) in enumerate(pairwise(points), 1):
        if start == end:
            continue
        legs = flyable(kit, start, end, kind)
        if not legs:
            fault = "leaves the map" if routes.legs_between(start, end) else "is not straight"
            leg = f"{kit.locate(start, places[index - 1])} to {kit.locate(end, places[index])}"
            raise Crooked(
                f"The leg from {leg} {fault}: a leg follows hexsides or a hex spine (4.2.1). "
                "Add a waypoint between them.",
                index,
            )
        track += legs[0]
    return tuple(track)


def points_of(kit: Kit, plot: Plot) -> list[str]:
    """The fewest places that spell a plot's track; for an escort, from where it splits."""
    start = plot.split or 0
    marks = sorted({start, *(index for index in routes.waypoints(plot) if index > start)})
    points = [plot.track[start]]
    for first, last in pairwise(marks):
        leg = plot.track[first + 1 : last + 1]
        if flyable(kit, plot.track[first], leg[-1], plot.kind)[0] != leg:
            points.append(leg[0])
        points.append(Hex(plot.target) if last == plot.aim else leg[-1])
    return list(points)


def plotted(kit: Kit, kind: RaidKind, target: str, track: Track, split: int | None = None) -> Plot:
    """A plot whose route is legal in itself."""
    if track[0] not in kit.entries:
        raise Refusal(
            f"A route starts on the Mandrel screen (4.2), and {track[0]} is not on it. "
            f"Start at {listed(kit.entries, 'or')}."
        )
    aim = None
    if kind is not RaidKind.DECOY:
        after = 0 if split is None else split + 1
        if kit.hex_of(target) not in track[after:]:
            raise Refusal(f"The route must reach {target} (3.5.2). Add it as a waypoint.")
        aim = track.index(kit.hex_of(target), after)
    if track[-1] not in kit.exits:
        raise Refusal(
            f"A route ends next to England (4.2), and {kit.locate(track[-1])} is not. "
            f"End at {listed(kit.exits, 'or')}."
        )
    if aim is None:
        _check_legs(track, "in all", 2 * MOST_LEGS, "4.3.4")
        if barred := [hex_ for hex_ in track if hex_ in kit.closed_to_decoys]:
            towns = [*kit.cities_in(barred[0]), kit.hexes[barred[0]].occupied]
            towns += [f"{it.airfield} airfield" for it in kit.units.values() if it.hex == barred[0]]
            raise Refusal(
                f"A decoy keeps clear of cities and airfields (4.3.4), but this one enters "
                f"{barred[0]}, with {listed(dict.fromkeys(filter(None, towns)))}. "
                "Keep it over the sea."
            )
    else:
        _check_legs(track[: aim + 1], "out", MOST_LEGS, "4.2.1")
        _check_legs(track[aim:], "home", MOST_LEGS, "4.2.1")
    return Plot(kind, track, target, aim, split=split)


def _check_legs(track: Track, way: str, most: int, rule: str) -> None:
    ends = routes.leg_ends(track)
    if len(ends) > most:
        turns = listed((track[index] for index in ends[:-1]), "or")
        raise Refusal(
            f"That route has {len(ends)} legs {way}; the limit is {most} ({rule}). "
            f"Drop a waypoint: {turns}."
        )


def escorting(plot: Plot, number: int, parent: Plot) -> Plot:
    """4.4.1: an escort keeps its parent's timing."""
    return replace(plot, parent=number, entry=parent.entry, slow=parent.slow)


def check_force(kit: Kit, plots: Sequence[Plot]) -> None:
    """3.5.1"""
    count = Counter(plot.kind for plot in plots)
    traded = max(0, count[RaidKind.DECOY] - DECOYS[kit.scenario])
    places = count[RaidKind.MOSQUITO] + count[RaidKind.GARDENING] + 2 * traded
    if count[RaidKind.GARDENING] > MOST_GARDENING:
        raise Refusal("At most two raids may lay mines (3.5.1). Drop one first.")
    if traded > 1 or places > MOSQUITOS[kit.scenario]:
        raise Refusal(
            f"You have {MOSQUITOS[kit.scenario]} Mosquito raids to spend; gardening takes one, and "
            "one extra decoy two (3.5.1). Drop a raid first."
        )


def mains(plots: Sequence[Plot]) -> list[Plot]:
    return [plot for plot in plots if plot.kind is RaidKind.MAIN]


class Conflict(NamedTuple):
    """`raids` are the indices of those whose timing is at fault: for an escort, its parent's."""

    raids: tuple[int, ...]
    text: str


def conflicts(kit: Kit, targets: Sequence[Target], plots: Sequence[Plot]) -> list[Conflict]:
    """What is wrong between the raids."""
    found = []
    prints = [set(routes.footprint(kit, plot)) for plot in plots]
    leaders = [index if plot.parent is None else plot.parent for index, plot in enumerate(plots)]
    for one, other in combinations(range(len(plots)), 2):
        if shared := prints[one] & prints[other]:
            turn, hex_ = min(shared)
            text = f"Raids {one + 1} and {other + 1} both end turn {turn} in {hex_} (4.4)."
            found.append(Conflict(tuple(sorted((leaders[one], leaders[other]))), text))
    if len(mains(plots)) > 1 and targets[-1].follow_up:
        earliest = plots[0].entry + FOLLOW_UP_GAP
        if plots[1].entry < earliest:
            text = f"The follow-up cannot enter before turn {earliest} (4.5.2)."
            found.append(Conflict((0, 1), text))
    return found


def summary(kit: Kit, plot: Plot) -> str:
    """A plot in words, with its timing."""
    aims = {RaidKind.DECOY: "", RaidKind.GARDENING: f" in {plot.target}"}
    title = f"{plot.kind}{aims.get(plot.kind, f' to {plot.target}')}{', heavy load' * plot.heavy}"
    first = plot.split or 0
    marks = sorted({first, *(index for index in routes.waypoints(plot) if index > first)})
    route = " → ".join(plot.target if at == plot.aim else plot.track[at] for at in marks)
    start = f"Enters on turn {plot.entry}{' by one hex' * plot.slow}"
    if plot.split is not None:
        start = f"Splits from its stream on turn {routes.turn_at(plot, plot.split + 1)}"
    timing = [start, f"home on {routes.turn_home(kit, plot)}"]
    if plot.aim is not None:
        timing.insert(1, f"on target on {routes.turn_at(plot, plot.aim)}")
    turns = routes.turning_points(plot) if plot.kind is not RaidKind.MOSQUITO else 0
    disruption = f". {turns} disruption from waypoints" * bool(turns)
    return f"{title}, {route}. {', '.join(timing)}{disruption}"
