"""Each prompt of the game as a decision, made from a seat's view alone."""

from typing import Any

from games.core.decisions import Decision
from games.nightfighter.asks.calls import MapCalls
from games.nightfighter.asks.deploy import Deployment
from games.nightfighter.asks.fly import Flying
from games.nightfighter.kit import Kit
from games.nightfighter.view import Asked, SortieView


def decision_for(kit: Kit, view: SortieView) -> Decision[Any]:
    assert view.ask is not None
    if view.ask.docket:
        return MapCalls(view, view.ask.docket)
    return Flying(kit, view) if view.ask.kind is Asked.FLY else Deployment(kit, view)
