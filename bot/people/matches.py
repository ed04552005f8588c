"""A match: two games at once with the sides swapped, and the scores summed."""

from typing import NamedTuple

from bot import story
from bot.posts import small
from bot.table import Table
from db import seats, tables
from db.pool import Connection
from db.tables import VOID, Status
from games.core.match import Match
from games.core.seats import Side
from games.core.views import Result
from games.core.words import counted


class Leg(NamedTuple):
    """One team's part in one game."""

    result: Result
    side: Side
    conceded: bool


async def standing(db: Connection, table: Table) -> list[str]:
    """What the end of this game means for its match, if it is part of one."""
    twin, result = await tables.twin(db, table.row), table.match.result
    if twin is None or twin.save is None or result is None:
        return []
    if twin.status != Status.FINISHED:
        return [small(f"The match is decided when <#{twin.thread_id}> ends.")]
    if twin.ending in VOID or table.row.ending in VOID:
        return ["**The match has no result**, since one of its games has none."]
    other = Match.load(table.game, twin.save).result
    assert other is not None
    gave_up = {row.side for row in table.seats.values() if row.conceded}
    gave_up_there = {row.side for row in (await seats.fetch(db, twin.id)).values() if row.conceded}
    one, two = dict.fromkeys(table.seating.values())
    teams = {
        here: (Leg(result, here, here in gave_up), Leg(other, there, there in gave_up_there))
        for here, there in ((one, two), (two, one))
    }
    tallies = {side: _tally(legs) for side, legs in teams.items()}
    best = max(tallies, key=lambda side: tallies[side][0])
    level = tallies[one][0] == tallies[two][0]
    verdict = (
        "**The match is drawn.**" if level else f"**Match winner:** {story.side(table, best)}."
    )
    return [verdict, *(f"{story.side(table, side)}: {text}" for side, (_, text) in tallies.items())]


def _tally(legs: tuple[Leg, Leg]) -> tuple[tuple[int, int], str]:
    """A team's rank and its reason. Giving up a game loses, or it would hide a bad score."""
    if all(leg.side in leg.result.scores for leg in legs):
        first, second = (leg.result.scores[leg.side] for leg in legs)
        working = f"{first} here, {second} in the other game"
        return (0, first + second), f"{counted(first + second, 'point')} ({working})"
    won = sum(leg.side in leg.result.winners for leg in legs)
    conceded = sum(leg.conceded for leg in legs)
    text = f"{counted(won, 'game')} won" + f", {conceded} given up" * bool(conceded)
    return (-conceded, won), text
