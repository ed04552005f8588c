"""The plotting table's colours. The RAF's counters are pale and the Luftwaffe's dark."""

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

SEA = "#b3d0dc"
LAND = "#efe9d2"
TINTS = (LAND, "#e0e6c6", "#f1e0c4")
LONDON = "#ddd3cb"
FRANCE = "#e2ded1"
COAST = "#5f8796"
GRID = "#7f8a86"
HEX_NAME = "#87918d"
BOUNDARY = "#9a8a62"
SEA_NAME = "#47748a"
QUIET = "#5c5a50"
FLAK = "#c4694f"
MURK = "#7d8b99"
SLATE = "#566574"
GREEN = "#17753a"
READY = "#8fe0a0"
SKY = "#bfdcff"
RDF = "#6b3a8c"
GERMAN = "#3d4636"
OLD = "#d3d3cf"
ALERT = "#f4a9a0"
CLOCK = (RED, "#f5c400", "#2a62c9")
"""5.3.1: the colours of the sector clock, five minutes each."""
ROUTES = ("#5b2a86", "#0b6161", "#8a4b00", "#9c1c66", "#38471c", "#6e1512", "#4a4f57", "#7a6400")

_PLAIN = (
    *(INK, WHITE, FRAME, FRAME_LIGHT, CHALK, CHALK_DIM, AMBER, KEY, NEW, SEA, *TINTS),
    *(LONDON, FRANCE, COAST, HEX_NAME, BOUNDARY, SEA_NAME, QUIET, FLAK, MURK, SLATE, RAF, GREEN),
    *(READY, SKY, RDF, GERMAN, OLD, ALERT, *CLOCK, *ROUTES),
)
_BLENDS = (
    *((ink, paper) for ink in (INK, RAF, RED, GREEN) for paper in (WHITE, LAND, SEA)),
    *((ink, paper) for ink in (HEX_NAME, COAST, NEW, RDF, *ROUTES[:4]) for paper in (LAND, SEA)),
    *((ink, FRAME) for ink in (CHALK, CHALK_DIM, AMBER, READY, SKY, ALERT)),
    *((ink, LAND) for ink in (QUIET, FLAK, BOUNDARY)),
    *((ink, WHITE) for ink in (GERMAN, NEW, *ROUTES[:4])),
    (SEA_NAME, SEA),
    (SLATE, WHITE),
    (RAF, OLD),
    (HEX_NAME, TINTS[1]),
    (HEX_NAME, FRANCE),
)
INKS = Inks(_PLAIN, _BLENDS, from_board=48)
