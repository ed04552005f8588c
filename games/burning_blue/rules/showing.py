"""11.1.1: which raids stand on the map, and what their counters say."""

from games.burning_blue import telling
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Raid, Report
from games.burning_blue.room import Fix, Silhouette
from games.burning_blue.terms import AIRFIELDS, FULL, HIGHEST, Phase, Spot

LAA_HEIGHTS, HAA_HEIGHTS = range(5), range(6, 25)  # 14.1.3, 14.1.2
LIMITS = ((3, 150, 4), (2, 60, 2))
"""20.1.1: a scramble limit, and the reported strength or the tallied Gruppen that bring it."""


def silhouette(battle: Battle, unit: Gruppe) -> Silhouette:
    return Silhouette(battle.is_bomber(unit), unit.size, unit.height, unit.disruption)


def lined_up(battle: Battle, raid: Raid) -> list[Gruppe]:
    """Its units in an order that tells no more than their backs do."""
    return sorted(
        battle.staff.members(raid),
        key=lambda it: (not battle.is_bomber(it), it.height, it.size, it.disruption, it.lot),
    )


def silhouettes(battle: Battle, raid: Raid) -> tuple[Silhouette, ...]:
    return tuple(silhouette(battle, unit) for unit in lined_up(battle, raid))


def lowest(battle: Battle, raid: Raid) -> int:
    return min(unit.height for unit in battle.members(raid))


def reported_height(battle: Battle, raid: Raid) -> int | None:
    """11.5.3, 9.3.8: the card's error stays with the raid."""
    return min(max(lowest(battle, raid) + raid.report.error, 0), HIGHEST) if raid.report else None


def order_counter(battle: Battle, raid: Raid) -> Spot:
    """9.3.7, 10.3.4"""
    if raid.rejoin is not None:
        return raid.track.spots[raid.rejoin]
    return raid.track.spots[-1] if raid.homing and not battle.option("escape") else ""


def guns(battle: Battle, raid: Raid) -> str:
    """14.1, 14.1.4: `laa` or `haa`, if either can fire on it."""
    ground, height = battle.board.hexes.get(raid.at), lowest(battle, raid)
    if not ground:
        return ""
    if height in LAA_HEIGHTS:
        return "laa" * (ground.laa or battle.board.has(raid.at, *AIRFIELDS))
    manned = ground.haa == "yes" or (ground.haa == "late" and battle.kit.conditions.late_guns)
    clear = all(each.at != raid.at for each in battle.room.formations.values())
    return "haa" * (manned and clear and height in HAA_HEIGHTS)


def _exposed(battle: Battle, raid: Raid) -> bool:
    if raid.report or guns(battle, raid) or any(unit.dogfight for unit in battle.members(raid)):
        return True
    fighting = battle.phase == Phase.RAF_COMBAT
    return any(
        (each.orbiting or (fighting and not battle.room.leader(each).pancake))
        and battle.board.distance(each.at, raid.at) <= 1
        for each in battle.room.formations.values()
    )


def place(battle: Battle, raid: Raid) -> None:
    """Put its counter on the map."""
    raid.number = raid.number or battle.next_number("contact")
    raid.shown, raid.last = True, Fix(battle.room.now, raid.at)


def plot(battle: Battle, raid: Raid) -> None:
    """5.3.1: one track counter a turn, for a detected raid."""
    earlier = [fix for fix in raid.fixes if fix.time != battle.room.now]
    raid.fixes = [*earlier, Fix(battle.room.now, raid.at)]


def refresh(battle: Battle, raid: Raid) -> None:
    """Whatever changes on the map is also told."""
    known, shown, last = raid.number, raid.shown, raid.last
    if battle.pursuers(raid):  # 11.5.7, 12.1.2
        before, raid.report, raid.sighted = raid.sighted, Report(0, 0), silhouettes(battle, raid)
        if raid.sighted != before:
            text = f"Hostile {known} {telling.changed_backs(before, raid.sighted)}."
            battle.announce("sighting", text, "12.1.2", minor=True)
    if not _exposed(battle, raid):
        raid.shown = False
        if shown:
            battle.announce("hidden", f"Hostile {known} leaves the map.", "11.1.1", minor=True)
        return
    place(battle, raid)
    if not raid.report and not (shown and last and last.at == raid.at):
        text = f"Hostile {raid.number} is over {battle.board.name(raid.at)}, of unknown strength."
        battle.announce("glimpse" if known else "contact", text, "11.1.1", minor=bool(known))


def refresh_all(battle: Battle) -> None:
    raids = battle.aloft
    for raid in raids:
        refresh(battle, raid)
    strength = sum(raid.report.strength for raid in raids if raid.report)
    seen = (unit for raid in raids if battle.pursuers(raid) for unit in battle.members(raid))
    gruppen = sum(unit.size.sixths for unit in seen) // FULL
    for limit, reported, tallied in LIMITS:
        if limit > battle.room.limit and (strength >= reported or gruppen >= tallied):
            battle.room.limit = limit
            battle.announce("limit", f"The RAF may now scramble {limit} units a turn.", "20.1.1")
