"""What `/stats` and `/ladder` say."""

import asyncio
from collections import Counter, defaultdict
from typing import Any

from bot.posts import pages, plain, small
from bot.records import ratings
from bot.records.ratings import Outcome, Rung
from db import results
from db.pool import Db
from db.results import Finished
from games.core import catalogue
from games.core.game import Game
from games.core.seats import Side
from games.core.words import counted

RUNGS_SHOWN = 20


async def ladder(db: Db, guild: int, game: Game[Any, Any], asker: int) -> list[str]:
    """The top of a server's ladder, and the asker's own place wherever it is."""
    lines = [
        f"**{place}** · <@{rung.person}> · **{rung.rating}** · {_tally(rung.tally)}"
        for place, rung in enumerate(await _rungs(db, guild, game), 1)
        if place <= RUNGS_SHOWN or rung.person == asker
    ]
    nobody = "Nobody is rated yet. A finished game between people puts them on the ladder."
    return pages(f"**{plain(game.title)} · Ladder**", lines or [nobody])


async def stats(db: Db, guild: int | None, person: int) -> list[str]:
    """A person's results on one server, or with None on all of them."""
    by_game: defaultdict[str, list[Finished]] = defaultdict(list)
    for finished in await results.fetch(db, guild=guild, person=person):
        by_game[finished.game].append(finished)
    blocks = []
    for game_id, games in sorted(by_game.items()):
        game = catalogue.load(game_id)
        lines = [f"__{plain(game.title)}__", *_results(game, games, person)]
        rungs = await _rungs(db, guild, game) if guild else []
        for place, rung in enumerate(rungs, 1):
            if rung.person == person:
                lines.append(f"Rating **{rung.rating}**: number {place} of {len(rungs)}")
        blocks.append("\n".join(lines))
    where = "on this server" if guild else "on every server"
    return pages(f"**Results {where}** · <@{person}>", blocks or ["No game has a result yet."])


def _results(game: Game[Any, Any], games: list[Finished], person: int) -> list[str]:
    tallies: defaultdict[str, Counter[Outcome]] = defaultdict(Counter)
    shared = 0
    for finished in games:
        for seat, (side, holders, _) in finished.seats.items():
            if holders[0] == person and (result := ratings.outcome(finished, seat)):
                tallies[game.seat_titles[seat] + _company(finished, side)][result] += 1
            elif person in holders:
                shared += 1
    lines = [f"{plain(side)}: {_tally(tally)}" for side, tally in sorted(tallies.items())]
    return lines + [small(f"Not counted: {counted(shared, 'game')} played in part")] * bool(shared)


def _company(finished: Finished, side: Side) -> str:
    computers = {each.side for each in finished.seats.values() if each.holders[0] is None}
    if computers:
        return ", against the computer" if computers - {side} else ", with the computer"
    return ", solo" if len(finished.seats) == 1 else ""


async def _rungs(db: Db, guild: int, game: Game[Any, Any]) -> list[Rung]:
    return await asyncio.to_thread(
        ratings.ladder, await results.fetch(db, guild=guild, game=game.id)
    )


def _tally(tally: Counter[Outcome]) -> str:
    return ", ".join(f"{tally[result]} {result}" for result in Outcome)
