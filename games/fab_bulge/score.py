"""19.0: victory points, which are counted afresh each time."""

from collections.abc import Mapping
from typing import NamedTuple

from games.core.seats import Seat
from games.fab_bulge import supply
from games.fab_bulge.front import Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import ALLIED, GERMAN, LARGE, SIDES


class Score(NamedTuple):
    areas: dict[int, int]
    kills: list[str]

    @property
    def total(self) -> int:
        return sum(self.areas.values()) + len(self.kills)


def worth(kit: Kit, area: int, side: Seat) -> int:
    """19.1"""
    row = kit.areas[area]
    return row.star + (row.german_points if side == GERMAN else row.allied_points)


def scores(kit: Kit, front: Front, options: Mapping[str, str]) -> dict[Seat, Score]:
    """19.1, 19.2"""
    found = {}
    for side in SIDES:
        fed = supply.traced(kit, front, side, options)
        fed.update(front.ground.airlifted if side == ALLIED else ())
        held = [area for area in sorted(fed) if front.holder(area) == side]
        dead = [kit.units[name] for name in front.ground.dead]
        found[side] = Score(
            {area: points for area in held if (points := worth(kit, area, side))},
            [it.name for it in dead if it.army.nation.side != side and len(it.steps) >= LARGE],
        )
    return found


def lead(kit: Kit, front: Front, options: Mapping[str, str]) -> int:
    """19.3: the Germans', which is negative if the Allies are ahead."""
    both = scores(kit, front, options)
    return both[GERMAN].total - both[ALLIED].total


def in_words(german_lead: int) -> str:
    if not german_lead:
        return "level on VP"
    return f"{'Germans' if german_lead > 0 else 'Allies'} lead by {abs(german_lead)} VP"
