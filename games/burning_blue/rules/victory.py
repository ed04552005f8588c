"""20.1, 22, 23.2.4: the score."""

from games.burning_blue import forces
from games.burning_blue.battle import Battle
from games.burning_blue.rules import airfields
from games.burning_blue.terms import LUFTWAFFE, RAF, TURN, Task
from games.core.seats import Seat
from games.core.views import Result
from games.core.words import counted, listed

BALLOONS, RESPONSE = "Balloons shot down", "RAF response beyond its level"
BALLOONS_A_POINT, EXCESS_FLIGHT = 4, 1.5


def flown(battle: Battle) -> list[str]:
    """23.2.1: the chits of which any raid was not called off."""
    plotted = {plot.chit for plot in battle.mission.plan.plots.values()}
    return [name for name in battle.mission.chits if name in plotted]


def close_accounts(battle: Battle) -> None:
    """At the end of each game. Squadrons that are overdue roll as if they landed now."""
    room, staff, kit = battle.room, battle.staff, battle.kit
    for formation in list(room.formations.values()):
        for unit in room.members(formation):
            if unit.due <= room.now:
                late = (room.now - unit.due) // TURN
                airfields.recover(battle, unit, late, airfields.bound_for(battle, unit))
    room.score.add(BALLOONS, sum(room.balloons.values()) // BALLOONS_A_POINT)
    staff.sealed.add(RESPONSE, EXCESS_FLIGHT * max(room.response - response_level(battle), 0))
    staff.worth += forces.worth(kit, flown(battle))


def response_level(battle: Battle) -> int:
    """20.1: in flights."""
    level = sum(battle.kit.chits[name].response_flights for name in flown(battle))
    return level if battle.option("response") else max(level, 2 * battle.kit.conditions.response)


def _disclosed(battle: Battle) -> list[str]:
    """What the RAF could not know of the last game."""
    chits = (battle.kit.chits[name] for name in flown(battle))
    raids = (f"{listed(battle.board.named(it.targets)) or Task.SWEEP} ({it.vp} VP)" for it in chits)
    return [
        f"The {battle.mission.time_of_day} chits: {'; '.join(raids) or 'none flown'}.",
        f"The RAF sent up {counted(battle.room.response / 2, 'squadron')}, and its response level "
        f"was {response_level(battle) / 2:g}.",
    ]


def ledger(battle: Battle) -> dict[str, float]:
    shown, sealed = battle.room.score.points, battle.staff.sealed.points
    return {cause: shown.get(cause, 0) + sealed.get(cause, 0) for cause in shown | sealed}


def verdict(points: float, worth: int) -> Seat | None:
    """The winner, if there is one."""
    return LUFTWAFFE if points > worth else RAF if points <= worth / 2 else None


def result(battle: Battle) -> Result:
    """For a match, each side scores its share of the chits' worth, in hundredths."""
    points, worth = sum(ledger(battle).values()), battle.staff.worth
    winner = verdict(points, worth)
    outcome = {LUFTWAFFE: "The Luftwaffe wins", RAF: "The RAF wins", None: "A draw"}[winner]
    score = f"{points:g}".replace("-", "−")
    entries = sorted(ledger(battle).items(), key=lambda entry: -entry[1])
    lines = [f"{cause}: {amount:+g} VP".replace("-", "−") for cause, amount in entries]
    lines.append(
        f"The Luftwaffe needed more than {worth} VP; the RAF had to hold it to {worth / 2:g}."
    )
    share = round(100 * points / max(worth, 1))
    headline = f"{outcome}: {score} VP, from raids worth {worth}"
    return Result(
        winner, headline, (*lines, *_disclosed(battle)), {LUFTWAFFE: share, RAF: 100 - share}
    )
