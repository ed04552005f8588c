"""What comes of an exception. Its transaction has been rolled back by the time it gets here."""

import logging
import traceback
from contextlib import suppress

import aiohttp
import discord

from bot import logs
from bot.room import Room
from bot.timing import pauses
from db.pool import UNREACHABLE
from db.tables import Pause, Status

logger = logging.getLogger(__name__)

PASSING = (*UNREACHABLE, aiohttp.ClientError, discord.HTTPException)
"""Trouble with the database or with Discord, as against a fault of our own."""
NEWS = (
    "The umpire has met a fault in this game's rules. Nothing was changed, and the clocks are "
    "stopped. A different move may get past it; the host's log says where it is. /export and "
    "/resign still work."
)


async def note(room: Room, what: str, number: int | None, error: Exception) -> None:
    """Log it. If a rule is at fault, the table is paused and told, once."""
    if isinstance(error, PASSING):
        logger.warning("%s: %s", what, logs.kind(error), extra={"table": number})
        return
    logger.error(what, exc_info=error, extra={"table": number})
    if number and is_in_the_rules(error):
        # A save that does not load cannot be paused either. That is in the log already.
        with suppress(Exception):
            await _halt(room, number)


def is_in_the_rules(error: Exception) -> bool:
    modules = (frame.f_globals["__name__"] for frame, _ in traceback.walk_tb(error.__traceback__))
    return any(name.startswith("games.") for name in modules)


async def _halt(room: Room, number: int) -> None:
    async with room.locked(number) as (db, table):
        if table.row.status == Status.PLAYING and not table.row.pause:
            await pauses.pause(db, table, Pause.IDLE, room.now(), NEWS)
