"""A message as plain data, which can be stored, checked against Discord's limits, and sent."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Literal

import discord
from msgspec import Struct

from renderers.picture import Scope

MOST_TEXT = 2000
MOST_CARD_TEXT = 4096
MOST_CARD_TITLE = 256
MOST_IN_ALL_CARDS = 6000
MOST_ITEMS = 25
MOST_ITEM_TEXT = 100
MOST_BUTTONS = 5
MOST_ROWS = 5
MOST_FILE_BYTES = 10 * 2**20


class Button(Struct, frozen=True):
    id: str
    label: str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    disabled: bool = False


class Item(Struct, frozen=True):
    value: str
    label: str
    note: str = ""
    ticked: bool = False


class Select(Struct, frozen=True):
    id: str
    label: str
    items: list[Item]
    least: int = 1
    most: int = 1


Row = list[Button] | Select


class Card(Struct, frozen=True):
    """An embed. It is shown under the map and just above the controls."""

    title: str
    text: str
    footer: str = ""
    live: bool = False


class Chart(Struct, frozen=True, tag="chart"):
    """A map still to be drawn, from a view frozen as JSON. What differs from `since` is marked."""

    view: bytes
    scope: Scope = Scope.ACTION
    since: bytes | None = None
    around: str | None = None


class Film(Struct, frozen=True, tag="film"):
    """A replay still to be drawn, from a frozen view for each frame."""

    views: tuple[bytes, ...]


class Document(Struct, frozen=True):
    name: str
    data: bytes


class Post(Struct, frozen=True):
    text: str = ""
    card: Card | None = None
    rows: list[Row] = []
    chart: Chart | Film | None = None
    document: Document | None = None


Passage = str | Chart | Film
"""A block of text, or the picture that goes under the text before it."""


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """Text that Discord shows as it is, with no markup, link or mention."""
    escaped = discord.utils.escape_markdown(text, ignore_links=False)
    return discord.utils.escape_mentions(escaped).replace("<", "\\<")


def small(text: str) -> str:
    return f"-# {text}"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def relative(moment: datetime) -> str:
    """Such as “in 23 hours”, kept current by the reader's client."""
    return discord.utils.format_dt(moment, "R")


def local(moment: datetime) -> str:
    """The date and time in the reader's own zone."""
    return discord.utils.format_dt(moment, "f")


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [list(buttons[at : at + MOST_BUTTONS]) for at in range(0, len(buttons), MOST_BUTTONS)]


def pages(heading: str, blocks: Iterable[str]) -> list[str]:
    """Messages that each start with the heading. Only a block too long for one is ever split."""
    room = MOST_TEXT - len(heading) - 1
    texts = [heading]
    for block in blocks:
        for start in range(0, len(block), room):
            piece = block[start : start + room]
            if len(texts[-1]) + 1 + len(piece) > MOST_TEXT:
                texts.append(heading)
            texts[-1] += f"\n{piece}"
    return texts


def illustrated(heading: str, passages: Iterable[Passage]) -> list[Post]:
    """As `pages`, but a picture ends its message. The last message never has one."""
    posts: list[Post] = []
    blocks: list[str] = []
    for passage in passages:
        if isinstance(passage, str):
            blocks.append(passage)
            continue
        *earlier, last = pages(heading, blocks)
        posts += [*map(Post, earlier), Post(last, chart=passage)]
        blocks = []
    return [*posts, *map(Post, pages(heading, blocks))]
