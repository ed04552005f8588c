"""The one prompt of a quiet turn: every fighter's path, and every search counter."""

from dataclasses import dataclass
from dataclasses import replace as changed
from functools import partial

from msgspec.structs import replace

from games.core.decisions import Decision, Verb
from games.core.hexes import Spot
from games.core.orders import Args, Refusal
from games.core.shapes import Choice, Number, Shape
from games.core.words import counted
from games.nightfighter import grid, odds
from games.nightfighter.asks import counters, places, preview, steering
from games.nightfighter.grid import AHEAD, LEFT, RIGHT
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Fighter
from games.nightfighter.plans import Envelope, FlightPlan, Leg, envelope
from games.nightfighter.terms import Status
from games.nightfighter.view import Sketch, SortieView


@dataclass
class Drafting(FlightPlan):
    """The buttons steer `current`. Until it is `building`, the first press starts its path anew.

    It has been `steered` once any of them is pressed.
    """

    current: str = ""
    building: bool = False
    steered: bool = False


class Flying(Decision[Drafting]):
    title = "Fly and search"

    def __init__(self, kit: Kit, view: SortieView) -> None:
        super().__init__(view)
        self.kit, self.view = kit, view
        self.counters = counters.of_seat(kit, view)
        self.boxed = [it for it in view.own if it.status is Status.WAITING and view.box_open]
        self.example = self._example()

    def _example(self) -> str:
        moves = [f"{name} ahead 2, left" for name in self.blank().legs]
        moves += [f"launch {it.name} at {self.kit.radio_hexes[0]}" for it in self.boxed]
        radars = [f"{name} at 0906" for name, it in self.counters.items() if not it.fighter]
        return "; ".join(moves[:1] + radars[:1])

    def question(self) -> str:
        return preview.question(self.kit, self.view, bool(self.counters))

    def blank(self) -> Drafting:
        """17.3.1: a fighter that broke away misses this move."""
        view = self.view
        legs = {it.name: Leg() for it in view.own if it.flying and it.stalled != view.turn}
        return Drafting(legs, current=next(iter(legs), ""))

    def grammar(self) -> list[Verb[Drafting]]:
        own, moving = self.view.own, self.blank().legs
        fly = [self._mover, self._path]
        verbs = [Verb("fly", "Fly", fly, self._fly, 1, ("move", "go", "send"))]
        if self.boxed:
            parts = [self._boxed, self._radio_hex, self._heading]
            verbs.append(Verb("launch", "Leave the beacon", parts, self._launch, 0, ("enter",)))
        if self.counters:
            parts = [self._counter, self._place]
            verbs.append(Verb("search", "Search", parts, self._search, 1, ("radar",), bare=True))
        if moving or self.boxed:
            verbs += [
                Verb("onward", "↑ Ahead", [], partial(self._nudge, AHEAD)),
                Verb("port", "↰ Left", [], partial(self._nudge, LEFT)),
                Verb("starboard", "↱ Right", [], partial(self._nudge, RIGHT)),
            ]
        if len(moving) + bool(self.boxed) > 1:
            verbs.append(Verb("next", "Next fighter", [], self._next))
        if any(it.warned for it in own):
            verbs.append(Verb("evade", "Evade", [self._warned], self._evade, 1))
        if any(it.dives for it in own):
            verbs.append(Verb("dive", "Dive", [self._high, self._depth], self._dive, 1))
        if odds.has_won(self.kit, self.view.score):
            verbs.append(Verb("home", "Go home", [], self._home, 0, ("go home", "land")))
        return verbs

    def barred_verbs(self) -> dict[str, str]:
        reasons = {
            "search": "You have no search radar or homing set in this scenario (13.1).",
            "launch": "No fighter of yours can leave the beacon box this turn (23.0).",
            "dive": "Only a fighter with altitude advantage can dive (18.0).",
            "evade": "Only a fighter with a tail warning this turn can evade (27.3.1).",
            "home": "You can go home once you have a victory (4.1). To give up, resign.",
            "fire": "You are asked once a fighter sees a bomber in its hex, on its heading (11.0).",
        }
        standing = "That is a standing order. Open your standing orders, and give it there."
        reasons |= dict.fromkeys(["carry on", "policy"], standing)
        if "home" not in self.verbs:
            reasons["go home"] = reasons["home"]
        if self.kit.ground_radars and self.view.seat != self.view.leader:
            why = "The first pilot who still has a fighter places the ground radars (13.1)."
            names = (row.name for row in self.kit.ground_radars.values())
            reasons |= dict.fromkeys(["search", *names], why)
        return {verb: why for verb, why in reasons.items() if verb not in self.verbs}

    def finish(self, plan: Drafting) -> None:
        for name, leg in plan.legs.items():
            if leg.course and (more := steering.shortfall(self._envelope(name, leg), leg.course)):
                rule = "18.0" if leg.dives else "9.1"
                hexes = counted(more, "more hex", "more hexes")
                raise Refusal(f"{name} must fly at least {hexes} ({rule}).")
        whole = self.whole(plan)
        plan.legs = whole.legs
        plan.searches = {
            name: search
            for name, search in whole.searches.items()
            if not counters.fault(self.view, whole, search)
        }

    def whole(self, plan: Drafting) -> FlightPlan:
        """The plan with a path for each fighter that has been given none."""
        legs = {
            name: changed(leg, course=leg.course or steering.usual(self._envelope(name, leg)))
            for name, leg in plan.legs.items()
        }
        return FlightPlan(legs, plan.searches, plan.home)

    def describe(self, plan: Drafting) -> list[str]:
        lines = preview.lines(self.kit, self.view, self.whole(plan), self.counters)
        names = list(plan.legs)
        steers = len(names) > 1 and not plan.home and (plan.steered or plan.current != names[0])
        return lines + [f"The arrows steer {plan.current}."] * steers

    def sketch(self, plan: Drafting) -> SortieView:
        if plan.home and all(
            it in self.view.own for it in self.view.fighters.values() if it.in_play
        ):
            return self.view
        whole, courses, ends = self.whole(plan), {}, {}
        for name, leg in whole.legs.items():
            assert leg.course is not None
            courses[name] = (self._envelope(name, leg).start.hex, *leg.course.hexes)
            if not leg.course.leaves:
                ends[name] = leg.course.end
        sound = (it for it in whole.searches.values() if not counters.fault(self.view, whole, it))
        return replace(self.view, sketch=Sketch(courses, ends, tuple(sound)))

    def _envelope(self, name: str, leg: Leg) -> Envelope:
        return envelope(self.kit, self.view.turn, self.view.fighters[name], leg)

    def _movers(self, plan: Drafting) -> list[Fighter]:
        return [self.view.fighters[name] for name in plan.legs]

    def _mover(self, plan: Drafting, args: Args) -> Shape:
        shape = places.fighter_shape(self._movers(plan))
        idle = [it for it in self.view.own if it.name not in plan.legs]
        shape.unlisted = lambda: [Choice(it.name, it.name, barred=self._idle(it)) for it in idle]
        return shape

    def _idle(self, fighter: Fighter) -> str:
        why, name = preview.idle(self.view, fighter.name), fighter.name
        if fighter in self.boxed:
            return f"{why} Order “launch {name} at {self.kit.radio_hexes[0]}” first."
        return why

    def _path(self, plan: Drafting, args: Args) -> Shape:
        name = args[0][0]
        return steering.shape(name, self._envelope(name, plan.legs[name]), self.view.markers)

    def _fly(self, plan: Drafting, args: Args) -> None:
        name = args[0][0]
        leg = plan.legs[name]
        try:
            leg.course = steering.read(name, self._envelope(name, leg), args[1], self.view.markers)
        except steering.TooFar as refusal:
            raise Refusal(f"{refusal}{self._in_reserve(name, leg)}", refusal.mends) from None
        leg.goal = steering.goal_of(args[1])
        plan.building &= name != plan.current

    def _in_reserve(self, name: str, leg: Leg) -> str:
        fighter = self.view.fighters[name]
        dive = " For a hex more, order “dive” first (18.0)." * bool(fighter.dives and not leg.dives)
        evade = " For a hex more, order “evade” first (27.3.1)."
        beacon = " Leaving the beacon takes one more (23.0)." * bool(leg.launch)
        return beacon + dive + evade * (fighter.warned and not leg.evades)

    def _nudge(self, move: str, plan: Drafting, args: Args) -> None:
        if not plan.current:
            raise Refusal("No fighter is on the map to steer. Have one leave the beacon (23.0).")
        leg = plan.legs[plan.current]
        moves = (*(leg.course.moves if plan.building and leg.course else ()), move)
        leg.course = steering.by_moves(plan.current, self._envelope(plan.current, leg), moves)
        leg.goal, plan.building, plan.steered = None, True, True

    def _next(self, plan: Drafting, args: Args) -> None:
        if len(names := list(plan.legs)) < 2:
            raise Refusal("No other fighter of yours is moving this turn.")
        plan.current, plan.building = names[names.index(plan.current) - len(names) + 1], False
        plan.steered = True

    def _rework(self, plan: Drafting, name: str, leg: Leg) -> None:
        """A change of pace keeps the path, lengthened straight on if it must be."""
        while leg.course and steering.shortfall(self._envelope(name, leg), leg.course):
            leg.course = leg.course.then(AHEAD)
        plan.legs[name] = changed(leg, goal=None)
        plan.current, plan.building = name, False

    def _boxed(self, plan: Drafting, args: Args) -> Shape:
        return places.fighter_shape(self.boxed, self.boxed[0].name)

    def _radio_hex(self, plan: Drafting, args: Args) -> Shape:
        return places.hex_shape("First hex", self.kit.radio_hexes, {})

    def _heading(self, plan: Drafting, args: Args) -> Shape:
        return places.facing_shape("23.0", default=1)

    def _launch(self, plan: Drafting, args: Args) -> None:
        """23.0: only one leaves, so this takes the place of any other."""
        hex_, hexes = places.picked_hex(args[1]), self.kit.radio_hexes
        if hex_ not in hexes:
            raise Refusal(f"The hexes next to the beacon box are {', '.join(hexes)} (23.0).")
        plan.legs = {name: leg for name, leg in plan.legs.items() if not leg.launch}
        self._rework(plan, args[0][0], Leg(launch=Spot(hex_, grid.FACINGS.index(args[2][0]))))

    def _warned(self, plan: Drafting, args: Args) -> Shape:
        return places.fighter_shape([it for it in self._movers(plan) if it.warned])

    def _evade(self, plan: Drafting, args: Args) -> None:
        self._rework(plan, args[0][0], changed(plan.legs[args[0][0]], evades=True))

    def _high(self, plan: Drafting, args: Args) -> Shape:
        return places.fighter_shape([it for it in self._movers(plan) if it.dives])

    def _depth(self, plan: Drafting, args: Args) -> Shape:
        shape = Number("Dives to spend", 1, self.view.fighters[args[0][0]].dives, rule="18.0")
        shape.default = ("1",)
        return shape

    def _dive(self, plan: Drafting, args: Args) -> None:
        self._rework(plan, args[0][0], changed(plan.legs[args[0][0]], dives=int(args[1][0])))

    def _counter(self, plan: Drafting, args: Args) -> Shape:
        return counters.shape(self.kit, self.view, self.whole(plan), self.counters)

    def _place(self, plan: Drafting, args: Args) -> Shape:
        counter, whole = self.counters[args[0][0]], self.whole(plan)
        allowed = counters.hexes_for(self.view, whole, counter)
        return places.hex_shape(
            f"Search with {counter.counter} at", allowed, counters.leads(self.view, whole)
        )

    def _search(self, plan: Drafting, args: Args) -> None:
        search = replace(self.counters[args[0][0]], hex=places.picked_hex(args[1]))
        if why := counters.fault(self.view, self.whole(plan), search):
            raise Refusal(f"{search.counter}: {why}.")
        plan.searches[search.counter] = search

    def _home(self, plan: Drafting, args: Args) -> None:
        plan.home = True
