"""Plays a whole game through the real bot, a real database and an offline Discord."""

import asyncio
from pathlib import Path
from typing import Any

from bot.demo.page import Page
from bot.demo.script import play_through
from bot.demo.stage import Stage, scratch_database
from bot.demo.transcript import CHANNEL, Transcript
from games.core import catalogue
from games.core.game import Game, Scenario
from games.core.match import settings


def play(game_id: str, out: Path, scenario: str | None = None, seed: int = 1) -> Path:
    """Returns the page that it wrote in `out`."""
    game = catalogue.load(game_id)
    played = game.scenario(settings(game, scenario, {})[0])
    out.mkdir(parents=True, exist_ok=True)
    with scratch_database() as dsn:
        page = asyncio.run(record(dsn, game, played, seed))
    return page.write(out)


async def record(dsn: str, game: Game[Any, Any], scenario: Scenario, seed: int) -> Page:
    async with Stage.set(dsn, seed) as stage:
        transcript = Transcript(stage)
        people = await play_through(stage, transcript, game, scenario)
        thread = stage.channel.threads[0]
        readers = {CHANNEL: f"Channel: #{stage.channel.name}, {thread.name}"}
        names = {thread.id: f"#{thread.name}"}
        for seat, person in people.items():
            readers[person.name] = f"DM: {person.name}, {game.seat_titles[seat]}"
            names[person.user.id] = f"@{person.name}"
    return Page(f"Opsroom: {game.title}, {scenario.title}", transcript, readers, names)
