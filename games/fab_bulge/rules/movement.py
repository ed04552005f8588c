"""3.22, 3.23, 3.25, 3.26: the movement phases, with the dice that can interrupt them."""

from games.core.calls import Call, Offer, Picks
from games.core.dice import Modifier
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import capitalised
from games.fab_bulge import fire, marching, policies, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.front import Block, Trail
from games.fab_bulge.kit import bridge
from games.fab_bulge.marching import Marches
from games.fab_bulge.orders import Deed, Going, March
from games.fab_bulge.routes import Scene
from games.fab_bulge.rules import control
from games.fab_bulge.rules.asking import Asking, Deciding
from games.fab_bulge.rules.retreat import Unstack
from games.fab_bulge.terms import ACTIONS, ALLIED, BASE, GERMAN, TITLES, Landing, Motion, enemy
from games.fab_bulge.view import Asked

INTACT, SCATTERED = 1, 5  # 16.11


def scene_of(state: Ardennes) -> Scene:
    return Scene(state.kit, state.front, state.going, state.options, state.turn)


def _may_move(state: Ardennes, side: Seat) -> bool:
    """Whether a side is asked turns on its markers and chits, which are public."""
    blocks, motion = state.front.forces(side), state.going.motion
    able = motion is Motion.OPERATIONAL or any(
        it.marks.reserve or it.marks.exploit for it in blocks
    )
    if motion is Motion.BREAKTHROUGH:
        able = able or bool(state.front.available(state.kit, side, *ACTIONS))
    if motion is Motion.STRATEGIC and side == GERMAN and state.option("fuel"):
        able = able and bool(scene_of(state).fuel)
    return able and bool(blocks)


class MovementPhase(Step, tag="movement phase"):
    side: Seat
    motion: Motion

    def run(self, state: Ardennes) -> None:
        blocks, motion = state.front.forces(self.side), self.motion
        state.going = Going(motion)
        if motion in (Motion.OPERATIONAL, Motion.BREAKTHROUGH):
            for block in blocks:
                block.came, block.waded = 0, False
        if _may_move(state, self.side):
            state.phase = f"{TITLES[self.side]} {motion.lower()}"
            state.then(Move(seats=[self.side]), Unstack(side=self.side), Halt(side=self.side))


class Move(Asking, tag="move"):
    kind = Asked.MOVE

    def answer(self, state: Ardennes, seat: Seat, plan: Marches) -> None:
        state.going.left, state.going.news = list(plan.marches), ""
        state.then(NextMarch(side=seat))


class NextMarch(Step, tag="next march"):
    """5.35: one unit at a time. After a surprise, the mover has its remaining orders back."""

    side: Seat

    def run(self, state: Ardennes) -> None:
        going, scene = state.going, scene_of(state)
        if going.windfall and not (going.left or going.news):
            going.news, going.windfall = (
                "Fuel has been captured, and other units may use it.",
                False,
            )
        if going.news and not (going.stride or _may_move(state, self.side)):
            going.news, going.left = "", []
        if going.news:
            state.then(Move(seats=[self.side]))
        elif not going.left:
            marching.finish(scene)
        else:
            block = marching.begin(scene, march := going.left[0])
            if march.action:
                state.announce("action", f"{march.action}: a unit exploits.", "8.21", minor=True)
            state.then(self)
            if not is_confused(state, block, march.deed):
                self._start(state, block, march)

    def _start(self, state: Ardennes, block: Block, march: March) -> None:
        kit, scene = state.kit, scene_of(state)
        who, place = capitalised(telling.seen(block)), kit.name(block.area)
        if march.deed is Deed.MOVE and state.going.motion is not Motion.STRATEGIC:
            state.then(Advance(unit=block.name, who=who, route=[block.area]))
            marching.set_out(scene, block)
            return
        state.going.left.pop(0)
        if march.deed is Deed.MOVE:
            state.ground.trails.append(Trail(block.side, (block.area, *march.route), "strategic"))
            marching.transfer(scene, block, march.route)
            text = f"{who} makes a strategic move from {place} to {kit.name(block.area)}."
            state.announce("moved", text, "5.4", minor=True)
        else:
            marching.settle(scene, march)
            what = "digs field works" if march.deed is Deed.DIG else "goes into reserve"
            state.announce(march.deed.value, f"{who} {what} in {place}.", minor=True)


def is_confused(state: Ardennes, block: Block, deed: Deed) -> bool:
    """17.11"""
    if not block.marks.greif:
        return False
    kit, block.marks.greif = state.kit, False
    aim = {Deed.MOVE: "move", Deed.DIG: "dig in", Deed.RESERVE: "go into reserve"}[deed]
    text = f"{telling.face(kit, block)} tries to {aim} past a Greif team in {kit.name(block.area)}"
    if not control.steady(state, fire.unit(kit, block), text, "17.11", "against Greif"):
        return False
    state.going.hobbled.append(block.name)
    state.going.forfeited += [kit.areas[block.area].zone] * (deed is Deed.RESERVE)
    state.going.news = f"A Greif team has misled {block.name}: it may move one area, or stay."
    return True


