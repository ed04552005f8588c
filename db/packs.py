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
