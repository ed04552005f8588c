"""The computer's way of attack, heights and route for each raid."""

from collections.abc import Iterable
from random import Random
from typing import Any

from msgspec.structs import replace

from games.burning_blue import outline, plots
from games.burning_blue.asks.forming import Forming
from games.burning_blue.board import NAMING, apart
from games.burning_blue.computer.raid_odds import RESERVE, Odds
from games.burning_blue.plot_checks import JABO_CEILING
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import AIRFIELDS, LEVEL, Method, Spot, Task, Terrain

Change = dict[str, Any]
"""New values for some of a plot's fields."""

WAYMARKS = (*NAMING, *AIRFIELDS)
TRIES = 7
"""The places that are weighed for each point of a route."""
WHIM, ORDER_COST = 0.8, 0.3
"""In VP: the most that chance adds to a choice, and what a change must gain to be worth reading."""
FEINT_WORTH, FEINT_ANGLE = 1.5, 30
"""For a first leg that points this far from the target."""
CROWDING = 0.6
LONGEST_DETOUR, SHORTEST_LEG = 5, 3
LOWEST_LEVEL = 6
JABO_APPROACH, JABO_RUN = 20, 2
SWEEP_HEIGHTS = (26, 20)
LONGEST_STAY = 4
STRAFING = 0.3
"""How often a Freie Jagd that supports no bombers goes for an airfield."""


