"""Small choices: put to a seat where one is to be asked, and otherwise made by policy."""

from typing import ClassVar

from games.core.seats import Seat
from games.core.state import Question, Step
from games.nightfighter import policies
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import UMPIRE
from games.nightfighter.view import Ask, Asked, Call, Offer

Picks = dict[str, str]


class Asking(Question, kw_only=True):
    def ask(self, seat: Seat) -> Ask:
        raise NotImplementedError


class Put(Asking, tag="put"):
    """Takes a seat's picks for the step beneath it."""

    asked: Ask

    def ask(self, seat: Seat) -> Ask:
        return self.asked

    def answer(self, sortie: Sortie, seat: Seat, picks: Picks) -> None:
        sortie.stack[-1].picks = picks


class Choosing(Step, kw_only=True):
    """Poses its calls, and settles them once they have been picked."""

    title: ClassVar[str]

    picks: Picks | None = None

    def pose(self, sortie: Sortie) -> list[Call]:
        raise NotImplementedError

    def question(self, sortie: Sortie) -> str:
        raise NotImplementedError

    def chooser(self, sortie: Sortie, calls: list[Call]) -> Seat | None:
        raise NotImplementedError

    def by_policy(self, sortie: Sortie, call: Call) -> str:
        raise NotImplementedError

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        raise NotImplementedError

    def run(self, sortie: Sortie) -> None:
        if self.picks is not None:
            self.settle(sortie, self.picks)
            return
        calls = self.pose(sortie)
        if seat := self.chooser(sortie, calls):
            ask = Ask(Asked.CALLS, self.title, self.question(sortie), tuple(calls))
            sortie.then(Put(seats=[seat], asked=ask), self)
        else:
            self.settle(sortie, {call.key: self.by_policy(sortie, call) for call in calls})


class Umpiring(Choosing, kw_only=True):
    """5.0: the umpire's discretion.

    An umpire with a seat is asked even when there is nothing to choose, so each such step must
    arise from something that the player knows.
    """

    def chooser(self, sortie: Sortie, calls: list[Call]) -> Seat | None:
        return UMPIRE if sortie.has_umpire else None

    def by_policy(self, sortie: Sortie, call: Call) -> str:
        return drawn(sortie, call)


def drawn(sortie: Sortie, call: Call) -> str:
    """At random by weight, since any fixed rule could be worked backwards by the player."""
    lots = [offer.value for offer in call.offers for _ in range(offer.weight)]
    return sortie.dice.pick(lots, "umpire")


class Piloting(Choosing, kw_only=True):
    """The player's choice, made from what the player knows. `fighter` is whose, if it is one's."""

    subject: ClassVar[str]

    fighter: str = ""

    def seat(self, sortie: Sortie) -> Seat:
        return sortie.fighters[self.fighter].seat if self.fighter else sortie.leader

    def policy(self, sortie: Sortie) -> str:
        return policies.policy(sortie.standing.get(self.seat(sortie), {}), self.subject)

    def chooser(self, sortie: Sortie, calls: list[Call]) -> Seat | None:
        wanted = sortie.options["pace"] == "strict" or self.policy(sortie) == policies.ASK
        choice = any(len(call.offers) > 1 for call in calls)
        return self.seat(sortie) if wanted and choice and sortie.pilots else None

    def by_policy(self, sortie: Sortie, call: Call) -> str:
        return max(call.offers, key=lambda offer: offer.weight).value

    def roll_or_not(self, sortie: Sortie, label: str, rule: str) -> list[Call]:
        skip = self.policy(sortie) == "skip"
        offers = (
            Offer("roll", "Roll", weight=int(not skip)),
            Offer("skip", "Skip", weight=int(skip), declines=True),
        )
        return [Call("roll", label, rule, offers)]
