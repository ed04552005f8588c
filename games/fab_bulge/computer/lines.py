"""The line to hold: the cheapest set of areas that shuts the enemy in, found as a minimum cut."""

from collections import defaultdict, deque
from collections.abc import Mapping

from games.fab_bulge.kit import Kit

SOURCE, SINK = 0, -1
UNLIMITED, NOTHING = 1e6, 1e-6
DEPTH = 3
"""The line is never further than this from the enemy, in areas."""

Pipes = dict[int, dict[int, float]]


def cheapest(
    kit: Kit, foes: Mapping[int, float], upkeep: Mapping[int, float], worth: Mapping[int, float]
) -> list[int]:
    """All in VP: the harm that the `foes` in each area can do, the `upkeep` of each area that can
    be manned, and the `worth` of each that would be lost in front of the line.

    An area is a pipe from node `2 * area` to the next.
    """
    pipes: Pipes = defaultdict(lambda: defaultdict(float))
    gaps = kit.gaps(set(foes))
    for at, harm in foes.items():
        pipes[SOURCE][2 * at] = harm
    for at, borders in kit.borders.items():
        if gaps[at] > DEPTH and at in worth:
            pipes[2 * at][SINK] = UNLIMITED
            continue
        pipes[2 * at][2 * at + 1] = upkeep.get(at, UNLIMITED)
        if at in worth:
            pipes[2 * at + 1][SINK] = worth[at]
        for to in borders:
            pipes[2 * at + 1][2 * to] = UNLIMITED
    while SINK in (came := _search(pipes)):
        for last in [it for it in came if pipes[it].get(SINK, 0) > NOTHING]:
            _fill(pipes, came, last)
    return [at for at in kit.areas if 2 * at in came and 2 * at + 1 not in came]


def _search(pipes: Pipes) -> dict[int, int]:
    """Each node that more could flow to, with the one before it."""
    came, queue = {SOURCE: SOURCE}, deque([SOURCE])
    while queue:
        at = queue.popleft()
        for to, room in pipes[at].items() if at != SINK else ():
            if room > NOTHING and to not in came:
                came[to] = at
                queue.append(to)
    return came


def _fill(pipes: Pipes, came: Mapping[int, int], last: int) -> None:
    path = [(last, SINK)]
    while (at := path[-1][0]) != SOURCE:
        path.append((came[at], at))
    flow = min(pipes[at][to] for at, to in path)
    for at, to in path if flow > NOTHING else ():
        pipes[at][to] -= flow
        pipes[to][at] += flow
