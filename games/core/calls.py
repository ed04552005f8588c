"""Small choices from lists that the rules draw up: put to a seat, or else made by policy."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import Struct

from games.core.decisions import Decision, Verb
from games.core.hexes import Spot
from games.core.orders import Answer, Args, Order
from games.core.policies import ASK, Policy
from games.core.seats import Seat
from games.core.shapes import Choice, PickOne, Shape
from games.core.state import Question, State, Step
from games.core.views import View
from games.core.words import squash

Picks = dict[str, str]
"""The value picked for each call, by its key."""


class Offer(Struct, frozen=True):
    """`weight` is how much the seat's policy favours it. `spot` is a place for a map to show.

    One that `declines` is what an empty answer, such as a typed “no”, means.
    """

    value: str
    label: str
    note: str = ""
    weight: int = 1
    spot: Spot | None = None
    declines: bool = False


class Call(Struct, frozen=True):
    key: str
    label: str
    rule: str
    offers: tuple[Offer, ...]

    @property
    def favourite(self) -> str:
        return max(self.offers, key=lambda offer: offer.weight).value


class Docket(Struct, frozen=True):
    """The calls of one prompt. It is shown only to the seat that is asked."""

    title: str
    question: str
    calls: tuple[Call, ...]

    @property
    def open(self) -> list[Call]:
        return [call for call in self.calls if len(call.offers) > 1]

    def favourites(self) -> Answer:
        return tuple(Order.of("pick", call.key, call.favourite) for call in self.open)


class Put(Question, tag="put"):
    """Takes a seat's picks for the step beneath it."""

    docket: Docket

    def answer(self, state: Any, seat: Seat, plan: Picks) -> None:  # noqa: ANN401
        state.stack[-1].picks = plan


class Choosing(Step, kw_only=True):
    """Poses its calls, and settles them once they have been picked.

    Each game narrows `state` to its own.
    """

    title: ClassVar[str]

    picks: Picks | None = None

    @abstractmethod
    def pose(self, state: Any) -> list[Call]:  # noqa: ANN401
        """The calls, with every legal offer."""

    @abstractmethod
    def question(self, state: Any) -> str:  # noqa: ANN401
        """What is asked, in a sentence or two."""

    @abstractmethod
    def chooser(self, state: Any, calls: list[Call]) -> Seat | None:  # noqa: ANN401
        """Who is asked, if anyone. That must not depend on a secret."""

    def by_policy(self, state: Any, call: Call) -> str:  # noqa: ANN401
        return call.favourite

    @abstractmethod
    def settle(self, state: Any, picks: Picks) -> None:  # noqa: ANN401
        """Carry out the picks."""

    def run(self, state: Any) -> None:  # noqa: ANN401
        if self.picks is not None:
            self.settle(state, self.picks)
            return
        calls = self.pose(state)
        if seat := self.chooser(state, calls):
            docket = Docket(self.title, self.question(state), tuple(calls))
            state.then(Put(seats=[seat], docket=docket), self)
        else:
            self.settle(state, {call.key: self.by_policy(state, call) for call in calls})


class ByPolicy(Choosing, kw_only=True):
    """A choice that a seat's policy on `subject` makes, unless it wants to be asked.

    A `window` is for cards in a hand, so such a seat is asked whatever it holds.
    """

    policies: ClassVar[Mapping[str, Policy]]
    subject: ClassVar[str]
    window: ClassVar[bool] = False

    @abstractmethod
    def seat(self, state: Any) -> Seat:  # noqa: ANN401
        """Whose choice it is."""

    def policy(self, state: State) -> str:
        orders = state.standing.get(self.seat(state), {})
        return self.policies[self.subject].held(orders, self.subject)

    def chooser(self, state: Any, calls: list[Call]) -> Seat | None:  # noqa: ANN401
        wanted = state.strict or self.policy(state) == ASK
        choice = self.window or any(len(call.offers) > 1 for call in calls)
        return self.seat(state) if wanted and choice else None


class Calls(Decision[Picks]):
    """A call that is not picked is declined if it can be, and otherwise goes to its favourite."""

    def __init__(self, view: View, docket: Docket) -> None:
        super().__init__(view)
        self.docket, self.title, self.open = docket, docket.title, docket.open
        self.calls = {call.key: call for call in docket.calls}
        if self.open:
            which = f"{self.open[0].label} " * (len(self.open) > 1)
            self.example = f"{which}{self.open[0].offers[-1].label}"

    def question(self) -> str:
        if self.open:
            return self.docket.question
        return "You have no choice here. You are asked so that nobody else can tell."

    def blank(self) -> Picks:
        return {
            key: next((it.value for it in call.offers if it.declines), call.favourite)
            for key, call in self.calls.items()
        }

    def grammar(self) -> list[Verb[Picks]]:
        verb = Verb("pick", "Change", [self._call, self.offer_shape], self._pick, key=1)
        return [verb] if self.open else []

    def describe(self, plan: Picks) -> list[str]:
        return [
            f"{self.calls[key].label}: {offer.label}{f' ({offer.note})' * bool(offer.note)}."
            for key, offer in self.picked(plan).items()
        ]

    def picked(self, plan: Picks) -> dict[str, Offer]:
        return {
            key: next(offer for offer in call.offers if offer.value == plan[key])
            for key, call in self.calls.items()
        }

    def _call(self, plan: Picks, args: Args) -> Shape:
        now = self.picked(plan)
        choices = [Choice(it.key, it.label, f"Now: {now[it.key].label}") for it in self.open]
        only = choices[0].values if len(choices) == 1 else None
        return PickOne("Which to change", choices, default=only, assumed=bool(only))

    def offer_shape(self, plan: Picks, args: Args) -> Shape:
        call, choices = self.calls[args[0][0]], []
        taken = {squash(name) for it in call.offers for name in (it.value, it.label)}
        for offer in call.offers:
            names = (name for name in self.short_names(call, offer) if squash(name) not in taken)
            choices.append(Choice(offer.value, offer.label, offer.note, tuple(names)))
        return PickOne(call.label, choices, call.rule, chosen=(plan[call.key],))

    def short_names(self, call: Call, offer: Offer) -> list[str]:
        """The first words of its label, such as `fire`, and `yes`."""
        words = offer.label.split()
        names = [" ".join(words[:length]) for length in range(1, len(words))]
        return names + ["yes"] * (not offer.declines and any(it.declines for it in call.offers))

    def _pick(self, plan: Picks, args: Args) -> None:
        plan[args[0][0]] = args[1][0]
