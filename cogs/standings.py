"""A person's results, and a server's ladder for each game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import replies
from bot.client import Interaction, Opsroom
from bot.records import standings
from cogs.tables import Name, game_names
from games.core import catalogue
from games.core.orders import Refusal


class Standings(commands.Cog):
    @app_commands.command(description="Games won, drawn and lost, and the rating on this server")
    @app_commands.describe(player="Whose. Your own, if left out")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with replies.answering(interaction):
            person, guild = (player or interaction.user).id, interaction.guild_id
            if guild is None and person != interaction.user.id:
                raise Refusal("Another player's results are shown only in a server. Ask there.")
            texts = await standings.stats(interaction.client.room.pool, guild, person)
            await replies.tell_all(interaction, texts)

    @app_commands.command(description="This server's players of a game, by rating")
    @app_commands.describe(game="Which game")
    @app_commands.autocomplete(game=game_names)
    async def ladder(self, interaction: Interaction, game: Name) -> None:
        async with replies.answering(interaction):
            if interaction.guild_id is None:
                raise Refusal("Each server has its own ladder. Ask in one of its channels.")
            pool, asker = interaction.client.room.pool, interaction.user.id
            texts = await standings.ladder(pool, interaction.guild_id, catalogue.load(game), asker)
            await replies.tell_all(interaction, texts)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Standings())
