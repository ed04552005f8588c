"""One fighter's prospects from any place in which it might end its move.

Worth is counted in shots: 1 is being on the tail of a bomber that it sees, now.
"""

from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from games.nightfighter import odds
from games.nightfighter.computer import cells, reach, senses
from games.nightfighter.computer.cells import HEX_AT, STEPS, Cell
from games.nightfighter.computer.quarry import Lead, Quarry
from games.nightfighter.computer.raid import Kind
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.pieces import RANGES, Fighter, Marker
from games.nightfighter.rules.tally import OVERTAKING
from games.nightfighter.terms import FIXED_TALLIES, Role
from games.nightfighter.view import SortieView

HORIZON = 9
PATIENCE = 0.8
"""What a shot is worth for being one turn later."""
LOST = 0.6
"""What a bomber is still worth once its marker has gone."""
UNSTEADY = 0.9
"""19.1.3: what next turn's shot is worth if the fighter must turn or hurry to get it."""
ONE_PASS, EACH_PASS = 0.55, 0.15
"""A kill often takes several shots, so a bomber is worth less as it nears its exit."""
DAMAGED = 0.15
IN_THE_DARK = 0.4
"""What an unseen bomber is worth to a fighter with no AI, away from the lights."""


class Meeting(NamedTuple):
    worth: float
    cell: Cell
    lengths: reach.Lengths


class Arrival(NamedTuple):
    """Where a move ends, and how it was flown. `barred` is by deconfliction (11.1)."""

    cell: Cell
    facing: int
    spent: int = 0
    turned: bool = False
    barred: bool = False


