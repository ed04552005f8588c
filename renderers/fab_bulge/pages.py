"""The order in which things get room on the map, and the strips round it."""

from renderers.fab_bulge import arrows, control, crop, margins, places, stacks
from renderers.fab_bulge.chart import USUAL, Chart
from renderers.fab_bulge.situation import Situation
from renderers.page import Page
from renderers.strips import caption, elsewhere, legend, news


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


def compose(now: Situation, around: str | None, *, whole: bool) -> Page:
    wanted: list[int] = []
    if around:
        chart = crop.around(now.kit, now.area_named(around))
    elif whole:
        chart = Chart(now.kit, USUAL)
    else:
        weights = crop.action(now)
        chart = crop.showing(now, weights)
        wanted = [area for area, _ in weights.most_common()]
    width = _lay(chart, now).ground.width
    sheets = (
        *margins.header(now, width),
        chart,
        *news(width, now.news),
        elsewhere(width, [now.kit.name(it) for it in wanted if it not in chart.areas]),
        legend(width, margins.key(chart), 26 if whole else 22),
    )
    return Page(sheets, chart.palette)


def frame(now: Situation) -> Page:
    """One turn of a replay."""
    chart = _lay(crop.overview(now), now)
    width = chart.ground.width
    top = caption(width, margins.date(now).replace("ember", ""), margins.standing(now))
    return Page((top, chart, legend(width, margins.frame_key(), 22)), chart.palette)
