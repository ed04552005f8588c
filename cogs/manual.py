"""`/help`."""

from discord import app_commands
from discord.ext import commands

from bot import replies
from bot.client import Interaction, Opsroom
from bot.posts import Post

HELP = """\
**Opsroom** umpires wargames with hidden information. Your secrets and your moves come by DM. \
The table's thread gets what both sides know.

__Your move__
Each prompt opens with a suggestion, so **Confirm** alone is sound play. Change it with the \
lists, or with **Type…**. It stays a private draft, drawn on your map, until you confirm it.
**Undo** takes back your last change, or your last answer if nothing has been rolled or shown since.
**Orders** are standing orders: when your cards are played while you are away.
**More…** removes an order, clears the draft, or suggests again.
If your time runs out you are reminded first, and then the computer moves for you.

__Commands__
`/game new` opens a table, against a person or the computer.
`/act` types orders into your draft. Part them with semicolons. Start with `clear` to drop the \
suggestion, and end with `confirm` to send at once.
`/status` shows where the game stands, and your prompt again.
`/map`, `/hand` and `/orders` show your map, your cards and your standing orders.
`/log` is your history, and `/report` queries a ruling. `/export` and `/replay` look back.
`/stats` and `/ladder` show results. `/forget` removes your data.
`/games` lists your tables. `/resign` gives one up.
-# Only you see my replies to commands, in a thread too."""


class Manual(commands.Cog):
    @app_commands.command(description="How to play")
    async def help(self, interaction: Interaction) -> None:
        async with replies.answering(interaction):
            await replies.tell(interaction, Post(HELP))


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Manual())
