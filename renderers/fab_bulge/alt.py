"""The picture in words, the most urgent first."""

from games.fab_bulge.front import Block
from games.fab_bulge.terms import ALLIED, GERMAN, SIDES, TITLES
from renderers.alt import listing
from renderers.fab_bulge import margins
from renderers.fab_bulge.situation import Situation
from renderers.strips import SINCE


def _stack(now: Situation, blocks: list[Block]) -> str:
    known = [f"{now.kit.units[it.name].short} ({it.steps})" for it in blocks if it.name]
    hidden = len(blocks) - len(known)
    return " and ".join(known + [f"{hidden} hidden"] * bool(hidden))


def describe(now: Situation) -> list[str]:
    name = now.kit.name
    forces = (
        listing(
            f"{TITLES[side]} blocks",
            (
                f"{_stack(now, now.blocks[area, side])} at {name(area)}"
                for area in now.kit.areas
                if now.blocks[area, side]
            ),
        )
        for side in ((ALLIED, GERMAN) if now.view.seat == ALLIED else SIDES)
    )
    return [
        f"Map of the Ardennes. {margins.date(now)}: {margins.heading(now)}",
        f"{margins.standing(now)}. {margins.fuel(now)}",
        f"{SINCE}, {'; '.join(now.news)}" * bool(now.news),
        listing("Planned", (f"{name(it[0])} to {name(it[-1])}" for it in now.planned)),
        listing("Attacks", map(name, now.declared)),
        listing("Contested", (name(it) for it in now.contested if it not in now.declared)),
        listing("Cut off", map(name, now.cut_off)),
        *forces,
    ]
