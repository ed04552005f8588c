"""`/help`."""

from discord import app_commands
from discord.ext import commands

from bot import replies
from bot.client import Interaction, Opsroom
from bot.posts import Post

HELP = """\
**Opsroom** umpires wargames by DM.
**Start**
`/learn` teaches you as you play.
`/game new` opens a table.
`/game list` finds one.
**Your move**
It comes filled in: **Confirm** it, or change it with the lists or `/act`.
`/status` shows it again.
`/map`, `/hand`, `/orders`, `/games`
`/map place:` zooms in.
`/pictures` sets maps or text.
**Look up**
`/rule`, `/card`, `/unit`
`/log`, `/replay`, `/stats`, `/ladder`
**Time and leaving**
`/away`, `/quiet`, `/extend`, `/nudge`
`/propose`, `/leave`, `/resign`
-# Type / to see every command."""


class Manual(commands.Cog):
    @app_commands.command(description="How to play")
    async def help(self, interaction: Interaction) -> None:
        async with replies.answering(interaction):
            await replies.tell(interaction, Post(HELP))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Manual())
