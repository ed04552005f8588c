"""The map in words, the most telling facts first."""

from games.core.words import counted
from games.nightfighter import grid
from games.nightfighter.briefing import marker_in_words
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Fighter
from games.nightfighter.rules.radar import in_words
from games.nightfighter.view import SortieView
from renderers.alt import listing
from renderers.nightfighter import changes, margins, record
from renderers.strips import SINCE


def _fighter(view: SortieView, it: Fighter) -> str:
    facts = [f"{it.name} is in {it.hex}", f"heading {grid.COMPASS[it.facing]}"] * it.flying
    if it.flying:
        facts += [counted(it.hits, "hit")] * bool(it.hits)
        facts += [f"{counted(it.dives, 'dive')} high"] * bool(it.dives)
        facts += ["blind"] * it.blind(view.turn) + ["tail warning"] * it.warned
    would = "and would" if facts else f"{it.name} would"
    if view.sketch and (end := view.sketch.ends.get(it.name)):
        facts.append(f"{would} be in {end.hex} heading {grid.COMPASS[end.facing]}")
    elif view.sketch and it.name in view.sketch.courses:
        facts.append(f"{would} leave the map")
    return ", ".join(facts)


def of_map(kit: Kit, view: SortieView, since: SortieView | None) -> list[str]:
    latest, drafted = record.latest(view), view.sketch.searches if view.sketch else ()
    lost = (f"{spot.hex} on turn {it.turn}" for it in record.recent(view) for spot in it.lost)
    return [
        f"Plot of the night sky, bombers flying up it. {margins.heading(kit, view)}",
        listing(SINCE, changes.in_words(view, since)),
        *(_fighter(view, fighter) for fighter in view.fighters.values()),
        *margins.absent(kit, view),
        *map(marker_in_words, view.markers),
        listing("True places", (f"{it.name} in {it.hex}" for it in view.bombers if it.flying)),
        f"On turn {latest.turn}: {' '.join(map(in_words, latest.searches))}" if latest else "",
        listing("To search", (f"{it.counter} at {it.hex}" for it in drafted)),
        listing("Zones with a bomber in them", record.stirring(kit, view)),
        listing("Lost", lost),
        f"The task force is lit until turn {view.flare_until}" * bool(view.flare_until),
        *margins.escaped(view),
        margins.score(kit, view),
        *margins.conditions(kit, view),
    ]
