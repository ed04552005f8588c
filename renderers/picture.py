"""What a renderer gives, and how one is found: `renderers/<game id>` has a `render`."""

import importlib
from enum import StrEnum
from types import ModuleType
from typing import Any, NamedTuple

from games.core.game import Game
from games.core.views import View


class Scope(StrEnum):
    """`ACTION` is cropped to read on a phone. `WHOLE` is the full map.

    `FRAME` is one turn of a replay: it reads on a phone, and its crop is the same all game.
    """

    ACTION = "action"
    WHOLE = "whole"
    FRAME = "frame"


class Picture(NamedTuple):
    png: bytes
    alt: str


def render(
    game: Game[Any, Any], view: View, scope: Scope = Scope.ACTION, since: View | None = None
) -> Picture:
    """`since` is an earlier view of the same seat's. What differs from it is marked."""
    picture: Picture = _renderer(game).render(game, view, scope, since)
    return picture


def has_close_up(game: Game[Any, Any], view: View) -> bool:
    """Whether play is on a board of its own, such as a city, which only `ACTION` shows.

    A renderer with such boards says so by a function of this name.
    """
    renderer = _renderer(game)
    return hasattr(renderer, "has_close_up") and bool(renderer.has_close_up(view))


def _renderer(game: Game[Any, Any]) -> ModuleType:
    return importlib.import_module(f"renderers.{game.id.replace('-', '_')}")
