"""Blocks, face up or hidden, with their markers hung beneath them."""

from functools import lru_cache

from PIL import Image, ImageDraw

from games.fab_bulge.components import Unit
from games.fab_bulge.front import Block
from games.fab_bulge.terms import GERMAN, Army, Cohesion, Nation, Supply
from renderers.fab_bulge import colours as c
from renderers.fab_bulge import symbols
from renderers.fab_bulge.symbols import Sign
from renderers.lettering import Style, printed
from renderers.sprites import Sprite, column, row, stamped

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
    image = Image.new("RGBA", (width, height))
    edge = c.WHITE if nation.side == GERMAN else c.INK
    ImageDraw.Draw(image).rounded_rectangle(
        (0, 0, width - 1, height - 1),
        3,
        c.BLOCKS[nation],
        edge,
        1 + (edge == c.INK and height > 30),
    )
    return image


@lru_cache(maxsize=16)
def back(nation: Nation, size: int) -> Sprite:
    return stamped(_slab(nation, size, size), symbols.emblem(nation, round(size * 0.8)))


@lru_cache(maxsize=32)
def tally(nation: Nation, steps: int, size: int) -> Sprite:
    """A face too small for more than its steps."""
    return symbols.lettered(_slab(nation, size, size), str(steps), c.LETTERING[nation.side])


@lru_cache(maxsize=32)
def stripe(army: Army, width: int, height: int) -> Sprite:
    ground, ink = c.ARMIES[army]
    letter = printed(STRIPES[army], Style(min(round(width * 1.5), height - 4), ink))
    return stamped(Image.new("RGBA", (width, height), ground), letter, (0.55, 0.5))


def _title(text: str, ink: str, size: int, room: int) -> Sprite:
    """As large as will fit, down to two thirds of the size."""
    for smaller in range(size, size * 2 // 3, -1):
        if (title := printed(text, Style(smaller, ink))).width <= room:
            return title
    return printed(text, Style(size * 2 // 3, ink, room=room - 2))


@lru_cache(maxsize=512)
def face(unit: Unit, steps: int, height: int) -> Sprite:
    """The first pip is the step that the unit is on."""
    nation = unit.army.nation
    ink, band = c.LETTERING[nation.side], stripe(unit.army, height // 4, height - 4)
    image = _slab(nation, round(height * 1.42), height)
    image.paste(band, (2, 2))
    left, dot = band.width + 3, round(height * 0.23)
    room = image.width - left - 2
    title = _title(unit.short, ink, round(height * 0.48), room)
    image.alpha_composite(
        title, (left + (room - title.width) // 2, height // 4 - title.height // 2 + 1)
    )
    badge = symbols.arm(unit.arm, ink, room - 2 * dot - 3)
    image.alpha_composite(badge, (left + 1, height - 3 - dot - badge.height // 2))
    for index in range(steps):
        x = image.width - 3 - dot * (2 - index % 2)
        y = height - 3 - (dot * (2 - index // 2) if steps > 2 else dot * 3 // 2)
        image.alpha_composite(symbols.pip(unit.quality(steps - index), ink, dot), (x, y))
    return image


def signs(block: Block, *, cut_off: bool) -> list[Sign]:
    marks = block.marks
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
