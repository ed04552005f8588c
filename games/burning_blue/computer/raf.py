"""Takes each prompt as it stands."""

from games.burning_blue.kit import Kit
from games.burning_blue.view import BattleView
from games.core.orders import Answer


def answer(kit: Kit, view: BattleView, seed: int) -> Answer:
    return ()
