"""The picture in words, the most urgent first."""

from collections import Counter

from games.core.seats import Seat
from games.core.words import counted
from games.fab_bulge.front import Block
from games.fab_bulge.terms import ALLIED, GERMAN, SIDES, TITLES
from renderers.alt import listing
from renderers.fab_bulge import counters, margins, pieces
from renderers.fab_bulge.situation import Situation
from renderers.strips import SINCE


def _block(now: Situation, block: Block) -> str:
    worn = counters.signs(block.marks, cut_off=False)
    return f"{now.kit.units[block.name].short} ({', '.join([str(block.steps), *worn])})"


def _stack(now: Situation, area: int, side: Seat) -> str:
    blocks = now.blocks[area, side]
    known = [_block(now, it) for it in blocks if it.name]
    hidden = len(blocks) - len(known)
    kinds = Counter(pieces.kind_of(now.kit, it) for it in now.front.posts(area, side))
    posts = [counted(number, kind) if number > 1 else kind for kind, number in kinds.items()]
    return " and ".join([*known, *[f"{hidden} hidden"] * bool(hidden), *posts])


def _sides(now: Situation) -> tuple[Seat, ...]:
    return (ALLIED, GERMAN) if now.view.seat == ALLIED else SIDES


def _area(now: Situation, area: int) -> str:
    stacks = (f"{TITLES[side]} {it}" for side in _sides(now) if (it := _stack(now, area, side)))
    return f"{now.kit.name(area)}, {' against '.join(stacks) or 'empty'}"


def near(now: Situation, place: str) -> str:
    area = now.area_named(place)
    return "; ".join(_area(now, it) for it in (area, *now.kit.borders[area]))


def describe(now: Situation) -> list[str]:
    name, fights = now.kit.name, {*now.declared, *now.contested}
    quiet = [it for it in now.kit.areas if it not in fights]
    forces = (
        listing(
            f"{TITLES[side]} forces",
            (f"{it} at {name(area)}" for area in quiet if (it := _stack(now, area, side))),
            "; ",
        )
        for side in _sides(now)
    )
    contested = (it for it in now.contested if it not in now.declared)
    return [
        f"Map of the Ardennes. {margins.date(now)}: {margins.heading(now)}",
        f"{margins.standing(now)}. {margins.fuel(now)}",
        f"{SINCE}, {'; '.join(now.news)}" * bool(now.news),
        listing("Planned", (f"{name(it[0])} to {name(it[-1])}" for it in now.planned)),
        listing("Attacks", (_area(now, it) for it in now.declared), "; "),
        listing("Contested", (_area(now, it) for it in contested), "; "),
        listing("Cut off", map(name, now.cut_off)),
        *forces,
        listing("Field works", map(name, now.ground.works)),
        listing("Bridges blown", (f"{name(one)}–{name(other)}" for one, other in now.ground.blown)),
    ]
