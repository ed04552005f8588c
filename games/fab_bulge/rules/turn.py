"""3.0, 24.14, 24.24, 24.34: the set-up, and the sequence of play."""

from bisect import insort

from games.core import policies
from games.core.seats import Seat
from games.core.state import Step
from games.fab_bulge import arrivals, chits
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.asks.standing import words
from games.fab_bulge.front import Post
from games.fab_bulge.kit import bridge
from games.fab_bulge.rules import victory
from games.fab_bulge.rules.admin import AdminPhase
from games.fab_bulge.rules.combat import CombatPhase
from games.fab_bulge.rules.movement import MovementPhase
from games.fab_bulge.rules.reinforcement import ReinforcementPhase
from games.fab_bulge.rules.supply_phase import SupplyPhase
from games.fab_bulge.terms import ALLIED, DAYS, GERMAN, SIDES, Kind, Motion, enemy


class SetUp(Step, tag="set-up"):
    def run(self, state: Ardennes) -> None:
        kit, front, ground = state.kit, state.front, state.ground
        ground.german = [area for area, it in kit.areas.items() if it.held == GERMAN]
        ground.blown = sorted(
            {bridge(at, to) for at in kit.borders for to, it in kit.borders[at].items() if it.blown}
        )
        for row in kit.arrivals.values():
            if row.turn == 1 and row.area:
                arrivals.enter(
                    kit, front, row.unit, row.area, row.steps
                ).marks.reserve = row.reserve
        for issue in kit.schedule:
            for chit in [issue.chit] * issue.count * (issue.turn == 1):
                if issue.area:
                    ground.posts.append(Post(chit, kit.owner(chit), issue.area))
                else:
                    insort(ground.boxes[kit.owner(chit)].available, chit)
        ground.works = {
            it: ALLIED for it, row in kit.areas.items() if row.works and front.at(it, ALLIED)
        }
        ground.assaults = [it for it in front.contested() if kit.areas[it].assault]
        _settle_bid(state)
        state.then(Turn())


def _settle_bid(state: Ardennes) -> None:
    """18.2"""
    way, _, number = state.options["bid"].partition("-")
    boxes = state.ground.boxes[GERMAN]
    if way == "extra":
        boxes.available = sorted(boxes.available + [state.kit.first(Kind.BID_FUEL)] * int(number))
    elif way == "less":
        for chit in state.front.available(state.kit, GERMAN, Kind.FUEL)[: int(number)]:
            chits.shift(chit, boxes.available, boxes.used)


class Turn(Step, tag="turn"):
    """3.2, 3.3, 3.5, 13.1"""

    def run(self, state: Ardennes) -> None:
        state.turn += 1
        state.phase = "Reinforcement" if state.turn > 1 else "German combat"
        state.announce("turn", f"{DAYS[state.turn - 1]} December 1944.")
        opening = [ReinforcementPhase()] * (state.turn > 1)
        state.then(*opening, *(PlayerTurn(side=it) for it in SIDES), VictoryCheck())


class PlayerTurn(Step, tag="player turn"):
    """24.16, 24.26, 24.36: play begins with German combat."""

    side: Seat

    def run(self, state: Ardennes) -> None:
        state.phasing = side = self.side
        before = [
            AdminPhase(),
            MovementPhase(side=side, motion=Motion.OPERATIONAL),
            MovementPhase(side=side, motion=Motion.STRATEGIC),
        ]
        state.then(
            *(() if (state.turn, side) == (1, GERMAN) else before),
            CombatPhase(),
            MovementPhase(side=enemy(side), motion=Motion.REACTION),
            MovementPhase(side=side, motion=Motion.BREAKTHROUGH),
            CombatPhase(breakthrough=True),
            SupplyPhase(),
        )


class VictoryCheck(Step, tag="victory check"):
    def run(self, state: Ardennes) -> None:
        state.phase = "Victory check"
        if result := victory.check(state):
            state.result = result
            state.announce("over", f"{result.headline}.")
            return
        policies.expire(state, lambda seat, subject, order: words(state.kit, subject, order))
        state.then(Turn())
