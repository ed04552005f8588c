"""A game against the computer in a browser: the real bot, and simcord's page for one DM."""

import asyncio
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from simcord.preview import Preview

from bot.demo.dressing import dress
from bot.demo.person import Person
from bot.demo.stage import Stage, scratch_database
from bot.people import terms
from games.core.game import Game
from games.core.orders import Refusal

NAME = "You"
STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@dataclass(frozen=True)
class Wish:
    """What the person asked to play. The bot chooses whatever is left out."""

    game: str
    scenario: str | None = None
    side: str | None = None

    @classmethod
    def of(cls, game: Game[Any, Any], scenario: str | None, side: str | None) -> "Wish":
        """From what was typed, so that a slip is refused before anything is started."""
        played, options = terms.setup(game, scenario, "")
        seat = terms.seat_named(game, game.seating(played.id, options), side)
        return cls(game.id, played.id if scenario else None, seat if side else None)


def serve(wish: Wish, seed: int, ready: Callable[[str], None]) -> None:
    """Until a signal ends it. `ready` is given the address."""
    # The database is in a session of its own, and would outlive a process that simply died.
    for stop in STOPS:
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt, asyncio.CancelledError), scratch_database() as dsn:
        asyncio.run(_serve(dsn, wish, seed, ready))


def open_browser(address: str) -> None:
    """Only on a screen: a text browser would take the terminal, and could not run the page."""
    if sys.platform == "darwin" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


@asynccontextmanager
async def seated(person: Person, wish: Wish) -> AsyncIterator[Preview]:
    """The person's DM on a loopback port, with the game begun."""
    stage = person.stage
    preview = stage.env.preview(
        person.user.dm_channel, viewers=[person.user], layout="channel", presentation_time=stage.now
    )
    # Opened on an empty DM, the page has no message to go back to, so a reload shows the newest.
    async with dress(preview):
        await begin(person, wish)
        yield preview


async def begin(person: Person, wish: Wish) -> None:
    """The game's lesson, unless a scenario or a side is asked for."""
    channel, given = person.stage.channel, {key: it for key, it in vars(wish).items() if it}
    if wish.scenario or wish.side:
        reply = await person.command("game new", channel, opponent="computer", **given)
    else:
        reply = await person.command("learn", channel, **given)
    if not person.dms:
        raise Refusal(reply.response.content if reply.response else "The game did not begin.")


async def _serve(dsn: str, wish: Wish, seed: int, ready: Callable[[str], None]) -> None:
    task = asyncio.current_task()
    assert task is not None
    for stop in STOPS:
        asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
    async with Stage.set(dsn, seed) as stage, seated(Person(stage, NAME), wish) as preview:
        ready(preview.url)
        await preview.wait_closed()
