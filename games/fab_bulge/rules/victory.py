"""3.4, 19.3, 19.4, 24.17, 24.27, 24.37: who has won."""

from games.core.seats import Seat
from games.core.views import Result
from games.core.words import listed
from games.fab_bulge import score
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.kit import INTRODUCTION, TOURNAMENT
from games.fab_bulge.terms import ALLIED, GERMAN, SIDES, TITLES

OPERATIONAL = 4  # 24.17, 24.27
PENALTY = 2  # 24.37


def check(state: Ardennes) -> Result | None:
    kit, last = state.kit, state.turn == state.kit.last_turn
    if kit.scenario == INTRODUCTION:
        return _bastogne(state) if last else None
    lead, day = score.lead(kit, state.front, state.options), kit.track[state.turn]
    ahead = GERMAN if lead > 0 else ALLIED
    state.announce("score", f"End of turn {state.turn}: {score.in_words(lead)}.", "19.3")
    needed = day.german_wins if ahead == GERMAN else day.allied_wins
    if needed is not None and lead and abs(lead) >= needed:
        return _scored(state, ahead, "sudden-death")
    if not last:
        return None
    if kit.scenario == TOURNAMENT:
        winner = GERMAN if lead > 1 else ALLIED
        return _scored(
            state, winner, "operational" if lead >= OPERATIONAL or lead < 0 else "marginal"
        )
    return _scored(
        state, ahead if lead else None, "operational" if abs(lead) >= OPERATIONAL else "marginal"
    )


def _headline(winner: Seat | None, level: str) -> str:
    return f"{TITLES[winner]} {level} victory" if winner else "The Ardennes ends in a draw"


def _scored(state: Ardennes, winner: Seat | None, level: str) -> Result:
    both = score.scores(state.kit, state.front, state.options)
    lines = []
    for side, each in both.items():
        areas = listed(f"{state.kit.name(area)} ({points})" for area, points in each.areas.items())
        kills = f" Units eliminated: {listed(each.kills)}." * bool(each.kills)
        lines.append(f"{TITLES[side]}: {each.total} VP. Areas: {areas or 'none'}.{kills}")
    return Result(
        winner, _headline(winner, level), tuple(lines), {it: both[it].total for it in SIDES}
    )


def _bastogne(state: Ardennes) -> Result:
    kit, front = state.kit, state.front
    [goal] = kit.goals
    steps = {side: sum(it.steps for it in front.at(goal, side)) for side in SIDES}
    approaches = [area for area, it in kit.inset.items() if it.role == "approach"]
    lacking = [kit.name(it) for it in approaches if front.holder(it) != GERMAN]
    points = steps | {GERMAN: steps[GERMAN] - PENALTY * len(lacking)}
    if goal not in front.contested():
        winner = front.holder(goal)
        line = f"{kit.name(goal)} is in {TITLES[winner]} hands, and uncontested."
        return Result(
            winner,
            _headline(winner, "decisive"),
            (line,),
            {it: 10 * (it == winner) for it in SIDES},
        )
    lines = (
        f"Steps in {kit.name(goal)}: German {steps[GERMAN]}, Allied {steps[ALLIED]}.",
        f"The Germans lose {PENALTY} for each approach that they lack: "
        f"{listed(lacking) or 'none'}.",
    )
    winner = GERMAN if points[GERMAN] > points[ALLIED] else ALLIED
    return Result(winner, _headline(winner, "marginal"), lines, points)
