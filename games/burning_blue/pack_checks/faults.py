"""The faults that any table can have."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from difflib import get_close_matches

from games.core.packs import Fault
from games.core.words import listed, squash

Faults = Iterator[Fault]

LONGEST_NAME = 24
HINTS = 4


def repeats(table: str, column: str, keys: Iterable[Hashable]) -> Faults:
    seen: set[Hashable] = set()
    for at, key in enumerate(keys):
        if key in seen:
            yield Fault(table, at, column, "an earlier row has the same. Keep one.")
        seen.add(key)


def ill_named(table: str, column: str, names: Iterable[str], most: int = LONGEST_NAME) -> Faults:
    """A name must fit a menu, and survive being listed in a cell or typed in an order."""
    for at, name in enumerate(names):
        if not squash(name) or len(name) > most or {",", ";"} & {*name}:
            cause = f"give a name of 1 to {most} letters, with no comma or semicolon."
            yield Fault(table, at, column, cause)


def unknown(
    table: str, at: int, column: str, names: Iterable[str], known: Collection[str], what: str
) -> Faults:
    """Any spelling of a known name will do."""
    spelt = {squash(name): name for name in known}
    for name in names:
        if squash(name) not in spelt:
            near = get_close_matches(squash(name), spelt, HINTS, 0)
            hint = listed((spelt[each] for each in near), "or")
            mend = f"Use one such as {hint}." if hint else "There is none: add one."
            yield Fault(table, at, column, f"“{name}” is not {what}. {mend}")


def misspelt(
    table: str, at: int, column: str, name: str, known: Collection[str], what: str
) -> Faults:
    """For a cell that the rules look up as it stands."""
    yield from unknown(table, at, column, [name], known, what)
    for each in () if name in known else known:
        if squash(each) == squash(name):
            yield Fault(table, at, column, f"spell it “{each}”, as its own row does.")
