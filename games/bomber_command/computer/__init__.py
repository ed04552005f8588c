"""The computer player. It works from its seat's view alone."""

from random import Random

from games.bomber_command.asks import decision_for
from games.bomber_command.kit import Kit
from games.bomber_command.view import NightView
from games.core.orders import Answer


def answer(kit: Kit, view: NightView, seed: int) -> Answer:
    return decision_for(kit, view).random(Random(seed))
