"""What the host configures, from the environment or a `.env` file in the working directory."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

HOW_TO_GET_A_TOKEN = """To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token. No privileged intent is needed.
  3. Put DISCORD_TOKEN=<the token> in the environment, or in a file named .env here."""


class SettingsError(Exception):
    """The bot cannot start as it is configured. The text says how to mend that."""


@dataclass(frozen=True)
class Settings:
    """With no `database_url`, the bot runs a private PostgreSQL under `data`."""

    token: str = field(repr=False)
    database_url: str | None = field(repr=False)
    data: Path

    @classmethod
    def read(cls) -> "Settings":
        """The environment overrides the file. A blank value counts as absent."""
        given = {
            name: value.strip()
            for source in (dotenv_values(".env", encoding="utf-8-sig"), os.environ)
            for name, value in source.items()
            if value and value.strip()
        }
        if "DISCORD_TOKEN" not in given:
            raise SettingsError(f"DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}")
        data = Path(given.get("OPSROOM_DATA") or user_data_path("opsroom")).expanduser()
        return cls(given["DISCORD_TOKEN"], given.get("DATABASE_URL"), data)
