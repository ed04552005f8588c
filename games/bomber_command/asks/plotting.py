"""3.5, 4.0: plotting every raid of the night."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from games.bomber_command import card_rules, plots, router, routes
from games.bomber_command.asks import plot_draft
from games.bomber_command.asks.base import Prompt
from games.bomber_command.asks.plot_draft import Draft, Plots
from games.bomber_command.asks.route_picker import AUTO, RoutePicker
from games.bomber_command.asks.route_reader import RouteReader
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.terms import RaidKind
from games.bomber_command.view import Sketch, Target
from games.core.decisions import Verb
from games.core.orders import Answer, Args, Order, Refusal
from games.core.shapes import Choice, Number, PickOne, PickSome, Shape, Values
from games.core.views import View
from games.core.words import capitalised, listed

IN_ROUTE = "in route"
VERBS = {
    RaidKind.MAIN: "main",
    RaidKind.MOSQUITO: "mosquito",
    RaidKind.GARDENING: "gardening",
    RaidKind.DECOY: "decoy",
}
ALIASES = {
    RaidKind.MAIN: ("main force",),
    RaidKind.MOSQUITO: ("mosquitos", "mosquitoes"),
    RaidKind.GARDENING: ("mines", "mine", "garden", "lay mines"),
    RaidKind.DECOY: (),
}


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


class Plotting(Prompt[Draft]):
    title, example = "Plot", "main C6 H5 Hannover I3 C6; mosquito Berlin; enter 2 on turn 3"

    def question(self) -> str:
        targets = listed(self._target_label(target) for target in self.view.targets)
        others = plots.MOSQUITOS[self.view.scenario]
        return (
            f"Plot the main force to {targets}, and up to {others} Mosquito raids to draw the "
            "fighters off. Up to two may lay mines instead, or two may become a decoy stream."
        )

    def blank(self) -> Draft:
        return Draft()

    def grammar(self) -> list[Verb[Draft]]:
        verbs: list[Verb[Draft]] = [
            self._raid_verb(RaidKind.MAIN, "Main force", self._chit),
            self._raid_verb(RaidKind.MOSQUITO, "Mosquitos", self._city),
            self._raid_verb(RaidKind.GARDENING, "Mines", self._mines),
            self._raid_verb(RaidKind.DECOY, "Decoy"),
            Verb(
                "escort",
                "Mosquitos that split from a stream",
                [self._parent, self._city, self._escort_route],
                self._escort,
            ),
            Verb("enter", "Change a raid's entry turn", [self._raid, self._turn], self._enter, 1),
            Verb("slow", "Enter by one hex, not two", [self._slow_raids], self._slow, key=0),
            Verb("drop", "Drop a raid", [self._droppable], self._drop),
        ]
        if self.view.option("loads"):
            verbs.append(Verb("heavy", "Heavy bomb load", [self._heavy_raids], self._heavy, key=0))
        return verbs

    def barred_verbs(self) -> Mapping[str, str]:
        loads = "Heavy loads are an optional rule (12.3), and this table plays without it."
        return {**super().barred_verbs(), "heavy": loads}

    def finish(self, plan: Plots) -> None:
        flown = [plot.target for plot in plots.mains(plan)]
        for letter, target in zip("AB", self.view.targets, strict=False):
            if flown.count(target.city) <= target.follow_up:
                raise Refusal(
                    f"Every main force must fly (4.0), and none is plotted to "
                    f"{self._target_label(target)}. Give “main” and its route.",
                    [Order.of("main", [letter] * (len(self.view.targets) > 1), AUTO)],
                )
        for conflict in plots.conflicts(self.kit, self.view.targets, plan):
            index = conflict.raids[-1]
            turns = plot_draft.clear_turns(self.kit, self.view.targets, plan, index)
            mends = [Order.of("enter", index + 1, turn) for turn in turns]
            raise Refusal(f"{conflict.text} Change a route or an entry turn.", mends)

    def describe(self, plan: Draft) -> list[str]:
        lines = []
        for number, plot in enumerate(plan, 1):
            bombs, _ = routes.bomb_load(self.kit, plot, loads=True)
            load = f"; {bombs} bombs" * (self.view.option("loads") and plot.kind is RaidKind.MAIN)
            summary = plots.summary(self.kit, plot)
            lines.append(f"Raid {number}: {summary}{load}.")
            if plot.target in plan.replotted:
                rule = "4.3.3" if plot.kind is RaidKind.GARDENING else "4.3.2"
                lines.append(
                    f"{plot.target} takes one raid ({rule}), so that replaces the earlier."
                )
        return lines or ["Nothing is plotted yet."]

    def sketch(self, plan: Plots) -> View:
        return self.drawn(Sketch(plots=tuple(plan)))

    def random(self, rng: Random) -> Answer:
        kit, plan = self.kit, Plots()
        for index, target in enumerate(self.view.targets):
            plot = router.wander(kit, rng, RaidKind.MAIN, target.city)
            plot = plot or router.direct(kit, RaidKind.MAIN, target.city)
            heavy = self.view.option("loads") and rng.random() < 0.5
            plan.append(replace(plot, slow=rng.random() < 0.3, heavy=heavy))
            plan[index] = replace(
                plan[index],
                entry=rng.choice(plot_draft.clear_turns(kit, self.view.targets, plan, index)[:2]),
            )
        for _ in range(plots.MOSQUITOS[self.view.scenario] + 2):
            with suppress(Refusal):
                trial = list(plan)
                plot_draft.add(kit, trial, self._random_raid(rng, plan))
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
        occupied = "is an occupied city, and no target (3.3.1). Choose a German one."
        names = (name for row in self.kit.hexes.values() for name in row.occupied.split("/"))
        choices += [Choice(name, name, barred=f"{name} {occupied}") for name in names if name]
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

    def _raid_verb(
        self, kind: RaidKind, label: str, *target: Callable[[Draft, Args], Shape | None]
    ) -> Verb[Draft]:
        def apply(plan: Draft, args: Args) -> None:
            *routed, turn = args
            try:
                plot = self._reader(kind, args[0]).read(Order(VERBS[kind], tuple(routed)))
            except Refusal as refusal:
                mends = [Order(it.verb, (*it.args, *[turn] * bool(turn))) for it in refusal.mends]
                raise Refusal(str(refusal), mends) from None
            if kind is RaidKind.MAIN:
                follow_up = None if args[0] == (IN_ROUTE,) else args[0] == ("B",)
                index = plot_draft.set_main(plan, self.view.targets, plot, follow_up)
            else:
                index = self._add(plan, plot)
                if routed[-1] == (AUTO,):  # A route plotted for the player is timed for them too.
                    turns = plot_draft.clear_turns(self.kit, self.view.targets, plan, index)
                    plan[index] = replace(plan[index], entry=turns[0] if turns else 1)
            if turn:
                self._enter(plan, ((str(index + 1),), turn))

        parts = [*target, self._route(kind), self._optional_turn]
        return Verb(VERBS[kind], label, parts, apply, aliases=ALIASES[kind])

    def _add(self, plan: Draft, plot: Plot) -> int:
        raids = len(plan)
        index = plot_draft.add(self.kit, plan, plot)
        if len(plan) == raids:
            plan.replotted.add(plot.target)
        return index

    def _reader(self, kind: RaidKind, target: Values, parent: Plot | None = None) -> RouteReader:
        chits = [each.city for each in self.view.targets]
        return RouteReader(self.kit, chits, kind, self._named_target(kind, target), parent)

    def _raids(self, plan: Plots, bar: Callable[[Plot], str]) -> list[Choice]:
        return [
            Choice(
                str(number),
                f"Raid {number}",
                capitalised(
                    f"{it.kind}{f' to {it.target}' * bool(it.target)}, enters on turn {it.entry}"
                ),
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
        try:
            plots.check_force(self.kit, [*plan, Plot(RaidKind.MOSQUITO, (), "", None)])
        except Refusal:
            spent = "Drop a Mosquito raid first"
            choices = [it._replace(note=f"{it.note}. {spent}") for it in choices]
        return PickOne("Escort which raid", choices, "4.4.1")

    def _escort_route(self, plan: Plots, args: Args) -> Shape:
        target = self._named_target(RaidKind.MOSQUITO, args[1])
        goal, parent = self.kit.hex_of(target) if target else None, plan[int(args[0][0]) - 1]
        return RoutePicker(self.kit, RaidKind.MOSQUITO, goal, parent.track).shape()

    def _escort(self, plan: Draft, args: Args) -> None:
        index = int(args[0][0]) - 1
        plot = self._reader(RaidKind.MOSQUITO, args[1], plan[index]).read(Order("escort", args))
        self._add(plan, plots.escorting(plot, index, plan[index]))

    def _independent(self, plan: Plots) -> list[Choice]:
        bar = "An escort keeps its parent's time (4.4.1). Change the parent."
        return self._raids(plan, lambda it: bar * (it.parent is not None))

    def _raid(self, plan: Plots, args: Args) -> Shape:
        return PickOne("Raid", self._independent(plan), "4.2.2")

    def _turn(self, plan: Plots, args: Args) -> Shape:
        shape = Number("Entry turn", 1, plots.LAST_ENTRY, rule="4.2.2")
        shape.choices = [it._replace(label=f"Turn {it.value}") for it in shape.choices]
        shape.lead, shape.leads = "on", ("on turn", "turn", "at turn", "entering on turn")
        return shape

    def _optional_turn(self, plan: Plots, args: Args) -> Shape:
        """It can be typed after a route. The controls leave it to `enter`."""
        shape = self._turn(plan, args)
        shape.least, shape.default, shape.assumed = 0, (), True
        return shape

    def _enter(self, plan: Plots, args: Args) -> None:
        index = int(args[0][0]) - 1
        plan[:] = plot_draft.retimed(plan, index, replace(plan[index], entry=int(args[1][0])))

    def _slow_raids(self, plan: Plots, args: Args) -> Shape:
        chosen = tuple(str(n) for n, it in enumerate(plan, 1) if it.slow and it.parent is None)
        choices = self._independent(plan)
        return PickSome(
            "Enter by one hex", choices, "4.2.2", least=0, most=len(plan) + 1, chosen=chosen
        )

    def _slow(self, plan: Plots, args: Args) -> None:
        for index, plot in enumerate(list(plan)):
            if plot.parent is None:
                plan[:] = plot_draft.retimed(
                    plan, index, replace(plot, slow=str(index + 1) in args[0])
                )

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

    def _drop(self, plan: Draft, args: Args) -> None:
        plan.replotted.discard(plan[int(args[0][0]) - 1].target)
        plot_draft.drop(plan, int(args[0][0]) - 1)


class _Target(PickOne):
    """A typed route may leave its target to be found. The lists ask for it, to steer by."""

    def offer(self, picked: Values = ()) -> list[Choice]:
        return [it for it in super().offer(picked) if it.value != IN_ROUTE]


def _targets(choices: list[Choice], rule: str) -> Shape:
    last = Choice(IN_ROUTE, "As in the route")
    return _Target("Target", [*choices, last], rule, "to", default=(IN_ROUTE,), leads=("in", "at"))
