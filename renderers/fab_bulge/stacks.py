"""Each area's name and counters stand together, and those of a battle stand on a tray."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw

from renderers.fab_bulge import colours as c
from renderers.fab_bulge import pieces, places
from renderers.fab_bulge.chart import KEY_SIZE, REACH, Chart
from renderers.fab_bulge.pieces import GAP
from renderers.fab_bulge.situation import Situation
from renderers.layout import Box, Point, around
from renderers.panel import Item
from renderers.sheet import Placed
from renderers.sprites import Sprite

SQUEEZES = ((1, 0.3, 10.3), (0.88, 0.45, 12), (0.76, 0.7, 20))
"""The counters' size, the share of an area's reach that a stack may stray, and its most km."""
RIM = 3
SHEER = "48"


def _arranged(rows: Sequence[list[Item]], middle: Point) -> list[Placed]:
    heights = [max(sprite.height for _, sprite in it) + GAP for it in rows]
    plan, top = [], round(middle[1] - sum(heights) / 2)
    for items, height in zip(rows, heights, strict=True):
        left = round(middle[0] - sum(sprite.width + GAP for _, sprite in items) / 2)
        for name, sprite in items:
            plan.append(
                Placed(name, Box(left, top, left + sprite.width, top + sprite.height), sprite)
            )
            left += sprite.width + GAP
        top += height
    return plan


def _shifted(box: Box, east: int, south: int) -> Box:
    return Box(box.left + east, box.top + south, box.right + east, box.bottom + south)


def _fitted(chart: Chart, area: int, plan: list[Placed], stray: float) -> list[Placed]:
    """The stack at the nearest spot where it is clear of all else, and each part is in its area."""
    reach = stray * REACH * chart.zoom.scale
    space = Box.centred(chart.middle(area), (round(4 * REACH * chart.zoom.scale),) * 2)
    others = [it.box.grown(RIM) for it in chart.placed if it.box.overlaps(space)]
    for east, south in around((0, 0), reach):
        boxes = [_shifted(it.box, round(east), round(south)) for it in plan]
        if (
            all(chart.shows(it[:2]) and chart.shows(it[2:]) for it in boxes)
            and not any(box.overlaps(other) for other in others for box in boxes)
            and chart.holds(area, *(it.middle for it in boxes))
        ):
            return [it._replace(box=box) for it, box in zip(plan, boxes, strict=True)]
    return []


def _plans(chart: Chart, now: Situation, area: int) -> Iterator[tuple[list[Placed], float]]:
    label = places.label(chart, now, area)
    for share, stray, tallest in SQUEEZES:
        rows = [
            [(f"{name} in {area}", sprite) for name, sprite in it]
            for it in pieces.rows(chart, now, area, share)
        ]
        plan = _arranged([[label], *rows] if label else rows, chart.middle(area))
        height = max(it.box.bottom for it in plan) - plan[0].box.top if plan else 0
        if height <= tallest * chart.zoom.scale or share == SQUEEZES[-1][0]:
            yield plan, stray


def _tray(ground: Image.Image, boxes: Sequence[Box], edge: str) -> None:
    """The map shows through it, so that the borders and the holder can still be seen."""
    left, top = (min(it[axis] for it in boxes) - 2 * RIM for axis in (0, 1))
    right, bottom = (max(it[axis] for it in boxes) + 2 * RIM for axis in (2, 3))
    tray = Image.new("RGBA", (right - left, bottom - top))
    for colour, rim in ((edge, 2 * RIM), (c.WHITE + SHEER, RIM - 1)):
        for box in boxes:
            ImageDraw.Draw(tray).rounded_rectangle(
                _shifted(box.grown(rim), -left, -top), rim + 2, colour
            )
    ground.paste(tray, (left, top), tray)


def tray_key() -> Sprite:
    image = Image.new("RGB", (KEY_SIZE + 10, KEY_SIZE), c.KEY)
    _tray(image, [Box(0, 0, *image.size).grown(-2 * RIM)], c.BATTLE)
    return image.convert("RGBA")


def _row_boxes(boxes: Sequence[Box]) -> list[Box]:
    """One for each row, and none narrower than both its neighbours, so that a tray has no waist."""
    rows = ([it for it in boxes if it.top == top] for top in sorted({it.top for it in boxes}))
    found = [Box(it[0].left, it[0].top, it[-1].right, max(box.bottom for box in it)) for it in rows]
    for at in range(1, len(found) - 1):
        above, row, below = found[at - 1 : at + 2]
        left, right = max(above.left, below.left), min(above.right, below.right)
        found[at] = row._replace(left=min(row.left, left), right=max(row.right, right))
    return found


def _stand(chart: Chart, now: Situation, area: int) -> list[Box]:
    """A stack that fits nowhere whole is broken up."""
    for plan, stray in _plans(chart, now, area):
        if fitted := _fitted(chart, area, plan, stray):
            for name, box, sprite in fitted:
                chart.place(name, sprite, [box.middle])
            return _row_boxes([it.box for it in fitted])
    boxes = [chart.settle(area, name, sprite, box.middle) for name, box, sprite in plan]
    return [it for it in boxes if it]


def stand(chart: Chart, now: Situation) -> dict[int, Box]:
    """The most crowded areas choose first. Gives the box at the head of each stack."""

    crowds = Counter([it.area for it in now.front.blocks] + [it.area for it in now.ground.posts])
    stacks = {
        area: _stand(chart, now, area)
        for area in sorted(chart.areas, key=crowds.__getitem__, reverse=True)
    }
    for area in now.contested:
        if area in stacks:
            _tray(chart.ground, stacks[area], c.FRONT if area in now.declared else c.BATTLE)
            chart.key["contested"] = tray_key()
    return {area: boxes[0] for area, boxes in stacks.items() if boxes}


def mark(chart: Chart, now: Situation) -> None:
    for area in chart.areas:
        for name, sprite in pieces.markers(chart, now, area):
            chart.settle(area, f"{name} in {area}", sprite, chart.middle(area))
