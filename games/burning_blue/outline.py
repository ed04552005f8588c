"""6.4.3: the plainest legal plan for a set of units, which a player then improves."""

from string import ascii_uppercase

from games.burning_blue import components as rows
from games.burning_blue import endurance, forces, plots
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Gruppe
from games.burning_blue.raids import Plan, Plot
from games.burning_blue.terms import Method, Spot, Task

LETTERS = ascii_uppercase[:16]
BOMBER_HEIGHT, DIVE_HEIGHT, FIGHTER_HEIGHT, COVER = 14, 12, 20, 4


def outline(kit: Kit, units: dict[str, Gruppe], chits: list[str], latest: int) -> Plan:
    """A straight raid on each target, as soon as the others are out of its way."""
    plan = Plan(units=units)
    for name in chits:
        chit = kit.chits[name]
        own = [unit for unit in units.values() if unit.chit == name]
        targets = kit.board.named(chit.targets) or [""]
        bombing = [unit for unit in own if unit.task is Task.BOMB]
        fighters = [unit for unit in own if unit.task is not Task.BOMB]
        for number, target in enumerate(targets):
            share = slice(number, None, len(targets))
            plot = _plot(kit, plan, chit, target, bombing[share], fighters[share])
            plan.plots[plot.name] = plot
            while plot.delay < latest and any(plots.clashes(kit, plan)):
                plot.delay += 1
    return plan


def next_letter(plan: Plan) -> str:
    return next((letter for letter in LETTERS if letter not in plan.plots), "")


def ceiling(kit: Kit, units: list[Gruppe]) -> int:
    return min(kit.aircraft[unit.aircraft].ceiling for unit in units)


def form_up_point(kit: Kit, fleet: int, goal: Spot, units: list[Gruppe]) -> Spot:
    """The named place that leaves the fighters most fuel."""
    board = kit.board

    def cost(spot: Spot) -> tuple[int, Spot]:
        ferries = (endurance.ferry(kit, unit, spot) for unit in units if unit.base)
        return board.distance(spot, goal) + max(ferries, default=0), spot

    named = [spot for spot in (*board.sites, *board.boxes) if board.forms(fleet, spot)]
    return min(named or [spot for spot in board.hexes if board.forms(fleet, spot)], key=cost)


def sweep(kit: Kit, plan: Plan, chit: str, fleet: int, units: list[Gruppe]) -> Plot:
    """A Freie Jagd to the nearest fighter field and back."""
    board = kit.board
    form = form_up_point(kit, fleet, forces.narrows(kit), units)
    goal = min((it.hex for it in kit.fields.values()), key=lambda it: board.distance(form, it))
    height = min(FIGHTER_HEIGHT, ceiling(kit, units))
    name = next_letter(plan)
    return Plot(
        name=name, chit=chit, fleet=fleet, form=form, recover=form, height=height, out=(goal,)
    )


def _plot(
    kit: Kit, plan: Plan, chit: rows.Chit, target: str, bombing: list[Gruppe], rest: list[Gruppe]
) -> Plot:
    units = bombing + rest
    if not target:
        plot = sweep(kit, plan, chit.chit, chit.fleet, units)
    else:
        types = [kit.aircraft[unit.aircraft] for unit in bombing]
        dives = all(it.keeps_bombs or (it.bomber and it.dives == "yes") for it in types)
        jabos = not any(it.bomber for it in types)
        height = DIVE_HEIGHT if dives else FIGHTER_HEIGHT if jabos else BOMBER_HEIGHT
        form = form_up_point(kit, chit.fleet, kit.board.spot(target), units)
        plot = Plot(
            name=next_letter(plan),
            chit=chit.chit,
            fleet=chit.fleet,
            form=form,
            recover=form,
            height=min(height, ceiling(kit, units)),
            target=target,
            method=Method.DIVE if dives else Method.LEVEL,
        )
        for number, unit in enumerate(rest):
            unit.task = Task.CLOSE if len(rest) > 1 and not number else Task.TOP
            unit.height = min(plot.height + COVER, ceiling(kit, [unit]))
    for unit in units:
        unit.plot = plot.name
    return plot
