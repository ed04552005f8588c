"""9.1.2, 9.4: declaring attacks, and trying for the streams."""

from collections.abc import Mapping

from games.bomber_command import flight
from games.bomber_command.asks.tame_boar import TameBoar
from games.bomber_command.computer import cardplay
from games.bomber_command.computer.cardplay import Intent
from games.bomber_command.kit import Kit
from games.bomber_command.terms import AttackKind, UnitId
from games.bomber_command.view import NightView
from games.core.orders import Answer, Order

BEST_ROLL = 12


def grouped(verb: str, places: Mapping[UnitId, str]) -> list[Order]:
    """One order for each place."""
    groups: dict[str, list[UnitId]] = {}
    for unit, place in places.items():
        groups.setdefault(place, []).append(unit)
    return [Order.of(verb, units, place) for place, units in groups.items()]


def gci_attacks(kit: Kit, view: NightView) -> list[Order]:
    """The strongest unit takes each marker, but is not named twice while another is idle."""
    cover, orders = flight.gci_cover(kit, view.fighters.values()), []
    used: list[UnitId] = []
    markers = [(n, it.hex) for n, it in enumerate(view.markers, 1) if it.kind is AttackKind.GCI]
    for number, hex_ in sorted(markers, key=lambda marker: len(cover.get(marker[1], ()))):
        if units := cover.get(hex_):
            unit = min(
                units, key=lambda it: (used.count(it), -flight.strength(kit, view.fighters[it]))
            )
            used.append(unit)
            orders.append((number, unit))
    return [Order.of("gci", number, unit) for number, unit in sorted(orders)]


def declare(
    kit: Kit, view: NightView, boars: Mapping[UnitId, str], heavy: Mapping[str, float]
) -> Answer:
    """These Wild Boar attacks, every GCI attack, and the cards that help them."""
    gci = gci_attacks(kit, view)
    inside = sum(it.raid is not None and not it.rtb for it in view.fighters.values())
    attacks = inside + sum(heavy.get(city, 0) > 0.5 for city in boars.values())
    plays = cardplay.timely(kit, view, Intent(heavy, boars, attacks))
    return (*grouped("boar", boars), *gci, *cardplay.orders_for(plays))


def hunt(kit: Kit, view: NightView, prompt: TameBoar, tries: Mapping[UnitId, str]) -> Answer:
    """These tries, less any that no roll can make, and the cards that help."""
    inside = sum(it.raid is not None and not it.rtb for it in view.fighters.values())
    plays = cardplay.timely(kit, view, Intent(attacks=inside + len(tries) // 3, strays=True))
    strays = [
        play.target.split("@")[0] for play in (*plays, *view.turn_cards) if "@" in play.target
    ]
    possible = {
        unit: contact
        for unit, contact in tries.items()
        if unit not in strays and prompt.dice_needed(unit, contact) <= BEST_ROLL
    }
    return (*grouped("infiltrate", possible), *cardplay.orders_for(plays))
