"""The order in which things get room on the map, and the strips round it."""

from renderers.fab_bulge import arrows, control, crop, margins, places, stacks
from renderers.fab_bulge import colours as c
from renderers.fab_bulge.chart import USUAL, Chart
from renderers.fab_bulge.situation import Situation
from renderers.page import Page
from renderers.panel import panel
from renderers.strips import caption, legend, news, words

MOST_ELSEWHERE = 12


def _lay(chart: Chart, now: Situation) -> Chart:
    control.draw(chart, now)
    places.bridges(chart, now)
    names = stacks.stand(chart, now)
    if chart.zoom.detail:
        arrows.draw(chart, now.ground.trails)
        stacks.mark(chart, now)
    places.objectives(chart, names)
    if chart.zoom.detail:
        places.entries(chart)
        places.numbers(chart, names)
        places.landmarks(chart)
    return chart


def _elsewhere(chart: Chart, areas: list[int]) -> list[str]:
    away = [chart.kit.name(it) for it in areas if it not in chart.areas]
    if len(away) > MOST_ELSEWHERE:
        away[MOST_ELSEWHERE:] = [f"and {len(away) - MOST_ELSEWHERE} more"]
    return ["Out of the picture:", *away] if away else []


def compose(now: Situation, around: str | None, *, whole: bool) -> Page:
    away = []
    if around:
        chart = crop.around(now.kit, around)
    elif whole:
        chart = Chart(now.kit, USUAL)
    else:
        weights = crop.action(now)
        chart = crop.showing(now, weights)
        away = _elsewhere(chart, [area for area, _ in weights.most_common()])
    width = _lay(chart, now).ground.width
    sheets = (
        *margins.header(now, width),
        chart,
        *news(width, now.news),
        panel(width, c.FRAME, words(away, c.CHALK, width)),
        legend(width, margins.key(chart), 26 if whole else 22),
    )
    return Page(sheets, chart.palette)


def frame(now: Situation) -> Page:
    """One turn of a replay."""
    chart = _lay(crop.overview(now), now)
    width = chart.ground.width
    top = caption(width, margins.date(now).replace("ember", ""), margins.standing(now))
    return Page((top, chart, legend(width, margins.frame_key(), 22)), chart.palette)
