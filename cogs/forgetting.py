"""`/forget`, which asks once more before it removes a person's data."""

from typing import Any, cast

from discord import app_commands
from discord.ext import commands

from bot import replies
from bot.client import Interaction, Opsroom
from bot.posts import Button, Post
from db import forgetting, tables
from games.core.orders import Refusal
from games.core.words import listed

GO_AHEAD, STAY = "forget:yes", "forget:no"
WARNING = """\
**Forget you, on every server?** That cannot be undone.
Your settings, notes and saved orders are deleted. Your finished games stay for your opponents, \
with nothing that names you, and you leave every ladder.
-# Messages that are already in Discord stay. To keep a game's record, /export it first."""


def check_unseated(unfinished: list[int]) -> None:
    if unfinished:
        raise Refusal(
            f"You still have a seat at table {listed(unfinished)}, so nothing was removed. "
            "Finish or /resign there, and then use /forget again."
        )


class Forgetting(commands.Cog):
    @app_commands.command(description="Remove all that this bot keeps about you")
    async def forget(self, interaction: Interaction) -> None:
        async with replies.answering(interaction):
            pool = interaction.client.room.pool
            check_unseated(await tables.unfinished(pool, interaction.user.id))
            buttons = [Button(GO_AHEAD, "Forget me", "danger"), Button(STAY, "Keep my data")]
            await replies.tell(interaction, Post(WARNING, rows=[buttons]))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        pressed = cast("dict[str, Any]", interaction.data).get("custom_id")
        if pressed in (GO_AHEAD, STAY):
            async with replies.answering(interaction):
                text = await _forget(interaction) if pressed == GO_AHEAD else "Nothing was removed."
                await replies.rewrite(interaction, Post(text))


async def _forget(interaction: Interaction) -> str:
    async with interaction.client.room.pool.acquire() as db, db.transaction():
        check_unseated(await tables.unfinished(db, interaction.user.id))
        kept = await forgetting.forget(db, interaction.user.id)
    if kept:
        return (
            f"You are forgotten, except that you had a part at table {listed(kept)}, which bars "
            "you from a seat there while the game goes on. Use /forget again when it is over."
        )
    return "You are forgotten."


async def setup(bot: Opsroom) -> None:
    await bot.add_cog(Forgetting())
