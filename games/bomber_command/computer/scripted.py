"""A plain baseline: straight routes, and every fighter after the nearest contact.

It shares the computer's cards, bombing and small choices, so it lacks only the planning.
"""

from random import Random

from msgspec.structs import replace

from games.bomber_command import flight, plots, router
from games.bomber_command.asks.fly import Fly
from games.bomber_command.asks.plotting import orders_for
from games.bomber_command.asks.tame_boar import TameBoar
from games.bomber_command.computer import cardplay, engaging
from games.bomber_command.computer.cardplay import Intent
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Plot, Seen
from games.bomber_command.terms import RaidKind, Status, Task, UnitId
from games.bomber_command.view import NightView
from games.core.hexes import Hex
from games.core.orders import Answer

SCRAMBLE_RANGE = {True: 6, False: 3}
"""How near a contact must be, for twin engines and for single."""


def first_clear(kit: Kit, view: NightView, plan: list[Plot], plot: Plot) -> Plot | None:
    """The plot on the earliest entry turn, from its own, that clashes with nothing."""
    for turn in range(plot.entry, plots.LAST_ENTRY + 1):
        timed = replace(plot, entry=turn)
        if not plots.conflicts(kit, view.targets, [*plan, timed]):
            return timed
    return None


def plot(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Everything by the shortest route, as early as it can go. Mosquitos take Berlin first."""
    plan: list[Plot] = []
    chits = [target.city for target in view.targets]
    others = [city for city in kit.cities if city not in chits]
    rng.shuffle(others)
    others.sort(key=lambda city: city != "Berlin")
    raids = [(RaidKind.MAIN, city) for city in chits]
    raids += [(RaidKind.MOSQUITO, city) for city in others[: plots.MOSQUITOS[view.scenario]]]
    for kind, city in raids:
        if timed := first_clear(kit, view, plan, router.direct(kit, kind, city)):
            plan.append(timed)
    return orders_for(kit, view.targets, plan)


def _contacts(view: NightView) -> list[Hex]:
    """The latest sightings, and only the streams if any was seen."""
    latest = [it for it in view.sightings if it.turn >= view.turn - 2]
    latest = [it for it in latest if it.turn == max(each.turn for each in latest)]
    return [it.hex for it in latest if it.how is Seen.STREAM] or [it.hex for it in latest]


def _nearest(kit: Kit, fighter: Fighter, contacts: list[Hex]) -> str | None:
    """The beacon, or for a single engine the city, that lies nearest to the nearest contact."""
    costs, twin = (
        kit.costs_to(fighter.hex or kit.units[fighter.name].hex),
        kit.twin_engined(fighter.name),
    )
    contact = min(contacts, key=costs.__getitem__)
    if not fighter.airborne and costs[contact] > SCRAMBLE_RANGE[twin]:
        return None
    near = kit.costs_to(contact)
    boxes = kit.beacons if twin and kit.beacons else kit.cities
    return min(boxes, key=lambda box: (near[kit.hex_of(box)], costs[kit.hex_of(box)]))


def fly(kit: Kit, view: NightView, rng: Random) -> Answer:
    if view.closing:
        return ()
    contacts, missions = _contacts(view), Fly(kit, view).blank().missions
    places: dict[UnitId, str] = {}
    for name, fighter in view.fighters.items():
        mission = missions.get(name)
        loose = fighter.hex and not (fighter.gci or fighter.rtb or fighter.intruder)
        if not contacts or not (loose or fighter.status is Status.READY):
            continue
        if mission and mission.task is Task.LAND:
            continue
        if not flight.contacts(kit, view, fighter) or not fighter.box:
            place = _nearest(kit, fighter, contacts)
            if place and not (mission and mission.box == place and fighter.airborne):
                places[name] = place
    plays = cardplay.timely(kit, view, Intent())
    return (*engaging.grouped("send", places), *cardplay.orders_for(plays))


def intercept(kit: Kit, view: NightView, rng: Random) -> Answer:
    boars = {
        name: fighter.box if fighter.box in cities else cities[0]
        for name, fighter in view.fighters.items()
        if (cities := flight.wild_boar_cities(kit, view, fighter))
    }
    return engaging.declare(kit, view, boars, dict.fromkeys(boars.values(), 1))


def tame_boar(kit: Kit, view: NightView, rng: Random) -> Answer:
    prompt = TameBoar(kit, view)
    tries = {unit: contacts[0] for unit, contacts in prompt.contacts.items() if contacts}
    return engaging.hunt(kit, view, prompt, tries)
