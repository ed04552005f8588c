"""10.5: Germany breaks up the piles that would burn, and Britain gathers them again."""

from random import Random
from typing import NamedTuple

from games.bomber_command import fires
from games.bomber_command.asks.shifts import Errors, Fires, Shifting, ShiftPlan
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import use_of
from games.bomber_command.computer import cardplay
from games.bomber_command.computer.hands import bombing_to_come
from games.bomber_command.computer.yields import burning, grounds, marked, promise
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Bombing, Play, Shift
from games.bomber_command.terms import COUNTRYSIDE, Area
from games.bomber_command.view import NightView, When
from games.core.orders import Answer, Order

BEAM = 6
LONGEST_SHIFT = 3
PROMISE = 0.3
"""How much of a fire that lacks one bomb is counted, while shifts remain to finish it."""
KEEP_FOR_NEXT = 0.6
"""With another raid to come, a card must gain this many VP for each of its points."""

Bombs = tuple[int, int]
Piles = dict[Area, Bombs]


class Layout(NamedTuple):
    """Some shifts, and what they do to the VP and to the promise of more fires."""

    vp: float
    hope: float
    shifts: tuple[tuple[bool, Area, Area], ...]


class Search:
    """A beam search, by the number of shifts spent."""

    def __init__(self, kit: Kit, bombing: Bombing, *, pushing: bool) -> None:
        self.city, self.land = kit.city_map(bombing.city), grounds(kit, bombing)
        self.pushing, self.sign = pushing, -1 if pushing else 1
        self.ti, self.approach = bombing.ti or COUNTRYSIDE, bombing.approach or COUNTRYSIDE
        self.room = bombing.creepback
        self.old = {area: (it.old_he, it.old_incendiaries) for area, it in bombing.piles.items()}
        self.piles = {area: (it.he, it.incendiaries) for area, it in sorted(bombing.piles.items())}
        self._changes: dict[tuple[object, ...], tuple[float, float]] = {}
        self._journeys = {area: self._destinations(area) for area in self.piles}

    def best(self, points: int) -> list[Shift]:
        best = Layout(0, 0, ())
        levels: list[list[Layout]] = [[best], *([] for _ in range(points))]
        for spent, level in enumerate(levels):
            # Britain's shifts come after all of Germany's, so Germany always minds the promise.
            hope = PROMISE if self.pushing or spent < points else 0
            level.sort(key=lambda it: -self.sign * (it.vp + hope * it.hope))
            seen = set()
            for layout in level:
                if frozenset(layout.shifts) in seen:
                    continue
                seen.add(frozenset(layout.shifts))
                if self._gain(layout) > self._gain(best) + 1e-9:
                    best = layout
                if spent < points:
                    self._extend(layout, levels[spent:])
                if len(seen) == BEAM:
                    break
        return [Shift(*shift) for shift in best.shifts]

    def _gain(self, layout: Layout) -> float:
        return self.sign * (layout.vp + PROMISE * self.pushing * layout.hope / 2)

    def _destinations(self, start: Area) -> list[tuple[Area, int]]:
        """Any next area. Further off, Germany wants fields, and Britain other bombs."""
        costs = fires.shift_costs(self.city, start, pushing=self.pushing)
        ends = []
        for end, cost in costs.items():
            built_up = bool(self.land[end].fire)
            worth_a_journey = not built_up if self.pushing else built_up and end in self.piles
            if cost <= LONGEST_SHIFT and (worth_a_journey or cost == 1):
                ends.append((end, cost))
        return ends

    def _extend(self, layout: Layout, levels: list[list[Layout]]) -> None:
        """A bomb moves once. One that is in the way is moved by a shift of its own."""
        piles, movable = dict(self.piles), dict(self.piles)
        for incendiary, start, end in layout.shifts:
            _add(movable, start, incendiary, -1)
            _add(piles, start, incendiary, -1)
            _add(piles, end, incendiary, 1)
        joined = (self.ti, self.approach)
        for incendiary in (False, True):
            arrivals: dict[Area, tuple[float, float]] = {}
            for start, bombs in movable.items():
                if not bombs[incendiary]:
                    continue
                vp, hope = self._change(piles, start, incendiary, -1)
                for end, cost in self._journeys[start]:
                    if cost >= len(levels):
                        break
                    if start in joined and end in joined:
                        lifted = dict(piles)
                        _add(lifted, start, incendiary, -1)
                        gain = self._change(lifted, end, incendiary, 1)
                    elif end in arrivals:
                        gain = arrivals[end]
                    else:
                        gain = arrivals[end] = self._change(piles, end, incendiary, 1)
                    shifts = (*layout.shifts, (incendiary, start, end))
                    after = Layout(layout.vp + vp + gain[0], layout.hope + hope + gain[1], shifts)
                    levels[cost].append(after)

    def _change(self, piles: Piles, area: Area, incendiary: bool, step: int) -> tuple[float, float]:
        """What one bomb more or fewer in an area does to the VP and to the promise."""
        areas = (self.ti, self.approach) if area in (self.ti, self.approach) else (area,)
        key = (area, incendiary, step, *map(piles.get, areas))
        if key not in self._changes:
            after = {each: piles.get(each, (0, 0)) for each in areas}
            _add(after, area, incendiary, step)
            (vp, hope), (was, hoped) = self._worth(after, area), self._worth(piles, area)
            self._changes[key] = vp - was, hope - hoped
        return self._changes[key]

    def _all(self, piles: Piles, area: Area) -> Bombs:
        new, old = piles.get(area, (0, 0)), self.old.get(area, (0, 0))
        return new[0] + old[0], new[1] + old[1]

    def _worth(self, piles: Piles, area: Area) -> tuple[float, float]:
        """An area's VP and promise. The TI and the approach count as one (10.5.4)."""
        if area not in (self.ti, self.approach):
            ground, bombs = self.land[area], self._all(piles, area)
            return burning(ground, *bombs), promise(ground, *bombs)
        ground, behind = self.land[self.ti], self.land[self.approach]
        (he, incendiaries), waiting = self._all(piles, self.ti), self._all(piles, self.approach)
        now, *more = (
            marked(ground, bombs, self.room, behind, waiting)
            for bombs in ((he, incendiaries), (he + 1, incendiaries), (he, incendiaries + 1))
        )
        return now, max(0, max(more) - now - ground.bomb)


