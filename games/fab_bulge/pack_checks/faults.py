"""The faults that any table can have."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from difflib import get_close_matches

from games.core.packs import Fault
from games.core.words import listed, spellings, squash
from games.fab_bulge.components import names

Faults = Iterator[Fault]


def repeats(table: str, column: str, keys: Iterable[Hashable]) -> Faults:
    """A row whose key is None is passed over."""
    seen: set[Hashable] = set()
    for at, key in enumerate(keys):
        if key is not None and key in seen:
            yield Fault(table, at, column, "an earlier row has the same. Keep one.")
        seen.add(key)


def ill_named(table: str, column: str, found: Iterable[str], most: int) -> Faults:
    """A name must fit a menu, and survive being typed in an order."""
    for at, name in enumerate(found):
        if not squash(name) or len(name) > most or {",", ";"} & {*name}:
            cause = f"give a name of 1 to {most} letters, with no comma or semicolon."
            yield Fault(table, at, column, cause)


def ambiguous(table: str, rows: Iterable[dict[str, str]]) -> Faults:
    """Each row's cells hold names that a player may type. None may mean an earlier row too."""
    taken: set[str] = set()
    for at, cells in enumerate(rows):
        typed = [(column, name) for column, cell in cells.items() for name in names(cell)]
        for column, name in typed:
            if spellings(name) & taken:
                yield Fault(table, at, column, f"“{name}” names an earlier row too. Change one.")
        taken.update(*(spellings(name) for _, name in typed))


def unknown(table: str, at: int, column: str, name: str, known: Collection[str]) -> Faults:
    if name not in known:
        near = listed(get_close_matches(name, known, 3, 0), "or")
        mend = f"Use one such as {near}." if near else "There is none: add one."
        yield Fault(table, at, column, f"“{name}” is not a known {column}. {mend}")