class Hunter:
    """`fighter` is as it will be after this move, with the dives that it has left."""

    def __init__(self, kit: Kit, view: SortieView, fighter: Fighter, quarry: Quarry) -> None:
        self.kit, self.view, self.fighter, self.quarry = kit, view, fighter, quarry
        self.looks = bool(view.turn) and not (
            fighter.blind(view.turn) or fighter.shaken == view.turn
        )
        self.eye = senses.by_eye(kit, view.sky, fighter)
        self.ai = senses.by_ai(kit, fighter)
        self.ships = senses.zone_cells(kit, *[TASK_FORCE] * kit.conditions.task_force)
        self.glow, self.beams = senses.glow(kit, view.sky), senses.beams(kit, view.sky)
        self.turns = range(view.turn + 1, min(view.turn + HORIZON, kit.conditions.turns) + 1)
        self._meetings: dict[tuple[Lead, bool], list[Meeting]] = {}
        self._footprints: dict[tuple[Kind, int], dict[Cell, float]] = {}

    def worth(self, end: Arrival) -> float:
        known = max((self.marker_worth(end, *each) for each in self.quarry.shown), default=0)
        found, finding = self._search(end) if self.looks else (0, 0)
        cell, facing = end.cell, end.facing
        later = 0.0
        for weight, tables, meetings in self._leads:
            paths = tables[facing]
            for worth, goal, lengths in meetings:
                if paths.get(goal - cell, 0) & lengths:
                    later += weight * worth
                    break
        return known + max(0.2, 1 - known) * (finding + (1 - found / 2) * later)

    def chase(self, cell: Cell, facing: int, lead: Lead, *, hidden: bool = False) -> float:
        """The worth of the best later turn on which it could be on that bomber's tail."""
        paths = reach.paths_onto(lead.kind.facing)[facing]
        meetings = self.meetings(lead, hidden)
        return next((it.worth for it in meetings if paths.get(it.cell - cell, 0) & it.lengths), 0)

    def meetings(self, lead: Lead, hidden: bool) -> list[Meeting]:
        """Where the bomber will be on each turn to come, best first."""
        if (lead, hidden) not in self._meetings:
            kind, cell, found = lead.kind, lead.cell, []
            for turn, lengths in zip(self.turns, self._lengths, strict=True):
                cell += kind.move(turn)
                if kind.armed and cell in self.ships:
                    kind = kind._replace(armed=False)
                if cell in HEX_AT and turn >= lead.due and not self.fighter.blind(turn):
                    worth = PATIENCE ** (turn - self.view.turn) * self.prize(kind, cell, turn)
                    found.append(
                        Meeting(worth * (self._light(cell) if hidden else 1), cell, lengths)
                    )
            self._meetings[lead, hidden] = sorted(found, reverse=True)
        return self._meetings[lead, hidden]

    def prize(self, kind: Kind, cell: Cell, turn: int) -> float:
        """The worth of getting on that bomber's tail there. 26.3: most before it launches."""
        it, move = self.kit.conditions, kind.move(turn)
        passes = sum(cell + move * n in HEX_AT and turn + n <= it.turns for n in (1, 2, 3))
        worth = ONE_PASS + EACH_PASS * passes
        if not it.task_force:
            return worth
        torpedo = (it.torpedo + it.lit_torpedo) / 2
        saved = (
            torpedo if kind.armed else (it.lit_torpedo - it.torpedo) * (kind.role is Role.DROPPER)
        )
        return worth * (it.kill + saved) / max(1, it.kill + torpedo)

    def marker_worth(self, end: Arrival, marker: Marker, lead: Lead, share: float) -> float:
        kit, fighter, offset = self.kit, self.fighter, lead.cell - end.cell
        share *= 1 + DAMAGED * marker.seen_hits
        later = self.chase(end.cell, end.facing, lead)
        astern = end.facing == marker.facing and offset in (0, STEPS[end.facing])
        if self.ai and not astern:
            later *= UNSTEADY
        fix = seen = 0.0
        if self.looks and cells.span(offset) <= self._furthest:
            fix = self.ai * (offset in senses.scope(kit, fighter, end.facing))
            seen = self._tally(end, marker, lead.kind, fix)
        others = {*marker.fixed_by, *marker.tallied_by} - {fighter.name}
        # A light may lose it at the next zone's edge, and only eyes or AI are then any use.
        held = 1 - (1 - fix) * (1 - seen) * (0.4 if marker.lit or others else 1)
        later *= LOST + (1 - LOST) * held
        if offset or end.facing != marker.facing or fighter.dives or end.barred:
            return share * later
        return share * (
            seen * self.prize(lead.kind, lead.cell, self.view.turn) + (1 - seen) * later
        )

    def _tally(self, end: Arrival, marker: Marker, kind: Kind, fix: float) -> float:
        """10.2, 15.1.1: the chance that it keeps or gains sight of a marker's bomber."""
        kit, view, name = self.kit, self.view, self.fighter.name
        there = replace(self.fighter, hex=HEX_AT[end.cell], facing=end.facing, turned=end.turned)
        if not odds.in_sight(kit, view.sky, there, marker):
            return 0
        if name in marker.tallied_by:
            return 1
        fixed = replace(marker, fixed_by=[name] * bool(fix))
        dice = odds.total(odds.tally_dice(kit, view.sky, there, fixed, view.option("rear")))
        dice -= not marker.lit and end.spent - kind.mp(view.turn) >= OVERTAKING
        rolls = kit.teaches(FIXED_TALLIES) * (1 if marker.lit else fix)
        return 1 - (1 - self.eye) * (1 - rolls * senses.match(max(1, dice)))

    def finds(self, end: Arrival) -> dict[Cell, float]:
        """The chance that it finds an unseen bomber in each hex."""
        scope = senses.scope(self.kit, self.fighter, end.facing)
        chances = {end.cell + offset: self.ai for offset in scope}
        for cell in senses.in_sight(self.kit, self.view.sky, end.cell):
            chances[cell] = 1 - (1 - chances.get(cell, 0)) * (1 - self.eye)
        return chances

    def _search(self, end: Arrival) -> tuple[float, float]:
        """The chance that it finds a new bomber from there, and the worth of that."""
        found = worth = 0.0
        chances = self.finds(end)
        for kind, places in self._prizes.items():
            footprint = self._footprint(kind, end.facing)
            for cell in chances.keys() & places.keys():
                odds_, prize = places[cell]
                chance, then = odds_ * chances[cell], footprint[cell - end.cell]
                if cell == end.cell and end.facing == kind.facing:
                    seen = self.eye / chances[cell] * (not self.fighter.dives and not end.barred)
                    then += seen * (1 - then)
                found += chance
                worth += chance * then * prize
        return min(1, found), worth / max(1, found)

    def _footprint(self, kind: Kind, facing: int) -> dict[Cell, float]:
        """What a bomber that is found at each offset is worth, away from any edge."""
        if (kind, facing) not in self._footprints:
            paths = reach.paths_onto(kind.facing)[facing]
            flown = list(zip(accumulate(map(kind.move, self.turns)), self._lengths, strict=True))
            footprint = self._footprints[kind, facing] = {}
            for offset in {*senses.scope(self.kit, self.fighter, facing), *cells.disc(1)}:
                fits = (paths.get(offset + it, 0) & lengths for it, lengths in flown)
                turns = next((at for at, fit in enumerate(fits, 1) if fit), HORIZON)
                footprint[offset] = PATIENCE**turns * (LOST if turns > 1 and not self.ai else 1)
        return self._footprints[kind, facing]

    def _light(self, cell: Cell) -> float:
        """How well it could find a bomber there, if this sky has lights that help it."""
        lit = cell in self.glow or cell in self.beams
        return 1 if lit or self.ai or not (self.glow or self.beams) else IN_THE_DARK

    @cached_property
    def _lengths(self) -> list[reach.Lengths]:
        """9.1, 18.0: how far it can fly by each turn to come, with every dive spent."""
        it, least = self.fighter, self.kit.aircraft[self.fighter.fit.aircraft].least_mp
        speeds = [it.fit.mp(turn) for turn in self.turns]
        dive = speeds[0] + 1 - least if it.dives and speeds else 0
        return [
            reach.between(least * turns + dive, most + min(it.dives, turns))
            for turns, most in enumerate(accumulate(speeds), 1)
        ]

    @cached_property
    def _leads(self) -> list[tuple[float, tuple[dict[Cell, reach.Lengths], ...], list[Meeting]]]:
        return [
            (weight, reach.paths_onto(lead.kind.facing), self.meetings(lead, True))
            for lead, weight in self.quarry.leads.items()
        ]

    @cached_property
    def _prizes(self) -> dict[Kind, dict[Cell, tuple[float, float]]]:
        return {
            kind: {
                cell: (it, self.prize(kind, cell, self.view.turn)) for cell, it in places.items()
            }
            for kind, places in self.quarry.unseen.items()
        }

    @cached_property
    def _furthest(self) -> int:
        ai = self.kit.ai_sets.get(self.fighter.fit.ai)
        return max(RANGES[self.view.sky.visibility][1], self.kit.ai_range(ai) if ai else 0)
