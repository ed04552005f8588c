"""Chalk on a night sky. Fighters are pale and pointed, bombers dark and round."""

from itertools import product

from renderers.colours import AMBER as AMBER
from renderers.colours import CHALK as CHALK
from renderers.colours import CHALK_DIM as CHALK_DIM
from renderers.colours import FRAME as FRAME
from renderers.colours import FRAME_LIGHT as FRAME_LIGHT
from renderers.colours import INK as INK
from renderers.colours import NEW, mixed
from renderers.colours import WHITE as WHITE
from renderers.palettes import Inks

VOID = "#080d15"
SKY = "#101b2c"
GRID = "#42556f"
HEX_NAME = "#8a9bb3"

BEAMS = "#23292d"
CLOUD = "#303946"
FLARES = "#382d1b"
SEA = "#0f3340"
LIGHT = "#ffe27a"
ZONE_EDGE = "#9c8f55"
BEACON = "#52d6c8"

RED = "#c8202a"
CONTACT = "#ff8073"
MISS = "#a9b7c2"
SWEEP = "#ffab3d"
SCOPE = "#5fe08a"
VIOLET = "#8a2f96"
INTRUDER = "#dd9bf0"
FRESH = "#2f9dff"
"""The shared blue of what is new, lightened to read on the sky."""

WASH = 0.16
"""How much of its colour a tinted hex takes."""


def _inks() -> Inks:
    grounds, washes = (SKY, BEAMS, CLOUD, FLARES, SEA), (SCOPE, CONTACT, LIGHT, CHALK)
    inks = (CHALK, HEX_NAME, LIGHT, BEACON, RED, CONTACT, MISS, SWEEP, SCOPE, INTRUDER, FRESH)
    tints = [mixed(ground, wash, WASH) for ground, wash in product(grounds, washes)]
    tints += [mixed(tint, wash, WASH) for tint in tints[:7] for wash in washes[:2]]
    tints += [mixed(GRID, wash, WASH) for wash in washes]
    plain = (VOID, GRID, ZONE_EDGE, WHITE, INK, FRAME, FRAME_LIGHT, AMBER, VIOLET, NEW)
    blends = [
        *((SKY, ink) for ink in (*inks, GRID, ZONE_EDGE, VIOLET)),
        *((ground, ink) for ground in grounds[1:] for ink in (HEX_NAME, LIGHT, CONTACT, CHALK)),
        *(
            (tint, ink)
            for tint, wash in zip(tints, washes, strict=False)
            for ink in (HEX_NAME, wash)
        ),
        *((WHITE, ink) for ink in (RED, VIOLET, NEW, INK)),
        *((INK, ink) for ink in (AMBER, LIGHT, CONTACT)),
        (RED, LIGHT),
        (RED, SCOPE),
    ]
    return Inks((*grounds, *inks, *plain, *tints), blends)


INKS = _inks()
