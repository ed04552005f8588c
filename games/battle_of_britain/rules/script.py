"""13.3: where the RAF of a co-operative game places its cards, and which raids they meet."""

from itertools import cycle, islice

from games.battle_of_britain import limits, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.limits import BLINDED, Placing
from games.battle_of_britain.pieces import Plane, Raid
from games.battle_of_britain.terms import BRITISH, DEFENCES, Area, Kind
from games.core.seats import Seat

PRIORITY = (Area.AIRFIELDS, Area.RADAR, Area.CITIES, Area.LONDON)


def placing(battle: Battle, *, single: bool) -> Placing:
    """The best fighter each time, or with none a defence at random. Aces go by priority."""
    kit, hand, plan = battle.kit, list(battle.hands[BRITISH]), Placing()
    for area in islice(cycle(_areas(battle)), limits.owed(kit, battle, hand, single=single)):
        if fighters := kit.of_kind(hand, Kind.FIGHTER):
            card = max(fighters, key=lambda name: tactics.punch(kit, Plane(name)))
        else:
            card = battle.dice.pick(kit.of_kind(hand, *DEFENCES), "script")
        hand.remove(card)
        plan.cards.setdefault(area, []).append(card)
    aces = [] if single else kit.of_kind(hand, Kind.ACE)
    for area in _ace_areas(battle) * len(aces):
        here = [*battle.table.sectors[area].day.cards, *plan.cards.get(area, ()), *aces[:1]]
        if aces and not limits.ace_fault(kit, here):
            plan.cards.setdefault(area, []).append(aces.pop(0))
    return plan


def dealt(battle: Battle, area: Area, night: bool, defences: int) -> dict[int, Seat]:
    """The raid for each defence: the deal goes on from the fighters, in a random order of cards.

    A raid with no bomber left is passed over.
    """
    raids = battle.table.raids_on(area, night)
    start = len(battle.table.facing(raids[0]).planes) % len(raids)
    left = [it.seat for it in raids[start:] + raids[:start] if any(p.flying for p in it.planes)]
    return dict(zip(battle.dice.shuffled(range(defences), "script"), cycle(left), strict=False))


def spares_a_command(battle: Battle, raid: Raid, held: int, played: int) -> bool:
    """Commands go one to a raid, by priority and then turn order, before any raid gets a second.

    Areas are fought in another order, so some are kept back for raids that are still to come.
    """
    raids = battle.table.raids
    later = [it for it in raids if (it.area, raids.index(it)) > (raid.area, raids.index(raid))]
    rivals = [it for it in later if _opposed(battle, it)]
    ahead = sum(PRIORITY.index(it.area) < PRIORITY.index(raid.area) for it in rivals)
    return held > ahead + played * len(rivals)


def _opposed(battle: Battle, raid: Raid) -> bool:
    pile = battle.table.sectors[raid.area].day
    waiting = not raid.night and bool(battle.kit.of_kind(pile.cards, Kind.FIGHTER))
    return waiting or any(plane.raid == raid.seat for plane in pile.planes)


def _ace_areas(battle: Battle) -> list[Area]:
    """Once raids have been seen, an ace goes only where it can meet one."""
    table = battle.table
    return [area for area in PRIORITY if table.raids_on(area, night=False) or not table.raids]


def _areas(battle: Battle) -> list[Area]:
    raided = [raid.area for raid in battle.table.raids]
    if battle.directive:
        return [battle.directive.area]
    if battle.radar >= BLINDED:
        return list(PRIORITY)
    if battle.radar:
        return raided[-1:] or [Area.AIRFIELDS]
    return [area for area in PRIORITY if area in raided] or [Area.AIRFIELDS]
