"""10.5, 11.1: the arithmetic of a city map: moving bombs, starting fires, and what they score."""

import copy
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from games.bomber_command.kit import CityMap, Kit
from games.bomber_command.pieces import Bombing, Pile, Shift
from games.bomber_command.terms import BERLIN, COUNTRYSIDE, Area, Terrain

WORKS = (Terrain.INDUSTRY, Terrain.TRANSPORT)
FIRESTORM_FIRES = 3  # 10.5.5
ERRORS = (3, 5, 7, 10, 13, 17, 21, 26, 31)  # 10.5.2: the least disruption for each error.


class Recipe(NamedTuple):
    he: int
    incendiaries: int
    fires: int


_HEAVY = (Recipe(1, 2, 1), Recipe(2, 1, 1), Recipe(3, 0, 1))
RECIPES = {  # 10.5.3
    Terrain.CENTRE: (Recipe(1, 1, 1), Recipe(1, 2, 2)),
    Terrain.RESIDENTIAL: (Recipe(0, 2, 1), Recipe(1, 1, 1)),
    Terrain.INDUSTRY: _HEAVY,
    Terrain.TRANSPORT: _HEAVY,
    Terrain.FIELD: (),
}


class Conversion(Struct, frozen=True):
    area: Area
    he: int
    incendiaries: int
    fires: int


def errors_from(disruption: int) -> int:
    return sum(disruption >= least for least in ERRORS)


def copied(bombing: Bombing) -> Bombing:
    twin = copy.copy(bombing)
    twin.piles = {area: copy.copy(pile) for area, pile in bombing.piles.items()}
    return twin


@lru_cache(maxsize=4096)
def shift_costs(city: CityMap, start: Area, *, pushing: bool) -> dict[Area, int]:
    """10.5.1: only Germany pushes bombs into the countryside; only Britain pulls them out."""
    if start == COUNTRYSIDE and pushing:
        return {}
    costs = dict.fromkeys(city.rim, 1) if start == COUNTRYSIDE else {start: 0}
    queue = list(costs)
    for area in queue:
        for each in city.around(area) if area != COUNTRYSIDE else ():
            if each not in costs and (pushing or each != COUNTRYSIDE):
                costs[each] = costs[area] + 1
                queue.append(each)
    return {area: cost for area, cost in costs.items() if cost}


def add_bombs(pile: Pile, *, incendiary: bool, count: int = 1) -> None:
    if incendiary:
        pile.incendiaries += count
    else:
        pile.he += count


def move(bombing: Bombing, shift: Shift) -> None:
    add_bombs(bombing.pile(shift.start), incendiary=shift.incendiary, count=-1)
    add_bombs(bombing.pile(shift.end), incendiary=shift.incendiary)


def values(kit: Kit, bombing: Bombing, area: Area) -> tuple[float, float]:
    """11.1.1, 11.1.2: the VP of a bomb and of a fire in that area."""
    terrain = kit.city_map(bombing.city).terrain(area)
    if terrain is Terrain.FIELD:
        return 0, 0
    if kit.scenario == BERLIN:
        return (2, 8) if terrain in WORKS else (1, 4)
    return 0.5, 4 if area == bombing.aimpoint else 2


def bombs_in(pile: Pile) -> int:
    return pile.he + pile.incendiaries + pile.old_he + pile.old_incendiaries


def fires_in(bombing: Bombing) -> int:
    return sum(pile.fires + pile.old_fires for pile in bombing.piles.values())


def score(kit: Kit, bombing: Bombing) -> float:
    total = 0.0
    for area, pile in bombing.piles.items():
        bomb, fire = values(kit, bombing, area)
        total += bomb * bombs_in(pile) + fire * (pile.fires + pile.old_fires)
    return total


@cache
def _outcomes(
    terrain: Terrain, he: int, incendiaries: int, until: int
) -> dict[Recipe, tuple[Recipe, ...]]:
    found: dict[Recipe, tuple[Recipe, ...]] = {Recipe(0, 0, 0): ()}
    queue = list(found)
    for used in queue:
        for recipe in RECIPES[terrain] if used.fires < until else ():
            total = Recipe(*(a + b for a, b in zip(used, recipe, strict=True)))
            if total.he <= he and total.incendiaries <= incendiaries and total not in found:
                found[total] = (*found[used], recipe)
                queue.append(total)
    return found


