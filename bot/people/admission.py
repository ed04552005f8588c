"""What is checked of anyone who is about to be given a seat."""

import discord

from bot.posts import MOST_ITEMS, plain
from bot.room import Room
from bot.undeliverable import CLOSED_DMS
from db import tables
from games.core.orders import Refusal

MOST_TABLES_EACH = MOST_ITEMS
"""As many as one select can list."""
MOST_TABLES_A_SERVER = 1000

Person = discord.User | discord.Member


async def admit(room: Room, user: Person, name: str, retry: str, *, games: int = 1) -> None:
    """Only sending a message shows whether one can be sent."""
    if len(await tables.unfinished(room.pool, user.id)) + games > MOST_TABLES_EACH:
        raise Refusal(
            f"That would be over {MOST_TABLES_EACH} tables, which is the limit. "
            "Finish one, or /resign."
        )
    text = f"**{plain(name)}**\nYour secrets and your moves will come here. `/help` explains."
    try:
        await user.send(text, silent=True)
    except discord.HTTPException as error:
        if error.code not in CLOSED_DMS:
            raise
        raise Refusal(
            "I cannot DM you, and that is where your secrets go. Open this server's menu, choose "
            f"Privacy Settings, turn on Direct Messages, and {retry}. If you have blocked me, "
            "unblock me first."
        ) from None


async def check_room(room: Room, guild: int, games: int) -> None:
    if await tables.count_unfinished(room.pool, guild) + games > MOST_TABLES_A_SERVER:
        raise Refusal(
            f"This server has its limit of {MOST_TABLES_A_SERVER:,} unfinished tables. "
            "/game list shows those with a free seat, and a moderator can end idle ones."
        )


def check_human(user: Person | None) -> None:
    if user and user.bot:
        raise Refusal("That is a bot, and cannot play. Leave the name out for the computer.")
