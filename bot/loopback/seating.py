"""Opens a table at the stand-in and fills its seats, trying again where something fails."""

import asyncio
from dataclasses import dataclass

from bot.loopback.players import Player, Server, buttons
from db import tables
from db.pool import UNREACHABLE, Pool
from db.tables import Status, TableRow
from games.core import catalogue
from games.core.seats import Seat

PATIENCE_SECONDS = 15


@dataclass
class Party:
    number: int
    thread: int
    players: dict[Seat, Player]


async def seat(server: Server, pool: Pool, game_id: str, *, alone: bool = False) -> Party:
    """The game's first scenario. For one who is `alone`, the computer takes the other seats."""
    game = catalogue.load(game_id)
    seats = game.scenarios[0].seats[: 1 if alone else None]
    players = {it: Player(server, str(it)) for it in seats}
    opener, opponent = players[seats[0]], "computer" if alone else "anyone"
    while True:
        try:
            row = await _table_of(pool, opener)
        except UNREACHABLE:
            await asyncio.sleep(0.2)
            continue
        if row is None:
            terms = {"game": game_id, "opponent": opponent, "time": "1 day"}
            await opener.command("game new", server.channel, **terms).reply(PATIENCE_SECONDS)
        elif row.status != Status.OPEN:
            return Party(row.id, row.thread_id, players)
        else:
            for notice in list(server.loopback.backend.messages[row.thread_id].values())[:1]:
                for each, player in players.items():
                    if (label := f"Join as {game.seat_titles[each]}") in buttons(notice):
                        await player.press(notice, label).reply(PATIENCE_SECONDS)
            await asyncio.sleep(0.05)


async def _table_of(pool: Pool, player: Player) -> TableRow | None:
    numbers = await tables.unfinished(pool, player.id)
    return await tables.fetch(pool, numbers[0]) if numbers else None
