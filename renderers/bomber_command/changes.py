"""What differs from `since`, the view in which the seat last acted. It is all drawn in blue."""

from games.bomber_command import losses
from games.bomber_command.pieces import Bombing, Pile
from games.bomber_command.terms import COUNTRYSIDE, Area, UnitId
from games.bomber_command.view import NightView
from games.core.hexes import Hex
from games.core.words import counted
from renderers.bomber_command import colours as c
from renderers.bomber_command.chart import Chart
from renderers.layout import Point
from renderers.shapes import hexagon
from renderers.sheet import Pen
from renderers.strips import CHANGED, sample

OUTLINE = Pen(c.NEW, 5)
TRAIL = Pen(c.NEW, 4, (1, 9))


def hexes(chart: Chart, view: NightView, since: NightView) -> set[Hex]:
    """Where a raid has shown itself, bombs or mines have fallen, or a unit has been hit."""
    changed = {each.hex for each in {*view.sightings} - {*since.sightings}}
    changed |= {each.hex for each in {*view.counters} - {*since.counters}}
    changed |= {each.hex for each in {*view.markers} - {*since.markers}}
    changed |= view.score.mines.keys() - since.score.mines.keys()
    dropped = (each for each in view.bomb_markers if each not in since.bomb_markers)
    changed |= {chart.kit.hex_of(each.city) for each in dropped}
    return changed | {hex_ for name in _depleted(view, since) if (hex_ := view.fighters[name].hex)}


def areas(bombing: Bombing, since: NightView | None) -> list[Area]:
    """The areas whose bombs or fires have changed, if the seat last acted on this city map."""
    if since is None or since.bombing is None or since.bombing.city != bombing.city:
        return []
    now, then = bombing.piles, since.bombing.piles
    listed = sorted({*now, *then} - {COUNTRYSIDE})
    return [area for area in listed if now.get(area, Pile()) != then.get(area, Pile())]


def outline_hexes(chart: Chart, view: NightView, since: NightView | None) -> None:
    for hex_ in sorted(hexes(chart, view, since)) if since else ():
        if chart.shows(chart.at(hex_)):
            corners = hexagon(chart.at(hex_), chart.zoom.hex + OUTLINE.width)
            chart.line([*corners, corners[0]], OUTLINE)
            chart.key[CHANGED] = sample(OUTLINE)


def draw_trails(
    chart: Chart, view: NightView, since: NightView | None, spots: dict[UnitId, Point]
) -> None:
    """A dotted line to each unit from the hex where it was, or from its airfield."""
    trails = {}
    for name, spot in spots.items():
        before = since.fighters.get(name) if since else None
        if before and not before.raid:
            start, end = before.hex or chart.kit.units[name].hex, view.fighters[name].hex
            if start != end:
                trails[start, end] = chart.at(start), spot
    for origin, spot in trails.values():
        chart.line([origin, spot], TRAIL)
        chart.line([origin, origin], Pen(c.NEW, 11))
        chart.key["came from"] = sample(TRAIL)


def in_words(view: NightView, since: NightView | None) -> list[str]:
    """The changes that have no place on the map."""
    if since is None:
        return []
    pairs = [
        (it, since.fighters[name]) for name, it in view.fighters.items() if name in since.fighters
    ]
    counts = {
        ("bomber", "lost"): losses.bombers(view) - losses.bombers(since),
        ("Mosquito", "claimed"): losses.claims(view) - losses.claims(since),
        ("fighter", "lost"): view.score.fighters_lost - since.score.fighters_lost,
        ("unit", "up"): sum(now.airborne and not then.airborne for now, then in pairs),
        ("unit", "down"): sum(then.airborne and not now.airborne for now, then in pairs),
        ("unit", "into a raid"): sum(bool(now.raid and not then.raid) for now, then in pairs),
        ("unit", "depleted"): len(_depleted(view, since)),
    }
    facts = [f"{counted(n, noun)} {how}" for (noun, how), n in counts.items() if n > 0]
    if view.air.jamming != since.air.jamming and since.turn:
        facts.append(f"jamming {since.air.jamming} to {view.air.jamming}")
    skies = view.sky.weather.items()
    return facts + [
        f"{zone} now {sky}" for zone, sky in skies if since.sky.weather.get(zone, sky) != sky
    ]


def _depleted(view: NightView, since: NightView) -> list[UnitId]:
    whole = (name for name, fighter in since.fighters.items() if not fighter.depleted)
    return [name for name in whole if view.fighters[name].depleted]
