"""3.21, 4.2: the Admin phase."""

from bisect import insort

from msgspec.structs import replace

from games.core.seats import Seat
from games.core.state import Step
from games.fab_bulge import chits, fire, staffwork, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.kit import bridge
from games.fab_bulge.orders import Deed, Going
from games.fab_bulge.rules import control
from games.fab_bulge.rules.asking import Asking
from games.fab_bulge.rules.movement import is_confused
from games.fab_bulge.staffwork import Agenda, Job, Task
from games.fab_bulge.terms import ALLIED, EVENTS, GERMAN, SIDES, TITLES, Kind, Once, enemy
from games.fab_bulge.view import Asked

USABLE = (*EVENTS, Kind.COMMAND, Kind.STAFF, Kind.ENGINEER)
DESTROYED, GROUNDED = 1, 5  # 17.14


class AdminPhase(Step, tag="admin phase"):
    def run(self, state: Ardennes) -> None:
        side, ground = state.phasing, state.ground
        state.phase, ground.may_drop = f"{TITLES[side]} admin", False
        ground.trails = [it for it in ground.trails if it.side != side]
        day = state.kit.track[state.turn]
        for drawer in SIDES:
            _draw(
                state, drawer, getattr(day, f"{drawer}_{'first' if side == GERMAN else 'second'}")
            )
        state.then(Convene(side=side), Convene(side=enemy(side)))


def _draw(state: Ardennes, side: Seat, count: int) -> None:
    """4.2, 16.11, 17.34. A short cup gives what it has."""
    ground, boxes = state.ground, state.ground.boxes[side]
    drawn = sorted(
        state.dice.draw(boxes.cup, f"cup {side}") for _ in range(min(count, len(boxes.cup)))
    )
    for chit in drawn:
        kind = state.kit.kind(chit)
        insort(boxes.eliminated if kind is Kind.DELAY else boxes.available, chit)
        if kind is Kind.PARATROOPS and Once.DROP not in ground.spent:
            ground.spent.append(Once.DROP)
            ground.may_drop = True
    if drawn:
        wasted = any(state.kit.kind(it) is Kind.DELAY for it in drawn)
        note = " A delayed response is a wasted draw." * wasted
        state.announce("draw", f"{telling.PLURAL[side]} draw {telling.chits(drawn)}.{note}", "4.2")


class Convene(Step, tag="convene"):
    """A side is asked if it holds a chit of a kind that can be played, which is public."""

    side: Seat
    again: bool = False

    def run(self, state: Ardennes) -> None:
        if not self.again:
            state.going = Going()
        kinds = (*USABLE, *[Kind.PARATROOPS] * state.ground.may_drop)
        if state.front.available(state.kit, self.side, *kinds):
            state.then(Administer(seats=[self.side]))


class Administer(Asking, tag="administer"):
    kind = Asked.ADMIN

    def answer(self, state: Ardennes, seat: Seat, plan: Agenda) -> None:
        for task in plan.tasks:
            _carry_out(state, seat, task)
        control.tidy(state)
        if any(it.job is Job.SCOUT for it in plan.tasks):
            state.then(Convene(side=seat, again=True))


def _carry_out(state: Ardennes, side: Seat, task: Task) -> None:
    kit, front = state.kit, state.front
    if task.target:
        task = replace(
            task, target=state.dice.pick(staffwork.lookalikes(front, task.target), "lookalikes")
        )
    block = task.target or next((it for it in front.blocks if it.name == task.unit), None)
    who = telling.seen(block) if block else ""
    staffwork.pay(kit, front, task)
    state.announce(task.job.value, staffwork.words(kit, side, task, who), staffwork.RULES[task.job])
    if task.job is Job.BLOW:
        task = replace(
            task, beyond=tuple(it for it in task.beyond if _blows(state, side, task.area, it))
        )
    elif task.job is Job.BODENPLATTE:
        _strike_airfields(state)
    elif block and task.job is Job.SCOUT:
        state.announce("seen", f"It is {telling.face(kit, block)}.", "8.32")
    elif block and task.job is Job.RESERVE and is_confused(state, block, Deed.RESERVE):
        return
    staffwork.do(kit, front, side, task)


def _blows(state: Ardennes, side: Seat, near: int, far: int) -> bool:
    """4.31, 17.12"""
    if side != ALLIED or bridge(near, far) not in state.ground.guarded:
        return True
    state.going.tried.append(bridge(near, far))
    roll, name = state.test(), telling.bridge(state.kit, bridge(near, far))
    text = f"The Greif team {'cannot save' if fire.hits(roll) else 'saves'} {name}."
    state.announce("bridge", text, "17.12", roll)
    return bool(fire.hits(roll))


def _strike_airfields(state: Ardennes) -> None:
    """17.14"""
    boxes = state.ground.boxes[ALLIED]
    for chit in state.front.available(state.kit, ALLIED, Kind.AIR):
        roll, fate = state.d10(), "is unharmed"
        if roll.total <= GROUNDED:
            lost = roll.total == DESTROYED
            chits.shift(chit, boxes.available, boxes.eliminated if lost else boxes.cup)
            fate = "is destroyed" if lost else "goes back to the cup"
        state.announce("airfields", f"{chit} {fate}.", "17.14", roll, minor=True)
