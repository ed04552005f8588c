"""13.1.4: how much of the earlier turns' reports a map still shows."""

from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Report, Search
from games.nightfighter.terms import Phase
from games.nightfighter.view import SortieView

FADING = (1.0, 1.0, 0.9, 0.78, 0.66)  # A mark's strength, by its age in turns.
AFTER_THE_LIGHTS = (Phase.TALLY, Phase.COMBAT, Phase.END)


def recent(view: SortieView) -> list[Report]:
    """Newest first. Once the game is over, none has faded."""
    return [it for it in view.reports[::-1] if view.result or view.turn - it.turn < len(FADING)]


def strength(view: SortieView, turn: int) -> float:
    return FADING[min(view.turn - turn, 2 if view.result else len(FADING) - 1)]


def latest(view: SortieView) -> Report | None:
    """The report whose search counters are still on the map (13.1.3)."""
    reports = [] if view.result else view.reports[:-3:-1]
    return next((it for it in reports if it.searches), None)


def latest_searches(view: SortieView) -> list[Search]:
    report = latest(view)
    return report.searches if report else []


def stirred(kit: Kit, view: SortieView) -> dict[str, list[int]]:
    """14.2.1: each zone's recent turns with a search marker. A flare zone's says nothing."""
    turns: dict[str, list[int]] = {}
    for report in reversed(recent(view)):
        for zone in report.zones:
            if zone not in kit.flares:
                turns.setdefault(zone, []).append(report.turn)
    return turns


def stirring(kit: Kit, view: SortieView) -> list[str]:
    """The zones that had a search marker when the lights last searched."""
    last = view.turn - (view.phase not in AFTER_THE_LIGHTS)
    return [zone for zone, turns in stirred(kit, view).items() if turns[-1] >= last]
