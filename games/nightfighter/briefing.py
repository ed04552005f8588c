"""A view in words."""

from collections.abc import Iterator

from games.core.views import Briefing
from games.core.words import capitalised, counted, figure, listed
from games.nightfighter import grid, odds, teaching
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Bomber, Fighter, Marker
from games.nightfighter.rules.fog import sighted
from games.nightfighter.rules.radar import in_words
from games.nightfighter.terms import Status
from games.nightfighter.view import SortieView

GONE = {Status.WAITING: "is not yet on the map", Status.LEFT: "has left", Status.DOWN: "is down"}


def briefing(kit: Kit, view: SortieView, orders: list[str]) -> Briefing:
    return Briefing(tuple(_headlines(kit, view)), tuple(_details(kit, view)), (), tuple(orders))


def _headlines(kit: Kit, view: SortieView) -> Iterator[str]:
    if view.turn:
        it, kills = kit.conditions, counted(len(view.score.kills), "kill")
        points = f"{figure(odds.points(kit, view.score))} of {figure(it.win)} points"
        flares = f" · ships lit until turn {view.flare_until}" * bool(view.flare_until)
        yield f"Turn {view.turn} of {it.turns} · {kills} · {points}{flares}"
    yield from map(marker_in_words, view.markers)


def marker_in_words(marker: Marker) -> str:
    held = [f"seen by {listed(marker.tallied_by)}"] * bool(marker.tallied_by)
    held += [f"on the AI of {listed(marker.fixed_by)}"] * bool(marker.fixed_by)
    held += [f"lit by zone {marker.lit}"] * bool(marker.lit)
    held += [f"{counted(marker.seen_hits, 'hit')} on it"] * bool(marker.seen_hits)
    return f"{capitalised(sighted(marker))}: {', '.join(held) or 'just seen'}."


def _details(kit: Kit, view: SortieView) -> Iterator[str]:
    yield teaching.sky(kit, view.sky)
    for fighter in view.fighters.values():
        yield f"{teaching.fighter(kit, fighter)} {_state(view, fighter)}"
    last = next((report for report in reversed(view.reports) if report.searches), None)
    if last:
        yield f"On turn {last.turn}: {' '.join(map(in_words, last.searches))}"
    yield from map(_truth, view.bombers)
    yield from filter(None, [teaching.raid(kit), teaching.defences(kit), teaching.victory(kit)])
    yield teaching.LESSONS[view.scenario].new_rules


def _state(view: SortieView, it: Fighter) -> str:
    if not it.flying:
        return f"It {GONE[it.status]}."
    facts = [f"in {it.hex}", f"heading {grid.COMPASS[it.facing]}"]
    facts += [f"with {counted(it.hits, 'hit')}"] * bool(it.hits)
    facts += [f"{counted(it.dives, 'dive')} above the bombers"] * bool(it.dives)
    facts += [f"blind to the end of turn {it.blind_until}"] * it.blind(view.turn)
    return f"It is {', '.join(facts)}."


def _truth(it: Bomber) -> str:
    if it.status is Status.WAITING:
        return f"{it.name} waits to enter at {it.hex}."
    facts = [f"is in {it.hex}" if it.flying else GONE[it.status]]
    facts += [counted(it.hits, "hit")] * bool(it.hits) + ["alert"] * (it.alert and it.flying)
    return f"{it.name}, {it.role}, {', '.join(facts)}."
