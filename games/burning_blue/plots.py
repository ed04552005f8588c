"""9.2: from a plot to the hexes that it flies, and when."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from games.burning_blue.board import Board
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Plan, Plot, Track
from games.burning_blue.terms import Site, Spot, Task

BOMBER_MP, FIGHTER_MP = 3, 4  # 8.1.2
LATEST, LATEST_AT_DUSK = 18, 6  # 9.2.7
DIVE_HEIGHTS = range(4, 15)  # 16.2.2


def track_of(board: Board, plot: Plot) -> Track:
    """9.2.2: a box is no waypoint, nor is the first hex after one."""
    track = Track([plot.form])
    for waypoint in plot.out:
        track.spots += board.path(track.spots[-1], waypoint)
        if is_waypoint(board, track.spots):
            track.turns.append(len(track.spots) - 1)
    if plot.target:
        track.spots += board.path(track.spots[-1], board.spot(plot.target))
        track.target = len(track.spots) - 1
    for waypoint in (*plot.home, plot.recover):
        track.spots += board.path(track.spots[-1], waypoint)
    return track


def is_waypoint(board: Board, spots: Sequence[Spot]) -> bool:
    """Whether a turn at the last of these counts as one."""
    return len(spots) > 1 and not board.boxes.keys() & spots[-2:]


def ends_of_moves(board: Board, spots: Sequence[Spot], mp: int) -> Iterator[int]:
    """8.1.3, 8.1.6: how many of these hexes and boxes have been entered after each move."""
    left = mp
    for count, spot in enumerate(spots, 1):
        left = 0 if spot in board.boxes else left - 1
        if not left or count == len(spots):
            left = mp
            yield count


def moves(board: Board, spots: Sequence[Spot], mp: int) -> int:
    return len(list(ends_of_moves(board, spots, mp)))


def crew(plan: Plan, plot: Plot) -> list[Gruppe]:
    """The units that form up for it."""
    return [it for it in plan.units.values() if it.plot == plot.name and it.task is not Task.PATROL]


def speed(kit: Kit, plot: Plot, units: Sequence[Gruppe]) -> int:
    """9.3.3"""
    return BOMBER_MP if any(kit.aircraft[it.aircraft].bomber for it in units) else plot.speed


def timetable(kit: Kit, plan: Plan, plot: Plot) -> dict[int, int]:
    """The place in its track at the end of each turn after the start, if nothing hinders it."""
    track = track_of(kit.board, plot)
    mp, last = speed(kit, plot, crew(plan, plot)), len(track.spots) - 1
    after = max(track.target, 0)
    pause = track.spots.index(plot.orbit, after) if plot.orbit in track.spots[after:] else last
    places = list(ends_of_moves(kit.board, track.spots[1 : pause + 1], mp))
    places += [pause] * plot.stay * (pause < last)
    places += [pause + each for each in ends_of_moves(kit.board, track.spots[pause + 1 :], mp)]
    return dict(enumerate(places or [0], plot.delay))


def clashes(kit: Kit, plan: Plan) -> Iterator[tuple[Plot, Plot]]:
    """9.2.6: raids that would share a hex for two turns running, and are not flown as one."""
    hexes = {}
    for name, plot in plan.plots.items():
        spots = track_of(kit.board, plot).spots
        hexes[name] = {
            (turn, spots[index])
            for turn, index in timetable(kit, plan, plot).items()
            if spots[index] not in kit.board.boxes
        }
    for one, other in combinations(plan.plots.values(), 2):
        shared = {turn for turn, _ in hexes[one.name] & hexes[other.name]}
        related = (one.inside or one.name) == (other.inside or other.name)
        if not related and any(turn + 1 in shared for turn in shared):
            yield one, other


def can_dive(kit: Kit, unit: Gruppe, target: str) -> bool:
    """16.2.2"""
    dives = kit.aircraft[unit.aircraft].dives
    small = kit.board.places[target].kind in (Site.CONVOY, Site.CH, Site.CHL)
    return not kit.aircraft[unit.aircraft].bomber or dives == "yes" or (dives == "small" and small)


def height_of(unit: Gruppe, plot: Plot) -> int:
    """9.1.3: only top cover has a height of its own."""
    return unit.height if unit.task is Task.TOP else plot.height
