"""9.0: the fighters move, and their radar counters go down with the same answer."""

from msgspec import field

from games.core.hexes import Hex, distance
from games.core.seats import Seat
from games.core.state import Step
from games.nightfighter import grid, odds
from games.nightfighter.pieces import H2S_NUMBER, Bomber, Fighter, Search
from games.nightfighter.plans import FlightPlan, Leg
from games.nightfighter.rules.choosing import Asking
from games.nightfighter.rules.flak import FlakPhase
from games.nightfighter.rules.fog import Fade, Slip
from games.nightfighter.rules.radar import RadarPhase
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import HOMERS, Arc, Gear, Phase, Role, Status
from games.nightfighter.view import Ask, Asked

WARNING_RANGE = 2


def box_open(sortie: Sortie) -> bool:
    """23.0: one leaves in a turn, and none in the turn after."""
    return sortie.box_left is None or sortie.box_left < sortie.turn - 1


class FighterPhase(Step, tag="fighter phase"):
    def run(self, sortie: Sortie) -> None:
        sortie.phase = Phase.FIGHTERS
        for fighter in sortie.hunters:
            fighter.spent, fighter.turned = 0, False
            if Gear.TAIL_WARNING in fighter.fit.gear:
                _warn(sortie, fighter)
        sortie.going_home = []
        if seats := [seat for seat in sortie.pilots if _has_a_choice(sortie, seat)]:
            sortie.then(Fly(seats=seats, leader=sortie.leader))
        else:
            _after_the_moves(sortie, [])


def _has_a_choice(sortie: Sortie, seat: Seat) -> bool:
    """17.3.1, 23.0: a pilot may be left with nothing to move and nothing to search with."""

    def busy(fighter: Fighter) -> bool:
        if not fighter.flying:
            return box_open(sortie)
        return fighter.stalled != sortie.turn or any(gear in HOMERS for gear in fighter.fit.gear)

    own = (it for it in sortie.fighters.values() if it.seat == seat and it.in_play)
    radars = seat == sortie.leader and bool(sortie.kit.ground_radars)
    return any(map(busy, own)) or radars or odds.has_won(sortie.kit, sortie.score)


def _after_the_moves(sortie: Sortie, searches: list[Search]) -> None:
    sortie.then(Fade(), SlinkAway(), FlakPhase(), RadarPhase(searches=searches))


def _warn(sortie: Sortie, fighter: Fighter) -> None:
    """27.3: one bare warning, for a bomber as for an intruder."""

    def behind(bomber: Bomber) -> bool:
        if bomber.hex == fighter.hex:
            return not bomber.shown
        return grid.in_arc(fighter.hex, fighter.facing + 3, Arc.WIDE, bomber.hex, WARNING_RANGE)

    if heard := [bomber for bomber in sortie.aloft if behind(bomber)]:
        fighter.warned = True
        sortie.report.warned.append(fighter.name)
        sortie.announce(
            "tail warning", f"Tail warning: something is behind {fighter.name}.", "27.3"
        )
        for bomber in heard:
            bomber.exposed = True


class Fly(Asking, tag="fly", kw_only=True):
    """Each pilot's moves are made as they come in. Nothing is revealed until the last.

    `leader` has the ground radars for the whole prompt, even if its last fighter flies off the map.
    """

    leader: Seat
    searches: list[Search] = field(default_factory=list)

    def ask(self, seat: Seat) -> Ask:
        return Ask(Asked.FLY)

    def answer(self, sortie: Sortie, seat: Seat, plan: FlightPlan) -> None:
        if plan.home:
            sortie.going_home.append(seat)
        if set(sortie.pilots) <= set(sortie.going_home):
            return
        for name, leg in plan.legs.items():
            _fly(sortie, sortie.fighters[name], leg)
        self.searches += plan.searches.values()
        if not self.seats:
            _after_the_moves(sortie, self.searches)


def _fly(sortie: Sortie, fighter: Fighter, leg: Leg) -> None:
    """9.1, 9.2"""
    course, name = leg.course, fighter.name
    assert course is not None
    hexes = [*([leg.launch.hex] if leg.launch else []), *course.hexes]
    how = []
    if leg.launch:  # 23.0
        fighter.status, sortie.box_left = Status.FLYING, sortie.turn
        how.append("leaves the beacon")
    if leg.dives:  # 18.0
        fighter.dives, fighter.dived = fighter.dives - leg.dives, True
        how.append("dives" if fighter.dives else "dives to the bombers' height")
    if leg.evades:  # 27.3.1
        fighter.shaken = sortie.turn
        sortie.let_go(fighter)
        how.append("evades")
    fighter.spent, fighter.turned = len(hexes), course.turns > 0
    fighter.track += [hex_ for hex_ in hexes if hex_ in grid.MAP]
    fighter.hex, fighter.facing = fighter.track[-1], course.end.facing
    _fishpond(sortie, [hex_ for hex_ in hexes if hex_ in grid.MAP])
    does = "".join(f"{each} and " for each in how)
    if course.leaves:
        leave(sortie, fighter, does)
    else:
        text = f"{name} {does}flies to {fighter.hex}, heading {grid.COMPASS[fighter.facing]}."
        sortie.announce("moved", text, minor=True)


def leave(sortie: Sortie, fighter: Fighter, does: str = "") -> None:
    """9.2.1"""
    fighter.status = Status.LEFT
    sortie.let_go(fighter)
    sortie.announce("departed", f"{fighter.name} {does}leaves the map for good.", "9.2.1")


def _fishpond(sortie: Sortie, hexes: list[Hex]) -> None:
    """28.2.1. The player is not told."""
    if sortie.option("fishpond") and sortie.kit.conditions.h2s:
        for bomber in sortie.aloft:
            fitted = bomber.number == H2S_NUMBER and bomber.role is not Role.INTRUDER
            bomber.alert |= fitted and any(distance(bomber.hex, hex_) == 1 for hex_ in hexes)


class SlinkAway(Step, tag="slink away"):
    """16.0: an intruder that has set off a warning or a reaction may be displaced.

    The umpire is asked after anything that the player could put down to one.
    """

    def run(self, sortie: Sortie) -> None:
        if sortie.kit.has_intruders and (sortie.report.warned or sortie.report.ambushed):
            exposed = [it for it in sortie.aloft if it.exposed and it.role is Role.INTRUDER]
            sortie.then(Slip(bombers=[it.id for it in exposed if not it.shown]))
