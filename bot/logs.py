"""The log, as text or as a JSON object to a line.

An exception's own words may quote a card, a row or an address with a token in it. So the log gives
its type, its code and its place, and never its message.
"""

import logging
import os
import traceback
from datetime import UTC, datetime

import asyncpg
import discord
import msgspec


def start(token: str, *, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(token, as_json=as_json))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    # A tick that is skipped, because earlier ones are still at work, loses nothing.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    logging.getLogger("aiohttp.access").setLevel(logging.WARNING)


class Formatter(logging.Formatter):
    def __init__(self, token: str, *, as_json: bool) -> None:
        super().__init__()
        self._token, self._as_json = token, as_json

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage().replace(self._token, "[token]"),
        }
        if table := getattr(record, "table", None):
            entry["table"] = table
        frames: list[str] = []
        if record.exc_info and (error := record.exc_info[1]):
            entry["error"], frames = kind(error), _frames(error)
        if self._as_json:
            return msgspec.json.encode(entry | ({"trace": frames} if frames else {})).decode()
        plain = [str(entry.pop(key)) for key in ("time", "level", "logger", "message")]
        line = " ".join([*plain, *(f"{key}={value}" for key, value in entry.items())])
        return "\n    ".join([line, *frames])


def kind(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, discord.HTTPException):
        return f"{name} (HTTP {error.status}, code {error.code})"
    if isinstance(error, asyncpg.PostgresError):
        return f"{name} ({error.sqlstate})"
    if isinstance(error, OSError) and error.errno:
        return f"{name} ({os.strerror(error.errno)})"
    return name


def _frames(error: BaseException) -> list[str]:
    places = [
        f"{frame.filename}:{frame.lineno} in {frame.name}"
        for frame in traceback.extract_tb(error.__traceback__)
    ]
    cause = error.__cause__
    return places + ([f"caused by {kind(cause)}", *_frames(cause)] if cause else [])
