"""Pieces and places in words."""

from collections import Counter
from collections.abc import Iterable

from games.core.words import counted, listed
from games.fab_bulge.front import Block, Post
from games.fab_bulge.kit import Bridge, Kit
from games.fab_bulge.terms import ALLIED, GERMAN, Army, Kind, Supply

PLURAL = {GERMAN: "The Germans", ALLIED: "The Allies"}


def seen(block: Block) -> str:
    """A block as both sides know it."""
    if block.shown:
        return block.name
    return f"a {block.nation} block"


def steps(kit: Kit, block: Block) -> str:
    return counted(block.steps, f"{kit.units[block.name].quality(block.steps)} step")


def strength(kit: Kit, block: Block) -> str:
    return steps(kit, block) + ", armour" * kit.units[block.name].arm.armour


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


def together(texts: Iterable[str]) -> list[str]:
    """Hidden blocks that read alike are counted."""
    return [
        text if count == 1 else f"{count} " + text.removeprefix("a ").replace("block", "blocks", 1)
        for text, count in Counter(texts).items()
    ]


def forces(kit: Kit, blocks: Iterable[Block], posts: Iterable[Post]) -> str:
    return listed([*together(known(kit, it) for it in blocks), *map(post, posts)])


def post(it: Post) -> str:
    return it.chit + f" ({it.landing})" * bool(it.landing)


def is_(chit: str) -> str:
    """Engineers and rockets are plural."""
    return "are" if chit.endswith("s") else "is"


def chits(names: Iterable[str]) -> str:
    """Each army is named once: “5th Panzer artillery ×2 and rockets; Fuel ×3”."""
    groups: dict[str, list[str]] = {}
    for name, count in Counter(names).items():
        army = next((f"{it} " for it in Army if name.startswith(f"{it} ")), "")
        groups.setdefault(army, []).append(name.removeprefix(army) + f" ×{count}" * (count > 1))
    texts = [army + listed(groups[army]) for army in sorted(groups, key=lambda it: not it)]
    crowded = any(len(it) > 1 for it in groups.values())
    return ("; ".join(texts) if crowded else listed(texts)) or "nothing"


def stock(kit: Kit, names: Iterable[str]) -> str:
    """The rules know the reusable Special Action by what it does, and not by its chit's name."""
    return chits(it + " (a Special Action)" * (kit.kind(it) is Kind.COMMAND) for it in names)


def places(kit: Kit, areas: Iterable[int]) -> str:
    return listed(map(kit.name, areas))


def bridge(kit: Kit, ends: Bridge) -> str:
    one, other = ends
    return f"the {kit.borders[one][other].river} bridge between {places(kit, ends)}"


def way(kit: Kit, route: tuple[int, ...]) -> str:
    """Its last area, and those before."""
    return f"to {kit.name(route[-1])}" + f" via {places(kit, route[:-1])}" * (len(route) > 1)
