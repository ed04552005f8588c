"""Answers to an interaction. Every new message that is sent from here is ephemeral."""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import discord

from bot import wire
from bot.client import Interaction
from bot.posts import MOST_TEXT, Card, Post, clip, plain
from bot.table import Table
from games.core import typed
from games.core.orders import Refusal

logger = logging.getLogger(__name__)

FAULT = "Something went wrong on my side. Your game is safe: /status shows where it stands."
_PLACEHOLDER = "placeholder"
_TABLES = "tables"


@asynccontextmanager
async def answering(interaction: Interaction, *, defer: bool = True) -> AsyncIterator[None]:
    """Acknowledge at once, turn a refusal into a private reply, then send what the table owes."""
    if defer:
        await _acknowledge(interaction)
    try:
        yield
    except Refusal as refusal:
        await tell(interaction, Post(clip(plain(str(refusal)), MOST_TEXT)))
    except Exception:
        logger.exception("An interaction failed at table %s", interaction.extras.get(_TABLES))
        await tell(interaction, Post(FAULT))
    finally:
        for table in dict.fromkeys(interaction.extras.get(_TABLES, ())):
            await interaction.client.catch_up(table)


def concerns(interaction: Interaction, *tables: int | None) -> None:
    """Have those tables' outboxes sent as soon as this interaction is answered."""
    interaction.extras.setdefault(_TABLES, []).extend(filter(None, tables))


async def tell(interaction: Interaction, post: Post, table: Table | None = None) -> None:
    """A private reply. The table is needed only for a map."""
    await _acknowledge(interaction)
    game = table.game if table else None
    if interaction.extras.pop(_PLACEHOLDER, False):
        await interaction.edit_original_response(**await wire.to_edit(post, game))
    else:
        await interaction.followup.send(**await wire.to_send(post, game), ephemeral=True)


async def tell_all(interaction: Interaction, texts: Iterable[str]) -> None:
    for text in texts:
        await tell(interaction, Post(text))


async def rewrite(interaction: Interaction, post: Post, table: Table | None = None) -> None:
    """Edit the message whose control was used."""
    assert interaction.message is not None
    await _acknowledge(interaction)
    game, attached = table.game if table else None, interaction.message.attachments
    await interaction.edit_original_response(**await wire.to_edit(post, game, attached))


def echo(text: str) -> Card | None:
    """What a player typed, in a footer, which Discord shows with no markup."""
    return Card("", "You typed:", clip(text, typed.MOST_CHARACTERS)) if text.strip() else None


async def _acknowledge(interaction: Interaction) -> None:
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=True)
        is_command = interaction.type == discord.InteractionType.application_command
        interaction.extras[_PLACEHOLDER] = is_command
