"""15.2, 16: attacks on the ground, and what they do to it."""

from games.burning_blue import telling
from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up, reached
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Raid
from games.burning_blue.rules import airfields, losses
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import (
    AIRFIELDS,
    FULL,
    STATIONS,
    TURN,
    Course,
    Method,
    Site,
    Status,
    Task,
    Value,
)
from games.core.dice import Modifier, signed
from games.core.words import counted

BOMBING, STRAFING = "Bombing", "Strafing"
BEST_DIVE = range(8, 15)  # 16.2.2
LOST_DAMAGE = -3  # 16.4
ROOM_ROLL, RDF_ROLL = 11, 5  # 16.4.2, 16.4.4
CLOUD_SHIFTS = {"patchy": Value.SHIFT_PATCHY, "broken": Value.SHIFT_BROKEN, "bad": Value.SHIFT_BAD}


def _score(battle: Battle, unit: Gruppe, kind: str, cloud: Cloud, shifts: list[Modifier]) -> int:
    """16.3.1, 16.3.2: disruption and the weather count for strafing too."""
    shifts = [*shifts, battle.modifier(Value.SHIFT_DISRUPTION, "disrupted", unit.disruption)]
    shifts += [battle.modifier(CLOUD_SHIFTS[cloud.grade], cloud.words)] if cloud else []
    row = reached(battle.kit.bombing, lambda it: it.shift, sum(each.amount for each in shifts))
    points: int = getattr(row, f"{kind}_{unit.size.lower()}")
    reasons = ", ".join(f"{signed(each.amount)} {each.reason}" for each in shifts if each.amount)
    battle.confide(
        "scored",
        f"{unit.name} scores {points} VP{f' (columns: {reasons})' * bool(reasons)}.",
        "16.3.1",
        minor=True,
    )
    return points


def release(battle: Battle, raid: Raid, method: Method, height: int) -> None:
    """16.1, 16.2, 16.2.1, 16.2.3: `height` is where the attack began."""
    units = [unit for unit in battle.tasked(raid, Task.BOMB) if unit.bombs]
    if not units:
        return
    cloud = battle.room.sky.below(battle.board, raid.at, height)
    sure = raid.course is Course.TRUE and cloud < Cloud.BROKEN
    needed = battle.kit.conditions.matching * sum(unit.size.sixths for unit in units) / FULL
    shifts = [
        battle.modifier(Value.SHIFT_LOST, "lost", raid.course is Course.LOST),
        battle.modifier(Value.SHIFT_DECOY, "wrong target", raid.course is Course.DECOY),
        battle.modifier(
            Value.SHIFT_DIVE, "dive", sure and method is Method.DIVE and height in BEST_DIVE
        ),
        battle.modifier(Value.SHIFT_LOW, "low level", sure and method is Method.LOW),
        battle.modifier(
            Value.SHIFT_UNMATCHED, "unmatched", battle.option("matching") and raid.matched < needed
        ),
    ]
    points = sum(
        _score(battle, it, "bomber" if battle.is_bomber(it) else "jabo", cloud, shifts)
        for it in units
    )
    battle.room.score.add(BOMBING, points)
    battle.room.bombed += [raid.target] * (raid.target not in battle.room.bombed)
    battle.announce("bombing", f"{raid.target} is bombed, for {points} VP.", "16.3.1")
    raid.struck = True
    if raid.course is not Course.DECOY:
        _damage(battle, raid, raid.target, units, method)
    for unit in units:
        unit.bombs, unit.dived = False, method is Method.DIVE
        if unit.dived:  # 13.5.3
            losses.cohere(battle, unit, [battle.modifier(Value.DIVED, "dive")])


def _damage(
    battle: Battle, raid: Raid, target: str, units: list[Gruppe], method: Method | None
) -> None:
    """16.4. With no `method` it was strafed. The dice are hidden, as their modifiers are."""
    room, place = battle.room, battle.board.places[target]
    modifiers = [
        Modifier(-all(unit.disruption for unit in units), "all disrupted"),
        Modifier(LOST_DAMAGE * (raid.course is Course.LOST and bool(method)), "lost"),
    ]

    def roll(dice: int, what: str, rule: str) -> int:
        thrown = battle.hidden(f"damage {target}", dice, modifiers)
        battle.confide("damage roll", f"Damage roll for {what}.", rule, thrown, minor=True)
        return thrown.total

    exposed = place.kind in STATIONS and method is not Method.LEVEL
    if exposed and target not in room.dead_stations and roll(2, target, "16.4.4") >= RDF_ROLL:
        room.dead_stations.append(target)
        battle.announce("damage", f"{target} is off the air.", "16.4.4")
    if target not in battle.kit.fields:
        return
    field = airfields.airfield(battle, target)
    field.frozen = max(field.frozen, room.now + TURN * bool(method))  # 16.4.1
    if method and (craters := min(max((roll(1, "the runways", "16.4.1") - 1) // 2, 0), 2)):
        field.damage = min(field.damage + craters, 2 if place.kind is Site.SECTOR else 1)
    state = f", and its capacity is down by {field.damage}" * bool(field.damage)
    battle.announce("damage", f"Work stops at {target}{state}.", "16.4.1")
    if (
        method
        and place.kind is Site.SECTOR
        and place.sector
        and place.sector not in room.dead_rooms
    ) and roll(2, "the operations room", "16.4.2") >= ROOM_ROLL:
        room.dead_rooms.append(place.sector)
        battle.announce(
            "damage",
            f"{target}'s operations room is hit: its squadrons are out of command.",
            "16.4.2",
        )
    for squadron in [it for it in room.squadrons.values() if it.grounded and it.field == target]:
        row = look_up(battle.kit.ground_losses, roll(2, squadron.title, "16.4.3"))
        if count := min(
            row.available if squadron.status is Status.AVAILABLE else row.other, squadron.left
        ):
            battle.announce(
                "damage",
                f"{squadron.title} loses {telling.aircraft(count)} on the ground.",
                "16.4.3",
            )
            losses.lose(battle, squadron, count, raid.at)


def strafe(battle: Battle, raid: Raid, height: int) -> None:
    """16.2.4"""
    target = next(it.name for it in battle.board.sites[raid.at] if it.kind in AIRFIELDS)
    units, cloud = (
        battle.tasked(raid, Task.SWEEP),
        battle.room.sky.below(battle.board, raid.at, height),
    )
    points = sum(_score(battle, unit, "strafing", cloud, []) for unit in units)
    battle.room.score.add(STRAFING, points)
    battle.announce("bombing", f"{target} is strafed, for {points} VP.", "16.3.2")
    raid.struck = True
    _damage(battle, raid, target, units, None)
    for unit in units:
        losses.expend(unit)


def shoot_balloons(battle: Battle, raid: Raid) -> None:
    """15.2: one roll for the raid."""
    roll = battle.roll(2)
    count = look_up(battle.kit.attackers_fire, roll.total).balloons
    battle.room.balloons[raid.at] = battle.room.balloons.get(raid.at, 0) + count
    text = f"Fighters shoot down {counted(count, 'balloon')} at {battle.board.name(raid.at)}."
    battle.announce("balloons", text, "15.2", roll)
    for unit in battle.tasked(raid, Task.SWEEP):
        losses.expend(unit)
