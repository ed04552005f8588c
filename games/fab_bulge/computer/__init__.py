"""The computer player. It sees its seat's view and events, and nothing else."""

from collections.abc import Sequence

from games.core.events import Event
from games.core.orders import Answer
from games.fab_bulge.kit import Kit
from games.fab_bulge.view import BulgeView


def answer(kit: Kit, view: BulgeView, history: Sequence[Event], seed: int) -> Answer:
    assert view.ask is not None
    return view.ask.docket.favourites() if view.ask.docket else ()
