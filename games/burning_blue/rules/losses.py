"""13.5, 22: aircraft lost, and formations shaken."""

from collections.abc import Iterable

from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.pieces import Squadron, Unit
from games.burning_blue.terms import Spot, Status
from games.core.dice import Modifier, Roll

RAF_LOST, GROUND_LOST = "RAF aircraft lost", "RAF aircraft destroyed on the ground"
FIGHTERS_LOST, BOMBERS_LOST = "German fighters lost", "German bombers lost"
CONFUSING = 3  # 12.1.5


def lose(battle: Battle, unit: Unit, count: int, where: Spot, *, sealed: bool = False) -> None:
    """A `sealed` loss is not scored in the open until the end."""
    count = min(count, unit.left)
    unit.losses += count
    score = battle.staff.sealed if sealed else battle.room.score
    england = where in battle.board.over_england
    if not isinstance(unit, Squadron):
        bomber = battle.is_bomber(unit)
        score.add(
            BOMBERS_LOST if bomber else FIGHTERS_LOST, -count * (1 + bomber / 2 + england / 2)
        )
        score.german_losses += count
    elif unit.grounded:
        score.add(GROUND_LOST, count / 2)
        score.ground_losses += count
    else:
        score.add(RAF_LOST, count * (1 if england else 1.5))
        score.raf_losses += count
    if count and not unit.left:
        _destroy(battle, unit)


def _destroy(battle: Battle, unit: Unit) -> None:
    """13.4.3"""
    if stack := battle.stack_of(unit.name):
        stack.units.remove(unit.name)
        if not stack.units:
            vanish(battle, stack.id)
    unit.dogfight = 0
    if isinstance(unit, Squadron):
        unit.status = Status.DESTROYED
        battle.desk.orders.pop(unit.name, None)
        battle.announce("destroyed", f"{unit.title} has no aircraft left.", "13.4.3")
    else:
        battle.confide("destroyed", f"{unit.name} has no aircraft left.", "13.4.3")


def vanish(battle: Battle, name: str) -> None:
    """Take a stack off the map, with the tallies on it (12.3)."""
    raid = battle.staff.raids.get(name)
    if not raid:
        del battle.room.formations[name]
        for each in battle.staff.raids.values():
            each.tally = "" if each.tally == name else each.tally
        return
    for formation in battle.room.formations.values():
        formation.tally = 0 if formation.tally == raid.number else formation.tally
    if raid.shown:
        text = f"Hostile {raid.number} leaves the table at {battle.board.name(raid.at)}."
        battle.announce("gone", text, "9.3.9", minor=True)
        raid.last = None
    raid.done, raid.shown, raid.tally, raid.move = True, False, "", None


def disrupt(unit: Unit, levels: int) -> None:
    """13.5.1"""
    unit.disruption = min(unit.disruption + levels, unit.size.most_disruption)


def cohere(
    battle: Battle, unit: Unit, modifiers: Iterable[Modifier], column: str = ""
) -> tuple[int, ...]:
    """13.5: gives the dice. The Luftwaffe's are hidden, since their modifiers are its secrets."""
    aircraft = battle.kit.aircraft[unit.aircraft]
    column = column or ("bomber" if aircraft.bomber or aircraft.keeps_bombs else "fighter")
    british = isinstance(unit, Squadron)
    roll = (
        battle.roll(2, modifiers)
        if british
        else battle.hidden(f"cohesion {unit.name}", 2, modifiers)
    )
    before = unit.disruption
    disrupt(unit, getattr(look_up(battle.kit.cohesion, roll.total), column))
    shaken = unit.disruption > before
    if unit.broken:
        state = "is scattered" + ", and pancakes" * british if shaken else "is already scattered"
    else:
        state = f"is disrupted, to level {unit.disruption}" if shaken else "holds together"
    text = f"{'In the cloud, ' * (column == 'cloud')}{unit.title} {state}."
    rule = "19.2.2" if column == "cloud" else "13.5"
    if british:
        battle.announce("cohesion", text, rule, roll, minor=not shaken)
    else:
        battle.confide("cohesion", text, rule, roll, minor=not shaken)
    if sum(roll.dice) <= CONFUSING and column != "cloud":
        shift_picture(battle, 1, "12.1.5")
    return roll.dice


def shift_picture(battle: Battle, boxes: int, rule: str, roll: Roll | None = None) -> None:
    """It gives no cause, which might be a hidden raid."""
    room, before = battle.room, battle.room.picture
    room.picture = min(max(before + boxes, 0), battle.kit.worst_picture)
    grade = battle.kit.picture(room.picture)
    same = grade is battle.kit.picture(before)
    if room.picture != before:
        how = "slips" if boxes > 0 else "mends"
        text = f"The air picture {how} a box, {'but is still' if same else 'and is now'} {grade}."
        battle.announce("picture", text, rule, roll, minor=same)
    elif roll:
        battle.announce("picture", "The air picture is no better.", rule, roll, minor=True)


def expend(unit: Unit) -> None:
    """13.5.2: on balloons or an airfield."""
    disrupt(unit, unit.dry)
    unit.dry = True
