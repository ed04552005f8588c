"""18: the tote board, from readiness to take-off, and from landing to readiness."""

from games.burning_blue import control, endurance, telling
from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.pieces import Airfield, Formation, Orders, Squadron, Unit
from games.burning_blue.rules import losses, parting, signals
from games.burning_blue.sky import Cloud
from games.burning_blue.terms import RAF, TURN, Duty, Size, Spot, Status
from games.core.dice import Roll
from games.core.state import Step
from games.core.words import listed

TOO_LATE = 4  # 17.2.4
READY_ROLL, SURE_TRY, REFORM_ROLL = 6, 6, 3  # 18.2.2, 18.2.5


def airfield(battle: Battle, name: str) -> Airfield:
    return battle.room.fields.setdefault(name, Airfield())


def unit_named(battle: Battle, name: str) -> Squadron:
    """3.3.1: naming a flight splits its squadron."""
    squadrons = battle.room.squadrons
    if name not in squadrons:
        parent = squadrons[name.rpartition(" ")[0]]
        squadrons |= {flight.name: flight for flight in parent.flights()}
        parent.status, parent.parted = Status.SPLIT, True
    return squadrons[name]


def launch(battle: Battle, unit: Squadron, at: Spot, height: int, turns_used: int = 0) -> Formation:
    """8.2.1, 17.1, 20.1"""
    unit.status, unit.height = Status.AIRBORNE, height
    unit.due = battle.room.now + endurance.full_tanks(battle.kit, unit.aircraft) - turns_used * TURN
    battle.room.response += 0 if unit.scout else 2 if unit.size is Size.SQUADRON else 1
    return parting.new_formation(battle, [unit.name], at)


class Scramble(Step, tag="scramble"):
    """18.1.1, 18.2.3, 18.2.4, 20.1.1: the queue, as far as the limits let it go."""

    def run(self, state: Battle) -> None:
        room, going = state.room, list[Squadron]()
        for name in state.desk.orders:
            unit = room.squadrons.get(name) or room.squadrons[name.rpartition(" ")[0]]
            if unit.status is not Status.READY or any(it.parent == unit.parent for it in going):
                continue
            free = (
                control.capacity(state.kit, room, unit.field) - room.field_at(unit.field).scrambles
            )
            if free > 0 and len(going) < control.scramble_limit(room):
                going.append(unit_named(state, name))
                going[-1].status = Status.SCRAMBLING
                airfield(state, unit.field).scrambles += 1
        if going:
            text = f"Scramble {listed(f'{unit.title} from {unit.field}' for unit in going)}!"
            state.announce("scramble", text, "18.2.4")


class TakeOff(Step, tag="take off"):
    """8.2.1, 20.2.5"""

    def run(self, state: Battle) -> None:
        room, desk = state.room, state.desk
        going = room.having(Status.SCRAMBLING)
        formations = {it.name: launch(state, it, state.kit.fields[it.field].hex, 0) for it in going}
        for unit in going:
            orders = desk.orders.setdefault(
                unit.name, Orders(Duty.VECTOR, formations[unit.name].at)
            )
            pair = [
                it
                for it in going
                if it.name in orders.mates and (it.field, it.sector) == (unit.field, unit.sector)
            ]
            if len(pair) == len(orders.mates) == 2 and unit.name == orders.mates[0]:
                join(state, [formations[name] for name in orders.mates], orders)
        for formation in formations.values():
            if formation.id in room.formations:
                signals.transmit(state, formation, by_telephone=True)


def join(battle: Battle, formations: list[Formation], orders: Orders) -> None:
    """20.2.2: the first leads."""
    wing, *rest = formations
    for each in rest:
        wing.units += each.units
        for raid in battle.staff.raids.values():
            raid.tally = wing.id if raid.tally == each.id else raid.tally
        del battle.room.formations[each.id]
    wing.gathered = 0
    battle.desk.orders |= dict.fromkeys(wing.units, orders.after or Orders(Duty.ORBIT, orders.to))
    battle.announce("wing", f"{listed(wing.units)} form a wing, led by {wing.units[0]}.", "20.2.1")


def bound_for(battle: Battle, unit: Unit) -> Spot:
    """22: fuel losses count as lost where the unit would have come down."""
    raid = battle.raid_of(unit.name)
    return raid.track.spots[-1] if raid else battle.kit.fields[unit.base].hex


