"""Sheets one above another, saved as a palette PNG."""

import io
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageColor

from renderers.layout import Box
from renderers.sheet import Placed, Sheet

GROUND_COLOURS = 48
SAMPLE = 7  # One pixel in this many is counted.


def palette(ground: Image.Image, inks: Iterable[str], blends: Iterable[tuple[str, str]]) -> bytes:
    """A ground's commonest colours, the inks, and three steps between each pair in `blends`.

    Mapping to a palette known beforehand is several times faster than finding one each time.
    """
    pixels = ground.tobytes()
    counts = Counter(pixels[at : at + 3] for at in range(0, len(pixels), 3 * SAMPLE))
    colours = [bytes(ImageColor.getrgb(ink)) for ink in inks]
    colours += [colour for colour, _ in counts.most_common(GROUND_COLOURS)]
    for one, other in blends:
        channels = list(zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True))
        colours += [bytes(a + (b - a) * step // 4 for a, b in channels) for step in (1, 2, 3)]
    return b"".join(list(dict.fromkeys(colours))[:256])


class Page(NamedTuple):
    """Sheets of one width, from top to bottom."""

    sheets: tuple[Sheet, ...]
    palette: bytes

    @property
    def size(self) -> tuple[int, int]:
        return self.sheets[0].ground.width, sum(sheet.ground.height for sheet in self.sheets)

    @property
    def placed(self) -> list[Placed]:
        """Every label and counter, with its box on the whole page."""
        placed, y = [], 0
        for sheet in self.sheets:
            for name, (left, top, right, bottom), sprite in sheet.placed:
                placed.append(Placed(name, Box(left, top + y, right, bottom + y), sprite))
            y += sheet.ground.height
        return placed

    def png(self) -> bytes:
        image, y = Image.new("P", self.size), 0
        image.putpalette(self.palette)
        for sheet in self.sheets:
            if sheet.ground.height:
                strip = sheet.finished().quantize(palette=image, dither=Image.Dither.NONE)
                image.paste(strip, (0, y))
                y += strip.height
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()
