"""4.1, 14.2, 15.3, 16.12, 16.22: the choices of the Reinforcement phase."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.core.seats import Seat
from games.fab_bulge import armies, chits, marching, supply
from games.fab_bulge.front import Block, Front, Post
from games.fab_bulge.kit import Kit, letters
from games.fab_bulge.orders import Due
from games.fab_bulge.terms import ALLIED, ENTRIES, GERMAN, Kind, enemy

CROWDED_TURN, CROWDED_ENTRY = 4, "Z"  # 15.3, 24.16, 24.26


@dataclass
class Muster:
    """`entries` give each unit's area, and any Special Action that reroutes it. `posts` are the
    task forces' areas. It would `keep` one Used asset, and `scrap` one of artillery.
    """

    entries: dict[str, tuple[int, str]] = field(default_factory=dict)
    posts: list[int] = field(default_factory=list)
    keep: str = ""
    scrap: str = ""


def is_open(front: Front, area: int, side: Seat) -> bool:
    """4.1"""
    barred = front.holder(area) != side and area in front.occupied(enemy(side))
    return front.has_room(area, side) and not barred


def appropriate(kit: Kit, front: Front, unit: str) -> list[int]:
    """14.2: the open entries of its army."""
    army = kit.units[unit].army
    areas = [kit.entries[it] for it in ENTRIES[army] if it in kit.entries]
    return [
        it
        for it in areas
        if is_open(front, it, army.nation.side) and armies.may_enter(kit, unit, it)
    ]


def listed_entries(kit: Kit, front: Front, due: Due, turn: int) -> list[int]:
    """4.1: where it may come on for nothing. Once late, that is the nearest that is open."""
    row, side = kit.arrivals[due.unit], kit.units[due.unit].army.nation.side
    areas = (
        [row.area]
        if row.area
        else [kit.entries[it] for it in letters(row.entries) if it in kit.entries]
    )
    if (turn, letters(row.entries)) == (CROWDED_TURN, CROWDED_ENTRY):
        barred = front.holder(areas[0]) != side and areas[0] in front.occupied(enemy(side))
        return [] if barred else areas
    found = [it for it in areas if is_open(front, it, side) and armies.may_enter(kit, due.unit, it)]
    if found or not due.late:
        return found
    gaps = {
        it: min(kit.distances[it][to] for to in areas) for it in appropriate(kit, front, due.unit)
    }
    return [area for area, gap in gaps.items() if gap == min(gaps.values())]


def enter(kit: Kit, front: Front, unit: str, area: int, steps: int | None = None) -> Block:
    row = kit.units[unit]
    block = Block(row.army.nation, area, name=unit, steps=steps or len(row.steps))
    front.blocks.append(block)
    marching.place(kit, front, block, area)
    return block


def post_sites(kit: Kit, front: Front, options: Mapping[str, str]) -> list[int]:
    """16.22: objectives first, and then those nearest the enemy."""
    sites = front.clear(kit, ALLIED) & supply.traced(kit, front, ALLIED, options)
    gaps = kit.gaps(front.occupied(GERMAN))

    def urgency(area: int) -> tuple[int, int]:
        cover = gaps[area] + len(front.posts(area, ALLIED))
        return 2 * cover - 3 * kit.areas[area].objective, area

    return sorted(sites, key=urgency)


def keepable(front: Front, side: Seat) -> list[str]:
    """4.1"""
    return list(dict.fromkeys(front.ground.boxes[side].used)) if side in front.ground.rested else []


def scrappable(kit: Kit, front: Front, side: Seat) -> list[str]:
    """16.12"""
    used = front.ground.boxes[side].used if side == GERMAN else []
    return [it for it in dict.fromkeys(used) if kit.kind(it) is Kind.ARTILLERY]


def keep(front: Front, side: Seat, chit: str) -> None:
    boxes = front.ground.boxes[side]
    if chit:
        chits.shift(chit, boxes.used, boxes.available)


def bring(kit: Kit, front: Front, entries: Mapping[str, tuple[int, str]]) -> None:
    for unit, (area, action) in entries.items():
        if action:
            chits.spend(kit, front, action)
        enter(kit, front, unit, area, kit.arrivals[unit].steps)


def station(front: Front, task_forces: list[str], areas: list[int]) -> None:
    front.ground.posts += [
        Post(chit, ALLIED, at) for chit, at in zip(task_forces, areas, strict=False)
    ]
