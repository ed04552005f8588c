"""The computer as the RAF. Its orders are also the ones that a person starts from."""

from games.burning_blue.asks.controlling import Controlling
from games.burning_blue.computer import raf_setup
from games.burning_blue.computer.raf_control import Controller
from games.burning_blue.kit import Kit
from games.burning_blue.view import Asked, BattleView
from games.core.orders import Answer


def answer(kit: Kit, view: BattleView, seed: int) -> Answer:
    assert view.ask is not None
    if view.ask.kind is Asked.REBASE:
        return raf_setup.rebase(kit, view)
    if view.ask.kind is Asked.DEPLOY:
        return raf_setup.deploy(kit, view)
    return Controller(Controlling(kit, view)).answer()