def recover(battle: Battle, unit: Unit, late: int, at: Spot) -> None:
    """17.2.3, 17.2.4: `late` is in turns. The Luftwaffe's losses are its own secret."""
    british, roll, count = isinstance(unit, Squadron), None, unit.left
    if late < TOO_LATE:
        roll = battle.roll(2) if british else battle.hidden(f"recovery {unit.name}", 2)
        size = "full" if unit.size in (Size.SQUADRON, Size.GRUPPE) else "small"
        count = min(getattr(look_up(battle.kit.recovery, roll.total), f"{size}_{late}"), count)
    text = (
        f"{unit.title} loses {telling.aircraft(count)} in getting down, "
        f"{f'{late * TURN} minutes overdue' if late else 'with nothing to spare'}."
    )
    (battle.announce if british else battle.confide)(
        "recovery", text, "17.2.4", roll, minor=not count
    )
    losses.lose(battle, unit, count, at, sealed=not british)


def land(battle: Battle, formation: Formation) -> None:
    """8.2.2, 17.2.1, 19.2.9: if its airfield can take it."""
    room, unit = battle.room, battle.room.leader(formation)
    state = room.field_at(formation.field)
    if state.scrambles or state.landings >= control.capacity(battle.kit, room, formation.field):
        return
    airfield(battle, formation.field).landings += 1
    battle.announce("landed", f"{unit.title} lands at {formation.field}.", "8.2.2", minor=True)
    late = (room.now - unit.due) // TURN
    if late >= 0 or room.sky.at(battle.board, formation.at, 0) is Cloud.RAIN:
        recover(battle, unit, max(late, 0), formation.at)
    if unit.left:
        losses.vanish(battle, formation.id)
        unit.status, unit.field, unit.height, unit.pancake = (
            Status.LANDED,
            formation.field,
            0,
            False,
        )
        unit.laps = int(unit.field not in endurance.homes(unit))
        del battle.desk.orders[unit.name]


def service(battle: Battle) -> None:
    """18.1.3, 18.2.1, 18.2.5, 18.2.6: the Admin phase's work, at airfields that are not frozen."""
    room = battle.room
    units = [
        it
        for it in room.squadrons.values()
        if it.grounded and room.field_at(it.field).frozen < room.now
    ]
    by_status = {status: [it for it in units if it.status is status] for status in Status}
    waiting = [unit for unit in by_status[Status.AVAILABLE] if unit.called]
    for unit in waiting:
        unit.tries += 1
    sure = [it for it in waiting if battle.option("readiness") and it.tries >= SURE_TRY]
    rolling = [it for it in waiting if it not in sure]
    lucky, rearmed = _passing(battle, rolling, READY_ROLL, "To readiness", "18.2.2"), []
    for unit in by_status[Status.REFUELLING]:
        unit.status, unit.dry = (
            (Status.REARMING, unit.dry) if unit.laps else (Status.AVAILABLE, False)
        )
        rearmed += [unit] * (unit.called and not unit.laps)
        unit.laps = 0
    for unit in (*lucky, *sure, *rearmed):
        unit.status, unit.tries = Status.READY, 0
    for how, ready in (("To readiness, at the sixth try", sure), ("Rearmed and ready", rearmed)):
        if ready:
            battle.announce(
                "ready", f"{how}: {listed(it.title for it in ready)}.", "18.2.3", minor=True
            )
    for unit in by_status[Status.REARMING]:
        unit.status = Status.REFUELLING
    for unit in _passing(battle, by_status[Status.REFORMING], REFORM_ROLL, "Reformed", "18.2.5"):
        unit.status, unit.disruption = Status.REARMING, 0
    for unit in by_status[Status.LANDED]:
        unit.status = Status.REFORMING
    if battle.policy(RAF, "flights") == "rejoin":
        _rejoin(battle)


def _passing(
    battle: Battle, units: list[Squadron], needed: int, what: str, rule: str
) -> list[Squadron]:
    """A die for each, in the order of battle, told as one roll."""
    if not units:
        return []
    roll = Roll(tuple(battle.dice.d6() for _ in units), pool=True)
    passed = [unit for unit, die in zip(units, roll.dice, strict=True) if die >= needed]
    names = listed(unit.title for unit in passed) or "none"
    text = f"{what}, on {needed}{'+' * (needed < READY_ROLL)}: {names}."
    battle.announce("tote", text, rule, roll, minor=True)
    return passed


def _rejoin(battle: Battle) -> None:
    """3.3.1"""
    squadrons = battle.room.squadrons
    for parent in battle.room.having(Status.SPLIT):
        one, other = (
            it for it in squadrons.values() if it.parent == parent.name and it is not parent
        )
        together = (one.status, one.field, one.laps) == (other.status, other.field, other.laps)
        formed = one.grounded and one.status not in (Status.LANDED, Status.REFORMING)
        if together and formed and battle.desk.orders.keys().isdisjoint((one.name, other.name)):
            parent.status, parent.field, parent.laps = one.status, one.field, one.laps
            parent.losses = one.losses + other.losses
            del squadrons[one.name], squadrons[other.name]
