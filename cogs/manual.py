"""`/help`."""

from discord import app_commands
from discord.ext import commands

from bot import replies
from bot.client import Interaction, Opsroom
from bot.posts import Post

HELP = """\
**Opsroom** umpires wargames with hidden information. Your secrets and moves come by DM, and the \
table's thread gets what everyone knows.

__Start__
`/game new` opens a table, or challenges someone. `/game list` finds one. `/games` lists yours.

__Your move__
Each prompt opens with a suggestion, so **Confirm** alone is sound play. Change it with the \
lists, **Type…** or `/act`. It stays a private draft until you confirm.
**Undo** takes back a change, or an answer if nothing has been rolled or shown since.
**Orders** sets what is done for you while you are not asked.
`/status` shows your prompt again. Also `/map`, `/hand`, `/orders`, `/notes` and `/saved`.

__Life__
`/quiet` keeps your nights free, `/away` stops your clocks, and `/extend` adds time. \
`/nudge` reminds the others.
`/propose` a pause, rewind or draw. `/leave` finds a substitute. `/resign` gives up.

__Looking back__
`/log`, `/replay`, `/export`, `/stats` and `/ladder`. `/report` queries a ruling. `/forget` \
removes your data.
-# Only you see my replies to commands, in a thread too."""


class Manual(commands.Cog):
    @app_commands.command(description="How to play")
    async def help(self, interaction: Interaction) -> None:
        async with replies.answering(interaction):
            await replies.tell(interaction, Post(HELP))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Manual())
