"""The map and all that stands on it. The rules, a view and a draft each hold one."""

import msgspec
from msgspec import Struct, field

from games.core.seats import Seat
from games.fab_bulge.kit import Bridge, Kit
from games.fab_bulge.terms import (
    ALLIED,
    GERMAN,
    SIDES,
    STACK,
    Cohesion,
    Kind,
    Landing,
    Nation,
    Once,
    Supply,
    enemy,
)


class Marks(Struct, order=True):
    """The markers on a block, which both sides see.

    `waiver` lets it leave its zone (14.62), and `greif` is a team waiting for it (17.11).
    """

    cohesion: Cohesion = Cohesion.GOOD
    supply: Supply = Supply.FULL
    reserve: bool = False
    exploit: bool = False
    waiver: bool = False
    greif: bool = False


class Block(Struct):
    """A unit on the map. In a view, a hidden enemy has no `name` and no `steps`.

    It is `shown` while it stands in a battle that has been joined (6.29). `came` is the area that
    it last moved from in this phase, and `waded` says that the bridge was blown (5.35).
    """

    nation: Nation
    area: int
    marks: Marks = field(default_factory=Marks)
    name: str = ""
    steps: int = 0
    shown: bool = False
    came: int = 0
    waded: bool = False

    @property
    def side(self) -> Seat:
        return GERMAN if self.nation is Nation.GERMANY else ALLIED

    @property
    def disordered(self) -> bool:
        """6.5: recovering is no better."""
        return self.marks.cohesion is not Cohesion.GOOD

    @property
    def unsupplied(self) -> bool:
        return self.marks.supply is Supply.NONE

    @property
    def fit(self) -> bool:
        """9.33"""
        return not self.disordered and not self.unsupplied


class Post(Struct):
    """An asset on the map: a garrison, a task force, a defended roadblock or the paratroops."""

    chit: str
    side: Seat
    area: int
    landing: Landing | None = None


class Boxes(Struct):
    """2.1: one side's chits. Each list is kept sorted, so that it tells no order."""

    cup: list[str] = field(default_factory=list)
    available: list[str] = field(default_factory=list)
    used: list[str] = field(default_factory=list)
    eliminated: list[str] = field(default_factory=list)


class Trail(Struct, frozen=True):
    """A move that both sides saw, for the map's arrows, or one that a draft has `planned`."""

    side: Seat
    route: tuple[int, ...]
    kind: str = "move"
    """Or `strategic`, or `retreat`."""
    planned: bool = False


class Ground(Struct):
    """All that is public. The Allies control each area that is not `german`.

    `engaged` are the battles that have been joined, where blocks lie face up. `guarded` are the
    bridges with a Greif team (17.12), `interdicted` the areas under air attack (17.21), `pooled`
    those of 14.62, and `airlifted` those supplied by air. `looted` are the stars that have been
    searched for fuel (16.13), and `repairs` counts German bridging (18.1). `rested` sides did not
    spend their reusable Special Action last turn (4.1). `trails` go back to each side's last Admin
    phase.
    """

    german: list[int] = field(default_factory=list)
    blown: list[Bridge] = field(default_factory=list)
    works: dict[int, Seat] = field(default_factory=dict)
    roadblocks: dict[int, Seat] = field(default_factory=dict)
    posts: list[Post] = field(default_factory=list)
    engaged: list[int] = field(default_factory=list)
    assaults: list[int] = field(default_factory=list)
    guarded: list[Bridge] = field(default_factory=list)
    interdicted: list[int] = field(default_factory=list)
    pooled: list[int] = field(default_factory=list)
    airlifted: list[int] = field(default_factory=list)
    looted: list[int] = field(default_factory=list)
    repairs: int = 0
    spent: list[Once] = field(default_factory=list)
    may_drop: bool = False
    rested: list[Seat] = field(default_factory=list)
    dead: list[str] = field(default_factory=list)
    boxes: dict[Seat, Boxes] = field(default_factory=lambda: {side: Boxes() for side in SIDES})
    trails: list[Trail] = field(default_factory=list)


class Front(Struct):
    ground: Ground = field(default_factory=Ground)
    blocks: list[Block] = field(default_factory=list)

    def copy(self) -> "Front":
        return msgspec.msgpack.decode(msgspec.msgpack.encode(self), type=Front)

    def block(self, name: str) -> Block:
        return next(it for it in self.blocks if it.name == name)

    def forces(self, side: Seat) -> list[Block]:
        german, germany = side == GERMAN, Nation.GERMANY
        return [it for it in self.blocks if (it.nation is germany) is german]

    def at(self, area: int, side: Seat) -> list[Block]:
        return [it for it in self.blocks if it.area == area and it.side == side]

    def posts(self, area: int, side: Seat) -> list[Post]:
        return [it for it in self.ground.posts if it.area == area and it.side == side]

    def holder(self, area: int) -> Seat:
        return GERMAN if area in self.ground.german else ALLIED

    def occupied(self, side: Seat) -> set[int]:
        """By units or assets."""
        posts = {it.area for it in self.ground.posts if it.side == side}
        return posts | {it.area for it in self.forces(side)}

    def contested(self) -> list[int]:
        """2.4"""
        return sorted(self.occupied(GERMAN) & self.occupied(ALLIED))

    def clear(self, kit: Kit, side: Seat) -> set[int]:
        """The areas that a side controls, with no enemy in them."""
        held = set(self.ground.german) if side == GERMAN else kit.areas.keys() - self.ground.german
        return held - self.occupied(enemy(side))

    def has_room(self, area: int, side: Seat) -> bool:
        return len(self.at(area, side)) < STACK

    def claim(self, area: int) -> Seat | None:
        """2.4: units that are alone in an area control it. Gives the side that just took it."""
        taker = enemy(holder := self.holder(area))
        if not self.at(area, taker) or self.at(area, holder) or self.posts(area, holder):
            return None
        self.ground.german = sorted(set(self.ground.german) ^ {area})
        return taker

    def available(self, kit: Kit, side: Seat, *kinds: Kind) -> list[str]:
        """In the order of the kinds."""
        chits = [it for it in self.ground.boxes[side].available if kit.kind(it) in kinds]
        return sorted(chits, key=lambda it: kinds.index(kit.kind(it)))
