"""What a plot is likely to win and to cost, in rough VP, so that plots can be compared."""

import math
from collections.abc import Sequence

from games.burning_blue import endurance, plots
from games.burning_blue.kit import Kit, look_up, reached
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.sky import Cloud, Sky
from games.burning_blue.terms import (
    AIRFIELDS,
    FULL,
    LEVEL,
    STATIONS,
    Course,
    Method,
    Size,
    Spot,
    Task,
    Value,
    Wind,
)

LAA_TOP, HAA_TOP = 4, 24  # 14.1.4
BEST_DIVES = range(8, 15)  # 16.2.2
THROWS = [one + two for one in range(1, 7) for two in range(1, 7)]
SHIFTS = {"patchy": Value.SHIFT_PATCHY, "broken": Value.SHIFT_BROKEN, "bad": Value.SHIFT_BAD}

RESERVE = 3
"""Turns of fuel for a late form-up and for fighting."""
FUEL_COST, DRY_COST = 0.7, 3.0
"""For each turn short of the reserve, and more for each turn short of home."""
FLIGHT_COST, ENGLAND_COST = 0.04, 0.7
HAA_COST, LAA_COST, BALLOON_COST, OVERCAST_COST = 0.3, 0.6, 0.5, 0.3
"""For each hex."""
HOMEWARD = 0.5
"""The share of the danger that is left once the bombs are gone."""
HIDDEN = 0.6
"""The share of the danger that is left in thick cloud, or beneath the Chain Home."""
DIVE_COST, STATION_WORTH = 0.25, 4.0


class Odds:
    def __init__(self, kit: Kit, sky: Sky) -> None:
        self.kit, self.board, self.sky = kit, kit.board, sky

    def worth(self, plan: Plan, plot: Plot) -> float:
        """Of a bombing raid."""
        bombing = [it for it in plots.crew(plan, plot) if it.task is Task.BOMB]
        track = plots.track_of(self.board, plot)
        height = plot.attack_height if plot.descent else plot.height
        turns = [self._lost(track.spots[at], plot.height) / 3 for at in track.turns]
        found = 1 - self._lost(track.spots[track.target], height) - sum(turns)
        dives = plot.method is Method.DIVE
        out, home = track.spots[1 : track.target + 1], track.spots[track.target + 1 :]
        danger = self.danger(out, plot.height) + HOMEWARD * self.danger(
            home, LEVEL if dives else height
        )
        weight = sum(it.size.sixths for it in bombing) / FULL
        return (
            found * self._bombing(plot, height, bombing)
            - math.sqrt(weight) * (danger + DIVE_COST * dives)
            - self.thirst(plan, plot)
        )

    def spare(self, plan: Plan, plot: Plot) -> int | None:
        """19.2.8: a headwind takes more going than it gives back."""
        spare = endurance.plotted_spare(self.kit, plan, plot)
        return None if spare is None else spare - (self.sky.wind is Wind.HEAD)

    def thirst(self, plan: Plan, plot: Plot) -> float:
        spare = self.spare(plan, plot)
        if spare is None:
            return 0
        return FUEL_COST * math.pow(max(RESERVE - spare, 0), 1.5) + DRY_COST * min(spare, 0) ** 2

    def danger(self, spots: Sequence[Spot], height: int) -> float:
        """The higher a raid flies, the fewer squadrons climb to it in time."""
        total = FLIGHT_COST * len(spots)
        for spot in spots:
            cloud = self.sky.at(self.board, spot, height)
            total += OVERCAST_COST * (cloud is Cloud.OVERCAST)
            if spot in self.board.over_england:
                seen = HIDDEN if cloud >= Cloud.BROKEN or not height else 1
                total += ENGLAND_COST * seen * (1.4 - height / 30) + self.flak(spot, height)
        return total

    def flak(self, spot: Spot, height: int) -> float:
        """14.1, 15.1"""
        ground = self.board.hexes[spot]
        if height <= LAA_TOP:
            guns = ground.laa or self.board.has(spot, *AIRFIELDS)
            return LAA_COST * guns + BALLOON_COST * self.board.has_balloons(spot)
        guns = ground.haa == "yes" or (ground.haa == "late" and self.kit.conditions.late_guns)
        return HAA_COST * (guns and height <= HAA_TOP)

    def _lost(self, spot: Spot, height: int) -> float:
        """9.3.4"""
        sky, grade = self.sky, self.sky.below(self.board, spot, height).grade
        drift = self.kit.values[Value.CROSSWIND] * (
            sky.wind is Wind.CROSS and height > sky.wind_above
        )
        rows = {it: look_up(self.kit.navigation, it + drift) for it in {*THROWS}}
        return sum(getattr(rows[it], grade) is not Course.TRUE for it in THROWS) / len(THROWS)

    def _bombing(self, plot: Plot, height: int, bombing: list[Gruppe]) -> float:
        """16.3.1, 16.4.4"""
        kit, place = self.kit, self.board.places[plot.target]
        cloud = self.sky.below(self.board, place.hex, height)
        shift = kit.values[SHIFTS[cloud.grade]] if cloud else 0
        if cloud < Cloud.BROKEN and plot.method is Method.LOW:
            shift += kit.values[Value.SHIFT_LOW]
        elif cloud < Cloud.BROKEN and plot.method is Method.DIVE and height in BEST_DIVES:
            shift += kit.values[Value.SHIFT_DIVE]
        row = reached(kit.bombing, lambda it: it.shift, shift)
        points = {
            (True, Size.GRUPPE): row.bomber_gruppe,
            (True, Size.STAFFEL): row.bomber_staffel,
            (False, Size.GRUPPE): row.jabo_gruppe,
            (False, Size.STAFFEL): row.jabo_staffel,
        }
        blinds = place.kind in STATIONS and plot.method is not Method.LEVEL and not cloud.bad
        scored = sum(points[kit.aircraft[it.aircraft].bomber, it.size] for it in bombing)
        return scored + STATION_WORTH * blinds
