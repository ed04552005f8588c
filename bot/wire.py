"""Turns a post into what discord.py sends, drawing its map on the way."""

import asyncio
import hashlib
import io
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

import discord
import msgspec

from bot.posts import (
    MOST_CARD_TEXT,
    MOST_CARD_TITLE,
    MOST_FILE_BYTES,
    MOST_IN_ALL_CARDS,
    MOST_ITEM_TEXT,
    Card,
    Chart,
    Film,
    Post,
    Row,
    Select,
    clip,
    plain,
)
from db import text_only
from db.pool import Db
from games.core.game import Game
from games.core.views import View
from renderers.picture import describe, render
from renderers.replay import animate

logger = logging.getLogger(__name__)

MOST_ALT_TEXT = 1024
MOST_BUTTON_LABEL = 80
MOST_PLACEHOLDER = 150
REPLAY_ALT = "An animation of the whole game, turn by turn, with nothing hidden on the map."
IN_WORDS = "The map"
LIVE = discord.Colour(0xD9A441)
EASEL = ThreadPoolExecutor(1, "easel")
"""Pictures are drawn one at a time, since each takes tens of megabytes while it is made."""


def embed(card: Card) -> discord.Embed:
    made = discord.Embed(
        title=clip(card.title, MOST_CARD_TITLE),
        description=card.text,
        colour=LIVE if card.live else None,
    )
    return made.set_footer(text=card.footer) if card.footer else made


def controls(rows: Sequence[Row]) -> discord.ui.View:
    """The view is stopped, so discord.py keeps nothing: presses are routed by their custom_id."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Select):
            view.add_item(_select(row, number))
            continue
        for button in row:
            view.add_item(
                discord.ui.Button(
                    custom_id=button.id,
                    label=clip(button.label, MOST_BUTTON_LABEL),
                    style=discord.ButtonStyle[button.style],
                    disabled=button.disabled,
                    row=number,
                )
            )
    view.stop()
    return view


async def wants_words(db: Db, person: int | None, post: Post) -> bool:
    """Whether that person has the post's picture in words. A zoom is always drawn."""
    if person is None or post.chart is None or getattr(post.chart, "around", None):
        return False
    return await text_only.has_chosen(db, person)


async def to_send(
    post: Post, game: Game[Any, Any] | None, *, in_words: bool = False
) -> dict[str, Any]:
    """Keyword arguments for a new message. The game is needed only for a map."""
    return {
        "content": post.text or None,
        "embeds": await _embeds(post, game, in_words),
        "view": controls(post.rows),
        "files": [] if in_words else await _attachments(post, game, ()),
    }


async def to_edit(
    post: Post,
    game: Game[Any, Any] | None,
    attached: Sequence[discord.Attachment] = (),
    *,
    in_words: bool = False,
) -> dict[str, Any]:
    """Keyword arguments for an edit. What the post leaves empty stays, except the controls."""
    changes: dict[str, Any] = {"view": controls(post.rows)}
    if post.text:
        changes["content"] = post.text
    if embeds := await _embeds(post, game, in_words):
        changes["embeds"] = embeds
    if post.chart or post.document:
        changes["attachments"] = [] if in_words else await _attachments(post, game, attached)
    return changes


async def _embeds(post: Post, game: Game[Any, Any] | None, in_words: bool) -> list[discord.Embed]:
    """A map in words goes where its picture would, in the room that the card leaves."""
    embeds = [embed(post.card)] if post.card else []
    if in_words and post.chart and game:
        try:
            text = await asyncio.to_thread(_told, game, post.chart)
        except Exception:
            logger.exception("A map of %s could not be told", game.id)
        else:
            room = min(MOST_IN_ALL_CARDS - sum(map(len, embeds)) - len(IN_WORDS), MOST_CARD_TEXT)
            embeds.insert(0, embed(Card(IN_WORDS, clip(plain(text), room))))
    return embeds


async def _attachments(
    post: Post, game: Game[Any, Any] | None, attached: Sequence[discord.Attachment]
) -> list[discord.Attachment | discord.File]:
    """A map is named after its view, so one that is already there is not sent again."""
    if post.document:
        return [discord.File(io.BytesIO(post.document.data), post.document.name)]
    if post.chart is None:
        return []
    assert game is not None
    mark = hashlib.sha256(msgspec.json.encode(post.chart)).hexdigest()[:16]
    name = (
        f"replay-{mark}.gif" if isinstance(post.chart, Film) else f"{post.chart.scope}-{mark}.png"
    )
    if same := discord.utils.get(attached, filename=name):
        return [same]
    try:
        loop = asyncio.get_running_loop()
        image, alt = await loop.run_in_executor(EASEL, _drawn, game, post.chart)
    except Exception:
        # The words and controls still go, so that a fault in a map never stalls a game.
        logger.exception("A map of %s could not be drawn", game.id)
        return []
    return [discord.File(io.BytesIO(image), name, description=clip(alt, MOST_ALT_TEXT))]


def _drawn(game: Game[Any, Any], chart: Chart | Film) -> tuple[bytes, str]:
    """An image, and its alt text."""
    return _filmed(game, chart) if isinstance(chart, Film) else _charted(game, chart)


@lru_cache(maxsize=3)
def _filmed(game: Game[Any, Any], film: Film) -> tuple[bytes, str]:
    """Kept apart from the maps, which would oust it before every seat had been sent it."""
    return animate(game, [_thawed(game, it) for it in film.views], MOST_FILE_BYTES), REPLAY_ALT


@lru_cache(maxsize=8)
def _charted(game: Game[Any, Any], chart: Chart) -> tuple[bytes, str]:
    since = _thawed(game, chart.since) if chart.since else None
    return render(game, _thawed(game, chart.view), chart.scope, since, chart.around)


def _told(game: Game[Any, Any], chart: Chart | Film) -> str:
    if isinstance(chart, Film):
        return "The replay is an animation. To see it, turn /pictures on and use /replay."
    since = _thawed(game, chart.since) if chart.since else None
    return describe(game, _thawed(game, chart.view), since)


def _thawed(game: Game[Any, Any], view: bytes) -> View:
    decoded: View = msgspec.json.decode(view, type=game.view_type)
    return decoded


def _select(select: Select, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            value=item.value,
            label=clip(item.label, MOST_ITEM_TEXT),
            description=clip(item.note, MOST_ITEM_TEXT) or None,
            default=item.ticked,
        )
        for item in select.items
    ]
    return discord.ui.Select(
        custom_id=select.id,
        placeholder=clip(select.label, MOST_PLACEHOLDER),
        options=options,
        min_values=select.least,
        max_values=select.most,
        row=row,
    )
