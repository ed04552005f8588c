"""Blocks, face up or hidden, with their markers hung beneath them."""

from games.fab_bulge.components import Unit
from games.fab_bulge.front import Marks
from games.fab_bulge.terms import GERMAN, Army, Cohesion, Nation, Supply
from renderers.fab_bulge import colours as c
from renderers.fab_bulge import symbols
from renderers.fab_bulge.symbols import Sign
from renderers.lettering import Style, printed
from renderers.shelves import PIECES
from renderers.sprites import Sprite, block, column, row, slab, stamped

STRIPES = {
    Army.FIFTH: "5",
    Army.SIXTH: "6",
    Army.SEVENTH: "7",
    Army.OKW: "R",
    Army.FIRST: "1",
    Army.THIRD: "3",
    Army.SHAEF: "R",
    Army.BRITISH: "B",
}
ACROSS = 3  # Markers in a row.


def _slab(nation: Nation, width: int, height: int) -> Sprite:
    edge = c.WHITE if nation.side == GERMAN else c.INK
    return slab((width, height), c.BLOCKS[nation], edge, 3, 1 + (edge == c.INK and height > 30))


@PIECES.keeps
def back(nation: Nation, size: int) -> Sprite:
    return stamped(_slab(nation, size, size), symbols.emblem(nation, round(size * 0.8)))


@PIECES.keeps
def tally(nation: Nation, steps: int, size: int) -> Sprite:
    """A face too small for more than its steps."""
    return symbols.lettered(_slab(nation, size, size), str(steps), c.LETTERING[nation.side])


@PIECES.keeps
def stripe(army: Army, width: int, height: int) -> Sprite:
    ground, ink = c.ARMIES[army]
    letter = printed(STRIPES[army], Style(min(round(width * 1.5), height - 4), ink))
    return stamped(block((width, height), ground), letter, (0.55, 0.5))


def _title(text: str, ink: str, size: int, room: int) -> Sprite:
    """As large as will fit, down to two thirds of the size."""
    for smaller in range(size, size * 2 // 3, -1):
        if (title := printed(text, Style(smaller, ink))).width <= room:
            return title
    return printed(text, Style(size * 2 // 3, ink, room=room - 2))


@PIECES.keeps
def face(unit: Unit, steps: int, height: int) -> Sprite:
    """The first pip is the step that the unit is on."""
    nation = unit.army.nation
    ink, band = c.LETTERING[nation.side], stripe(unit.army, height // 4, height - 4)
    image = _slab(nation, round(height * 1.42), height)
    parts = [(image, 0, 0), (band, 2, 2)]
    left, dot = band.width + 3, round(height * 0.23)
    room = image.width - left - 2
    title = _title(unit.short, ink, round(height * 0.48), room)
    parts.append((title, left + (room - title.width) // 2, height // 4 - title.height // 2 + 1))
    badge = symbols.arm(unit.arm, ink, room - 2 * dot - 3)
    parts.append((badge, left + 1, height - 3 - dot - badge.height // 2))
    for index in range(steps):
        x = image.width - 3 - dot * (2 - index % 2)
        y = height - 3 - (dot * (2 - index // 2) if steps > 2 else dot * 3 // 2)
        parts.append((symbols.pip(unit.quality(steps - index), ink, dot), x, y))
    return Sprite(image.size, parts)


def signs(marks: Marks, *, cut_off: bool) -> list[Sign]:
    worn = {
        Sign.DISORDERED: marks.cohesion is Cohesion.DISORDERED,
        Sign.RECOVERING: marks.cohesion is Cohesion.RECOVERING,
        Sign.UNSUPPLIED: marks.supply is Supply.NONE,
        Sign.AIRLIFT: marks.supply is Supply.AIR,
        Sign.CUT_OFF: marks.supply is Supply.FULL and cut_off,
        Sign.RESERVE: marks.reserve,
        Sign.EXPLOIT: marks.exploit,
        Sign.WAIVER: marks.waiver,
        Sign.GUARDED: marks.greif,
    }
    return [it for it, true in worn.items() if true]


def marked(counter: Sprite, worn: list[Sign], size: int) -> Sprite:
    badges = [symbols.sign(it, size) for it in worn]
    rows = [row(*badges[at : at + ACROSS], gap=0) for at in range(0, len(badges), ACROSS)]
    return column(counter, *rows, gap=-2) if rows else counter
