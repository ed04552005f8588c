"""What a renderer gives, and how one is found: `renderers/<game id>` has a `render`."""

import importlib
from enum import StrEnum
from typing import Any, NamedTuple

from games.core.game import Game
from games.core.views import View


class Scope(StrEnum):
    """`ACTION` is cropped to read on a phone. `WHOLE` is the full map."""

    ACTION = "action"
    WHOLE = "whole"


class Picture(NamedTuple):
    png: bytes
    alt: str


def render(game: Game[Any, Any], view: View, scope: Scope = Scope.ACTION) -> Picture:
    module = importlib.import_module(f"renderers.{game.id.replace('-', '_')}")
    picture: Picture = module.render(game, view, scope)
    return picture
