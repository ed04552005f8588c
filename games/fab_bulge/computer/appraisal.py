"""What a layout is worth in VP, once its battles are fought and the enemy has replied."""

from collections.abc import Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush
from random import Random

from games.core.events import Event
from games.fab_bulge.computer import aims, lines
from games.fab_bulge.computer.chart import Chart, Fades, chart_of
from games.fab_bulge.computer.clashes import Clash, Party, Stack, clash
from games.fab_bulge.computer.layout import Layout, layout_of
from games.fab_bulge.computer.opposition import Opposition
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import STACK
from games.fab_bulge.view import BulgeView

NEARBY = 0.85
"""The share of a weak place's pull that is left after each movement point."""
FAINT = 0.14
"""A threat below this is not followed."""
ONWARD, ROADBLOCK, PINNED = 0.5, 0.7, 0.6
"""The share of a threat that goes on beyond a battle won, past a roadblock, or out of a battle."""
OPENING = 0.2
"""The share of an area's pull that is gained by clearing it."""
ATTACKED = 0.5
"""He cannot attack everywhere that he threatens."""
UPKEEP, GAP, HARM = 0.7, 1.3, 0.6
"""In VP: manning an area of the line, leaving it open, and a step of enemy power on the loose."""
CUT_OFF, OVERSTACKED = 0.3, 2.0
"""In VP: for each step of power with no supply, and for a third unit."""


