"""What every part of the bot works with: the database, the clock and a source of seeds."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from bot.table import Table
from db import company, packs, tables
from db.pool import Connection, Pool
from games.core import catalogue
from games.core.orders import Refusal
from games.core.packs import Pack


@dataclass
class Room:
    """No game lives here: each use reads its table afresh. Packs never change, so some are kept."""

    pool: Pool
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    new_seed: Callable[[], str] = lambda: secrets.token_hex(32)
    reports: Path = Path("reports")
    """The folder in which the host finds the rulings that players report."""
    _packs: dict[str, Pack] = field(default_factory=dict)

    async def table(self, number: int) -> Table:
        """A table to read, as it stood at one moment."""
        async with (
            self.pool.acquire() as db,
            db.transaction(isolation="repeatable_read", readonly=True),
        ):
            return await self.load(db, number)

    @asynccontextmanager
    async def locked(self, number: int) -> AsyncIterator[tuple[Connection, Table]]:
        """A table to change, in a transaction that any exception rolls back."""
        async with self.pool.acquire() as db, db.transaction():
            yield db, await self.load(db, number, lock=True)

    async def load(self, db: Connection, number: int, *, lock: bool = False) -> Table:
        row = await tables.fetch(db, number, lock=lock)
        if row is None:
            raise Refusal(f"There is no table {number}. /games lists yours.")
        game = catalogue.load(row.game, await self._pack(db, row.pack))
        return Table(row, game, *await company.fetch(db, number))

    async def _pack(self, db: Connection, digest: str) -> Pack:
        if digest not in self._packs:
            pack = await packs.fetch(db, digest)
            if len(self._packs) >= catalogue.MOST_PACKS_HELD:
                self._packs.clear()
            self._packs[digest] = pack
        return self._packs[digest]
