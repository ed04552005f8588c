"""Small images: drawn from SVG, set side by side, or put on a plate."""

from enum import Enum
from typing import Any

import cairosvg
from PIL import Image, ImageDraw

from renderers.colours import INK
from renderers.drawable import Sprite as Sprite
from renderers.layout import Box, Point, Size
from renderers.shapes import rectangle
from renderers.shelves import MARKS, PIECES

SMOOTHING = 3
RIM = 5 / SMOOTHING
SQUARE = "-50 -50 100 100"
OWN_COLOUR = "currentColor"


def document(body: str, width: int, height: int, view_box: str = "") -> bytes:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{view_box or f"0 0 {width} {height}"}" stroke-linejoin="round">{body}</svg>'
    ).encode()


def surface(body: str, width: int, height: int, view_box: str = "") -> Any:  # noqa: ANN401
    """SVG shapes on one of Cairo's surfaces. Text is left to Pillow, since CairoSVG can drop it."""
    tree = cairosvg.parser.Tree(bytestring=document(body, width, height, view_box))
    drawn = cairosvg.surface.PNGSurface(tree, None, 96).cairo
    drawn.flush()
    return drawn


def rasterise(body: str, width: int, height: int, view_box: str = "") -> Image.Image:
    drawn = surface(body, width, height, view_box)
    return Image.frombytes("RGBA", (width, height), drawn.get_data(), "raw", "BGRa")


class _Shape(Sprite):
    def __init__(self, body: str, size: Size, view_box: str) -> None:
        super().__init__(size, pixels=rasterise(body, *size, view_box))
        self._body, self._view_box = body, view_box or f"0 0 {size[0]} {size[1]}"

    def svg(self, x: int, y: int) -> str:
        left, top, across, _ = map(float, self._view_box.split())
        scale = self.width / across
        moved = f"translate({x - left * scale:g} {y - top * scale:g}) scale({scale:g})"
        return f'<g transform="{moved}">{self._body}</g>'


def shape(body: str, width: int, height: int, view_box: str = "") -> Sprite:
    return _Shape(body, (width, height), view_box)


@MARKS.keeps
def icon(body: str, size: int, turn: int = 0) -> Sprite:
    """A drawing in the square from -50 to 50, turned clockwise by some degrees."""
    return shape(f'<g transform="rotate({turn})">{body}</g>' if turn else body, size, size, SQUARE)


def symbol(which: Enum, size: int, colour: str = INK, turn: int = 0) -> Sprite:
    """One of a game's symbols. `colour` is for one that is drawn in `OWN_COLOUR`."""
    return icon(which.value.replace(OWN_COLOUR, colour), size, turn)


class _Slab(Sprite):
    def __init__(self, size: Size, fill: str, edge: str, radius: int, rim: float) -> None:
        large = Image.new("RGBA", (size[0] * SMOOTHING, size[1] * SMOOTHING))
        corners, width = (0, 0, large.width - 1, large.height - 1), round(rim * SMOOTHING)
        ImageDraw.Draw(large).rounded_rectangle(corners, radius * SMOOTHING, fill, edge, width)
        super().__init__(size, pixels=large.reduce(SMOOTHING))
        self._look = fill, edge, radius, rim

    def svg(self, x: int, y: int) -> str:
        fill, edge, radius, rim = self._look
        return (
            f'<rect x="{x + rim / 2:g}" y="{y + rim / 2:g}" width="{self.width - rim:g}" '
            f'height="{self.height - rim:g}" rx="{max(0, radius - rim / 2):g}" fill="{fill}" '
            f'stroke="{edge}" stroke-width="{rim:g}"/>'
        )


@PIECES.keeps
def slab(size: Size, fill: str, edge: str = "", radius: int = 0, rim: float = RIM) -> Sprite:
    return _Slab(size, fill, edge or fill, radius, rim)


class _Block(Sprite):
    def __init__(self, size: Size, colour: str) -> None:
        super().__init__(size)
        self._colour = colour

    def compose(self, target: Image.Image, x: int, y: int) -> None:
        target.paste(self._colour, (x, y, x + self.width, y + self.height))

    def svg(self, x: int, y: int) -> str:
        return rectangle(Box(0, 0, *self.size).moved(x, y), self._colour)


def block(size: Size, colour: str) -> Sprite:
    return _Block(size, colour)


def row(*parts: Sprite, gap: int = 4) -> Sprite:
    height, x, placed = max([part.height for part in parts]), 0, []
    for part in parts:
        placed.append((part, x, (height - part.height) // 2))
        x += part.width + gap
    return Sprite((x - gap, height), placed)


def column(*parts: Sprite, gap: int = 0) -> Sprite:
    width, y, placed = max([part.width for part in parts]), 0, []
    for part in parts:
        placed.append((part, (width - part.width) // 2, y))
        y += part.height + gap
    return Sprite((width, y - gap), placed)


def stamped(ground: Sprite, mark: Sprite, at: Point = (0.5, 0.5)) -> Sprite:
    """`ground` with `mark` centred at those fractions of its width and height."""
    x, y = ground.width * at[0] - mark.width / 2, ground.height * at[1] - mark.height / 2
    return Sprite(ground.size, [(ground, 0, 0), (mark, round(x), round(y))])


def plate(content: Sprite, fill: str, edge: str, *, pad: int = 5, radius: int = 4) -> Sprite:
    """`content` on a rounded ground that is never narrower than it is tall."""
    height = content.height + 3
    width = max(content.width + 2 * pad, height)
    return stamped(slab((width, height), fill, edge, min(radius, height // 2)), content)


class _Altered(Sprite):
    """`transform` and `opacity` do in SVG what has been done to the pixels."""

    def __init__(
        self, source: Sprite, pixels: Image.Image, transform: str = "", opacity: float = 1
    ) -> None:
        super().__init__(pixels.size, [(source, 0, 0)], pixels)
        self._transform, self._opacity = transform, opacity

    def svg(self, x: int, y: int) -> str:
        moved = f'transform="translate({x} {y}) {self._transform}" opacity="{self._opacity}"'
        return f"<g {moved}>{super().svg(0, 0)}</g>"


def faded(sprite: Sprite, strength: float) -> Sprite:
    if strength >= 1:
        return sprite
    image = sprite.copy()
    clear = Image.new("L", sprite.size)
    image.putalpha(Image.blend(clear, sprite.getchannel("A"), strength))
    return _Altered(sprite, image, opacity=strength)


def resized(sprite: Sprite, scale: float) -> Sprite:
    """It is never enlarged."""
    if scale >= 1:
        return sprite
    size = max(1, int(sprite.width * scale)), max(1, int(sprite.height * scale))
    return _Altered(sprite, sprite.resize(size, Image.Resampling.BICUBIC), f"scale({scale:g})")


def within(sprite: Sprite, room: Size) -> Sprite:
    return resized(sprite, min(room[0] / sprite.width, room[1] / sprite.height))


def upended(sprite: Sprite) -> Sprite:
    """A quarter turn clockwise."""
    image = sprite.transpose(Image.Transpose.ROTATE_270)
    return _Altered(sprite, image, f"translate({sprite.height} 0) rotate(90)")
