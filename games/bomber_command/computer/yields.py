"""10.5.3, 11.1: what a pile of bombs will score, worked out fast enough to search with."""

from functools import cache
from typing import NamedTuple

from games.bomber_command import fires
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Bombing
from games.bomber_command.terms import COUNTRYSIDE, Area, Terrain


class Ground(NamedTuple):
    """An area's terrain, with the VP of a bomb and of a fire there."""

    terrain: Terrain
    bomb: float
    fire: float


def grounds(kit: Kit, bombing: Bombing) -> dict[Area, Ground]:
    city = kit.city_map(bombing.city)
    return {
        area: Ground(city.terrain(area), *fires.values(kit, bombing, area))
        for area in (COUNTRYSIDE, *city.areas)
    }


@cache
def burning(ground: Ground, he: int, incendiaries: int) -> float:
    """The most that these bombs can score in one area."""
    best = ground.bomb * (he + incendiaries)
    for recipe in fires.RECIPES[ground.terrain]:
        if recipe.he <= he and recipe.incendiaries <= incendiaries:
            rest = burning(ground, he - recipe.he, incendiaries - recipe.incendiaries)
            best = max(best, ground.fire * recipe.fires + rest)
    return best


@cache
def marked(
    ground: Ground, bombs: tuple[int, int], room: int, behind: Ground, waiting: tuple[int, int]
) -> float:
    """10.5.4: the TI's area and the approach together, with `room` fires before creepback."""
    he, incendiaries = bombs
    if room <= 0:
        return burning(behind, he + waiting[0], incendiaries + waiting[1])
    best = ground.bomb * (he + incendiaries) + burning(behind, *waiting)
    for recipe in fires.RECIPES[ground.terrain]:
        if recipe.he <= he and recipe.incendiaries <= incendiaries:
            left = (he - recipe.he, incendiaries - recipe.incendiaries)
            rest = marked(ground, left, room - recipe.fires, behind, waiting)
            best = max(best, ground.fire * recipe.fires + rest)
    return best


@cache
def promise(ground: Ground, he: int, incendiaries: int) -> float:
    """What one more bomb of the right kind would add, beyond its own VP."""
    more = max(burning(ground, he + 1, incendiaries), burning(ground, he, incendiaries + 1))
    return more - burning(ground, he, incendiaries) - ground.bomb
