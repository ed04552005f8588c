"""A kit is a pack's components, read once into the form that one game's rules use."""

from collections.abc import Callable
from typing import Generic, TypeVar

from games.core.game import Game, S, V
from games.core.packs import Pack

K = TypeVar("K")


class Attached(Generic[K]):
    """A state's `kit`. It is never saved: `Game.attach` puts it in the state's `__dict__`."""

    def __get__(self, state: object, owner: type) -> K:
        if state is None:
            raise AttributeError("a kit belongs to one state")
        raise AssertionError("the game attaches the kit")


class KitPerScenario(Game[S, V], Generic[S, V, K]):
    kit_type: Callable[[Pack, str], K]

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self._kits: dict[str, K] = {}

    def kit(self, scenario: str) -> K:
        if scenario not in self._kits:
            self._kits[scenario] = self.kit_type(self.pack, scenario)
        return self._kits[scenario]

    def attach(self, state: S) -> None:
        state.__dict__["kit"] = self.kit(state.scenario)
