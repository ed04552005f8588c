"""`/map` and its zoom, and `/pictures`."""

from contextlib import suppress
from typing import Any, Literal, cast

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import errands, maps, replies, whereabouts
from bot.addresses import Errand
from bot.client import Interaction, Opsroom
from bot.posts import Post
from cogs.controls import ROUTED
from cogs.play import TableName, takes_table
from cogs.tables import matching
from db import text_only
from games.core.orders import Refusal
from renderers.picture import Scope

LONGEST_PLACE = 60


async def place_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    names: list[str] = []
    with suppress(Refusal):
        for table in await whereabouts.candidates(interaction, interaction.namespace.table):
            with suppress(Refusal):
                names += maps.places(table, table.seat_of(interaction.user.id))
    return matching(typed, {name: name for name in names})


def _which_place(custom_id: str) -> discord.ui.Modal:
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text", max_length=LONGEST_PLACE
    )
    modal = discord.ui.Modal(title="Zoom", custom_id=custom_id)
    modal.add_item(discord.ui.Label(text="A name or a hex on the map", component=field))
    modal.stop()
    return modal


class Maps(commands.Cog):
    @app_commands.command(description="The map, as far as you may know it")
    @app_commands.describe(zoom="Crop the map to the action", place="Zoom on this place or hex")
    @app_commands.autocomplete(place=place_names)
    @takes_table
    async def map(
        self,
        interaction: Interaction,
        zoom: bool = False,
        table: TableName = None,
        place: Range[str, 1, LONGEST_PLACE] | None = None,
    ) -> None:
        scope = Scope.ACTION if zoom else Scope.WHOLE
        await whereabouts.command(interaction, Errand.MAP, table, f"{scope}:{place or ''}")

    @app_commands.command(description="Have your maps as pictures, or in words")
    @app_commands.describe(show="In every game of yours")
    async def pictures(
        self, interaction: Interaction, show: Literal["pictures", "text only"]
    ) -> None:
        async with replies.answering(interaction):
            chosen = show == "text only"
            await text_only.choose(interaction.client.room.pool, interaction.user.id, chosen=chosen)
            words = "Your maps now come in words. A zoom on a place is still a picture."
            await replies.tell(interaction, Post(words if chosen else "Your maps are pictures."))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data = cast("dict[str, Any]", interaction.data)
        if interaction.type not in ROUTED or not data["custom_id"].startswith(maps.ZOOM):
            return
        submitted = interaction.type == discord.InteractionType.modal_submit
        async with replies.answering(interaction, defer=submitted):
            if not submitted:
                await interaction.response.send_modal(_which_place(data["custom_id"]))
                return
            [label] = data["components"]
            [table] = await whereabouts.candidates(interaction, data["custom_id"])
            detail = f"{Scope.WHOLE}:{label['component']['value']}"
            await errands.run(interaction, table, Errand.MAP, detail)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Maps())
