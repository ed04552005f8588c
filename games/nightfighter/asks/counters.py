"""13.1: the search counters that a pilot can put down, and where."""

from collections.abc import Mapping
from functools import lru_cache

from games.core.hexes import Hex, Spot
from games.core.shapes import Choice, PickOne, Shape
from games.core.words import listed
from games.nightfighter import grid, plans
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Search
from games.nightfighter.terms import FORWARD_HOMERS, HOMERS, Arc, Radar
from games.nightfighter.view import SortieView

HEARD = {  # 24.2.3, 24.3.2, 24.4
    Radar.FLENSBURG: "tail-warning sets",
    Radar.NAXOS: "bombers with H2S",
    Radar.SERRATE: "German AI sets",
}


def of_seat(kit: Kit, view: SortieView) -> dict[str, Search]:
    """By name: the ground radars for the leader, and the homing sets of the seat's fighters."""
    counters = [
        plans.counter(kit, name, row.kind, row.value)
        for name, row in kit.ground_radars.items()
        if view.seat == view.leader
    ]
    for fighter in view.own:
        for row in (kit.homers[HOMERS[gear]] for gear in fighter.fit.gear if gear in HOMERS):
            name = f"{fighter.name}'s {row.name}"
            counters.append(plans.counter(kit, name, row.kind, row.value, fighter.name))
    return {counter.counter: counter for counter in counters}


def shape(kit: Kit, view: SortieView, plan: plans.FlightPlan, sets: Mapping[str, Search]) -> Shape:
    """A type's name will do for its one set that can search, or its next ground radar to place."""
    choices, by_type, unclear = {}, dict[str, list[str]](), []
    for name, counter in sets.items():
        row = kit.homers[counter.kind] if counter.fighter else kit.ground_radars[name]
        why = silenced(view, plan, counter)
        note = f"Finds {HEARD.get(counter.kind, 'anything')} within {counter.value}"
        note += f". Now at {plan.searches[name].hex}" if name in plan.searches else ""
        aliases = (f"{counter.fighter} {row.name}",) * bool(counter.fighter)
        choices[name] = Choice(name, name, note, aliases, barred=why and f"{name}: {why}.")
        by_type.setdefault(row.name, []).append(name)
    for word, names in by_type.items():
        spare = [it for it in names if it in kit.ground_radars and it not in plan.searches]
        first, *others = spare[:1] or [it for it in names if not choices[it].barred] or names[:1]
        if others:
            unclear.append(
                Choice(word, word, barred=f"Say which: {listed([first, *others], 'or')}.")
            )
        else:
            choices[first] = choices[first]._replace(aliases=(*choices[first].aliases, word))
    found = list(choices.values())
    alone = len(found) == 1 and not found[0].barred
    default = found[0].values if alone else None
    return PickOne("Search with", found, default=default, assumed=alone, unlisted=lambda: unclear)


def end_of(view: SortieView, plan: plans.FlightPlan, name: str) -> Spot | None:
    """Where a fighter will be after a plan whose courses are all set, if on the map."""
    fighter, leg = view.fighters[name], plan.legs.get(name)
    if leg and leg.course:
        return None if leg.course.leaves else leg.course.end
    return Spot(fighter.hex, fighter.facing) if fighter.flying else None


def silenced(view: SortieView, plan: plans.FlightPlan, counter: Search) -> str:
    """24.2.3, 24.3.2, 24.4: why a homing set cannot search this turn, if it cannot."""
    if not counter.fighter:
        return ""
    fighter, leg = view.fighters[counter.fighter], plan.legs.get(counter.fighter)
    if end_of(view, plan, fighter.name) is None:
        return f"{fighter.name} is not on the map"
    if fighter.blind(view.turn):
        return f"{fighter.name} is blind (17.3.2)"
    if fighter.shaken == view.turn or (leg and leg.evades):
        return f"{fighter.name} is taking evasive action (17.4.4, 27.3.1)"
    if view.fix_of(fighter) and counter.kind is not Radar.SERRATE:
        return f"{fighter.name}'s AI has a fix (24.2.3, 24.3.2)"
    return ""


def hexes_for(view: SortieView, plan: plans.FlightPlan, counter: Search) -> frozenset[Hex]:
    if counter.kind not in FORWARD_HOMERS:
        return grid.MAP
    end = end_of(view, plan, counter.fighter)
    return _ahead_of(end) if end else frozenset()


@lru_cache(maxsize=64)
def _ahead_of(spot: Spot) -> frozenset[Hex]:
    return frozenset(it for it in grid.HEXES if grid.in_arc(spot.hex, spot.facing, Arc.WIDE, it))


def fault(view: SortieView, plan: plans.FlightPlan, search: Search) -> str:
    arc = f"{search.hex} is not in the 120° ahead of {search.fighter}, once moved (24.2.3, 24.4)"
    return silenced(view, plan, search) or arc * (search.hex not in hexes_for(view, plan, search))


def leads(view: SortieView, plan: plans.FlightPlan) -> dict[Hex, str]:
    """Hexes that a player is likely to want, each with its reason."""
    found = {}
    for name in plan.legs:
        if end := end_of(view, plan, name):
            found[end.hex] = f"Where {name} will be"
    for search in view.reports[-2].searches if len(view.reports) > 1 else ():
        for hex_ in search.sweeps or [search.hex] * search.contact:
            what = "contact" if search.contact else "sweep"
            for _ in range(3):
                hex_ = onward if (onward := grid.step(hex_, grid.NORTH)) in grid.MAP else hex_
            found[hex_] = f"Three hexes north of the last {what} by {search.counter}"
    return dict(list(found.items())[: 25 - grid.COLUMNS])
