"""What differs from `since`, the view in which the seat last acted. It is all drawn in blue."""

from games.core.hexes import Hex
from games.core.words import counted
from games.nightfighter.terms import Status
from games.nightfighter.view import SortieView
from renderers.nightfighter import colours as c
from renderers.nightfighter.chart import Chart
from renderers.nightfighter.symbols import Symbol
from renderers.sheet import Pen
from renderers.strips import CHANGED

OUTLINE = Pen(c.FRESH, 5)


def hexes(view: SortieView, since: SortieView) -> set[Hex]:
    """Where a bomber has shown itself, been lost or been hit, or a fighter has been hit."""
    known = {(it.hex, it.seen_hits) for it in since.markers}
    changed = {it.hex for it in view.markers if (it.hex, it.seen_hits) not in known}
    changed.update(view.score.kills[len(since.score.kills) :])
    before = {report.turn: report for report in since.reports}
    for report in view.reports:
        then = before.get(report.turn)
        changed.update(spot.hex for spot in report.lost[len(then.lost) if then else 0 :])
    return changed | {view.fighters[name].hex for name in _hits(view, since)}


def outline_hexes(chart: Chart, view: SortieView, since: SortieView | None) -> None:
    for hex_ in sorted(hexes(view, since)) if since else ():
        if chart.surround([hex_], OUTLINE):
            chart.explain(CHANGED, Symbol.CHANGED)


def in_words(view: SortieView, since: SortieView | None) -> list[str]:
    if since is None:
        return []
    now, then = view.score, since.score
    facts = []
    if (kills := len(now.kills) - len(then.kills)) > 0:
        facts.append(f"{counted(kills, 'bomber')} shot down")
    if (contacts := _contacts(view) - _contacts(since)) > 0:
        facts.append(counted(contacts, "radar contact"))
    for name, hits in _hits(view, since).items():
        down = view.fighters[name].status is Status.DOWN
        facts.append(f"{name} is down" if down else f"{counted(hits, 'hit')} on {name}")
    if (torpedoes := now.torpedoes + now.lit_torpedoes - then.torpedoes - then.lit_torpedoes) > 0:
        facts.append(f"{counted(torpedoes, 'torpedo', 'torpedoes')} launched")
    if bool(view.flare_until) != bool(since.flare_until):
        facts.append("ships lit by flares" if view.flare_until else "flares out")
    return facts


def _contacts(view: SortieView) -> int:
    return sum(search.contact for report in view.reports for search in report.searches)


def _hits(view: SortieView, since: SortieView) -> dict[str, int]:
    taken = {name: view.fighters[name].hits - it.hits for name, it in since.fighters.items()}
    return {name: hits for name, hits in taken.items() if hits > 0}
