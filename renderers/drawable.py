"""A sprite knows its size at once, its pixels when they are needed, and its form in SVG."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PIL import Image, ImageColor

from renderers.layout import Size

OBJECT = 500  # Bytes.
Part = tuple["Sprite", int, int]


@lru_cache(maxsize=512)
def ink(colour: str) -> Any:  # noqa: ANN401 - whatever Pillow's core takes
    return ImageColor.getcolor(colour, "RGBA")


def through(mask: Image.Image, colour: str, target: Image.Image, x: int, y: int) -> None:
    """Paint through a mask. `Image.paste` spends longer on checks than a letter takes to paint."""
    width, height = mask.size
    target.im.paste(ink(colour), (x, y, x + width, y + height), mask.im)


class Sprite(Image.Image):
    """Other sprites at their corners, each over the last. It is never changed once it is made.

    Unless its own pixels are asked for, its parts are drawn straight onto the page.
    """

    size: Size = (0, 0)
    width: int = 0
    height: int = 0

    def __init__(
        self, size: Size, parts: Sequence[Part] = (), pixels: Image.Image | None = None
    ) -> None:
        super().__init__()
        self._mode, self._size, self.size = "RGBA", size, size
        self.width, self.height = size
        self.parts = parts
        if pixels:
            self.im = pixels.im

    @property
    def weight(self) -> int:
        own = 0 if self._im is None else 4 * self.width * self.height
        return OBJECT + own + sum(part.weight for part, _, _ in self.parts)

    def load(self) -> Any:  # noqa: ANN401 - Pillow's own
        if self._im is None:
            pixels = Image.new("RGBA", self.size)
            self.compose(pixels, 0, 0)
            self.im = pixels.im
        return super().load()

    def draw(self, target: Image.Image, x: int, y: int) -> None:
        if self._im is None:
            self.compose(target, x, y)
        elif target.mode == "RGBA":
            target.alpha_composite(self, (x, y))
        else:
            target.im.paste(self.im, (x, y, x + self.width, y + self.height), self.im)

    def compose(self, target: Image.Image, x: int, y: int) -> None:
        for part, east, south in self.parts:
            part.draw(target, x + east, y + south)

    def svg(self, x: int, y: int) -> str:
        return "".join(part.svg(x + east, y + south) for part, east, south in self.parts)
