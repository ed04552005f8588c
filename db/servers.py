"""What a server's moderators have set."""

from dataclasses import astuple, dataclass
from datetime import datetime

from db.pool import Db


@dataclass(frozen=True)
class Server:
    """Where tables open, which role hears of them, and their time unless the opener gives one."""

    channel_id: int | None = None
    role_id: int | None = None
    time: str | None = None
    timeout: str | None = None


async def fetch(db: Db, guild: int) -> Server:
    query = "SELECT channel_id, role_id, time, timeout FROM servers WHERE guild_id = $1"
    row = await db.fetchrow(query, guild)
    return Server(**row) if row else Server()


async def put(db: Db, guild: int, server: Server) -> None:
    await db.execute(
        """INSERT INTO servers VALUES ($1, $2, $3, $4, $5) ON CONFLICT (guild_id)
           DO UPDATE SET channel_id = $2, role_id = $3, time = $4, timeout = $5""",
        guild,
        *astuple(server),
    )


async def claim_ping(db: Db, guild: int, now: datetime, unless_since: datetime) -> bool:
    """Whether the role may be pinged, in which case it counts as pinged now."""
    query = """UPDATE servers SET pinged_at = $2
               WHERE guild_id = $1 AND (pinged_at IS NULL OR pinged_at <= $3) RETURNING true"""
    return bool(await db.fetchval(query, guild, now, unless_since))
