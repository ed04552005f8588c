"""The bases of every step that asks a seat, or might."""

from typing import ClassVar

from games.burning_blue.battle import Battle
from games.burning_blue.policies import POLICIES
from games.burning_blue.terms import LUFTWAFFE, RAF
from games.burning_blue.view import Ask, Asked
from games.core.calls import ByPolicy
from games.core.seats import Seat
from games.core.state import Question


class Asking(Question, kw_only=True):
    kind: ClassVar[Asked]

    @property
    def ask(self) -> Ask:
        return Ask(self.kind)


class Choice(ByPolicy, kw_only=True):
    """The Luftwaffe's offers turn on its secrets, so if it is asked at all it is asked whatever
    they are. Such a step must come only of something that both sides have seen."""

    policies = POLICIES

    side: Seat = RAF

    def seat(self, state: Battle) -> Seat:
        return self.side

    @property
    def window(self) -> bool:  # type: ignore[override]
        return self.side == LUFTWAFFE