def outcomes(kit: Kit, bombing: Bombing, area: Area) -> dict[Recipe, tuple[Recipe, ...]]:
    """Each total that an area can convert, with the steps to it. Creepback cuts the TI short."""
    pile = bombing.piles.get(area, Pile())
    until = bombs_in(pile)
    if area == bombing.ti:
        until = 0 if bombing.crept or bombing.converted else bombing.creepback - pile.fires
    elif area == bombing.approach and bombing.converted > 1:
        until = 0
    terrain = kit.city_map(bombing.city).terrain(area)
    return _outcomes(
        terrain, pile.he + pile.old_he, pile.incendiaries + pile.old_incendiaries, until
    )


def convert(bombing: Bombing, conversion: Conversion) -> None:
    """10.5.3. 10.6: an earlier raid's bombs count too, and are used first."""
    pile = bombing.pile(conversion.area)
    old_he = min(pile.old_he, conversion.he)
    old_incendiaries = min(pile.old_incendiaries, conversion.incendiaries)
    pile.old_he -= old_he
    pile.old_incendiaries -= old_incendiaries
    pile.he -= conversion.he - old_he
    pile.incendiaries -= conversion.incendiaries - old_incendiaries
    pile.fires += conversion.fires
    stage = {bombing.ti: 0, bombing.approach: 1}.get(conversion.area, 2)
    bombing.converted = max(bombing.converted, stage)


def creep_back(bombing: Bombing) -> int:
    """10.5.4: move what is left on the TI, if it has burned enough. Gives the number moved."""
    if bombing.ti is None or bombing.approach is None or bombing.crept:
        return 0
    pile = bombing.pile(bombing.ti)
    if pile.fires < max(bombing.creepback, 1):
        return 0
    bombing.crept = True
    he, incendiaries, pile.he, pile.incendiaries = pile.he, pile.incendiaries, 0, 0
    if bombing.approach != COUNTRYSIDE:
        bombing.pile(bombing.approach).he += he
        bombing.pile(bombing.approach).incendiaries += incendiaries
    return he + incendiaries


class Burn(NamedTuple):
    """The conversions in order, the map that they leave, and how many bombs creep back."""

    conversions: tuple[Conversion, ...]
    after: Bombing
    crept: int
    vp: float


def burn(kit: Kit, bombing: Bombing, chosen: Mapping[Area, Recipe] | None = None) -> Burn:
    """Convert as `chosen` says where that is possible, and elsewhere for the most VP."""
    chosen = chosen or {}
    ti = bombing.ti or COUNTRYSIDE
    totals = list(outcomes(kit, bombing, ti))
    burns = []
    for total in [chosen[ti]] if chosen.get(ti) in totals else totals:
        after = copied(bombing)
        after.piles.pop(COUNTRYSIDE, None)
        done = _convert_area(kit, after, ti, total)
        crept = creep_back(after) if ti != COUNTRYSIDE else 0
        for area in sorted(after.piles, key=lambda area: (area != bombing.approach, area)):
            if area != ti and bombs_in(after.piles[area]) > 1:
                done += _convert_area(kit, after, area, chosen.get(area))
        burns.append(Burn(tuple(done), after, crept, score(kit, after)))
    return max(burns, key=lambda each: each.vp)


def _convert_area(kit: Kit, bombing: Bombing, area: Area, total: Recipe | None) -> list[Conversion]:
    options = outcomes(kit, bombing, area)
    if total is None or total not in options:
        bomb, fire = values(kit, bombing, area)
        total = max(options, key=lambda it: fire * it.fires - bomb * (it.he + it.incendiaries))
    done = [Conversion(area, *recipe) for recipe in options[total]]
    for conversion in done:
        convert(bombing, conversion)
    return done


def open_ring(kit: Kit, bombing: Bombing) -> list[Area]:
    """The areas that may take the next bomb: the nearest ring with room (10.4.2, 10.4.3)."""
    city = kit.city_map(bombing.city)
    filled = {area for area, pile in bombing.piles.items() if pile.he or pile.incendiaries}
    empty = [area for area in city.areas if area not in filled and area != bombing.ti]
    ti = bombing.ti
    if not ti or not empty:
        return empty
    ring = min(city.distance(ti, area) for area in empty)
    return [area for area in empty if city.distance(ti, area) == ring]
