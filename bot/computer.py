"""Asks a game's computer player, in a worker and outside any lock."""

import asyncio
import hashlib

from bot.room import Room
from bot.table import Table
from db import log
from games.core.orders import Answer
from games.core.seats import Seat


async def think(room: Room, table: Table, seat: Seat, attempt: int = 0) -> Answer:
    """An answer from the seat's view and history alone. Another attempt may give another."""
    history = await log.events(room.pool, table.id, seat)
    key = f"{table.row.computer_seed}:{seat}:{table.match.prompt(seat)}:{attempt}"
    seed = int.from_bytes(hashlib.sha256(key.encode()).digest()[:8])
    return await asyncio.to_thread(table.game.computer, table.match.view(seat), history, seed)
