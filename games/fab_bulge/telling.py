"""Pieces and places in words."""

from collections import Counter
from collections.abc import Iterable

from games.core.words import counted, listed
from games.fab_bulge.front import Block, Post
from games.fab_bulge.kit import Bridge, Kit
from games.fab_bulge.terms import Supply


def seen(block: Block) -> str:
    """A block as both sides know it."""
    if block.shown:
        return block.name
    return f"a {block.nation} block"


def strength(kit: Kit, block: Block) -> str:
    row = kit.units[block.name]
    return (
        f"{counted(block.steps, f'{row.quality(block.steps)} step')}{', armour' * row.arm.armour}"
    )


def face(kit: Kit, block: Block) -> str:
    return f"{block.name} ({strength(kit, block)})"


def markers(block: Block) -> list[str]:
    marks = block.marks
    flags = {
        str(marks.cohesion): block.disordered,
        str(marks.supply): marks.supply is not Supply.FULL,
        "in reserve": marks.reserve,
        "exploiting": marks.exploit,
        "may leave its zone": marks.waiver,
        "Greif team": marks.greif,
    }
    return [text for text, on in flags.items() if on]


def known(kit: Kit, block: Block) -> str:
    """A block of a view, with its markers."""
    notes = ([strength(kit, block)] if block.name else []) + markers(block)
    return (block.name or f"a {block.nation} block") + f" ({', '.join(notes)})" * bool(notes)


def post(it: Post) -> str:
    return it.chit + f" ({it.landing})" * bool(it.landing)


def chits(names: Iterable[str]) -> str:
    counts = Counter(names)
    return listed(f"{count} × " * (count > 1) + name for name, count in counts.items()) or "nothing"


def places(kit: Kit, areas: Iterable[int]) -> str:
    return listed(map(kit.name, areas))


def bridge(kit: Kit, ends: Bridge) -> str:
    one, other = ends
    return f"the {kit.borders[one][other].river} bridge between {places(kit, ends)}"


def way(kit: Kit, route: tuple[int, ...]) -> str:
    """Its last area, and those before."""
    return f"to {kit.name(route[-1])}" + f" via {places(kit, route[:-1])}" * (len(route) > 1)
