"""A view as a picture or in words, by the package `renderers/<game id>`.

One that draws with the kit has these, and any other has `render(game, view, scope, since)`:

- `kit_of(game, view)`: the components, which the rest are given as `kit`.
- `compose(kit, view, scope, since, around)`: a `Page`.
- `sentences(kit, view, scope, since)`: the page in words, the most telling first.
- `place_names(kit, view)`, if it has a map: what `around` may be.
- `near(kit, view, place)`, if it likes: a sentence on what a zoom shows.
- `has_close_up(view)`, if play can move to a board of its own.
"""

import importlib
from enum import StrEnum
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from games.core.game import Game
from games.core.orders import Refusal
from games.core.views import View
from games.core.words import spellings, squash
from renderers import alt

if TYPE_CHECKING:  # Cairo is loaded only once something is drawn.
    from renderers.page import Page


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
    game: Game[Any, Any],
    view: View,
    scope: Scope = Scope.ACTION,
    since: View | None = None,
    around: str | None = None,
) -> Picture:
    """`since` is an earlier view of the same seat's. What differs from it is marked.

    `around` is one of `places`, however it is typed. It is zoomed on, whatever the scope.
    """
    renderer = _renderer(game)
    if around is not None:
        scope, around = Scope.ACTION, place(game, view, around)
    if hasattr(renderer, "render"):
        picture: Picture = renderer.render(game, view, scope, since)
        return picture
    png = compose(game, view, scope, since, around).png()
    kit = renderer.kit_of(game, view)
    words = renderer.sentences(kit, view, Scope.WHOLE if around else scope, since)
    if around:
        near = renderer.near(kit, view, around) if hasattr(renderer, "near") else ""
        words = [f"Zoomed on {around}", near, *words]
    return Picture(png, alt.joined(words))


def compose(
    game: Game[Any, Any],
    view: View,
    scope: Scope = Scope.ACTION,
    since: View | None = None,
    around: str | None = None,
) -> "Page":
    """The page as it is laid out. Its `placed` lists every label and counter."""
    renderer = _renderer(game)
    page: Page = renderer.compose(renderer.kit_of(game, view), view, scope, since, around)
    return page


def describe(game: Game[Any, Any], view: View, since: View | None = None) -> str:
    """The position in plain lines of text, to play by. Names in it are not escaped."""
    renderer = _renderer(game)
    if hasattr(renderer, "render"):
        return render(game, view, since=since).alt
    words = renderer.sentences(renderer.kit_of(game, view), view, Scope.ACTION, since)
    return alt.joined(words, alt.LONGEST_TOLD, "\n")


def places(game: Game[Any, Any], view: View) -> list[str]:
    """What can be zoomed on, names before hexes. Nothing, in a game with no map."""
    renderer = _renderer(game)
    if not hasattr(renderer, "place_names"):
        return []
    return list(dict.fromkeys(renderer.place_names(renderer.kit_of(game, view), view)))


def has_close_up(game: Game[Any, Any], view: View) -> bool:
    """Whether play is on a board of its own, such as a city, which only `ACTION` shows."""
    renderer = _renderer(game)
    return hasattr(renderer, "has_close_up") and bool(renderer.has_close_up(view))


def place(game: Game[Any, Any], view: View, typed: str) -> str:
    """The one of `places` that was meant."""
    names = places(game, view)
    if not names:
        raise Refusal(f"{game.title} has no map to zoom on.")
    if typed in names:
        return typed
    for name in names:
        if squash(typed) in spellings(name):
            return name
    raise Refusal(f"There is no “{typed}” on this map. Name a place on it, such as {names[0]}.")


def _renderer(game: Game[Any, Any]) -> ModuleType:
    return importlib.import_module(f"renderers.{game.id.replace('-', '_')}")
