"""The map's symbols, each drawn in a square from -50 to 50."""

from enum import Enum

from renderers import shapes
from renderers.bomber_command import colours as c
from renderers.lettering import Style, printed
from renderers.shapes import disc, fill, hexagon, line, path, shrunk
from renderers.shelves import PIECES
from renderers.sprites import Sprite, stamped, symbol

_BOMB = "M0 48C-27 36-22 0-9-18L-20-30V-47L0-38L20-47V-30L9-18C22 0 27 36 0 48Z"
_FLAME = "M2-47C8-22 36-10 36 16A36 31 0 0 1-36 16C-36 2-28-8-22-16L-14-2C-16-20-10-36 2-47Z"
_DROP = "M0-46C12-20 32-2 32 16A32 30 0 0 1-32 16C-32-2-12-20 0-46Z"
_CROSSHAIR = "M0-44V-14M0 44V14M-44 0H-14M44 0H14"
_HEX = path(hexagon((0, 0), 78), closed=True)


class Symbol(Enum):
    CITY_GOOD = fill("M0-48L48 0L0 48L-48 0Z", c.WHITE, c.FLAK, 7)
    CITY_NORMAL = fill("M-38-38H38V38H-38Z", c.FLAK)
    CITY_POOR = disc(43, c.INK, c.WHITE)
    TOWN = disc(30, c.LAND, c.HEX_NAME, 18)
    BEACON = fill("M0-44L46 40H-46Z", c.BEACON) + disc(12, c.WHITE, y=12)
    AIRFIELD = disc(40, c.WHITE, c.GERMAN, 11) + line("M-24 24L24-24M-20-12L20 18", c.GERMAN, 12)
    AREA_FLAK = fill(shapes.BURST, "#f3cdb8", c.FLAK, 5)
    SEARCHLIGHT = fill("M-6 42L-44-32L-16-44ZM6 42L44-32L16-44Z", "#fff6c0", "#7d7448", 6)
    MINES = line("M0-45V45M-45 0H45M-32-32L32 32M-32 32L32-32", c.RANGE, 9) + disc(36, c.RANGE)
    MANDREL = disc(44, c.WHITE, c.RAF, 7) + line("M-28 8L-14-16L0 16L14-16L28 8", c.RAF, 10)
    EXIT = disc(44, c.RAF, c.WHITE) + line("M24 0H-22M-2-22L-24 0L-2 22", c.WHITE, 11)
    HIMMELBETT = fill(_HEX, "#f7eabe", c.HIMMELBETT, 10)
    ACTIVE = fill(_HEX, c.LIT, c.LIT_EDGE, 8)
    RUHR = fill(_HEX, "#c4bdb0", c.GRID, 3)
    DIVISION = line("M-44 14L-16-14H16L44 14", c.DIVISION, 12)
    RANGE = line("M-44 0H-28M-8 0H8M28 0H44", c.RANGE, 10)

    RAID = disc(46, c.RED, c.WHITE) + shrunk(fill(shapes.BOMBER, c.WHITE, "none"), 0.85)
    STREAM = disc(43, c.WHITE, c.RED, 10) + "".join(
        shrunk(fill(shapes.BOMBER, c.RED, "none"), 0.4, x, y)
        for x, y in ((0, -17), (-16, 13), (16, 13))
    )
    ROUNDEL = shapes.ROUNDEL
    SIGHTING = shrunk(fill(shapes.BOMBER, c.RED, "none"), 1.15)
    TARGET = disc(34, "none", c.RED, 7) + line("M0-48V-30M0 48V30M-48 0H-30M48 0H30", c.RED, 7)
    BURST = fill(shapes.BURST, c.AMBER, c.INK)
    BOMB = fill(_BOMB, c.WHITE, "none")
    ENGINE = disc(44, c.WHITE)
    FUEL = fill(_DROP, c.AMBER, "none")

    INCENDIARY = line("M-22-34V34M0-40V40M22-34V34", c.INK, 13)
    FIRE = fill(_FLAME, "#ffe066", "none")
    STORM = fill(shapes.BURST, "#ffe066", "none") + shrunk(fill(_FLAME, c.RED, "none"), 0.55)
    TI = disc(46, c.GREEN, c.WHITE) + shrunk(fill(shapes.STAR, c.WHITE, "none"), 0.8)
    AIMPOINT = disc(46, c.WHITE) + disc(30, "none", c.RAF, 10) + line(_CROSSHAIR, c.RAF, 10)
    APPROACH = disc(45, c.WHITE, c.GREEN, 8) + fill("M0-32L24 24L0 12L-24 24Z", c.GREEN, "none")
    OIL = fill(_DROP, c.INK, c.WHITE, 8)

    CLEAR = shapes.SUNNY
    HAZE = shapes.HAZY
    BROKEN = shapes.BRIGHT
    CLOUD = shapes.CLOUDY
    HEAVY = shapes.RAINY
    FOG = shapes.FOGGY


@PIECES.keeps
def numbered(which: Symbol, size: int, value: str, colour: str) -> Sprite:
    return stamped(symbol(which, size), printed(value, Style(round(size * 0.64), colour)))
