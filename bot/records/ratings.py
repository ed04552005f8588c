"""Who is credited with a game, and the ladder that follows.

Ratings are worked out afresh from the results each time, so there is none to store or to mend.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from openskill.models import PlackettLuce, PlackettLuceRating

from db.results import Finished
from games.core.seats import Seat, Side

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
    played = game.seats[seat]
    if played.conceded or (game.winner and played.side not in (game.winner, *game.sharers)):
        return Outcome.LOST
    if len(set(played.holders)) > 1:
        return None
    return Outcome.WON if game.winner else Outcome.DRAWN


def teams(game: Finished) -> list[tuple[Outcome, list[int]]]:
    """Each side's outcome and people, or nothing if the game is not rated.

    It is rated if it has two sides or more, and each side's seats have people with one outcome.
    """
    sides: dict[tuple[Side, Outcome], list[int]] = {}
    for seat, played in game.seats.items():
        person, result = played.holders[0], outcome(game, seat)
        if person is None or result is None:
            return []
        sides.setdefault((played.side, result), []).append(person)
    if not 1 < len(sides) == len({side for side, _ in sides}):
        return []
    return [(result, persons) for (_, result), persons in sides.items()]


def ladder(games: Iterable[Finished]) -> list[Rung]:
    """Best first."""
    rungs: dict[int, Rung] = {}
    for sides in filter(None, map(teams, games)):
        players = [[rungs.setdefault(it, Rung(it)) for it in persons] for _, persons in sides]
        ranks = [float(result == Outcome.LOST) for result, _ in sides]
        rated = MODEL.rate([[rung.skill for rung in team] for team in players], ranks=ranks)
        for (result, _), team, skills in zip(sides, players, rated, strict=True):
            for rung, skill in zip(team, skills, strict=True):
                rung.skill = skill
                rung.tally[result] += 1
    named = (rung for rung in rungs.values() if rung.person > 0)  # The rest have been forgotten.
    return sorted(named, key=lambda rung: -rung.rating)
