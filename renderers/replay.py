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
    frames = [Image.open(io.BytesIO(render(game, view, Scope.FRAME).png)) for view in views]
    size = max(each.width for each in frames), max(each.height for each in frames)
    while len(gif := _encoded(frames, size)) > most_bytes:
        size = size[0] * 3 // 4, size[1] * 3 // 4
    return gif


def _encoded(frames: Sequence[Image.Image], size: tuple[int, int]) -> bytes:
    first, *rest = (frame.resize(size, Image.Resampling.NEAREST) for frame in frames)
    file = io.BytesIO()
    durations = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()
