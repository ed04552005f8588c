"""Games are found by id: `games/<id>/game.py` names its class `GAME`."""

import importlib
import pkgutil
from functools import cache
from importlib.resources import files
from typing import Any

import games
from games.core.game import Game
from games.core.orders import Refusal
from games.core.packs import Pack
from games.core.words import listed, squash

MOST_PACKS_HELD = 32

_bound: dict[tuple[str, str], Game[Any, Any]] = {}


@cache
def ids() -> tuple[str, ...]:
    found = pkgutil.iter_modules(games.__path__)
    return tuple(sorted(it.name.replace("_", "-") for it in found if it.name != "core"))


def load(game_id: str, pack: Pack | None = None) -> Game[Any, Any]:
    """The game, on its built-in components unless a pack is given."""
    known = {squash(each): each.replace("-", "_") for each in ids()}
    if squash(game_id) not in known:
        raise Refusal(f"There is no game “{game_id}”. Choose {listed(ids(), 'or')}.")
    package = f"games.{known[squash(game_id)]}"
    pack = pack or _built_in(package)
    key = (package, pack.digest)
    if key not in _bound:
        if len(_bound) >= MOST_PACKS_HELD:
            _bound.clear()
        _bound[key] = importlib.import_module(f"{package}.game").GAME(pack)
    return _bound[key]


@cache
def _built_in(package: str) -> Pack:
    return Pack.from_folder(files(package) / "data")
