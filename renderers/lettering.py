"""Text as small transparent images, in the bundled font."""

import math
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FONTS = Path(__file__).parent / "fonts"
BASELINE = 0.86
LINE = 1.08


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


def written(text: str, style: Style) -> Image.Image:
    """Text that may be one seat's secret, and so is not kept."""
    font = _font(style.face, style.size)
    text = " ".join(text.split())
    while len(text) > 1 and font.getlength(text) > style.room:
        text = text[:-2].rstrip() + "…"
    rim = 2 if style.halo else 0
    width = math.ceil(font.getlength(text)) + 2 * rim + 1 + (style.face is Face.ITALIC)
    image = Image.new("RGBA", (width, round(LINE * style.size) + rim))
    ImageDraw.Draw(image).text(
        (rim, round(BASELINE * style.size) + rim // 2),
        text,
        fill=style.colour,
        font=font,
        anchor="ls",
        stroke_width=rim,
        stroke_fill=style.halo,
    )
    return image


@lru_cache(maxsize=4096)
def printed(text: str, style: Style) -> Image.Image:
    """Text that the components or the rules fix. The image is shared: never draw on it."""
    return written(text, style)
