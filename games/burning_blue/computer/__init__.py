"""The computer player. It sees its seat's view, and nothing else."""

from games.burning_blue.computer import luftwaffe, raf
from games.burning_blue.kit import Kit
from games.burning_blue.terms import RAF
from games.burning_blue.view import BattleView
from games.core.orders import Answer


def answer(kit: Kit, view: BattleView, seed: int) -> Answer:
    assert view.ask is not None
    if view.ask.docket:
        return view.ask.docket.favourites()
    player = raf.answer if view.seat == RAF else luftwaffe.answer
    return player(kit, view, seed)
