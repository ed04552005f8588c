"""Opening a table, finding one, and listing one's own."""

from contextlib import suppress
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import replies, reports, whereabouts
from bot.client import Interaction, Opsroom
from bot.people import admission, listing, lobby, requests, terms, threads, venues
from bot.people.terms import Terms
from bot.posts import MOST_ITEM_TEXT, MOST_ITEMS, Post, clip
from bot.timing.control import TimeControl
from db import servers
from db.tables import Timeout
from games.core import catalogue
from games.core.game import Game
from games.core.orders import Refusal
from games.core.words import squash

TIMES = ("1 day", "2 days", "3 days", "12 hours", "15 minutes", "7d+12h", "3d+4h", "none")
TIMEOUTS = [
    Choice(name="The computer makes that move", value=Timeout.COMPUTER.value),
    Choice(name="Forfeit", value=Timeout.FORFEIT.value),
    Choice(name="Keep waiting", value=Timeout.WAIT.value),
]
Name = Range[str, 1, 100]


def matching(typed: str, names: dict[str, str]) -> list[Choice[str]]:
    fits = [(value, name) for value, name in names.items() if squash(typed) in squash(name + value)]
    return [
        Choice(name=clip(name, MOST_ITEM_TEXT), value=value) for value, name in fits[:MOST_ITEMS]
    ]


def game_meant(interaction: Interaction) -> Game[Any, Any] | None:
    """The game that is picked, or else the only one that fits what is typed so far."""
    typed = interaction.namespace.game or ""
    with suppress(Refusal):
        return terms.game_named(typed)
    fitting = [each for each in catalogue.ids() if squash(typed) in squash(each)]
    return catalogue.load(fitting[0]) if len(fitting) == 1 else None


async def game_names(_: Interaction, typed: str) -> list[Choice[str]]:
    return matching(typed, {each: catalogue.load(each).title for each in catalogue.ids()})


async def scenario_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    scenarios = game.scenarios if (game := game_meant(interaction)) else ()
    return matching(typed, {each.id: f"{each.title}: {each.blurb}" for each in scenarios})


async def side_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    given = interaction.namespace
    if game := game_meant(interaction):
        with suppress(Refusal):
            scenario, options = terms.setup(game, given.scenario, given.options or "")
            seats = game.seating(scenario.id, options)
            return matching(typed, {seat: game.seat_titles[seat] for seat in seats})
    return []


async def option_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offers = terms.option_offers(game, typed) if (game := game_meant(interaction)) else []
    names = {text: f"{text} · {title}" for text, title in offers if len(text) <= MOST_ITEM_TEXT}
    return matching("", names)


async def time_names(_: Interaction, typed: str) -> list[Choice[str]]:
    """What is typed comes first, read back, so that a slip shows before it is sent."""
    names: dict[str, str] = {}
    for text in (typed.strip(), *(each for each in TIMES if squash(typed) in squash(each))):
        with suppress(Refusal):
            names.setdefault(TimeControl.read(text).pace, text)
    return matching("", {text: name for name, text in names.items()})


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
        side="Your seat (the first, if left out)",
        opponent="Who takes the other seats (anyone who joins, if left out)",
        challenge="Keep a seat for this person, and tell them",
        time="For each move, such as 36h. Or a chess clock, such as 3d+4h. Or none",
        timeout="What happens when time runs out",
        match="Play two games at once, with sides swapped and scores summed",
        options="The game's options, such as pace=strict",
    )
    @app_commands.choices(timeout=TIMEOUTS)
    @app_commands.autocomplete(
        game=game_names,
        scenario=scenario_names,
        side=side_names,
        time=time_names,
        options=option_names,
    )
    async def new(
        self,
        interaction: Interaction,
        game: Name,
        scenario: Name | None = None,
        side: Name | None = None,
        opponent: Literal["anyone", "computer"] = "anyone",
        challenge: discord.Member | None = None,
        time: Name | None = None,
        timeout: str | None = None,  # noqa: ASYNC109 - an option's name
        match: bool = False,
        options: Range[str, 1, 500] | None = None,
    ) -> None:
        async with replies.answering(interaction):
            room, user = interaction.client.room, interaction.user
            channel, rules = await venues.for_a_new_table(interaction), terms.game_named(game)
            played, chosen = terms.setup(rules, scenario, options or "")
            seating = rules.seating(played.id, chosen)
            if match:
                terms.check_even(seating)
            admission.check_human(challenge)
            if challenge and not channel.permissions_for(challenge).view_channel:
                raise Refusal(f"{challenge.name} cannot see #{channel.name}, so could not join.")
            own, guest = terms.seat_named(rules, seating, side), challenge.id if challenge else None
            seats = terms.places(seating, own, user.id, guest, computer=opponent == "computer")
            server = await servers.fetch(room.pool, channel.guild.id)
            control = terms.time_control(server, seats, time, timeout)
            wanted = Terms(rules.id, played, chosen, seats, control, match)
            await requests.show_new(
                interaction, await lobby.open_table(room, channel, user, wanted)
            )

    @game.command(description="Give a table a new thread, if its own is deleted or locked")
    @app_commands.describe(table="The table's number")
    async def thread(self, interaction: Interaction, table: Name) -> None:
        async with replies.answering(interaction):
            client, [found] = interaction.client, await whereabouts.candidates(interaction, table)
            if not (found.seat_of(interaction.user.id) or interaction.permissions.manage_threads):
                raise Refusal(f"Only a player at {found.name}, or a moderator, can do that.")
            channel = await venues.for_a_new_table(interaction, "/game thread")
            thread = await threads.replace(client, client.room, found, channel)
            replies.concerns(interaction, found.id)
            await replies.tell(interaction, Post(f"{found.heading(None)} goes on in <#{thread}>."))

    @game.command(name="list", description="Tables with a free seat, or in need of a substitute")
    async def list_open(self, interaction: Interaction) -> None:
        async with replies.answering(interaction):
            assert isinstance(interaction.user, discord.Member)
            for post in await listing.open_tables(interaction.client.room, interaction.user):
                await replies.tell(interaction, post)

    @app_commands.command(description="Your games, and whose move it is in each")
    async def games(self, interaction: Interaction) -> None:
        async with replies.answering(interaction):
            own = await whereabouts.own_tables(interaction)
            await replies.tell_all(interaction, reports.games(own, interaction.user.id))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Tables())
