"""Cards that belong together lie in a tray, and trays are laid out like words in a paragraph."""

from collections.abc import Sequence
from typing import NamedTuple

from renderers.layout import Box, Size
from renderers.panel import Item
from renderers.sheet import Sheet
from renderers.sprites import Sprite, resized

PAD = 6
GAP = 8


class Tray(NamedTuple):
    """A `british` one lies to the right, facing the raids."""

    name: str
    heading: Sprite
    cards: Sequence[Item]
    ground: str
    edge: str
    british: bool = False


class Spread(NamedTuple):
    """Trays and the sprites in them, measured from their own top left corner."""

    trays: list[tuple[Tray, Box]]
    sprites: list[tuple[Item, Box]]
    height: int

    def draw(self, sheet: Sheet, left: int, top: int) -> None:
        for tray, box in self.trays:
            sheet.fill(box.moved(left, top), tray.ground, tray.edge)
        for (name, sprite), box in self.sprites:
            sheet.place(name, sprite, [box.moved(left, top).middle])


def _flowed(sizes: Sequence[Size], width: int, gap: int) -> list[Box]:
    boxes: list[Box] = []
    x = y = 0
    for across, down in sizes:
        if x and x + across > width:
            x, y = 0, max(box.bottom for box in boxes) + gap
        boxes.append(Box(x, y, x + across, y + down))
        x += across + gap
    return boxes


def _filled(tray: Tray, width: int, scale: float) -> list[tuple[Item, Box]]:
    heading = resized(tray.heading, scale)
    cards = [(name, resized(sprite, scale)) for name, sprite in tray.cards]
    boxes = _flowed([sprite.size for _, sprite in cards], width - 2 * PAD, 4)
    return [
        ((tray.name, heading), Box(0, 0, *heading.size).moved(PAD, PAD)),
        *zip(cards, (box.moved(PAD, PAD + heading.height + 3) for box in boxes), strict=True),
    ]


def spread(trays: Sequence[Tray], width: int, scale: float = 1) -> Spread:
    contents = [_filled(tray, width, scale) for tray in trays]
    sizes = [
        (max(box.right for _, box in it) + PAD, max(box.bottom for _, box in it) + PAD)
        for it in contents
    ]
    boxes = _flowed(sizes, width, GAP)
    ends = {box.top: box.right for box in boxes}
    laid = [
        (tray, box.moved((width - ends[box.top]) * tray.british, 0))
        for tray, box in zip(trays, boxes, strict=True)
    ]
    sprites = [
        (item, inner.moved(box.left, box.top))
        for (_, box), content in zip(laid, contents, strict=True)
        for item, inner in content
    ]
    return Spread(laid, sprites, max((box.bottom for box in boxes), default=0))
