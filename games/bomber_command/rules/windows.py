"""6.2: card windows, replies, and who is stopped for them.

Whether a seat is asked depends on the pace, its own stops and public facts, never on its hand.
"""

from collections.abc import Callable
from typing import Any

from games.bomber_command import card_policy, card_rules, policies, routes
from games.bomber_command.asks import decision_for
from games.bomber_command.asks.base import Plan
from games.bomber_command.asks.cardplay import CardsPlan
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import CARDS, DROPPED_GUARD, play_name, use_of
from games.bomber_command.night import Moment, Night, Query
from games.bomber_command.pieces import Play
from games.bomber_command.terms import BRITISH, GERMAN, NATION, SIDES, Phase, enemy
from games.bomber_command.view import Ask, Asked, When
from games.bomber_command.viewing import shown, view_of
from games.core.decisions import Decision
from games.core.dice import Modifier
from games.core.orders import Answer, Refusal
from games.core.seats import Seat
from games.core.standing import Standing
from games.core.state import Step
from games.core.words import listed

Handler = Callable[[Night, Play], None]

HANDLERS: dict[Effect, Handler] = {}
"""An effect with no handler waits in its window's `plays` for the step that follows."""

_OWN_CARDS = {
    (card.side, when) for card in CARDS.values() for use in card.uses for when in use.windows
}
_OPEN_TO_BOTH = (When.PHASE, When.SCRAMBLE, When.RAID_MOVE, When.BOMB_DROP, When.RECOVERY)


def handles(*effects: Effect) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(effects, handler))
        return handler

    return register


def stops(night: Night, seat: Seat, stop: str) -> bool:
    orders = night.standing.get(seat, {})
    first = stop == "attack" and night.attacks_this_turn <= 1
    return (
        night.strict
        or policies.stop_subject(stop) in orders
        or (first and policies.stop_subject("first attack") in orders)
    )


def policy(night: Night, seat: Seat, name: str) -> str:
    return policies.policy(night.standing.get(seat, {}), seat, name)


def open_window(night: Night, moment: Moment, first: Seat, *closing: Step) -> None:
    """The side that rolls plays first. The first closing step takes the moment off."""
    night.moments.append(moment)
    night.then(Window(first), *closing)


def card_modifiers(night: Night, moment: Moment, target: str = "") -> list[Modifier]:
    """6.2.1"""
    bombing = night.bombing if night.resolving else None
    return [
        Modifier(card_rules.amount(play, night.turn, night.sky, bombing), CARDS[play.card].name)
        for play in moment.plays
        if use_of(play).effect is Effect.MODIFY and play.target == target
    ]


def played(moment: Moment, effect: Effect) -> list[Play]:
    return [play for play in moment.plays if use_of(play).effect is effect]


def discard(night: Night, card: int) -> None:
    side = CARDS[card].side
    del night.decks[side].hand[card]
    night.decks[side].discards.append(card)
    night.standing.get(side, {}).pop(policies.card_subject(card), None)


def take_back(night: Night, card: int) -> None:
    side = CARDS[card].side
    night.decks[side].discards.remove(card)
    night.decks[side].hand[card] = night.turn
    text = f"{CARDS[card].name} goes back to {NATION[side]}'s hand."
    night.announce("card returned", text, minor=True)


def decision_of(night: Night, query: Query, seat: Seat) -> Decision[Any]:
    """What the seat would be asked by this query."""
    view = view_of(night, seat)
    view.ask = query.ask(night, seat)
    return decision_for(night.kit, view)


class Window(Step, tag="window"):
    """The sides play in turn until both have passed."""

    seat: Seat
    passes: int = 0

    def run(self, night: Night) -> None:
        moment = night.moment
        if moment.interrupted:
            moment.interrupted, self.passes = False, 0
        shut = night.closing and moment.when not in card_rules.AT_THE_CLOSE
        if self.passes == len(SIDES) or moment.cancelled or shut:
            return
        if self._asked(night):
            night.then(AskCards(seats=[self.seat], passes=self.passes))
        elif play := self._standing_play(night):
            night.then(Announce(play, standing=True), Window(enemy(self.seat)))
        else:
            night.then(Window(enemy(self.seat), self.passes + 1))

    def _asked(self, night: Night) -> bool:
        moment, german = night.moment, self.seat == GERMAN
        when, attack = moment.when, moment.attack
        if when not in _OPEN_TO_BOTH and (self.seat, when) not in _OWN_CARDS:
            return False
        if german and when in (When.ATTACK, When.INFILTRATION) and night.pausing:
            return True
        damage = german and attack is not None and attack.unit is not None
        could_act = bool(night.decks[self.seat].hand) or damage
        return could_act and stops(night, self.seat, policies.STOP_AT[when])

    def _standing_play(self, night: Night) -> Play | None:
        when = night.moment.when
        uses = (use for card in night.decks[self.seat].hand for use in CARDS[card].uses)
        if any(when in card_policy.windows_of(use) for use in uses):
            return card_policy.next_play(night.kit, view_of(night, self.seat))
        return None


class CloseWindow(Step, tag="close window"):
    def run(self, night: Night) -> None:
        night.moments.pop()


def arm(night: Night, seat: Seat, plan: Plan) -> None:
    """Standing orders given in a prompt last for its turn."""
    for card, order in plan.armed.items():
        subject = policies.card_subject(card)
        night.standing.setdefault(seat, {})[subject] = Standing(order, night.turn)


