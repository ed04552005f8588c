"""17: how long a fighter can stay up."""

from games.burning_blue import plots
from games.burning_blue.board import BOX
from games.burning_blue.kit import Kit, reached
from games.burning_blue.pieces import Formation, Gruppe, Squadron
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.room import Room
from games.burning_blue.terms import LEVEL, TURN, Spot

LANDING_HEIGHT = 2  # 8.2.2
FORWARD_BASES = {"Caen": "Cherbourg"}  # 17.1.3


def full_tanks(kit: Kit, aircraft: str) -> int:
    """17.1: in minutes."""
    return kit.aircraft[aircraft].endurance * TURN


def ferry(kit: Kit, unit: Gruppe, spot: Spot) -> int:
    """17.1.2, 17.2.3: the minutes between its base and where it forms up or recovers."""
    board = kit.board
    bases = [unit.base, *board.boxes.keys() & {FORWARD_BASES.get(unit.base, "")}]
    return min(board.distance(board.spot(base), spot) for base in bases) // BOX * TURN


def aloft(kit: Kit, unit: Gruppe, plot: Plot) -> int:
    """17.1.2: the minutes from its plotted form-up to its recovery time."""
    climb = reached(kit.form_up_fuel, lambda row: row.height, plots.height_of(unit, plot)).turns
    return full_tanks(kit, unit.aircraft) - climb * TURN - ferry(kit, unit, plot.form)


def plotted_spare(kit: Kit, plan: Plan, plot: Plot) -> int | None:
    """The turns that its thirstiest fighter would have in hand, if it has fighters."""
    flown = len(plots.timetable(kit, plan, plot))
    return min(
        (
            (aloft(kit, unit, plot) - ferry(kit, unit, plot.recover)) // TURN - flown
            for unit in plots.crew(plan, plot)
            if not kit.aircraft[unit.aircraft].bomber
        ),
        default=None,
    )


def raider_spare(kit: Kit, now: int, unit: Gruppe, way: tuple[Spot, ...], mp: int) -> int:
    """The turns in hand if it flies this way home, which starts where it is, from this move."""
    flown = max(plots.moves(kit.board, way[1:], mp), 1)
    return (unit.due - ferry(kit, unit, way[-1]) - now) // TURN - flown


def homes(squadron: Squadron) -> list[str]:
    """18.1.2"""
    return [squadron.base, *[squadron.forward] * bool(squadron.forward)]


def squadron_spare(kit: Kit, now: int, squadron: Squadron, at: Spot) -> int:
    """The turns in hand if it turns for the nearer of its fields in this move."""
    hexes = min(kit.board.distance(at, kit.fields[name].hex) for name in homes(squadron))
    dive = squadron.height - LEVEL * hexes > LANDING_HEIGHT
    return (squadron.due - now) // TURN - max(-(-(hexes + dive) // plots.FIGHTER_MP), 1)


def formation_spare(kit: Kit, room: Room, formation: Formation) -> int:
    return min(squadron_spare(kit, room.now, it, formation.at) for it in room.members(formation))