class Appraisal:
    """`fights` are the battles that are to come before the enemy moves: `all`, `new` or `none`."""

    def __init__(
        self, kit: Kit, view: BulgeView, history: Sequence[Event], rng: Random, fights: str
    ) -> None:
        assert view.seat is not None
        self.kit, self.view, self.side, self.fights = kit, view, view.seat, fights
        self.foe = Opposition(kit, view, history)
        self.mood = aims.temper(kit, self.side, view.turn)
        if view.turn == kit.last_turn and view.phasing != self.side:
            self.mood = self.mood._replace(caution=0.8)
        self.worth = aims.worths(kit, view.turn, self.mood, rng)
        self.prizes = aims.prizes(kit)
        self.lure = aims.pulls(
            kit, self.foe.chart, view.front, self.side, self.foe.stacks, self.mood
        )
        self.start = layout_of(kit, view.front, self.side)
        self._attacks: dict[tuple[int, Stack, float, bool], tuple[float, float, float]] = {}
        self._onsets: dict[tuple[int, Stack, Stack, bool, bool], tuple[float, float]] = {}
        self._pockets: dict[object, float] = {}
        self._powers: dict[Stack, float] = {}
        self._menaces = [self.foe.sources.get(at, 0.0) for at in range(self.foe.chart.size)]
        self._exits = {at: it.keys() - self.foe.areas for at, it in kit.borders.items()}

    @cached_property
    def line(self) -> list[int]:
        """The areas to hold. One that is manned or in good terrain is cheap, and a far one dear."""
        kit, layout = self.kit, self.start
        movers = [
            at for at, stack in layout.stacks.items() if not all(it.disordered for it in stack)
        ]
        gaps = self.foe.chart.marches(movers, dict.fromkeys(self.foe.areas, 4))
        upkeep = {}
        for at in layout.held.union(layout.stacks):
            if at in layout.stacks or at in layout.posts:
                effort = 0.8
            else:
                near = any(it in layout.stacks for it in kit.borders[at])
                effort = 1 if near or gaps[at] <= 3 else 1.4
            upkeep[at] = UPKEEP * (effort - 0.08 * kit.areas[at].terrain)
        harm = {
            at: HARM * self._power(it) * self.foe.sources[at] for at, it in self.foe.stacks.items()
        }
        return lines.cheapest(kit, harm, upkeep, {at: self.worth[at] for at in layout.held})

    @cached_property
    def pull(self) -> list[float]:
        """The `lure` of the objectives, and that of the places where the line may give way."""
        found, chart = self.lure, self.foe.chart
        if self.mood.succour:
            taken = self.threats(self.start, chart)[1]
            for at in self.line:
                need = self.mood.succour * taken[at] * (1 + self.worth[at])
                spans = zip(found, chart.span(at), strict=True)
                found = [it + need * NEARBY**span for it, span in spans]
        return found

    @cached_property
    def _rear(self) -> tuple[set[int], Fades]:
        """The enemy's rear, and the ways that lead no deeper into it, which save much searching."""
        depth = self.kit.gaps({*self.start.held, *self.start.stacks})
        forward = [
            [(to, fade) for to, fade in ways if depth[to] < max(depth[at], 2)]
            for at, ways in enumerate(self.foe.chart.fades)
        ]
        return {at for at, it in depth.items() if it > 1}, forward

    def net(self, result: Clash) -> float:
        """The attacker's gain from the losses."""
        kills = 0 if self.kit.inset else result.kills
        return result.steps * self.mood.steps + kills * self.mood.kills

    def opening(self, area: int) -> float:
        """What clearing an area does for the advance."""
        if self.view.turn < self.kit.last_turn:
            return OPENING * self.mood.drive * max(self.lure[area], 0)
        beyond = self.kit.borders[area].keys() - self.start.held
        prize = max((self.prizes.get(it, 0) for it in beyond), default=0)
        return OPENING * prize * (not self.view.breakthrough)

    def is_trapped(self, layout: Layout, area: int) -> bool:
        """6.6: whether the enemy there has no retreat."""
        return layout.stacks.keys() >= self.kit.borders[area].keys() - layout.held

    def attack(self, layout: Layout, area: int) -> tuple[float, float, float]:
        """The chance of clearing a contested area, the gain, and the chance of being wiped out."""
        stack, ford = layout.stacks[area], layout.fords.get(area, 0)
        key = (area, stack, ford, trapped := self.is_trapped(layout, area))
        if key not in self._attacks:
            old = area in self.view.front.ground.engaged
            units = tuple(it for it in stack if not it.disordered)
            chance = gain = wiped = 0.0
            if units and (self.fights == "all" or (self.fights == "new" and not old)):
                party = Party(units, guns=self.foe.guns(self.side, area, units, attacking=True))
                for assault, share in ((False, 1 - ford), (True, ford)):
                    if share:
                        setting = self.foe.setting(area, assault=assault, trapped=trapped)
                        result = clash(party, self.foe.defence(area), setting)
                        chance += share * result.cleared
                        gain += share * (self.net(result) + result.cleared * self.opening(area))
                        wiped += share * result.wiped
            futile = old and gain + chance * (self.worth[area] + 0.1) < 0
            self._attacks[key] = (0.0, 0.0, 0.0) if futile else (chance, gain, wiped)
        return self._attacks[key]

    def _onset(self, layout: Layout, area: int) -> tuple[float, float]:
        """The chance of being thrown out of an area, and the cost of the losses."""
        units, posts = layout.stacks.get(area, ()), layout.posts.get(area, ())
        contested = area in self.foe.areas
        works = area in layout.works and not contested
        trapped = layout.held.isdisjoint(self._exits[area])
        key = (area, units, posts, works, trapped)
        if not (found := self._onsets.get(key)):
            result = self.foe.onset(area, units[:STACK], posts, works=works, trapped=trapped)
            cost = max(self.net(result), 0) * (1 if contested else ATTACKED)
            found = self._onsets[key] = (result.cleared, cost)
        return found

    def threats(self, layout: Layout, chart: Chart) -> tuple[list[float], list[float], float]:
        """For each area the chance that he gets to it and that he takes it; and the losses."""
        reach, taken, losses = self._menaces.copy(), [0.0] * chart.size, 0.0
        stacks, posts, held, fades = layout.stacks, layout.posts, layout.held, chart.fades
        deep, forward = self._rear
        if chart is self.foe.chart and deep.isdisjoint(held) and deep.isdisjoint(stacks):
            fades = forward
        for at, menace in self.foe.sources.items():
            if at in stacks or at in posts:
                for to, fade in fades[at]:
                    if to not in held and to not in stacks and menace * fade * PINNED > reach[to]:
                        reach[to] = menace * fade * PINNED
        queue = [(-chance, at) for at, chance in enumerate(reach) if chance]
        heapify(queue)
        while queue:
            chance, at = heappop(queue)
            chance = -chance
            if chance < reach[at]:
                continue
            if at in stacks or at in posts:
                cleared, cost = self._onset(layout, at)
                losses += chance * cost
                if at in stacks and at in self.foe.areas:
                    cleared += (1 - cleared) * self.attack(layout, at)[2]
                taken[at] = chance = chance * cleared
                chance *= ONWARD
            else:
                taken[at] = chance
                if at in layout.roadblocks:
                    chance *= ROADBLOCK
            for to, fade in fades[at] if chance > FAINT else ():
                if (onward := chance * fade) > reach[to] and onward > FAINT:
                    reach[to] = onward
                    heappush(queue, (-onward, to))
        return reach, taken, losses

    def _power(self, stack: Stack) -> float:
        if not (power := self._powers.get(stack)):
            power = self._powers[stack] = sum(it.power for it in stack)
        return power

    def _pocketed(self, layout: Layout, chart: Chart, won: dict[int, float]) -> float:
        """What the enemy has that would be out of supply."""
        key = (layout.held, layout.blown, tuple(won.items()))
        if key not in self._pockets:
            links = [float(at not in layout.held) for at in range(chart.size)]
            for at, chance in won.items():
                links[at] *= 1 - chance
            fed = chart.lifelines(self.kit.sources[self.foe.side], links)
            total, borders = 0.0, self.kit.borders
            for at in (*self.foe.stacks, *self.prizes):
                if fed[at] < 1:
                    cut = 1 - max(fed[at], *map(fed.__getitem__, borders[at]))
                    stake = CUT_OFF * self._power(self.foe.stacks.get(at, ())) * self.mood.steps
                    prize = self.mood.prizes * self.prizes.get(at, 0)
                    total += cut * (stake + 0.3 * prize * links[at])
            self._pockets[key] = total
        return self._pockets[key]

    def score(self, layout: Layout) -> float:
        kit, worth, caution = self.kit, self.worth, self.mood.caution
        chart = self.foe.chart if layout.blown is self.start.blown else chart_of(kit, layout.blown)
        reach, taken, losses = self.threats(layout, chart)
        for at in self.line:
            manned = at in layout.stacks or at in layout.posts
            losses += (
                GAP
                * self.mood.line
                * taken[at]
                * (ONWARD if manned else ROADBLOCK if at in layout.roadblocks else 1)
            )
        total, won = -caution * losses, {}
        links = [0.0] * chart.size
        for at in layout.held:
            links[at] = 1 - caution * taken[at] * (1 if reach[at] > 0.6 else 0.22 + 1.3 * reach[at])
        for at in self.foe.areas.intersection(layout.stacks):
            chance, gain, _ = self.attack(layout, at)
            total += gain
            won[at] = chance
            if at in layout.held:
                links[at] += chance * (1 - links[at])
            else:
                links[at] = chance * (1 - caution * taken[at])
        fed = chart.lifelines(kit.sources[self.side], links)
        total += sum(map(float.__mul__, worth, links))
        for at, prize in self.prizes.items():
            if fed[at] < links[at] and not kit.inset:
                cut = 1 - max(map(fed.__getitem__, kit.borders[at]))
                total -= 0.8 * self.mood.prizes * prize * links[at] * cut * cut
        for at, stack in layout.stacks.items():
            power, pull = self._power(stack), self.pull[at]
            if at in won:
                pull -= self.mood.stall * abs(pull) * (1 - won[at])
            total += self.mood.haste * power * pull
            if len(stack) > STACK:
                total -= OVERSTACKED * (len(stack) - STACK)
            if fed[at] < 0.9:
                cut = 1 - max(fed[at], *map(fed.__getitem__, kit.borders[at]))
                total -= CUT_OFF * power * cut * cut * self.mood.steps
        for at in kit.goals:
            steps = sum(len(it.pips) for it in layout.stacks.get(at, ()))
            total += aims.GOAL_STEP * self.mood.prizes * steps
        return total + self._pocketed(layout, chart, won)
