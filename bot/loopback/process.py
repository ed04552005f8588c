"""`opsroom run` as a process of its own, pointed at the stand-in."""

import asyncio
import os
import sys
from pathlib import Path

from bot.loopback.server import Loopback, until

TOKEN = "loopback.token.that-no-log-may-hold"
PATIENCE_SECONDS = 120


class Process:
    """It holds one shard. Its output goes to `log`, across restarts."""

    _running: asyncio.subprocess.Process | None = None

    def __init__(
        self,
        loopback: Loopback,
        dsn: str,
        folder: Path,
        shard: tuple[int, int] = (0, 1),
        **settings: str,
    ) -> None:
        self.loopback, self.folder, self.shard = loopback, folder, shard[0]
        self.log = folder / f"shard-{self.shard}.log"
        self.settings = {
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": dsn,
            "OPSROOM_DATA": str(folder),
            "OPSROOM_DISCORD_API": loopback.api,
            "OPSROOM_SHARDS": "{}/{}".format(*shard),
            "OPSROOM_LOG": "json",
            "OPSROOM_HEALTH": "",
            **settings,
        }

    @property
    def pid(self) -> int:
        assert self._running is not None
        return self._running.pid

    @property
    def alive(self) -> bool:
        return self._running is not None and self._running.returncode is None

    async def launch(self) -> None:
        with self.log.open("ab") as log:
            self._running = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", "run"),
                cwd=self.folder,
                env=os.environ | self.settings,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> None:
        """Launch it, and wait for its login."""
        gateway = self.loopback.gateway
        await until(lambda: not gateway.is_up(self.shard), PATIENCE_SECONDS)
        await self.launch()
        await until(lambda: gateway.is_up(self.shard) or not self.alive, PATIENCE_SECONDS)
        if not gateway.is_up(self.shard):
            raise RuntimeError(f"The bot did not start:\n{self.log.read_text()[-2000:]}")

    async def kill(self) -> None:
        if self._running and self.alive:
            self._running.kill()
            await self._running.wait()
