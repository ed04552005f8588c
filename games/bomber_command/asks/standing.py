"""Changing standing orders, at any time."""

from msgspec.structs import replace

from games.bomber_command import policies
from games.bomber_command.asks.base import card_choice, card_modes, mode_in_words
from games.bomber_command.cards import CARDS
from games.bomber_command.kit import Kit
from games.bomber_command.policies import POLICIES, STOPS, WAKES
from games.bomber_command.terms import DOWNFALL
from games.bomber_command.view import NightView
from games.core.decisions import Decision, Verb
from games.core.orders import Answer, Args, Order
from games.core.seats import Seat
from games.core.shapes import Choice, PickOne, PickSome, Shape
from games.core.standing import CARRY_ON, Standing, StandingOrders
from games.core.words import capitalised

GAME, TURN, OFF = "game", "turn", "off"
NOT_YOURS = "That choice is the other side's, so you cannot be asked at it."
STOP_ASKING = ("stop asking", "stop asking me", "don't ask", "don't ask me")


def subject_in_words(seat: Seat, subject: str, order: Standing) -> str:
    kind, _, name = subject.partition(":")
    if kind == "card":
        return f"{CARDS[int(name)].name} is {mode_in_words(int(name), order.value)}"
    if kind == CARRY_ON:
        return f"From the next prompt, skip routine ones until {WAKES[order.value].label}"
    if kind == "ask":
        return f"Ask me at {STOPS[name].label}"
    policy = POLICIES[seat][subject]
    return f"{policy.label}: {policy.values[order.value]}"


class Orders(Decision[StandingOrders]):
    title, example = "Standing orders", "carry on until bombs fall; ask first attack for this turn"

    def __init__(self, kit: Kit, view: NightView) -> None:
        super().__init__(view)
        assert view.seat is not None
        self.kit, self.view, self.seat = kit, view, view.seat
        self.policies = {
            name: policy
            for name, policy in POLICIES[self.seat].items()
            if view.scenario == DOWNFALL or not policy.downfall
        }

    def question(self) -> str:
        return "These act for you when you are not asked, so that the game need not wait."

    def blank(self) -> StandingOrders:
        return dict(self.view.standing)

    def grammar(self) -> list[Verb[StandingOrders]]:
        return [
            Verb("card", "A card's order", [self._card, self._mode, self._scope], self._order, 1),
            Verb("carry", "Carry on until…", [self._wake], self._carry, key=0),
            Verb("ask", "Ask me at…", [self._stops, self._scope], self._ask, aliases=("ask me",)),
            Verb(
                "unask", "Stop asking me at…", [self._set_stops], self._unask, aliases=STOP_ASKING
            ),
            Verb("policy", "A policy", [self._policy, self._scope], self._adopt, 1),
            Verb("briefly", "These changes for this turn only", [], self._this_turn_only),
        ]

    def describe(self, plan: StandingOrders) -> list[str]:
        defaults = {policies.card_subject(card): Standing(policies.AUTO) for card in self.view.hand}
        defaults |= {name: Standing(next(iter(it.values))) for name, it in self.policies.items()}
        return [
            subject_in_words(self.seat, subject, order)
            + ("." if order.until is None else f", until the end of turn {order.until}.")
            for subject, order in (defaults | plan).items()
        ]

    def portable(self, draft: Answer) -> Answer:
        """The stops and policies that hold for the whole game."""
        lasting = {subject: it.value for subject, it in self.plan(draft).items() if not it.until}
        stops = [name for name in STOPS if policies.stop_subject(name) in lasting]
        chosen = [name for name in self.policies if name in lasting and name != "finish"]
        return (
            *[Order.of("ask", stops, GAME)] * bool(stops),
            *(Order.of("policy", f"{name} {lasting[name]}", GAME) for name in chosen),
        )

    def _wake(self, plan: StandingOrders, args: Args) -> Shape:
        choices = [
            Choice(name, capitalised(wake.label), aliases=(wake.label.removeprefix("the "),))
            for name, wake in WAKES.items()
        ]
        off = Choice(OFF, "Off", "Ask me every turn")
        leads = ("on", "until", "on till", "on to")
        return PickOne("Carry on until", [*choices, off], lead="on until", leads=leads)

    def _carry(self, plan: StandingOrders, args: Args) -> None:
        plan[CARRY_ON] = Standing(args[0][0])
        if args[0] == (OFF,):
            del plan[CARRY_ON]

    def _scope(self, plan: StandingOrders, args: Args) -> Shape:
        choices = [Choice(GAME, "The rest of the game"), Choice(TURN, "This turn")]
        return PickOne("For how long", choices, lead="for", default=(GAME,), assumed=True)

    def _scoped(self, value: str, args: Args) -> Standing:
        order = Standing(value)
        return replace(order, until=max(self.view.turn, 1)) if args[-1] == (TURN,) else order

    def _card(self, plan: StandingOrders, args: Args) -> Shape:
        return PickOne("Card", [card_choice(self.kit, number) for number in self.view.hand])

    def _mode(self, plan: StandingOrders, args: Args) -> Shape:
        return PickOne("When", card_modes(self.kit, self.view, int(args[0][0])), lead="on")

    def _order(self, plan: StandingOrders, args: Args) -> None:
        subject = policies.card_subject(int(args[0][0]))
        plan[subject] = self._scoped(args[1][0], args)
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
        plan |= {policies.stop_subject(name): self._scoped("stop", args) for name in args[0]}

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

    def _policy(self, plan: StandingOrders, args: Args) -> Shape:
        choices = [
            Choice(
                f"{name} {value}",
                f"{policy.label}: {value}",
                words + " (now)" * (policies.policy(plan, self.seat, name) == value),
            )
            for name, policy in self.policies.items()
            for value, words in policy.values.items()
        ]
        return PickOne("Policy", choices)

    def _adopt(self, plan: StandingOrders, args: Args) -> None:
        name, value = args[0][0].split()
        plan[name] = self._scoped(value, args)

    def _this_turn_only(self, plan: StandingOrders, args: Args) -> None:
        for subject, order in plan.items():
            if self.view.standing.get(subject) != order:
                plan[subject] = self._scoped(order.value, ((TURN,),))
