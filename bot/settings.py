"""What the host configures, from the environment or a `.env` file in the working directory."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values
from platformdirs import user_data_path

HOW_TO_GET_A_TOKEN = """To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token. No privileged intent is needed.
  3. Put DISCORD_TOKEN=<the token> in the environment, or in a file named .env here."""
SHARDS = re.compile(r"(\d{1,4})(?:\s*[-–]\s*(\d{1,4}))?\s*(?:/|of)\s*(\d{1,4})")
ADDRESS = re.compile(r"(?:(.+):)?(\d{1,5})")


class SettingsError(Exception):
    """The bot cannot start as it is configured. The text says how to mend that."""


class Shards(NamedTuple):
    """Those that one process holds, out of `total`."""

    held: range = range(1)
    total: int = 1


@dataclass(frozen=True)
class Settings:
    """With no `database_url`, the bot runs a private PostgreSQL under `data`.

    With no `shards`, it holds as many as Discord advises. `api` stands in for Discord's address.
    """

    token: str = field(repr=False)
    database_url: str | None = field(repr=False)
    data: Path
    shards: Shards | None = None
    health: tuple[str, int] | None = None
    json_logs: bool = False
    api: str | None = None

    @classmethod
    def read(cls, *, need_token: bool = True) -> "Settings":
        """The environment overrides the file. A blank value counts as absent."""
        given = {
            name: value.strip()
            for source in (dotenv_values(".env", encoding="utf-8-sig"), os.environ)
            for name, value in source.items()
            if value and value.strip()
        }
        if need_token and "DISCORD_TOKEN" not in given:
            raise SettingsError(f"DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}")
        if (style := given.get("OPSROOM_LOG", "text").lower()) not in ("text", "json"):
            raise SettingsError(f"OPSROOM_LOG is “{style}”. Use text or json.")
        return cls(
            given.get("DISCORD_TOKEN", ""),
            given.get("DATABASE_URL"),
            Path(given.get("OPSROOM_DATA") or user_data_path("opsroom")).expanduser(),
            _shards(given["OPSROOM_SHARDS"]) if "OPSROOM_SHARDS" in given else None,
            _address(given["OPSROOM_HEALTH"]) if "OPSROOM_HEALTH" in given else None,
            style == "json",
            given.get("OPSROOM_DISCORD_API", "").rstrip("/") or None,
        )


def _shards(text: str) -> Shards:
    if found := SHARDS.fullmatch(text):
        first, last, total = int(found[1]), int(found[2] or found[1]), int(found[3])
        if first <= last < total:
            return Shards(range(first, last + 1), total)
    raise SettingsError(
        f"OPSROOM_SHARDS is “{text}”. Give this process's shards, counted from 0, and how many "
        "there are in all: 0/2, or 4-7/8."
    )


def _address(text: str) -> tuple[str, int]:
    found = ADDRESS.fullmatch(text)
    if not found or not 0 < int(found[2]) < 2**16:
        raise SettingsError(f"OPSROOM_HEALTH is “{text}”. Give a port, as 8080 or 0.0.0.0:8080.")
    return (found[1] or "127.0.0.1").strip("[]"), int(found[2])
