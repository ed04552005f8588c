"""A server's own components, for those who manage it."""

import io
from typing import Any

import discord
from discord import Attachment, app_commands
from discord.ext import commands

from bot import replies, server_packs
from bot.client import Interaction, Opsroom
from bot.posts import Post, plain
from cogs.tables import Name, game_names
from db import packs
from games.core import catalogue, pack_files
from games.core.game import Game
from games.core.words import listed


def managed_server(interaction: Interaction) -> int:
    """Discord offers these commands only in a server, to its managers and those they name."""
    assert interaction.guild_id is not None
    return interaction.guild_id


def in_use(game: Game[Any, Any]) -> str:
    tables = server_packs.replaced(game)
    which = f"this server's own {listed(tables)}" if tables else "the built-in components"
    return plain(f"New tables of {game.title} use {which}. Running games keep theirs.")


class Packs(commands.Cog):
    pack = app_commands.Group(
        name="pack",
        description="This server's own maps, counters and tables",
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @pack.command(description="Replace some or all of a game's components")
    @app_commands.describe(
        game="Which game",
        file="A CSV file, or a zip of several",
        second="Another file that must change with it",
        third="And another",
    )
    @app_commands.autocomplete(game=game_names)
    async def upload(
        self,
        interaction: Interaction,
        game: Name,
        file: Attachment,
        second: Attachment | None = None,
        third: Attachment | None = None,
    ) -> None:
        async with replies.answering(interaction):
            guild, given = managed_server(interaction), [it for it in (file, second, third) if it]
            pack_files.check_size(each.size for each in given)
            files = [(each.filename, await each.read()) for each in given]
            changed = await server_packs.upload(interaction.client.room, guild, game, files)
            await replies.tell(interaction, Post(in_use(changed)))

    @pack.command(description="Get a game's components as CSV files to edit")
    @app_commands.describe(game="Which game")
    @app_commands.autocomplete(game=game_names)
    async def export(self, interaction: Interaction, game: Name) -> None:
        async with replies.answering(interaction):
            guild = managed_server(interaction)
            found = await server_packs.game_at(interaction.client.room, guild, game)
            file = discord.File(io.BytesIO(server_packs.archive(found)), f"{found.id}.zip")
            await interaction.edit_original_response(content=in_use(found), attachments=[file])

    @pack.command(description="Go back to a game's built-in components")
    @app_commands.describe(game="Which game")
    @app_commands.autocomplete(game=game_names)
    async def reset(self, interaction: Interaction, game: Name) -> None:
        async with replies.answering(interaction):
            guild, built_in = managed_server(interaction), catalogue.load(game)
            await packs.forsake(interaction.client.room.pool, guild, built_in.id)
            await replies.tell(interaction, Post(in_use(built_in)))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Packs())
