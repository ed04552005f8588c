"""Lessons, and looking up a rule or a piece."""

from contextlib import suppress

from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot import replies
from bot.addresses import Shelf
from bot.client import Interaction, Opsroom
from bot.learning import enrolling, lessons, lookups
from cogs.tables import Name, game_names, matching
from games.core import catalogue
from games.core.orders import Refusal

WHICH_GAME = "Which game. If left out, this thread's or those that you are playing"


async def lesson_names(_: Interaction, typed: str) -> list[Choice[str]]:
    offered = lessons.on_offer().items()
    return matching(typed, {id_: f"{catalogue.load(id_).title}: {it.blurb}" for id_, it in offered})


async def offers(interaction: Interaction, shelf: Shelf, typed: str) -> list[Choice[str]]:
    with suppress(Refusal):
        labels = await lookups.offers(interaction, shelf, typed, interaction.namespace.game)
        return [Choice(name=label, value=label) for label in labels]
    return []


async def rule_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await offers(interaction, "rule", typed)


async def card_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await offers(interaction, "card", typed)


async def unit_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await offers(interaction, "unit", typed)


class Learning(commands.Cog):
    @app_commands.command(description="Learn a game by playing a short one against the computer")
    @app_commands.describe(game="Which game. If left out, the easiest that you have not tried")
    @app_commands.autocomplete(game=lesson_names)
    async def learn(self, interaction: Interaction, game: Name | None = None) -> None:
        async with replies.answering(interaction):
            await enrolling.learn(interaction, game)

    @app_commands.command(description="A rule in a few words")
    @app_commands.describe(find="A rule's number, such as 9.3.2, or a word", game=WHICH_GAME)
    @app_commands.autocomplete(find=rule_names, game=game_names)
    async def rule(self, interaction: Interaction, find: Name, game: Name | None = None) -> None:
        async with replies.answering(interaction):
            await lookups.show(interaction, "rule", find, game)

    @app_commands.command(description="What a card or a chit does")
    @app_commands.describe(name="Its name", game=WHICH_GAME)
    @app_commands.autocomplete(name=card_names, game=game_names)
    async def card(self, interaction: Interaction, name: Name, game: Name | None = None) -> None:
        async with replies.answering(interaction):
            await lookups.show(interaction, "card", name, game)

    @app_commands.command(description="The printed values of a unit or an aircraft")
    @app_commands.describe(name="Its name", game=WHICH_GAME)
    @app_commands.autocomplete(name=unit_names, game=game_names)
    async def unit(self, interaction: Interaction, name: Name, game: Name | None = None) -> None:
        async with replies.answering(interaction):
            await lookups.show(interaction, "unit", name, game)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Learning())