class Router:
    """Improves the plots of a plan in place, one field at a time."""

    def __init__(self, decision: Forming, odds: Odds, plan: Plan, rng: Random) -> None:
        self.decision, self.odds, self.plan, self.rng = decision, odds, plan, rng
        self.kit, self.board = decision.kit, decision.board
        self.inland = [
            spot for spot in sorted(self.board.england) if self.board.has(spot, *WAYMARKS)
        ]
        self.offshore = [
            spot for spot in self.board.sites if self.board.hexes[spot].terrain is Terrain.SEA
        ]

    def strike(self, plot: Plot) -> None:
        self._improve(plot, self._attacks(plot))
        self._improve(plot, ({"form": it} for it in self._starts(plot)))
        self._improve(plot, ({"recover": it} for it in (plot.form, *self._starts(plot))))
        target = self.board.spot(plot.target)
        self._improve(plot, ({"out": (it,)} for it in self._doglegs(plot.form, target)))
        self._improve(plot, ({"home": (it,)} for it in self._doglegs(target, plot.recover)))
        self._come_in_high(plot)

    def ride(self, plot: Plot, host: Plot) -> bool:
        """9.2.5: fly inside the host as far as its waypoint, if that costs little."""
        change = {name: getattr(host, name) for name in ("form", "height", "out")}
        trial, joined = self._trial(plot, change)
        alike = plot.method is host.method is Method.LEVEL
        fits = host.height <= outline.ceiling(self.kit, plots.crew(self.plan, plot))
        alike &= self.decision.has_bombers(self.plan, plot)
        alike &= self.decision.has_bombers(self.plan, host)
        if not (host.out and alike and fits):
            return False
        if self.odds.worth(trial, joined) + FEINT_WORTH < self.odds.worth(self.plan, plot):
            return False
        self._apply(self.plan, plot, change | {"inside": host.name})
        return True

    def sweep(self, plot: Plot, bombers: Plot | None) -> None:
        """9.4.1: wait as near as fuel allows to where the RAF will be climbing."""
        board, rng = self.board, self.rng
        if bombers:
            track = plots.track_of(board, bombers)
            focus = track.spots[max(track.target - rng.randint(1, 3), 0)]
        else:
            fields = {it.hex for it in self.kit.fields.values()}
            focus = rng.choice(self._nearest(plot.form, fields)[:TRIES])
        units = plots.crew(self.plan, plot)
        form = outline.form_up_point(self.kit, plot.fleet, focus, units)
        self._apply(self.plan, plot, {"form": form, "recover": form})
        if not bombers and rng.random() < STRAFING and self._strafe(plot, focus):
            return
        top = outline.ceiling(self.kit, units)
        way = (form, *board.path(form, focus))[::-2]
        for goal in dict.fromkeys(self._post(spot) for spot in way):
            for height in SWEEP_HEIGHTS[rng.randint(0, 1) :]:
                change = {"out": (goal,), "height": min(height, top)}
                stay = min(self._spare(plot, change) - RESERVE, LONGEST_STAY)
                if stay > 1:
                    self._apply(self.plan, plot, change | {"orbit": goal, "stay": stay})
                    return
        self._apply(self.plan, plot, {"out": (self._post(form),), "height": min(height, top)})

    def _post(self, spot: Spot) -> Spot:
        """A named place near by, clear of the guns if any is."""
        near = self._nearest(spot, self.inland or self.board.england)[:TRIES]
        return min(near, key=lambda it: self.odds.flak(it, SWEEP_HEIGHTS[-1]))

    def _strafe(self, plot: Plot, focus: Spot) -> bool:
        """16.2.4"""
        board = self.board
        fields = [it for it in self.inland if board.has(it, *AIRFIELDS)]
        for field in self._nearest(focus, fields)[:TRIES]:
            change = {"out": (field,), "strafes": (field,), "height": outline.BOMBER_HEIGHT}
            if not self.odds.sky.at(board, field, 0).bad and self._spare(plot, change) > RESERVE:
                self._apply(self.plan, plot, change)
                return True
        return False

    def _attacks(self, plot: Plot) -> list[Change]:
        """16.2. Stukas bomb level only where cloud spoils the dive."""
        kit, units = self.kit, plots.crew(self.plan, plot)
        bombing = [it for it in units if it.task is Task.BOMB]
        top = min(outline.ceiling(kit, units), JABO_CEILING)
        ways = [(Method.LEVEL, it) for it in range(LOWEST_LEVEL, top + 1, LEVEL)]
        types = [kit.aircraft[it.aircraft] for it in bombing]
        cloud = self.odds.sky.below(self.board, self.board.spot(plot.target), top)
        if all(it.bomber and it.dives == "yes" for it in types) and cloud < Cloud.BROKEN:
            ways = []
        if all(plots.can_dive(kit, it, plot.target) for it in bombing):
            ways += [(Method.DIVE, it) for it in plots.DIVE_HEIGHTS[::LEVEL] if it <= top]
        if all(kit.flies_low(it.parent) for it in bombing):
            ways.append((Method.LOW, 0))
        return [{"method": method, "height": height} for method, height in ways]

    def _come_in_high(self, plot: Plot) -> None:
        """9.4.4"""
        if plot.method is Method.DIVE and not self.decision.has_bombers(self.plan, plot):
            track = plots.track_of(self.board, plot)
            height = min(JABO_APPROACH, outline.ceiling(self.kit, plots.crew(self.plan, plot)))
            if track.target > JABO_RUN:
                descent = track.spots[track.target - JABO_RUN]
                change = {"height": height, "descent": descent, "attack_height": plot.height}
                self._improve(plot, [change])

    def _starts(self, plot: Plot) -> list[Spot]:
        board = self.board
        spots = [it for it in (*board.sites, *board.boxes) if board.forms(plot.fleet, it)]
        return self._some(self._nearest(board.spot(plot.target), spots)[: 3 * TRIES])

    def _doglegs(self, start: Spot, end: Spot) -> list[Spot]:
        """Measured from where the way first meets the hexes."""
        board = self.board
        way = [it for it in (start, *board.path(start, end)) if it in board.hexes]
        longest = board.distance(way[0], way[-1]) + LONGEST_DETOUR
        found = []
        for places in (self.inland, self.offshore):
            legs = {it: (board.distance(way[0], it), board.distance(it, way[-1])) for it in places}
            found += self._some(
                [it for it, two in legs.items() if min(two) >= SHORTEST_LEG and sum(two) <= longest]
            )
        return found

    def _nearest(self, spot: Spot, spots: Iterable[Spot]) -> list[Spot]:
        x, y = self.board.xy(spot)
        places = {it: self.board.xy(it) for it in spots}
        return sorted(
            places, key=lambda it: ((places[it][0] - x) ** 2 + (places[it][1] - y) ** 2, it)
        )

    def _some(self, spots: list[Spot]) -> list[Spot]:
        return self.rng.sample(spots, min(len(spots), TRIES))

    def _improve(self, plot: Plot, changes: Iterable[Change]) -> None:
        def merit(change: Change) -> float:
            trial, changed = self._trial(plot, change)
            crowd = sum(
                it.form == changed.form for it in self.plan.plots.values() if it is not plot
            )
            altered = any(getattr(plot, name) != value for name, value in change.items())
            return (
                self.odds.worth(trial, changed)
                + FEINT_WORTH * self._misleads(changed)
                + WHIM * self.rng.random()
                - CROWDING * crowd
                - ORDER_COST * altered
            )

        self._apply(self.plan, plot, max([{}, *changes], key=merit))

    def _misleads(self, plot: Plot) -> float:
        """From 0 to 1: how sharply it turns for its target."""
        if not plot.out:
            return 0
        board, turn = self.board, plot.out[-1]
        angle = apart(board.bearing(plot.form, turn), board.bearing(turn, board.spot(plot.target)))
        return min(angle / FEINT_ANGLE, 1)

    def _spare(self, plot: Plot, change: Change) -> int:
        return self.odds.spare(*self._trial(plot, change)) or 0

    def _trial(self, plot: Plot, change: Change) -> tuple[Plan, Plot]:
        copy = replace(plot)
        plan = Plan({plot.name: copy}, {it.name: replace(it) for it in plots.crew(self.plan, plot)})
        self._apply(plan, copy, change)
        return plan, copy

    def _apply(self, plan: Plan, plot: Plot, change: Change) -> None:
        self.decision.move_to(plan, plot, change.get("height", plot.height))
        for name, value in change.items():
            setattr(plot, name, value)
