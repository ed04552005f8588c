"""19: each zone's weather, as shading and a tag on the table, and in words beneath it."""

from collections import defaultdict
from statistics import fmean

from games.burning_blue.sky import Cloud, Sky, column
from games.burning_blue.terms import LEVEL, SEAS, SECTORS, Zone
from renderers.burning_blue import colours as c
from renderers.burning_blue.chart import Chart
from renderers.burning_blue.symbols import Symbol
from renderers.layout import Point
from renderers.lettering import Face, Style, printed, written
from renderers.panel import panel
from renderers.shapes import stroke
from renderers.sheet import Sheet
from renderers.shelves import PIECES
from renderers.sprites import Sprite, block, plate, row, shape, stamped, symbol

SIGNS = {
    Cloud.CLEAR: Symbol.SUN,
    Cloud.PATCHY: Symbol.PATCHY,
    Cloud.HAZE: Symbol.HAZE,
    Cloud.BROKEN: Symbol.CLOUD,
    Cloud.DENSE_HAZE: Symbol.HAZE,
    Cloud.MIST: Symbol.MIST,
    Cloud.RAIN: Symbol.RAIN,
    Cloud.OVERCAST: Symbol.OVERCAST,
}
FEWEST_HEXES = 5  # Of a zone in the crop, for it to be named.


def faces(sky: Sky, zone: Zone) -> list[str]:
    """6.3.4: London has its haze too. A clear zone has none."""
    both = sky.zones.get(zone, "clear"), sky.haze if zone is Zone.LONDON else "clear"
    return [face for face in both if max(column(face))]


def _worst(sky: Sky, zone: Zone) -> Cloud:
    """Rain has overcast above it, but it is the rain that a player must know of."""
    levels = column(*faces(sky, zone))
    return Cloud.RAIN if Cloud.RAIN in levels else max(levels)


def zones_in(chart: Chart) -> dict[Zone, list[Point]]:
    found = defaultdict(list)
    for ground, at in chart.hexes:
        found[ground.zone].append(at)
    return {zone: found[zone] for zone in Zone if zone in found}


@PIECES.keeps
def _hatching(size: int, *, bad: bool) -> Sprite:
    d = "M-34 16L-18-20M-10 34L16-26M16 30L34-10" if bad else "M-22 22H4M-2 34H20"
    return shape(stroke(d, c.MURK, 130 / size, 0.75), size, size, "-50 -50 100 100")


def shade(chart: Chart, sky: Sky) -> None:
    """19.1.2: bad weather is hatched, and the grade above it flecked."""
    worst = {zone: _worst(sky, zone) for zone in Zone}
    for ground, at in chart.hexes:
        cloud = max(worst[ground.zone], worst[ground.border or ground.zone])
        if cloud >= Cloud.BROKEN:
            chart.wash(_hatching(chart.zoom.hex, bad=cloud.bad), at)
            meaning = "bad weather" if cloud.bad else "broken cloud, dense haze"
            chart.key[meaning] = stamped(block((32, 28), c.SEA), _hatching(28, bad=cloud.bad))


def _tag(chart: Chart, sky: Sky, zone: Zone) -> Sprite:
    """The worst cloud and its heights."""
    levels, worst = column(*faces(sky, zone)), _worst(sky, zone)
    heights = [level * LEVEL for level, cloud in enumerate(levels) if cloud >= worst]
    span = "–".join(map(str, sorted({heights[0], heights[-1]})))
    text = written(span, Style(chart.size(0.85), c.WHITE))
    sign = symbol(SIGNS[worst], chart.size(1))
    return plate(row(sign, text, gap=2), c.SLATE, c.SLATE, radius=12)


def label_zones(chart: Chart, sky: Sky) -> None:
    """A label stays in its own zone, or is left to the strip beneath the map."""
    for zone, hexes in zones_in(chart).items():
        if len(hexes) < FEWEST_HEXES:
            continue
        x, y = fmean(at[0] for at in hexes), fmean(at[1] for at in hexes)
        inner = sorted(hexes, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)[:60]
        if chart.zoom.whole or zone not in SECTORS:
            colour, halo = (c.SEA_NAME, c.SEA) if zone in SEAS else (c.BOUNDARY, c.LAND)
            text = f"{zone} · {chart.kit.group(zone)} Gp" if zone in chart.kit.sectors else zone
            label = printed(text.upper(), Style(chart.size(1.1), colour, halo, Face.ITALIC))
            chart.place(f"zone {zone}", label, inner, chart.is_clear)
        if faces(sky, zone):
            name, tag = f"weather of {zone}", _tag(chart, sky, zone)
            if not chart.place(name, tag, inner, chart.is_clear):
                chart.place(name, tag, inner)


def in_words(sky: Sky, zones: list[Zone]) -> dict[str, list[Zone]]:
    """The zones that are not clear, by their weather, the worst first."""
    found = defaultdict(list)
    for zone in sorted(zones, key=lambda zone: -_worst(sky, zone)):
        if layers := faces(sky, zone):
            found[", ".join(layers).replace("-", "–")].append(zone)
    return found


def forecast(chart: Chart, sky: Sky, size: int) -> list[Sheet]:
    if not sky.zones:
        return []
    width, items = chart.ground.width, []
    cloudy = in_words(sky, list(zones_in(chart)))
    for layers, zones in cloudy.items():
        sign = symbol(SIGNS[_worst(sky, zones[0])], size + 4)
        where = written(", ".join(zones), Style(size, c.CHALK_DIM, room=width // 2))
        what = written(layers, Style(size, c.CHALK, room=width // 3))
        items.append((f"forecast: {layers}", row(sign, what, where, gap=6)))
    rest = printed("clear elsewhere" if cloudy else "clear skies", Style(size, c.CHALK))
    items.append(("forecast: clear", row(symbol(Symbol.SUN, size + 4), rest, gap=6)))
    return [panel(width, c.FRAME_LIGHT, items, gap=size)]
