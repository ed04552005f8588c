"""The computer's answers, for a pilot or for the umpire, from that seat's view alone."""

from random import Random

from games.core.hexes import Hex, distance, numbered
from games.core.orders import Answer, Order
from games.nightfighter import grid
from games.nightfighter.asks.fly import Flying
from games.nightfighter.kit import Kit
from games.nightfighter.terms import UMPIRE
from games.nightfighter.view import Asked, Call, SortieView


def answer(kit: Kit, view: SortieView, seed: int) -> Answer:
    assert view.ask is not None
    if view.ask.kind is Asked.FLY:
        return _hunt(kit, view)
    rng = Random(seed)
    calls = [call for call in view.ask.calls if len(call.offers) > 1]
    return tuple(Order.of("pick", call.key, _pick(view, call, rng)) for call in calls)


def _pick(view: SortieView, call: Call, rng: Random) -> str:
    """The umpire draws by the rules' own weights, so that no choice can be worked backwards."""
    if view.seat == UMPIRE:
        return rng.choices(call.offers, [offer.weight for offer in call.offers])[0].value
    return max(call.offers, key=lambda offer: offer.weight).value


def _hunt(kit: Kit, view: SortieView) -> Answer:
    """Each fighter makes for the nearest marker, or else for the middle of the map."""
    decision, orders = Flying(kit, view), [Order.of("launch", (), kit.radio_hexes[0])]
    for fighter in view.own:
        goals: list[Hex] = [marker.hex for marker in view.markers] or [numbered(9, 14)]
        goal = min(goals, key=lambda hex_: distance(hex_, fighter.hex or hex_))
        orders.append(Order.of("dive", fighter.name, fighter.dives))
        orders.append(Order.of("fly", fighter.name, [goal]))
        orders.append(Order.of("fly", fighter.name, [goal, grid.FACINGS[0]]))
    orders += [Order.of("search", name, [numbered(9, 10)]) for name in decision.counters]
    return decision.salvage(orders)
