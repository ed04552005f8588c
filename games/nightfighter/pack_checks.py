"""What the rules need of a pack's tables, taken together, to play every scenario through."""

import re
from collections.abc import Collection, Hashable, Sequence
from typing import get_args

from games.core.pack_faults import LONGEST_NAME, REPEATED, Faults, repeats
from games.core.packs import Fault, Pack, PackRules
from games.core.words import listed, squash
from games.nightfighter import components as rows
from games.nightfighter import grid
from games.nightfighter.asks.steering import is_a_word
from games.nightfighter.kit import GEAR, TASK_FORCE, ZONE_COLUMNS, ZONE_ROWS, Kit, scoped
from games.nightfighter.terms import HOMERS, Altitude, Gear, Role

MOST_FIGHTERS = 6
MOST_ATTACKERS = 40
MOST_ATTACKER_TYPES = 9
MOST_RADARS = 6
MOST_PLACES = 25
"""The box has fewer of each; these keep maps and prompts within bounds."""
WORD_OR_RANGE = re.compile(r"\w\w|\w *[-–] *\w")
"""Read letter by letter, “none” would be three zones, and “D-L” two."""


def check(pack: Pack) -> list[Fault]:
    """The scenarios are tried only on components that hold together."""
    faults = [*_charts(pack), *_map(pack)]
    return faults or list(dict.fromkeys(_scenarios(pack)))


RULES = PackRules(
    rows.TABLES,
    {
        (table, "aircraft"): ("aircraft", "name")
        for table in ("equipment", "defenders", "attackers")
    },
    check,
)


def _unknown(table: str, at: int, column: str, name: str, known: Collection[str]) -> Faults:
    if squash(name) not in map(squash, known):
        hint = f"Use {listed(list(known)[:8], 'or')}." if known else "There is none to choose."
        yield Fault(table, at, column, f"“{name}” is not known here. {hint}")


def _charts(pack: Pack) -> Faults:
    aircraft = pack.rows("aircraft", rows.Aircraft)
    ai_sets, radars = pack.rows("ai_sets", rows.AiSet), pack.rows("radars", rows.SearchSet)
    for table, named in (("aircraft", aircraft), ("ai_sets", ai_sets), ("radars", radars)):
        names = [row.name for row in named]
        for at, name in enumerate(names):
            if not squash(name) or len(name) > LONGEST_NAME:
                yield Fault(table, at, "name", f"a name has 1 to {LONGEST_NAME} letters.")
            elif squash(name) in map(squash, names[:at]):
                yield Fault(table, at, "name", REPEATED)
    for kind in HOMERS.values():
        if sum(row.kind is kind for row in radars) != 1:
            yield Fault("radars", None, "kind", f"exactly one row must be of kind {kind}.")
    by_name = {row.name: row for row in aircraft}
    for at, item in enumerate(pack.rows("equipment", rows.Equipment)):
        yield from _unknown("equipment", at, "aircraft", item.aircraft, by_name)
        yield from _unknown("equipment", at, "item", item.item, [*Gear, *(x.name for x in ai_sets)])
        row = by_name.get(item.aircraft)
        if row and GEAR.get(squash(item.item)) is Gear.OBLIQUE and row.oblique is None:
            yield Fault("equipment", at, "item", f"{row.name} has no oblique firepower (20.0).")


def _map(pack: Pack) -> Faults:
    zones, places = pack.rows("zones", rows.Zone), pack.rows("places", rows.Place)
    yield from repeats("zones", "zone", (row.zone.upper() for row in zones))
    for at, zone in enumerate(zones):
        if not re.fullmatch("[A-Za-z]", zone.zone):
            yield Fault("zones", at, "zone", "a zone is named by one letter, A to Z.")
        for other in zones[:at]:
            if (
                abs(zone.column - other.column) < ZONE_COLUMNS
                and abs(zone.row - other.row) < ZONE_ROWS
            ):
                yield Fault("zones", at, "row", f"this zone overlaps zone {other.zone} (14.2).")
    yield from repeats("places", "row", map(_spot, places))
    for kind in ("radio", "searchlight"):
        if not 1 <= sum(place.kind == kind for place in places) <= MOST_PLACES:
            yield Fault("places", None, "kind", f"1 to {MOST_PLACES} rows must be of kind {kind}.")
    flares = sorted(it.number or 0 for it in places if it.kind == "flare" and it.facing)
    if flares != list(range(1, grid.COLUMNS + 1)):
        cause = "the flare hexes must be numbered 1 to 18, each once and with a facing (26.2.1)."
        yield Fault("places", None, "number", cause)
    if not pack.rows("chits", rows.Chit):
        yield Fault("chits", None, "", "there must be at least one chit (8.1.2).")


def _spot(place: rows.Place) -> Hashable:
    """Two flare tracks may start from one hex."""
    return place.kind, place.hex, place.number if place.kind == "flare" else None


