"""Sheets one above another, saved as a palette PNG."""

import io
from typing import NamedTuple

from PIL import Image

from renderers.palettes import indexed
from renderers.sheet import Placed, Sheet
from renderers.sprites import document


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
            placed += [it._replace(box=it.box.moved(0, y)) for it in sheet.placed]
            y += sheet.ground.height
        return placed

    def png(self) -> bytes:
        image, y = Image.new("P", self.size), 0
        image.putpalette(self.palette)
        for sheet in self.sheets:
            if sheet.ground.height:
                strip = indexed(sheet.finished(), self.palette)
                image.paste(strip, (0, y))
                y += strip.height
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()

    def svg(self) -> bytes:
        """The same picture as one document of shapes and text, which the benchmark draws."""
        body, y = "", 0
        for number, sheet in enumerate(self.sheets):
            width, height = sheet.ground.size
            if height:
                body += (
                    f'<clipPath id="s{number}"><rect width="{width}" height="{height}"/></clipPath>'
                    f'<g transform="translate(0 {y})" clip-path="url(#s{number})">{sheet.svg()}</g>'
                )
                y += height
        return document(body, *self.size)
