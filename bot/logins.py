"""Paces logins to the gateway, since Discord resets a token that makes too many in a day.

Discord keeps the count, so it holds across restarts and processes.
"""

import asyncio
import logging
from typing import TypedDict

import discord

logger = logging.getLogger(__name__)

FREE_SHARE = 0.1
RESERVE = 20
LONGEST_WITH_A_SOCKET_OPEN = 45


class SessionStartLimit(TypedDict):
    """`reset_after` is in milliseconds."""

    total: int
    remaining: int
    reset_after: int


def delay(limit: SessionStartLimit, shards: int) -> float:
    """Seconds. After a tenth of the day's logins, the rest are spread over what is left of it."""
    spare, left = limit["remaining"] - RESERVE, limit["reset_after"] / 1000
    if limit["total"] - limit["remaining"] < limit["total"] * FREE_SHARE:
        return 0
    return left * shards / spare if spare > shards else left


async def wait_to_start(limit: SessionStartLimit, shards: int) -> None:
    if seconds := delay(limit, shards):
        logger.warning(
            "%d logins are left today, so this one waits %d s", limit["remaining"], seconds
        )
        await asyncio.sleep(seconds)


async def wait_to_rejoin(client: discord.Client) -> None:
    """Discord closes a socket that is kept waiting, so only the reserve is a bar here."""
    *_, limit = await client.http.get_bot_gateway()
    seconds = delay(limit, 1)
    barred = limit["remaining"] <= RESERVE
    await asyncio.sleep(seconds if barred else min(seconds, LONGEST_WITH_A_SOCKET_OPEN))
