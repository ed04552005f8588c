"""14, 15.1: guns and balloons."""

from games.burning_blue import telling
from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.raids import Raid
from games.burning_blue.rules import losses, showing
from games.burning_blue.terms import Task, Value
from games.core.dice import Modifier

BALLOON_HEIGHT = 4


def fire(battle: Battle, raid: Raid) -> None:
    """14.1.1: one roll, at a lowest unit: a bomber if there is one, and the least disrupted."""
    if not (guns := showing.guns(battle, raid)):
        return
    showing.refresh(battle, raid)
    if guns == "haa" and raid.at not in battle.room.gunfire:
        battle.room.gunfire.append(raid.at)
    roll = battle.roll(2)
    cell = getattr(look_up(battle.kit.flak, roll.total), guns)
    unit = min(
        battle.staff.members(raid),
        key=lambda it: (it.height, not battle.is_bomber(it), it.disruption, -it.left),
    )
    count = min(int(cell[0]), unit.left) if cell else 0
    result = (
        f"{telling.aircraft(count)} shot down"
        if count
        else "they shake it"
        if cell
        else "no effect"
    )
    text = (
        f"The {'heavy' if guns == 'haa' else 'light'} guns at {battle.board.name(raid.at)} fire "
        f"on Hostile {raid.number}: {result}."
    )
    battle.announce("flak", text, "14.1.1", roll, minor=not count)
    losses.lose(battle, unit, count, raid.at)
    if cell and unit.left:
        losses.cohere(battle, unit, [Modifier(int(cell[1:]), "from the guns")])


def brush_balloons(battle: Battle, raid: Raid, *, diving: bool = False) -> None:
    """15.1: doubles and then a 1 lose an aircraft."""
    if not battle.board.has_balloons(raid.at):
        return
    count = battle.room.balloons.get(raid.at, 0)
    downed = battle.modifier(Value.BALLOON_DOWN, "balloons shot down", count)  # 15.2
    dive = battle.modifier(Value.BALLOON_DIVE, "diving", diving)
    for unit in battle.staff.members(raid):
        if unit.task is Task.BOMB and unit.height <= BALLOON_HEIGHT:
            one, other = losses.cohere(battle, unit, [downed, dive], "balloons")
            if one == other and (roll := battle.hidden(f"cables {unit.name}", 1)).total == 1:
                battle.confide(
                    "cable", f"{unit.name} loses an aircraft to a balloon cable.", "15.1", roll
                )
                losses.lose(battle, unit, 1, raid.at, sealed=not raid.shown)
