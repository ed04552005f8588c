"""Controls are routed by their custom_id, so that all outlive a restart."""

from typing import Any, cast

import discord
from discord.ext import commands

from bot import addresses, errands, replies, whereabouts
from bot.addresses import DraftAddress, Errand, GuideAddress, Press
from bot.client import Interaction, Opsroom
from bot.learning import lookups, parting
from bot.prompts import presses

ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Controls(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in ROUTED:
            return
        data = cast("dict[str, Any]", interaction.data)
        if not data["custom_id"].startswith(addresses.FAMILIES):
            return
        address = addresses.read(data["custom_id"])
        values = data.get("values", [])
        values += [label["component"]["value"] for label in data.get("components", ())]
        opens_modal = isinstance(address, DraftAddress) and address.press == Press.TYPE
        async with replies.answering(interaction, defer=not opens_modal):
            if isinstance(address, DraftAddress):
                replies.concerns(interaction, address.table)
                await presses.press(interaction, address, values)
            elif isinstance(address, GuideAddress):
                await lookups.show(interaction, address.shelf, values[0], None)
            elif address.table is None:
                await whereabouts.chosen(interaction, address, int(values[0]))
            else:
                table = await interaction.client.room.table(address.table)
                await errands.run(interaction, table, address.errand, address.detail)
                if address.errand == Errand.RESIGN_NOW:
                    await parting.see_out(interaction.client, table)


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Controls())
