"""Commands about one table. They work in its thread and in DMs, and answer privately."""

import asyncio
from contextlib import suppress
from typing import TypeVar

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import whereabouts
from bot.addresses import Errand
from bot.client import Interaction, Opsroom
from bot.prompts.completion import completions
from bot.prompts.draft import Draft
from db import drafts
from games.core.orders import Refusal
from games.core.typed import MOST_CHARACTERS
from games.core.words import squash

TableName = Range[str, 1, 100] | None
Callback = TypeVar("Callback")


async def own_tables(interaction: Interaction, typed: str) -> list[Choice[str]]:
    tables = await whereabouts.own_tables(interaction)
    items = [whereabouts.item(table, interaction.user.id) for table in tables]
    return [
        Choice(name=each.label, value=each.value)
        for each in items
        if squash(typed) in squash(each.label)
    ]


async def next_words(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offers: list[str] = []
    with suppress(Refusal):
        found = await whereabouts.candidates(interaction, interaction.namespace.table, to_move=True)
        if len(found) == 1:
            table, pool = found[0], interaction.client.room.pool
            seat = table.own_seat(interaction.user.id)
            body = (await drafts.fetch(pool, table.id, seat, drafts.Kind.MOVE)).body
            draft = Draft.decoded(body) if body else Draft()
            offers = await asyncio.to_thread(completions, table.match.decision(seat), draft, typed)
    return [Choice(name=offer, value=offer) for offer in offers]


def takes_table(callback: Callback) -> Callback:
    described = app_commands.describe(table="Which table, if you are at several")(callback)
    return app_commands.autocomplete(table=own_tables)(described)


class Play(commands.Cog):
    @app_commands.command(
        description="Type orders into your draft. End with “; confirm” to send it"
    )
    @app_commands.describe(orders="Orders, parted by semicolons")
    @app_commands.autocomplete(orders=next_words)
    @takes_table
    async def act(
        self,
        interaction: Interaction,
        orders: Range[str, 1, MOST_CHARACTERS],
        table: TableName = None,
    ) -> None:
        await whereabouts.command(interaction, Errand.ACT, table, orders)

    @app_commands.command(description="Where the game stands, and your prompt if it is your move")
    @takes_table
    async def status(self, interaction: Interaction, table: TableName = None) -> None:
        await whereabouts.command(interaction, Errand.STATUS, table)

    @app_commands.command(description="Your cards, each explained")
    @takes_table
    async def hand(self, interaction: Interaction, table: TableName = None) -> None:
        await whereabouts.command(interaction, Errand.HAND, table)

    @app_commands.command(description="See and change your standing orders")
    @takes_table
    async def orders(self, interaction: Interaction, table: TableName = None) -> None:
        await whereabouts.command(interaction, Errand.ORDERS, table)

    @app_commands.command(description="Give up a game, or close a table that has not begun")
    @takes_table
    async def resign(self, interaction: Interaction, table: TableName = None) -> None:
        await whereabouts.command(interaction, Errand.RESIGN, table)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Play())
