"""The computer's plan for a game: who sweeps, when each raid comes, and the dummies."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from games.burning_blue import coverage, outline, plots
from games.burning_blue.asks.plotting import Plotting
from games.burning_blue.computer.raid_odds import Odds
from games.burning_blue.computer.raid_routes import Router
from games.burning_blue.forces import PATROL_TYPE
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.sky import Sky
from games.burning_blue.terms import FULL, Method, Size, Spot, Task
from games.core.orders import Answer, Order, Refusal

SWEEPING, JOINING, FEINTING = 0.8, 0.6, 0.8
"""How often spare escorts sweep ahead, a chit's raids set out as one, and each dummy is used."""
LARGEST_SWEEP = 3
TIMINGS = ((1, 0), (1, 0), (1, 0), (4, 0), (2, 1))
"""Turns by which the sweeps cross the coast first, and turns between one chit and the next."""
WARNINGS = {2: 4, 3: 1}
"""9.3.1: how long a real form-up counter stands, which a dummy must match."""
DUMMY_SPREAD = 3


def plot_raids(decision: Plotting, sky: Sky, rng: Random) -> Answer:
    """A plan that the rules refuse gives way to the plain one, which needs no orders.

    The Channel patrols stay one to a box, since a die treats every box alike (21.1).
    """
    planner = _Planner(decision, rng)
    planner.detach_sweeps()
    wanted = decision.tidied(planner.plan)
    _route(Router(decision, Odds(decision.kit, sky), wanted, rng), wanted, rng)
    planner.time(wanted)
    for plot in sorted(wanted.plots.values(), key=lambda it: it.inside):
        planner.dictate(plot)
    planner.place_dummies(wanted)
    for answer in (tuple(planner.orders), ()):
        with suppress(Refusal):
            decision.read(answer)
            return answer
    return decision.random(rng)


def _route(router: Router, plan: Plan, rng: Random) -> None:
    strikes = [plot for plot in plan.plots.values() if plot.target]
    hosts: dict[str, Plot] = {}
    for plot in strikes:
        router.strike(plot)
        host = hosts.setdefault(plot.chit, plot)
        if host is not plot and rng.random() < JOINING:
            router.ride(plot, host)
    for plot in plan.plots.values():
        if not plot.target:
            own = [it for it in strikes if it.chit == plot.chit]
            near = own or [it for it in strikes if it.fleet == plot.fleet]
            router.sweep(plot, rng.choice([*near, *[None] * (not own)]))


class _Planner:
    """Gives orders one at a time, and keeps those that the rules accept."""

    def __init__(self, decision: Plotting, rng: Random) -> None:
        self.decision, self.rng = decision, rng
        self.kit, self.board = decision.kit, decision.board
        self.plan = decision.blank()
        self.orders: list[Order] = []

    def give(self, order: Order) -> None:
        with suppress(Refusal):
            self.decision.obey(self.plan, order)
            self.orders.append(order)

    def detach_sweeps(self) -> None:
        """9.4.1: the bombers keep an escort each, and one more. A large Freie Jagd flies as two."""
        for plot in list(self.plan.plots.values()):
            units = plots.crew(self.plan, plot)
            free = [
                it.name
                for it in units
                if it.task in (Task.TOP, Task.SWEEP)
                and (it.aircraft, it.size) == (PATROL_TYPE, Size.GRUPPE)
            ]
            balance = sum(it.size.sixths * (-1 if it.task is Task.BOMB else 1) for it in units)
            spare = balance // FULL - 1 if plot.target else len(units) // 2 * (len(units) > 2)
            count = min(spare, len(free), LARGEST_SWEEP)
            letter = outline.next_letter(self.plan)
            if count > 0 and letter and self.rng.random() < SWEEPING:
                self.give(Order.of("assign", free[-count:], letter))

    def time(self, plan: Plan) -> None:
        """9.2.7: work back from when each should cross the coast, then part any that clash."""
        ahead, gap = self.rng.choice(TIMINGS)
        chits = list(dict.fromkeys(plot.chit for plot in plan.plots.values()))
        self.rng.shuffle(chits)
        starts = {
            name: gap * chits.index(plot.chit)
            - ahead * (not plot.target)
            - self._run_in(plan, plot)
            for name, plot in plan.plots.items()
            if not plot.inside
        }
        first = min(starts.values(), default=0) - self.rng.choice((0, 0, 1, 2))
        placed = Plan(units=plan.units)
        for name in sorted(starts, key=lambda it: (not plan.plots[it].target, it)):
            group = [it for it in plan.plots.values() if name in (it.name, it.inside)]
            placed.plots |= {it.name: it for it in group}
            wish = starts[name] - first
            for delay in sorted(range(self.decision.latest + 1), key=lambda it: abs(it - wish)):
                for plot in group:
                    plot.delay = delay
                if not any(plots.clashes(self.kit, placed)):
                    break

    def _run_in(self, plan: Plan, plot: Plot) -> int:
        track = plots.track_of(self.board, plot)
        ashore = (at for at, spot in enumerate(track.spots) if spot in self.board.england)
        landfall = next(ashore, track.target)
        table = plots.timetable(self.kit, plan, plot)
        return sum(index < landfall for index in table.values())

    def dictate(self, wanted: Plot) -> None:
        """An order for each thing that still differs, once those before it have had effect."""
        plot = self.plan.plots[wanted.name]
        for field, verb, *args in _wording(wanted):
            if getattr(plot, field) != getattr(wanted, field):
                self.give(Order.of(verb, wanted.name, *args))

    def place_dummies(self, plan: Plan) -> None:
        """9.3.1: away from the real raids, at about the time that they appear."""
        board, rng = self.board, self.rng
        dead = self.decision.view.room.dead_stations
        real = [plot.form for plot in plan.plots.values()]
        spots = [
            it for it in (*board.sites, *board.boxes) if board.forms(2, it) or board.forms(3, it)
        ]
        spots = [it for it in spots if not coverage.no_dummy(self.kit, dead, it)]
        for number in range(1, len(self.kit.dummies) + 1):
            if spots and real and rng.random() < FEINTING:
                spot = self._apart_from(real, spots)
                real.append(spot)
                stay = WARNINGS[2 if board.forms(2, spot) else 3]
                forms = rng.choice([*plan.plots.values()]).delay + rng.randint(0, DUMMY_SPREAD)
                start = min(max(forms - stay, -1), self.decision.latest)
                turns = min(forms - start, stay)
                self.give(Order.of("dummy", number, spot, f"turn {start}", turns))

    def _apart_from(self, others: list[Spot], spots: list[Spot]) -> Spot:
        tried = self.rng.sample(spots, min(len(spots), 3))
        return max(tried, key=lambda it: min(self.board.distance(it, each) for each in others))


def _wording(plot: Plot) -> Iterator[tuple[str, str, *tuple[str | int | tuple[str, ...], ...]]]:
    """Each field of a plot, with the verb and the parts that set it."""
    if plot.inside:
        yield "inside", "join", plot.inside
    else:
        yield "form", "form", plot.form
        yield "delay", "time", f"turn {plot.delay}"
        yield "method", "method", plot.method
        if plot.method is not Method.LOW:
            yield "height", "height", plot.height
    yield "out", "route", plot.out
    yield "recover", "recover", plot.recover
    yield "home", "home", plot.home
    yield "descent", "descend", plot.descent, plot.attack_height
    yield "orbit", "orbit", plot.orbit, plot.stay
    yield "strafes", "strafe", plot.strafes
