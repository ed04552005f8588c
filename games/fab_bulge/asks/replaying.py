"""Long drafts, which the parser and the controls replay many times over."""

from abc import abstractmethod
from typing import TypeVar

from games.core.decisions import Decision
from games.core.orders import Answer
from games.core.views import View

P = TypeVar("P")


class Replaying(Decision[P]):
    """Remembers the plan of each draft, so that one more order costs one order's work."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._plans: dict[Answer, P] = {}

    @abstractmethod
    def copy(self, plan: P) -> P:
        """One that shares nothing which an order could change."""

    def plan(self, draft: Answer) -> P:
        known = next((end for end in range(len(draft), 0, -1) if draft[:end] in self._plans), 0)
        plan = self.copy(self._plans[draft[:known]]) if known else self.blank()
        for order in draft[known:]:
            self.obey(plan, order)
        if known < len(draft):
            self._plans[draft] = self.copy(plan)
        return plan
