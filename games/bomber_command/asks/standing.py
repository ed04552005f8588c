"""Changing standing orders, at any time."""

from games.bomber_command import policies
from games.bomber_command.asks.base import card_choice, card_modes, mode_in_words
from games.bomber_command.cards import CARDS
from games.bomber_command.kit import Kit
from games.bomber_command.policies import POLICIES, STOPS, WAKES
from games.bomber_command.terms import DOWNFALL
from games.bomber_command.view import NightView
from games.core.decisions import Verb
from games.core.orders import Answer, Args, Order
from games.core.policies import GAME, PolicyOrders, in_words
from games.core.seats import Seat
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.standing import Standing, StandingOrders
from games.core.words import capitalised

NOT_YOURS = "That choice is the other side's, so you cannot be asked at it."
STOP_ASKING = ("stop asking", "stop asking me", "don't ask", "don't ask me")


def subject_in_words(seat: Seat, subject: str, order: Standing) -> str:
    kind, _, name = subject.partition(":")
    if kind == "card":
        return f"{CARDS[int(name)].name} is {mode_in_words(int(name), order.value)}"
    if kind == "ask":
        return f"Ask me at {STOPS[name].label}"
    return in_words(POLICIES[seat], WAKES, subject, order)


class Orders(PolicyOrders):
    example = "carry on until bombs fall; ask first attack for this turn"

    def __init__(self, kit: Kit, view: NightView) -> None:
        assert view.seat is not None
        self.kit, self.view, self.seat = kit, view, view.seat
        own = {
            name: policy
            for name, policy in POLICIES[self.seat].items()
            if view.scenario == DOWNFALL or name not in policies.DOWNFALL_ONLY
        }
        super().__init__(view, view.standing, own, WAKES)

    def grammar(self) -> list[Verb[StandingOrders]]:
        carry, *rest = super().grammar()
        return [
            Verb("card", "A card's order", [self._card, self._mode, self.scope], self._order, 1),
            carry,
            Verb("ask", "Ask me at…", [self._stops, self.scope], self._ask, aliases=("ask me",)),
            Verb(
                "unask", "Stop asking me at…", [self._set_stops], self._unask, aliases=STOP_ASKING
            ),
            *rest,
        ]

    def defaults(self) -> StandingOrders:
        cards = {policies.card_subject(card): Standing(policies.AUTO) for card in self.view.hand}
        return cards | super().defaults()

    def words(self, subject: str, order: Standing) -> str:
        return subject_in_words(self.seat, subject, order)

    def portable(self, draft: Answer) -> Answer:
        """The stops and policies that hold for the whole game."""
        lasting = {subject: it.value for subject, it in self.plan(draft).items() if not it.until}
        stops = [name for name in STOPS if policies.stop_subject(name) in lasting]
        chosen = [name for name in self.policies if name in lasting and name != "finish"]
        return (
            *[Order.of("ask", stops, GAME)] * bool(stops),
            *(Order.of("policy", f"{name} {lasting[name]}", GAME) for name in chosen),
        )

    def _card(self, plan: StandingOrders, args: Args) -> Shape:
        return PickOne("Card", [card_choice(self.kit, number) for number in self.view.hand])

    def _mode(self, plan: StandingOrders, args: Args) -> Shape:
        return PickOne("When", card_modes(self.kit, self.view, int(args[0][0])), lead="on")

    def _order(self, plan: StandingOrders, args: Args) -> None:
        subject = policies.card_subject(int(args[0][0]))
        plan[subject] = self.scoped(args[1][0], args)
        if args[1][0] == policies.AUTO:
            del plan[subject]

    def _stop_choices(self) -> list[Choice]:
        return [
            Choice(name, capitalised(stop.label), barred=NOT_YOURS * (self.seat not in stop.seats))
            for name, stop in STOPS.items()
        ]

    def _stops(self, plan: StandingOrders, args: Args) -> Shape:
        choices = [
            it._replace(note="Set now" * (policies.stop_subject(it.value) in plan))
            for it in self._stop_choices()
        ]
        none = Choice("none", "Nothing", barred="To be asked at nothing, give “unask all”.")
        return PickSome("Ask me at", choices, lead="at", most=len(STOPS), unlisted=lambda: [none])

    def _ask(self, plan: StandingOrders, args: Args) -> None:
        plan |= {policies.stop_subject(name): self.scoped("stop", args) for name in args[0]}

    def _set_stops(self, plan: StandingOrders, args: Args) -> Shape:
        names = tuple(name for name in STOPS if policies.stop_subject(name) in plan)
        choices = [
            it._replace(barred="You are not being asked at that." * (it.value not in names))
            for it in self._stop_choices()
        ]
        every = Choice("all", "All", members=names, barred="You have set no stop." * (not names))
        return PickSome("Stops", choices, lead="at", most=len(STOPS), unlisted=lambda: [every])

    def _unask(self, plan: StandingOrders, args: Args) -> None:
        for name in args[0]:
            del plan[policies.stop_subject(name)]
