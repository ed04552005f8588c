"""Changing standing orders, at any time."""

from games.core.decisions import Verb
from games.core.orders import Args
from games.core.policies import OFF, PolicyOrders
from games.core.shapes import Choice, PickOne, Shape
from games.core.standing import Standing, StandingOrders
from games.nightfighter import policies
from games.nightfighter.kit import Kit
from games.nightfighter.policies import POLICIES, SHIELD, WAKES
from games.nightfighter.terms import REACTIONS, Jamming
from games.nightfighter.view import SortieView


class PilotOrders(PolicyOrders):
    example = "carry on until anything is found; policy attack fire"

    def __init__(self, kit: Kit, view: SortieView) -> None:
        arises = {
            "follow": kit.teaches(REACTIONS),
            "corkscrew": kit.has_intruders,
            "ai": kit.conditions.ai_jamming is not Jamming.NONE,
            "handoff": bool(kit.searchlights),
        }
        own = {name: policy for name, policy in POLICIES.items() if arises.get(name, True)}
        super().__init__(view, view.standing, own, WAKES)


class UmpireOrders(PolicyOrders):
    """A tie between unseen bombers cannot be asked without showing that there is one."""

    example = "shield none"

    def __init__(self, view: SortieView) -> None:
        super().__init__(view, view.standing, {}, {})
        self.view = view

    def grammar(self) -> list[Verb[StandingOrders]]:
        return [Verb(SHIELD, "Shield a bomber in ties", [self._bomber], self._shield, key=0)]

    def words(self, subject: str, order: Standing) -> str:
        return policies.in_words(subject, order)

    def describe(self, plan: StandingOrders) -> list[str]:
        return super().describe(plan) or ["Ties between bombers go by lot."]

    def _bomber(self, plan: StandingOrders, args: Args) -> Shape:
        flying = [Choice(str(it.id), it.name, it.hex) for it in self.view.bombers if it.flying]
        return PickOne("Bomber", [*flying, Choice(OFF, "None", "Ties go by lot")], "5.0")

    def _shield(self, plan: StandingOrders, args: Args) -> None:
        plan[SHIELD] = Standing(args[0][0])
        if args[0] == (OFF,):
            del plan[SHIELD]
