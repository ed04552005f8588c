"""A map in words, the most telling facts first."""

from collections import Counter

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Bombing
from games.bomber_command.terms import COUNTRYSIDE, Area
from games.bomber_command.view import NightView
from games.core.words import counted
from renderers.alt import listing
from renderers.bomber_command import changes, city, forces, margins, plots
from renderers.strips import SINCE


def _flight(kit: Kit, flight: plots.Flight) -> str:
    text = f"{flight.name} {flight.plot.kind}"
    if flight.plot.target:
        text += f" for {flight.plot.target}"
    if flight.raid and flight.raid.hexes:
        text += f" now at {kit.locate(flight.raid.hexes[0])}"
    return text


def of_theatre(kit: Kit, view: NightView, since: NightView | None) -> list[str]:
    stacks = Counter(each.hex for each in view.fighters.values() if each.airborne and each.hex)
    seen = [] if view.counters else sorted(forces.sightings(view).items(), key=lambda x: -x[1])
    inside = forces.infiltrators(view)
    return [
        f"Map of the air war over Germany. {margins.heading(view)}",
        listing(SINCE, changes.in_words(view, since)),
        listing("Targets", (f"{t.city} ({kit.hex_of(t.city)})" for t in view.targets)),
        listing("Raids detected", (kit.locate(e.hex) for e in view.counters if not e.stream)),
        listing("Streams", (each.hex for each in view.counters if each.stream)),
        listing("Last seen", (f"{hex_} on turn {turn}" for hex_, turn in seen[:4])),
        listing("Bombs on", (each.city for each in view.bomb_markers)),
        listing("Plots", (_flight(kit, flight) for flight in plots.flights(view))),
        listing("Units inside raids", (f"{len(v)} in {k}" for k, v in inside.items())),
        listing("Units aloft", (f"{n} in {hex_}" for hex_, n in sorted(stacks.items()))),
        *margins.conditions(kit, view),
        listing("Weather", (f"{zone} {sky}" for zone, sky in view.sky.weather.items())),
    ]


def of_city(kit: Kit, view: NightView, bombing: Bombing) -> list[str]:
    def named(area: Area) -> str:
        terrain = kit.city_map(bombing.city).terrain(area)
        return "the countryside" if area == COUNTRYSIDE else f"area {area} ({terrain})"

    markers = {"Aimpoint": bombing.aimpoint, "TI": bombing.ti, "Approach": bombing.approach}
    piles = sorted(bombing.piles.items())
    fires = ((area, pile.fires + pile.old_fires) for area, pile in piles)
    bombs = ((a, p.he + p.old_he, p.incendiaries + p.old_incendiaries) for a, p in piles)
    return [
        f"City map of {bombing.city}, turn {view.turn}",
        *(f"{name} in {named(area)}" for name, area in markers.items() if area is not None),
        listing("Fires", (f"{counted(n, 'fire')} in {named(a)}" for a, n in fires if n)),
        listing(
            "HE and incendiaries by area",
            (f"{area}: {he}+{others}" for area, he, others in bombs if he + others),
        ),
        *city.facts(kit, view, bombing),
    ]
