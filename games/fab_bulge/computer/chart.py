"""The map as lists by area number, for searches that run thousands of times in a phase."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush

from games.fab_bulge.kit import Bridge, Kit, bridge

WHOLE_MOVE = 5
"""What a blown bridge or the Schnee Eifel counts for, in movement points."""
FADE, RIVER = 0.86, 0.9
"""The share of a threat that is left after each movement point, and after a bridge."""
FAR = 99.0

Fades = list[list[tuple[int, float]]]


class Chart:
    """With these bridges blown. `costs`, `fades` and `supply` list each area's ways out."""

    def __init__(self, kit: Kit, blown: frozenset[Bridge]) -> None:
        self.size = max(kit.areas) + 1
        whole = chart_of(kit, frozenset()) if blown else None
        self.costs: list[list[tuple[int, int]]] = list(whole.costs) if whole else [[]] * self.size
        self.fades: Fades = list(whole.fades) if whole else [[]] * self.size
        self.supply: list[list[int]] = list(whole.supply) if whole else [[]] * self.size
        self._spans: dict[int, list[float]] = {}
        for at in {end for ends in blown for end in ends} or kit.areas:
            self.costs[at], self.fades[at], self.supply[at] = [], [], []
            for to, border in kit.borders[at].items():
                down = bridge(at, to) in blown
                cost = WHOLE_MOVE if down or border.restricted else 1 if border.road else 2
                self.costs[at].append((to, cost))
                self.fades[at].append((to, FADE**cost * (RIVER if border.river else 1)))
                self.supply[at] += [to] * (not down)

    def span(self, area: int) -> list[float]:
        """Movement points to each area over an empty map."""
        if area not in self._spans:
            self._spans[area] = self.marches([area], {})
        return self._spans[area]

    def marches(self, goals: Iterable[int], tolls: Mapping[int, float]) -> list[float]:
        """Movement points from each area to the nearest goal, with a toll for entering some."""
        found = [FAR] * self.size
        queue = [(0.0, it) for it in sorted(goals)]
        for _, area in queue:
            found[area] = 0
        while queue:
            cost, at = heappop(queue)
            if cost > found[at]:
                continue
            cost += tolls.get(at, 0)
            for to, step in self.costs[at]:
                if cost + step < found[to]:
                    found[to] = cost + step
                    heappush(queue, (cost + step, to))
        return found

    def lifelines(self, sources: Iterable[int], links: Sequence[float]) -> list[float]:
        """9.31: for each area, the weakest link of its best supply path, its own included."""
        found, ways = [0.0] * self.size, self.supply
        queue = [(-links[it], it) for it in sources if links[it]]
        for strength, area in queue:
            found[area] = -strength
        heapify(queue)
        while queue:
            level = -queue[0][0]
            flood = [heappop(queue)[1]]
            for at in flood:
                for to in ways[at]:
                    if not found[to] and (link := links[to]):
                        if link >= level:
                            found[to] = level
                            flood.append(to)
                        else:
                            found[to] = link
                            heappush(queue, (-link, to))
        return found


@lru_cache(maxsize=128)
def chart_of(kit: Kit, blown: frozenset[Bridge]) -> Chart:
    return Chart(kit, blown)
