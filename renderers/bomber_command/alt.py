"""A map in words, the most telling facts first."""

from collections import Counter
from collections.abc import Iterable

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Bombing
from games.bomber_command.terms import COUNTRYSIDE, Area
from games.bomber_command.view import NightView
from games.core.words import counted
from renderers.bomber_command import changes, city, forces, margins, plots

LONGEST = 1023  # Discord allows 1,024 characters.


def _listing(lead: str, items: Iterable[str]) -> str:
    text = ", ".join(dict.fromkeys(filter(None, items)))
    return f"{lead}: {text}" if text else ""


def _joined(sentences: Iterable[str]) -> str:
    text = ". ".join(filter(None, sentences)) + "."
    return text if len(text) <= LONGEST else text[: LONGEST - 1].rsplit(" ", 1)[0] + "…"


def _flight(kit: Kit, flight: plots.Flight) -> str:
    text = f"{flight.name} {flight.plot.kind}"
    if flight.plot.target:
        text += f" for {flight.plot.target}"
    if flight.raid and flight.raid.hexes:
        text += f" now at {kit.locate(flight.raid.hexes[0])}"
    return text


def of_theatre(kit: Kit, view: NightView, since: NightView | None) -> str:
    stacks = Counter(each.hex for each in view.fighters.values() if each.airborne and each.hex)
    seen = [] if view.counters else sorted(forces.sightings(view).items(), key=lambda x: -x[1])
    inside = forces.infiltrators(view)
    return _joined(
        [
            f"Map of the air war over Germany. {margins.heading(view)}",
            _listing(changes.LEAD, changes.in_words(view, since)),
            _listing("Targets", (f"{t.city} ({kit.hex_of(t.city)})" for t in view.targets)),
            _listing("Raids detected", (kit.locate(e.hex) for e in view.counters if not e.stream)),
            _listing("Streams", (each.hex for each in view.counters if each.stream)),
            _listing("Last seen", (f"{hex_} on turn {turn}" for hex_, turn in seen[:4])),
            _listing("Bombs on", (each.city for each in view.bomb_markers)),
            _listing("Plots", (_flight(kit, flight) for flight in plots.flights(view))),
            _listing("Units inside raids", (f"{len(v)} in {k}" for k, v in inside.items())),
            _listing("Units aloft", (f"{n} in {hex_}" for hex_, n in sorted(stacks.items()))),
            *margins.conditions(kit, view),
            _listing("Weather", (f"{zone} {sky}" for zone, sky in view.sky.weather.items())),
        ]
    )


def of_city(kit: Kit, view: NightView, bombing: Bombing) -> str:
    def named(area: Area) -> str:
        terrain = kit.city_map(bombing.city).terrain(area)
        return "the countryside" if area == COUNTRYSIDE else f"area {area} ({terrain})"

    markers = {"Aimpoint": bombing.aimpoint, "TI": bombing.ti, "Approach": bombing.approach}
    piles = sorted(bombing.piles.items())
    fires = ((area, pile.fires + pile.old_fires) for area, pile in piles)
    bombs = ((a, p.he + p.old_he, p.incendiaries + p.old_incendiaries) for a, p in piles)
    return _joined(
        [
            f"City map of {bombing.city}, turn {view.turn}",
            *(f"{name} in {named(area)}" for name, area in markers.items() if area is not None),
            _listing("Fires", (f"{counted(n, 'fire')} in {named(a)}" for a, n in fires if n)),
            _listing(
                "HE and incendiaries by area",
                (f"{area}: {he}+{others}" for area, he, others in bombs if he + others),
            ),
            *city.facts(kit, view, bombing),
        ]
    )
