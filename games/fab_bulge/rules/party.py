"""One side of the battle that is being fought."""

from games.fab_bulge import fire, odds, support
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.fire import Field, Fighter
from games.fab_bulge.front import Block, Post
from games.fab_bulge.terms import GUNS, TROOPS, Kind, Landing, enemy


class Party:
    def __init__(self, state: Ardennes, *, attacking: bool) -> None:
        battle = state.battles[0]
        self.state, self.kit, self.attacking, self.area = state, state.kit, attacking, battle.area
        self.side = state.phasing if attacking else enemy(state.phasing)
        self.stand = battle.attack if attacking else battle.defence

    @property
    def enemy(self) -> "Party":
        return Party(self.state, attacking=not self.attacking)

    @property
    def place(self) -> str:
        return self.kit.name(self.area)

    @property
    def field(self) -> Field:
        return odds.field_of(self.kit, self.state.front, self.area, enemy(self.state.phasing))

    @property
    def blocks(self) -> list[Block]:
        found = support.fighting(self.state.front, self.area, self.side, attacking=self.attacking)
        return sorted(found, key=lambda it: it.name)

    @property
    def posts(self) -> list[Post]:
        return self.state.front.posts(self.area, self.side)

    def assigned(self, *kinds: Kind) -> list[str]:
        return [it for it in self.stand.chits if self.kit.kind(it) in kinds]

    @property
    def assets(self) -> list[str]:
        """6.32, 16.21: those that can take a hit."""
        return [it.chit for it in self.posts] + self.assigned(*TROOPS)

    @property
    def steps(self) -> int:
        return sum(it.steps for it in self.blocks) + len(self.assets)

    @property
    def guns(self) -> list[str]:
        """17.21"""
        return self.assigned(*GUNS, *[Kind.AIR] * (not self.stand.close_support))

    @property
    def firers(self) -> list[Fighter]:
        """16.11: scattered paratroops do not fire."""
        posts = [it.chit for it in self.posts if it.landing is not Landing.SCATTERED]
        assets = [fire.asset(self.kit, it) for it in posts + self.assigned(*TROOPS)]
        return [fire.unit(self.kit, it) for it in self.blocks] + assets

    @property
    def point(self) -> Fighter | None:
        """6.24: if the one named has gone, the other unit, and with no unit the toughest asset."""
        if blocks := self.blocks:
            return fire.unit(
                self.kit, next((it for it in blocks if it.name == self.stand.point), blocks[0])
            )
        assets = (fire.asset(self.kit, it) for it in self.assets)
        return max(assets, key=lambda it: (it.armour + it.quality.rank, it.armour), default=None)
