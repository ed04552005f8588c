"""The Luftwaffe's chits and plots, read back."""

from games.burning_blue import endurance, plots, telling
from games.burning_blue.board import Board
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.terms import TURN, Method, Spot, Task, clock
from games.core.orders import Refusal
from games.core.shapes import Choice
from games.core.words import counted, listed

ESCAPE_WAYPOINTS = 2  # 10.3.4


def chit_line(kit: Kit, name: str) -> str:
    chit = kit.chits[name]
    targets = listed(kit.board.named(chit.targets)) or Task.SWEEP
    force = telling.force([*kit.force(chit.bombers), *kit.force(chit.fighters)])
    alternate = f" (or else {chit.alternate})" * bool(chit.alternate)
    return (
        f"Chit {name}, {chit.vp} VP: {targets}{alternate}, with {force} of Luftflotte {chit.fleet}."
    )


def unit_note(unit: Gruppe) -> str:
    where = f"box {unit.box}" if unit.task is Task.PATROL else f"raid {unit.plot}"
    return f"{unit.aircraft} {unit.size}: {unit.task}, {where}"


def dummies(kit: Kit) -> list[Choice]:
    return [
        Choice(str(number), f"No. {number}", f"Looks like {counted(size, 'Gruppe', 'Gruppen')}")
        for number, size in enumerate(kit.dummies, 1)
    ]


def escape_route(board: Board, plot: Plot, spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
    """10.3.4: it ends at a new recovery point if one is named last, or else at the old."""
    if spots and not board.forms(plot.fleet, spots[-1]):
        spots = (*spots, plot.recover)
    if len(spots) > ESCAPE_WAYPOINTS + 1:
        raise Refusal(f"A way home has {ESCAPE_WAYPOINTS} waypoints at most (10.3.4).")
    return spots


def plan_lines(kit: Kit, plan: Plan, start: int) -> list[str]:
    board = kit.board
    lines = [line for plot in plan.plots.values() for line in plot_lines(kit, plan, plot, start)]
    if patrols := [it for it in plan.units.values() if it.task is Task.PATROL]:
        posts = (
            f"{it.name} in box {it.box}" + f" (meets raid {it.plot})" * bool(it.plot)
            for it in patrols
        )
        lines.append(f"Channel patrol: {listed(posts)}.")
    for feint in plan.feints:
        begins = f"from {clock(start + feint.delay * TURN)} " * (feint.delay >= 0)
        ends = clock(start + (feint.delay + feint.stay) * TURN)
        lines.append(f"Dummy {feint.dummy} at {board.name(feint.at)}, {begins}until {ends}.")
    return lines or ["No raid flies."]


def plot_lines(kit: Kit, plan: Plan, plot: Plot, start: int) -> list[str]:
    board, table = kit.board, plots.timetable(kit, plan, plot)
    track = plots.track_of(board, plot)
    arrival = next(turn for turn, index in table.items() if index >= track.target)
    method = f", {plot.method}" * (plot.method is not Method.LEVEL)
    goal = (
        f"{plot.target} at {clock(start + arrival * TURN)}{method}" if plot.target else Task.SWEEP
    )
    way = [plot.form, *plot.out, *[board.spot(it) for it in [plot.target] if it]]
    names = [board.name(spot) for spot in (*way, *plot.home, plot.recover)]
    extras = [
        f"Inside raid {plot.inside} until they part." * bool(plot.inside),
        f"{plot.speed} hexes a turn." * (plot.speed != plots.FIGHTER_MP),
        plot.descent and f"Down to angels {plot.attack_height} at {board.name(plot.descent)}.",
        plot.orbit and f"Orbits {board.name(plot.orbit)} for {counted(plot.stay, 'turn')}.",
        plot.strafes and f"Strafes {listed(map(board.name, plot.strafes))}.",
        plot.balloons and f"Attacks the balloons at {listed(map(board.name, plot.balloons))}.",
        plot.cover_home and f"Top cover goes home at angels {plot.cover_home}.",
        plot.escape and f"If broken, home by {listed(map(board.name, plot.escape))}.",
        _fuel(endurance.plotted_spare(kit, plan, plot)),
    ]
    return [
        f"Raid {plot.name}: {goal}, angels {plot.height}. {_units(plots.crew(plan, plot))}.",
        " ".join(
            [
                f"↳ {clock(start + plot.delay * TURN)} {' → '.join(names)}.",
                *(str(it) for it in extras if it),
            ]
        ),
    ]


def _units(units: list[Gruppe]) -> str:
    groups: dict[str, list[str]] = {}
    for unit in sorted(units, key=lambda it: list(Task).index(it.task)):
        task = {Task.CLOSE: "close: ", Task.TOP: f"top cover at {unit.height}: "}.get(unit.task, "")
        groups.setdefault(f"{task}{unit.aircraft}", []).append(unit.name)
    text = "; ".join(f"{kind} {', '.join(names)}" for kind, names in groups.items())
    return text[:1].upper() + text[1:]


def _fuel(spare: int | None) -> str:
    if spare is None:
        return ""
    if spare < 0:
        return f"⚠ Its fighters are {-spare * TURN} minutes short of fuel, even with no fight."
    return f"{spare * TURN} minutes of fuel in hand."
