"""A flight plan read back, with what it will lead to as far as the player can know."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from games.core.hexes import Hex, distance
from games.core.words import counted, listed
from games.nightfighter import grid, odds
from games.nightfighter.asks import counters
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.pieces import Fighter, Marker, Search
from games.nightfighter.plans import FlightPlan, Leg, envelope
from games.nightfighter.rules.attack import DECONFLICTION
from games.nightfighter.terms import Status
from games.nightfighter.view import SortieView

CORNERED = "⚠ It will have no room to turn back, and must leave the map for good (9.2.1)."


def question(kit: Kit, view: SortieView, searching: bool) -> str:
    speeds = []
    for fighter in view.own:
        if fighter.flying and fighter.stalled != view.turn:
            limits = envelope(kit, view.turn, fighter, Leg())
            span = f"{limits.least} to " * (limits.least < limits.most) + str(limits.most)
            speeds.append(f"{fighter.name} {span} hexes{', straight on' * limits.straight}")
    asks = [f"Fly {listed(speeds)}."] * bool(speeds)
    if view.box_open and any(it.status is Status.WAITING for it in view.own):
        asks.append("One fighter may leave the beacon.")
    asks += ["Place your searches."] * searching
    if odds.has_won(kit, view.score):
        asks.append("Or go home with your victory.")
    return " ".join(asks) or "None of your fighters can move this turn."


def idle(view: SortieView, name: str) -> str:
    if view.fighters[name].flying:
        return f"{name} is recovering from its break, and misses this move (17.3.1)."
    if view.box_open:
        return f"{name} waits at the beacon until you launch it (23.0)."
    return f"{name} waits at the beacon, which nobody may leave this turn (23.0)."


def lines(kit: Kit, view: SortieView, plan: FlightPlan, sets: Mapping[str, Search]) -> list[str]:
    told = []
    if plan.home:
        alone = all(it.seat == view.seat for it in view.fighters.values() if it.in_play)
        told.append("Go home: the game ends now" + ", if every pilot does so" * (not alone) + ".")
        if alone:
            return told
    for fighter in view.own:
        leg = plan.legs.get(fighter.name)
        move = " ".join(_move(kit, view, plan, fighter, leg)) if leg else ""
        told.append(move or idle(view, fighter.name))
    placed, unused = [], []
    for name, counter in sets.items():
        search = plan.searches.get(name)
        if search and (why := counters.fault(view, plan, search)):
            told.append(f"{name} will not search: {why}.")
        elif search:
            placed.append(f"{name} at {search.hex}")
        elif not counters.silenced(view, plan, counter):
            unused.append(name)
    told += [f"Search: {listed(placed)}."] * bool(placed)
    return told + [f"Not searching: {listed(unused)}."] * bool(unused)


def _move(
    kit: Kit, view: SortieView, plan: FlightPlan, fighter: Fighter, leg: Leg
) -> Iterator[str]:
    course = leg.course
    assert course is not None
    how = [f"out of the beacon at {leg.launch.hex}"] if leg.launch else []
    how += [f"{counted(leg.dives, 'dive')}, leaving {fighter.dives - leg.dives}"] * bool(leg.dives)
    how += ["evading, so unable to search"] * leg.evades
    path = f"{fighter.name}: {'; '.join([*how, str(course)])}"
    if course.leaves:
        yield f"{path}. ⚠ It leaves the map, and cannot come back (9.2.1)."
        return
    yield f"{path} → {course.end.hex}, heading {grid.COMPASS[course.end.facing]}."
    if leg.goal and leg.goal != course.end.hex:
        yield f"That is as near to {leg.goal} as it can get."
    if course.cornered and view.turn < kit.conditions.turns:
        yield CORNERED
    zone, conditions = kit.zone_of(course.end.hex), kit.conditions
    if (conditions.flak and zone in kit.searchlights) or (
        conditions.task_force and zone == TASK_FORCE
    ):
        yield "Over flak."
    after = replace(
        fighter,
        hex=course.end.hex,
        facing=course.end.facing,
        dives=fighter.dives - leg.dives,
        turned=course.turns > 0,
    )
    if view.markers and not (leg.evades or fighter.blind(view.turn) or fighter.shaken == view.turn):
        nearest = min(view.markers, key=lambda it: distance(it.hex, after.hex))
        crowd = _too_near(view, plan, after.name, after.hex) if conditions.deconfliction else []
        yield from _prospect(kit, view, after, view.tally_of(fighter) or nearest, crowd)


def _too_near(view: SortieView, plan: FlightPlan, name: str, hex_: Hex) -> list[str]:
    """11.1. Another pilot's fighter is taken to be where the map now shows it."""
    ends = {other: counters.end_of(view, plan, other) for other in view.fighters if other != name}
    return [it for it, end in ends.items() if end and distance(end.hex, hex_) <= DECONFLICTION]


def _prospect(
    kit: Kit, view: SortieView, fighter: Fighter, marker: Marker, crowd: list[str]
) -> Iterator[str]:
    ai = kit.ai_sets.get(fighter.fit.ai)
    seen = fighter.name in marker.tallied_by
    in_sight = odds.in_sight(kit, view.sky, fighter, marker)
    if odds.on_its_tail(fighter, marker) and crowd:
        near = f"{listed(crowd)} within {DECONFLICTION} hexes"
        yield f"⚠ On the bomber's tail, but it cannot fire with {near} (11.1)."
    elif odds.on_its_tail(fighter, marker):
        ready = "too high to fire (18.0)" if fighter.dives else "ready to fire"
        yield f"On the bomber's tail, {ready}{'' if seen or fighter.dives else ' if it sees it'}."
    elif fighter.hex == marker.hex:
        yield "In the bomber's hex, but it must share its heading to fire (11.0)."
    elif in_sight:
        yield f"The bomber in {marker.hex} is within visual range."
    elif seen:
        yield f"⚠ It loses sight of the bomber in {marker.hex}."
    if (
        ai
        and fighter.name in marker.fixed_by
        and not odds.on_the_scope(kit, ai, fighter, marker.hex)
    ):
        yield f"⚠ Its AI loses the bomber in {marker.hex}."
