"""11.3: where the RDF stations can see."""

from collections.abc import Collection

from games.burning_blue import components as rows
from games.burning_blue.kit import Kit
from games.burning_blue.terms import Site, Spot, Zone

RANGES = {Site.CH: 20, Site.CHL: 10}  # 11.3.1
LOW_RANGE = 6  # 11.3.4


def covers(kit: Kit, dead: Collection[str], spot: Spot, *, low: bool = False) -> bool:
    """11.3.3. A raid that is wholly at angels 0 is `low`."""
    return any(_sees(kit, arc, spot, low) for arc in kit.arcs if arc.station not in dead)


def _sees(kit: Kit, arc: rows.Arc, spot: Spot, low: bool) -> bool:
    board = kit.board
    station = board.places[arc.station]
    if low and station.kind is not Site.CHL:
        return False
    if spot in board.boxes:
        return not low and spot in board.named(arc.boxes)
    if arc.north_sea_only and not board.borders(spot, Zone.NORTH_SEA):  # 11.3.2
        return False
    within = (board.bearing(station.hex, spot) - arc.left) % 360 <= (arc.right - arc.left) % 360
    return within and board.distance(station.hex, spot) <= (
        LOW_RANGE if low else RANGES[station.kind]
    )


def no_dummy(kit: Kit, dead: Collection[str], spot: Spot) -> str:
    """9.3.1: why a dummy cannot stand there."""
    if not (kit.board.forms(2, spot) or kit.board.forms(3, spot)):
        return "A dummy stands where a raid could form up (9.2.4)."
    return "" if covers(kit, dead, spot) else "RDF cannot see a form-up there (9.3.1)."
