"""What the RAF's controller makes of the plotting table: which plots carry bombs, and how many."""

import math
from functools import lru_cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from games.burning_blue import forces, plots
from games.burning_blue.kit import Kit
from games.burning_blue.plot_checks import JABO_CEILING
from games.burning_blue.room import Contact
from games.burning_blue.terms import FULL, TURN, Size, Spot, Wind, Zone
from games.burning_blue.view import BattleView

BOMBING_SHARE = 0.4
"""Of the Gruppen in a bombing raid."""
FORMING, UNTIMED, UNLIKELY = 0.5, 0.7, 0.05
"""The chance that there are bombs in a form-up counter, in a new plot, and in a likely sweep."""
REAL = 0.7
"""The share of the strength in form-up counters that is not a dummy's."""
UNSEEN, WATCH = 1.0, 12 * TURN
"""The weight of a raid that has given no sign, and how long from the start it is expected."""
LEAVING = 0.5
"""What a raid is worth once it has turned for home."""
TRUST = 0.8
"""How far the reports are believed, above the least that the chits could be."""
HIGH = 24
"""A raid that is reported above this has seldom a bomber in it."""


class Threat(NamedTuple):
    """A raid, or with no `contact` a form-up counter. `weight` is its likely Gruppen with bombs."""

    at: Spot
    gruppen: float
    weight: float
    contact: Contact | None = None
    leaving: bool = False

    @property
    def number(self) -> int:
        """That of its counter, if a squadron can be sent after it."""
        return self.contact.number if self.contact and self.contact.shown else 0


def assess(kit: Kit, view: BattleView) -> list[Threat]:
    """The gravest first."""
    found = [_raid(kit, view, it) for it in view.contacts]
    for counter in view.activity:
        gruppen = _gruppen(kit, counter.strength) * REAL
        found.append(Threat(counter.at, gruppen, gruppen * BOMBING_SHARE * FORMING))
    return sorted(found, key=lambda it: -it.weight)


def unannounced(kit: Kit, view: BattleView) -> list[Threat]:
    """9.3.1: early in a game, a Luftflotte that has shown nothing may come with no warning."""
    board, room = kit.board, view.room
    if room.bombed or room.now - room.start > WATCH:
        return []
    signs = [it.at for it in view.activity]
    signs += [it.track[0].at if it.track else it.at for it in view.contacts]
    weight, found = UNSEEN / (1 + len(view.contacts) / 2), []
    for fleet in (2, 3):
        share = fmean(it.fleet == fleet for it in kit.chits.values())
        boxes = [name for name in board.boxes if board.forms(fleet, name)]
        seen = any(fleet_at(kit, it) == fleet for it in signs)
        if boxes and not seen:
            nearest = min(boxes, key=lambda it: board.distance(it, forces.narrows(kit)))
            found.append(Threat(boxes[0] if fleet == 3 else nearest, 0, share * weight))
    return found


@lru_cache(maxsize=1024)
def fleet_at(kit: Kit, spot: Spot) -> int:
    """9.2.4: the Luftflotte that forms up nearest."""
    board = kit.board
    starts = (
        (math.dist(board.xy(it), board.xy(spot)), fleet)
        for fleet in (2, 3)
        for it in (*board.sites, *board.boxes)
        if board.forms(fleet, it)
    )
    return min(starts, default=(0, 2))[1]


@lru_cache(maxsize=16)
def jabo_share(kit: Kit) -> float:
    """Of the scenario's chits."""
    return fmean(
        any(not kit.aircraft[name].bomber for _, name in kit.force(it.bombers))
        for it in kit.chits.values()
    )


def allowance(kit: Kit, view: BattleView, threats: list[Threat]) -> float:
    """20.1: the response level that the chits seem to allow, in flights."""
    chits = kit.chits.values()
    flights = sum(it.response_flights for it in chits)
    sixths = sum(size.sixths for it in chits for size, _ in _units(kit, it.bombers, it.fighters))
    seen = sum(it.gruppen for it in threats) * flights * FULL / sixths
    draws = kit.surges if view.option("surge") and kit.surges else [kit.conditions]
    rate = flights / max(sum(it.vp for it in chits), 1)
    least, most = min(it.least_vp for it in draws) * rate, max(it.most_vp for it in draws) * rate
    likely = least + TRUST * max(min(seen, most) - least, 0)
    return max(likely, 0 if view.option("response") else 2 * kit.conditions.response)


def _units(kit: Kit, *cells: str) -> list[tuple[Size, str]]:
    return [unit for cell in cells for unit in kit.force(cell)]


def _gruppen(kit: Kit, strength: int) -> float:
    """11.5.2. A plot with no strength is a small one, or the plotters would have found it."""
    return strength / kit.strength(1) if strength else 1


def _raid(kit: Kit, view: BattleView, contact: Contact) -> Threat:
    leaving = _is_leaving(kit, view, contact)
    gruppen = sum(it.size.sixths for it in contact.units) / FULL
    bombers = sum(it.size.sixths for it in contact.units if it.bomber) / FULL
    if bombers:
        weight = bombers
    elif gruppen:
        weight = gruppen * BOMBING_SHARE * _jabos(kit, contact) * (not leaving)
    else:
        gruppen = _gruppen(kit, contact.strength)
        weight = max(gruppen * BOMBING_SHARE, min(gruppen, 0.6)) * _laden(kit, view, contact)
    return Threat(contact.at, gruppen, weight * (LEAVING if leaving else 1), contact, leaving)


def _is_leaving(kit: Kit, view: BattleView, contact: Contact) -> bool:
    """It is bound for France, or it has been over England and is falling back."""
    board = kit.board
    if contact.bound:
        return board.zones(contact.bound)[0] is Zone.FRANCE
    bombed = {board.spot(name) for name in view.room.bombed}
    been = [fix.at for fix in contact.track if fix.at in board.over_england or fix.at in bombed]
    if not been:
        return False
    origin = contact.track[0].at
    struck = any(board.distance(it, target) <= 1 for it in been for target in bombed)
    furthest = max(board.distance(origin, it) for it in been)
    return board.distance(origin, contact.at) < furthest - (not struck)


def _laden(kit: Kit, view: BattleView, contact: Contact) -> float:
    """8.1.2: bombers fly exactly three hexes a turn, and never circle."""
    if contact.orbiting:
        return UNLIKELY
    board = kit.board
    speeds = [
        board.distance(one.at, other.at)
        for one, other in pairwise(contact.track[-4:])
        if other.time - one.time == TURN and {one.at, other.at}.isdisjoint(board.boxes)
        if one.at != other.at
    ]
    westerly = view.room.sky.wind is Wind.HEAD
    if speeds and fmean(speeds) > plots.BOMBER_MP + 0.4 - westerly / 2:
        return _jabos(kit, contact)
    if (contact.height or 0) > HIGH:
        return max(_jabos(kit, contact), UNLIKELY)
    return 1 if speeds else UNTIMED


def _jabos(kit: Kit, contact: Contact) -> float:
    """9.4.4: the chance that fighters carry bombs. A Freie Jagd flies at one height."""
    heights = {it.height for it in contact.units}
    if contact.orbiting or min(heights, default=0) > JABO_CEILING:
        return 0
    if len(heights) > 1:
        return 1
    high = bool(heights) or (contact.height or 0) > HIGH
    return min(2 * jabo_share(kit), 1) * (0.4 if high else 1)
