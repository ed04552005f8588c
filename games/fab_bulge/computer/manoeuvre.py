"""A movement phase: the move that gains most is made, again and again, until none gains."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import combinations
from typing import NamedTuple

from games.core.orders import Answer
from games.fab_bulge import marching, routes
from games.fab_bulge.asks import choices
from games.fab_bulge.asks.moving import order_for
from games.fab_bulge.computer.appraisal import Appraisal
from games.fab_bulge.computer.clashes import troop
from games.fab_bulge.computer.layout import Layout
from games.fab_bulge.front import Block
from games.fab_bulge.kit import bridge
from games.fab_bulge.orders import Deed, March
from games.fab_bulge.routes import Route
from games.fab_bulge.terms import GERMAN, STACK, Motion

WIDTH, SHORTLIST = 6, 3
"""The destinations that are weighed for a unit, apart from its attacks, and those
that are weighed again when other units have moved."""
LEAST, FUEL, MARKER = 0.01, 0.12, 0.15
"""In VP: the gain that is worth a move, a fuel chit and a reserve marker."""
WAIT, FOLLOW = 0.5, 0.2
"""In VP: a German reserve near the front, and each step of armour that follows up a victory."""
DELAYED = 0.3
"""The share of a quiet move's gain that is lost by putting it off until the Breakthrough."""


class Move(NamedTuple):
    """A `transfer` is a reserve marker now, for this route in the strategic movement."""

    unit: str
    route: Route | None
    transfer: bool = False

    @property
    def end(self) -> int:
        return self.route.areas[-1] if self.route else 0


Scheme = tuple[Move, ...]


