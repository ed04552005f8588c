"""3.1, 4.1: the Reinforcement phase."""

from bisect import insort

from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed
from games.fab_bulge import arrivals, chits, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.arrivals import Muster
from games.fab_bulge.orders import Due
from games.fab_bulge.rules import control
from games.fab_bulge.rules.asking import Asking
from games.fab_bulge.terms import ALLIED, GERMAN, SIDES, TITLES, Kind
from games.fab_bulge.view import Asked


class ReinforcementPhase(Step, tag="reinforcement phase"):
    """The Allies go first, since they have just had the move and the Germans are about to."""

    def run(self, state: Ardennes) -> None:
        kit, ground, state.phase = state.kit, state.ground, "Reinforcement"
        ground.rested = [it for it in SIDES if state.front.available(kit, it, Kind.COMMAND)]
        for side in SIDES:
            boxes = ground.boxes[side]
            for chit in [it for it in boxes.used if kit.kind(it) is Kind.COMMAND]:
                chits.shift(chit, boxes.used, boxes.available)
            state.due[side] += map(Due, _arriving(state, side))
        for issue in kit.schedule:
            if issue.turn == state.turn:
                for chit in [issue.chit] * issue.count:
                    boxes = ground.boxes[kit.owner(chit)]
                    box = {Kind.COMMAND: boxes.available, Kind.TASK_FORCE: state.task_forces}
                    insort(box.get(kit.kind(chit), boxes.cup), chit)
        state.then(Receive(side=ALLIED), Receive(side=GERMAN))


def _arriving(state: Ardennes, side: Seat) -> list[str]:
    """24.15, 24.25, 24.35, 18.9"""

    def of_turn(turn: int) -> list[str]:
        rows = state.kit.arrivals.values()
        own = (it for it in rows if state.kit.units[it.unit].army.nation.side == side)
        return [it.unit for it in own if it.turn == turn <= state.kit.last_turn]

    scheduled = of_turn(state.turn)
    if not state.option("arrivals"):
        return scheduled
    pool = state.pool[side]  # 18.91, 18.92
    pool += (scheduled if state.turn == 2 else []) + of_turn(state.turn + 1)
    return sorted(state.dice.draw(pool, f"arrivals {side}") for _ in scheduled)


class Receive(Step, tag="receive"):
    side: Seat

    def run(self, state: Ardennes) -> None:
        side, front = self.side, state.front
        guns = arrivals.scrappable(state.kit, front, side)
        posts = state.task_forces if side == ALLIED else []
        if state.due[side] or posts or arrivals.keepable(front, side) or len(guns) > 1:
            state.then(Reinforce(seats=[side]))
        else:
            _muster(state, side, Muster(scrap=guns[0] if guns else ""))


class Reinforce(Asking, tag="reinforce"):
    kind = Asked.REINFORCE

    def answer(self, state: Ardennes, seat: Seat, plan: Muster) -> None:
        _muster(state, seat, plan)


def _muster(state: Ardennes, side: Seat, plan: Muster) -> None:
    kit, front, boxes = state.kit, state.front, state.ground.boxes[side]
    arrivals.keep(front, side, plan.keep)
    if plan.keep:
        text = f"{telling.PLURAL[side]} saved their Special Action, and take back {plan.keep}."
        state.announce("kept", text, "4.1", minor=True)
    if plan.scrap:
        chits.shift(plan.scrap, boxes.used, boxes.eliminated)
        state.announce("scrapped", f"{plan.scrap} falls behind for good.", "16.12", minor=True)
    boxes.cup, boxes.used = sorted(boxes.cup + boxes.used), []
    arrivals.bring(kit, front, plan.entries)
    _tell_arrivals(state, side, plan)
    state.due[side] = [
        Due(it.unit, late=True) for it in state.due[side] if it.unit not in plan.entries
    ]
    if state.due[side]:
        text = (
            f"{TITLES[side]} units with no open entry, which wait a turn: {len(state.due[side])}."
        )
        state.announce("delayed", text, "4.1")
    if side == ALLIED:
        arrivals.station(front, state.task_forces, plan.posts)
        for chit, area in zip(state.task_forces, plan.posts, strict=False):
            state.announce("task force", f"{chit} placed in {kit.name(area)}.", "16.22")
        state.task_forces = state.task_forces[len(plan.posts) :]
    control.tidy(state)


def _tell_arrivals(state: Ardennes, side: Seat, plan: Muster) -> None:
    """Both sides have the schedule, but neither is told which block is which."""
    for action in sorted(action for _, action in plan.entries.values() if action):
        state.announce("action", f"{action}: a unit is rerouted.", "8.27", minor=True)
    if not plan.entries:
        return
    blocks = sorted(
        map(state.front.block, plan.entries), key=lambda it: (it.area, it.nation, it.name)
    )
    where = listed(
        telling.together(f"{telling.seen(it)} in {state.kit.name(it.area)}" for it in blocks)
    )
    state.announce("arrivals", f"{TITLES[side]} reinforcements: {where}.", "4.1")
