"""4.0: Britain's plan for the night: the main forces, then the diversions around them."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from games.bomber_command import fires, plots, router, routes
from games.bomber_command.asks.plotting import orders_for
from games.bomber_command.computer import routing
from games.bomber_command.computer.routing import Tolls
from games.bomber_command.computer.scripted import first_clear
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.rules.marking import MOSQUITO_BERLIN_VP, MOSQUITO_VP
from games.bomber_command.terms import BERLIN, ENGLAND, RaidKind, Zone
from games.bomber_command.view import NightView
from games.core.hexes import Hex, distance
from games.core.orders import Answer, Refusal

HURRY = 0.15
"""Added to each hex's toll for every turn by which the shortest route would overrun dawn."""
LONGEST_WAIT = 5
GOOD_LEAD = 3
LEAST_LEAD = 2
"""A decoy works by running the fighters' fuel down, so it must be this many turns ahead."""
SURPRISE = 8
"""In Downfall, a raid this short goes at once: it bombs before fighters woken by it can gather."""
LATEST_HOME = 14
"""The night is drawn out beyond this only to give a decoy a good lead."""
LAST_DIVERSION = 12
"""A diversion is home by this turn, or with the main forces."""
LURED = 1.6
"""A decoy has room only over the North Sea (4.3.4), so it makes 2JD dearer for a main force."""
MINELAYER_TOLL = 0.35
MOSQUITO_TOLL = 0.02
FEINT = 0.6
OVERTIME = 0.5
"""The cost of each turn by which a diversion outstays the main forces."""
DECOY_OUT = (7, 9)
HEAVY_RISK = 6.0
"""A heavy load (12.3.1) is carried if the way out costs fewer VP than this."""


