"""Shows a player in private replies what could not be sent to them by DM."""

from bot import letters, replies
from bot.client import Interaction
from bot.letters import Note, Prompt
from bot.posts import Post
from bot.table import Table
from db import outbox
from games.core.seats import Seat


async def show(interaction: Interaction, table: Table, seat: Seat) -> bool:
    """False if nothing was missed. Controls are left out, since they may be long spent."""
    pool = interaction.client.room.pool
    parked = await outbox.parked(pool, table.id, seat)
    for owed in parked:
        match letters.opened(owed):
            case Note(post=post):
                await replies.tell(interaction, Post(post.text, chart=post.chart), table)
            case Prompt(text=text):
                await replies.tell(interaction, Post(text))
        await outbox.remove(pool, owed.id)
    return bool(parked)
