"""A game's turns as an animated GIF, the one animation that every Discord client plays."""

import io
from collections.abc import Sequence
from typing import Any

from PIL import Image

from games.core.game import Game
from games.core.views import View
from renderers.picture import Scope, render

FRAME_MS = 1200
LAST_FRAME_MS = 5000


def animate(game: Game[Any, Any], views: Sequence[View], most_bytes: int) -> bytes:
    """A frame for each view. Frames are shrunk if that is what it takes to fit `most_bytes`."""
    pngs = [render(game, view, Scope.FRAME).png for view in views]
    widths, heights = zip(*(Image.open(io.BytesIO(png)).size for png in pngs), strict=True)
    size = max(widths), max(heights)
    while len(gif := _encoded(pngs, size)) > most_bytes:
        size = size[0] * 3 // 4, size[1] * 3 // 4
    return gif


def _encoded(pngs: Sequence[bytes], size: tuple[int, int]) -> bytes:
    """Frames are unpacked one at a time, since Pillow keeps its own copy of each."""
    frames = (Image.open(io.BytesIO(png)).resize(size, Image.Resampling.NEAREST) for png in pngs)
    file = io.BytesIO()
    durations = [FRAME_MS] * (len(pngs) - 1) + [LAST_FRAME_MS]
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()
