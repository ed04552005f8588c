"""One side's dispositions, as a value that is cheap to vary."""

from collections.abc import Iterable
from typing import NamedTuple

from games.core.seats import Seat
from games.fab_bulge.computer.clashes import Stack, Troop, asset, stacked, troop
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Bridge, Kit, bridge


class Layout(NamedTuple):
    """`fords` give the chance that an attack is a river assault."""

    stacks: dict[int, Stack]
    posts: dict[int, Stack]
    held: frozenset[int]
    works: frozenset[int]
    roadblocks: frozenset[int]
    blown: frozenset[Bridge]
    fords: dict[int, float]

    def without(self, unit: Troop, area: int) -> "Layout":
        stacks, rest = dict(self.stacks), list(self.stacks[area])
        rest.remove(unit)
        if rest:
            stacks[area] = tuple(rest)
            return self._replace(stacks=stacks)
        del stacks[area]
        return self._replace(stacks=stacks, works=self.works - {area})

    def with_unit(
        self, unit: Troop, area: int, taken: Iterable[int] = (), ford: float = 0
    ) -> "Layout":
        """`taken` are the areas that it comes to control."""
        there = self.stacks.get(area, ())
        ford = min(ford, self.fords.get(area, 0)) if there else ford
        return self._replace(
            stacks={**self.stacks, area: stacked((*there, unit))},
            held=self.held.union(taken),
            fords={**self.fords, area: ford},
        )

    def with_post(self, post: Troop, area: int) -> "Layout":
        return self._replace(posts={**self.posts, area: (*self.posts.get(area, ()), post)})

    def with_works(self, area: int) -> "Layout":
        return self._replace(works=self.works | {area})


def stacks_of(kit: Kit, blocks: Iterable[Block]) -> dict[int, Stack]:
    found: dict[int, Stack] = {}
    for block in blocks:
        found[block.area] = stacked((*found.get(block.area, ()), troop(kit, block)))
    return dict(sorted(found.items()))


def posts_of(kit: Kit, front: Front, side: Seat) -> dict[int, Stack]:
    areas = sorted({it.area for it in front.ground.posts if it.side == side})
    return {at: tuple(asset(kit, it.chit) for it in front.posts(at, side)) for at in areas}


def layout_of(kit: Kit, front: Front, side: Seat) -> Layout:
    ground, blocks = front.ground, front.forces(side)
    fords = dict.fromkeys(ground.assaults, 1.0)
    for area in {it.area for it in blocks}.difference(ground.engaged, fords):
        fords[area] = all(it.waded for it in blocks if it.area == area)
    return Layout(
        stacks_of(kit, blocks),
        posts_of(kit, front, side),
        frozenset(at for at in kit.areas if front.holder(at) == side),
        frozenset(at for at, owner in ground.works.items() if owner == side),
        frozenset(at for at, owner in ground.roadblocks.items() if owner == side),
        frozenset(bridge(*it) for it in ground.blown),
        fords,
    )
