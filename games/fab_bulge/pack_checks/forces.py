"""The blocks and chits, and the rows that name them."""

from collections.abc import Sequence

from games.core.packs import Fault, Pack
from games.core.words import squash
from games.fab_bulge.components import Arrival, Chit, Day, Issue, Markers, Unit
from games.fab_bulge.pack_checks.faults import Faults, ambiguous, ill_named, repeats, unknown
from games.fab_bulge.terms import ALLIED, GERMAN, SIDES, TITLES, Kind

LONGEST_UNIT, LONGEST_SHORT, LONGEST_CHIT = 28, 7, 40
MOST_UNITS, MOST_CHITS = 50, 40
"""Of one side. The box has fewer; these keep maps and prompts within bounds."""
NEEDED = (Kind.FUEL, Kind.BID_FUEL)
FOR_A_UNIT = (Kind.REGIMENT, Kind.RELEASE)
OWNERS = {
    **dict.fromkeys(
        (
            *(Kind.ROCKETS, Kind.PARATROOPS, Kind.FUEL, Kind.BID_FUEL, Kind.RELEASE),
            *(Kind.GREIF_UNIT, Kind.GREIF_BRIDGE, Kind.BODENPLATTE),
        ),
        GERMAN,
    ),
    **dict.fromkeys((Kind.GARRISON, Kind.TASK_FORCE, Kind.AIR), ALLIED),
}
"""16.1 to 17.2: the rules for these are written for one side."""


def check(pack: Pack) -> Faults:
    units, chits = pack.rows("units", Unit), pack.rows("chits", Chit)
    yield from _units(units)
    yield from _chits(chits, {it.name: it for it in units})
    arrivals = pack.rows("arrivals", Arrival)
    yield from repeats("arrivals", "unit", ((it.sheet, it.unit) for it in arrivals))
    for at, arrival in enumerate(arrivals):
        yield from unknown("arrivals", at, "unit", arrival.unit, [it.name for it in units])
    for at, issue in enumerate(pack.rows("schedule", Issue)):
        yield from unknown("schedule", at, "chit", issue.chit, [it.name for it in chits])
    yield from repeats("track", "turn", ((it.sheet, it.turn) for it in pack.rows("track", Day)))
    yield from _markers(pack.rows("reserves", Markers))


def _units(units: Sequence[Unit]) -> Faults:
    yield from ill_named("units", "name", (it.name for it in units), LONGEST_UNIT)
    yield from ill_named("units", "short", (it.short for it in units), LONGEST_SHORT)
    typed = ({"name": it.name, "short": it.short, "aliases": it.aliases} for it in units)
    yield from ambiguous("units", typed)
    for side in SIDES:
        if sum(it.army.nation.side == side for it in units) > MOST_UNITS:
            yield Fault("units", None, "", f"give at most {MOST_UNITS} {TITLES[side]} units.")


def _chits(chits: Sequence[Chit], units: dict[str, Unit]) -> Faults:
    yield from ill_named("chits", "name", (it.name for it in chits), LONGEST_CHIT)
    yield from repeats("chits", "name", (squash(it.name) for it in chits))
    for kind in NEEDED:
        if sum(it.kind is kind for it in chits) != 1:
            yield Fault("chits", None, "kind", f"give exactly one chit of the kind “{kind}”.")
    for side in SIDES:
        if sum(it.army.nation.side == side for it in chits) > MOST_CHITS:
            yield Fault("chits", None, "", f"give at most {MOST_CHITS} {TITLES[side]} chits.")
    for at, it in enumerate(chits):
        side = it.army.nation.side
        if OWNERS.get(it.kind, side) != side:
            yield Fault("chits", at, "army", f"no {TITLES[side]} army has “{it.kind}” chits.")
        if it.kind not in FOR_A_UNIT:
            if it.unit:
                yield Fault("chits", at, "unit", "only a regiment or a release names a unit.")
        elif not it.unit:
            yield Fault("chits", at, "unit", f"name the unit that this {it.kind} is for.")
        elif it.unit not in units:
            yield from unknown("chits", at, "unit", it.unit, units)
        elif units[it.unit].army.nation.side != side:
            yield Fault("chits", at, "unit", f"“{it.unit}” is on the other side.")


def _markers(markers: Sequence[Markers]) -> Faults:
    """14.71, 14.72"""
    for at, it in enumerate(markers):
        earlier = (each for each in markers[:at] if each.side == it.side)
        if it.first > it.last:
            yield Fault("reserves", at, "last", "the last zone is no lower than the first.")
        elif any(each.first <= it.last and it.first <= each.last for each in earlier):
            yield Fault(
                "reserves", at, "first", "an earlier row has markers for one of these zones."
            )
