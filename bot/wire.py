"""Turns a post into what discord.py sends, drawing its map on the way."""

import asyncio
import hashlib
import io
import logging
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import discord
import msgspec

from bot.posts import MOST_CARD_TITLE, MOST_ITEM_TEXT, Card, Chart, Post, Row, Select, clip
from games.core.game import Game
from renderers.picture import Picture, render

logger = logging.getLogger(__name__)

MOST_ALT_TEXT = 1024
MOST_BUTTON_LABEL = 80
MOST_PLACEHOLDER = 150
LIVE = discord.Colour(0xD9A441)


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


async def to_send(post: Post, game: Game[Any, Any] | None) -> dict[str, Any]:
    """Keyword arguments for a new message. The game is needed only for a map."""
    return {
        "content": post.text or None,
        "embeds": [embed(post.card)] if post.card else [],
        "view": controls(post.rows),
        "files": await _attachments(post, game, ()),
    }


async def to_edit(
    post: Post, game: Game[Any, Any] | None, attached: Sequence[discord.Attachment] = ()
) -> dict[str, Any]:
    """Keyword arguments for an edit. What the post leaves empty stays, except the controls."""
    changes: dict[str, Any] = {"view": controls(post.rows)}
    if post.text:
        changes["content"] = post.text
    if post.card:
        changes["embeds"] = [embed(post.card)]
    if post.chart:
        changes["attachments"] = await _attachments(post, game, attached)
    return changes


async def _attachments(
    post: Post, game: Game[Any, Any] | None, attached: Sequence[discord.Attachment]
) -> list[discord.Attachment | discord.File]:
    """A map is named after its view, so one that is already there is not sent again."""
    if post.chart is None:
        return []
    assert game is not None
    name = f"{post.chart.scope}-{hashlib.sha256(post.chart.view).hexdigest()[:16]}.png"
    if same := discord.utils.get(attached, filename=name):
        return [same]
    try:
        picture = await asyncio.to_thread(_drawn, game, post.chart)
    except Exception:
        # The words and controls still go, so that a fault in a map never stalls a game.
        logger.exception("A map of %s could not be drawn", game.id)
        return []
    alt = clip(picture.alt, MOST_ALT_TEXT)
    return [discord.File(io.BytesIO(picture.png), name, description=alt)]


@lru_cache(maxsize=8)
def _drawn(game: Game[Any, Any], chart: Chart) -> Picture:
    return render(game, msgspec.json.decode(chart.view, type=game.view_type), chart.scope)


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
