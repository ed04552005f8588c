"""Editing the night's list of plots. Main forces come first, in the order of their targets."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bomber_command import plots
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Plot
from games.bomber_command.routes import Track
from games.bomber_command.terms import RaidKind
from games.bomber_command.view import Target
from games.core.orders import Refusal

MOST_MENDS = 3

Plots = list[Plot]


class Draft(Plots):
    """`replotted` are the targets that a later order has given a new plot."""

    def __init__(self) -> None:
        super().__init__()
        self.replotted: set[str] = set()


def set_main(plan: Plots, targets: Sequence[Target], plot: Plot, follow_up: bool | None) -> int:
    """Gives its index. With `follow_up` None, a city's second route is its follow-up's."""
    slots = [index for index, target in enumerate(targets) if target.city == plot.target]
    flown = [index for index, it in enumerate(plots.mains(plan)) if it.target == plot.target]
    nth = int(len(slots) > 1 and (len(flown) == 1 if follow_up is None else follow_up))
    if nth > len(flown):
        raise Refusal("Plot the first raid before its follow-up (4.5.2).")
    if nth < len(flown):
        _reroute(plan, flown[nth], plot)
        return flown[nth]
    if nth:
        plot = replace(plot, entry=min(plan[0].entry + plots.FOLLOW_UP_GAP, plots.LAST_ENTRY))
    index = min(slots[nth], len(plots.mains(plan)))
    plan[:] = [_renumbered(each, index, +1) for each in plan]
    plan.insert(index, plot)
    return index


def add(kit: Kit, plan: Plots, plot: Plot) -> int:
    """Gives its index. 4.3.2, 4.3.3: a second plot for one target replaces the first."""
    for index, other in enumerate(plan):
        if plot.target and other.target == plot.target:
            if other.kind is RaidKind.MAIN:
                raise Refusal(f"The main force bombs {plot.target} (4.3.2). Choose another city.")
            _reroute(plan, index, plot)
            return index
    plots.check_force(kit, [*plan, plot])
    plan.append(plot)
    return len(plan) - 1


def drop(plan: Plots, index: int) -> None:
    _free_escorts(plan, index, ())
    plan[:] = [_renumbered(each, index, -1) for at, each in enumerate(plan) if at != index]


def retimed(plan: Plots, index: int, plot: Plot) -> Plots:
    """The plan with that raid changed, and its escorts keeping its time."""
    return [
        plot if at == index else plots.escorting(it, index, plot) if it.parent == index else it
        for at, it in enumerate(plan)
    ]


def clear_turns(kit: Kit, targets: Sequence[Target], plan: Plots, index: int) -> list[int]:
    """The earliest entry turns on which that raid is in no conflict."""
    turns = []
    for turn in range(1, plots.LAST_ENTRY + 1):
        trial = retimed(plan, index, replace(plan[index], entry=turn))
        if all(index not in it.raids for it in plots.conflicts(kit, targets, trial)):
            turns.append(turn)
        if len(turns) == MOST_MENDS:
            break
    return turns


def _renumbered(plot: Plot, start: int, step: int) -> Plot:
    if plot.parent is None or plot.parent < start:
        return plot
    return replace(plot, parent=plot.parent + step)


def _free_escorts(plan: Plots, parent: int, track: Track) -> None:
    """An escort whose parent no longer takes it to its split flies the same route by itself."""
    for index, plot in enumerate(plan):
        shared = (plot.split or 0) + 1
        together = plot.track[:shared] == track[:shared]
        parting = plot.track[shared : shared + 1] != track[shared : shared + 1]
        if plot.parent == parent and not (together and parting):
            plan[index] = replace(plot, parent=None, split=None)


def _reroute(plan: Plots, index: int, plot: Plot) -> None:
    """The raid keeps its timing and its load."""
    if plot.parent is None:
        old = plan[index]
        plot = replace(plot, entry=old.entry, slow=old.slow, heavy=old.heavy)
    plan[index] = plot
    _free_escorts(plan, index, plot.track)
