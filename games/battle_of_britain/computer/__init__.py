"""The computer's answers, from a seat's view alone."""

from random import Random

from games.battle_of_britain.asks.placing import Intercepting
from games.battle_of_britain.asks.raiding import Raiding
from games.battle_of_britain.computer.luftwaffe import Commander
from games.battle_of_britain.computer.raf import Controller
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.view import BattleView, CallsAsk, PlaceAsk, RaidAsk
from games.core.orders import Answer


def answer(kit: Kit, view: BattleView, seed: int) -> Answer:
    match view.ask:
        case RaidAsk(stage):
            return Commander(Raiding(kit, view, stage), Random(seed)).answer()
        case PlaceAsk():
            return Controller(Intercepting(kit, view, view.ask), Random(seed)).answer()
        case CallsAsk(docket):
            return docket.favourites()
    raise AssertionError("the seat is not asked")
