"""17.21: supply from the air."""

from games.core.decisions import Decision, Verb
from games.core.orders import Args
from games.core.shapes import PickSome, Shape
from games.core.words import listed
from games.fab_bulge import supply, telling
from games.fab_bulge.asks import choices
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import ALLIED, Kind
from games.fab_bulge.view import BulgeView


class Airlifting(Decision[list[int]]):
    title = "Air supply"

    def __init__(self, kit: Kit, view: BulgeView) -> None:
        super().__init__(view)
        self.kit, self.front = kit, view.front
        self.areas = supply.starved(kit, view.front, view.options)
        self.example = f"supply {kit.name(self.areas[0])}"

    def question(self) -> str:
        return "An air mission can supply one cut-off area until the next Supply phase."

    def blank(self) -> list[int]:
        return []

    def grammar(self) -> list[Verb[list[int]]]:
        return [Verb("supply", "Drop supplies", [self._areas], self._drop, 0, ("drop",))]

    def describe(self, plan: list[int]) -> list[str]:
        return [
            f"Supplies are dropped on {telling.places(self.kit, plan)}." if plan else "No drop."
        ]

    def _areas(self, plan: list[int], args: Args) -> Shape:
        kit, front = self.kit, self.front
        offered = [
            choices.area(kit, at, listed(it.name for it in front.at(at, ALLIED)))
            for at in self.areas
        ]
        missions = len(front.available(kit, ALLIED, Kind.AIR))
        return PickSome(
            "Areas", offered, "17.21", lead="on", leads=("to",), most=min(missions, len(offered))
        )

    def _drop(self, plan: list[int], args: Args) -> None:
        plan[:] = map(int, args[0])
