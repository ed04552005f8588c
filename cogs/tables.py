"""Opening a table, and listing one's own."""

from datetime import timedelta
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import lobby, replies, reports, terms, whereabouts
from bot.client import PERMISSIONS, Interaction, Opsroom
from bot.posts import MOST_ITEM_TEXT, MOST_ITEMS, Post, clip
from games.core import catalogue
from games.core.game import Game
from games.core.orders import Refusal
from games.core.words import listed, squash

DAY = 24 * 60
LIMITS = [
    Choice(name=lobby.span(timedelta(minutes=minutes)), value=minutes)
    for minutes in (15, 60, 4 * 60, 12 * 60, DAY, 2 * DAY, 3 * DAY, 7 * DAY)
]
Name = Range[str, 1, 100]


def matching(typed: str, names: dict[str, str]) -> list[Choice[str]]:
    fits = [(value, name) for value, name in names.items() if squash(typed) in squash(name + value)]
    return [
        Choice(name=clip(name, MOST_ITEM_TEXT), value=value) for value, name in fits[:MOST_ITEMS]
    ]


def games_meant(interaction: Interaction) -> list[Game[Any, Any]]:
    typed = squash(interaction.namespace.game or "")
    return [catalogue.load(each) for each in catalogue.ids() if typed in squash(each)]


async def game_names(_: Interaction, typed: str) -> list[Choice[str]]:
    return matching(typed, {each: catalogue.load(each).title for each in catalogue.ids()})


async def scenario_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    scenarios = [each for game in games_meant(interaction) for each in game.scenarios]
    return matching(typed, {each.id: f"{each.title}: {each.blurb}" for each in scenarios})


async def side_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    games = games_meant(interaction)
    return matching(
        typed, {seat: name for game in games for seat, name in game.seat_titles.items()}
    )


async def option_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offers = [
        each for game in games_meant(interaction) for each in terms.option_offers(game, typed)
    ]
    names = {text: f"{text} · {title}" for text, title in offers if len(text) <= MOST_ITEM_TEXT}
    return matching("", names)


def host_channel(interaction: Interaction) -> discord.TextChannel:
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal("Run /game new in a server's text channel, where I can open a thread.")
    granted = dict(interaction.app_permissions)
    if lacking := [name for name, needed in PERMISSIONS if needed and not granted[name]]:
        names = listed(name.replace("_", " ").title() for name in lacking)
        raise Refusal(f"I need {names} in this channel. Ask a moderator, or try another channel.")
    return interaction.channel


class Tables(commands.Cog):
    game = app_commands.Group(
        name="game",
        description="Tables",
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )

    @game.command(description="Open a table in a new thread")
    @app_commands.describe(
        game="Which game",
        scenario="Which scenario (the first, if left out)",
        side="Your side (the first, if left out)",
        limit="Time for each move, after which the computer makes it (1 day, if left out)",
        opponent="Who takes the other side (anyone who joins, if left out)",
        options="The game's options, such as pace=strict",
    )
    @app_commands.choices(limit=LIMITS)
    @app_commands.autocomplete(
        game=game_names, scenario=scenario_names, side=side_names, options=option_names
    )
    async def new(
        self,
        interaction: Interaction,
        game: Name,
        scenario: Name | None = None,
        side: Name | None = None,
        limit: int = DAY,
        opponent: Literal["anyone", "computer"] = "anyone",
        options: Range[str, 1, 500] | None = None,
    ) -> None:
        async with replies.answering(interaction):
            channel = host_channel(interaction)
            wanted = terms.read(
                game,
                scenario,
                side,
                options or "",
                timedelta(minutes=limit),
                against_computer=opponent == "computer",
            )
            room = interaction.client.room
            table = await lobby.open_table(room, channel, interaction.user, wanted)
            replies.concerns(interaction, table.id)
            heading = table.heading(wanted.seat)
            await replies.tell(interaction, Post(f"{heading} is in <#{table.row.thread_id}>."))

    @app_commands.command(description="Your games, and whose move it is in each")
    async def games(self, interaction: Interaction) -> None:
        async with replies.answering(interaction):
            own = await whereabouts.own_tables(interaction)
            await replies.tell_all(interaction, reports.games(own, interaction.user.id))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Tables())
