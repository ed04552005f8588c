"""A strip above or below a map, filled like a paragraph."""

from collections.abc import Sequence

from renderers.sheet import Sheet
from renderers.sprites import Sprite

Item = tuple[str, Sprite]

MARGIN = 16
LEADING = 6
GAP = 22  # Between items, or more on a wide page, whose lettering is larger.


def panel(width: int, ground: str, items: Sequence[Item], *, gap: int = 0) -> Sheet:
    """Named sprites from left to right, wrapped onto as many lines as they need."""
    gap = gap or max(GAP, width // 44)
    lines: list[list[tuple[int, Item]]] = []
    x = width
    for name, sprite in items:
        if x + sprite.width > width - MARGIN:
            lines.append([])
            x = MARGIN
        lines[-1].append((x, (name, sprite)))
        x += sprite.width + gap
    heights = [max(sprite.height for _, (_, sprite) in line) + LEADING for line in lines]
    sheet = Sheet.plain((width, sum(heights) + LEADING * bool(lines)), ground)
    y = LEADING // 2
    for line, height in zip(lines, heights, strict=True):
        for x, (name, sprite) in line:
            sheet.start(name, sprite, x, y + height / 2)
        y += height
    return sheet
