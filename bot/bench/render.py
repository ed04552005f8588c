"""A warm picture of each game, beside the same picture drawn by CairoSVG from one document."""

import ctypes
import ctypes.util
import time
from collections.abc import Callable
from functools import cache
from statistics import median
from typing import Any

import cairosvg
import msgspec

from bot.bench import Figure, Figures
from games.core import catalogue
from games.core.dice import seed_from
from games.core.events import heard_by
from games.core.game import Game
from games.core.match import Match
from games.core.views import View
from renderers.lettering import FONTS
from renderers.picture import Scope, compose, render

SEED = 1
ROUNDS = 5
BUSIEST = {"burning-blue": "london", "fab-bulge": "campaign", "nightfighter": "tame-boar"}
"""Scenarios. Any other game plays its first."""


def measure(scope: Scope = Scope.WHOLE) -> Figures:
    """The whole map is the fair test: a crop's document would hold the board beyond its edges."""
    games = map(catalogue.load, catalogue.ids())
    return {game.id: figure(game, *crowded(game), scope) for game in games}


def crowded(game: Game[Any, Any]) -> tuple[View, View | None]:
    """The prompt of a computer game whose view holds most, and its seat's view before that."""
    match, events = Match.start(game, seed_from(SEED), BUSIEST.get(game.id))
    prompts: list[tuple[View, View | None]] = []
    before: dict[str, View] = {}
    while match.waiting:
        view = match.view(seat := match.waiting[0])
        prompts.append((view, before.get(seat)))
        before[seat] = view
        events += match.answer(seat, game.computer(view, heard_by(seat, events), SEED))
    return max(prompts, key=lambda it: len(msgspec.json.encode(it[0])))


def figure(game: Game[Any, Any], view: View, since: View | None, scope: Scope) -> Figure:
    """Medians of CPU time. Ours runs from the view to the PNG and its alt text.

    The baseline is handed its document, with every label already in its place.
    """
    svg = compose(game, view, scope, since).svg()
    ways = (lambda: render(game, view, scope, since)), (lambda: by_cairosvg(svg))
    _, *warm = ([_milliseconds(way) for way in ways] for _ in range(1 + ROUNDS))
    ours, baseline = (round(median(each), 1) for each in zip(*warm, strict=True))
    return Figure(ours, baseline, "ms")


def by_cairosvg(svg: bytes) -> bytes:
    _lend_fonts()
    png: bytes = cairosvg.svg2png(bytestring=svg)
    return png


@cache
def _lend_fonts() -> None:
    """Cairo finds fonts through Fontconfig. Without that, it letters in the system's own."""
    if library := ctypes.util.find_library("fontconfig"):
        ctypes.CDLL(library).FcConfigAppFontAddDir(None, bytes(FONTS))


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)
