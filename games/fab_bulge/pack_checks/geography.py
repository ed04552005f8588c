"""The map: its areas, their borders, and the part that the introduction uses."""

from collections import Counter
from collections.abc import Collection, Sequence

from games.core.packs import Fault, Pack
from games.core.words import listed
from games.fab_bulge.components import AREAS, Area, Border, Inset, names
from games.fab_bulge.kit import GERMAN_ENTRIES, bridge
from games.fab_bulge.pack_checks.faults import Faults, ambiguous, ill_named, repeats
from games.fab_bulge.terms import ALLIED, ENTRIES, GERMAN, SIDES, TITLES, Army

LONGEST_NAME = 24
MOST_BORDERS = 12
"""Of one area, so that the ways out of it fit a prompt."""
SHOWN = 6


def check(pack: Pack) -> Faults:
    areas, borders = pack.rows("areas", Area), pack.rows("borders", Border)
    yield from _areas(areas)
    yield from _entries(areas)
    yield from _borders(borders)
    yield from _introduction(pack.rows("introduction", Inset), areas, borders)


def _some(numbers: Collection[int]) -> str:
    first = sorted(numbers)[:SHOWN]
    return listed([*first, f"{len(numbers) - SHOWN} more"] if len(numbers) > SHOWN else first)


def _stranded(members: Collection[int], borders: Sequence[Border]) -> set[int]:
    """The members outside their largest connected group."""
    groups = {it: {it} for it in members}
    for it in borders:
        if it.one in groups and it.other in groups:
            joined = groups[it.one] | groups[it.other]
            groups |= dict.fromkeys(joined, joined)
    largest: set[int] = max(groups.values(), key=len, default=set())
    return set(members) - largest


def _areas(areas: Sequence[Area]) -> Faults:
    yield from repeats("areas", "number", (it.number for it in areas))
    yield from ill_named("areas", "name", (it.name for it in areas), LONGEST_NAME)
    typed = ({"name": it.name, "aliases": it.aliases} for it in areas)
    yield from ambiguous("areas", typed)
    for at, it in enumerate(areas):
        for column, cell in (("name", it.name), ("aliases", it.aliases)):
            if any(name.isdigit() for name in names(cell)):
                yield Fault("areas", at, column, "a number always means the area of that number.")
    if missing := set(range(1, AREAS + 1)) - {it.number for it in areas}:
        yield Fault("areas", None, "number", f"the map has {AREAS} areas. Add {_some(missing)}.")


def _entries(areas: Sequence[Area]) -> Faults:
    """14.2, 14.43, 14.9"""
    yield from repeats("areas", "entry", (it.entry for it in areas))
    for at, it in enumerate(areas):
        side = GERMAN if it.entry and it.entry in GERMAN_ENTRIES else ALLIED
        if it.entry and it.held != side:
            yield Fault("areas", at, "held", f"entry {it.entry} starts in {TITLES[side]} hands.")
    for army, letters in ENTRIES.items():
        found = [it for it in areas if it.entry and it.entry in letters]
        if not found:
            cause = f"{army} needs an entry (14.2). Give an area {listed(letters, 'or')}."
            yield Fault("areas", None, "entry", cause)
    for at, it in enumerate(areas):
        if it.entry and it.entry in ENTRIES[Army.BRITISH] and not it.british:
            cause = f"the British may arrive at entry {it.entry} (14.23), so this must be yes."
            yield Fault("areas", at, "british", cause)


def _borders(borders: Sequence[Border]) -> Faults:
    yield from repeats("borders", "other", (bridge(it.one, it.other) for it in borders))
    for at, it in enumerate(borders):
        if it.one == it.other:
            yield Fault("borders", at, "other", "a border lies between two different areas.")
        if it.blown and not it.river:
            yield Fault(
                "borders", at, "blown", "only a river has a bridge to blow. Name the river."
            )
        if len(it.river) > LONGEST_NAME:
            yield Fault("borders", at, "river", f"give a name of up to {LONGEST_NAME} letters.")
    if stranded := _stranded(range(1, AREAS + 1), borders):
        yield Fault("borders", None, "", f"nothing joins {_some(stranded)} to the rest of the map.")
    counts = Counter(area for it in borders for area in (it.one, it.other))
    if crowded := [area for area, count in counts.items() if count > MOST_BORDERS]:
        cause = f"an area has at most {MOST_BORDERS} borders. Drop some from {_some(crowded)}."
        yield Fault("borders", None, "", cause)


def _introduction(
    insets: Sequence[Inset], areas: Sequence[Area], borders: Sequence[Border]
) -> Faults:
    """24.33, 24.36, 24.37"""
    yield from repeats("introduction", "area", (it.area for it in insets))
    if sum(it.role == "goal" for it in insets) != 1:
        yield Fault("introduction", None, "role", "exactly one area is the goal.")
    holders = {it.number: it.held for it in areas}
    for side in SIDES:
        if not any(it.supplies == holders.get(it.area) == side for it in insets):
            cause = f"no area that starts in {TITLES[side]} hands supplies that side."
            yield Fault("introduction", None, "supplies", cause)
    if stranded := _stranded([it.area for it in insets], borders):
        cause = f"no border joins {_some(stranded)} to the rest of the introduction."
        yield Fault("introduction", None, "area", cause)
