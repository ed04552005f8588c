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

from bot.posts import (
    MOST_CARD_TITLE,
    MOST_FILE_BYTES,
    MOST_ITEM_TEXT,
    Card,
    Chart,
    Film,
    Post,
    Row,
    Select,
    clip,
)
from games.core.game import Game
from games.core.views import View
from renderers.picture import render
from renderers.replay import animate

logger = logging.getLogger(__name__)

MOST_ALT_TEXT = 1024
MOST_BUTTON_LABEL = 80
MOST_PLACEHOLDER = 150
REPLAY_ALT = "An animation of the whole game, turn by turn, with nothing hidden on the map."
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
    if post.chart or post.document:
        changes["attachments"] = await _attachments(post, game, attached)
    return changes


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
        image, alt = await asyncio.to_thread(_drawn, game, post.chart)
    except Exception:
        # The words and controls still go, so that a fault in a map never stalls a game.
        logger.exception("A map of %s could not be drawn", game.id)
        return []
    return [discord.File(io.BytesIO(image), name, description=clip(alt, MOST_ALT_TEXT))]


@lru_cache(maxsize=8)
def _drawn(game: Game[Any, Any], chart: Chart | Film) -> tuple[bytes, str]:
    """An image, and its alt text."""

    def thawed(view: bytes) -> View:
        decoded: View = msgspec.json.decode(view, type=game.view_type)
        return decoded

    if isinstance(chart, Film):
        return animate(game, [*map(thawed, chart.views)], MOST_FILE_BYTES), REPLAY_ALT
    return render(
        game, thawed(chart.view), chart.scope, thawed(chart.since) if chart.since else None
    )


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
