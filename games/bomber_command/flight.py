"""7.1, 7.3, 9.3, 9.4.1, 9.5: where a nightfighter unit can go, and what it can do there."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import BombMarker, Fighter, Mission
from games.bomber_command.terms import (
    BERLIN,
    DOWNFALL,
    ENGLAND,
    JUTLAND,
    AttackKind,
    Task,
    UnitId,
    Zone,
)
from games.bomber_command.view import NightView
from games.core.hexes import Hex, centre, distance
from games.core.words import listed

SPEED = 2  # 7.1
INTRUDER_DIVISIONS = (Zone.JD3, Zone.JD4)  # 12.2.1


class Contact(NamedTuple):
    """Something to infiltrate by. `name` is a counter's hex, or a bombed city."""

    name: str
    hex: Hex


def strength(kit: Kit, fighter: Fighter) -> int:
    unit = kit.units[fighter.name]
    return unit.depleted if fighter.depleted or unit.full is None else unit.full


def toward(kit: Kit, start: Hex, goal: Hex, allowance: int) -> Hex:
    """7.1, 7.1.1: as near to the goal as a move gets, by way of a beacon if that costs nothing."""
    costs, spent, frontier = kit.costs_to(goal), {start: 0}, [start]
    for place in frontier:
        for each, cost in kit.steps(place):
            fresh = each not in spent and (each != ENGLAND or goal == ENGLAND)
            if fresh and spent[place] + cost <= allowance:
                spent[each] = spent[place] + cost
                frontier.append(each)

    def rank(place: Hex) -> tuple[int, bool, float]:
        astray = 0.0
        if place in kit.hexes and goal in kit.hexes:
            (x, y), (goal_x, goal_y) = centre(place), centre(goal)
            astray = (x - goal_x) ** 2 + (y - goal_y) ** 2
        return costs[place], not any(box in kit.beacons for box in kit.boxes[place]), astray

    return min(spent, key=rank)


def home(kit: Kit, unit: UnitId) -> Mission:
    return Mission(kit.units[unit].hex, Task.LAND)


def at_home(kit: Kit, unit: UnitId, hex_: Hex) -> bool:
    """7.4.4: in or next to its airfield's hex. A Jutland unit must be in the box."""
    airfield = kit.units[unit].hex
    return hex_ == airfield or hex_ in kit.adjacent(airfield)


