"""4.2: flight paths as hexes, legs and turns."""

from collections.abc import Iterator, Sequence
from functools import cache

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.terms import BERLIN, RaidKind
from games.core.hexes import Hex, axial, direction, distance, neighbours

Track = tuple[Hex, ...]

SPEED = 2  # 7.2
MOST_LEGS = 4  # 4.2.1: out, and again home. A decoy has both shares in one (4.3.4).
BERLIN_STREAM = 2  # 7.2.1, 7.2.2
BOMBS, BOMBS_PER_WEIGHT = 20, 4  # 10.4.1
LONG_ROUTE = 20  # 12.3.2
SOUTHERN_ENTRY = 5  # 12.3.2


@cache
def legs_between(start: Hex, end: Hex) -> tuple[Track, ...]:
    """4.2.1: each straight way to `end`, without `start`.

    A leg runs through hexsides, or along a spine by alternating two neighbouring directions.
    An even spine can be flown on either side; the northern one comes first.
    """
    length, found = distance(start, end), []
    for first in range(6):
        for second in (first, (first + 1) % 6, (first - 1) % 6):
            leg, here = [], start
            for step in range(length):
                here = neighbours(here)[second if step % 2 else first]
                leg.append(here)
            if leg and here == end and tuple(leg) not in found:
                found.append(tuple(leg))
    return tuple(sorted(found, key=lambda leg: axial(leg[0])[0] + 2 * axial(leg[0])[1]))


def leg_ends(track: Sequence[Hex]) -> list[int]:
    """The index at which each leg ends, counting as few legs as the track allows."""
    headings = [direction(*track[index : index + 2]) for index in range(len(track) - 1)]
    ends, start = [], 0
    for index in range(1, len(headings)):
        if index - start == 1:
            straight = (headings[index] - headings[start]) % 6 in (0, 1, 5)
        else:
            straight = headings[index] == headings[index - 2]
        if not straight:
            ends.append(index)
            start = index
    return [*ends, len(headings)] if headings else []


def waypoints(plot: Plot) -> list[int]:
    """The indices of the entry, each turning point, the target and the exit."""
    aim = plot.aim or 0
    home = [aim + end for end in leg_ends(plot.track[aim:])]
    return [0, *leg_ends(plot.track[: aim + 1]), *home]


def turning_points(plot: Plot) -> int:
    """4.2.1, 9.8.3: each outbound waypoint before the target is one disruption."""
    return max(0, len(leg_ends(plot.track[: (plot.aim or 0) + 1])) - 1)


def stream_length(kit: Kit, plot: Plot) -> int:
    """7.2.1, 4.3.1: how many hexes trail the head."""
    streams = plot.kind in (RaidKind.MAIN, RaidKind.DECOY)
    return BERLIN_STREAM if streams and kit.scenario == BERLIN else 0


def position(plot: Plot, turn: int) -> int:
    """4.2.2, 7.2: the head's index after that turn's move; negative before it enters.

    It runs on past the end of the track, through the imaginary hexes of 7.2.4.
    """
    if turn < plot.entry:
        return -1
    at = SPEED * (turn - plot.entry + 1) - 1 - plot.slow
    if plot.kind is RaidKind.GARDENING and plot.aim is not None and at > plot.aim:
        return at - (at - plot.aim) % SPEED  # 4.3.3: it halts on its mine hex.
    return at


def turn_at(plot: Plot, index: int) -> int:
    """The turn in which the head reaches that index."""
    turn = plot.entry
    while position(plot, turn) < index:
        turn += 1
    return turn


def turn_home(kit: Kit, plot: Plot) -> int:
    """7.2.4: the turn in which the last of the raid reaches England."""
    return turn_at(plot, len(plot.track) + stream_length(kit, plot))


def held(kit: Kit, plot: Plot, at: int) -> Track:
    """The map hexes that a raid holds, head first. An escort holds none until it splits."""
    if plot.split is not None and at <= plot.split:
        return ()
    indices = range(at, at - stream_length(kit, plot) - 1, -1)
    return tuple(plot.track[index] for index in indices if 0 <= index < len(plot.track))


def entered(kit: Kit, plot: Plot, before: int, after: int) -> Track:
    """9.1.2: the hexes that some part of the raid enters in one move, each once.

    An escort counts as entering the hex where it splits (4.4.1).
    """
    first = before + 1 - stream_length(kit, plot)
    if plot.split is not None:
        if after <= plot.split:
            return ()
        if before <= plot.split:
            first = plot.split
    return tuple(dict.fromkeys(plot.track[max(first, 0) : max(after + 1, 0)]))


def homebound(kit: Kit, plot: Plot, at: int) -> bool:
    """4.2: all of the raid is past its target."""
    return plot.aim is not None and at - stream_length(kit, plot) > plot.aim


def bomb_load(kit: Kit, plot: Plot, *, loads: bool) -> tuple[int, int]:
    """10.4.1, 12.3.1, 12.3.2: the bombs carried, and the rows of concentration gained."""
    length = len(plot.track) + SOUTHERN_ENTRY * kit.hexes[plot.track[0]].southern
    weight = plot.heavy - (length >= LONG_ROUTE) if loads else 0
    return BOMBS + BOMBS_PER_WEIGHT * weight, weight


def footprint(kit: Kit, plot: Plot) -> Iterator[tuple[int, Hex]]:
    """Each turn, with each hex that the raid holds at its end."""
    for turn in range(plot.entry, turn_home(kit, plot)):
        for hex_ in held(kit, plot, position(plot, turn)):
            yield turn, hex_


def clash(kit: Kit, plot: Plot, other: Plot) -> tuple[int, Hex] | None:
    """4.4: the first turn on which two raids would end in one hex."""
    return min(set(footprint(kit, plot)) & set(footprint(kit, other)), default=None)
