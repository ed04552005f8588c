"""6.6, 23.2.3: the computer's RAF before the first turn."""

from collections.abc import Iterator
from contextlib import suppress

from games.burning_blue import control
from games.burning_blue.asks.deploying import LIMITS, Deploying, Rebasing
from games.burning_blue.computer import posts, threats
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Squadron
from games.burning_blue.terms import Spot, Status
from games.burning_blue.view import BattleView
from games.core.orders import Answer, Order, Refusal

ALOFT = 0.7
"""The most of the response that starts in the air."""


def deploy(kit: Kit, view: BattleView) -> Answer:
    decision = Deploying(kit, view)
    forward = _forward(kit, view)
    fields = {
        it.name: it.forward if it.name in forward else it.field
        for it in view.room.having(Status.READY)
        if not it.scout
    }
    orders = [Order.of("forward", forward)] * bool(forward)
    return decision.salvage([*orders, *_starts(decision, fields)])


def _forward(kit: Kit, view: BattleView) -> list[str]:
    """18.1.2: a forward airfield sends off one unit a turn, so it gets its best ready squadron."""
    room, taken = view.room, {it.field for it in view.room.having(Status.READY)}
    found = []
    for unit in sorted(room.having(Status.READY), key=lambda it: -quality(kit, it)):
        free = unit.forward and unit.forward not in taken and not unit.scout
        if free and control.capacity(kit, room, unit.forward):
            taken.add(unit.forward)
            found.append(unit.name)
    return found


def quality(kit: Kit, unit: Squadron) -> float:
    """13.4.1, 3.2.4"""
    return kit.aircraft[unit.aircraft].rating - unit.green - unit.vic / 2


def _starts(decision: Deploying, fields: dict[str, str]) -> Iterator[Order]:
    """6.6.5: on the ways in from the form-up counters, as far as each squadron can reach."""
    kit, view, board, room = decision.kit, decision.view, decision.board, decision.room
    found = [*threats.assess(kit, view), *threats.unannounced(kit, view)]
    ways: dict[Spot, float] = {}
    for threat in found:
        for post, chance in posts.ways_in(kit, room, threat).items():
            ways[post] = ways.get(post, 0) + chance * threat.weight
    kinds = [kind for kind, count in decision.allowed.items() for _ in range(count)]
    manned: list[Spot] = []
    for kind in kinds[: int(ALOFT * threats.allowance(kit, view, found) / 2)] if ways else ():
        reach, top, _ = (kit.values[name] for name in LIMITS[kind])
        worth = posts.cover(kit, ways, manned)
        post = max(worth, key=lambda it: worth[it])
        homes = {
            name: kit.fields[field].hex
            for name, field in fields.items()
            if control.capacity(kit, room, field)
            and not control.barred_patrol(kit, [room.squadrons[name]], post)
            and control.in_command(kit, room, room.squadrons[name], post)
        }
        if not homes:
            return
        name = min(
            homes,
            key=lambda it: board.distance(homes[it], post) - quality(kit, room.squadrons[it]),
        )
        way = (homes[name], *board.path(homes[name], post)[:reach])
        start = next((it for it in reversed(way) if it in board.over_england), way[0])
        del fields[name]
        manned.append(post)
        yield Order.of(kind, name, start, min(top, posts.height_for(kit, room, start, None)))


def rebase(kit: Kit, view: BattleView) -> Answer:
    """23.2.3: each squadron that has no controller goes to the nearest airfield that has one."""
    decision, room = Rebasing(kit, view), view.room
    plan, orders = decision.blank(), []
    working = [it for it in kit.fields.values() if it.sector not in room.dead_rooms]
    for unit in room.squadrons.values():
        home = kit.fields[unit.base].hex
        near = sorted(working, key=lambda it: kit.board.distance(home, it.hex))
        for field in near if unit.sector in room.dead_rooms else ():
            with suppress(Refusal):
                decision.obey(plan, order := Order.of("move", unit.name, field.name))
                orders.append(order)
                break
    return tuple(orders)
