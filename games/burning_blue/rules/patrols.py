"""21.1: the Channel patrols."""

from games.burning_blue import endurance
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Plot, Raid, Track
from games.burning_blue.rules import attacks, losses, parting, tallies
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.terms import LUFTWAFFE, Task
from games.core.calls import Call, Offer, Picks
from games.core.state import Step

ABOVE = 4


def _boxed(battle: Battle, formation: str) -> list[Gruppe]:
    box = battle.hidden(f"patrol {formation}", 1).total
    return [it for it in battle.staff.units.values() if it.task is Task.PATROL and it.box == box]


class Patrol(Step, tag="patrol"):
    """Nobody sees the die, so an empty box shows nothing. 421 Flight must be found twice (20.4)."""

    formation: str

    def run(self, state: Battle) -> None:
        formation, board = state.room.formations.get(self.formation), state.board
        if not formation or formation.at not in board.patrolled:
            return
        units = _boxed(state, formation.id)
        if units and state.room.leader(formation).scout:
            units = _boxed(state, formation.id)
        if not units:
            return
        height = min(state.height(formation) + ABOVE, state.kit.aircraft[units[0].aircraft].ceiling)
        for unit in units:
            unit.task, unit.height = Task.SWEEP, height
            unit.due = state.room.now + endurance.full_tanks(state.kit, unit.aircraft)
        name, base = f"Z{state.next_number('patrol')}", board.spot(units[0].base)
        raid = state.staff.raids[name] = Raid(
            id=name,
            units=[unit.name for unit in units],
            at=formation.at,
            plot=Plot(name=name, chit="", fleet=2, form=formation.at, recover=base, height=height),
            track=Track([formation.at, *board.path(formation.at, base)]),
            height=height,
            forms=state.room.now,
            formed=True,
            moved=True,
            patrol=True,
            lot=state.lot(name),
        )
        state.announce("patrol", f"A Channel patrol finds {state.room.title(formation)}.", "21.1")
        tallies.stalk(raid, formation)
        state.then(attacks.Engage(stack=name), Resume(side=LUFTWAFFE, units=list(raid.units)))


class Resume(Choice, tag="resume", kw_only=True):
    """A patrol that is scattered goes straight to its airfield."""

    title = "Channel patrol"
    subject = "patrol"

    units: list[str]

    def question(self, state: Battle) -> str:
        return "Does the patrol go back to its box, or stay in the air as a Freie Jagd?"

    def _free(self, state: Battle) -> list[Raid]:
        raids = (it for it in state.stacks_of(self.units) if isinstance(it, Raid))
        return [raid for raid in raids if not state.entangled(raid)]

    def pose(self, state: Battle) -> list[Call]:
        offers = (
            Offer("return", "Go back"),
            Offer("pursue", "Pursue", weight=2 * (self.policy(state) == "pursue")),
        )
        return [Call(it.id, it.title, "21.1", offers) for it in self._free(state) if it.tally]

    def settle(self, state: Battle, picks: Picks) -> None:
        for raid in self._free(state):
            if picks.get(raid.id) != "pursue":
                stand_down(state, raid)
        state.then(parting.Regroup())


def stand_down(battle: Battle, raid: Raid) -> None:
    tallies.drop(battle, raid, "", "21.1")
    losses.vanish(battle, raid.id)
    for unit in battle.staff.members(raid):
        unit.task, unit.box = Task.PATROL, 0 if unit.pancake else unit.box
