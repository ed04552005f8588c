"""8.1: what one movement point does, for either side."""

from collections.abc import Sequence

from games.burning_blue import plots
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Formation, Move, Stack, whole
from games.burning_blue.rules import losses, parting
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import LEVEL, Spot, Task, Value

THIN_AIR, THICK_AIR = 20, 6  # 8.1.5
BALBO = 3  # 20.2.6
MURKY = 2  # 19.2.2


def begin(battle: Battle, stack: Stack, mp: int, ahead: Sequence[Spot]) -> Move:
    """19.2.8: the wind goes by the hex that it is trying to reach."""
    board, height = battle.board, battle.height(stack)
    goal = ahead[:mp][-1] if ahead else stack.at
    if height and goal != stack.at:
        mp += battle.room.sky.push(board.bearing(stack.at, goal), battle.kit.values[Value.WIND_ARC])
    stack.move = Move(mp, height)
    return stack.move


def has_bombers(battle: Battle, stack: Stack) -> bool:
    return any(map(battle.is_bomber, battle.members(stack)))


def climb(battle: Battle, stack: Stack, move: Move) -> int:
    """8.1.5: the most that its next MP could gain."""
    if has_bombers(battle, stack):
        return 0 if move.climbs else LEVEL
    if move.climbs > 1:
        return 0
    wing = isinstance(stack, Formation) and len(stack.units) > 1
    if battle.height(stack) > THIN_AIR or (wing and whole(battle.members(stack)) >= BALBO):
        return LEVEL
    return 2 * LEVEL if move.climbs or (move.start <= THICK_AIR and not wing) else LEVEL


def spend(
    battle: Battle, stack: Stack, ahead: Sequence[Spot], wanted: int, *, gliding: bool = False
) -> bool:
    """8.1.2, 8.1.3, 8.1.6: spend one MP to get along `ahead`, and to the height `wanted`.

    It climbs first. One that is `gliding` dives only once it has arrived. False if there is
    nothing to spend one on.
    """
    move, boxes = stack.move, battle.board.boxes
    assert move is not None
    height = battle.height(stack)
    gap, boxed = wanted - height, any(spot in boxes for spot in ahead[: move.mp])
    glide = LEVEL * (len(ahead) if gliding else min(len(ahead), move.mp))
    if gap > 0 and not (move.descended or boxed) and (gain := climb(battle, stack, move)):
        move.climbs += 1
        set_height(battle, stack, height + min(gap, gain))
    elif -gap > glide and not (move.climbs or has_bombers(battle, stack) or (gliding and ahead)):
        move.descended = True
        set_height(battle, stack, wanted)
    elif ahead and not (move.climbs and ahead[0] in boxes):
        if gap < 0 and not move.climbs:
            move.descended = True
            set_height(battle, stack, height - LEVEL)
        _enter(battle, stack, move, ahead[0])
    else:
        return False
    move.mp = max(move.mp - 1, 0)
    return True


def set_height(battle: Battle, stack: Stack, height: int) -> None:
    """8.1.4, 9.4.3: top cover keeps its own, but is never below the rest."""
    for unit in battle.members(stack):
        cover = unit.name in battle.staff.units and battle.staff.units[unit.name].task is Task.TOP
        if not unit.dogfight:
            new = max(unit.height, height) if cover and not unit.pancake else height
            unit.climbed, unit.height = unit.climbed or new > unit.height, new


def _enter(battle: Battle, stack: Stack, move: Move, spot: Spot) -> None:
    """13.6.1: a dogfight of its escorts comes too, but not off the map."""
    board, units = battle.board, battle.members(stack)
    for number in dict.fromkeys(unit.dogfight for unit in units if unit.dogfight):
        if spot in board.boxes:
            parting.end_dogfight(battle, number)
            continue
        battle.room.dogfights[number].at = spot
        fighting = (unit.name for side in parting.dogfighters(battle, number) for unit in side)
        for each in battle.stacks_of(fighting):
            if battle.entangled(each):
                each.at = spot
    stack.at = spot
    move.flown += 1
    move.mp = 0 if spot in board.boxes else move.mp
    for height in {unit.height for unit in units}:
        if battle.room.sky.at(board, spot, height) is Cloud.OVERCAST:
            move.murk[height] = move.murk.get(height, 0) + 1


def through_cloud(battle: Battle, stack: Stack, move: Move) -> None:
    """19.2.2. Those that flew at several heights are all counted."""
    level = len({unit.height for unit in battle.members(stack)}) == 1
    for unit in battle.members(stack):
        if (sum(move.murk.values()) if level else move.murk.get(unit.height, 0)) >= MURKY:
            losses.cohere(battle, unit, (), "cloud")


def chase(battle: Battle, stack: Stack) -> int:
    """12.2: the height that a pursuer wants. Left alone, it climbs to its quarry and no more."""
    target = battle.quarry(stack)
    assert target is not None
    if stack.move and stack.move.wanted is not None:
        return stack.move.wanted
    return min(max(battle.height(stack), battle.height(target)), ceiling(battle, stack))


def ceiling(battle: Battle, stack: Stack) -> int:
    """8.1.4"""
    return min(battle.kit.aircraft[unit.aircraft].ceiling for unit in battle.members(stack))


def start_chase(battle: Battle, stack: Stack, height: int | None = None) -> None:
    """20.3.3: the RAF stops short of the Channel boxes."""
    target, boxes = battle.quarry(stack), battle.board.boxes
    assert target is not None
    path = list(battle.board.path(stack.at, target.at))
    if isinstance(stack, Formation):
        shut = (at for at, spot in enumerate(path) if spot in boxes and boxes[spot].closed_to_raf)
        path = path[: next(shut, len(path))]
    move = begin(battle, stack, plots.FIGHTER_MP, path)
    move.path, move.wanted = path, height
