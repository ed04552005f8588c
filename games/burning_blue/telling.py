"""Units and raids in the words that both sides may hear."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.burning_blue.pieces import Gruppe, Unit
from games.burning_blue.room import Silhouette
from games.burning_blue.terms import Size
from games.core.words import listed

PLURALS = {Size.GRUPPE: "Gruppen", Size.STAFFEL: "Staffeln"}
VOWEL_SOUNDS = ("Me", "Er")


def several(count: int, kind: str, size: Size) -> str:
    if count > 1:
        return f"{count} {kind} {PLURALS[size]}"
    return f"{'an' if kind.startswith(VOWEL_SOUNDS) else 'a'} {kind} {size}"


def force(units: Iterable[tuple[Size, str]]) -> str:
    return listed(several(count, kind, size) for (size, kind), count in Counter(units).items())


def faces(units: Sequence[Unit]) -> str:
    """13.3.2: units that are fighting. The Luftwaffe's go by their type, never by name."""
    if units and isinstance(units[0], Gruppe):
        return force(sorted((unit.size, unit.aircraft) for unit in units))
    return listed(unit.title for unit in units)


def _back(unit: Silhouette, count: int) -> str:
    text = several(count, "bomber" if unit.bomber else "fighter", unit.size)
    state = f" (disruption {unit.disruption})" if unit.size is Size.GRUPPE else " (disrupted)"
    return text + state * bool(unit.disruption)


def backs(units: Iterable[Silhouette]) -> str:
    """12.1.2: each height is given once."""
    layers: dict[int, list[str]] = {}
    for unit, count in Counter(units).items():
        layers.setdefault(unit.height, []).append(_back(unit, count))
    return "; ".join(f"{listed(names)} at angels {height}" for height, names in layers.items())


def changed_backs(before: Sequence[Silhouette], now: Sequence[Silhouette]) -> str:
    """What has become of a raid, less the units that look as they did."""
    changed = list((Counter(now) - Counter(before)).elements())
    partly = len(before) == len(now) > len(changed)
    return f"now includes {backs(changed)}" if partly else f"is now {backs(now)}"


def aircraft(count: int) -> str:
    return f"{count or 'no'} aircraft"
