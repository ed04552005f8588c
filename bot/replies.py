"""Answers to an interaction. Every new message that is sent from here is ephemeral."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import discord

from bot import faults, wire
from bot.client import Dropped, Interaction
from bot.posts import MOST_TEXT, Card, Post, clip, plain
from bot.table import Table
from games.core import typed
from games.core.orders import Refusal

FAULT = "Something went wrong on my side. Your game is safe: /status shows where it stands."
UNKNOWN_INTERACTION, ALREADY_ANSWERED = 10062, 40060
_PLACEHOLDER = "placeholder"
_TABLES = "tables"


@asynccontextmanager
async def answering(interaction: Interaction, *, defer: bool = True) -> AsyncIterator[None]:
    """Acknowledge at once, turn a refusal into a private reply, then send what the table owes."""
    client = interaction.client
    if seconds := client.throttle.wait(interaction.user.id):
        text = (
            f"That is over {client.throttle.most} commands and presses in a minute. Wait "
            f"{seconds} s."
        )
        await interaction.response.send_message(text, ephemeral=True)
        raise Dropped
    if defer:
        await _acknowledge(interaction)
    try:
        yield
    except Refusal as refusal:
        await tell(interaction, Post(clip(plain(str(refusal)), MOST_TEXT)))
    except Dropped:
        raise
    except Exception as error:
        number = next(iter(interaction.extras.get(_TABLES, ())), None)
        await faults.note(client.room, "An interaction failed", number, error)
        await tell(interaction, Post(FAULT))
    finally:
        for table in dict.fromkeys(interaction.extras.get(_TABLES, ())):
            await client.follow_up(table)


def concerns(interaction: Interaction, *tables: int | None) -> None:
    """Have those tables' outboxes sent as soon as this interaction is answered."""
    interaction.extras.setdefault(_TABLES, []).extend(filter(None, tables))


async def tell(interaction: Interaction, post: Post, table: Table | None = None) -> None:
    """A private reply. The table is needed only for a map."""
    await _acknowledge(interaction)
    game, words = table.game if table else None, await _wants_words(interaction, post)
    if interaction.extras.pop(_PLACEHOLDER, False):
        await interaction.edit_original_response(**await wire.to_edit(post, game, in_words=words))
    else:
        message = await wire.to_send(post, game, in_words=words)
        await interaction.followup.send(**message, ephemeral=True)


async def tell_all(interaction: Interaction, texts: Iterable[str]) -> None:
    for text in texts:
        await tell(interaction, Post(text))


async def rewrite(interaction: Interaction, post: Post, table: Table | None = None) -> None:
    """Edit the message whose control was used."""
    assert interaction.message is not None
    await _acknowledge(interaction)
    game, attached = table.game if table else None, interaction.message.attachments
    changes = await wire.to_edit(
        post, game, attached, in_words=await _wants_words(interaction, post)
    )
    await interaction.edit_original_response(**changes)


def echo(text: str) -> Card | None:
    """What a player typed, in a footer, which Discord shows with no markup."""
    return Card("", "You typed:", clip(text, typed.MOST_CHARACTERS)) if text.strip() else None


async def _wants_words(interaction: Interaction, post: Post) -> bool:
    return await wire.wants_words(interaction.client.room.pool, interaction.user.id, post)


async def _acknowledge(interaction: Interaction) -> None:
    if not interaction.response.is_done():
        try:
            await interaction.response.defer(ephemeral=True)
        except discord.HTTPException as error:
            # Discord takes one acknowledgement of each, so a repeated event stops here.
            if error.code in (UNKNOWN_INTERACTION, ALREADY_ANSWERED):
                raise Dropped from None
            raise
        is_command = interaction.type == discord.InteractionType.application_command
        interaction.extras[_PLACEHOLDER] = is_command
