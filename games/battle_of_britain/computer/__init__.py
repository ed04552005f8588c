"""The computer's answers, from a seat's view alone."""

from random import Random

from games.battle_of_britain.asks import decision_for
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.view import BattleView, CallsAsk
from games.core.orders import Answer


def answer(kit: Kit, view: BattleView, seed: int) -> Answer:
    if isinstance(view.ask, CallsAsk):
        return view.ask.docket.favourites()
    decision = decision_for(kit, view)
    assert decision is not None
    return decision.random(Random(seed))
