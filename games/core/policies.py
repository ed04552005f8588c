"""Policies, the standing orders that pick one of a few ways to meet a situation."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Order
from games.core.seats import Seat
from games.core.shapes import Choice, PickOne, Shape
from games.core.standing import CARRY_ON, Standing, StandingOrders, Wake
from games.core.state import State
from games.core.views import View
from games.core.words import capitalised

GAME, TURN, OFF = "game", "turn", "off"
ASK = "ask"
"""The value of a policy that leaves the choice to its player."""


class Policy(NamedTuple):
    """`values` gives each choice in words. The first is the default."""

    label: str
    values: dict[str, str]

    def held(self, orders: StandingOrders, name: str) -> str:
        return orders[name].value if name in orders else next(iter(self.values))


def in_words(
    policies: Mapping[str, Policy], wakes: Mapping[str, Wake], subject: str, order: Standing
) -> str:
    if subject == CARRY_ON:
        return f"From the next prompt, skip routine ones until {wakes[order.value].label}"
    return f"{policies[subject].label}: {policies[subject].values[order.value]}"


def expire(state: State, words: Callable[[Seat, str, Standing], str]) -> None:
    """Drop the orders whose last turn this is, each with a note to its owner."""
    for seat, orders in state.standing.items():
        for subject, order in list(orders.items()):
            if order.until is not None and order.until <= state.turn:
                del orders[subject]
                text = f"Expired: {words(seat, subject, order)}."
                state.tell((seat,), "order expired", text, minor=True)


class PolicyOrders(Decision[StandingOrders]):
    """Changing standing orders, at any time. A game adds verbs for its other subjects."""

    title = "Standing orders"

    def __init__(
        self,
        view: View,
        held: StandingOrders,
        policies: Mapping[str, Policy],
        wakes: Mapping[str, Wake],
    ) -> None:
        super().__init__(view)
        self.held, self.policies, self.wakes = held, policies, wakes

    def question(self) -> str:
        return "These act for you when you are not asked, so that the game need not wait."

    def blank(self) -> StandingOrders:
        return dict(self.held)

    def grammar(self) -> list[Verb[StandingOrders]]:
        verbs: list[Verb[StandingOrders]] = []
        if self.wakes:
            verbs.append(Verb("carry", "Carry on until…", [self._wake], self._carry, key=0))
        if self.policies:
            verbs.append(Verb("policy", "A policy", [self._policy, self.scope], self._adopt, 1))
        return [*verbs, Verb("briefly", "These changes for this turn only", [], self._briefly)]

    def defaults(self) -> StandingOrders:
        return {name: Standing(policy.held({}, name)) for name, policy in self.policies.items()}

    def words(self, subject: str, order: Standing) -> str:
        return in_words(self.policies, self.wakes, subject, order)

    def describe(self, plan: StandingOrders) -> list[str]:
        return self.in_force(self.defaults() | plan)

    def in_force(self, orders: StandingOrders) -> list[str]:
        return [
            self.words(subject, order)
            + ("." if order.until is None else f", until the end of turn {order.until}.")
            for subject, order in orders.items()
        ]

    def portable(self, draft: Answer) -> Answer:
        """The policies that hold for the whole game."""
        return tuple(
            Order.of("policy", f"{name} {order.value}", GAME)
            for name, order in self.plan(draft).items()
            if name in self.policies and not order.until
        )

    def scope(self, plan: StandingOrders, args: Args) -> Shape:
        choices = [Choice(GAME, "The rest of the game"), Choice(TURN, "This turn")]
        return PickOne("For how long", choices, lead="for", default=(GAME,), assumed=True)

    def scoped(self, value: str, args: Args) -> Standing:
        order = Standing(value)
        return replace(order, until=max(self._view.turn, 1)) if args[-1] == (TURN,) else order

    def _wake(self, plan: StandingOrders, args: Args) -> Shape:
        choices = [
            Choice(name, capitalised(wake.label), aliases=(wake.label.removeprefix("the "),))
            for name, wake in self.wakes.items()
        ]
        off = Choice(OFF, "Off", "Ask me every turn")
        leads = ("on", "until", "on till", "on to")
        return PickOne("Carry on until", [*choices, off], lead="on until", leads=leads)

    def _carry(self, plan: StandingOrders, args: Args) -> None:
        plan[CARRY_ON] = Standing(args[0][0])
        if args[0] == (OFF,):
            del plan[CARRY_ON]

    def _policy(self, plan: StandingOrders, args: Args) -> Shape:
        choices = [
            Choice(
                f"{name} {value}",
                f"{policy.label}: {value}",
                words + " (now)" * (policy.held(plan, name) == value),
            )
            for name, policy in self.policies.items()
            for value, words in policy.values.items()
        ]
        return PickOne("A policy to change", choices)

    def _adopt(self, plan: StandingOrders, args: Args) -> None:
        name, value = args[0][0].split()
        plan[name] = self.scoped(value, args)

    def _briefly(self, plan: StandingOrders, args: Args) -> None:
        for subject, order in plan.items():
            if self.held.get(subject) != order:
                plan[subject] = self.scoped(order.value, ((TURN,),))
