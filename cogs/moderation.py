"""`/mod`. Discord offers it to those who can manage threads, and to whomever a server names."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot import replies, whereabouts
from bot.client import Interaction, Opsroom
from bot.people import admission, moderation, venues
from bot.posts import Button, Post, small
from bot.table import Table
from bot.timing.control import USUAL, TimeControl
from cogs.play import Callback, TableName
from cogs.tables import TIMEOUTS, Name, matching, time_names
from db import servers, tables
from db.servers import Server
from db.tables import Timeout
from games.core.orders import Refusal

END = "mod:end:"


def which_table(callback: Callback) -> Callback:
    return app_commands.describe(table="The table's number. Not needed in its thread")(callback)


async def table_meant(interaction: Interaction, named: str | None) -> Table:
    """A moderator's powers stop at their own server, wherever else they play."""
    if named or await tables.in_thread(interaction.client.room.pool, interaction.channel_id):
        [table] = await whereabouts.candidates(interaction, named)
        if table.row.guild_id == interaction.guild_id:
            replies.concerns(interaction, table.id, table.row.twin_id)
            return table
    raise Refusal("Run that in the thread of one of this server's tables, or give its number.")


async def seat_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    with suppress(Refusal):
        table = await table_meant(interaction, interaction.namespace.table)
        return matching(typed, {seat: table.title(seat) for seat in table.seating})
    return []


def check_pingable(role: discord.Role, own: discord.Permissions) -> None:
    if role.is_default():
        raise Refusal("Choose a role that people take by choice, not everyone.")
    if not role.mentionable and not own.mention_everyone:
        raise Refusal(f"I cannot ping {role.name}. In its settings, allow anyone to mention it.")


def described(server: Server) -> str:
    where = f"in <#{server.channel_id}>" if server.channel_id else "where they are asked for"
    told = f"<@&{server.role_id}> is" if server.role_id else "No role is"
    time = TimeControl.read(server.time or USUAL, Timeout(server.timeout or Timeout.COMPUTER))
    return f"Tables open {where}. {told} pinged for free seats.\n{time}.\n" + small(
        "Whoever opens a table can choose another time. Running games keep theirs."
    )


class Moderation(commands.Cog):
    mod = app_commands.Group(
        name="mod",
        description="Moderate this server's tables",
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        default_permissions=discord.Permissions(manage_threads=True),
    )

    @mod.command(description="Stop a game's moves and clocks until a moderator resumes it")
    @which_table
    async def pause(self, interaction: Interaction, table: TableName = None) -> None:
        async with replies.answering(interaction):
            found = await table_meant(interaction, table)
            await moderation.pause(interaction.client.room, found.id, interaction.user.id)
            await replies.tell(interaction, Post(f"{found.heading(None)} is paused."))

    @mod.command(description="Resume a game, however it was paused")
    @which_table
    async def resume(self, interaction: Interaction, table: TableName = None) -> None:
        async with replies.answering(interaction):
            found = await table_meant(interaction, table)
            await moderation.resume(interaction.client.room, found.id, interaction.user.id)
            await replies.tell(interaction, Post(f"{found.heading(None)} goes on."))

    @mod.command(name="replace", description="Give a seat to another player, or to the computer")
    @app_commands.describe(
        seat="Which seat", player="Who takes it. If left out, the computer does until anyone does"
    )
    @app_commands.autocomplete(seat=seat_names)
    @which_table
    async def replace_player(
        self,
        interaction: Interaction,
        seat: Name,
        player: discord.Member | None = None,
        table: TableName = None,
    ) -> None:
        async with replies.answering(interaction):
            room, found = interaction.client.room, await table_meant(interaction, table)
            admission.check_human(player)
            await moderation.replace_player(room, found, interaction.user.id, seat, player)
            await replies.tell(interaction, Post(f"{found.heading(None)}: the seat has passed on."))

    @mod.command(description="End a game with no result, or close an open table")
    @which_table
    async def end(self, interaction: Interaction, table: TableName = None) -> None:
        async with replies.answering(interaction):
            found = await table_meant(interaction, table)
            text = f"{found.heading(None)}\nEnd it with no result? That cannot be undone."
            button = Button(f"{END}{found.id}", "End it", "danger")
            await replies.tell(interaction, Post(text, rows=[[button]]))

    @mod.command(description="See or set this server's channel, role and default time")
    @app_commands.describe(
        channel="Where every table opens",
        role="A role to ping when a seat is free",
        time="For each move, such as 36h. Or a chess clock, such as 3d+4h. Or none",
        timeout="What happens when time runs out",
        reset="Clear every setting first",
    )
    @app_commands.choices(timeout=TIMEOUTS)
    @app_commands.autocomplete(time=time_names)
    async def settings(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        role: discord.Role | None = None,
        time: Name | None = None,
        timeout: str | None = None,  # noqa: ASYNC109 - an option's name
        reset: bool = False,
    ) -> None:
        async with replies.answering(interaction):
            pool, guild = interaction.client.room.pool, interaction.guild
            assert guild is not None
            server = Server() if reset else await servers.fetch(pool, guild.id)
            if channel:
                venues.check_usable(channel, channel.permissions_for(guild.me))
                server = replace(server, channel_id=channel.id)
            if role:
                check_pingable(role, guild.me.guild_permissions)
                server = replace(server, role_id=role.id)
            server = replace(server, time=time or server.time, timeout=timeout or server.timeout)
            text = described(server)  # This also refuses a time that cannot be read.
            await servers.put(pool, guild.id, server)
            await replies.tell(interaction, Post(text))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """The button is on a private reply to `/mod end`, so only a moderator has it."""
        pressed = cast("dict[str, Any]", interaction.data).get("custom_id", "")
        if pressed.startswith(END):
            async with replies.answering(interaction):
                found = await table_meant(interaction, pressed.removeprefix(END))
                await moderation.end(interaction.client.room, found, interaction.user.id)
                await replies.rewrite(interaction, Post(f"{found.heading(None)} is ended."))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Moderation())
