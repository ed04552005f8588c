"""Who holds what: the German wash, the front line and the pockets."""

from games.fab_bulge.terms import ALLIED, GERMAN
from renderers.colours import mixed
from renderers.fab_bulge import colours as c
from renderers.fab_bulge import masks
from renderers.fab_bulge.chart import KEY_SIZE, Chart
from renderers.fab_bulge.geography import shapes
from renderers.fab_bulge.situation import Situation
from renderers.shapes import area as filled
from renderers.shapes import stroke
from renderers.shelves import PIECES
from renderers.sprites import Sprite, block, icon, row

RIVER_GAP, ZONE_GAP = 0.45, 0.2


@PIECES.keeps
def held_key() -> Sprite:
    held = block((KEY_SIZE + 3, KEY_SIZE), mixed(c.TERRAIN[1], c.OCCUPIED, c.OCCUPATION))
    return row(block((5, KEY_SIZE), c.FRONT), held, gap=0)


def pocket_key() -> Sprite:
    hatch = stroke("M-46 0L0-46M-46 46L46-46M0 46L46 0", c.FRONT, 12, 0.5)
    return icon(filled("M-50-50H50V50H-50Z", c.TERRAIN[0]) + hatch, KEY_SIZE)


def draw(chart: Chart, now: Situation) -> None:
    scale, kit = chart.zoom.scale, chart.kit
    german = [area for area in chart.glimpsed if now.front.holder(area) == GERMAN]
    for area in german:
        chart.paint(masks.wash(area, scale), c.OCCUPIED)
        chart.key["German-held"] = held_key()
    for area in now.cut_off:
        if area in chart.glimpsed:
            chart.paint(masks.hatching(area, scale), c.FRONT)
            chart.key["cut off"] = pocket_key()
    for area in german:
        for other in shapes()[area].sides:
            if other in kit.areas and now.front.holder(other) == ALLIED:
                chart.paint(masks.bank(area, other, scale, _gap(chart, area, other)), c.FRONT)


def _gap(chart: Chart, area: int, other: int) -> float:
    border = chart.kit.borders[area].get(other)
    if border and border.river:
        return RIVER_GAP
    return ZONE_GAP * (chart.kit.areas[area].zone != chart.kit.areas[other].zone)
