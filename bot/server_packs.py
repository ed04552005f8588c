"""A server's own components: taking them in, and giving them back out."""

import asyncio
import io
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

from bot.room import Room
from db import packs
from games.core import catalogue, pack_files
from games.core.game import Game
from games.core.pack_files import PackError

File = tuple[str, bytes]


async def game_at(room: Room, guild: int, game_id: str) -> Game[Any, Any]:
    """The game on the components that a new table in that server gets."""
    built_in = catalogue.load(game_id)
    return catalogue.load(game_id, await packs.of_server(room.pool, guild, built_in.id))


async def upload(room: Room, guild: int, game_id: str, files: Iterable[File]) -> Game[Any, Any]:
    """The files replace those tables of the server's pack, and the rest of it stays."""
    game = await game_at(room, guild, game_id)
    pack = await asyncio.to_thread(lambda: pack_files.read_files(game, _unpacked(files)))
    await packs.adopt(room.pool, guild, game.id, pack)
    return catalogue.load(game.id, pack)


def replaced(game: Game[Any, Any]) -> list[str]:
    """The tables that are not the built-in ones."""
    usual = catalogue.load(game.id).pack.tables
    return [name for name, text in game.pack.tables.items() if text != usual.get(name)]


def archive(game: Game[Any, Any]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in pack_files.export(game).items():
            zipped.writestr(name, data)
    return buffer.getvalue()


def _unpacked(files: Iterable[File]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for file in files:
        for name, data in _members(*file) if file[0].lower().endswith(".zip") else [file]:
            if name in found:
                raise PackError([f"{name} is there twice. Keep one of them."])
            found[name] = data
    return found


def _members(name: str, data: bytes) -> list[File]:
    """An archive's files, less what Finder and Excel add to a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            named = [(PurePosixPath(each.filename).name, each) for each in zipped.infolist()]
            kept = [it for it in named if not it[1].is_dir() and not it[0].startswith((".", "~$"))]
            pack_files.check_size(member.file_size for _, member in kept)
            return [(short, zipped.read(member)) for short, member in kept]
    except (zipfile.BadZipFile, zlib.error, RuntimeError):
        raise PackError([f"{name} is not a zip file that opens without a password."]) from None
