"""SVG for symbols, each drawn in a square from -50 to 50."""

from renderers.colours import WHITE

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