def _scenarios(pack: Pack) -> Faults:
    conditions = pack.rows("scenarios", rows.Conditions)
    defenders = pack.rows("defenders", rows.Defender)
    attackers = pack.rows("attackers", rows.Attacker)
    entries = pack.rows("entries", rows.Entry)
    faults = [
        *repeats("scenarios", "scenario", ((it.scenario, it.variant) for it in conditions)),
        *repeats(
            "defenders", "name", ((it.scenario, it.variant, squash(it.name)) for it in defenders)
        ),
        *repeats("entries", "turn", ((it.scenario, it.variant, it.turn) for it in entries)),
        *_conditions(pack, conditions),
        *_forces(pack, "defenders", defenders),
        *_forces(pack, "attackers", attackers),
    ]
    tables: dict[str, Sequence[rows.Scoped]] = {
        "scenarios": conditions,
        "defenders": defenders,
        "attackers": attackers,
        "entries": entries,
    }
    for scenario in get_args(rows.ScenarioId):
        for table, found in tables.items():
            if not scoped(found, scenario, variant=False):
                faults.append(Fault(table, None, "scenario", f"{scenario} has no row."))
    yield from faults
    for scenario in () if faults else get_args(rows.ScenarioId):
        for variant in (False, True):
            yield from _whole(scenario, Kit(pack, scenario, variant))


def _conditions(pack: Pack, conditions: Sequence[rows.Conditions]) -> Faults:
    zones = [row.zone for row in pack.rows("zones", rows.Zone)]
    sets = [it.name for it in pack.rows("radars", rows.SearchSet) if it.kind not in HOMERS.values()]
    for at, row in enumerate(conditions):
        lists = ("searchlights", "flares", "jammed_bands")
        if unclear := [column for column in lists if WORD_OR_RANGE.search(getattr(row, column))]:
            cause = "give each letter by itself, as “G H I”, or leave the cell empty."
            yield from (Fault("scenarios", at, column, cause) for column in unclear)
            continue
        for column, names, known in (
            ("radars", rows.names(row.radars), sets),
            ("searchlights", rows.letters(row.searchlights), zones),
            ("flares", rows.letters(row.flares), zones),
            ("task_force", [TASK_FORCE] * row.task_force, zones),
            ("jammed_bands", rows.letters(row.jammed_bands), list("PLSX")),
        ):
            for name in names:
                yield from _unknown("scenarios", at, column, name, known)
        if len(rows.names(row.radars)) > MOST_RADARS:
            yield Fault("scenarios", at, "radars", f"a scenario has at most {MOST_RADARS}.")
        if row.task_force and row.altitude is not Altitude.LOW:
            yield Fault("scenarios", at, "altitude", "a task force is attacked low (26.0).")
        if row.task_force and TASK_FORCE in rows.letters(row.searchlights):
            cause = f"the task force in zone {TASK_FORCE} has none (26.1)."
            yield Fault("scenarios", at, "searchlights", cause)
        if row.contrails and row.altitude is not Altitude.HIGH:
            yield Fault("scenarios", at, "contrails", "they form only at high altitude (21.2.1).")
        if row.decisive < row.win:
            yield Fault("scenarios", at, "decisive", "this cannot be less than a win (4.1).")


def _forces(pack: Pack, table: str, found: Sequence[rows.Defender | rows.Attacker]) -> Faults:
    aircraft = [row.name for row in pack.rows("aircraft", rows.Aircraft)]
    equipment = pack.rows("equipment", rows.Equipment)
    for at, row in enumerate(found):
        yield from _unknown(table, at, "aircraft", row.aircraft, aircraft)
        listed_for_it = [item.item for item in equipment if item.aircraft == row.aircraft]
        for name in rows.names(row.fit):
            yield from _unknown(table, at, "fit", name, listed_for_it)
        if isinstance(row, rows.Defender):
            if not row.name.isalpha() or len(row.name) > LONGEST_NAME or is_a_word(row.name):
                yield Fault(table, at, "name", "give one word that no order uses, such as Red.")
            if row.last_row < row.first_row:
                yield Fault(table, at, "last_row", "this is below the first row.")


def _whole(scenario: str, kit: Kit) -> Faults:
    attackers = sum(row.count for row in kit.attackers)
    if len(kit.defenders) > MOST_FIGHTERS:
        yield Fault("defenders", None, "scenario", f"{scenario} has over {MOST_FIGHTERS} fighters.")
    if attackers > MOST_ATTACKERS or len(kit.attackers) > MOST_ATTACKER_TYPES:
        limits = f"{MOST_ATTACKERS} aircraft in {MOST_ATTACKER_TYPES} rows"
        yield Fault("attackers", None, "count", f"{scenario} may have at most {limits}.")
    if max(kit.entries) > kit.conditions.turns:
        yield Fault("entries", None, "turn", f"{scenario} has an entry after its last turn.")
    naval = {Role.TORPEDO, Role.DROPPER} & {row.role for row in kit.attackers}
    if naval and not kit.conditions.task_force:
        yield Fault("attackers", None, "role", f"{scenario} has no task force to attack (26.1).")
    elif Role.TORPEDO in naval:
        for colour in ("red", "yellow"):
            if not any(kit.lanes.intersection(chit.side(colour)) for chit in kit.chits):
                cause = f"no {colour} number leads to the task force (26.3.1)."
                yield Fault("chits", None, f"{colour}_1", cause)
