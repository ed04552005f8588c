"""The faults that any game's table can have."""

from collections.abc import Hashable, Iterable, Iterator

from games.core.packs import Fault
from games.core.words import squash

Faults = Iterator[Fault]

LONGEST_NAME = 24
REPEATED = "an earlier row has the same. Keep one."


def repeats(table: str, column: str, keys: Iterable[Hashable]) -> Faults:
    """A row whose key is None is passed over."""
    seen: set[Hashable] = set()
    for at, key in enumerate(keys):
        if key is not None and key in seen:
            yield Fault(table, at, column, REPEATED)
        seen.add(key)


def ill_named(table: str, column: str, names: Iterable[str], most: int = LONGEST_NAME) -> Faults:
    """A name must fit a menu, and survive being listed in a cell or typed in an order."""
    for at, name in enumerate(names):
        if not squash(name) or len(name) > most or {",", ";"} & {*name}:
            cause = f"give a name of 1 to {most} letters, with no comma or semicolon."
            yield Fault(table, at, column, cause)