class Planner:
    def __init__(self, kit: Kit, view: NightView, rng: Random) -> None:
        self.kit, self.view, self.rng = kit, view, rng
        self.tolls: Tolls = routing.tolls(kit, view, rng)
        self.plan: list[Plot] = []

    def main_forces(self) -> None:
        """They wait behind the diversions, as far as the dark allows."""
        kit, view = self.kit, self.view
        tolls = {
            hex_: toll * (LURED if kit.zone(hex_) is Zone.JD2 else 1)
            for hex_, toll in self.tolls.items()
        }
        for target in view.targets:
            direct = router.direct(kit, RaidKind.MAIN, target.city)
            start = self.plan[0].entry + plots.FOLLOW_UP_GAP if target.follow_up else 1
            spare = view.sky.dawn - start - len(direct.track) // routes.SPEED
            hurry = HURRY * max(0, 1 - spare)
            track = routing.cheapest(kit, self.rng, kit.hex_of(target.city), tolls, hurry)
            try:
                plot = plots.plotted(kit, RaidKind.MAIN, target.city, track)
            except Refusal:
                plot = direct
            followed = any(it.follow_up for it in view.targets)
            delay = 0 if followed else self._wait(routes.turn_home(kit, plot))
            risk = routing.cost(plot.track[: plot.aim], self.tolls)
            plot = replace(
                plot, entry=start + delay, heavy=view.option("loads") and risk < HEAVY_RISK
            )
            timed = first_clear(kit, view, self.plan, plot)
            self.plan.append(timed or replace(plot, entry=plots.LAST_ENTRY))

    def _wait(self, flight: int) -> int:
        """A raid's last turn is over the sea, where dawn does it little harm."""
        if self.kit.scenario != BERLIN and flight <= SURPRISE:
            return 0
        dawn = self.view.sky.dawn
        spare = min(dawn + 1, LATEST_HOME) - flight
        if spare < GOOD_LEAD <= dawn + 1 - flight:
            return GOOD_LEAD
        return min(spare, LONGEST_WAIT) if spare >= LEAST_LEAD else 0

    def diversions(self) -> None:
        """In Berlin, two Mosquito raids are traded for a decoy if it can have a lead (3.5.1)."""
        kit = self.kit
        trade = kit.scenario == BERLIN and self.plan[0].entry > LEAST_LEAD
        places = plots.MOSQUITOS[kit.scenario]
        for _ in range(plots.DECOYS[kit.scenario]):
            self._add(self._decoys())
        if trade and self._add(self._decoys()):
            places -= 2
        for _ in range(places):
            self._add([*self._minelayers(), *self._mosquitos()])

    def _add(self, candidates: Iterator[tuple[float, Plot]] | list[tuple[float, Plot]]) -> bool:
        """The best that is worth flying and clashes with nothing, now or a turn later."""
        end = max(LAST_DIVERSION, *(routes.turn_home(self.kit, each) for each in self.plan))
        for merit, plot in sorted(candidates, key=lambda it: -it[0]):
            for delay in range(1 if plot.parent is not None else 3) if merit > 0 else ():
                trial = [*self.plan, replace(plot, entry=plot.entry + delay)]
                if routes.turn_home(self.kit, trial[-1]) > end:
                    break
                with suppress(Refusal):
                    plots.check_force(self.kit, trial)
                    if not plots.conflicts(self.kit, self.view.targets, trial):
                        self.plan = trial
                        return True
        return False

    def _apart(self, hex_: Hex) -> int:
        """How far a hex is from every main force's way out."""
        return min(
            distance(hex_, each)
            for plot in plots.mains(self.plan)
            for each in plot.track[: (plot.aim or 0) + 2]
        )

    def _overtime(self, plot: Plot) -> float:
        end = max(routes.turn_home(self.kit, each) for each in plots.mains(self.plan))
        return OVERTIME * max(0, routes.turn_home(self.kit, plot) - end)

    def _taken(self, target: str) -> bool:
        return any(plot.target == target for plot in self.plan)

    def _minelayers(self) -> Iterator[tuple[float, Plot]]:
        kit = self.kit
        for hex_, vp in kit.mines.items():
            if self._taken(hex_):
                continue
            with suppress(Refusal):
                track = routing.cheapest(kit, self.rng, hex_, self.tolls)
                plot = plots.plotted(kit, RaidKind.GARDENING, hex_, track)
                risk = routing.cost(track, self.tolls) - routing.PER_HEX * len(track)
                gain = vp - fires.errors_from(routes.turning_points(plot))
                yield gain - MINELAYER_TOLL * risk - self._overtime(plot), plot

    def _mosquitos(self) -> Iterator[tuple[float, Plot]]:
        """A feint is best at a city that has a chit, well away from the real target."""
        kit, chits = self.kit, [chit.city for chit in self.kit.chits]
        feints = [it.track[it.aim or 0] for it in self.plan if it.kind is RaidKind.MOSQUITO]
        for city in kit.cities:
            if self._taken(city):
                continue
            goal = kit.hex_of(city)
            apart = min([self._apart(goal), *(2 * distance(goal, each) for each in feints)])
            merit: float = MOSQUITO_BERLIN_VP if city == "Berlin" else MOSQUITO_VP
            merit += FEINT * (city in chits) * min(apart, 4) / 4 * self.rng.uniform(0.5, 1.5)
            for plot in self._mosquito_routes(city):
                risk = routing.cost(plot.track[plot.split :], self.tolls)
                yield merit - MOSQUITO_TOLL * risk - self._overtime(plot), plot

    def _mosquito_routes(self, city: str) -> Iterator[Plot]:
        """Alone, or hidden in a stream until it splits off as if the stream had turned (4.4.1)."""
        kit = self.kit
        with suppress(Refusal):
            yield router.direct(kit, RaidKind.MOSQUITO, city)
        for number, parent in enumerate(self.plan):
            if parent.kind is RaidKind.DECOY:
                out = len(parent.track) // 2
            elif parent.kind is RaidKind.MAIN and self.rng.random() < 0.3:
                out = (parent.aim or 0) - 1
            else:
                continue
            escorts = (it for it in router.escorts(kit, parent, city) if 1 < (it.split or 0) <= out)
            if escort := min(escorts, key=lambda it: len(it.track), default=None):
                yield plots.escorting(escort, number, parent)

    def _decoys(self) -> Iterator[tuple[float, Plot]]:
        """Towards the coast, far from the main forces, and back before it is caught."""
        kit, rng = self.kit, self.rng
        sea = {it: 99 if it in kit.closed_to_decoys else toll for it, toll in self.tolls.items()}
        turning = [
            hex_
            for hex_ in kit.hexes
            if hex_ not in kit.closed_to_decoys
            and DECOY_OUT[0] <= kit.costs_to(ENGLAND)[hex_] <= DECOY_OUT[1] + 2
        ]
        others = [it.track[len(it.track) // 2] for it in self.plan if it.kind is RaidKind.DECOY]

        def lure(hex_: Hex) -> float:
            apart = min([self._apart(hex_), *(distance(hex_, each) for each in others)])
            inland = min(distance(hex_, city.hex) for city in kit.cities.values())
            return min(apart, 5) - 0.7 * inland - 4 * self.tolls[hex_] + rng.random()

        for merit, hex_ in sorted(((lure(hex_), hex_) for hex_ in turning), reverse=True)[:6]:
            with suppress(Refusal):
                plot = plots.plotted(kit, RaidKind.DECOY, "", routing.cheapest(kit, rng, hex_, sea))
                yield 20 + merit - routing.cost(plot.track, self.tolls) - self._overtime(plot), plot


def plot(kit: Kit, view: NightView, rng: Random) -> Answer:
    planner = Planner(kit, view, rng)
    planner.main_forces()
    planner.diversions()
    return orders_for(kit, view.targets, planner.plan)


def plot_alone(kit: Kit, view: NightView, rng: Random) -> Answer:
    """The same main forces, on the same routes and turns, with no diversion."""
    planner = Planner(kit, view, rng)
    planner.main_forces()
    return orders_for(kit, view.targets, planner.plan)
