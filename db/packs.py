"""Packs of components, each stored once under its digest."""

import msgspec

from db.pool import Db
from games.core.packs import Pack


async def store(db: Db, pack: Pack) -> None:
    await db.execute(
        "INSERT INTO packs VALUES ($1, $2) ON CONFLICT DO NOTHING",
        pack.digest,
        msgspec.json.encode(pack),
    )


async def fetch(db: Db, digest: str) -> Pack:
    stored = await db.fetchval("SELECT pack FROM packs WHERE digest = $1", digest)
    return msgspec.json.decode(stored, type=Pack)


async def of_server(db: Db, guild: int, game: str) -> Pack | None:
    query = "SELECT pack FROM server_packs WHERE guild_id = $1 AND game = $2"
    digest = await db.fetchval(query, guild, game)
    return await fetch(db, digest) if digest else None


async def adopt(db: Db, guild: int, game: str, pack: Pack) -> None:
    await store(db, pack)
    await db.execute(
        """INSERT INTO server_packs VALUES ($1, $2, $3)
           ON CONFLICT (guild_id, game) DO UPDATE SET pack = excluded.pack""",
        guild,
        game,
        pack.digest,
    )


async def forsake(db: Db, guild: int, game: str) -> None:
    await db.execute("DELETE FROM server_packs WHERE guild_id = $1 AND game = $2", guild, game)
