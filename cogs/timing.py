"""Time: nudging, extending, being away, and quiet hours."""

from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot import replies, whereabouts
from bot.addresses import Errand
from bot.client import Interaction, Opsroom
from bot.posts import Post
from bot.timing import absence, hours
from cogs.play import TableName, takes_table
from cogs.tables import Name, matching
from db import tables


async def zone_names(_: Interaction, typed: str) -> list[Choice[str]]:
    return matching(typed, {zone: zone.replace("_", " ") for zone in hours.zones()})


async def tell_every_table(interaction: Interaction, text: str) -> None:
    own = await tables.unfinished(interaction.client.room.pool, interaction.user.id)
    replies.concerns(interaction, *own)
    await replies.tell(interaction, Post(text))


class Timing(commands.Cog):
    @app_commands.command(description="Remind whoever the game is waiting for")
    @takes_table
    async def nudge(self, interaction: Interaction, table: TableName = None) -> None:
        await whereabouts.command(interaction, Errand.NUDGE, table)

    @app_commands.command(description="Take more time, once a game, or give your opponent more")
    @takes_table
    async def extend(self, interaction: Interaction, table: TableName = None) -> None:
        await whereabouts.command(interaction, Errand.EXTEND, table)

    @app_commands.command(description="Stop your clocks in every game while you are away")
    @app_commands.describe(time="How long, such as 5 days. Or off, when you are back early")
    async def away(self, interaction: Interaction, time: Name | None = None) -> None:
        async with replies.answering(interaction):
            text = await absence.away(interaction.client.room, interaction.user.id, time)
            await tell_every_table(interaction, text)

    @app_commands.command(description="Set hours in which you get no ping and no deadline")
    @app_commands.describe(hours="Such as 23-7 or 11pm-7:30am. Or off", zone="Your time zone")
    @app_commands.autocomplete(zone=zone_names)
    async def quiet(
        self, interaction: Interaction, hours: Name | None = None, zone: Name | None = None
    ) -> None:
        async with replies.answering(interaction):
            text = await absence.quiet(interaction.client.room, interaction.user.id, hours, zone)
            await tell_every_table(interaction, text)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Timing())
