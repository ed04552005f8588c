"""3.5, 4.0: plotting every raid of the night."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random

from msgspec.structs import replace

from games.bomber_command import card_rules, plots, router, routes
from games.bomber_command.asks.base import Prompt
from games.bomber_command.asks.route_picker import AUTO, RoutePicker
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.terms import RaidKind
from games.bomber_command.view import Sketch, Target
from games.core.decisions import Verb
from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Choice, Number, PickOne, PickSome, Shape, Values
from games.core.views import View
from games.core.words import listed

IN_ROUTE = "in route"
MOST_MENDS = 3
VERBS = {
    RaidKind.MAIN: "main",
    RaidKind.MOSQUITO: "mosquito",
    RaidKind.GARDENING: "gardening",
    RaidKind.DECOY: "decoy",
}

Plots = list[Plot]
"""Main forces come first, in the order of their targets, once each is plotted."""


def orders_for(kit: Kit, targets: Sequence[Target], raids: Sequence[Plot]) -> Answer:
    """The orders that make these plots, which must start with a main force for each target."""
    orders = []
    for index, plot in enumerate(raids):
        points = plots.points_of(kit, plot)
        if plot.parent is not None:
            orders.append(Order.of("escort", plot.parent + 1, plot.target, points))
            continue
        if plot.kind is RaidKind.MAIN:
            orders.append(Order.of("main", ["AB"[index]] * (len(targets) > 1), points))
        elif plot.kind is RaidKind.DECOY:
            orders.append(Order.of("decoy", points))
        else:
            orders.append(Order.of(VERBS[plot.kind], plot.target, points))
        if plot.entry > 1:
            orders.append(Order.of("enter", index + 1, plot.entry))
    slow = [n for n, plot in enumerate(raids, 1) if plot.slow and plot.parent is None]
    heavy = [n for n, plot in enumerate(raids, 1) if plot.heavy]
    return (
        *orders,
        *[Order.of("slow", slow)] * bool(slow),
        *[Order.of("heavy", heavy)] * bool(heavy),
    )


class Plotting(Prompt[Plots]):
    title, example = "Plot", "main C6 H5 Hannover I3 C6; mosquito Berlin; enter 2 on turn 3"

    def question(self) -> str:
        targets = listed(self._target_label(target) for target in self.view.targets)
        others = plots.MOSQUITOS[self.view.scenario]
        return (
            f"Plot the main force to {targets}, and up to {others} Mosquito raids to draw the "
            "fighters off. Up to two may lay mines instead, or two may become a decoy stream."
        )

    def blank(self) -> Plots:
        return []

    def grammar(self) -> list[Verb[Plots]]:
        main, mosquito, gardening = RaidKind.MAIN, RaidKind.MOSQUITO, RaidKind.GARDENING
        verbs: list[Verb[Plots]] = [
            Verb("main", "Main force", [self._chit, self._route(main)], self._plot(main)),
            Verb(
                "mosquito", "Mosquitos", [self._city, self._route(mosquito)], self._plot(mosquito)
            ),
            Verb(
                "escort",
                "Mosquitos that split from a stream",
                [self._parent, self._city, self._escort_route],
                self._escort,
            ),
            Verb(
                "gardening", "Mines", [self._mines, self._route(gardening)], self._plot(gardening)
            ),
            Verb("decoy", "Decoy", [self._route(RaidKind.DECOY)], self._plot(RaidKind.DECOY)),
            Verb("enter", "Change a raid's entry turn", [self._raid, self._turn], self._enter, 1),
            Verb("slow", "Enter by one hex, not two", [self._slow_raids], self._slow, key=0),
            Verb("drop", "Drop a raid", [self._droppable], self._drop),
        ]
        heavy = Verb("heavy", "Heavy bomb load", [self._heavy_raids], self._heavy, key=0)
        return [*verbs, *[heavy] * self.view.option("loads")]

    def finish(self, plan: Plots) -> None:
        if len(plots.mains(plan)) < len(self.view.targets):
            raise Refusal("Every main force must fly (4.0). Plot its route first.")
        for index, text in plots.conflicts(self.kit, self.view.targets, plan):
            index = index if plan[index].parent is None else plan[index].parent or 0
            mends = [Order.of("enter", index + 1, turn) for turn in self._clear_turns(plan, index)]
            raise Refusal(f"{text} Change a route or an entry turn.", mends[:MOST_MENDS])

    def describe(self, plan: Plots) -> list[str]:
        lines = []
        for number, plot in enumerate(plan, 1):
            bombs, _ = routes.bomb_load(self.kit, plot, loads=True)
            load = f"; {bombs} bombs" * (self.view.option("loads") and plot.kind is RaidKind.MAIN)
            summary = plots.summary(self.kit, plot)
            lines.append(f"Raid {number}: {summary}{load}.")
        problems = [text for _, text in plots.conflicts(self.kit, self.view.targets, plan)]
        return [*(lines or ["Nothing is plotted yet."]), *(f"To mend: {it}" for it in problems)]

    def sketch(self, plan: Plots) -> View:
        return self.drawn(Sketch(plots=tuple(plan)))

    def random(self, rng: Random) -> Answer:
        kit, plan = self.kit, self.blank()
        for index, target in enumerate(self.view.targets):
            plot = router.wander(kit, rng, RaidKind.MAIN, target.city)
            plot = plot or router.direct(kit, RaidKind.MAIN, target.city)
            heavy = self.view.option("loads") and rng.random() < 0.5
            plan.append(replace(plot, slow=rng.random() < 0.3, heavy=heavy))
            plan[index] = replace(plan[index], entry=rng.choice(self._clear_turns(plan, index)[:2]))
        for _ in range(plots.MOSQUITOS[self.view.scenario] + 2):
            with suppress(Refusal):
                trial = list(plan)
                self._add(trial, self._random_raid(rng, plan))
                self.finish(trial)
                plan = trial
        return orders_for(kit, self.view.targets, plan)

    def _random_raid(self, rng: Random, plan: Plots) -> Plot:
        kind = rng.choice(
            [RaidKind.MOSQUITO, RaidKind.MOSQUITO, RaidKind.GARDENING, RaidKind.DECOY]
        )
        places = self.kit.mines if kind is RaidKind.GARDENING else self.kit.cities
        target = "" if kind is RaidKind.DECOY else rng.choice(list(places))
        if kind is RaidKind.MOSQUITO and rng.random() < 0.4:
            for plot in router.escorts(self.kit, plan[0], target):
                return plots.escorting(plot, 0, plan[0])
        wandered = router.wander(self.kit, rng, kind, target)
        if wandered is None:
            raise Refusal("No route.")
        return replace(wandered, entry=rng.randint(1, 3))

    def _clear_turns(self, plan: Plots, index: int) -> list[int]:
        """The entry turns on which that raid leaves nothing to mend."""
        turns = []
        for turn in range(1, plots.LAST_ENTRY + 1):
            trial = _retimed(plan, index, replace(plan[index], entry=turn))
            if not plots.conflicts(self.kit, self.view.targets, trial):
                turns.append(turn)
            if len(turns) == MOST_MENDS:
                break
        return turns

    def _target_label(self, target: Target) -> str:
        place = f"{target.city} ({self.kit.hex_of(target.city)})"
        return f"{place} again, as a follow-up" if target.follow_up else place

    def _chit(self, plan: Plots, args: Args) -> Shape | None:
        choices = [
            Choice(letter, "Follow-up" if it.follow_up else it.city, self._target_label(it))
            for letter, it in zip("AB", self.view.targets, strict=False)
        ]
        return _targets(choices, "4.5.1") if len(choices) > 1 else None

    def _city(self, plan: Plots, args: Args) -> Shape:
        chits = [target.city for target in self.view.targets]
        choices = [
            card_rules.city_choice(self.kit, city)._replace(
                barred=f"The main force bombs {city}; Mosquitos need a city of their own (4.3.2)."
                * (city in chits)
            )
            for city in sorted(self.kit.cities, key=lambda city: (city != "Berlin", city))
        ]
        return _targets(choices, "4.3.2")

    def _mines(self, plan: Plots, args: Args) -> Shape:
        return _targets([Choice(it, it, f"{vp} VP") for it, vp in self.kit.mines.items()], "4.3.3")

    def _named_target(self, kind: RaidKind, value: Values) -> str:
        """The target, if it was named apart from the route."""
        if kind is RaidKind.MAIN and value != (IN_ROUTE,):
            return self.view.targets[value == ("B",)].city
        return "" if kind is RaidKind.DECOY or value == (IN_ROUTE,) else value[0]

    def _route(self, kind: RaidKind) -> Callable[[Plots, Args], Shape]:
        def part(plan: Plots, args: Args) -> Shape:
            target = self._named_target(kind, args[0] if args else ())
            return RoutePicker(self.kit, kind, self.kit.hex_of(target) if target else None).shape()

        return part

    def _plot(self, kind: RaidKind) -> Callable[[Plots, Args], None]:
        def apply(plan: Plots, args: Args) -> None:
            named = self._named_target(kind, args[0])
            plot = self._built(VERBS[kind], args, partial(self._build, kind, named, None))
            if kind is RaidKind.MAIN:
                self._set_main(plan, plot, args[0])
            else:
                self._add(plan, plot)

        return apply

    def _built(self, verb: str, args: Args, build: Callable[[Sequence[str]], Plot]) -> Plot:
        """A crooked leg is refused with the nearest legal routes."""
        try:
            return build(args[-1])
        except plots.Crooked as crooked:
            kind = RaidKind.DECOY if verb == "decoy" else RaidKind.MAIN
            mends = []
            for places in islice(router.straightened(self.kit, args[-1], kind), 50):
                with suppress(Refusal):
                    build(places)
                    mends.append(Order(verb, (*args[:-1], tuple(places))))
            raise Refusal(str(crooked), mends[:MOST_MENDS]) from None

    def _build(
        self, kind: RaidKind, target: str, parent: Plot | None, places: Sequence[str]
    ) -> Plot:
        kit = self.kit
        if AUTO in places:
            if len(places) > 1 or not target:
                raise Refusal("Name a target for the shortest route, or give every waypoint (4.2).")
            return self._split_off(parent, target) if parent else router.direct(kit, kind, target)
        track = plots.track_through(kit, [kit.hex_of(place) for place in places], kind)
        target = target or self._target_in(kind, places)
        if parent is None:
            return plots.plotted(kit, kind, target, track)
        if track[0] not in parent.track[:-1]:
            raise Refusal(f"An escort's route starts where it splits, and {track[0]} is not on "
                          f"its parent's path (4.4.1): {' '.join(parent.track)}.")  # fmt: skip
        split = parent.track.index(track[0])
        if track[1:2] == parent.track[split + 1 : split + 2]:
            raise Refusal(f"Both go on to {track[1]}. Start at the last hex they share (4.4.1).")
        return plots.plotted(kit, kind, target, parent.track[:split] + track, split)

    def _split_off(self, parent: Plot, target: str) -> Plot:
        found = [plots.escorting(it, 0, parent) for it in router.escorts(self.kit, parent, target)]
        if not found:
            raise Refusal(f"No single leg leaves that raid for {target} (4.4.1). Give waypoints.")
        return min(
            found,
            key=lambda it: (
                bool(routes.clash(self.kit, it, parent)),
                len(it.track),
                -(it.split or 0),
            ),
        )

    def _target_in(self, kind: RaidKind, places: Sequence[str]) -> str:
        kit, hexes = self.kit, [self.kit.hex_of(place) for place in places]
        chits = [target.city for target in self.view.targets]
        if kind is RaidKind.DECOY:
            return ""
        if kind is RaidKind.MAIN:
            found = [city for city in chits if city in places]
            found = found or [city for city in chits if kit.hex_of(city) in hexes]
        elif kind is RaidKind.GARDENING:
            found = [hex_ for hex_ in hexes if hex_ in kit.mines]
        else:
            found = [place for place in places if place in kit.cities and place not in chits]
            found = found or [it for at in hexes for it in kit.cities_in(at) if it not in chits]
        if len(set(found)) != 1:
            could = (
                f"could be for {listed(dict.fromkeys(found), 'or')}" if found else "has no target"
            )
            raise Refusal(f"That route {could} (3.5.2). Name the target before the route.")
        return found[0]

    def _set_main(self, plan: Plots, plot: Plot, chit: Values) -> None:
        targets = self.view.targets
        slots = [index for index, it in enumerate(targets) if it.city == plot.target]
        flown = [
            index
            for index, it in enumerate(plan)
            if it in plots.mains(plan) and it.target == plot.target
        ]
        second = chit == ("B",) or (chit == (IN_ROUTE,) and len(flown) == 1)
        nth = int(len(slots) > 1 and second)
        if nth > len(flown):
            raise Refusal("Plot the first raid before its follow-up (4.5.2).")
        if nth < len(flown):
            _put(plan, flown[nth], plot)
            return
        if nth:
            plot = replace(plot, entry=min(plan[0].entry + plots.FOLLOW_UP_GAP, plots.LAST_ENTRY))
        index = min(slots[nth], len(plots.mains(plan)))
        plan[:] = [_renumbered(it, index, +1) for it in plan]
        plan.insert(index, plot)

    def _add(self, plan: Plots, plot: Plot) -> None:
        """4.3.2, 4.3.3: a target takes one raid, so a second plot for it replaces the first."""
        if plot.kind is RaidKind.MOSQUITO and any(
            it.city == plot.target for it in self.view.targets
        ):
            raise Refusal(f"The main force bombs {plot.target} (4.3.2). Choose another city.")
        for index, other in enumerate(plan):
            if plot.target and other.target == plot.target:
                _put(plan, index, plot)
                return
        plots.check_force(self.kit, [*plan, plot])
        plan.append(plot)

    def _raids(self, plan: Plots, bar: Callable[[Plot], str]) -> list[Choice]:
        return [
            Choice(
                str(number),
                f"Raid {number}",
                f"{it.kind} {it.target}",
                (it.target or "decoy",),
                (),
                bar(it),
            )
            for number, it in enumerate(plan, 1)
        ]

    def _parent(self, plan: Plots, args: Args) -> Shape:
        bar = "Mosquitos escort only a main force or a decoy (4.4.1)."
        choices = self._raids(
            plan, lambda it: bar * (it.kind not in (RaidKind.MAIN, RaidKind.DECOY))
        )
        return PickOne("Escort which raid", choices, "4.4.1")

    def _escort_route(self, plan: Plots, args: Args) -> Shape:
        target = self._named_target(RaidKind.MOSQUITO, args[1])
        goal, parent = self.kit.hex_of(target) if target else None, plan[int(args[0][0]) - 1]
        return RoutePicker(self.kit, RaidKind.MOSQUITO, goal, parent.track).shape()

    def _escort(self, plan: Plots, args: Args) -> None:
        index, target = int(args[0][0]) - 1, self._named_target(RaidKind.MOSQUITO, args[1])
        plot = self._built(
            "escort", args, partial(self._build, RaidKind.MOSQUITO, target, plan[index])
        )
        self._add(plan, plots.escorting(plot, index, plan[index]))

    def _independent(self, plan: Plots) -> list[Choice]:
        bar = "An escort keeps its parent's time (4.4.1). Change the parent."
        return self._raids(plan, lambda it: bar * (it.parent is not None))

    def _raid(self, plan: Plots, args: Args) -> Shape:
        return PickOne("Raid", self._independent(plan), "4.2.2")

    def _turn(self, plan: Plots, args: Args) -> Shape:
        shape = Number("Entry turn", 1, plots.LAST_ENTRY, rule="4.2.2")
        shape.lead, shape.choices = (
            "on",
            [it._replace(label=f"Turn {it.value}") for it in shape.choices],
        )
        return shape

    def _enter(self, plan: Plots, args: Args) -> None:
        index = int(args[0][0]) - 1
        plan[:] = _retimed(plan, index, replace(plan[index], entry=int(args[1][0])))

    def _slow_raids(self, plan: Plots, args: Args) -> Shape:
        chosen = tuple(str(n) for n, it in enumerate(plan, 1) if it.slow and it.parent is None)
        choices = self._independent(plan)
        return PickSome(
            "Enter by one hex", choices, "4.2.2", least=0, most=len(plan) + 1, chosen=chosen
        )

    def _slow(self, plan: Plots, args: Args) -> None:
        for index, plot in enumerate(list(plan)):
            if plot.parent is None:
                plan[:] = _retimed(plan, index, replace(plot, slow=str(index + 1) in args[0]))

    def _heavy_raids(self, plan: Plots, args: Args) -> Shape:
        bar = "Only a main force carries a heavy load (12.3.1)."
        choices = self._raids(plan, lambda it: bar * (it.kind is not RaidKind.MAIN))
        chosen = tuple(str(number) for number, it in enumerate(plan, 1) if it.heavy)
        return PickSome("Heavy load", choices, "12.3.1", least=0, most=2, chosen=chosen)

    def _heavy(self, plan: Plots, args: Args) -> None:
        plan[:] = [replace(it, heavy=str(number) in args[0]) for number, it in enumerate(plan, 1)]

    def _droppable(self, plan: Plots, args: Args) -> Shape:
        bar = "Every main force must fly (4.0). Give it a new route instead."
        return PickOne(
            "Drop", self._raids(plan, lambda it: bar * (it.kind is RaidKind.MAIN)), "4.0"
        )

    def _drop(self, plan: Plots, args: Args) -> None:
        index = int(args[0][0]) - 1
        _free_escorts(plan, index, ())
        plan[:] = [_renumbered(it, index, -1) for at, it in enumerate(plan) if at != index]


def _targets(choices: list[Choice], rule: str) -> Shape:
    last = Choice(IN_ROUTE, "As in the route", "Taken from the waypoints")
    return PickOne("Target", [*choices, last], rule, lead="to", default=(IN_ROUTE,))


def _renumbered(plot: Plot, start: int, step: int) -> Plot:
    moved = plot.parent is not None and plot.parent >= start
    return replace(plot, parent=(plot.parent or 0) + step) if moved else plot


def _retimed(plan: Plots, index: int, plot: Plot) -> Plots:
    return [
        plot if at == index else plots.escorting(it, index, plot) if it.parent == index else it
        for at, it in enumerate(plan)
    ]


def _free_escorts(plan: Plots, parent: int, track: routes.Track) -> None:
    """An escort whose parent no longer shares its path flies the same route by itself."""
    for index, plot in enumerate(plan):
        shared = (plot.split or 0) + 1
        apart = (
            plot.track[:shared] == track[:shared] and plot.track[shared:][:1] != track[shared:][:1]
        )
        if plot.parent == parent and not apart:
            plan[index] = replace(plot, parent=None, split=None)


def _put(plan: Plots, index: int, plot: Plot) -> None:
    """A new route for a raid, which keeps its timing and load."""
    if plot.parent is None:
        old = plan[index]
        plot = replace(plot, entry=old.entry, slow=old.slow, heavy=old.heavy)
    plan[index] = plot
    _free_escorts(plan, index, plot.track)
