"""The channel in which a server's tables open, and whether the bot can work there."""

from contextlib import suppress

import discord

from bot.client import PERMISSIONS, Interaction
from db import servers
from games.core.orders import Refusal
from games.core.words import listed


async def for_a_new_table(
    interaction: Interaction, command: str = "/game new"
) -> discord.TextChannel:
    """The server's own, if it has one that still exists, or else the one that was asked in."""
    guild, user = interaction.guild, interaction.user
    assert guild is not None and isinstance(user, discord.Member)
    chosen = (await servers.fetch(interaction.client.room.pool, guild.id)).channel_id
    channel = guild.get_channel(chosen or 0) or interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(f"Run {command} in a server's text channel, where I can open a thread.")
    if channel.id == interaction.channel_id:
        check_usable(channel, interaction.app_permissions)
    elif channel.permissions_for(user).view_channel:
        check_usable(channel, channel.permissions_for(guild.me))
    else:
        raise Refusal(
            "This server's tables open in a channel that you cannot see. Ask a moderator."
        )
    return channel


async def for_a_rematch(interaction: Interaction, guild: int, last: int) -> discord.TextChannel:
    """It is fetched, since a press in a DM can reach a process that does not hold the server."""
    chosen = (await servers.fetch(interaction.client.room.pool, guild)).channel_id
    for channel_id in filter(None, (chosen, last)):
        with suppress(discord.NotFound, discord.Forbidden):
            channel = await interaction.client.fetch_channel(channel_id)
            if isinstance(channel, discord.TextChannel):
                return channel
    raise Refusal("I can no longer reach that table's channel. Use /game new in the server.")


def check_usable(channel: discord.TextChannel, permissions: discord.Permissions) -> None:
    granted = dict(permissions)
    if lacking := [name for name, needed in PERMISSIONS if needed and not granted[name]]:
        names = listed(name.replace("_", " ").title() for name in lacking)
        raise Refusal(f"I need {names} in #{channel.name}. A moderator can grant that.")
