"""The small choices, for a pilot and for the umpire."""

from random import Random

from games.core.calls import Call, Offer
from games.nightfighter import grid
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Fighter
from games.nightfighter.rules.ambush import Dodge
from games.nightfighter.rules.attack import WAIT
from games.nightfighter.terms import REACTIONS, UMPIRE
from games.nightfighter.view import SortieView

ROOM_TO_WAIT = 8
"""Rows short of the exit, for two more turns on a bomber's tail."""


def pick(kit: Kit, view: SortieView, call: Call, rng: Random) -> str:
    """The umpire draws by the rules' own weights, so that no choice can be worked backwards."""
    assert view.ask is not None
    if view.seat == UMPIRE:
        return rng.choices(call.offers, [offer.weight for offer in call.offers])[0].value
    if view.ask.docket and view.ask.docket.title == Dodge.title:
        return _dodge(call).value
    fighter = view.fighters.get(call.label)
    if call.key == "guns" and fighter and _waits(kit, view, fighter):
        return WAIT
    return call.favourite


def _dodge(call: Call) -> Offer:
    """17.4.4: a rear diagonal is behind the intruder's AI. The one further from the edge."""

    def off_centre(offer: Offer) -> float:
        return abs(grid.column(offer.spot.hex) - (grid.COLUMNS + 1) / 2) if offer.spot else 0

    return min(call.offers, key=lambda offer: (offer.value == grid.AHEAD, off_centre(offer)))


def _waits(kit: Kit, view: SortieView, fighter: Fighter) -> bool:
    """28.4: a poor shot only alerts the bomber, and a tally that is kept gives a good one."""
    marker = view.tally_of(fighter)
    if not fighter.poor_position or marker is None or marker.corkscrewed or marker.seen_hits:
        return False
    keeps_up = all(
        fighter.fit.mp(view.turn + 1) >= kit.fit(row.aircraft, row.fit).mp(view.turn + 1)
        for row in kit.attackers
    )
    room = (
        grid.row(marker.hex) + ROOM_TO_WAIT <= grid.ROWS and view.turn + 2 <= kit.conditions.turns
    )
    weak = (kit.aircraft[fighter.fit.aircraft].guns or 0) < 3 or view.option("alert")
    return keeps_up and room and weak and kit.teaches(REACTIONS)