def moves_home(kit: Kit, unit: UnitId, hex_: Hex) -> int:
    """How many moves it takes to be where the unit can land at its own airfield."""
    airfield = kit.units[unit].hex
    if at_home(kit, unit, hex_):
        return 0
    hexes = kit.costs_to(airfield)[hex_] - (airfield != JUTLAND)
    return -(-hexes // SPEED)


def out_of_range(kit: Kit, hex_: Hex) -> bool:
    """7.4.7, 7.4.8"""
    return hex_ not in kit.in_range or (kit.scenario == DOWNFALL and kit.zone(hex_) is Zone.JD4)


def allowance(fighter: Fighter) -> int:
    return 1 if fighter.scrambling else SPEED


def must_turn_home(kit: Kit, fighter: Fighter, mission: Mission | None) -> bool:
    """This is the last move on which the unit can still make its own airfield (7.5)."""
    if fighter.hex is None or fighter.gci or (mission and mission.task is Task.LAND):
        return False
    way_home = toward(kit, fighter.hex, kit.units[fighter.name].hex, allowance(fighter))
    onward = toward(kit, fighter.hex, mission.hex, allowance(fighter)) if mission else fighter.hex
    left = fighter.fuel - 1
    return moves_home(kit, fighter.name, way_home) <= left < moves_home(kit, fighter.name, onward)


def gci_hex(kit: Kit, unit: UnitId, hex_: Hex) -> bool:
    """9.3, 9.3.1: a Himmelbett hex of its own division; single engines only in Downfall."""
    row = kit.hexes.get(hex_)
    able = kit.twin_engined(unit) or kit.scenario == DOWNFALL
    return able and row is not None and row.himmelbett and row.division is kit.units[unit].division


def gci_bar(kit: Kit, unit: UnitId, hex_: Hex | None = None) -> str:
    """Why a unit cannot go on GCI in that hex or, with no hex, in any. It follows its name."""
    division = kit.units[unit].division
    if any(gci_hex(kit, unit, each) for each in ([hex_] if hex_ else kit.himmelbett)):
        return ""
    if not kit.twin_engined(unit) and kit.scenario != DOWNFALL:
        return "has single engines, and GCI needs two in this scenario (9.3.1)."
    posts = [each for each in kit.himmelbett if gci_hex(kit, unit, each)]
    if hex_ is None or not posts:
        return f"belongs to {division}, which has no Himmelbett hex for GCI (9.3)."
    fault = f"is in {kit.zone(hex_)}" if hex_ in kit.himmelbett else "is not a Himmelbett hex"
    return (
        f"goes on GCI in a Himmelbett hex of {division}, and {hex_} {fault} (9.3). "
        f"It can use {listed(posts, 'or')}."
    )


def gci_cover(kit: Kit, fighters: Iterable[Fighter]) -> dict[Hex, list[UnitId]]:
    """9.3: each active Himmelbett hex, with the units that can attack in it."""
    cover: dict[Hex, list[UnitId]] = {}
    for fighter in fighters:
        if fighter.gci and fighter.hex:
            for hex_ in (fighter.hex, *kit.adjacent(fighter.hex)):
                if gci_hex(kit, fighter.name, hex_):
                    cover.setdefault(hex_, []).append(fighter.name)
    return cover


def may_intrude(kit: Kit, view: NightView, unit: UnitId) -> bool:
    """12.2.1"""
    room = kit.scenario != BERLIN or not view.air.intruders
    return view.option("intruders") and room and kit.units[unit].division in INTRUDER_DIVISIONS


def wild_boar_cities(kit: Kit, view: NightView, fighter: Fighter) -> list[str]:
    """9.5, 9.5.1: bombed cities in its hex; 9.5.2: and next to its box, at a Bomb Drop."""
    if not fighter.free or fighter.hex is None:
        return []
    fresh = {marker.city for marker in view.bomb_markers if marker.turn == view.turn}
    near = kit.adjacent(fighter.hex) if fighter.box else []
    cities = [
        marker.city
        for marker in view.markers
        if marker.kind is AttackKind.WILD_BOAR
        and (marker.hex == fighter.hex or (marker.hex in near and marker.city in fresh))
    ]
    return list(dict.fromkeys(cities))


def burning(kit: Kit, turn: int, markers: Sequence[BombMarker], hex_: Hex | None) -> list[str]:
    """9.4.2: the cities of a hex whose bomb markers allow infiltration."""
    return [
        marker.city
        for marker in markers
        if kit.cities[marker.city].hex == hex_ and (kit.scenario == BERLIN or marker.turn == turn)
    ]


def contacts(kit: Kit, view: NightView, fighter: Fighter) -> list[Contact]:
    """9.4, 9.4.1: what a twin-engine unit may try to infiltrate."""
    if not fighter.free or fighter.hex is None or not kit.twin_engined(fighter.name):
        return []
    reach = [fighter.hex, *(kit.adjacent(fighter.hex) if fighter.box in kit.beacons else [])]
    found = [Contact(each.hex, each.hex) for each in view.counters if each.hex in reach]
    cities = burning(kit, view.turn, view.bomb_markers, fighter.hex)
    return list(dict.fromkeys([*(Contact(city, fighter.hex) for city in cities), *found]))


def within(kit: Kit, hex_: Hex | None, other: Hex, hexes: int) -> bool:
    return hex_ is not None and hex_ in kit.hexes and distance(hex_, other) <= hexes


def usual_box(kit: Kit, unit: UnitId, hex_: Hex) -> str:
    """A beacon suits twin engines (9.4.1), and a city single ones (9.5.1)."""
    boxes = kit.boxes[hex_] if kit.twin_engined(unit) else kit.cities_in(hex_)
    return (boxes or kit.boxes[hex_])[0]


def arrivals(
    kit: Kit, fighters: Mapping[UnitId, Fighter], missions: Mapping[UnitId, Mission]
) -> dict[UnitId, Mission]:
    """What each unit does at Deployment if it is left to its mission.

    Leaving a box is free (7.3), so a unit with nothing better to do stacks where it is.
    """
    posts = {fighter.hex for fighter in fighters.values() if fighter.gci}
    tasks = {}
    for name, fighter in fighters.items():
        if fighter.hex is None:
            continue
        here, mission = fighter.hex, missions.get(name)
        there = mission is not None and mission.hex == here
        task = mission.task if mission and there else Task.LOOSE
        if task is Task.LAND or (mission == home(kit, name) and at_home(kit, name, here)):
            tasks[name] = Mission(here, Task.LAND)
        elif not fighter.free or not fighter.fuel:
            continue
        elif task is Task.GCI and here not in posts and gci_hex(kit, name, here):
            posts.add(here)
            tasks[name] = Mission(here, Task.GCI)
        elif task is Task.STACK and mission and mission.box != fighter.box:
            tasks[name] = mission
        elif kit.boxes[here] and not fighter.box:
            tasks[name] = Mission(here, Task.STACK, usual_box(kit, name, here))
    return tasks
