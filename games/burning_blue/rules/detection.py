"""11.0: RDF and the Observer Corps, and the form-up counters."""

from typing import NamedTuple

from games.burning_blue import coverage
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import whole
from games.burning_blue.raids import Raid, Report
from games.burning_blue.room import Activity
from games.burning_blue.rules import showing
from games.burning_blue.terms import LEVEL, TURN, Spot

TOO_HIGH_FOR_RDF, TOO_HIGH_FOR_OBSERVERS = 30, 20
WARNING = {2: 4 * TURN, 3: TURN}
"""9.3.1: how long before it forms up each Luftflotte's raid has a counter."""


class Reading(NamedTuple):
    by: str
    strength: int
    error: int


class Echo(NamedTuple):
    """What there is to detect. `height` is the lowest unit's, and it is `low` if all are at 0."""

    at: Spot
    height: int
    gruppen: int
    low: bool = False


def echo_of(battle: Battle, raid: Raid) -> Echo:
    units = battle.members(raid)
    low = not any(unit.height for unit in units)  # 11.3.4
    return Echo(raid.at, showing.lowest(battle, raid), whole(units), low)


def read(battle: Battle, deck: str, echo: Echo) -> Reading | None:
    """11.3.3, 11.4, 11.5: what a card says of it, if it finds it."""
    board, room = battle.board, battle.room
    spot, height, gruppen, low = echo
    if spot in board.england:
        by, ceiling = "The Observer Corps", TOO_HIGH_FOR_OBSERVERS
        entry = f"observers_{room.sky.below(board, spot, height).grade}"
    elif coverage.covers(battle.kit, room.dead_stations, spot, low=low):
        by, ceiling, entry = "RDF", TOO_HIGH_FOR_RDF, "chl" if low else "ch"
    else:
        return None
    cell = getattr(battle.card(deck), entry)
    value = int(cell[0]) + (height >= ceiling and cell[0] != "0")
    if value > gruppen:  # 11.5.1
        return None
    return Reading(by, battle.kit.strength(gruppen, cell[1]), int(cell[2:]))


def check(battle: Battle, raid: Raid, strength: int = 0) -> None:
    """11.2, 11.2.2, 11.5.6. `strength` is what its form-up counter bore (11.6.2)."""
    if battle.pursuers(raid):
        return
    echo, old = echo_of(battle, raid), raid.report
    found = read(battle, raid.id, echo)  # 11.5.5
    if not found:
        raid.report = None
        if old:
            raid.shown = False
            where = battle.board.name(raid.at)
            battle.announce(
                "faded", f"Hostile {raid.number} is lost to the plotters at {where}.", "11.2.2"
            )
        showing.refresh(battle, raid)
        return
    truth = battle.kit.strength(echo.gruppen)
    strengths = filter(None, (old.strength if old else strength, found.strength))
    errors = [old.error, found.error] if old else [found.error]
    new = Report(min(strengths, key=lambda it: abs(it - truth), default=0), min(errors, key=abs))
    posted = old and (old.strength, showing.reported_height(battle, raid))
    raid.report = new
    showing.place(battle, raid)
    if not old:
        showing.plot(battle, raid)
    if posted != (new.strength, height := showing.reported_height(battle, raid)):
        name, size = f"Hostile {raid.number}", f"{new.strength}+ at angels {height}"
        if old:
            text = f"{found.by} corrects {name} to {size}."
        else:
            text = f"{found.by} reports {name} over {battle.board.name(raid.at)}: {size}."
        battle.announce("report", text, "11.5.6" if old else "11.5.4")


def check_by_event(battle: Battle, dice: tuple[int, ...]) -> None:
    """7: a 1 checks the detected raids, and a 6 the others."""
    for raid in [raid for raid in battle.aloft if (1 if raid.report else 6) in dice]:
        check(battle, raid)


def in_rdf_box(battle: Battle, spot: Spot) -> bool:
    """11.2 (b)"""
    return spot in battle.board.boxes and coverage.covers(
        battle.kit, battle.room.dead_stations, spot
    )


def post_activity(battle: Battle, now: int) -> dict[str, Activity]:
    """9.3.1, 11.6, 11.6.1: lift and place the form-up counters, and give those lifted.

    Real ones and dummies are told of alike, in the order of the map.
    """
    staff, kit, start = battle.staff, battle.kit, battle.room.start
    staff.dummies = {
        feint.dummy: feint.at
        for feint in battle.mission.plan.feints
        if feint.delay <= (now - start) // TURN < feint.delay + feint.stay
    }
    wanted = {
        f"dummy {number}": Echo(spot, LEVEL, kit.dummies[number - 1])
        for number, spot in staff.dummies.items()
    } | {
        raid.id: echo_of(battle, raid)
        for raid in staff.raids.values()
        if not raid.formed and 0 < raid.forms - now <= WARNING[raid.plot.fleet]
    }
    lifted = {
        owner: battle.activity.pop(owner)
        for owner, counter in list(battle.activity.items())
        if owner not in wanted or wanted[owner].at != counter.at
    }
    placed = {}
    for owner, echo in wanted.items():
        covered = coverage.covers(kit, battle.room.dead_stations, echo.at)
        if covered and owner not in battle.activity:
            found = read(battle, owner, echo)
            placed[owner] = Activity(echo.at, found.strength if found else 0)
    battle.activity |= placed
    for counter in sorted(lifted.values()):
        text = f"The activity over {battle.board.name(counter.at)} ends."
        battle.announce("activity ends", text, "9.3.1", minor=True)
    for counter in sorted(placed.values()):
        size = f"{counter.strength}+ aircraft" if counter.strength else "an unknown force"
        text = f"RDF has {size} forming up over {battle.board.name(counter.at)}."
        battle.announce("activity", text, "9.3.1")
    return lifted
