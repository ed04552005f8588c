"""3.7, 6.1: dealing and drawing."""

from games.bomber_command.asks.hands import DEALT, HAND, DrawPlan
from games.bomber_command.cards import CARDS
from games.bomber_command.night import Night, Query
from games.bomber_command.policies import card_subject
from games.bomber_command.rules.windows import discard
from games.bomber_command.terms import BRITISH, DOWNFALL, GERMAN, NATION, SIDES, Phase
from games.bomber_command.view import Ask, Asked
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import counted, listed


def draw(night: Night, seat: Seat, count: int) -> None:
    """6.1: a deck that runs out stays out."""
    deck = night.decks[seat]
    cards = [night.dice.draw(deck.pile, f"deck:{seat}") for _ in deck.pile[:count]]
    deck.hand |= dict.fromkeys(cards, night.turn)
    if cards:
        night.tell((seat,), "drew", f"You draw {listed(CARDS[card].name for card in cards)}.")


class Deal(Step, tag="deal"):
    def run(self, night: Night) -> None:
        if night.scenario == DOWNFALL:
            night.then(PickCard(seats=[BRITISH]))
        else:
            _deal(night, list(SIDES))


def _deal(night: Night, seats: list[Seat]) -> None:
    for seat in seats:
        draw(night, seat, DEALT)
    night.then(Keep(seats=seats), PutBack())


class PickCard(Query, tag="pick card"):
    """3.7.1"""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.PICK)

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        if plan:
            night.decks[seat].pile.remove(int(plan[0]))
            night.decks[seat].hand[int(plan[0])] = night.turn
            night.announce("picked", "Britain picks a bombing card, and draws four more.", "3.7.1")
            draw(night, seat, HAND - 1)
        _deal(night, [GERMAN] if plan else list(SIDES))


class Keep(Query, tag="keep"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.KEEP)

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        deck = night.decks[seat]
        deck.sealed = ([card for card in deck.hand if str(card) not in plan], 0)


class PutBack(Step, tag="put back"):
    def run(self, night: Night) -> None:
        for seat, deck in night.decks.items():
            for card in deck.sealed[0] if deck.sealed else ():
                del deck.hand[card]
                night.standing.get(seat, {}).pop(card_subject(card), None)
                deck.pile.append(card)
            deck.pile.sort()
            deck.sealed = None


class DrawPhase(Step, tag="draw phase"):
    """Both sides choose at once, and the discards are shown together."""

    def run(self, night: Night) -> None:
        night.phase = Phase.DRAW
        seats = [seat for seat, deck in night.decks.items() if deck.hand or deck.pile]
        if seats:
            night.then(Draw(seats=seats), Exchange())


class Draw(Query, tag="draw"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.DRAW)

    def answer(self, night: Night, seat: Seat, plan: DrawPlan) -> None:
        night.decks[seat].sealed = (plan.discards, plan.count)


class Exchange(Step, tag="exchange"):
    def run(self, night: Night) -> None:
        for seat, deck in night.decks.items():
            discards, count = deck.sealed or ([], 0)
            deck.sealed = None
            for card in discards:
                discard(night, card)
            names = listed(CARDS[card].name for card in discards)
            drawn = counted(count, "card") if count else "nothing"
            did = [f"discards {names}"] * bool(discards) + [f"draws {drawn}"]
            night.announce("exchange", f"{NATION[seat]} {', and '.join(did)}.", minor=True)
            draw(night, seat, count)