class Manoeuvre:
    """`scene` is the map after the `marches` so far. `layout` has the transfers made as well."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.kit, self.side = appraisal, appraisal.kit, appraisal.side
        self.scene = choices.scene_of(self.kit, appraisal.view)
        self.motion, self.foes = self.scene.going.motion, appraisal.foe.areas
        self.layout = appraisal.start
        self.value = appraisal.score(self.layout)
        self.marches: list[March] = []
        self.transfers = 0
        self._ends: dict[str, dict[int, Route]] = {}
        self._reach: list[float] = []
        self._shortlists: dict[str | int, list[Move]] = {}

    def plan(self) -> Answer:
        if stride := self.scene.going.stride:
            gain, scheme = self._best(stride.unit)
            if gain > 0:
                self._commit(scheme)
            marching.finish(self.scene)
        for again in (False, True):
            before = len(self.marches)
            self._round(again=again)
            if len(self.marches) == before:
                break
        if self.motion is Motion.OPERATIONAL:
            self._stand_by()
        return tuple(map(order_for, self.marches))

    def _free(self) -> list[Block]:
        blocks = self.scene.front.forces(self.side)
        return [it for it in blocks if not marching.idle_because(self.scene, it)]

    def _round(self, *, again: bool) -> None:
        """A choice is weighed afresh only when it comes to the top."""
        subjects: list[str | int] = [it.name for it in self._free()]
        if self.motion in (Motion.OPERATIONAL, Motion.BREAKTHROUGH):
            subjects += sorted(self.foes)
        queue = []
        for index, subject in enumerate(subjects):
            gain, scheme = self._best(subject, again=again)
            queue += [(-gain, index, len(self.marches), scheme)] * (gain > LEAST)
        heapify(queue)
        while queue:
            loss, index, stamp, scheme = heappop(queue)
            if stamp == len(self.marches):
                self._commit(self._held_back(scheme, -loss))
                continue
            gain, scheme = self._best(subjects[index], again=True)
            if gain > LEAST:
                heappush(queue, (-gain, index, len(self.marches), scheme))

    def _best(self, subject: str | int, *, again: bool = False) -> tuple[float, Scheme]:
        """The best move of a unit, or the best joint move on an area."""
        found = []
        for scheme in (
            self._alone(subject, again=again)
            if isinstance(subject, str)
            else self._together(subject)
        ):
            layout = self.layout
            for move in scheme:
                layout = self._after(layout, move)
            gain = self.appraisal.score(layout) - self.value - sum(map(self._price, scheme))
            found.append((gain, scheme))
        found.sort(key=lambda it: -it[0])
        if not again:
            self._shortlists[subject] = [scheme[0] for _, scheme in found[:SHORTLIST]]
        return found[0] if found else (0.0, ())

    def _routes(self, block: Block) -> dict[int, Route]:
        """Whatever the stacking."""
        if block.name not in self._ends:
            strategic = self.motion is Motion.STRATEGIC
            self._ends[block.name] = (
                routes.transfers(self.scene, block)
                if strategic
                else routes.Mover(self.scene, block).routes()
            )
        return self._ends[block.name]

    def _room(self, area: int) -> int:
        planned = len(self.layout.stacks.get(area, ()))
        return STACK - max(planned, len(self.scene.front.at(area, self.side)))

    def _likely(self, ends: dict[int, Route], width: int) -> list[Route]:
        """The attacks, and the other ends that are most threatened or most worth having."""
        appraisal, layout = self.appraisal, self.layout
        self._reach = self._reach or appraisal.threats(layout, appraisal.foe.chart)[1]

        def promise(to: int) -> float:
            gained = sum(appraisal.worth[it] for it in ends[to].areas if it not in layout.held)
            stake = 0.4 + appraisal.worth[to] + (to in appraisal.line)
            needed = self._reach[to] * stake * (to in layout.held)
            return gained + needed + 0.2 * appraisal.pull[to] - FUEL * ends[to].fuel

        open_ = [to for to in ends if self._room(to) > 0]
        quiet = sorted((to for to in open_ if to not in self.foes), key=promise, reverse=True)
        return [ends[to] for to in [*(to for to in open_ if to in self.foes), *quiet[:width]]]

    def _alone(self, name: str, *, again: bool) -> Iterator[Scheme]:
        scene, block = self.scene, self.scene.front.block(name)
        if marching.idle_because(scene, block):
            return
        ends = self._routes(block)
        listed = self._shortlists[name] if again else []
        near = {it.end: ends[it.end] for it in listed if it.end in ends} if again else ends
        if again:
            near |= {to: ends[to] for to in self._gaps() if to in ends}
        yield from ((Move(name, it),) for it in self._likely(near, WIDTH))
        if self.motion is not Motion.STRATEGIC and not marching.cannot_dig(scene, block):
            yield (Move(name, None),)
        rationed = self.side == GERMAN and (
            self.transfers or (scene.rationed(block) and not scene.fuel)
        )
        wanted = {it.end for it in listed if it.transfer} if again else self.kit.areas.keys()
        if wanted and not rationed and self._may_reserve(block):
            ways = routes.transfers(scene, block)
            far = {to: it for to, it in ways.items() if to in wanted and to not in ends}
            yield from ((Move(name, it, transfer=True),) for it in self._likely(far, WIDTH // 2))

    def _gaps(self) -> list[int]:
        """The areas of the line that this phase's moves have left empty."""
        start, now = self.appraisal.start.stacks, self.layout.stacks
        return [it for it in self.appraisal.line if it in start and it not in now]

    def _together(self, area: int) -> Iterator[Scheme]:
        """Two units attack at once, or a fresh one takes the place of the weakest in a battle."""
        able = [it for it in self._free() if it.fit and area in self._routes(it)]
        able.sort(key=lambda it: -troop(self.kit, it).power)
        moves = [Move(it.name, self._routes(it)[area]) for it in able[:3]]
        if self._room(area) == STACK:
            yield from (pair for pair in combinations(moves, 2) if self._agree(area, *pair))
        elif moves and not self._room(area):
            there = [it for it in self._free() if it.area == area]
            for weakest in sorted(there, key=lambda it: troop(self.kit, it).power)[:1]:
                for way in self._likely(self._routes(weakest), 2):
                    yield from ((Move(weakest.name, way), it) for it in moves[:2])

    def _agree(self, area: int, *moves: Move) -> bool:
        """5.35, 16.13: they need neither the same bridge nor the last fuel."""
        doors = {self._door(it) for it in moves}
        shared = len(doors) == 1 and self.kit.borders[area][min(doors)].river
        fuel = sum(it.route.fuel for it in moves if it.route)
        return not shared and fuel <= len(self.scene.fuel)

    def _door(self, move: Move) -> int:
        """The area that it leaves last."""
        assert move.route is not None
        return (self.scene.front.block(move.unit).area, *move.route.areas)[-2]

    def _after(self, layout: Layout, move: Move) -> Layout:
        block = self.scene.front.block(move.unit)
        if not move.route:
            return layout.with_works(block.area)
        unit, to = troop(self.kit, block), move.route.areas[-1]
        ford = 0.0
        if to in self.foes and to not in self.scene.front.ground.engaged:
            door = self._door(move)
            blown = 0.1 if bridge(door, to) in self.scene.front.ground.guarded else 0.5  # 17.12
            ford = 1 if move.route.wades else blown * bool(self.kit.borders[to][door].river)
        layout = layout.without(unit, block.area)
        if block.area in self.foes and block.area not in (*layout.stacks, *layout.posts):
            layout = layout._replace(held=layout.held - {block.area})
        taken = (it for it in move.route.areas if it not in self.foes)
        return layout.with_unit(unit, to, taken, ford)

    def _price(self, move: Move) -> float:
        block = self.scene.front.block(move.unit)
        price = FUEL * bool(move.route and move.route.fuel) + MARKER * move.transfer
        if self.motion is Motion.STRATEGIC and self.side == GERMAN:
            price += WAIT * (self.appraisal.foe.gaps[block.area] < 5)
        return price + self.appraisal.mood.action * bool(self._action(block))

    def _action(self, block: Block) -> str:
        underway = self.scene.going.stride and self.scene.going.stride.unit == block.name
        if underway or not marching.needs_action(self.scene, block):
            return ""
        return marching.actions(self.scene, block)[0]

    def _may_reserve(self, block: Block) -> bool:
        if self.motion is not Motion.OPERATIONAL:
            return False
        return not marching.cannot_reserve(self.scene, block)

    def _held_back(self, scheme: Scheme, gain: float) -> Scheme:
        """7.3: armour behind a promising attack waits for the gap."""
        [move, *others] = scheme
        block = self.scene.front.block(move.unit)
        if others or move.transfer or not troop(self.kit, block).armour:
            return scheme
        gaps = sum(
            self.appraisal.attack(self.layout, at)[0]
            for at, route in self._routes(block).items()
            if at in self.foes and at in self.layout.stacks and route.cost <= 4 and not route.wades
        )
        prospect = min(gaps, 1.2) * FOLLOW * troop(self.kit, block).power
        passed = move.route.areas if move.route else ()
        urgent = move.end in self.foes or any(
            it in self.appraisal.prizes and it not in self.layout.held for it in passed
        )
        waits = prospect > gain * (1 if urgent else DELAYED) and self._may_reserve(block)
        return (Move(move.unit, None, transfer=True),) if waits else scheme

    def _commit(self, scheme: Scheme) -> None:
        """A later move of a scheme may have lost its route to an earlier one."""
        for index, move in enumerate(scheme):
            block = self.scene.front.block(move.unit)
            if index and move.route:
                to = move.route.areas[-1]
                if marching.idle_because(self.scene, block) or to not in self._routes(block):
                    continue
                move = Move(move.unit, self._routes(block)[to])
            if move.route or not move.transfer:
                self.layout = self._after(self.layout, move)
            if move.transfer:
                self.transfers += bool(move.route)
                self._march(March(Deed.RESERVE, move.unit))
            else:
                deed, areas = (Deed.MOVE, move.route.areas) if move.route else (Deed.DIG, ())
                self._march(March(deed, move.unit, areas, self._action(block)))
        self.value = self.appraisal.score(self.layout)

    def _march(self, march: March) -> None:
        marching.foresee(self.scene, march)
        self.marches.append(march)
        self._ends, self._reach = {}, []

    def _stand_by(self) -> None:
        """Those with nothing to do take the reserve markers, the strongest first, or dig."""
        for block in sorted(self._free(), key=lambda it: -troop(self.kit, it).power):
            if self._may_reserve(block):
                self._march(March(Deed.RESERVE, block.name))
            elif not marching.cannot_dig(self.scene, block) and not block.marks.reserve:
                self._march(March(Deed.DIG, block.name))
