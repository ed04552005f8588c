"""Who is credited with a game, and the ladder that follows.

Ratings are worked out afresh from the results each time, so there is none to store or to mend.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from openskill.models import PlackettLuce, PlackettLuceRating

from db.results import Finished
from games.core.seats import Seat

MODEL = PlackettLuce()
FIRST_RATING = 1000
SCALE = 24
"""Points for each of the model's units, so that ratings spread much as chess's do."""


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


@dataclass
class Rung:
    person: int
    skill: PlackettLuceRating = field(default_factory=MODEL.rating)
    tally: Counter[Outcome] = field(default_factory=Counter)

    @property
    def rating(self) -> int:
        """A skill that the player very likely has, so that one lucky win does not top a ladder."""
        return round(self.skill.ordinal(alpha=SCALE, target=FIRST_RATING))


def outcome(game: Finished, seat: Seat) -> Outcome | None:
    """For whoever began in the seat. Leaving it escapes no loss, and earns no win or draw."""
    if game.winner not in (None, seat):
        return Outcome.LOST
    if len(set(game.holders[seat])) > 1:
        return None
    return Outcome.WON if game.winner else Outcome.DRAWN


def ladder(games: Iterable[Finished]) -> list[Rung]:
    """Best first. A game is rated if every seat has a person with an outcome."""
    rungs: dict[int, Rung] = {}
    for game in games:
        outcomes = {
            person: result
            for seat, (person, *_) in game.holders.items()
            if person is not None and (result := outcome(game, seat))
        }
        if len(outcomes) < max(2, len(game.holders)):
            continue
        players = [rungs.setdefault(person, Rung(person)) for person in outcomes]
        ranks = [float(result == Outcome.LOST) for result in outcomes.values()]
        rated = MODEL.rate([[rung.skill] for rung in players], ranks=ranks)
        for rung, [skill] in zip(players, rated, strict=True):
            rung.skill = skill
            rung.tally[outcomes[rung.person]] += 1
    named = (rung for rung in rungs.values() if rung.person > 0)  # The rest have been forgotten.
    return sorted(named, key=lambda rung: -rung.rating)
