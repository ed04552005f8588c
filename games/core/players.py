"""Who can answer for a seat in place of a person."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.core.events import Event
from games.core.game import Game, Player
from games.core.orders import Answer
from games.core.views import View


def players(game: Game[Any, Any]) -> dict[str, Player]:
    """By name: the computer, the random player, and the game's own baselines."""

    def at_random(view: View, history: Sequence[Event], seed: int) -> Answer:
        decision = game.decision(view)
        assert decision is not None
        return decision.random(Random(seed))

    return {"computer": game.computer, "random": at_random, **game.baselines()}
