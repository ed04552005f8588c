"""5.1, 6.6: falling back, one unit at a time."""

from games.core.calls import Call, Offer, Picks
from games.core.policies import ASK
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import capitalised
from games.fab_bulge import marching, retreats, supply, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.front import Block, Trail
from games.fab_bulge.rules import control
from games.fab_bulge.rules.asking import Deciding
from games.fab_bulge.terms import STACK, Cohesion, enemy


class Retreat(Deciding, tag="retreat"):
    """It goes `toward` that area as far as it may. An `orderly` one is not disordered (8.24)."""

    title = "Retreat"
    subject = "ground"

    unit: str
    toward: int = 0
    orderly: bool = False
    over_river: bool = False

    def seat(self, state: Ardennes) -> Seat:
        return state.front.block(self.unit).side

    def chooser(self, state: Ardennes, calls: list[Call]) -> Seat | None:
        """Armour may have fewer ways out (14.1), so a hidden block's owner is asked even so."""
        if state.front.block(self.unit).shown:
            return super().chooser(state, calls)
        return self.seat(state) if state.strict or self.policy(state) == ASK else None

    def question(self, state: Ardennes) -> str:
        return f"Where does {self.unit} retreat to?"

    def _refuges(self, state: Ardennes) -> dict[int, tuple[int, ...]]:
        block = state.front.block(self.unit)
        return retreats.refuges(state.kit, state.front, block, over_river=self.over_river)

    def pose(self, state: Ardennes) -> list[Call]:
        kit, front, side = state.kit, state.front, self.seat(state)
        fed = supply.traced(kit, front, side, state.options)
        sources, own = kit.sources[side], front.occupied(side)

        def merit(area: int) -> int:
            row, home = kit.areas[area], min(kit.distances[area][it] for it in sources)
            wanted = 100 * kit.distances[area][self.toward] if self.toward else 0
            exposed = area not in own and not front.occupied(enemy(side)).isdisjoint(
                kit.borders[area]
            )
            return (
                20 * (area in fed) + 6 * row.objective + 2 * exposed + row.terrain - home - wanted
            )

        offers = [
            Offer(str(area), kit.name(area), "" if area in fed else "out of supply", merit(area))
            for area in self._refuges(state)
        ]
        return [Call("to", self.unit, "6.6", tuple(offers))] if offers else []

    def settle(self, state: Ardennes, picks: Picks) -> None:
        kit, block = state.kit, state.front.block(self.unit)
        if not picks:
            control.eliminate(state, block, "has nowhere to retreat to, and is eliminated", "5.1")
            return
        way, origin = self._refuges(state)[int(picks["to"])], block.area
        who = capitalised(telling.seen(block))
        state.announce(
            "retreat", f"{who} retreats from {kit.name(origin)} {telling.way(kit, way)}.", "6.6"
        )
        state.ground.trails.append(Trail(block.side, (origin, *way), "retreat"))
        marching.travel(kit, state.front, block, way)
        block.marks.reserve = block.marks.exploit = False
        if self.orderly:
            block.marks.greif = False  # 17.11
        else:
            block.marks.cohesion = Cohesion.DISORDERED


def in_turn(state: Ardennes, blocks: list[Block]) -> list[str]:
    """Hidden blocks go by lot, since any fixed order would tell the enemy which went where."""
    if not all(it.shown for it in blocks):
        blocks = state.dice.shuffled(blocks, "lookalikes")
    return [it.name for it in sorted(blocks, key=lambda it: (it.nation, it.marks))]


class Unstack(Step, tag="unstack"):
    """5.1"""

    side: Seat

    def run(self, state: Ardennes) -> None:
        for area in sorted({it.area for it in state.front.forces(self.side)}):
            if len(state.front.at(area, self.side)) > STACK:
                state.then(Thin(side=self.side, area=area), self)
                return


class Thin(Deciding, tag="thin"):
    title = "Overstacked"
    subject = "ground"

    side: Seat
    area: int

    def seat(self, state: Ardennes) -> Seat:
        return self.side

    def question(self, state: Ardennes) -> str:
        return f"{state.kit.name(self.area)} holds more than two of your units. Which retreats?"

    def pose(self, state: Ardennes) -> list[Call]:
        offers = [
            Offer(it.name, it.name, telling.strength(state.kit, it), 9 * it.disordered - it.steps)
            for it in state.front.at(self.area, self.side)
        ]
        return [Call("unit", "Unit", "5.1", tuple(offers))]

    def settle(self, state: Ardennes, picks: Picks) -> None:
        state.announce("overstacked", f"{state.kit.name(self.area)} is overstacked.", "5.1")
        state.then(Retreat(unit=picks["unit"]))
