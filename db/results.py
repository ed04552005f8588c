"""Finished games that have a result, for statistics and ratings. Lessons are left out."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from db.pool import Db
from db.tables import VOID
from games.core.seats import Seat, Side


class Played(NamedTuple):
    """One seat's part. `holders` has everyone who held it, in order, with None for the computer."""

    side: Side
    holders: list[int | None]
    conceded: bool = False


class Finished(NamedTuple):
    game: str
    winner: Side | None
    seats: dict[Seat, Played]
    sharers: tuple[Side, ...] = ()


async def fetch(
    db: Db, *, guild: int | None = None, game: str | None = None, person: int | None = None
) -> list[Finished]:
    """In the order in which they ended. Each filter that is given must hold."""
    rows = await db.fetch(
        """SELECT tables.id, game, save #>> '{state,result,winner}' AS winner,
                  ARRAY(SELECT json_array_elements_text(save #> '{state,result,sharers}')) sharers,
                  seat, side, conceded, person
           FROM tables JOIN (seats JOIN tenures USING (table_id, seat)) ON table_id = tables.id
           WHERE status = 'finished' AND ending <> ALL ($1)
             AND NOT EXISTS (SELECT FROM lessons WHERE lessons.table_id = tables.id)
             AND ($2::bigint IS NULL OR guild_id = $2) AND ($3::text IS NULL OR game = $3)
             AND ($4::bigint IS NULL
                  OR tables.id IN (SELECT table_id FROM tenures WHERE person = $4))
           ORDER BY ended_at, tables.id, tenures.id""",
        VOID,
        guild,
        game,
        person,
    )
    games = []
    by_game = groupby(rows, itemgetter("id", "game", "winner", "sharers"))
    for (_, game_id, winner, sharers), tenures in by_game:
        seats: dict[Seat, Played] = {}
        for row in tenures:
            played = seats.setdefault(row["seat"], Played(row["side"], [], row["conceded"]))
            played.holders.append(row["person"])
        games.append(Finished(game_id, winner, seats, tuple(sharers)))
    return games
