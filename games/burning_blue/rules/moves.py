"""5.2, 8.1: a movement phase, one MP at a time, so that each can be interrupted."""

from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Formation, Stack
from games.burning_blue.raids import Raid
from games.burning_blue.rules import directions, raf_moves, raid_moves, tallies
from games.burning_blue.terms import LUFTWAFFE, Phase
from games.core.state import Step


def _pursuing(battle: Battle, stack: Stack) -> bool:
    return bool(battle.quarry(stack)) and not tallies.shadows(battle, stack)


def _waiting(battle: Battle) -> list[Stack]:
    """Those still to move in this phase, in order. No stack moves twice in a turn."""
    formations = [
        it for it in battle.room.formations.values() if not it.moved and not battle.entangled(it)
    ]
    raids = [it for it in directions.in_order(battle) if not it.moved]
    if battle.phase == Phase.RAF_MOVE:
        return [
            it for it in formations if it.duty and not it.orbiting and not _pursuing(battle, it)
        ]
    if battle.phase == Phase.RAID_MOVE:
        sooner = battle.policy(LUFTWAFFE, "pursue") == "sooner"
        return [raid for raid in raids if sooner or not raid.tally]
    pursuers = [it for it in (*formations, *raids) if _pursuing(battle, it)]

    def place_in_chain(stack: Stack) -> tuple[bool, bool]:
        """The head of a chain of pursuits moves first, and chains before the rest."""
        target = battle.quarry(stack)
        chained = (target and _pursuing(battle, target)) or battle.pursuers(stack)
        return not chained, target in pursuers

    return sorted(pursuers, key=place_in_chain)


class Moves(Step, tag="moves"):
    def run(self, state: Battle) -> None:
        stacks = (*state.room.formations.values(), *state.staff.raids.values())
        stack = next((it for it in stacks if it.move), None) or next(iter(_waiting(state)), None)
        if not stack:
            return
        state.then(self)
        move, stack.moved = stack.move, True
        if isinstance(stack, Formation):
            if not move:
                raf_moves.begin(state, stack)
            elif not (move.mp and raf_moves.spend(state, stack, move)):
                stack.move = None
                raf_moves.finish(state, stack, move)
        elif isinstance(stack, Raid):
            if not move:
                raid_moves.begin(state, stack)
            elif not (move.mp and raid_moves.spend(state, stack, move)):
                stack.move = None
                raid_moves.finish(state, stack, move)
