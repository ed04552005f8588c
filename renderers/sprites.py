"""Small images: drawn from SVG, set side by side, or put on a plate."""

import io
import math
from collections.abc import Iterable
from functools import lru_cache

import cairosvg
from PIL import Image, ImageDraw

from renderers.layout import Point

Sprite = Image.Image

SMOOTHING = 3


def rasterise(body: str, width: int, height: int, view_box: str = "") -> Sprite:
    """SVG shapes as pixels. Lettering is left to Pillow, since CairoSVG can drop text."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{view_box or f"0 0 {width} {height}"}" stroke-linejoin="round">{body}</svg>'
    )
    return Image.open(io.BytesIO(cairosvg.svg2png(bytestring=svg.encode()))).convert("RGBA")


def path(points: Iterable[Point], *, closed: bool = False) -> str:
    """The `d` of an SVG path."""
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points) + "Z" * closed


def hexagon(middle: Point, across: float) -> list[Point]:
    """The corners of a flat-topped hex. Side n, clockwise from north, joins corners n and n+1."""
    radius = across / math.sqrt(3)
    angles = (math.radians(60 * corner - 120) for corner in range(6))
    return [(middle[0] + radius * math.cos(a), middle[1] + radius * math.sin(a)) for a in angles]


def row(*parts: Sprite, gap: int = 4) -> Sprite:
    width = sum(part.width + gap for part in parts) - gap
    image, x = Image.new("RGBA", (width, max(part.height for part in parts))), 0
    for part in parts:
        image.paste(part, (x, (image.height - part.height) // 2))
        x += part.width + gap
    return image


def column(*parts: Sprite, gap: int = 0) -> Sprite:
    height = sum(part.height + gap for part in parts) - gap
    image, y = Image.new("RGBA", (max(part.width for part in parts), height)), 0
    for part in parts:
        image.alpha_composite(part, ((image.width - part.width) // 2, y))
        y += part.height + gap
    return image


def stamped(ground: Sprite, mark: Sprite, at: Point = (0.5, 0.5)) -> Sprite:
    """A copy of `ground` with `mark` centred at those fractions of its width and height."""
    image = ground.copy()
    corner = (image.width * at[0] - mark.width / 2, image.height * at[1] - mark.height / 2)
    image.alpha_composite(mark, (round(corner[0]), round(corner[1])))
    return image


@lru_cache(maxsize=512)
def _blank_plate(width: int, height: int, fill: str, edge: str, radius: int) -> Sprite:
    large = Image.new("RGBA", (width * SMOOTHING, height * SMOOTHING))
    corners = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(corners, radius * SMOOTHING, fill, edge, width=5)
    return large.reduce(SMOOTHING)


def plate(content: Sprite, fill: str, edge: str, *, pad: int = 5, radius: int = 4) -> Sprite:
    """`content` on a rounded ground that is never narrower than it is tall."""
    height = content.height + 3
    width = max(content.width + 2 * pad, height)
    return stamped(_blank_plate(width, height, fill, edge, min(radius, height // 2)), content)


def faded(sprite: Sprite, strength: float) -> Sprite:
    image = sprite.copy()
    image.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * strength)))
    return image
