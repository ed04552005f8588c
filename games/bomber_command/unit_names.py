"""The other ways in which people name nightfighter units."""

import re
from functools import lru_cache

from games.bomber_command.kit import Kit
from games.bomber_command.terms import UnitId
from games.core.words import squash

GRUPPE = re.compile(r"(?P<number>\w+)\.?/(?P<geschwader>.+)")
NUMERALS = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5}


@lru_cache(maxsize=1024)
def aliases(kit: Kit, name: UnitId) -> tuple[str, ...]:
    """`2./NJG 1` for `II./NJG 1`, unless a Staffel of that name has a counter of its own."""
    parts = GRUPPE.fullmatch(name)
    if parts is None or parts["number"] not in NUMERALS:
        return ()
    arabic = f"{NUMERALS[parts['number']]}./{parts['geschwader']}"
    return () if squash(arabic) in map(squash, kit.units) else (arabic,)


@lru_cache(maxsize=64)
def groups(kit: Kit) -> dict[str, list[UnitId]]:
    """The units of each Geschwader, of each airfield and of each division."""
    found: dict[str, list[UnitId]] = {}
    for name, unit in kit.units.items():
        parts = GRUPPE.fullmatch(name)
        for group in filter(None, (parts and parts["geschwader"], unit.airfield, unit.division)):
            found.setdefault(str(group), []).append(name)
    return found
