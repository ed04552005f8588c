"""Text as small transparent images, in the bundled font."""

import math
from bisect import bisect
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FONTS = Path(__file__).parent / "fonts"
BASELINE = 0.86
LINE = 1.06
HALO = 2
BLEED = 6


class Face(StrEnum):
    UPRIGHT = "BarlowSemiCondensed-SemiBold.ttf"
    ITALIC = "BarlowSemiCondensed-MediumItalic.ttf"


class Style(NamedTuple):
    """`halo` is a colour to rim the letters with. Text wider than `room` is cut short."""

    size: int
    colour: str
    halo: str | None = None
    face: Face = Face.UPRIGHT
    room: int = 900


@lru_cache(maxsize=64)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / face, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _advance(letter: str, face: Face, size: int) -> float:
    return _font(face, size).getlength(letter)


@lru_cache(maxsize=4096)
def _glyph(letter: str, face: Face, size: int, rim: int) -> Image.Image:
    """A letter's mask, which starts `BLEED` to the left of the letter itself."""
    mask = Image.new("L", (math.ceil(_advance(letter, face, size)) + 2 * BLEED, 2 * size))
    at = BLEED, round(BASELINE * size) + 1
    ImageDraw.Draw(mask).text(at, letter, 255, _font(face, size), "ls", stroke_width=rim)
    return mask


def written(text: str, style: Style) -> Image.Image:
    """Text that may be one seat's secret: only its single letters are kept."""
    size, colour, halo, face, room = style
    text = " ".join(text.split())[:room]
    starts = [0, *accumulate(_advance(letter, face, size) for letter in text)]
    if starts[-1] > room:
        kept = bisect(starts, room - _advance("…", face, size)) - 1
        text = text[:kept] + "…"
        starts = [*starts[: kept + 1], starts[kept] + _advance("…", face, size)]
    rim = HALO if halo else 0
    width = math.ceil(starts[-1]) + 2 * rim + 1 + (face is Face.ITALIC)
    image = Image.new("RGBA", (width, round(LINE * size) + 1 + rim // 2))
    for ink, spread in [(halo, rim), (colour, 0)] if halo else [(colour, 0)]:
        for letter, x in zip(text, starts, strict=False):
            image.paste(ink, (round(x) + rim - BLEED, 0), _glyph(letter, face, size, spread))
    return image


@lru_cache(maxsize=4096)
def printed(text: str, style: Style) -> Image.Image:
    """Text that the components or the rules fix. The image is shared: never draw on it."""
    return written(text, style)
