"""Each prompt of the game as a decision, made from a seat's view alone."""

from typing import Any

from games.battle_of_britain.asks.placing import Intercepting
from games.battle_of_britain.asks.raiding import Raiding
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.view import BattleView, CallsAsk, PlaceAsk, RaidAsk
from games.core.calls import Calls
from games.core.decisions import Decision


def decision_for(kit: Kit, view: BattleView) -> Decision[Any] | None:
    match view.ask:
        case RaidAsk(stage):
            return Raiding(kit, view, stage)
        case PlaceAsk():
            return Intercepting(kit, view, view.ask)
        case CallsAsk(docket):
            return Calls(view, docket)
    return None
