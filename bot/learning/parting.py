"""Sees a lesson out after its player's last move."""

import asyncio

from bot.client import Opsroom
from bot.learning import lessons
from bot.table import Table

LOOKS = 60
SECONDS_BETWEEN_LOOKS = 0.5


async def see_out(client: Opsroom, table: Table) -> None:
    """The last move of all may be the computer's, and another task may be making it."""
    room = client.room
    if not await lessons.is_one(room.pool, table):
        return
    for _ in range(LOOKS):
        await client.follow_up(table.id)
        async with room.locked(table.id) as (db, table):
            await lessons.close(db, table)
        if not table.sittings or any(seat in table.sittings for seat in table.people):
            return
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
