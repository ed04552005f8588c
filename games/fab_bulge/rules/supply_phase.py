"""3.28, 9.0, 9.1: the Supply phase."""

from games.core.seats import Seat
from games.core.state import Step
from games.fab_bulge import chits, fire, supply, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.front import Block
from games.fab_bulge.rules import control
from games.fab_bulge.rules.asking import Asking
from games.fab_bulge.terms import (
    ALLIED,
    LONG_TURNS,
    ROOTED,
    SIDES,
    TITLES,
    Cohesion,
    Kind,
    Quality,
    Supply,
)
from games.fab_bulge.view import Asked

SURRENDERS = {Quality.GREEN: 8, Quality.VETERAN: 10, Quality.ELITE: 11}  # 9.4
PARATROOPS_LAST = 3
"""16.11: the last turn before 19 December."""


class SupplyPhase(Step, tag="supply phase"):
    """9.31, 9.32"""

    def run(self, state: Ardennes) -> None:
        kit, front = state.kit, state.front
        state.phase, state.ground.airlifted = f"{TITLES[state.phasing]} supply", []
        control.tidy(state)
        for side in SIDES:
            fed = supply.traced(kit, front, side, state.options)
            for block in front.forces(side):
                block.marks.supply = Supply.FULL if block.area in fed else Supply.NONE
            if cut := sorted({it.area for it in front.forces(side)} - fed):
                text = f"{TITLES[side]} units are out of supply in {telling.places(kit, cut)}."
                state.announce("cut off", text, "9.32")
        asked = front.available(kit, ALLIED, Kind.AIR) and supply.starved(kit, front, state.options)
        state.then(*[Airlift(seats=[ALLIED])] * bool(asked), Recover())


class Airlift(Asking, tag="airlift"):
    """17.21"""

    kind = Asked.AIRLIFT

    def answer(self, state: Ardennes, seat: Seat, plan: list[int]) -> None:
        for area, chit in zip(plan, state.front.available(state.kit, seat, Kind.AIR), strict=False):
            chits.spend(state.kit, state.front, chit)
            state.ground.airlifted.append(area)
            for block in state.front.at(area, seat):
                block.marks.supply = Supply.AIR
            state.announce(
                "airlift", f"{chit}: supplies are dropped on {state.kit.name(area)}.", "17.21"
            )


class Recover(Step, tag="recover"):
    """9.35, 9.4, 9.5, 14.93"""

    def run(self, state: Ardennes) -> None:
        front, side = state.front, state.phasing
        for block in front.blocks:
            if not block.unsupplied:
                shaken = block.marks.cohesion is Cohesion.DISORDERED
                block.marks.cohesion = Cohesion.RECOVERING if shaken else Cohesion.GOOD
        checks = 1 + (state.turn >= LONG_TURNS)
        for block in sorted(front.forces(side), key=lambda it: (it.area, it.name)):
            for _ in range(checks if block.unsupplied else 0):
                if block.name not in state.ground.dead:
                    _starve(state, block)
        _starve_posts(state, checks)
        _remove_markers(state)
        control.tidy(state)


def _starve(state: Ardennes, block: Block) -> None:
    kit, fighter = state.kit, fire.unit(state.kit, block)
    text = f"{telling.face(kit, block)} is cut off in {kit.name(block.area)}, and checks its morale"
    if not (die := control.steady(state, fighter, text, "9.4")):
        return
    if block.marks.cohesion is not Cohesion.DISORDERED:
        block.marks.cohesion = Cohesion.DISORDERED
        state.announce("disordered", f"{block.name} is disordered.", "9.4")
    elif die >= SURRENDERS[fighter.quality]:
        control.eliminate(state, block, "surrenders", "9.4")
    else:
        control.wound(state, block, "9.4")


def _starve_posts(state: Ardennes, checks: int) -> None:
    """16.11, 16.21"""
    kit, side = state.kit, state.phasing
    fed = supply.traced(kit, state.front, side, state.options)
    fed.update(state.ground.airlifted if side == ALLIED else ())
    for post in [it for it in state.ground.posts if it.side == side and it.area not in fed]:
        if kit.kind(post.chit) in ROOTED or (post.landing and state.turn > PARATROOPS_LAST):
            fighter = fire.Fighter(post.chit, False, kit.chits[post.chit].quality, unsupplied=True)
            text = f"{post.chit} is cut off in {kit.name(post.area)}, and checks its morale"
            if any(control.steady(state, fighter, text, "9.4") for _ in range(checks)):
                control.lose_post(state, post, "eliminated", "16.21")


def _remove_markers(state: Ardennes) -> None:
    kit, front, ground = state.kit, state.front, state.ground
    for post in [it for it in ground.posts if kit.kind(it.chit) is Kind.ENGINEER]:
        ground.posts.remove(post)
        chits.discard(kit, front, post.chit)
    for area in front.contested():
        if area in ground.works and not _works_last(state, area):
            del ground.works[area]
    ground.roadblocks, ground.assaults, ground.interdicted, ground.pooled = {}, [], [], []
    for block in front.blocks:
        own = block.side == state.phasing
        block.marks.exploit, block.came, block.waded = False, 0, False
        block.marks.reserve = block.marks.reserve and own
        block.marks.waiver = block.marks.waiver and not own  # 14.62


def _works_last(state: Ardennes, area: int) -> bool:
    """18.8: the unit with the best morale checks."""
    kit, owner = state.kit, state.ground.works[area]
    fighters = [fire.unit(kit, it) for it in state.front.at(area, owner)]
    if not (state.option("works") and fighters and state.front.holder(area) == owner):
        return False
    best = max(
        fighters, key=lambda it: (fire.success_number(fire.morale(kit, it, state.options)), it.name)
    )
    text = f"{best.name} tries to keep its field works in {kit.name(area)}"
    return owner != state.phasing or not control.steady(state, best, text, "18.8")
