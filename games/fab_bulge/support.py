"""6.22, 6.23, 6.3, 16.12, 16.23: the chits that may be assigned to a battle."""

from collections.abc import Iterable, Mapping

from games.core.seats import Seat
from games.core.words import counted
from games.fab_bulge import armies, supply
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import GERMAN, GUNS, TROOPS, Army, Kind, Nation, Supply

KINDS = (*GUNS, *TROOPS, Kind.AIR)
US_ARMIES = {Army.FIRST, Army.THIRD}


def fighting(front: Front, area: int, side: Seat, *, attacking: bool) -> list[Block]:
    """6.2: disordered units take no part in an attack."""
    return [it for it in front.at(area, side) if not (attacking and it.disordered)]


class Support:
    """One side of one battle."""

    def __init__(
        self,
        kit: Kit,
        front: Front,
        options: Mapping[str, str],
        area: int,
        side: Seat,
        *,
        attacking: bool,
    ) -> None:
        self.kit, self.area, self.side, self.attacking = kit, area, side, attacking
        self.blocks = fighting(front, area, side, attacking=attacking)
        self.posts = front.posts(area, side)
        marked = not attacking or all(it.marks.supply is Supply.FULL for it in self.blocks)
        self.supplied = marked and area in supply.traced(kit, front, side, options)
        self.capped = options["edition"] != "2008"
        self.armies = {armies.of_unit(kit, it.name, area) for it in self.blocks} or {
            kit.chits[it.chit].army for it in self.posts
        }
        self.american = all(army.nation is Nation.US for army in self.armies)
        self.pooled = self.american and area in front.ground.pooled  # 14.62
        distinct = self.armies - {Army.SHAEF} if self.american else self.armies  # 15.2
        self.mixed = len(distinct) > 1 and not self.pooled

    def fault(self, chit: str, others: Iterable[str]) -> str:
        """Why this chit cannot join those, if it cannot."""
        kit, kind, others = self.kit, self.kit.kind(chit), list(others)
        if not self.blocks and (kind not in GUNS or any(it.landing for it in self.posts)):
            return "a roadblock can have one artillery asset, and paratroops none (4.35, 16.11)"
        if kind is Kind.AIR:
            taken = any(kit.kind(it) is Kind.AIR for it in others)
            return "a battle takes one event (6.22)" if taken else ""
        if not self.supplied:
            return "there is no supply for it (6.22)"
        if not armies.works_in(kit, chit, self.area):
            return "it works only in its own army's zone (14.31)"
        assets = [it for it in others if kit.kind(it) is not Kind.AIR]
        if why := self._army_fault(kit.chits[chit].army, {kit.chits[it].army for it in assets}):
            return why
        if kind in GUNS:
            return self._gun_fault(chit, [it for it in assets if kit.kind(it) in GUNS])
        if self.mixed:
            return "units of different armies can have only artillery (6.22)"
        most = 8 if self.attacking else 5
        full = self.capped and sum(kit.kind(it) in TROOPS for it in assets) >= most
        return f"the limit is {most} battle assets (6.22)" if full else ""

    def _army_fault(self, army: Army, drawn_on: set[Army]) -> str:
        if army.nation is Nation.US and any(it.nation is Nation.US for it in self.armies):
            if self.pooled or army is Army.SHAEF or army in self.armies:
                return ""
            if self.armies.isdisjoint(US_ARMIES):
                both = drawn_on & US_ARMIES - {army}
                return "reserve units draw on one army in a battle (15.2)" if both else ""
        return "" if army in self.armies else "no unit of its army is there (6.22)"

    def _gun_fault(self, chit: str, guns: list[str]) -> str:
        """6.31"""
        kit = self.kit
        most = 1 + self.attacking + (self.american and not self.mixed) if self.blocks else 1
        if len(guns) >= most:
            return f"the limit here is {counted(most, 'artillery asset')} (6.31, 16.23)"
        if self.mixed and any(kit.chits[it].army is kit.chits[chit].army for it in guns):
            return "units of different armies have one artillery asset from each (6.22)"
        if self.side == GERMAN and any(kit.kind(it) is kit.kind(chit) for it in guns):
            return "two German assets must be one of guns and one of rockets (16.12)"
        return ""

    def allowed(self, wanted: Iterable[str]) -> list[str]:
        """As many of these as may go in together, in turn."""
        kept: list[str] = []
        for chit in wanted:
            if not self.fault(chit, kept):
                kept.append(chit)
        return kept