class AskCards(Query, tag="ask cards"):
    """With `passes` None it is a prompt of its own, and no window goes on after it."""

    passes: int | None = None

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.CARDS, Phase.DRAW if self.passes is None else "")

    def answer(self, night: Night, seat: Seat, plan: CardsPlan) -> None:
        arm(night, seat, plan)
        if night.moment.attack and plan.spend is not None:
            night.moment.attack.spending = plan.spend
        if self.passes is not None:
            passes = int(night.pausing) if plan.plays else self.passes + 1
            night.then(Window(enemy(seat), passes))
        night.then(*(Announce(play) for play in plan.plays))


class Announce(Step, tag="announce"):
    play: Play
    standing: bool = False

    def run(self, night: Night) -> None:
        card = CARDS[self.play.card]
        view = view_of(night, card.side)
        if card.number not in view.hand or self.play not in card_rules.legal(
            night.kit, view, card.number
        ):
            night.moment.interrupted = True
            night.tell((card.side,), "card kept", f"{card.name} no longer applies, so you keep it.")
        elif card.number == DROPPED_GUARD and not self._homebound(night):
            night.moment.interrupted = True
            text = "Germany shows Dropped Guard, but keeps it: this raid is not homebound."
            night.announce("card kept", text, "6.2")
        else:
            _show(night, self.play, standing=self.standing)
            night.moments.append(Moment(When.REPLY, card=self.play))
            night.then(Reply(enemy(card.side)), TakeEffect())

    def _homebound(self, night: Night) -> bool:
        attack = night.moment.attack
        assert attack is not None
        raid = night.raids[attack.raid]
        attack.outbound = not routes.homebound(night.kit, raid.plot, raid.at)
        return not attack.outbound


def _show(night: Night, play: Play, *, standing: bool) -> None:
    card = CARDS[play.card]
    discard(night, card.number)
    target = shown(night, play, None).target.replace("@", " at ")
    if target:
        target = f" on raid {target}" if target in night.raids else f" on {target}"
    night.announce("card", f"{NATION[card.side]} plays {play_name(play)}{target}. {card.text}")
    if standing:
        night.tell((card.side,), "receipt", f"Your standing order played {card.name}.", minor=True)


class Reply(Step, tag="reply"):
    """6.2.2, 6.2.3: the one chance to cancel a card. A cancellation cannot be answered."""

    seat: Seat

    def run(self, night: Night) -> None:
        hand, played_card = night.decks[self.seat].hand, night.moment.card
        assert played_card is not None
        offered = (
            policy(night, self.seat, "pairs") == "offer"
            and CARDS[played_card.card].major
            and night.phase != Phase.BOMBING
            and len(hand) > 1
        )
        if offered or (hand and stops(night, self.seat, "card")):
            night.then(AskReply(seats=[self.seat]))
            return
        view = view_of(night, self.seat)
        named = card_policy.next_play(night.kit, view)
        pair = [] if named else card_policy.pair_to_spend(night.kit, view)
        _cancel(night, self.seat, [named.card] if named else pair, standing=True)


class AskReply(Query, tag="ask reply"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.REPLY)

    def answer(self, night: Night, seat: Seat, plan: list[int]) -> None:
        _cancel(night, seat, plan, standing=False)


def _cancel(night: Night, seat: Seat, cards: list[int], *, standing: bool) -> None:
    if not cards or night.moment.card is None:
        return
    night.moment.cancelled = True
    for card in cards:
        discard(night, card)
    names = listed(CARDS[card].name for card in cards)
    text = f"{NATION[seat]} cancels {CARDS[night.moment.card.card].name} with {names}."
    night.announce("cancelled", text, "6.2.2" if len(cards) == 1 else "6.2.3")
    if standing:
        night.tell((seat,), "receipt", f"Your standing order played {names}.", minor=True)


class TakeEffect(Step, tag="take effect"):
    def run(self, night: Night) -> None:
        reply = night.moments.pop()
        assert reply.card is not None
        if reply.cancelled:
            night.moment.interrupted = True
            return
        night.moment.plays.append(reply.card)
        if handler := HANDLERS.get(use_of(reply.card).effect):
            handler(night, reply.card)


class CardQuery(Query, kw_only=True):
    """A prompt whose cards are played first, each open to a reply, before its other orders.

    Those wait in `rest`. If a card is cancelled they come back to `giver` as a draft. With no
    seat to ask, it obeys `rest` at once.
    """

    giver: Seat | None = None
    rest: Answer = ()

    def answer(self, night: Night, seat: Seat, plan: Plan) -> None:
        if plan.plays:
            self.giver, self.rest = seat, tuple(plan.rest)
            night.moment.interrupted = False
            night.then(*(Announce(play) for play in plan.plays), self)
        else:
            arm(night, seat, plan)
            self.carry_out(night, plan)

    def run(self, night: Night) -> None:
        assert self.giver is not None
        try:
            plan = decision_of(night, self, self.giver).read(self.rest)
        except Refusal:
            plan = None
        if plan is None or night.moment.interrupted:
            self.seats.append(self.giver)
            night.then(self)
        else:
            self.answer(night, self.giver, plan)

    def carry_out(self, night: Night, plan: Any) -> None:  # noqa: ANN401 - each has its own plan
        """Close the moment and obey the orders."""


def phase_window(night: Night, first: Seat = BRITISH, when: When = When.PHASE) -> None:
    """6.2: a chance for the cards that can be played at any time."""
    open_window(night, Moment(when), first, CloseWindow())
