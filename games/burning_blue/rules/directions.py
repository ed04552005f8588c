"""10.2.7: the Luftwaffe's orders and its fuel policy are carried out as its raids set off."""

from games.burning_blue import endurance, plots
from games.burning_blue import policies as subjects
from games.burning_blue.battle import Battle
from games.burning_blue.raids import Feint, Raid
from games.burning_blue.rules import aftermath, flying, parting
from games.burning_blue.rules.choosing import Asking
from games.burning_blue.terms import LUFTWAFFE, TURN, Task
from games.burning_blue.view import Asked
from games.core.seats import Seat
from games.core.standing import StandingOrders
from games.core.state import Step

ALL_GAME = 99
MARGINS = {"safe": 1, "bold": 0}


class Review(Asking, tag="review"):
    kind = Asked.DIRECT

    def answer(self, state: Battle, seat: Seat, plan: StandingOrders) -> None:
        state.standing[LUFTWAFFE] = plan


def is_due(battle: Battle) -> bool:
    """By the clock alone, whatever is in the air."""
    every = (
        TURN
        if battle.options["pace"] == "strict"
        else subjects.STOPS.get(battle.policy(LUFTWAFFE, "stops"))
    )
    return every is not None and (battle.room.now - battle.room.start + TURN) % every == 0


def in_order(battle: Battle) -> list[Raid]:
    """8.1, 13.2.7: the raids as they move and attack."""
    first = battle.standing.get(LUFTWAFFE, {}).get(subjects.FIRST)
    return sorted(battle.aloft, key=lambda it: not first or it.id != first.value)


def place_dummies(battle: Battle) -> None:
    """9.3.1: an order replaces the rest of that dummy's timetable."""
    orders, plan = battle.standing.get(LUFTWAFFE, {}), battle.mission.plan
    for number in range(1, len(battle.kit.dummies) + 1):
        if order := orders.pop(f"{subjects.DUMMY} {number}", None):
            plan.feints = [feint for feint in plan.feints if feint.dummy != number]
            plan.feints += [Feint(number, order.value, 0, ALL_GAME)] * bool(order.value)


class Direct(Step, tag="direct"):
    def run(self, state: Battle) -> None:
        orders = state.standing.get(LUFTWAFFE, {})
        for subject, order in list(orders.items()):
            kind, _, name = subject.partition(" ")
            raid = state.staff.raids.get(name)
            if raid and (raid.formed or kind != subjects.ABORT):
                del orders[subject]
                if not raid.done:
                    _obey(state, raid, kind, tuple(filter(None, order.value.split(","))))
        for raid in state.aloft:
            _watch_fuel(state, raid)


def _obey(battle: Battle, raid: Raid, kind: str, values: tuple[str, ...]) -> None:
    plot = raid.plot
    match kind:
        case subjects.ABORT:
            parting.send_home(
                battle, raid, list(raid.units) if "all" in values else values, ", as ordered"
            )
        case subjects.DESCEND:
            raid.height = min(int(values[0]), battle.height(raid))
        case subjects.SPEED:
            plot.speed = int(values[0])
        case subjects.STAY:
            plot.stay = int(values[0])
            raid.orbit_until = raid.orbit_until and battle.room.now + (plot.stay - 1) * TURN
        case subjects.STRAFE:
            plot.strafes = values
        case subjects.BALLOONS:
            plot.balloons = values
        case subjects.REJOIN:
            raid.wish = values[0], int(values[1])
        case subjects.ESCAPE:
            plot.escape = values


def _watch_fuel(battle: Battle, raid: Raid) -> None:
    """Fighters leave when they could only just get home alone, and could not with the raid."""
    margin = MARGINS.get(battle.policy(LUFTWAFFE, "fuel"))
    if margin is None:
        return
    mp = plots.BOMBER_MP if flying.has_bombers(battle, raid) else raid.plot.speed
    way = tuple(raid.track.spots[raid.index :])
    steady = not (raid.tally or raid.orbiting or raid.at != way[0] or battle.entangled(raid))
    short = [
        unit
        for unit in battle.staff.members(raid)
        if not battle.is_bomber(unit) and not unit.pancake
        if aftermath.spare(battle, unit) <= margin + (not steady)
        if not steady or endurance.raider_spare(battle.kit, battle.room.now, unit, way, mp) < 0
    ]
    for jabos in (False, True):
        names = [unit.name for unit in short if (unit.task is Task.BOMB) is jabos]
        parting.send_home(battle, raid, names, ", short of fuel")
