"""The strips that frame every game's map: its title, its facts, what is new, and its key."""

from collections.abc import Iterable, Mapping, Sequence

from renderers import colours as c
from renderers.lettering import Style, printed, written
from renderers.panel import Item, panel
from renderers.sheet import Pen, Sheet
from renderers.shelves import PIECES
from renderers.sprites import Sprite, row, shape

PHONE_WIDTH = 960
ZOOM_HEIGHT = 860
TEXT = 24
MOST_ELSEWHERE = 12
SINCE = "Since your last move"
CHANGED = "new since your move"
CREDIT = "#5a6463"


def scaled(size: int, width: int) -> int:
    """Lettering grows with the page, so that a wide one reads as well when it is shrunk to fit."""
    return round(size * max(1, width / PHONE_WIDTH))


def title(width: int, text: str, note: str) -> Sheet:
    items = [
        (text, written(text, Style(scaled(36, width), c.CHALK, room=width - scaled(420, width)))),
        (note, printed(note, Style(scaled(TEXT, width), c.AMBER))),
    ]
    return panel(width, c.FRAME, items)


def caption(width: int, text: str, score: str) -> Sheet:
    """The one line over a replay's frame."""
    items = [
        (text, written(text, Style(44, c.CHALK, room=width // 2))),
        ("score", written(score, Style(30, c.AMBER, room=width // 2 - 60))),
    ]
    return panel(width, c.FRAME, items)


def words(texts: Iterable[str], colour: str = c.CHALK, width: int = PHONE_WIDTH) -> list[Item]:
    style = Style(scaled(TEXT, width), colour, room=width - 60)
    return [(text, written(text, style)) for text in texts if text]


def news(width: int, facts: Sequence[str]) -> list[Sheet]:
    """The blue strip of changes that have no place on the map, if there are any."""
    return [panel(width, c.NEW, words([f"{SINCE}:", *facts], c.WHITE, width))] if facts else []


def elsewhere(width: int, names: Sequence[str]) -> Sheet:
    """What matters and lies beyond a crop's edges."""
    if len(names) > MOST_ELSEWHERE:
        names = [*names[:MOST_ELSEWHERE], f"and {len(names) - MOST_ELSEWHERE} more"]
    lead = words(["Out of the picture:"] * bool(names), c.CHALK_DIM, width)
    return panel(width, c.FRAME, lead + words(names, c.CHALK, width))


@PIECES.keeps
def sample(pen: Pen, ground: str = c.KEY) -> Sprite:
    """A stretch of line, for a key."""
    paper = f'<rect width="52" height="14" fill="{ground}"/>'
    return shape(paper + pen.svg([(4, 7), (48, 7)]), 52, 14)


def legend(
    width: int, key: Mapping[str, Sprite], size: int, credit: str = "", *, dark: bool = False
) -> Sheet:
    """`dark` is for a dark map, whose symbols would be lost on paper."""
    ground, ink = (c.FRAME, c.CHALK) if dark else (c.KEY, c.INK)
    items = [
        (f"key: {meaning}", row(sprite, printed(meaning, Style(size, ink)), gap=5))
        for meaning, sprite in key.items()
    ]
    if credit:
        items.append((credit, printed(credit, Style(15, CREDIT))))
    return panel(width, ground, items, gap=18)
