"""A winter staff map. German pieces are dark and Allied ones light, so they differ in grey too."""

from games.fab_bulge.terms import ALLIED, GERMAN, Army, Nation
from renderers.colours import AMBER, CHALK, CHALK_DIM, FRAME, FRAME_LIGHT, INK, KEY, NEW, WHITE

BEYOND = "#39464f"
TERRAIN = ("#f7f3e3", "#e3e8cd", "#e9d3b4", "#b9cfa9")
"""By difficulty."""
TREES = "#a1bd92"
HOUSES = "#d8bd98"
BORDER = "#6f7263"
ROAD = "#b5702f"
RIVER = "#4b9ad0"
RIVER_NAME = "#1d5f8f"
ZONE = "#6b3a96"
CHANGED = "#0058a8"
FAINT = "#5a6055"

OCCUPIED, OCCUPATION = "#5d5a78", 0.3
"""The wash over what the Germans hold, and its strength."""
FRONT = "#c4161c"
BATTLE = "#f07a1a"

BLOCKS = {Nation.GERMANY: "#2b2f36", Nation.US: "#c5d98a", Nation.BRITAIN: "#f0c89a"}
PIECES = {GERMAN: BLOCKS[Nation.GERMANY], ALLIED: BLOCKS[Nation.US]}
LETTERING = {GERMAN: WHITE, ALLIED: INK}
TRAILS = {GERMAN: "#2b2f36", ALLIED: "#2c7a2f"}
ARMIES = {  # 13.2
    Army.FIFTH: ("#c3c7cc", INK),
    Army.SIXTH: ("#8b4fc0", WHITE),
    Army.SEVENTH: ("#2f6fd0", WHITE),
    Army.OKW: ("#f59a3c", INK),
    Army.FIRST: ("#f2fbdc", INK),
    Army.THIRD: ("#22592a", WHITE),
    Army.SHAEF: ("#9fd4f2", INK),
    Army.BRITISH: ("#c8401c", WHITE),
}
"""A stripe and its lettering."""

INKS = (
    *(INK, WHITE, FRAME, FRAME_LIGHT, CHALK, CHALK_DIM, AMBER, KEY, NEW),
    *(BEYOND, BORDER, ROAD, RIVER, RIVER_NAME, ZONE, FAINT, CHANGED, FRONT, BATTLE),
    *TERRAIN,
    *BLOCKS.values(),
    *TRAILS.values(),
    *(stripe for stripe, _ in ARMIES.values()),
)
BLENDS = (
    *((INK, it) for it in (WHITE, KEY, AMBER, *TERRAIN, *BLOCKS.values())),
    *((WHITE, it) for it in (NEW, CHANGED, FRONT, BATTLE, ZONE, RIVER_NAME, *TRAILS.values())),
    *((TERRAIN[1], it) for it in (BORDER, ROAD, RIVER, ZONE, FRONT, BATTLE, AMBER)),
    *((FRAME, it) for it in (CHALK, AMBER)),
    *ARMIES.values(),
)

__all__ = ["AMBER", "CHALK", "CHALK_DIM", "FRAME", "FRAME_LIGHT", "INK", "KEY", "NEW", "WHITE"]
