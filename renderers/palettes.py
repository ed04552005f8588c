"""The 256 colours of a picture. Mapping to a known palette is far faster than finding one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PIL import Image, ImageColor

from renderers.colours import mixed
from renderers.shelves import BOARDS

STEPS = (0.25, 0.5, 0.75)


class Inks(NamedTuple):
    """`blends` are the pairs that meet at smoothed edges, or show through one another.

    `from_board` is how many of the board's commonest colours join them.
    """

    plain: Sequence[str]
    blends: Sequence[tuple[str, str]] = ()
    from_board: int = 0

    def palette(self, board: Image.Image | None = None) -> bytes:
        colours = [bytes(ImageColor.getrgb(it)) for it in self.plain]
        if board and self.from_board:
            counts: list[Any] = board.getcolors(board.width * board.height) or []
            colours += [bytes(it) for _, it in sorted(counts, reverse=True)[: self.from_board]]
        steps = (mixed(*pair, share) for pair in self.blends for share in STEPS)
        colours += [bytes(ImageColor.getrgb(it)) for it in steps]
        return b"".join(list(dict.fromkeys(colours))[:256])


class _Table:
    """Pillow keeps the nearest entry for each colour that it has met with the palette's image.

    It first drops a colour's lowest two bits. Unless the entries lose theirs too, a colour that
    is in the palette can come out as a darker neighbour.
    """

    weight = 2 * 64**3

    def __init__(self, palette: bytes) -> None:
        self.image = Image.new("P", (1, 1))
        self.image.putpalette(bytes(it & 0b11111100 for it in palette))


@BOARDS.keeps
def _table(palette: bytes) -> _Table:
    return _Table(palette)


def indexed(image: Image.Image, palette: bytes) -> Image.Image:
    """Only its indices are of use: the caller supplies `palette` itself."""
    return image.quantize(palette=_table(palette).image, dither=Image.Dither.NONE)
