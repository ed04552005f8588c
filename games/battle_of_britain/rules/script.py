"""13.3: where the RAF of a co-operative game places its cards."""

from itertools import cycle, islice

from games.battle_of_britain import limits, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.limits import BLINDED, Placing
from games.battle_of_britain.pieces import Plane
from games.battle_of_britain.terms import BRITISH, DEFENCES, Area, Kind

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
    for area in PRIORITY * len(aces):
        here = [*battle.table.sectors[area].day.cards, *plan.cards.get(area, ()), *aces[:1]]
        if aces and not limits.ace_fault(kit, here):
            plan.cards.setdefault(area, []).append(aces.pop(0))
    return plan


def _areas(battle: Battle) -> list[Area]:
    raided = [raid.area for raid in battle.table.raids]
    if battle.directive:
        return [battle.directive.area]
    if battle.radar >= BLINDED:
        return list(PRIORITY)
    if battle.radar:
        return raided[-1:] or [Area.AIRFIELDS]
    return [area for area in PRIORITY if area in raided] or [Area.AIRFIELDS]
