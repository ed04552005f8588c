"""Private notes, and saved orders."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

import db.notebook
from bot import notebook, replies, whereabouts
from bot.client import Interaction, Opsroom
from bot.posts import Post, plain
from bot.prompts import presses
from bot.table import Table
from cogs.play import TableName, takes_table
from cogs.tables import matching
from games.core.orders import Refusal
from games.core.words import listed

SavedName = Range[str, 1, notebook.LONGEST_NAME]


async def saved_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    saved = await db.notebook.saved(interaction.client.room.pool, interaction.user.id)
    return matching(typed, {it.name: f"{it.name} · {it.prompt}: {it.orders}" for it in saved})


async def one_table(interaction: Interaction, named: str | None, *, to_move: bool = False) -> Table:
    found = await whereabouts.candidates(interaction, named, to_move=to_move)
    if not found:
        raise Refusal("You are in no game. Open one with /game new in a server channel.")
    if len(found) > 1:
        names = listed((table.name for table in found), "or")
        raise Refusal(f"Which table: {names}? Give it as the command's table option.")
    replies.concerns(interaction, found[0].id)
    return found[0]


class Notebook(commands.Cog):
    saved = app_commands.Group(name="saved", description="Plots and other orders that you reuse")

    @app_commands.command(description="Your private notes at a table")
    @app_commands.describe(add="A note to add", remove="The number of a note to remove")
    @takes_table
    async def notes(
        self,
        interaction: Interaction,
        add: Range[str, 1, notebook.LONGEST_NOTE] | None = None,
        remove: Range[int, 1, notebook.MOST_NOTES] | None = None,
        table: TableName = None,
    ) -> None:
        async with replies.answering(interaction):
            found, room = await one_table(interaction, table), interaction.client.room
            texts = await notebook.notes(room, found, interaction.user.id, add or "", remove)
            await replies.tell_all(interaction, texts)

    @saved.command(description="Save your draft, or your standing orders, under a name")
    @app_commands.describe(name="What to call it", what="Your draft, if left out")
    @takes_table
    async def keep(
        self,
        interaction: Interaction,
        name: SavedName,
        what: Literal["draft", "standing orders"] = "draft",
        table: TableName = None,
    ) -> None:
        async with replies.answering(interaction):
            found = await one_table(interaction, table, to_move=what == "draft")
            room, person = interaction.client.room, interaction.user.id
            kept = await notebook.keep(room, found, person, name, standing=what != "draft")
            text = plain(f"Saved as “{kept.name}”. /saved use brings it back in any game.")
            await replies.tell(interaction, Post(text, replies.echo(kept.orders)))

    @saved.command(description="Put saved orders in your draft, to look over and confirm")
    @app_commands.describe(name="Which")
    @app_commands.autocomplete(name=saved_names)
    @takes_table
    async def use(self, interaction: Interaction, name: SavedName, table: TableName = None) -> None:
        async with replies.answering(interaction):
            found = await one_table(interaction, table, to_move=True)
            desk = await notebook.reuse(interaction.client.room, found, interaction.user.id, name)
            await presses.show(interaction, desk)

    @saved.command(description="Delete saved orders")
    @app_commands.describe(name="Which")
    @app_commands.autocomplete(name=saved_names)
    async def delete(self, interaction: Interaction, name: SavedName) -> None:
        async with replies.answering(interaction):
            if not await db.notebook.unsave(
                interaction.client.room.pool, interaction.user.id, name
            ):
                raise Refusal(f"You have saved no “{name}”.")
            await replies.tell(interaction, Post(plain(f"Deleted “{name}”.")))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Notebook())
