"""7.5: whether a unit's fuel will see it through a mission."""

from enum import Enum, auto

from msgspec.structs import replace

from games.bomber_command import flight
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Mission
from games.bomber_command.terms import Task


class Shortfall(Enum):
    TURNS_BACK = auto()
    RUNS_DRY = auto()
    NO_RETURN = auto()


def shortfall(kit: Kit, moved: Fighter, mission: Mission, *, careful: bool) -> Shortfall | None:
    """`moved` is the unit as this turn's move leaves it. A `careful` one turns for home in time."""
    fighter = replace(moved)
    assert fighter.hex is not None
    homeward = mission == flight.home(kit, fighter.name)
    while fighter.hex != mission.hex:
        if homeward and flight.at_home(kit, fighter.name, fighter.hex):
            return None
        if not fighter.fuel:
            return Shortfall.RUNS_DRY
        if careful and flight.must_turn_home(kit, fighter, mission):
            return Shortfall.TURNS_BACK
        fighter.hex = flight.toward(kit, fighter.hex, mission.hex, flight.allowance(fighter))
        fighter.fuel, fighter.scrambling = fighter.fuel - 1, False
    stranded = flight.moves_home(kit, fighter.name, fighter.hex) > fighter.fuel
    return Shortfall.NO_RETURN if stranded and mission.task is not Task.LAND else None
