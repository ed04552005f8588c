"""Words made to fit their room, so that nothing is cut short."""

from renderers.layout import Size
from renderers.lettering import Style, written
from renderers.shelves import PIECES
from renderers.sprites import Sprite, column, within

SMALLEST = 13
SQUEEZE = 4
"""How much smaller the letters may be, to keep to one line."""
LEADING = -2


def _wrapped(words: list[str], style: Style, width: int, space: str) -> Sprite:
    lines: list[str] = []
    for word in words:
        if lines and written(longer := lines[-1] + space + word, style).width <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return column(*(written(line, style) for line in lines or [""]), gap=LEADING)


@PIECES.keeps
def paragraph(text: str, size: int, colour: str, room: Size, joint: str = " ") -> Sprite:
    """A component's text, as large as fits up to `size`. It breaks at a `joint` if it can."""
    for smaller in range(size, size - SQUEEZE - 1, -1):
        if (line := written(text, Style(smaller, colour))).width <= room[0]:
            return within(line, room)
    for words, space in (([it for it in text.split(joint) if it], joint), (list(text), "")):
        for smaller in range(size, SMALLEST - 1, -1):
            block = _wrapped(words, Style(smaller, colour), room[0], space)
            if block.width <= room[0] and block.height <= room[1]:
                return block
    return within(block, room)
