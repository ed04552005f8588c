"""Who holds what: the German wash, the front line and the pockets."""

from PIL import Image, ImageDraw

from games.fab_bulge.terms import ALLIED, GERMAN
from renderers.colours import mixed
from renderers.fab_bulge import colours as c
from renderers.fab_bulge import masks
from renderers.fab_bulge.chart import KEY_SIZE, Chart
from renderers.fab_bulge.geography import shapes
from renderers.fab_bulge.situation import Situation
from renderers.sprites import Sprite

RIVER_GAP, ZONE_GAP = 0.45, 0.2


def _swatch(ground: str) -> Sprite:
    return Image.new("RGBA", (KEY_SIZE + 8, KEY_SIZE), ground)


def held_key() -> Sprite:
    image = _swatch(mixed(c.TERRAIN[1], c.OCCUPIED, c.OCCUPATION))
    image.paste(c.FRONT, (0, 0, 5, KEY_SIZE))
    return image


def pocket_key() -> Sprite:
    image = _swatch(c.TERRAIN[0])
    for x in range(6, 2 * image.width, 12):
        ImageDraw.Draw(image).line([(x, 0), (0, x)], mixed(c.TERRAIN[0], c.FRONT, 0.5), 3)
    return image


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
