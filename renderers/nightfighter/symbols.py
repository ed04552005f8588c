"""The map's symbols. Those of aircraft point north until they are turned."""

from enum import Enum

from renderers import shapes
from renderers.nightfighter import colours as c
from renderers.shapes import disc, fill, hexagon, line, path, shrunk

_FIGHTER = (
    "M0-34Q5-28 5-12L29 3L29 10L5 5L3 17L12 22L12 27L-12 27L-12 22L-3 17L-5 5L-29 10L-29 3L-5-12"
    "Q-5-28 0-34Z"
)
_SHIELD = "M0-48L39 8L29 37L0 30L-29 37L-39 8Z"
_DROP = "M0-48L26-24A36 36 0 1 1-26-24Z"
_DART = "M0-48L43 20L0 44L-43 20Z"
_EYE = "M-46 0Q0-52 46 0Q0 52-46 0Z"
_BEAMS = "M-8 44L-46-30L-14-46ZM8 44L46-30L14-46Z"
_HEX = path(hexagon((0, 0), 78), closed=True)


def _aircraft(base: str, ground: str, edge: str, shape: str, ink: str) -> str:
    return fill(base, ground, edge, 4) + shrunk(fill(shape, ink, "none"), 0.76, 0, 1)


class Symbol(Enum):
    FIGHTER = fill(_SHIELD, c.CHALK, c.VOID, 3) + shrunk(fill(_FIGHTER, c.INK, "none"), 0.76)
    DRAFTED = fill(_SHIELD, c.SKY, c.WHITE, 5) + shrunk(fill(_FIGHTER, c.WHITE, "none"), 0.72)
    BOMBER = _aircraft(_DROP, c.RED, c.WHITE, shapes.BOMBER, c.WHITE)
    UNSEEN = _aircraft(_DROP, c.VOID, c.CONTACT, shapes.BOMBER, c.CONTACT)
    INTRUDER = _aircraft(_DART, c.VIOLET, c.WHITE, _FIGHTER, c.WHITE)
    UNSEEN_INTRUDER = _aircraft(_DART, c.VOID, c.INTRUDER, _FIGHTER, c.INTRUDER)
    GHOST = shrunk(fill(shapes.BOMBER, c.CONTACT, "none"), 1.1)
    KILL = fill(shapes.BURST, c.AMBER, c.VOID, 4) + shrunk(
        fill(shapes.BOMBER, c.INK, "none"), 0.62, 0, 2
    )
    WRECK = fill(_SHIELD, c.SKY, c.CHALK, 5) + line("M-17-14L17 20M17-14L-17 20", c.CHALK, 9)

    HIT = fill(shapes.BURST, c.AMBER, c.INK, 7)
    HEIGHT = fill("M0-44L42 4H16V42H-16V4H-42Z", c.INK, c.CHALK, 6)
    BLIND = fill(_EYE, c.CHALK, c.INK, 9) + disc(14, c.INK) + line("M-34 38L34-38", c.RED, 14)
    WARNING = fill("M0-44L47 42H-47Z", c.RED, c.WHITE) + line("M0-12V10M0 28V29", c.WHITE, 12)
    TALLY = fill(_EYE, c.WHITE, "none") + disc(17, c.INK)
    FIX = fill("M0 42L-46-14Q0-62 46-14Z", c.SCOPE, "none")
    ALERT = line("M0-36V10M0 36V37", c.AMBER, 22)
    TORPEDO = line("M-28 0H34", c.WHITE, 26) + line("M-42-20V20", c.WHITE, 12)

    CONTACT = disc(46, c.CONTACT, c.VOID, 4)
    MISS = disc(43, c.VOID, c.MISS, 8)
    HOMER_CONTACT = fill("M-43-43H43V43H-43Z", c.CONTACT, c.VOID, 4)
    HOMER_MISS = fill("M-41-41H41V41H-41Z", c.VOID, c.MISS, 8)
    AIMED = disc(46, c.WHITE, c.VOID, 4)
    HOMER_AIMED = fill("M-43-43H43V43H-43Z", c.WHITE, c.VOID, 4)
    SWEEP = line("M-42 0H10", c.SWEEP, 14) + fill("M48 0L2-28V28Z", c.SWEEP, "none")
    PLOT = fill("M0-46L46 0L0 46L-46 0Z", c.SWEEP, c.VOID, 5) + disc(12, c.VOID)
    SCOPE = fill(_HEX, c.SKY, c.SCOPE, 7) + disc(20, c.SCOPE)
    PICKED = fill(_HEX, c.GRID, c.WHITE, 10)
    CHANGED = fill(_HEX, c.SKY, c.FRESH, 12)
    START = fill(_HEX, c.GRID, c.CHALK, 5)

    SEARCHLIGHT = fill(_BEAMS, c.LIGHT, "none")
    CLOUD = fill(shapes.CLOUD, c.CHALK, "none")
    FLARE = fill(shapes.STAR, c.SWEEP, "none") + disc(12, c.WHITE)
    FLAK = fill(shapes.BURST, c.VOID, c.CONTACT, 9)
    SHIP = fill("M-48 8H48L34 32H-40ZM-22 8V-10H-8V-32H2V-10H18V8Z", c.BEACON, "none")
    LIGHT_BEACON = disc(40, c.VOID, c.LIGHT, 8) + shrunk(fill(shapes.STAR, c.LIGHT, "none"), 0.7)
    RADIO_BEACON = fill("M0-44L46 40H-46Z", c.BEACON, "none") + disc(12, c.VOID, y=12)
    ENTRY = line("M-36 20L0-18L36 20", c.CONTACT, 14)
