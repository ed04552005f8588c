"""What a fighter risks by ending its move in a place, counted in shots as a `Hunter` counts."""

from games.nightfighter.computer import cells, reach, senses
from games.nightfighter.computer.cells import STEPS, Cell, cell_of
from games.nightfighter.kit import TASK_FORCE, Kit
from games.nightfighter.pieces import Fighter
from games.nightfighter.rules.fighters import WARNING_RANGE
from games.nightfighter.rules.flak import FLAK_DICE, TASK_FORCE_DICE
from games.nightfighter.terms import Arc, Role
from games.nightfighter.view import SortieView

OFF_THE_MAP = 2.0
A_HIT = 0.5
AMBUSH = 0.6
"""Being where an intruder that has the fighter on its scope can get on its tail."""
IS_AN_INTRUDER = 0.6
"""27.3: the rest of tail warnings are of bombers."""


class Hazards:
    def __init__(self, kit: Kit, view: SortieView, fighter: Fighter) -> None:
        self.kit, it = kit, kit.conditions
        ashore = senses.zone_cells(kit, *kit.searchlights * it.flak)
        afloat = senses.zone_cells(kit, *[TASK_FORCE] * it.task_force)
        self.flak = ((afloat, TASK_FORCE_DICE), (ashore, FLAK_DICE))
        self.frail = kit.aircraft[fighter.fit.aircraft].damage - fighter.hits == 1
        blind_turns = max(0, fighter.blind_until - view.turn)
        self.blind_run = blind_turns * kit.aircraft[fighter.fit.aircraft].least_mp
        self.stalkers = _stalkers(kit, view, fighter)
        self.intruder = next(
            (kit.fit(it.aircraft, it.fit) for it in kit.attackers if it.role is Role.INTRUDER), None
        )
        self.turn = view.turn

    def cost(self, cell: Cell, facing: int) -> float:
        """9.2.1, 17.3.2, 22.0, 27.2.3"""
        doomed = (cell + self.blind_run * STEPS[facing], facing) not in reach.airworthy()
        dice = next((dice for zone, dice in self.flak if cell in zone), 0)
        flak = dice / 6 / 36 * A_HIT * (1 + 2 * self.frail)
        return OFF_THE_MAP * doomed + flak + AMBUSH * self._caught(cell, facing)

    def _caught(self, cell: Cell, facing: int) -> float:
        if not self.stalkers or not self.intruder or not self.intruder.ai:
            return 0
        ai = self.kit.ai_sets[self.intruder.ai]
        lengths = reach.between(1, self.intruder.mp(self.turn + 1))
        return sum(
            chance
            for (at, heading), chance in self.stalkers.items()
            if cell - at in cells.fan(heading, ai.arc, self.kit.ai_range(ai))
            and reach.paths_onto(facing)[heading].get(cell - at, 0) & lengths
        )


def _stalkers(kit: Kit, view: SortieView, fighter: Fighter) -> dict[tuple[Cell, int], float]:
    """Where an intruder that is after this fighter may be, and on what heading."""
    if not kit.has_intruders or not fighter.flying or not view.reports:
        return {}
    at, facing = cell_of(fighter.hex), fighter.facing
    if fighter.name in view.reports[-1].ambushed:
        dodged = fighter.shaken == view.turn and len(fighter.track) > 1
        before = cell_of(fighter.track[-2]) if dodged else at
        return {(before if at in cells.slips(before, facing) else at, facing): 1}
    behind = cells.fan((facing + 3) % 6, Arc.WIDE, WARNING_RANGE) if fighter.warned else ()
    return {(at + offset, facing): IS_AN_INTRUDER / len(behind) for offset in sorted(behind)}