class Advance(Step, tag="advance"):
    """The first of the remaining marches, area by area. `route` is where it has been, untold."""

    unit: str
    who: str
    route: list[int]
    walked: int = 0
    fuel: bool = False

    def run(self, state: Ardennes) -> None:
        kit, going, block = state.kit, state.going, state.front.block(self.unit)
        ahead = going.left[0].route[self.walked :]
        while ahead and not going.news:
            to, *rest = ahead
            if self._meets_demolition(state, block, to):
                self._tell(state, block)
                state.then(Demolish(side=enemy(block.side), near=block.area, far=to), self)
                return
            assert going.stride is not None
            paid, relieved = (
                going.stride.fuelled,
                [it for it in state.front.posts(to, block.side) if it.landing],
            )
            marching.step(scene_of(state), block, to)
            self.fuel = self.fuel or going.stride.fuelled != paid
            self.route.append(to)
            self.walked, ahead = self.walked + 1, tuple(rest)
            taking = kit.areas[to].objective and state.front.holder(to) != block.side
            if relieved or taking or state.front.posts(to, enemy(block.side)) or not ahead:
                self._tell(state, block)
            for post in relieved:
                state.announce("relieved", f"{post.chit} is relieved in {kit.name(to)}.", "16.11")
            self._arrive(state, block, more=bool(ahead))
        self._tell(state, block)
        if not ahead or not going.stride:
            going.left.pop(0)
            marching.finish(scene_of(state))

    def _meets_demolition(self, state: Ardennes, block: Block, to: int) -> bool:
        """5.35: once a phase for each bridge."""
        ground, crossing = state.ground, bridge(block.area, to)
        guards = bool(state.front.at(to, enemy(block.side))) or [
            it
            for it in state.front.posts(to, enemy(block.side))
            if it.landing is not Landing.UNKNOWN
        ]
        standing = crossing not in (*ground.blown, *state.going.tried)
        return bool(
            state.kit.borders[block.area][to].river
            and guards
            and standing
            and to not in ground.engaged
        )

    def _arrive(self, state: Ardennes, block: Block, *, more: bool) -> None:
        going, fuel = state.going, len(scene_of(state).fuel)
        for post in state.front.posts(block.area, enemy(block.side)):
            if post.landing is Landing.UNKNOWN:
                roll = state.d10()
                found = {True: "landed intact", False: "landed scattered, and cannot fire"}
                how = found[roll.total == INTACT] if roll.total <= SCATTERED else "never gathered"
                state.announce("landing", f"{post.chit}'s paratroops {how}.", "16.11", roll)
                if roll.total > SCATTERED:
                    control.lose_post(state, post, "eliminated", "16.11")
                else:
                    post.landing = Landing.INTACT if roll.total == INTACT else Landing.SCATTERED
                    marching.finish(scene_of(state))
                    if more or going.left[1:]:
                        going.news = f"Paratroops have stopped {block.name}."
        control.claim(state, block.area)
        control.claim(state, block.came)
        going.windfall |= block.side == GERMAN and len(scene_of(state).fuel) > fuel

    def _tell(self, state: Ardennes, block: Block) -> None:
        if len(self.route) > 1:
            kit, (origin, *way) = state.kit, self.route
            joins = f": it is {telling.face(kit, block)}" * block.shown
            using = ", using fuel" * self.fuel
            text = (
                f"{self.who} moves from {kit.name(origin)} "
                f"{telling.way(kit, tuple(way))}{using}{joins}."
            )
            state.announce("moved", text, minor=True)
            state.ground.trails.append(Trail(block.side, tuple(self.route)))
            self.route, self.fuel = [block.area], False


class Demolish(Deciding, tag="demolish"):
    """5.35, 7.32, 17.12"""

    title = "Bridge"
    subject = "bridges"

    side: Seat
    near: int
    far: int

    def seat(self, state: Ardennes) -> Seat:
        return self.side

    def policy(self, state: Ardennes) -> str:  # type: ignore[override]
        return policies.held_at(state.standing.get(self.side, {}), self.subject, self.far)

    def question(self, state: Ardennes) -> str:
        near, far = map(state.kit.name, (self.near, self.far))
        return f"The enemy is about to cross from {near} into {far}. Try to blow the bridge?"

    def pose(self, state: Ardennes) -> list[Call]:
        keep = Offer("keep", "Leave it", weight=2 * (self.policy(state) == "keep"), declines=True)
        return [Call("bridge", "The bridge", "5.35", (Offer("blow", "Blow it"), keep))]

    def settle(self, state: Ardennes, picks: Picks) -> None:
        ground, going, crossing = state.ground, state.going, bridge(self.near, self.far)
        going.tried.append(crossing)
        if picks["bridge"] == "keep":
            return
        greif = self.side == ALLIED and crossing in ground.guarded
        roll = state.test([Modifier((1 - BASE) * greif, "Greif team")])
        who, name = telling.PLURAL[self.side], telling.bridge(state.kit, crossing)
        if not fire.hits(roll):
            state.announce("bridge", f"{who} fail to blow {name}.", "5.35", roll)
            return
        state.announce("bridge", f"{who} blow {name}.", "5.35", roll)
        ground.blown.append(crossing)
        ground.guarded = [it for it in ground.guarded if it != crossing]
        stride = going.stride
        assert stride is not None
        stride.spent += 1
        stride.ford = self.far * (self.far in state.kit.borders[stride.origin])
        if stride.exploiting:  # 7.31
            marching.finish(scene_of(state))
            outcome = "is stopped"
        elif stride.ford:
            outcome = "may still cross, which takes its whole move, or go elsewhere"
        else:
            outcome = "has lost 1 MP, and may go elsewhere"
        going.news = f"The bridge to {state.kit.name(self.far)} is gone: {stride.unit} {outcome}."


class Halt(Step, tag="halt"):
    side: Seat

    def run(self, state: Ardennes) -> None:
        control.tidy(state)
        fresh = marching.assaults(state.kit, state.front, self.side)
        state.ground.assaults = sorted({*state.ground.assaults, *fresh})
