"""The Luftwaffe's secrets, gathered for drawing: its plan, and afterwards its true raids."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Gruppe
from games.burning_blue.plots import crew, timetable, track_of
from games.burning_blue.raids import Mission, Plan, Plot, Raid, Track
from games.burning_blue.terms import TURN, Course, Method, Spot
from games.burning_blue.view import Asked, BattleView
from games.core.words import listed
from renderers.burning_blue import colours as c
from renderers.burning_blue import plaques

LOOK_AHEAD = 4  # Hexes of a raid's track: one turn's flying.


class Flight(NamedTuple):
    """A plot and what is left of its route. It has a `raid` once the game has begun.

    Until then, `stages` are the places in its track at which each move is to end.
    """

    letter: str
    plot: Plot
    track: Track
    units: list[Gruppe]
    forms: int
    colour: str
    raid: Raid | None = None
    stages: tuple[int, ...] = ()

    @property
    def over_target(self) -> int:
        """As planned, or 0."""
        turns = (n for n, index in enumerate(self.stages) if 0 <= self.track.target <= index)
        return next((self.forms + turn * TURN for turn in turns), 0)

    @property
    def flown(self) -> int:
        return self.raid.index if self.raid else 0

    @property
    def target(self) -> str:
        return self.raid.target if self.raid else self.plot.target

    @property
    def riders(self) -> list[Plot]:
        """9.2.5: the plots that have yet to turn off from it."""
        return self.raid.riders if self.raid else []

    @property
    def flying(self) -> bool:
        return bool(self.raid and self.raid.flying)


def _mission(view: BattleView, *kinds: Asked) -> Mission | None:
    if view.staff and view.ask and view.ask.kind in kinds:
        return view.staff.missions[view.ask.mission]
    return None


def flown(view: BattleView) -> Plan | None:
    """The plan of the game in progress, or of the last."""
    if view.staff and (missions := view.staff.missions):
        return missions[min(view.staff.current, len(missions) - 1)].plan
    return None


def plan(view: BattleView) -> Plan | None:
    """The one that is being plotted or could be cancelled. At the end, the last that was flown."""
    if view.result:
        return flown(view)
    mission = _mission(view, Asked.PLOT, Asked.CANCEL)
    return ((view.sketch and view.sketch.plan) or mission.plan) if mission else None


def start_of(kit: Kit, view: BattleView) -> int:
    mission = _mission(view, Asked.PLOT, Asked.CANCEL)
    time = kit.day.get(mission.time_of_day) if mission else None
    return time.hour * 60 + time.minute if time else view.room.start


def _colour(letter: str) -> str:
    """Raids that split off keep their plot's first letter, and so its colour."""
    return c.ROUTES[(ord(letter[0].upper()) - ord("A")) % len(c.ROUTES)]


def flights(kit: Kit, view: BattleView) -> list[Flight]:
    if draft := plan(view):
        return [
            Flight(
                letter,
                plot,
                track_of(kit.board, plot),
                crew(draft, plot),
                start_of(kit, view) + plot.delay * TURN,
                _colour(letter),
                stages=tuple(timetable(kit, draft, plot).values()),
            )
            for letter, plot in draft.plots.items()
        ]
    staff = view.staff
    return [
        Flight(
            raid.id, raid.plot, raid.track, staff.members(raid), raid.forms, _colour(raid.id), raid
        )
        for _, raid in (sorted(staff.raids.items()) if staff else ())
        if staff and not raid.done
    ]


def targets(kit: Kit, view: BattleView, routes: Sequence[Flight]) -> list[str]:
    """6.4.1: those of the chits that have been drawn, and of the raids that have still to bomb."""
    mission = _mission(view, Asked.CHITS, Asked.PLOT, Asked.CANCEL)
    cells = [kit.chits[chit].targets for chit in mission.chits] if mission else []
    found = [name for cell in cells for name in kit.board.named(cell)]
    found += [it.target for it in routes if not it.raid or any(unit.bombs for unit in it.units)]
    found += [rider.target for it in routes for rider in it.riders]
    return [name for name in dict.fromkeys(found) if name in kit.board.places]


def ahead(flight: Flight) -> Iterator[Spot]:
    """What a crop should hold of it."""
    if flight.raid and flight.flying:
        yield flight.raid.at
        yield from flight.track.spots[flight.flown :][: LOOK_AHEAD + 1]
    else:
        yield from flight.track.spots[: 1 if flight.raid else None]


def task(flight: Flight) -> str:
    raid, plot = flight.raid, flight.plot
    if raid and raid.tally:
        return "in pursuit"
    if raid and (raid.homing or 0 <= flight.track.target < raid.index):
        return "homeward"
    if not flight.target:
        return "Channel patrol" if raid and raid.patrol else "Freie Jagd"
    manner = "" if plot.method is Method.LEVEL else f", {plot.method}"
    astray = f", {raid.course}" if raid and raid.course is not Course.TRUE else ""
    aims = dict.fromkeys(filter(None, (flight.target, *(it.target for it in flight.riders))))
    return f"to {listed(aims)}{manner}{astray}"


def heights(flight: Flight) -> str:
    levels = sorted({unit.height for unit in flight.units}) if flight.flying else []
    low, high = (levels[0], levels[-1]) if levels else (flight.plot.height,) * 2
    return plaques.angels(low) + f"–{high}" * (high > low)
