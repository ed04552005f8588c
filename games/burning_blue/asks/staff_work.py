"""6.4.2, 23: the Luftwaffe's choices before it plots, and after it sees a later game's weather."""

from dataclasses import dataclass, field
from itertools import combinations, pairwise, permutations, product

from games.burning_blue import forces
from games.burning_blue.asks import plan_words
from games.burning_blue.kit import Kit
from games.burning_blue.view import BattleView
from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Refusal
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.words import capitalised, counted, listed


@dataclass
class Schedule:
    """`days` are the games of each day. `draws` are today's rows of the surge table."""

    days: tuple[int, ...]
    times: tuple[str, ...] = ()
    draws: tuple[int, ...] = ()


class Scheduling(Decision[Schedule]):
    """23.1, 23.2.5, 23.3.1"""

    title = "The day's raids"
    example = "times dawn, late morning"

    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        assert view.staff
        self.kit, self.view, self.staff = kit, view, view.staff

    def question(self) -> str:
        return "Choose when today's raids will come. No two times may be next to each other."

    def _efforts(self) -> list[tuple[int, ...]]:
        """Each way to share out the games among the days."""
        options, allowed = self.view.options, {row.games for row in self.kit.surges}
        days, games = int(options["days"]), max(int(options["games"]), 2)
        if self.staff.days:
            return [tuple(self.staff.days)]
        if not self.view.option("surge") or not allowed:
            allowed = {2, 3, 4}
        if self.view.option("preparation") and days > 1:
            ways = product(sorted(allowed), repeat=days)
            if found := [it for it in ways if it.count(3) <= 1 and it.count(4) <= 1]:
                return found
        return [(max((it for it in allowed if it <= games), default=min(allowed)),) * days]

    def _today(self, days: tuple[int, ...]) -> Schedule:
        games = days[self.view.room.day - 1]
        spaced = [it for it in combinations(self.kit.day, games) if not self._adjacent(it)]
        return Schedule(days, spaced[len(spaced) // 2], (*self._orders(games), (-1,) * games)[0])

    def _orders(self, games: int) -> list[tuple[int, ...]]:
        rows = [at for at, row in enumerate(self.kit.surges) if row.games == games]
        ways = {self._words(it): it for it in reversed(list(permutations(rows)))}
        return sorted(ways.values()) if rows and self.view.option("surge") else []

    def _words(self, draws: tuple[int, ...]) -> str:
        rows = (self.kit.surges[at] for at in draws)
        return " then ".join(f"up to {row.most_vp} VP" for row in rows)

    def _adjacent(self, times: tuple[str, ...]) -> bool:
        order = list(self.kit.day)
        return any(order.index(two) - order.index(one) == 1 for one, two in pairwise(times))

    def blank(self) -> Schedule:
        return self._today(self._efforts()[0])

    def grammar(self) -> list[Verb[Schedule]]:
        return [
            Verb("times", "Times of day", [self._times], self._set_times, 0),
            Verb("order", "Order of the efforts", [self._order], self._set_order, 0),
            Verb("games", "Games on each day", [self._effort], self._set_effort, 0),
        ]

    def describe(self, plan: Schedule) -> list[str]:
        lines = [f"Day {self.view.room.day}: {listed(plan.times)}."]
        lines += [f"{capitalised(self._words(plan.draws))}."] if plan.draws[0] >= 0 else []
        return lines + [f"Games on each day: {listed(plan.days)}."] * (len(plan.days) > 1)

    def _times(self, plan: Schedule, args: Args) -> Shape:
        choices = [
            Choice(name, capitalised(name), f"{row.hour:02}:{row.minute:02}")
            for name, row in self.kit.day.items()
        ]
        games = len(plan.times)
        return PickSome("Times", choices, "23.1", least=games, most=games, chosen=plan.times)

    def _set_times(self, plan: Schedule, args: Args) -> None:
        times = tuple(name for name in self.kit.day if name in args[0])
        if self._adjacent(times):
            raise Refusal("Two of those times are next to each other (23.1). Leave one between.")
        plan.times = times

    def _order(self, plan: Schedule, args: Args) -> Shape:
        ways = self._orders(len(plan.times))
        choices = [Choice(f"order {at + 1}", self._words(it)) for at, it in enumerate(ways)]
        return PickOne("Order", choices * (len(ways) > 1), "23.2.5")

    def _set_order(self, plan: Schedule, args: Args) -> None:
        plan.draws = self._orders(len(plan.times))[int(args[0][0].split()[1]) - 1]

    def _effort(self, plan: Schedule, args: Args) -> Shape:
        names = [" ".join(map(str, each)) for each in self._efforts()]
        return PickOne("Games", [Choice(it, it) for it in names] * (len(names) > 1), "23.3.1")

    def _set_effort(self, plan: Schedule, args: Args) -> None:
        today = self._today(tuple(map(int, args[0][0].split())))
        plan.days, plan.times, plan.draws = today.days, today.times, today.draws


@dataclass
class Request:
    """What is done to the hand of chits. With nothing, it is kept."""

    returned: list[str] = field(default_factory=list)
    draw: bool = False
    chosen: str = ""


class Drawing(Decision[Request]):
    """6.4.2, 6.4.7"""

    title = "Raid chits"
    example = "draw"

    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        assert view.staff and view.ask
        self.kit, self.view = kit, view
        self.mission = view.staff.missions[view.ask.mission]
        self.usable = forces.usable(kit, view.staff, self.mission)
        known = not view.ask.mission
        self.clouded = [
            name
            for name in self.mission.chits
            if known and forces.clouded(kit, view.room.sky, name)
        ]

    def question(self) -> str:
        return (
            f"These are your orders for the {self.mission.time_of_day}. To win you must score "
            "more than they are worth. Confirm to plot them."
        )

    def blank(self) -> Request:
        return Request()

    def grammar(self) -> list[Verb[Request]]:
        verbs: list[Verb[Request]] = []
        if self.clouded:
            verbs.append(
                Verb("return", "Put back a chit under cloud", [self._cloudy], self._return, 0)
            )
        if self.usable:
            verbs.append(Verb("draw", "Draw another chit", [], self._draw, 0))
        if self.usable and self.view.option("pick") and not self.mission.chosen:
            verbs.append(Verb("choose", "Choose a chit", [self._any], self._choose, 0))
        return verbs

    def barred_verbs(self) -> dict[str, str]:
        bars = {
            "return": "A chit goes back only if its target is under cloud (6.4.2).",
            "draw": "No further chit would fit (6.4.2).",
        }
        return {word: text for word, text in bars.items() if word not in self.verbs}

    def describe(self, plan: Request) -> list[str]:
        draw = forces.limits(self.kit, self.mission)
        lines = [
            plan_words.chit_line(self.kit, name)
            + " Its target is under cloud." * (name in self.clouded)
            + " It goes back." * (name in plan.returned)
            for name in self.mission.chits
        ]
        lines += [f"Choose: {plan_words.chit_line(self.kit, plan.chosen)}"] if plan.chosen else []
        total = f"{forces.worth(self.kit, self.mission.chits)} VP in hand"
        most = f"{draw.least_vp} to {draw.most_vp} VP on at most {counted(draw.most_chits, 'chit')}"
        short = not forces.enough(self.kit, self.mission) and plan == Request()
        then = " Draw one more." * plan.draw + " The rest are drawn for you." * short
        return [*lines, f"{total}; the game takes {most}.{then}"]

    def portable(self, draft: Answer) -> Answer:
        return ()

    def _chits(self, names: list[str]) -> list[Choice]:
        chits = (self.kit.chits[name] for name in names)
        return [
            Choice(it.chit, f"Chit {it.chit}", f"{it.vp} VP: {it.targets or 'sweep'}")
            for it in chits
        ]

    def _cloudy(self, plan: Request, args: Args) -> Shape:
        return PickSome("Chits", self._chits(self.clouded), "6.4.2", most=len(self.clouded))

    def _return(self, plan: Request, args: Args) -> None:
        plan.returned = list(args[0])

    def _draw(self, plan: Request, args: Args) -> None:
        plan.draw = True

    def _any(self, plan: Request, args: Args) -> Shape:
        return PickOne("Chit", self._chits(self.usable), "6.4.7")

    def _choose(self, plan: Request, args: Args) -> None:
        plan.chosen = args[0][0]


class Cancelling(Decision[list[str]]):
    """23.2.1"""

    title = "Call off raids"
    example = "cancel A"

    def __init__(self, kit: Kit, view: BattleView) -> None:
        super().__init__(view)
        assert view.staff and view.ask
        self.kit, self.view = kit, view
        self.mission = view.staff.missions[view.ask.mission]

    def question(self) -> str:
        return "The weather is known. A chit costs nothing if all of its raids are called off."

    def blank(self) -> list[str]:
        return []

    def grammar(self) -> list[Verb[list[str]]]:
        return [Verb("cancel", "Call off", [self._raids], self._cancel, 0, ("call off",))]

    def describe(self, plan: list[str]) -> list[str]:
        lines = []
        for name, plot in self.mission.plan.plots.items():
            cloud = plot.target and forces.clouded(self.kit, self.view.room.sky, plot.chit)
            fate = "called off" if name in plan else "flies"
            chit = f" (chit {plot.chit})" * bool(plot.chit)
            lines.append(
                f"Raid {name}{chit}, {plot.target or 'Freie Jagd'}"
                f"{', under cloud' * bool(cloud)}: {fate}."
            )
        return lines or ["No raid is left to fly."]

    def portable(self, draft: Answer) -> Answer:
        return ()

    def _raids(self, plan: list[str], args: Args) -> Shape:
        plots = self.mission.plan.plots
        choices = [Choice(name, f"Raid {name}", plot.target) for name, plot in plots.items()]
        return PickSome("Raids", choices, "23.2.1", least=0, most=len(choices), chosen=tuple(plan))

    def _cancel(self, plan: list[str], args: Args) -> None:
        plan[:] = args[0]
