"""Looking back at one table: its log, its record, its replay, and a ruling that seems wrong."""

from typing import Any, TypeVar, cast

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import replies
from bot.client import Interaction, Opsroom
from bot.records import addresses, requests
from bot.records.addresses import Want
from cogs.controls import ROUTED
from cogs.play import TableName
from cogs.tables import matching

LAST_TURN = 999
Callback = TypeVar("Callback")


async def played_tables(interaction: Interaction, typed: str) -> list[Choice[str]]:
    items = [requests.item(it, interaction.user.id) for it in await requests.played(interaction)]
    return matching(typed, {each.value: each.label for each in items})


def takes_played_table(callback: Callback) -> Callback:
    described = app_commands.describe(table="Which table, running or finished")(callback)
    return app_commands.autocomplete(table=played_tables)(described)


class Records(commands.Cog):
    @app_commands.command(description="Your history at a table, with a receipt for each order")
    @app_commands.describe(turn="The turn to open at. 0 is set-up")
    @takes_played_table
    async def log(
        self,
        interaction: Interaction,
        turn: Range[int, 0, LAST_TURN] | None = None,
        table: TableName = None,
    ) -> None:
        await requests.command(interaction, Want.LOG, table, "" if turn is None else str(turn))

    @app_commands.command(description="A game's record as a file. Mid-game, only what you know")
    @takes_played_table
    async def export(self, interaction: Interaction, table: TableName = None) -> None:
        await requests.command(interaction, Want.EXPORT, table)

    @app_commands.command(description="A finished game, animated, with the fog lifted")
    @takes_played_table
    async def replay(self, interaction: Interaction, table: TableName = None) -> None:
        await requests.command(interaction, Want.REPLAY, table)

    @app_commands.command(description="Report a ruling that looks wrong to whoever runs this bot")
    @takes_played_table
    async def report(self, interaction: Interaction, table: TableName = None) -> None:
        await requests.command(interaction, Want.RULINGS, table)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data = cast("dict[str, Any]", interaction.data)
        address = addresses.read(data["custom_id"]) if interaction.type in ROUTED else None
        if address is None:
            return
        values = [*data.get("values", ())]
        values += [label["component"]["value"] for label in data.get("components", ())]
        async with replies.answering(interaction, defer=address.want != Want.RULING):
            await requests.press(interaction, address, values)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Records())
