"""The real process under a steady stream of answers, with few open games and with many."""

import asyncio
import subprocess
import time
from collections import deque
from itertools import cycle, islice
from statistics import quantiles

from bot.bench import Figure, Figures, tables
from bot.loopback.players import Action, Player, Server, buttons
from bot.loopback.process import Process
from bot.loopback.server import Loopback
from bot.room import Room
from games.core import catalogue

FEW, MANY = 1000, 10_000
ANSWERS_A_SECOND = 10
TABLES_IN_PLAY = 60
MOST_SEATS = 4
PUBLIC_THREAD = 11
LONGEST_DRAIN_SECONDS = 300
UNITS = {"p95": "ms", "slowest": "ms", "memory": "MB", "rate": "answers/s", "drain": "s"}


async def measure(seconds: int) -> Figures:
    """`drain` is how long the outbox takes to empty after the last answer."""
    baseline, ours = await _run(FEW, seconds), await _run(MANY, seconds)
    return {
        name: Figure(round(ours[name], 1), round(baseline[name], 1), unit)
        for name, unit in UNITS.items()
    }


async def _run(games: int, seconds: int) -> dict[str, float]:
    async with tables.scratch() as (room, dsn, folder), Loopback.open() as discord:
        players = await _seat_players(room, Server(discord))
        await tables.multiply(room, games)
        bot = Process(discord, dsn, folder)
        try:
            await bot.start()
            await _drained(room)
            actions, memory = await _answer(players, seconds, bot)
            start = time.monotonic()
            await _drained(room)
            drain, memory = time.monotonic() - start, max(memory, _megabytes(bot))
        finally:
            await bot.kill()
        applied = await room.pool.fetchval("SELECT count(*) FROM log WHERE kind = 'answer'")
    delays = [1000 * (it.delay or LONGEST_DRAIN_SECONDS) for it in actions]
    p95 = quantiles(delays, n=20)[-1]
    return {
        "p95": p95,
        "slowest": max(delays),
        "memory": memory,
        "rate": applied / seconds,
        "drain": drain,
    }


async def _seat_players(room: Room, server: Server) -> list[Player]:
    backend, players = server.loopback.backend, []
    for game_id in islice(cycle(catalogue.ids()), TABLES_IN_PLAY):
        party = [Player(server, "Player") for _ in range(MOST_SEATS)]
        thread = backend.create_thread(
            server.channel, game_id, backend.bot_user.id, type=PUBLIC_THREAD
        )
        await tables.begun(
            room, game_id, [it.id for it in party], (server.id, server.channel, thread.id)
        )
        players += party
    return players


async def _answer(players: list[Player], seconds: int, bot: Process) -> tuple[list[Action], float]:
    """Presses come on the beat, whether or not earlier ones have been answered."""
    actions, pressed, queue = list[Action](), set[str](), deque(players)
    start, memory = time.monotonic(), 0.0
    for beat in range(seconds * ANSWERS_A_SECOND):
        await asyncio.sleep(start + beat / ANSWERS_A_SECOND - time.monotonic())
        for _ in players:
            queue.rotate(-1)
            prompt = queue[0].prompt()
            if prompt and (control := buttons(prompt)["Confirm"]) not in pressed:
                pressed.add(control)
                actions.append(queue[0].press(prompt, "Confirm"))
                break
        if beat % ANSWERS_A_SECOND == 0:
            memory = max(memory, await asyncio.to_thread(_megabytes, bot))
    await actions[-1].acknowledged()
    return actions, memory


async def _drained(room: Room) -> None:
    """Empty twice running, since an answer may be about to queue more."""
    empty = 0
    async with asyncio.timeout(LONGEST_DRAIN_SECONDS):
        while empty < 2:
            await asyncio.sleep(0.2)
            empty = 0 if await room.pool.fetchval("SELECT count(*) FROM outbox") else empty + 1


def _megabytes(bot: Process) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(bot.pid)])) * 1024 / 10**6
