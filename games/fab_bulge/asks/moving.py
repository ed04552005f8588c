"""A whole movement phase as one draft."""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random

from msgspec.structs import replace

from games.core.decisions import Verb
from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Choice, Path, PickOne, Shape, Values
from games.fab_bulge import marching, routes
from games.fab_bulge.asks import choices, move_words
from games.fab_bulge.asks.replaying import Replaying
from games.fab_bulge.front import Block
from games.fab_bulge.kit import Kit
from games.fab_bulge.marching import Marches
from games.fab_bulge.orders import Deed, March
from games.fab_bulge.routes import Route, Scene
from games.fab_bulge.terms import STACK, Motion
from games.fab_bulge.view import BulgeView

MOST_WAYPOINTS = 6

Reason = Callable[[Scene, Block], str]


class Moving(Replaying[Marches]):
    """A second order to a unit takes the place of its first.

    A unit whose move was interrupted goes on with it before any other moves (5.35).
    """

    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(view)
        assert view.going is not None and view.seat is not None
        self.kit, self.view, self.side, self.motion = kit, view, view.seat, view.going.motion
        self.title = str(self.motion)
        self._underway = view.going.stride.unit if view.going.stride else ""
        self._start = self.blank()
        self._ends: dict[tuple[tuple[March, ...], str, tuple[int, ...]], dict[int, Route]] = {}
        self._destinations: dict[tuple[tuple[March, ...], str], Shape] = {}
        self._others: dict[tuple[March, ...], tuple[Marches, list[March]]] = {}

    @property
    def example(self) -> str:  # type: ignore[override]
        plan = self.blank()
        for choice in self._mover(plan, ()).offer():
            for area in self.ends(plan, choice.value):
                return f"{choice.label} to {self.kit.name(area)}"
        return ""

    def question(self) -> str:
        return move_words.question(self._start.scene, self.side)

    def blank(self) -> Marches:
        return Marches(choices.scene_of(self.kit, self.view))

    def copy(self, plan: Marches) -> Marches:
        return Marches(choices.copied(plan.scene), [*plan.marches], [*plan.lines], [*plan.dropped])

    def grammar(self) -> list[Verb[Marches]]:
        move = [self._mover, self._destination, self._via, self._action]
        verbs = [Verb("move", "Move a unit", move, self._move, 1, ("attack", "send"))]
        if self.motion is not Motion.STRATEGIC:
            dig = [self._digger, self._action]
            verbs.append(Verb("dig", "Dig field works", dig, self._dig, 1, ("dig in", "fortify")))
        if self.motion is Motion.OPERATIONAL:
            verbs.append(
                Verb("reserve", "Put a unit in reserve", [self._reservist], self._reserve, 1)
            )
        verbs.append(
            Verb("hold", "Leave a unit where it is", [self._holder], self._hold, 1, ("stay",))
        )
        path = [self._mover, self._path, self._action]
        route = Verb("route", "Move area by area", path, self._route, 1, ("move",), bare=True)
        return verbs + [route] * (self.motion is not Motion.STRATEGIC)

    def barred_verbs(self) -> Mapping[str, str]:
        return {"reserve": "Units go into reserve in the Movement phase (5.21)."}

    def describe(self, plan: Marches) -> list[str]:
        return move_words.read_back(self.view, plan)

    def sketch(self, plan: Marches) -> BulgeView:
        return replace(self.view, front=plan.scene.front)

    def leftover(self) -> Answer:
        assert self.view.going is not None
        stopped = (*self.view.going.hobbled, self._underway)
        return self.salvage(
            order_for(replace(it, route=it.route[-1:])) if it.unit in stopped else self._repeat(it)
            for it in self.view.going.left
        )

    def random(self, rng: Random) -> Answer:
        """Each unit in turn may be given an order."""
        plan, orders = self.blank(), list[Order]()
        names, zeal = [it.name for it in self.view.front.forces(self.side)], rng.random()
        for name in rng.sample(names, len(names)):
            verb = (
                self.verbs["move"] if rng.random() < 0.7 else rng.choice(list(self.verbs.values()))
            )
            first = verb.parts[0](plan, ()) if rng.random() < zeal**0.5 else None
            if first and any(it.value == name for it in first.offer()):
                orders += filter(None, [self._random_order(plan, verb, rng, ((name,),))])
        return tuple(orders)

    def ends(self, plan: Marches, unit: str, via: tuple[int, ...] = ()) -> dict[int, Route]:
        """Where a unit that the plan has not moved could go."""
        key = (tuple(plan.marches), unit, via)
        if key not in self._ends:
            block = plan.scene.front.block(unit)
            strategic = self.motion is Motion.STRATEGIC
            found = (
                routes.transfers(plan.scene, block)
                if strategic
                else routes.Mover(plan.scene, block).ends(via)
            )
            self._ends[key] = found
        return self._ends[key]

    def _without(self, plan: Marches, unit: str) -> Marches:
        return self._rebuilt(plan, unit)[0] if self._upsets(plan, unit) else plan

    def _upsets(self, plan: Marches, unit: str) -> bool:
        return any(unit in (it.unit, self._underway) for it in plan.marches)

    def _rebuilt(self, plan: Marches, unit: str) -> tuple[Marches, list[March]]:
        """The plan that a new order to the unit would follow, and the marches left out of it."""
        kept = tuple(it for it in plan.marches if it.unit != unit)
        if unit == self._underway:
            return self._start, list(kept)
        if kept not in self._others:
            fresh = self.blank()
            self._others[kept] = fresh, [it for it in kept if not self._retry(fresh, it)]
        return self._others[kept]

    def _repeat(self, march: March) -> Order:
        """The order for a march, by the very same areas."""
        if march.deed is not Deed.MOVE or self.motion is Motion.STRATEGIC:
            return order_for(march)
        return Order.of("route", march.unit, march.route, [march.action] * bool(march.action))

    def _retry(self, plan: Marches, march: March) -> bool:
        try:
            self.obey(plan, self._repeat(march))
        except Refusal:
            return False
        return True

    def _units(self, plan: Marches, why: Reason) -> Shape:
        """Those with no order come first."""
        ordered, offered = {it.unit: it for it in plan.marches}, []
        now = {it.name: it for it in plan.scene.front.blocks}
        for block, choice in sorted(self._roster, key=lambda it: it[0].name in ordered):
            if (name := block.name) in ordered or name == self._underway:
                fault = why(self._start.scene, block)
            else:
                fault = why(plan.scene, now[name])
            task = f"{move_words.ordered(self.kit, ordered[name])} · " if name in ordered else ""
            barred = f"Not {name}: {fault}." * bool(fault)
            offered.append(choice._replace(note=task + choice.note, barred=barred))
        return PickOne("Unit", offered, unlisted=lambda: choices.other_units(self.kit))

    @cached_property
    def _roster(self) -> list[tuple[Block, Choice]]:
        return [(it, choices.block(self.kit, it)) for it in self.view.front.forces(self.side)]

    def _mover(self, plan: Marches, args: Args) -> Shape:
        return self._units(plan, marching.idle_because)

    def _digger(self, plan: Marches, args: Args) -> Shape:
        return self._units(plan, marching.cannot_dig)

    def _reservist(self, plan: Marches, args: Args) -> Shape:
        return self._units(plan, marching.cannot_reserve)

    def _holder(self, plan: Marches, args: Args) -> Shape:
        ordered = {it.unit for it in plan.marches}
        idle = "{} has no order, so it holds (5.24)."
        offered = [
            choice if it.name in ordered else choice._replace(barred=idle.format(it.name))
            for it, choice in self._roster
        ]
        return PickOne("Unit", offered)

    def _destination(self, plan: Marches, args: Args) -> Shape:
        plan = self._without(plan, unit := args[0][0])
        if (key := (tuple(plan.marches), unit)) not in self._destinations:
            scene = choices.copied(plan.scene)
            block = scene.front.block(unit)
            offered = move_words.destinations(scene, block, self.ends(plan, unit))
            why = choices.other_areas(self.kit, move_words.Obstacles(scene, block))
            leads = ("into", "on", *choices.leaving(self.kit, block.area))
            self._destinations[key] = PickOne(
                "To", offered, lead="to", leads=leads, unlisted=why, hint=choices.AREA_HINT
            )
        return self._destinations[key]

    def _via(self, plan: Marches, args: Args) -> Shape | None:
        if self.motion is Motion.STRATEGIC:
            return None
        return Waypoints(
            "Via",
            self._everywhere,
            lead="via",
            leads=("through",),
            least=0,
            most=MOST_WAYPOINTS,
            default=(),
            assumed=True,
        )

    @cached_property
    def _everywhere(self) -> list[Choice]:
        return [choices.area(self.kit, it) for it in self.kit.areas]

    def _path(self, plan: Marches, args: Args) -> Shape:
        plan = self._without(plan, unit := args[0][0])
        block = plan.scene.front.block(unit)

        def onward(picked: Values) -> list[Choice]:
            via, mover = tuple(map(int, picked)), routes.Mover(plan.scene, block)
            near = self.kit.borders[via[-1] if via else block.area]
            exact = not via or mover.along(via)
            reach = {to: mover.along((*via, to)) for to in near} if exact else mover.routes(via)
            steps = {to: route for to in near if (route := reach.get(to))}
            return move_words.destinations(plan.scene, block, steps)

        return Path(
            "Through",
            self._everywhere,
            lead="via",
            leads=("through",),
            most=MOST_WAYPOINTS,
            onward=onward,
            hint=choices.AREA_HINT,
        )

    def _action(self, plan: Marches, args: Args) -> Shape | None:
        scene = self._without(plan, args[0][0]).scene
        block = scene.front.block(args[0][0])
        underway = scene.going.stride and scene.going.stride.unit == block.name
        if underway or not marching.needs_action(scene, block):
            return None
        return choices.paying(self.kit, marching.actions(scene, block))

    def _move(self, plan: Marches, args: Args) -> None:
        self._route(plan, (args[0], args[2] + args[1], args[3]), exact=bool(args[2]))

    def _route(self, plan: Marches, args: Args, *, exact: bool = True) -> None:
        """Areas that are named one after another are the route, even if another is cheaper."""
        base = self._without(plan, unit := args[0][0])
        block = base.scene.front.block(unit)
        if fault := marching.idle_because(base.scene, block):
            raise Refusal(f"Not {unit}: {fault}.")
        *via, to = map(int, args[1])
        via = via[1:] if via[:1] == [block.area] else via
        mover = routes.Mover(base.scene, block) if exact else None
        named = mover.along((*via, to)) if mover and mover.stacks[to] < STACK else None
        if not (route := named or self.ends(base, unit, tuple(via)).get(to)):
            raise Refusal(move_words.Obstacles(base.scene, block, tuple(via))(to))
        self._add(plan, March(Deed.MOVE, unit, route.areas, "".join(args[2])), route)

    def _dig(self, plan: Marches, args: Args) -> None:
        self._settle(
            plan, March(Deed.DIG, args[0][0], action="".join(args[1])), marching.cannot_dig
        )

    def _reserve(self, plan: Marches, args: Args) -> None:
        self._settle(plan, March(Deed.RESERVE, args[0][0]), marching.cannot_reserve)

    def _settle(self, plan: Marches, march: March, why: Reason) -> None:
        scene = self._without(plan, march.unit).scene
        if fault := why(scene, scene.front.block(march.unit)):
            raise Refusal(f"Not {march.unit}: {fault}.")
        self._add(plan, march, None)

    def _hold(self, plan: Marches, args: Args) -> None:
        self._restore(plan, self._take_back(plan, args[0][0]))

    def _restore(self, plan: Marches, marches: list[March]) -> None:
        lost = [it.unit for it in marches if not self._retry(plan, it)]
        plan.dropped += lost

    def _take_back(self, plan: Marches, unit: str) -> list[March]:
        if not self._upsets(plan, unit):
            return []
        base, stranded = self._rebuilt(plan, unit)
        plan.scene = choices.copied(base.scene)
        plan.marches, plan.lines = list(base.marches), list(base.lines)
        return stranded

    def _add(self, plan: Marches, march: March, route: Route | None) -> None:
        stranded = self._take_back(plan, march.unit)
        plan.lines.append(move_words.line(plan.scene, march, route))
        plan.marches.append(march)
        marching.foresee(plan.scene, march)
        plan.dropped = [it for it in plan.dropped if it != march.unit]
        self._restore(plan, stranded)


class Waypoints(choices.Repeatable):
    """They are only ever typed."""

    def draw(self, rng: Random) -> Values:
        return ()


def order_for(march: March) -> Order:
    action = [march.action] * bool(march.action)
    if march.deed is Deed.MOVE:
        return Order.of("move", march.unit, march.route[-1], march.route[:-1], action)
    return Order.of(march.deed, march.unit, *[action] * (march.deed is Deed.DIG))
