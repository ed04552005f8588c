"""Each scenario as a whole: its names, its squadrons, and the raids that it can launch."""

from collections import Counter

from games.burning_blue import components as rows
from games.burning_blue.forces import mustered
from games.burning_blue.kit import Kit
from games.burning_blue.pack_checks.draws import can_draw
from games.burning_blue.pack_checks.faults import Faults, misspelt, repeats, unknown
from games.burning_blue.terms import SECTORS, Zone
from games.core.packs import Fault, Pack
from games.core.words import listed

MOST_SQUADRONS = 40
MOST_CHITS = 47  # 6.4.2


def check_rows(pack: Pack) -> Faults:
    """What must hold before a scenario can be set out at all."""
    for table, kind in rows.TABLES.items():
        if not issubclass(kind, rows.Scoped):
            continue
        given = {row.scenario for row in pack.rows(table, kind)}
        if missing := [name for name in rows.SCENARIOS if name not in given]:
            yield Fault(table, None, "scenario", f"add a row for {listed(missing)}.")
    conditions, surges = pack.rows("scenarios", rows.Conditions), pack.rows("surges", rows.Surge)
    warnings = pack.rows("warnings", rows.Alert)
    yield from repeats("scenarios", "scenario", (row.scenario for row in conditions))
    yield from repeats("warnings", "strength", ((it.scenario, it.strength) for it in warnings))
    for (scenario, games), count in Counter((it.scenario, it.games) for it in surges).items():
        if count != games:
            cause = f"{scenario} has {count} rows for a day of {games} games. Give one for each."
            yield Fault("surges", None, "games", cause)


def check_each(pack: Pack) -> Faults:
    for scenario in rows.SCENARIOS:
        kit = Kit(pack, scenario)
        named = [
            *_conditions(pack, kit),
            *_squadrons(pack, kit),
            *_bases(pack, kit),
            *_targets(pack, kit),
        ]
        yield from named or _launches(pack, kit)


def _conditions(pack: Pack, kit: Kit) -> Faults:
    row = kit.conditions
    at = pack.rows("scenarios", rows.Conditions).index(row)
    for column, known, what in (
        ("low_level", list(kit.gruppen), "a Gruppe"),
        ("dead_stations", [arc.station for arc in kit.arcs], "an RDF station"),
        ("south_wings", ["any", *(it.name for it in kit.squadrons)], "a squadron"),
    ):
        names = rows.names(getattr(row, column))
        yield from unknown("scenarios", at, column, names, known, f"{what} in {row.scenario}")
    if row.twelve_group:
        yield from unknown("scenarios", at, "twelve_group", [row.twelve_group], SECTORS, "a sector")
    scouts = sum(it.scout for it in kit.squadrons)
    if scouts != (row.scout != "no"):
        cause = (
            f"{row.scenario} has {scouts} scouts in squadrons.csv. It needs none for “no”, and "
            "otherwise one (20.4)."
        )
        yield Fault("scenarios", at, "scout", cause)


def _squadrons(pack: Pack, kit: Kit) -> Faults:
    scenario = kit.conditions.scenario
    what = f"a sector station or satellite in {scenario}"
    for at, row in enumerate(pack.rows("squadrons", rows.Squadron)):
        if row.scenario == scenario:
            yield from misspelt("squadrons", at, "base", row.base, kit.fields, what)
            if row.forward:
                yield from misspelt("squadrons", at, "forward", row.forward, kit.fields, what)
    if len(kit.squadrons) > MOST_SQUADRONS:
        yield Fault("squadrons", None, "scenario", f"keep {scenario} to {MOST_SQUADRONS} rows.")
    if all(row.scout or row.wing_roll for row in kit.squadrons):
        cause = f"{scenario} may start with no squadron. Give it one that always comes (6.6.1)."
        yield Fault("squadrons", None, "scenario", cause)


def _bases(pack: Pack, kit: Kit) -> Faults:
    board = kit.board
    spots = {name: board.spot(name) for name in (*board.places, *board.boxes)}
    abroad = [name for name, spot in spots.items() if board.forms(2, spot) or board.forms(3, spot)]
    for at, row in enumerate(pack.rows("gruppen", rows.Gruppe)):
        for column in ("base", "transfer") if row.name in kit.gruppen else ():
            names = filter(None, [getattr(row, column)])
            yield from unknown("gruppen", at, column, names, abroad, "a place or box in France")
    for fleet in (2, 3):
        if not any(board.forms(fleet, spot) for spot in (*board.boxes, *board.hexes)):
            cause = f"Luftflotte {fleet} has nowhere to form up. Give it a box (9.2.4)."
            yield Fault("boxes", None, "fleet", cause)


def _targets(pack: Pack, kit: Kit) -> Faults:
    scenario, board = kit.conditions.scenario, kit.board
    known = [
        name for name, place in board.places.items() if Zone.FRANCE not in board.zones(place.hex)
    ]
    for at, chit in enumerate(pack.rows("chits", rows.Chit)):
        for column in ("targets", "alternate") if chit.scenario == scenario else ():
            names = rows.names(getattr(chit, column))
            yield from unknown("chits", at, column, names, known, f"a target in {scenario}")
    if len(kit.chits) > MOST_CHITS:
        yield Fault("chits", None, "scenario", f"keep {scenario} to {MOST_CHITS} chits (6.4.2).")


def _launches(pack: Pack, kit: Kit) -> Faults:
    scenario = kit.conditions.scenario
    faults = [
        fault
        for at, chit in enumerate(pack.rows("chits", rows.Chit))
        if chit.scenario == scenario
        for fault in _launch(kit, at, chit)
    ]
    yield from faults
    draws: dict[str, type[rows.Draw]] = {"scenarios": rows.Conditions, "surges": rows.Surge}
    for table, kind in () if faults else draws.items():
        for at, draw in enumerate(pack.rows(table, kind)):
            if draw.scenario == scenario and not can_draw(kit, draw):
                cause = (
                    f"no {draw.least_chits} to {draw.most_chits} chits of {scenario} that can fly "
                    f"together are worth {draw.least_vp} to {draw.most_vp}. Widen a range (6.4.2)."
                )
                yield Fault(table, at, "least_vp", cause)


def _launch(kit: Kit, at: int, chit: rows.Chit) -> Faults:
    if mustered(kit, [chit.chit], ()) is None:
        cause = (
            f"Luftflotte {chit.fleet} has too few such units, or there are too few Staffel "
            "counters (6.4.2). Ask for less, or add to gruppen.csv or values.csv."
        )
        yield Fault("chits", at, "bombers" if chit.bombers else "fighters", cause)
