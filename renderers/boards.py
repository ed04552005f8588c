"""A printed board, drawn once at each scale, and the part of it that a picture shows."""

import zlib

from PIL import Image

from renderers.layout import Box, Point, Size
from renderers.palettes import Inks, indexed
from renderers.sheet import Sheet
from renderers.shelves import BOARDS
from renderers.sprites import Sprite, surface

BAND = 128  # Rows. A board leaves Cairo a band at a time, so that it is never held twice.
SAMPLE = 7  # One row in this many is counted for the palette.


class Backdrop:
    """`body` is SVG in the board's own units, of which `scale` pixels make one.

    `corner` is the board's top left, in those units.
    """

    def __init__(self, body: str, corner: Point, scale: float, size: Size, inks: Inks) -> None:
        self.corner, self.scale, self.size = corner, scale, size
        width, height = size
        drawn = surface(body, *size, f"{corner[0]} {corner[1]} {width / scale} {height / scale}")
        pixels, stride = memoryview(drawn.get_data()), 4 * width

        def rows(first: int, count: int, step: int = 1) -> Image.Image:
            band = pixels[first * stride :]
            return Image.frombytes("RGB", (width, count), band, "raw", "BGRX", step * stride)

        self.palette = inks.palette(rows(0, height // SAMPLE, SAMPLE))
        bands = (rows(top, min(BAND, height - top)) for top in range(0, height, BAND))
        self._bands = [zlib.compress(indexed(it, self.palette).tobytes(), 1) for it in bands]
        self._body = zlib.compress(body.encode(), 1)
        self.weight = sum(map(len, (*self._bands, self._body)))

    def window(self, middle: Point | None = None, size: Size = (0, 0)) -> Box:
        """The pixels round a point, as far as the board goes. With no point, all of them."""
        if middle is None:
            return Box(0, 0, *self.size)
        width, height = map(min, size, self.size)
        x, y = ((at - edge) * self.scale for at, edge in zip(middle, self.corner, strict=True))
        left = max(0, min(round(x - width / 2), self.size[0] - width))
        top = max(0, min(round(y - height / 2), self.size[1] - height))
        return Box(left, top, left + width, top + height)

    def cut(self, box: Box) -> Image.Image:
        image = Image.new("P", (box.right - box.left, box.bottom - box.top))
        for number, band in enumerate(self._bands):
            if box.top - BAND < (top := number * BAND) < box.bottom:
                image.paste(_unpacked(band, self.size[0]), (-box.left, top - box.top))
        image.putpalette(self.palette)
        return image.convert("RGB")

    def svg(self, origin: Point) -> str:
        moved = f"translate({-origin[0]:g} {-origin[1]:g}) scale({self.scale:g})"
        return f'<g transform="{moved}">{zlib.decompress(self._body).decode()}</g>'


@BOARDS.keeps
def _unpacked(band: bytes, width: int) -> Image.Image:
    pixels = zlib.decompress(band)
    return Image.frombytes("P", (width, len(pixels) // width), pixels)


class Crop(Sheet):
    """A sheet cut from a board. `key` gathers a legend of what has been drawn on it."""

    def __init__(self, board: Backdrop, box: Box) -> None:
        self.palette, self.scale = board.palette, board.scale
        self.origin = board.corner[0] * self.scale + box[0], board.corner[1] * self.scale + box[1]
        self.key: dict[str, Sprite] = {}
        super().__init__(board.cut(box))
        self.record(board.svg, self.origin)

    def pixel(self, point: Point) -> Point:
        """Where a point in the board's own units is."""
        return point[0] * self.scale - self.origin[0], point[1] * self.scale - self.origin[1]
