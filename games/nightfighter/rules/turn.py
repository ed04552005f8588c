"""4.0: the sequence of play."""

from games.core.hexes import Spot
from games.core.policies import expire
from games.core.state import Step
from games.nightfighter import policies
from games.nightfighter.pieces import Report
from games.nightfighter.rules import victory
from games.nightfighter.rules.airborne import AiPhase
from games.nightfighter.rules.bombers import BomberPhase
from games.nightfighter.rules.combat import CombatPhase
from games.nightfighter.rules.entry import EntryPhase
from games.nightfighter.rules.fighters import FighterPhase
from games.nightfighter.rules.intruders import IntruderPhase
from games.nightfighter.rules.searchlights import SearchlightPhase
from games.nightfighter.rules.tally import TallyPhase
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Phase


class Turn(Step, tag="turn"):
    def run(self, sortie: Sortie) -> None:
        sortie.turn += 1
        sortie.phase = Phase.BOMBERS
        sortie.reports.append(Report(sortie.turn))
        if sortie.flare_until == sortie.turn:
            sortie.flare_until = 0
            sortie.announce("flare out", "The flares over the task force burn out.", "26.2.2")
        for bomber in sortie.aloft:
            bomber.corkscrewed, bomber.exposed, bomber.positions = False, False, {}
        for fighter in sortie.fighters.values():
            fighter.engaged = fighter.attacked = fighter.fired_oblique = False
            fighter.dived = fighter.warned = False
        sortie.then(
            IntruderPhase() if sortie.kit.has_intruders else BomberPhase(),
            EntryPhase(),
            victory.Judge(),
            FighterPhase(),
            victory.Judge(),
            AiPhase(),
            SearchlightPhase(),
            TallyPhase(),
            CombatPhase(),
            EndTurn(),
        )


class EndTurn(Step, tag="end turn"):
    def run(self, sortie: Sortie) -> None:
        sortie.phase = Phase.END
        sortie.report.seen = [Spot(bomber.hex, bomber.facing) for bomber in sortie.shown]
        expire(sortie, lambda _, subject, order: policies.in_words(subject, order))
        sortie.then(victory.Judge(last=sortie.turn >= sortie.kit.conditions.turns), Turn())
