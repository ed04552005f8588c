"""Each prompt of the game as a decision, made from a seat's view alone."""

from collections.abc import Callable
from typing import Any

from games.burning_blue.asks.controlling import Controlling
from games.burning_blue.asks.deploying import Deploying, Rebasing
from games.burning_blue.asks.directing import Reviewing
from games.burning_blue.asks.plotting import Plotting
from games.burning_blue.asks.staff_work import Cancelling, Drawing, Scheduling
from games.burning_blue.kit import Kit
from games.burning_blue.view import Asked, BattleView
from games.core.calls import Calls
from games.core.decisions import Decision

DECISIONS: dict[Asked, Callable[[Kit, BattleView], Decision[Any]]] = {
    Asked.SCHEDULE: Scheduling,
    Asked.CHITS: Drawing,
    Asked.PLOT: Plotting,
    Asked.CANCEL: Cancelling,
    Asked.REBASE: Rebasing,
    Asked.DEPLOY: Deploying,
    Asked.CONTROL: Controlling,
    Asked.STEER: Controlling,
    Asked.DIRECT: Reviewing,
}


def decision_for(kit: Kit, view: BattleView) -> Decision[Any]:
    assert view.ask is not None
    return Calls(view, view.ask.docket) if view.ask.docket else DECISIONS[view.ask.kind](kit, view)
