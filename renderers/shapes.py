"""SVG for boards, and for symbols, each of which is drawn in a square from -50 to 50."""

import math
from collections.abc import Iterable

from renderers.colours import AMBER, CHALK, CHALK_DIM, FRAME, RAF, RED, WHITE
from renderers.layout import Box, Point

BATCH = 4000  # Characters.
BURST = (
    "M0-47L11-30L29-38L29-18L47-12L34 3L44 21L24 24L20 44L2 33L-15 45L-21 26L-42 24L-34 5L-47-10"
    "L-29-17L-30-37L-11-30Z"
)
BOMBER = (
    "M0-38Q5-36 5-16L42-9L42-2L5 3L3 24L16 26L16 33L-16 33L-16 26L-3 24L-5 3L-42-2L-42-9L-5-16"
    "Q-5-36 0-38ZM-28-21h5v12h-5zM-16-24h5v12h-5zM11-24h5v12h-5zM23-21h5v12h-5z"
)
CLOUD = "M-26 26A19 19 0 0 1-26-12A26 26 0 0 1 22-14A20 20 0 0 1 26 26Z"
STAR = "M0-46L12-12L46 0L12 12L0 46L-12 12L-46 0L-12-12Z"


def path(points: Iterable[Point], *, closed: bool = False) -> str:
    """The `d` of an SVG path."""
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points) + "Z" * closed


def hexagon(middle: Point, across: float) -> list[Point]:
    """The corners of a flat-topped hex. Side n, clockwise from north, joins corners n and n+1."""
    (x, y), half, side = middle, across / 2, across / math.sqrt(12)
    return [
        *((x - side, y - half), (x + side, y - half), (x + 2 * side, y)),
        *((x + side, y + half), (x - side, y + half), (x - 2 * side, y)),
    ]


def rectangle(box: Box, colour: str) -> str:
    width, height = box.right - box.left, box.bottom - box.top
    return f'<rect x="{box.left}" y="{box.top}" width="{width}" height="{height}" fill="{colour}"/>'


def fill(d: str, colour: str, edge: str = WHITE, width: int = 6) -> str:
    return f'<path d="{d}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


def line(d: str, colour: str, width: int) -> str:
    return (
        f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round"/>'
    )


def disc(radius: int, colour: str, edge: str = "none", width: int = 6, y: int = 0) -> str:
    return f'<circle cy="{y}" r="{radius}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


def shrunk(body: str, scale: float, x: int = 0, y: int = 0) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{body}</g>'


def area(d: str, fill: str = "none", opacity: float = 1) -> str:
    return f'<path d="{d}" fill="{fill}" fill-opacity="{opacity}" fill-rule="evenodd"/>'


def batches(d: str) -> list[str]:
    """A path in shorter ones, since CairoSVG's time grows with the square of a path's length."""
    found = []
    while (cut := d.find("M", BATCH)) > 0:
        found.append(d[:cut])
        d = d[cut:]
    return [*found, d] if d else found


def stroke(d: str, colour: str, width: float, opacity: float = 1, dash: str = "") -> str:
    dashes = f'stroke-dasharray="{dash}"' if dash else 'stroke-linecap="round"'
    look = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"'
    return "".join(f'<path d="{part}" {look} {dashes}/>' for part in batches(d))


ROUNDEL = disc(46, RAF, WHITE) + disc(28, WHITE) + disc(14, RED)

# The weather, for a dark ground.
SUNNY = fill(STAR, AMBER, "none")
HAZY = shrunk(fill(STAR, AMBER, "none"), 0.7, 0, -14) + line("M-40 18H40M-28 38H28", CHALK_DIM, 9)
BRIGHT = shrunk(fill(STAR, AMBER, "none"), 0.65, 18, -18) + shrunk(
    fill(CLOUD, CHALK, FRAME), 0.85, -8, 14
)
CLOUDY = fill(CLOUD, CHALK, "none")
RAINY = shrunk(fill(CLOUD, CHALK_DIM, "none"), 1, 0, -10) + line(
    "M-20 28L-26 44M2 28L-4 44M24 28L18 44", CHALK, 8
)
FOGGY = line("M-40-30H30M-30-10H42M-42 10H30M-30 30H40", CHALK, 10)
