"""A whole game in one file: its components, its save and everything told so far."""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Raw, Struct

from games.core import catalogue
from games.core.dice import seed_from
from games.core.events import Event, heard_by
from games.core.game import Game
from games.core.match import Match, among
from games.core.orders import Answer, Refusal
from games.core.packs import Pack
from games.core.players import players
from games.core.seats import Seat

FORMAT = 1
"""Of the file. The save inside it carries its game's format."""


class _Label(Struct):
    opsroom_file: int


class _Contents(_Label):
    game: str
    player_seed: int
    pack: Pack
    save: Raw
    events: list[Event]


@dataclass
class GameFile:
    """`player_seed` is for the computer and the random player, and is apart from the dice's."""

    match: Match
    events: list[Event]
    player_seed: int

    @classmethod
    def start(
        cls,
        game: Game[Any, Any],
        scenario: str | None,
        options: Mapping[str, str],
        seed: int | None,
    ) -> "GameFile":
        dice_seed = secrets.token_hex(32) if seed is None else seed_from(seed)
        match, events = Match.start(game, dice_seed, scenario, options)
        return cls(match, events, Random(seed).getrandbits(32))

    @classmethod
    def read(cls, path: Path) -> "GameFile":
        data = path.read_bytes()
        try:
            if msgspec.json.decode(data, type=_Label).opsroom_file > FORMAT:
                raise Refusal(f"{path} was written by a newer Opsroom. Upgrade to open it.")
            contents = msgspec.json.decode(data, type=_Contents)
            game = catalogue.load(contents.game, contents.pack)
            match = Match.load(game, bytes(contents.save))
        except (ValueError, KeyError, StopIteration, msgspec.DecodeError) as error:
            raise Refusal(f"{path} is not an Opsroom game, or is damaged ({error}).") from error
        return cls(match, contents.events, contents.player_seed)

    def write(self, path: Path) -> None:
        """All or nothing, and readable by its owner alone: it holds every secret."""
        game, path = self.match.game, path.resolve()
        save = Raw(self.match.save())
        contents = _Contents(FORMAT, game.id, self.player_seed, game.pack, save, self.events)
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".opsroom-")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(msgspec.json.encode(contents))
                file.flush()
                os.fsync(handle)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)

    def seat(self, typed: str) -> Seat:
        return Seat(among(typed, self.match.seats, "seat in this game"))

    def answer_by(self, player: str, seat: Seat) -> Answer:
        """What the computer, or another named player, would answer. Asking twice gives the same."""
        self.match.decision(seat)
        known = players(self.match.game)
        choose = known[among(player, list(known), "player")]
        seed = Random(f"{self.player_seed}:{seat}:{self.match.prompt(seat)}").getrandbits(32)
        return choose(self.match.view(seat), heard_by(seat, self.events), seed)


@contextmanager
def editing(path: Path) -> Iterator[GameFile]:
    """Read a game and write it back, unless an error is raised, while other writers wait.

    The lock is on the folder because the file itself is replaced.
    """
    folder = os.open(path.resolve().parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        game_file = GameFile.read(path)
        yield game_file
        game_file.write(path)
    finally:
        os.close(folder)
