"""The map's symbols, each drawn in a square from -50 to 50."""

from enum import Enum
from functools import lru_cache

from renderers.bomber_command import colours as c
from renderers.lettering import Style, printed
from renderers.sprites import Sprite, hexagon, path, rasterise, stamped


def _fill(d: str, colour: str, edge: str = c.WHITE, width: int = 6) -> str:
    return f'<path d="{d}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


def _line(d: str, colour: str, width: int) -> str:
    return (
        f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round"/>'
    )


def _disc(radius: int, colour: str, edge: str = "none", width: int = 6, y: int = 0) -> str:
    return f'<circle cy="{y}" r="{radius}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


def _shrunk(body: str, scale: float, x: int = 0, y: int = 0) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{body}</g>'


_BURST = (
    "M0-47L11-30L29-38L29-18L47-12L34 3L44 21L24 24L20 44L2 33L-15 45L-21 26L-42 24L-34 5L-47-10"
    "L-29-17L-30-37L-11-30Z"
)
_BOMBER = (
    "M0-38Q5-36 5-16L42-9L42-2L5 3L3 24L16 26L16 33L-16 33L-16 26L-3 24L-5 3L-42-2L-42-9L-5-16"
    "Q-5-36 0-38ZM-28-21h5v12h-5zM-16-24h5v12h-5zM11-24h5v12h-5zM23-21h5v12h-5z"
)
_BOMB = "M0 48C-27 36-22 0-9-18L-20-30V-47L0-38L20-47V-30L9-18C22 0 27 36 0 48Z"
_FLAME = "M2-47C8-22 36-10 36 16A36 31 0 0 1-36 16C-36 2-28-8-22-16L-14-2C-16-20-10-36 2-47Z"
_CLOUD = "M-26 26A19 19 0 0 1-26-12A26 26 0 0 1 22-14A20 20 0 0 1 26 26Z"
_STAR = "M0-46L12-12L46 0L12 12L0 46L-12 12L-46 0L-12-12Z"
_DROP = "M0-46C12-20 32-2 32 16A32 30 0 0 1-32 16C-32-2-12-20 0-46Z"
_CROSSHAIR = "M0-44V-14M0 44V14M-44 0H-14M44 0H14"
_HEX = path(hexagon((0, 0), 78), closed=True)


class Symbol(Enum):
    CITY_GOOD = _fill("M0-48L48 0L0 48L-48 0Z", c.WHITE, c.FLAK, 7)
    CITY_NORMAL = _fill("M-38-38H38V38H-38Z", c.FLAK)
    CITY_POOR = _disc(43, c.INK, c.WHITE)
    TOWN = _disc(30, c.LAND, c.HEX_NAME, 18)
    BEACON = _fill("M0-44L46 40H-46Z", c.BEACON) + _disc(12, c.WHITE, y=12)
    AIRFIELD = _disc(40, c.WHITE, c.GERMAN, 11) + _line("M-24 24L24-24M-20-12L20 18", c.GERMAN, 12)
    AREA_FLAK = _fill(_BURST, "#f3cdb8", c.FLAK, 5)
    SEARCHLIGHT = _fill("M-6 42L-44-32L-16-44ZM6 42L44-32L16-44Z", "#fff6c0", "#7d7448", 6)
    MINES = _line("M0-45V45M-45 0H45M-32-32L32 32M-32 32L32-32", c.RANGE, 9) + _disc(36, c.RANGE)
    MANDREL = _disc(44, c.WHITE, c.RAF, 7) + _line("M-28 8L-14-16L0 16L14-16L28 8", c.RAF, 10)
    EXIT = _disc(44, c.RAF, c.WHITE) + _line("M24 0H-22M-2-22L-24 0L-2 22", c.WHITE, 11)
    HIMMELBETT = _fill(_HEX, "#f7eabe", c.HIMMELBETT, 10)
    ACTIVE = _fill(_HEX, c.LIT, c.LIT_EDGE, 8)
    RUHR = _fill(_HEX, "#c4bdb0", c.GRID, 3)
    DIVISION = _line("M-44 14L-16-14H16L44 14", c.DIVISION, 12)
    RANGE = _line("M-44 0H-28M-8 0H8M28 0H44", c.RANGE, 10)

    RAID = _disc(46, c.RED, c.WHITE) + _shrunk(_fill(_BOMBER, c.WHITE, "none"), 0.85)
    STREAM = _disc(43, c.WHITE, c.RED, 10) + "".join(
        _shrunk(_fill(_BOMBER, c.RED, "none"), 0.4, x, y)
        for x, y in ((0, -17), (-16, 13), (16, 13))
    )
    ROUNDEL = _disc(46, c.RAF, c.WHITE) + _disc(28, c.WHITE) + _disc(14, c.RED)
    SIGHTING = _shrunk(_fill(_BOMBER, c.RED, "none"), 1.15)
    TARGET = _disc(34, "none", c.RED, 7) + _line("M0-48V-30M0 48V30M-48 0H-30M48 0H30", c.RED, 7)
    BURST = _fill(_BURST, c.AMBER, c.INK)
    BOMB = _fill(_BOMB, c.WHITE, "none")
    ENGINE = _disc(44, c.WHITE)
    FUEL = _fill(_DROP, c.AMBER, "none")

    INCENDIARY = _line("M-22-34V34M0-40V40M22-34V34", c.INK, 13)
    FIRE = _fill(_FLAME, "#ffe066", "none")
    STORM = _fill(_BURST, "#ffe066", "none") + _shrunk(_fill(_FLAME, c.RED, "none"), 0.55)
    TI = _disc(46, c.GREEN, c.WHITE) + _shrunk(_fill(_STAR, c.WHITE, "none"), 0.8)
    AIMPOINT = _disc(46, c.WHITE) + _disc(30, "none", c.RAF, 10) + _line(_CROSSHAIR, c.RAF, 10)
    APPROACH = _disc(45, c.WHITE, c.GREEN, 8) + _fill("M0-32L24 24L0 12L-24 24Z", c.GREEN, "none")
    OIL = _fill(_DROP, c.INK, c.WHITE, 8)

    CLEAR = _fill(_STAR, c.AMBER, "none")
    HAZE = _shrunk(_fill(_STAR, c.AMBER, "none"), 0.7, 0, -14) + _line(
        "M-40 18H40M-28 38H28", c.CHALK_DIM, 9
    )
    BROKEN = _shrunk(_fill(_STAR, c.AMBER, "none"), 0.65, 18, -18) + _shrunk(
        _fill(_CLOUD, c.CHALK, c.FRAME), 0.85, -8, 14
    )
    CLOUD = _fill(_CLOUD, c.CHALK, "none")
    HEAVY = _shrunk(_fill(_CLOUD, c.CHALK_DIM, "none"), 1, 0, -10) + _line(
        "M-20 28L-26 44M2 28L-4 44M24 28L18 44", c.CHALK, 8
    )
    FOG = _line("M-40-30H30M-30-10H42M-42 10H30M-30 30H40", c.CHALK, 10)


@lru_cache(maxsize=512)
def symbol(which: Symbol, size: int) -> Sprite:
    return rasterise(which.value, size, size, "-50 -50 100 100")


@lru_cache(maxsize=512)
def numbered(which: Symbol, size: int, value: str, colour: str) -> Sprite:
    return stamped(symbol(which, size), printed(value, Style(round(size * 0.64), colour)))


def faded(sprite: Sprite, strength: float) -> Sprite:
    image = sprite.copy()
    image.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * strength)))
    return image