def _add(piles: Piles, area: Area, incendiary: bool, step: int) -> None:
    he, incendiaries = piles.get(area, (0, 0))
    piles[area] = (he, incendiaries + step) if incendiary else (he + step, incendiaries)


def _outcome(prompt: Shifting, plays: list[Play]) -> tuple[float, list[Shift]]:
    """The best shifts with these cards, and the VP that they leave to the side that makes them."""
    plan = ShiftPlan(plays)
    bombing = prompt.shifted(plan)
    search = Search(prompt.kit, bombing, pushing=prompt.pushing)
    shifts = search.best(prompt.points(plan))
    for shift in shifts:
        fires.move(bombing, shift)
    return search.sign * fires.burn(prompt.kit, bombing).vp, shifts


def _answer(prompt: Shifting) -> Answer:
    """Start with every card, and keep back each that adds too little."""
    kit, view = prompt.kit, prompt.view
    assert view.window is not None
    if view.window.when is When.CONVERSION:
        return ()
    uses = cardplay.playable(kit, view, Effect.MODIFY, Effect.CREEPBACK)
    plays = list({play.card: play for play in reversed(uses)}.values())
    vp, shifts = _outcome(prompt, plays)
    for play in list(plays):
        if not bombing_to_come(view) and use_of(play).effect is Effect.MODIFY and shifts:
            continue
        fewer = [each for each in plays if each != play]
        without, simpler = _outcome(prompt, fewer)
        if vp - without <= KEEP_FOR_NEXT * abs(use_of(play).amount) * bombing_to_come(view):
            plays, vp, shifts = fewer, without, simpler
    moves = (
        Order.of("shift", f"{'i' if it.incendiary else 'he'}:{it.start}", it.end) for it in shifts
    )
    return (*cardplay.orders_for(plays), *moves)


def errors(kit: Kit, view: NightView, rng: Random) -> Answer:
    return _answer(Errors(kit, view))


def accuracy(kit: Kit, view: NightView, rng: Random) -> Answer:
    return _answer(Fires(kit, view))
