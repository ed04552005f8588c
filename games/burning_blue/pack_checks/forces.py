"""The aircraft, the two orders of battle, and the forces that the chits name."""

from games.burning_blue import components as rows
from games.burning_blue.forces import staffeln
from games.burning_blue.pack_checks.faults import Faults, ill_named, misspelt, repeats, unknown
from games.burning_blue.pieces import Gruppe
from games.burning_blue.terms import Size, Task
from games.core.packs import Fault, Pack
from games.core.words import squash

NEEDED = ("Me109", "Me110")
"""3.2.5, 6.4.4: the rules name these."""
LOWEST_CEILING = 16
"""20.4: the scout starts at this height."""
LEAST_ENDURANCE, MOST_ENDURANCE = 15, 60
MOST_GRUPPEN = 150
LONGEST_UNIT = 16
LONGEST_CHIT = 3
MOST_UNITS, MOST_TARGETS = 24, 4
"""On one chit."""


def check(pack: Pack) -> Faults:
    aircraft = pack.rows("aircraft", rows.Aircraft)
    gruppen, squadrons = pack.rows("gruppen", rows.Gruppe), pack.rows("squadrons", rows.Squadron)
    yield from _aircraft(aircraft)
    yield from _gruppen(gruppen, {row.name: row for row in aircraft})
    yield from _squadrons(squadrons, aircraft, gruppen)
    yield from _chits(pack.rows("chits", rows.Chit), aircraft)


def _aircraft(aircraft: list[rows.Aircraft]) -> Faults:
    yield from ill_named("aircraft", "name", (row.name for row in aircraft), LONGEST_UNIT)
    yield from repeats("aircraft", "name", (squash(row.name) for row in aircraft))
    for name in NEEDED:
        if not any(row.name == name and not row.bomber for row in aircraft):
            yield Fault("aircraft", None, "name", f"add a fighter named {name} (3.2.5, 6.4.4).")
    for at, row in enumerate(aircraft):
        if row.ceiling < LOWEST_CEILING:
            yield Fault("aircraft", at, "ceiling", f"give at least {LOWEST_CEILING} angels.")
        if row.bomber and row.keeps_bombs:
            yield Fault("aircraft", at, "keeps_bombs", "this is for a fighter (9.4.4). Write no.")
        if not row.bomber and not LEAST_ENDURANCE <= row.endurance <= MOST_ENDURANCE:
            cause = f"give a fighter {LEAST_ENDURANCE} to {MOST_ENDURANCE} turns (17.1)."
            yield Fault("aircraft", at, "endurance", cause)


def _gruppen(gruppen: list[rows.Gruppe], types: dict[str, rows.Aircraft]) -> Faults:
    yield from ill_named("gruppen", "name", (row.name for row in gruppen), LONGEST_UNIT)
    yield from repeats("gruppen", "name", (squash(row.name) for row in gruppen))
    if len(gruppen) > MOST_GRUPPEN:
        yield Fault("gruppen", None, "", f"keep at most {MOST_GRUPPEN} rows.")
    parts: set[str] = set()
    whole = {squash(row.name) for row in gruppen}
    for at, row in enumerate(gruppen):
        unit = Gruppe(name=row.name, parent=row.name, aircraft="", size=Size.GRUPPE, task=Task.BOMB)
        own = {squash(it.name) for it in staffeln(unit)}
        if own & (parts | whole):
            cause = "a Staffel of this unit would have another unit's name (3.3.2). Rename one."
            yield Fault("gruppen", at, "name", cause)
        parts |= own
        yield from misspelt("gruppen", at, "aircraft", row.aircraft, types, "an aircraft")
        if row.aircraft in types and not types[row.aircraft].bomber and not row.base:
            yield Fault("gruppen", at, "base", "give a fighter unit a place or a box (4.2).")
        if row.transfer and row.fleet != 3:
            cause = "only a unit of Luftflotte 3 transfers (4.2.1). Leave the cell empty."
            yield Fault("gruppen", at, "transfer", cause)


def _squadrons(
    squadrons: list[rows.Squadron], aircraft: list[rows.Aircraft], gruppen: list[rows.Gruppe]
) -> Faults:
    fighters = [row.name for row in aircraft if not row.bomber]
    german = {squash(row.name) for row in gruppen}
    named = {(row.scenario, squash(row.name)) for row in squadrons}
    yield from ill_named("squadrons", "name", (row.name for row in squadrons), LONGEST_UNIT)
    yield from repeats("squadrons", "name", ((it.scenario, squash(it.name)) for it in squadrons))
    for at, row in enumerate(squadrons):
        yield from misspelt("squadrons", at, "aircraft", row.aircraft, fighters, "a fighter")
        name = squash(row.name)
        if name in german:
            yield Fault("squadrons", at, "name", "a Gruppe has the same name. Rename one.")
        if name.endswith(("a", "b")) and (row.scenario, name[:-1]) in named:
            cause = "this would be read as a flight of another squadron (3.3.1). Rename it."
            yield Fault("squadrons", at, "name", cause)


def _chits(chits: list[rows.Chit], aircraft: list[rows.Aircraft]) -> Faults:
    yield from repeats("chits", "chit", ((row.scenario, squash(row.chit)) for row in chits))
    types = {
        "bombers": ([row.name for row in aircraft], "an aircraft"),
        "fighters": ([row.name for row in aircraft if not row.bomber], "a fighter"),
    }
    for at, chit in enumerate(chits):
        if not (chit.chit.isascii() and chit.chit.isalpha()) or len(chit.chit) > LONGEST_CHIT:
            yield Fault("chits", at, "chit", f"give 1 to {LONGEST_CHIT} letters, as A or UU.")
        faults = []
        for column, (known, what) in types.items():
            cell = getattr(chit, column)
            for part in rows.names(cell):
                if not rows.force(part):
                    cause = f"“{part}” is not a force. Write it as “2g Ju87” or “1s Ju88” (6.4.1)."
                    faults.append(Fault("chits", at, column, cause))
            names = (name for _, name in rows.force(cell))
            faults += unknown("chits", at, column, names, known, what)
        yield from faults or _mission(at, chit)


def _mission(at: int, chit: rows.Chit) -> Faults:
    bombers, fighters = rows.force(chit.bombers), rows.force(chit.fighters)
    targets = rows.names(chit.targets)
    if len(bombers) + len(fighters) > MOST_UNITS:
        yield Fault("chits", at, "fighters", f"keep a chit to {MOST_UNITS} units.")
    if not chit.vp:
        yield Fault("chits", at, "vp", "give at least 1 (22).")
    if not targets:
        if bombers or chit.targets or chit.alternate:
            cause = "name a target, or leave a Freie Jagd only its fighters (6.4.1)."
            yield Fault("chits", at, "targets", cause)
        elif not fighters:
            yield Fault("chits", at, "fighters", "give a Freie Jagd some fighters (9.4.1).")
        return
    if len(targets) > sum(size.sixths for size, _ in bombers) // Size.STAFFEL.sixths:
        yield Fault("chits", at, "bombers", "give at least a Staffel for each target (6.4.3).")
    if len(targets) > MOST_TARGETS:
        yield Fault("chits", at, "targets", f"keep a chit to {MOST_TARGETS} targets.")
    if len({*map(squash, targets)}) < len(targets):
        yield Fault("chits", at, "targets", "a target is here twice. Keep one.")
    if len(rows.names(chit.alternate)) != 1:
        yield Fault("chits", at, "alternate", "name one alternate target (9.3.5).")
