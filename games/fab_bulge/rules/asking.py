"""The two ways in which the rules ask: a prompt of this game's, or a choice made by policy."""

from typing import ClassVar

from games.core.calls import ByPolicy
from games.core.state import Question
from games.fab_bulge.policies import POLICIES
from games.fab_bulge.view import Ask, Asked


class Asking(Question, kw_only=True):
    kind: ClassVar[Asked]

    @property
    def ask(self) -> Ask:
        return Ask(self.kind)


class Deciding(ByPolicy, kw_only=True):
    policies = POLICIES
