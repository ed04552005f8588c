"""A pale chart in a dark frame. German pieces are dark and square, British ones round."""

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

SEA = "#bcd4de"
SHALLOWS = "#d2e4ea"
COAST = "#5f8496"
RIVER = "#8db4c8"
LAND = "#f5f0de"
GRID = "#6c7670"
HEX_NAME = "#5a6463"
QUIET = "#414a4c"
DIVISION = "#6b4f7d"
RANGE = "#2f6f8f"
HIMMELBETT = "#d9ac2c"
LIT = "#ffd23e"
FLAK = "#9c2f1c"
BEACON = "#0c6660"

GERMAN = "#2b3036"
DEPLETED = "#70767c"
GREEN = "#1c7a3c"
VIOLET = "#8a2f96"
FIRE = "#e8590c"
ALERT = "#f4a9a0"
LIT_EDGE = "#a87b00"
OLD = "#8a8f94"

_PLAIN = (
    *(INK, WHITE, FRAME, FRAME_LIGHT, CHALK, CHALK_DIM, KEY, LAND, SEA, HEX_NAME, DIVISION, RANGE),
    *(HIMMELBETT, LIT, LIT_EDGE, FLAK, BEACON, GERMAN, DEPLETED, AMBER, RAF, RED, GREEN, VIOLET),
    *(FIRE, ALERT, NEW, OLD, COAST, RIVER, QUIET),
)
_BLENDS = (
    *((ink, paper) for ink in (INK, RED, RAF, GREEN, VIOLET, FLAK) for paper in (WHITE, LAND, SEA)),
    *((ink, paper) for ink in (HEX_NAME, DIVISION, RANGE, COAST, NEW) for paper in (LAND, SEA)),
    *((wash, paper) for wash in (LIT, ALERT) for paper in (LAND, SEA)),
    *((ink, FRAME) for ink in (CHALK, CHALK_DIM, AMBER)),
    *((ink, LAND) for ink in (BEACON, QUIET, HIMMELBETT, RIVER, FIRE, LIT_EDGE)),
    *((LIT, ink) for ink in (LIT_EDGE, COAST, HEX_NAME)),
    *((ALERT, ink) for ink in (RED, HEX_NAME, LIT)),
    (NEW, WHITE),
)
INKS = Inks(_PLAIN, _BLENDS, from_board=48)
