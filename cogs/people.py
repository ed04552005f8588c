"""Agreeing something with the other players, and leaving a seat to someone else."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot import replies, whereabouts
from bot.addresses import Errand
from bot.client import Interaction, Opsroom
from bot.people import admission
from cogs.play import TableName, takes_table
from cogs.records import LAST_TURN
from db.proposals import Motion
from games.core.orders import Refusal

MOTIONS = [
    Choice(name="Pause", value=Motion.PAUSE.value),
    Choice(name="Resume", value=Motion.RESUME.value),
    Choice(name="Rewind to the start of a turn", value=Motion.REWIND.value),
    Choice(name="Draw", value=Motion.DRAW.value),
    Choice(name="Abandon, with no result", value=Motion.ABANDON.value),
]


class People(commands.Cog):
    @app_commands.command(description="Ask the others to pause, resume, rewind, draw or abandon")
    @app_commands.describe(what="What to propose", turn="Where a rewind goes. 0 is set-up")
    @app_commands.choices(what=MOTIONS)
    @takes_table
    async def propose(
        self,
        interaction: Interaction,
        what: str,
        turn: Range[int, 0, LAST_TURN] | None = None,
        table: TableName = None,
    ) -> None:
        async with replies.answering(interaction):
            if turn is not None and what != Motion.REWIND:
                raise Refusal("Only a rewind takes a turn. Leave it out.")
            detail = what if turn is None else f"{what}:{turn}"
            await whereabouts.command(interaction, Errand.PROPOSE, table, detail)

    @app_commands.command(description="Hand your seat to a substitute, or to the computer")
    @app_commands.describe(substitute="Whom to ask. Anyone may take it, if left out")
    @takes_table
    async def leave(
        self,
        interaction: Interaction,
        substitute: discord.User | None = None,
        table: TableName = None,
    ) -> None:
        async with replies.answering(interaction):
            admission.check_human(substitute)
            detail = str(substitute.id) if substitute else ""
            await whereabouts.command(interaction, Errand.LEAVE, table, detail)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(People())
