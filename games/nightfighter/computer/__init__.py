"""The computer's answers, for a pilot or for the umpire, from that seat's view alone."""

from collections.abc import Iterator
from random import Random

from games.core.orders import Answer, Order
from games.nightfighter import grid
from games.nightfighter.asks import counters
from games.nightfighter.computer import choosing, leaving
from games.nightfighter.computer.belief import believe
from games.nightfighter.computer.flying import Formation
from games.nightfighter.computer.quarry import survey
from games.nightfighter.computer.searching import Plot
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Search
from games.nightfighter.plans import FlightPlan, Leg
from games.nightfighter.view import Asked, SortieView


def answer(kit: Kit, view: SortieView, seed: int) -> Answer:
    assert view.ask is not None
    rng = Random(seed)
    if view.ask.docket:
        calls = view.ask.docket.open
        return tuple(Order.of("pick", it.key, choosing.pick(kit, view, it, rng)) for it in calls)
    return tuple((_hunt if view.ask.kind is Asked.FLY else _deploy)(kit, view, rng))


def _deploy(kit: Kit, view: SortieView, rng: Random) -> Iterator[Order]:
    spots = Formation(kit, view, survey(kit, view, believe(kit, view), rng), rng).deploy()
    for fighter in view.own:
        if spot := spots.get(fighter.name):
            yield Order.of("place", fighter.name, [spot.hex], grid.FACINGS[spot.facing])


def _hunt(kit: Kit, view: SortieView, rng: Random) -> Iterator[Order]:
    tracks = believe(kit, view)
    formation = Formation(kit, view, survey(kit, view, tracks, rng), rng)
    legs = formation.fly()
    home = leaving.goes_home(kit, view, tracks, formation.prospects)
    # A pilot with team-mates flies on unless they all go home.
    if not home or any(it.in_play and it.seat != view.seat for it in view.fighters.values()):
        plan = FlightPlan({it.name: legs[it.name] for it in view.own if it.name in legs})
        for name, leg in plan.legs.items():
            yield from _orders(name, leg)
        if sets := _usable(kit, view, plan, formation):
            plot = Plot(kit, tracks, formation.ends.values(), rng)
            for counter in sets:
                if hex_ := plot.place(counter, counters.hexes_for(view, plan, counter)):
                    yield Order.of("search", counter.counter, [hex_])
    if home:
        yield Order.of("home")


def _orders(name: str, leg: Leg) -> Iterator[Order]:
    assert leg.course is not None
    if leg.launch:
        yield Order.of("launch", name, [leg.launch.hex], grid.FACINGS[leg.launch.facing])
    if leg.dives:
        yield Order.of("dive", name, leg.dives)
    if leg.evades:
        yield Order.of("evade", name)
    yield Order.of("fly", name, [leg.course.end.hex, grid.FACINGS[leg.course.end.facing]])


def _usable(kit: Kit, view: SortieView, plan: FlightPlan, formation: Formation) -> list[Search]:
    """A fighter that has no end is bound to leave the map, and its homing sets with it."""
    return [
        counter
        for counter in counters.of_seat(kit, view).values()
        if counter.fighter in ("", *formation.ends) and not counters.silenced(view, plan, counter)
    ]
