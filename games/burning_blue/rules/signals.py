"""10.2, 10.3: the controller's lasting orders become order counters, as far as the radio allows."""

from msgspec.structs import replace

from games.burning_blue import control, endurance, viewing
from games.burning_blue.asks.controlling import Signals
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Formation, Orders
from games.burning_blue.policies import LONGEST_WATCH, WATCHES
from games.burning_blue.room import Contact
from games.burning_blue.rules import parting, tallies
from games.burning_blue.rules.choosing import Asking
from games.burning_blue.terms import RAF, Duty, Spot, Status
from games.burning_blue.view import Asked
from games.core.seats import Seat
from games.core.state import Step

MARGINS = {"safe": 2, "bold": 0}
"""The turns of fuel in hand at which each policy turns a fighter for home."""


class Signalling(Asking, kw_only=True):
    def answer(self, state: Battle, seat: Seat, plan: Signals) -> None:
        desk, squadrons = state.desk, state.room.squadrons
        desk.orders, desk.watch, desk.until = plan.orders, plan.watch, plan.until
        desk.own = {name: it for name, it in plan.orders.items() if name in plan.own}
        desk.asked, desk.news = state.room.now, []
        for name, called in plan.called.items():
            squadrons[name].called = called


class Control(Signalling, tag="control"):
    kind = Asked.CONTROL


class Steer(Signalling, tag="steer"):
    kind = Asked.STEER


def _active(battle: Battle) -> list[Formation]:
    return [it for it in battle.room.formations.values() if not battle.room.leader(it).pancake]


def is_due(battle: Battle) -> bool:
    """Whether the clock stops for the RAF in this Scramble phase. It reads nothing hidden."""
    desk, room = battle.desk, battle.room
    if not room.formations and not room.having(Status.READY, Status.AVAILABLE):
        return False
    if battle.options["pace"] == "strict" or desk.watch == "turn":
        return True
    if desk.watch == "time":
        return room.now >= desk.until
    overdue = room.now - desk.asked >= LONGEST_WATCH and any(raid.shown for raid in battle.aloft)
    news = not set(desk.news).isdisjoint(WATCHES.get(desk.watch, ()))
    useful = _active(battle) or room.having(Status.READY)
    return bool(useful) and (news or (overdue and desk.watch == "change"))


def wants_to_steer(battle: Battle, news: set[str]) -> bool:
    """Whether it stops again after the Form-up phase, which brought this news."""
    free = any(not it.tally and not battle.entangled(it) for it in _active(battle))
    awake = battle.desk.watch in ("turn", "change") and not news.isdisjoint(("report", "wing"))
    return free and (awake or battle.options["pace"] == "strict")


def contact(battle: Battle, orders: Orders) -> Contact | None:
    raid = next((it for it in battle.aloft if it.shown and it.number == orders.raid), None)
    return viewing.contact_of(battle, raid) if raid else None


def wanted_height(battle: Battle, formation: Formation) -> int:
    """10.2.5, 10.3.3, 10.3.4"""
    orders, height = battle.desk.orders.get(formation.units[0]), battle.height(formation)
    if formation.duty is Duty.PANCAKE:
        return min(height, endurance.LANDING_HEIGHT)
    if not orders or formation.duty in (None, Duty.LINE):
        return height
    return control.wanted_height(
        battle.kit, battle.room.members(formation), orders, contact(battle, orders)
    )


def _counters(battle: Battle, formation: Formation, orders: Orders) -> tuple[Duty, Spot, Spot]:
    """The order that would carry out the controller's wish now."""
    kit, room = battle.kit, battle.room
    if orders.duty is Duty.INTERCEPT and (raid := contact(battle, orders)):
        height = control.wanted_height(kit, room.members(formation), orders, raid)
        return (
            Duty.VECTOR,
            control.aim(kit, room, room.leader(formation), formation.at, raid, height),
            "",
        )
    if orders.duty is Duty.INTERCEPT:
        return Duty.VECTOR, formation.to or formation.at, ""
    barred = (
        control.barred_patrol(kit, room.members(formation), it)
        for it in (orders.to, orders.back)
        if it
    )
    if orders.duty is Duty.ORBIT and not any(barred):
        return Duty.ORBIT, orders.to, ""
    return Duty.VECTOR, orders.to, orders.back * (orders.duty is Duty.LINE and not any(barred))


