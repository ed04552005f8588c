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

BEAM = 10
LONGEST_SHIFT = 3
PROMISE = 0.3
"""How much of a fire that lacks one bomb is counted, while shifts remain to finish it."""
KEEP_FOR_NEXT = 0.6
"""With another raid to come, a card must gain this many VP for each of its points."""

Bombs = tuple[int, int]


class Layout(NamedTuple):
    """The bombs that can move, after some shifts. `hope` is their promise of more fires."""

    piles: dict[Area, Bombs]
    shifts: tuple[Shift, ...]
    vp: float
    hope: float


class Search:
    """A beam search, by the number of shifts spent. VP are counted from the map as it lies."""

    def __init__(self, kit: Kit, bombing: Bombing, *, pushing: bool) -> None:
        self.city, self.land = kit.city_map(bombing.city), grounds(kit, bombing)
        self.pushing, self.sign = pushing, -1 if pushing else 1
        self.ti, self.approach = bombing.ti or COUNTRYSIDE, bombing.approach or COUNTRYSIDE
        self.room = bombing.creepback
        self.old = {area: (it.old_he, it.old_incendiaries) for area, it in bombing.piles.items()}
        piles = {area: (it.he, it.incendiaries) for area, it in sorted(bombing.piles.items())}
        self.start = Layout(piles, (), 0, 0)

    def best(self, points: int) -> Layout:
        levels: list[list[Layout]] = [[self.start], *([] for _ in range(points))]
        best = self.start
        for spent, level in enumerate(levels):
            # Britain's shifts come after all of Germany's, so Germany always minds the promise.
            hope = PROMISE if self.pushing or spent < points else 0
            level.sort(key=lambda it: -self.sign * (it.vp + hope * it.hope))
            seen = set()
            for layout in level:
                mark = frozenset(layout.shifts)
                if mark in seen:
                    continue
                seen.add(mark)
                if self._gain(layout) > self._gain(best) + 1e-9:
                    best = layout
                self._extend(layout, levels[spent:])
                if len(seen) == BEAM:
                    break
        return best

    def _gain(self, layout: Layout) -> float:
        return self.sign * (layout.vp + PROMISE * self.pushing * layout.hope / 2)

    def _extend(self, layout: Layout, levels: list[list[Layout]]) -> None:
        reach = min(len(levels) - 1, LONGEST_SHIFT)
        for start, bombs in layout.piles.items() if reach else ():
            for end, cost in fires.shift_costs(self.city, start, pushing=self.pushing).items():
                if cost > reach:
                    break
                if cost > 1 and not self._worth_a_journey(layout, end):
                    continue
                for incendiary in (False, True):
                    arrived = any(
                        it.end == start and it.incendiary == incendiary for it in layout.shifts
                    )
                    if bombs[incendiary] and not arrived:
                        levels[cost].append(self._moved(layout, Shift(incendiary, start, end)))

    def _worth_a_journey(self, layout: Layout, end: Area) -> bool:
        if self.pushing:
            return not self.land[end].fire
        return bool(self.land[end].fire) and (end in layout.piles or end in self.old)

    def _moved(self, layout: Layout, shift: Shift) -> Layout:
        piles, areas = dict(layout.piles), {shift.start, shift.end}
        for area, step in ((shift.start, -1), (shift.end, 1)):
            he, incendiaries = piles.get(area, (0, 0))
            piles[area] = (
                (he, incendiaries + step) if shift.incendiary else (he + step, incendiaries)
            )
        (vp, hope), (was, hoped) = self._worth(piles, areas), self._worth(layout.piles, areas)
        return Layout(
            piles, (*layout.shifts, shift), layout.vp + vp - was, layout.hope + hope - hoped
        )

    def _all(self, piles: dict[Area, Bombs], area: Area) -> Bombs:
        new, old = piles.get(area, (0, 0)), self.old.get(area, (0, 0))
        return new[0] + old[0], new[1] + old[1]

    def _worth(self, piles: dict[Area, Bombs], areas: set[Area]) -> tuple[float, float]:
        """The VP and the promise of these areas. The TI and the approach count as one."""
        vp = hope = 0.0
        joined = False
        for area in areas:
            if area != self.ti and area != self.approach:
                bombs = self._all(piles, area)
                vp += burning(self.land[area], *bombs)
                hope += promise(self.land[area], *bombs)
            elif not joined:
                joined = True
                ground, behind = self.land[self.ti], self.land[self.approach]
                (he, rest), waiting = self._all(piles, self.ti), self._all(piles, self.approach)
                now = marked(ground, (he, rest), self.room, behind, waiting)
                more = max(
                    marked(ground, (he + 1, rest), self.room, behind, waiting),
                    marked(ground, (he, rest + 1), self.room, behind, waiting),
                )
                vp += now
                hope += max(0, more - now - ground.bomb)
        return vp, hope


def _outcome(prompt: Shifting, plays: list[Play]) -> tuple[float, tuple[Shift, ...]]:
    """The best shifts with these cards, and the VP that they leave to the side that makes them."""
    plan = ShiftPlan(plays)
    bombing = prompt.shifted(plan)
    search = Search(prompt.kit, bombing, pushing=prompt.pushing)
    shifts = search.best(prompt.points(plan)).shifts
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
