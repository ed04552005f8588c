"""Standing orders: the policies, and their exceptions for one area."""

from functools import partial

from games.core.decisions import Verb
from games.core.orders import Args
from games.core.policies import PolicyOrders, in_words
from games.core.shapes import PickOne, Shape
from games.core.standing import Standing, StandingOrders
from games.fab_bulge.asks import choices
from games.fab_bulge.kit import Kit
from games.fab_bulge.policies import LOCAL, POLICIES, local
from games.fab_bulge.view import BulgeView

LABELS = {
    "hold": "Never retreat from",
    "yield": "Give way when hit in",
    "blow": "Blow the bridges into",
    "keep": "Keep the bridges into",
}


def words(kit: Kit, subject: str, order: Standing) -> str:
    if subject in POLICIES:
        return in_words(POLICIES, {}, subject, order)
    return f"{LABELS[order.value]} {kit.name(int(subject.split()[-1]))}"


class Instructing(PolicyOrders):
    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(view, view.standing, POLICIES, {})
        self.kit, self.view = kit, view
        self.example = (
            f"hold {kit.name(next(it for it, row in kit.areas.items() if row.objective))}"
        )

    def grammar(self) -> list[Verb[StandingOrders]]:
        policy, *rest = super().grammar()
        places = [
            Verb(value, f"{label}…", [self._area, self.scope], partial(self._set, value), 1)
            for value, label in LABELS.items()
        ]
        forget = Verb("forget", "Drop an area's orders", [self._ordered], self._forget, 1)
        return [policy, *places, forget, *rest]

    def words(self, subject: str, order: Standing) -> str:
        return words(self.kit, subject, order)

    def _area(self, plan: StandingOrders, args: Args) -> Shape:
        own = self.view.front.occupied(self.view.seat) if self.view.seat else set()
        areas = sorted(self.kit.areas, key=lambda it: it not in own)
        return PickOne(
            "Area",
            [choices.area(self.kit, it) for it in areas],
            lead="at",
            leads=("in",),
            hint=choices.AREA_HINT,
        )

    def _set(self, value: str, plan: StandingOrders, args: Args) -> None:
        plan[local(LOCAL[value], int(args[0][0]))] = self.scoped(value, args)

    def _ordered(self, plan: StandingOrders, args: Args) -> Shape:
        areas = sorted({int(it.split()[-1]) for it in plan if it not in POLICIES})
        return PickOne("Area", [choices.area(self.kit, it) for it in areas])

    def _forget(self, plan: StandingOrders, args: Args) -> None:
        for subject in LOCAL.values():
            plan.pop(local(subject, int(args[0][0])), None)