def transmit(battle: Battle, formation: Formation, *, by_telephone: bool = False) -> None:
    """10.2.1, 10.2.6. At take-off every unit is in command, and no vector is misheard."""
    room, title = battle.room, battle.room.title(formation)
    orders = battle.desk.orders.get(formation.units[0]) or Orders(
        Duty.VECTOR, formation.at, battle.height(formation)
    )
    heard = by_telephone or control.hears(battle.kit, room, formation)
    duty, to, back = _counters(battle, formation, orders)
    level = control.wanted_height(
        battle.kit, room.members(formation), orders, contact(battle, orders)
    ) == battle.height(formation)
    patrolling = (
        formation.duty is Duty.LINE and {formation.to, formation.back} == {to, back} and level
    )
    if (
        heard
        and not patrolling
        and (duty, to, back) != (formation.duty, formation.to, formation.back)
    ):
        misheard = False
        if (
            battle.option("vectors") and not by_telephone and (to != formation.at or not level)
        ):  # 10.3.1
            roll = battle.roll(1, against=2)
            misheard = roll.total == 1
            text = f"{title} {'mishears' if misheard else 'acknowledges'} a vector."
            battle.announce("vector", text, "10.3.1", roll, minor=not misheard)
        if not misheard:
            formation.duty, formation.to, formation.back, formation.orbiting = duty, to, back, False
    arrived = formation.at == formation.to and (level or not heard)
    if formation.duty is Duty.ORBIT:  # 10.3.2
        formation.orbiting = arrived and not by_telephone
    elif formation.duty is Duty.VECTOR and formation.back and arrived:  # 10.3.3
        formation.duty, formation.to, formation.back = Duty.LINE, formation.back, formation.to
    elif not heard and (formation.duty is None or (formation.duty is Duty.VECTOR and arrived)):
        parting.recall(battle, list(formation.units), ", out of radio range with no order")


def _go_home(battle: Battle, formation: Formation) -> None:
    """10.3.4: by order, or by the policies on fuel and on closed airfields."""
    kit, room, margin = battle.kit, battle.room, MARGINS.get(battle.policy(RAF, "fuel"))
    for unit in room.members(formation):
        orders = battle.desk.orders.get(unit.name)
        if orders and orders.duty is Duty.PANCAKE and not unit.pancake:
            parting.recall(battle, [unit.name], "", orders.field)
        elif margin is not None and not unit.pancake:
            if endurance.squadron_spare(kit, room.now, unit, formation.at) <= margin:
                parting.recall(battle, [unit.name], " for fuel")
                battle.desk.news.append("fuel")
        elif unit.pancake and control.in_command(kit, room, unit, formation.at):
            field = (orders and orders.field) or formation.field
            if not control.capacity(kit, room, field) and battle.policy(RAF, "divert") == "nearest":
                field = control.nearest_field(kit, room, formation.at, [field, *kit.fields])
            if field != formation.field:
                formation.field, formation.to = field, kit.fields[field].hex
                battle.desk.orders[unit.name] = Orders(Duty.PANCAKE)
                battle.announce(
                    "diverted", f"{unit.title} is diverted to {field}.", "10.3.4", minor=True
                )


class Transmit(Step, tag="transmit"):
    """The RAF's half of the Patrol phase, and its new orders for the move that follows."""

    def run(self, state: Battle) -> None:
        for formation in list(state.room.formations.values()):
            _go_home(state, formation)
        for formation in _active(state):
            orders = state.desk.orders.get(formation.units[0])
            if orders and orders.shun == formation.tally and tallies.shadows(state, formation):
                tallies.drop(state, formation, "stops shadowing", "20.4")
            busy = formation.tally and not tallies.shadows(state, formation)
            if not busy and not state.entangled(formation):
                _forget(state, formation)
                transmit(state, formation)


def _forget(battle: Battle, formation: Formation) -> None:
    """An interception whose raid has left the table becomes an orbit, or else a wait."""
    orders = battle.desk.orders.get(formation.units[0])
    if orders and orders.duty is Duty.INTERCEPT and formation.to in ("", formation.at):
        known = any(
            it.number == orders.raid and viewing.contact_of(battle, it)
            for it in battle.staff.raids.values()
        )
        if not known:
            duty = Duty.ORBIT if battle.board.can_orbit(formation.at) else Duty.VECTOR
            idle = replace(
                orders, duty=duty, to=formation.at, height=battle.height(formation), raid=0
            )
            battle.desk.orders |= dict.fromkeys(formation.units, idle)
