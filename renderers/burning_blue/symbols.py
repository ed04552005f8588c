"""The map's symbols, each drawn in a square from -50 to 50."""

from enum import Enum

from renderers import shapes
from renderers.burning_blue import colours as c
from renderers.shapes import disc, fill, line, shrunk, stroke
from renderers.sprites import Sprite, icon

_FIGHTER = (
    "M0-40Q6-36 6-18L40-12Q46-4 38 0L5 5L3 26L15 30V37H-15V30L-3 26L-5 5L-38 0Q-46-4-40-12L-6-18"
    "Q-6-36 0-40Z"
)
_MAST = "M0 42V-14M-26-40Q-46-16-26 8M26-40Q46-16 26 8"
_HEX = "M0-46L40-23V23L0 46L-40 23V-23Z"
_RUNWAYS = "M-22 22L22-22M-22-10L18 18"
_CROSS = "M-30 0H30M0-30V30"
_SALTIRE = "M-36-36L36 36M-36 36L36-36"
_DIAMOND = "M0-47L47 0L0 47L-47 0Z"
_ARROW = "M0-47L36 2H14V44H-14V2H-36Z"


class Symbol(Enum):
    SECTOR = fill("M-42-42H42V42H-42Z", c.RAF) + line(_RUNWAYS, c.WHITE, 12)
    SATELLITE = fill("M-38-38H38V38H-38Z", c.WHITE, c.RAF, 12) + line(_RUNWAYS, c.RAF, 11)
    AIRFIELD = disc(40, c.LAND, c.QUIET, 11) + line(_RUNWAYS, c.QUIET, 11)
    BASE = disc(42, c.WHITE, c.GERMAN, 9) + line("M-22 0H22M0-22V22", c.GERMAN, 15)
    TOWN = disc(36, c.QUIET, c.LAND, 12)
    PORT = disc(48, c.SEA_NAME) + line("M0-30V30M-15-15H15M-28 8Q0 52 28 8", c.WHITE, 11)
    FACTORY = fill("M-44 40V-6L-16-24V-6L12-24V-44H38V40Z", c.QUIET, c.LAND, 6)
    CH = fill("M0-46L38 44H-38Z", c.RDF)
    CHL = fill("M0-36L34 38H-34Z", c.WHITE, c.RDF, 13)
    RELAY = line(_MAST, c.RAF, 11) + disc(13, c.RAF, y=-16)
    CONVOY = fill("M-48 0H-18V-18H-8V-34H8V-18H20V0H48L32 28H-38Z", c.INK, c.WHITE, 5)
    HEADQUARTERS = line("M-26 44V-42", c.RAF, 11) + fill("M-26-44L42-18L-26 8Z", c.RAF, "none")
    BALLOON = line("M0 0V46", c.QUIET, 8) + fill(
        "M-44-18C-44-46 10-46 28-26L46-42V6L28-10C10 10-44 10-44-18Z", c.WHITE, c.QUIET, 9
    )
    HAA = stroke(_HEX, c.FLAK, 9)
    LAA = stroke(_HEX, c.FLAK, 12, dash="10 13")
    DEAD = line(_SALTIRE, c.WHITE, 24) + line(_SALTIRE, c.RED, 14)
    BOMBED = fill(shapes.BURST, c.RED, c.INK, 5) + shrunk(fill(shapes.BURST, c.AMBER, "none"), 0.5)
    GUNFIRE = fill(shapes.BURST, c.WHITE, c.INK, 8) + disc(13, c.INK)

    ROUNDEL = shapes.ROUNDEL
    DRAFT = disc(44, c.WHITE, c.GREEN, 10) + disc(18, c.GREEN)
    HOSTILE = fill(_DIAMOND, c.INK) + shrunk(fill(_DIAMOND, c.AMBER, "none"), 0.36)
    LOST = fill(_DIAMOND, c.OLD, c.QUIET, 7)
    RAID = disc(46, c.INK, c.WHITE) + line(_CROSS, c.WHITE, 22) + line(_CROSS, c.INK, 8)
    FORMING = disc(45, c.AMBER, c.INK) + line("M22-10A24 24 0 1 0 22 10M26-28V-8H6", c.INK, 10)
    DOGFIGHT = fill(shapes.BURST, c.AMBER, c.INK) + shrunk(line(_SALTIRE, c.INK, 20), 0.45)
    BOMBER = shrunk(fill(shapes.BOMBER, c.AMBER, c.AMBER, 3), 1.12)
    FIGHTER = shrunk(fill(_FIGHTER, c.WHITE, "none"), 0.9)
    PANCAKE = line("M0-38V16M-24-6L0 20L24-6M-32 40H32", c.INK, 13)
    PURSUIT = disc(30, "none", c.RED, 11) + line("M0-44V44M-44 0H44", c.RED, 9)
    STALKED = fill("M0-46L48 42H-48Z", c.RED, "none") + line("M0-14V10M0 28V29", c.WHITE, 13)
    DEAF = line(_MAST, c.INK, 10) + line("M-40 40L40-40", c.RED, 13)
    ORBIT = stroke("M0-40A40 40 0 1 0 .1-40", c.RAF, 9, dash="20 11")

    SUN = disc(26, c.AMBER) + line(
        "M0-46V-36M0 46V36M-46 0H-36M46 0H36M-33-33L-26-26M33 33L26 26M-33 33L-26 26M33-33L26-26",
        c.AMBER,
        7,
    )
    PATCHY = shapes.BRIGHT
    HAZE = shapes.HAZY
    CLOUD = shapes.CLOUDY
    OVERCAST = fill(shapes.CLOUD, c.INK, c.CHALK, 7)
    RAIN = shapes.RAINY
    MIST = shapes.FOGGY


def pointer(colour: str, bearing: int, size: int) -> Sprite:
    return icon(fill(_ARROW, colour, c.INK, 6), size, bearing)


def ring(colour: str, size: int) -> Sprite:
    """An orbit, whose line is as thick at any size."""
    return icon(stroke("M0-46A46 46 0 1 0 .1-46", colour, 300 / size, dash="10.5 5.55"), size)
