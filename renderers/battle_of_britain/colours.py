"""A plotting table in a dark frame. German cards are dark and square, British ones pale."""

from games.battle_of_britain.terms import BRITISH, COLOURS
from renderers.colours import AMBER as AMBER
from renderers.colours import CHALK as CHALK
from renderers.colours import CHALK_DIM as CHALK_DIM
from renderers.colours import FRAME as FRAME
from renderers.colours import FRAME_LIGHT as FRAME_LIGHT
from renderers.colours import INK as INK
from renderers.colours import KEY as KEY
from renderers.colours import NEW as NEW
from renderers.colours import RAF as RAF
from renderers.colours import RED as RED
from renderers.colours import WHITE as WHITE
from renderers.palettes import Inks

SKY = "#bcd4de"
LAND = "#f5f0de"
SHUT = "#a3abae"
HATCH = "#939ca0"
QUIET = "#414a4c"
DAY = "#e4eef2"
NIGHT = "#0d1430"
GERMAN = "#2b3036"
STEEL = "#70767c"
PAPER = "#fffbee"
BLUE = "#4fb4f0"
GREEN = "#1c7a3c"
YELLOW = "#ffe04a"

SEATS = {
    **dict(zip(COLOURS, ((RED, WHITE), (BLUE, INK), (GREEN, WHITE), (YELLOW, INK)), strict=True)),
    BRITISH: (RAF, WHITE),
}
"""Each hand's colour, and the ink that reads on it."""

_GROUNDS = (SKY, LAND, SHUT, DAY, NIGHT, FRAME, FRAME_LIGHT, KEY, PAPER, GERMAN)
_BLENDS = (
    *((ink, paper) for ink in (INK, RAF, RED) for paper in (PAPER, SKY, LAND, DAY, KEY)),
    *((ink, dark) for ink in (CHALK, CHALK_DIM, AMBER) for dark in (FRAME, FRAME_LIGHT, GERMAN)),
    *((colour, other) for colour, ink in SEATS.values() for other in (ink, SKY, FRAME)),
    *((WHITE, ink) for ink in (NEW, STEEL, NIGHT)),
    *((INK, paper) for paper in (AMBER, SHUT)),
    *((NEW, paper) for paper in (SKY, FRAME)),
    (RED, GERMAN),
    (AMBER, PAPER),
)
PALETTE = Inks(
    (*_GROUNDS, HATCH, QUIET, *(it for pair in _BLENDS for it in pair)), _BLENDS
).palette()
