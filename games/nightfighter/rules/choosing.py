"""Small choices: put to a seat where one is to be asked, and otherwise made by policy."""

from abc import abstractmethod

from games.core.calls import ByPolicy, Call, Choosing, Offer
from games.core.seats import Seat
from games.core.state import Question
from games.nightfighter.policies import POLICIES
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import UMPIRE
from games.nightfighter.view import Ask


class Asking(Question, kw_only=True):
    @abstractmethod
    def ask(self, seat: Seat) -> Ask:
        """What this seat is asked."""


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


class Piloting(ByPolicy, kw_only=True):
    """The player's choice, made from what the player knows. `fighter` is whose, if it is one's."""

    policies = POLICIES

    fighter: str = ""

    def seat(self, sortie: Sortie) -> Seat:
        return sortie.fighters[self.fighter].seat if self.fighter else sortie.leader

    def chooser(self, sortie: Sortie, calls: list[Call]) -> Seat | None:
        return super().chooser(sortie, calls) if sortie.pilots else None

    def roll_or_not(self, sortie: Sortie, label: str, rule: str) -> list[Call]:
        skip = self.policy(sortie) == "skip"
        offers = (
            Offer("roll", "Roll", weight=int(not skip)),
            Offer("skip", "Skip", weight=int(skip), declines=True),
        )
        return [Call("roll", label, rule, offers)]
