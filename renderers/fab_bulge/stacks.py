"""Each area's name and counters stand together, and those of a battle stand on a tray."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from renderers.fab_bulge import colours as c
from renderers.fab_bulge import pieces, places
from renderers.fab_bulge.chart import KEY_SIZE, REACH, Chart
from renderers.fab_bulge.pieces import GAP
from renderers.fab_bulge.situation import Situation
from renderers.layout import Box, Point, around
from renderers.panel import Item
from renderers.sheet import Pen, Placed
from renderers.sprites import Sprite, slab

SQUEEZES = ((1, 0.3, 10.3), (0.88, 0.45, 12), (0.76, 0.7, 20))
"""The counters' size, the share of an area's reach that a stack may stray, and its most km."""
RIM = 3
PAD = 4
SHEER = 0.45
EDGE = 3  # Kilometres inside the picture, at which the stack of an area cut by its edge starts.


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


def _fitted(chart: Chart, area: int, plan: list[Placed], stray: float) -> list[Placed]:
    """The stack at the nearest spot where it is clear of all else, and each part is in its area."""
    reach = stray * REACH * chart.zoom.scale
    space = Box.centred(chart.middle(area), (round(4 * REACH * chart.zoom.scale),) * 2)
    others = [it.box.grown(RIM) for it in chart.placed if it.box.overlaps(space)]
    for east, south in around((0, 0), reach):
        boxes = [it.box.moved(round(east), round(south)) for it in plan]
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


def _rim(rows: Sequence[Box]) -> list[Point]:
    """The outline of rows that stand one on another. Where two differ, the wider sets the step."""
    sides = []
    for way in (1, -1):
        edges = [(it[1 + way] + way * PAD, it) for it in rows]
        side: list[Point] = [(edges[0][0], rows[0].top - PAD)]
        for (x, above), (then, below) in pairwise(edges):
            y = below.top - PAD if (then - x) * way > 0 else above.bottom + PAD
            side += [(x, y), (then, y)] * (x != then)
        sides.append([*side, (edges[-1][0], rows[-1].bottom + PAD)])
    return [*sides[0], *reversed(sides[1]), sides[0][0]]


def _tray(chart: Chart, rows: Sequence[Box], edge: str) -> None:
    """The map shows through it, so that the borders and the holder can still be seen."""
    whole = all(0 <= below.top - above.bottom <= 2 * GAP for above, below in pairwise(rows))
    rims = [_rim(rows)] if whole else [_rim([it]) for it in rows]
    chart.tint(rims, c.WHITE, SHEER)
    for rim in rims:
        chart.line(rim, Pen(edge, 4))


def tray_key(edge: str = c.BATTLE) -> Sprite:
    return slab((KEY_SIZE + 10, KEY_SIZE), c.CHALK, edge, 2, 4)


def _row_boxes(boxes: Sequence[Box]) -> list[Box]:
    """One for each row, and none narrower than both its neighbours, so that a tray has no waist."""
    rows = ([it for it in boxes if it.top == top] for top in sorted({it.top for it in boxes}))
    found = [Box(it[0].left, it[0].top, it[-1].right, max(box.bottom for box in it)) for it in rows]
    for at in range(1, len(found) - 1):
        above, row, below = found[at - 1 : at + 2]
        left, right = max(above.left, below.left), min(above.right, below.right)
        found[at] = row._replace(left=min(row.left, left), right=max(row.right, right))
    return found


def _put(chart: Chart, plan: list[Placed]) -> list[Box]:
    for name, box, sprite in plan:
        chart.place(name, sprite, [box.middle])
    return _row_boxes([it.box for it in plan])


def _stand(chart: Chart, now: Situation, area: int) -> list[Box]:
    """A stack that fits nowhere whole is broken up."""
    for plan, stray in _plans(chart, now, area):
        if fitted := _fitted(chart, area, plan, stray):
            return _put(chart, fitted)
    boxes = [chart.settle(area, name, sprite, box.middle) for name, box, sprite in plan]
    return [it for it in boxes if it]


def _well_inside(chart: Chart, area: int, name: Box) -> bool:
    """A name on a border would seem to own its neighbour's star."""
    (x, _), (_, top, _, bottom) = name.middle, name.grown(chart.zoom.name // 2)
    return chart.holds(area, (x, top), (x, bottom))


def _stand_at_edge(chart: Chart, now: Situation, area: int) -> list[Box]:
    """In what shows of an area, whole or not at all. Left bare, the area would seem empty."""
    x, y = chart.middle(area)
    inner = Box(0, 0, *chart.ground.size).grown(-round(EDGE * chart.zoom.scale))
    to_x, to_y = inner.nearest((x, y))
    if not chart.holds(area, (to_x, to_y)):
        return []
    key = dict(chart.key)
    for plan, _ in _plans(chart, now, area):
        moved = [it._replace(box=it.box.moved(round(to_x - x), round(to_y - y))) for it in plan]
        fitted = _fitted(chart, area, moved, 0.5)
        if len(fitted) > 1 or (fitted and _well_inside(chart, area, fitted[0].box)):
            return _put(chart, fitted)
    chart.key = key
    return []


def stand(chart: Chart, now: Situation) -> dict[int, Box]:
    """The most crowded areas choose first. Gives the box at the head of each stack."""
    crowds = Counter([it.area for it in now.front.blocks] + [it.area for it in now.ground.posts])
    stacks = {
        area: _stand(chart, now, area)
        for area in sorted(chart.areas, key=crowds.__getitem__, reverse=True)
    }
    for area in chart.glimpsed:
        if area not in stacks and (boxes := _stand_at_edge(chart, now, area)):
            stacks[area] = boxes
            chart.areas.append(area)
    for area in now.contested:
        if area in stacks:
            edge = c.FRONT if area in now.declared else c.BATTLE
            _tray(chart, stacks[area], edge)
            chart.key["under attack" if area in now.declared else "contested"] = tray_key(edge)
    return {area: boxes[0] for area, boxes in stacks.items() if boxes}


def mark(chart: Chart, now: Situation) -> None:
    for area in chart.areas:
        for name, sprite in pieces.markers(chart, now, area):
            chart.settle(area, f"{name} in {area}", sprite, chart.middle(area))
