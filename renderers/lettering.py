"""Text as sprites, in the bundled font."""

import math
from bisect import bisect
from enum import StrEnum
from functools import lru_cache
from html import escape
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from renderers.drawable import Sprite, through
from renderers.shelves import MARKS, PIECES

FONTS = Path(__file__).parent / "fonts"
BASELINE = 0.86
LINE = 1.06
HALO = 2
BLEED = 6


class Face(StrEnum):
    UPRIGHT = "BarlowSemiCondensed-SemiBold.ttf"
    ITALIC = "BarlowSemiCondensed-MediumItalic.ttf"


FAMILIES = {
    Face.UPRIGHT: 'font-family="Barlow Semi Condensed SemiBold"',
    Face.ITALIC: 'font-family="Barlow Semi Condensed Medium" font-style="italic"',
}


class Style(NamedTuple):
    """`halo` is a colour to rim the letters with. Text wider than `room` is cut short."""

    size: int
    colour: str
    halo: str | None = None
    face: Face = Face.UPRIGHT
    room: int = 900


@lru_cache(maxsize=24)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / face, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _advance(letter: str, face: Face, size: int) -> float:
    return _font(face, size).getlength(letter)


def _baseline(size: int) -> int:
    return round(BASELINE * size) + 1


@MARKS.keeps
def _glyph(letter: str, face: Face, size: int, rim: int) -> tuple[Image.Image, int, int]:
    """A letter's mask, and how far right and down from the letter's corner it starts."""
    mask = Image.new("L", (math.ceil(_advance(letter, face, size)) + 2 * BLEED, 2 * size))
    at = BLEED, _baseline(size)
    ImageDraw.Draw(mask).text(at, letter, 255, _font(face, size), "ls", stroke_width=rim)
    box = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop(box), box[0] - BLEED, box[1]


class _Text(Sprite):
    def __init__(self, text: str, style: Style) -> None:
        size, _, halo, face, room = self._style = style
        text = " ".join(text.split())[:room]
        starts = [0, *accumulate([_advance(letter, face, size) for letter in text])]
        if starts[-1] > room:
            kept = bisect(starts, room - _advance("…", face, size)) - 1
            text = text[:kept] + "…"
            starts = [*starts[: kept + 1], starts[kept] + _advance("…", face, size)]
        self._text, self._starts, self._rim = text, starts, HALO if halo else 0
        width = math.ceil(starts[-1]) + 2 * self._rim + 1 + (face is Face.ITALIC)
        super().__init__((width, round(LINE * size) + 1 + self._rim // 2))

    def compose(self, target: Image.Image, x: int, y: int) -> None:
        size, colour, halo, face, _ = self._style
        for ink, spread in [(halo, HALO), (colour, 0)] if halo else [(colour, 0)]:
            for letter, start in zip(self._text, self._starts, strict=False):
                if letter != " ":
                    mask, east, south = _glyph(letter, face, size, spread)
                    through(mask, ink, target, x + self._rim + round(start) + east, y + south)

    def svg(self, x: int, y: int) -> str:
        size, colour, halo, face, _ = self._style
        where = f'x="{x + self._rim}" y="{y + _baseline(size)}" font-size="{size}" {FAMILIES[face]}'
        rim = [f'fill="none" stroke="{halo}" stroke-width="{2 * HALO}"'] * bool(halo)
        paints = *rim, f'fill="{colour}"'
        return "".join(f"<text {where} {paint}>{escape(self._text)}</text>" for paint in paints)


def written(text: str, style: Style) -> Sprite:
    """Text that may be one seat's secret: only its single letters are kept."""
    return _Text(text, style)


@PIECES.keeps
def printed(text: str, style: Style) -> Sprite:
    """Text that the components or the rules fix."""
    return _Text(text, style)
