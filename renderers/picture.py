"""What a renderer gives, and how one is found: `renderers/<game id>` has a `render`."""

import importlib
from enum import StrEnum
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
    module = importlib.import_module(f"renderers.{game.id.replace('-', '_')}")
    picture: Picture = module.render(game, view, scope, since)
    return picture
