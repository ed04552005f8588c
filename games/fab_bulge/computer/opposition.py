"""The enemy as a side believes him to be, and how each battle with him would go."""

from collections.abc import Sequence

from games.core.events import Event
from games.core.seats import Seat
from games.fab_bulge.computer import belief
from games.fab_bulge.computer.chart import chart_of
from games.fab_bulge.computer.clashes import Clash, Party, Setting, Stack, Troop, clash, stacked
from games.fab_bulge.computer.layout import posts_of, stacks_of
from games.fab_bulge.kit import Kit
from games.fab_bulge.routes import FOOT, TRACKS
from games.fab_bulge.terms import ALLIED, GERMAN, GUNS, LONG_TURNS, STACK, ZONES, Kind, enemy
from games.fab_bulge.view import BulgeView


class Opposition:
    """`sources` say how much of a threat each of his stacks is, from 0 to 1.

    `gaps` are the movement points from each area to the nearest of them.
    """

    def __init__(self, kit: Kit, view: BulgeView, history: Sequence[Event]) -> None:
        assert view.seat is not None
        self.kit, self.front, self.side = kit, view.front, enemy(view.seat)
        self.stacks = stacks_of(kit, belief.guessed(kit, view, history))
        self.posts = posts_of(kit, view.front, self.side)
        self.areas = frozenset((*self.stacks, *self.posts))
        self.chart = chart_of(kit, frozenset(view.front.ground.blown))
        self.sources = {at: _menace(stack) for at, stack in self.stacks.items()}
        self._guns = {
            (side, zone): self._stock(side, zone) for side in (GERMAN, ALLIED) for zone in ZONES
        }
        self.gaps = self.chart.marches(self.areas, {})
        self._barrage = 1
        if self.side == ALLIED:
            self._barrage += (view.turn > 2) + (view.turn >= LONG_TURNS)
        self._air = self.side == ALLIED and view.turn > LONG_TURNS
        self._hitters: dict[int, Stack] = {}

    def _stock(self, side: Seat, zone: int) -> int:
        held = self.front.available(self.kit, side, *GUNS, Kind.AIR)
        return sum(side == ALLIED or self.kit.chits[it].army is ZONES[zone] for it in held)

    def guns(self, side: Seat, area: int, units: Stack, *, attacking: bool) -> int:
        """A battle's likely share of the artillery at hand."""
        zone = self.kit.areas[area].zone
        if units and all(it.unsupplied or it.home not in (0, zone) for it in units):
            return 0
        stock = self._guns[side, zone]
        if side == GERMAN:
            return (stock >= 2) + (stock >= 4) if attacking else int(stock >= 2)
        return min((stock + 2) // 3, 2 + attacking if units else 1)

    def stance(self, area: int, side: Seat, *, trapped: bool) -> str:
        """As the default standing orders have it."""
        vital = self.kit.areas[area].objective or area in self.kit.goals
        return (
            "hold" if trapped else "judge" if vital and self.front.holder(area) == side else "yield"
        )

    def defence(self, area: int) -> Party:
        units = self.stacks.get(area, ())
        guns = self.guns(self.side, area, units, attacking=False)
        return Party(units, self.posts.get(area, ()), guns)

    def setting(self, area: int, *, assault: bool, trapped: bool) -> Setting:
        """Of an attack on him."""
        works = self.front.ground.works.get(area) == self.side
        stance = self.stance(area, self.side, trapped=trapped)
        return Setting(self.kit.areas[area].terrain, works, assault, stance)

    def hitters(self, area: int) -> Stack:
        """The two best units that he could bring there, or else the nearest."""
        if area not in self._hitters:

            def merit(at: int, unit: Troop) -> float:
                reach = (TRACKS if unit.armour else FOOT) - 1
                able = not (unit.disordered or unit.unsupplied)
                span = self.chart.span(at)[area]
                late = 0 if at in self.kit.borders[area] else max(span - reach * able, 0)
                nearness: float = 0.7**late * 0.9**span
                return unit.power * nearness * (2 if at == area else 1)

            ranked = sorted(
                ((merit(at, it), it) for at, stack in self.stacks.items() for it in stack),
                reverse=True,
            )
            best = [it for worth, it in ranked[:STACK] if worth >= ranked[0][0] / 4]
            self._hitters[area] = stacked(it._replace(disordered=False) for it in best)
        return self._hitters[area]

    def onset(self, area: int, units: Stack, posts: Stack, *, works: bool, trapped: bool) -> Clash:
        """His next attack on these."""
        if not (hitters := self.hitters(area)):
            return Clash(0, 0, 0)
        side = enemy(self.side)
        attack = Party(hitters, guns=self._barrage, air=self._air)
        stance = self.stance(area, side, trapped=trapped)
        setting = Setting(self.kit.areas[area].terrain, works, stance=stance)
        return clash(attack, Party(units, posts, int(bool(units))), setting)


def _menace(stack: Stack) -> float:
    def menace(unit: Troop) -> float:
        fitness = (1 - 0.3 * unit.disordered) * (1 - 0.5 * unit.unsupplied)
        return (0.5 + 0.08 * len(unit.pips) + 0.2 * unit.armour) * fitness

    return min(1.0, max(map(menace, stack)) + 0.1 * (len(stack) - 1))
