"""Whole games through the real process, while things go wrong at random.

python -m tests.process.soak --games 200 --faults 200 --shards 2
"""

import asyncio
import tempfile
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from random import Random

import click
from aiohttp import web

from bot import addresses
from bot.loopback.players import buttons
from bot.loopback.seating import Party, seat
from bot.loopback.server import reply, until
from db.pool import UNREACHABLE
from games.core import catalogue
from tests.process import audit
from tests.process.rig import Rig

HTTP_FAULTS = ("429", "500", "502", "503", "timeout", "stored then failed")
PLAYER_FAULTS = ("repeated interaction", "double click", "missed deadline")
FAULTS = ("kill -9", "postgres restart", "gateway drop", *HTTP_FAULTS, *PLAYER_FAULTS)
STUCK_SECONDS = 400


@dataclass
class Game:
    """What its players did and saw. Prompts are pairs of a seat and an id."""

    party: Party
    pressed: set = field(default_factory=set)
    receipts: set = field(default_factory=set)
    overslept: set = field(default_factory=set)


class Soak:
    """With `hurry`, a hung request is cut short, and claims lapse as soon as all is quiet."""

    def __init__(self, rig, seed, *, hurry):
        self.rig, self.rng, self.hurry = rig, Random(seed), hurry
        self.games, self.injected, self.answers = [], Counter(), 0
        self._for_http, self._for_players, self._hung = deque(), deque(), 0
        rig.meddler = self._meddle

    async def run(self, game_ids, faults, at_once, answers_between):
        """Gives all that the audit finds wrong."""
        seats = asyncio.Semaphore(at_once)

        async def play(number, game_id):
            async with seats:
                await self._play(self.rig.servers[number % len(self.rig.servers)], game_id)

        kinds = list(islice(cycle(FAULTS), faults))
        self.rng.shuffle(kinds)
        async with asyncio.TaskGroup() as group:
            helper = group.create_task(self._keep_time())
            playing = asyncio.gather(*(play(*each) for each in enumerate(game_ids)))
            for number, kind in enumerate(kinds, 1):
                due = number * answers_between
                await until(lambda due=due: self.answers >= due or playing.done(), 10**6)
                await asyncio.sleep(self.rng.random() / 5)
                if not playing.done():
                    await self._inject(kind)
            await playing
            self._for_http.clear()
            with suppress(TimeoutError):
                await self.rig.settled(STUCK_SECONDS)
            helper.cancel()
        return await audit.of(self.rig, self.games)

    async def _keep_time(self):
        while self.hurry:
            await asyncio.sleep(0.5)
            if not self._hung and time.monotonic() - self.rig.discord.last_request > 3:
                self.rig.discord.last_request = time.monotonic()
                with suppress(*UNREACHABLE):
                    await self.rig.let_claims_lapse()

    async def _inject(self, kind):
        rig, bot = self.rig, self.rng.choice(self.rig.bots)
        if kind in HTTP_FAULTS or kind in PLAYER_FAULTS:
            (self._for_http if kind in HTTP_FAULTS else self._for_players).append(kind)
            return
        self.injected[kind] += 1
        if kind == "kill -9":
            await bot.kill()
            await bot.start()
        elif kind == "postgres restart":
            await rig.stop_postgres()
            await asyncio.sleep(1)
            await rig.start_postgres()
        else:
            rig.discord.gateway.drop(bot.shard)

    async def _meddle(self, request, serve):
        """Half of the faults are kept for messages, which are few beside the edits."""
        starting = request.method in ("GET", "PUT")
        passed_over = not request.path.endswith("/messages") and self.rng.random() < 0.7
        if not self._for_http or starting or passed_over:
            return serve()
        self.injected[kind := self._for_http.popleft()] += 1
        if kind == "429":
            return reply({"retry_after": 0.3, "message": "Slow"}, 429, Via="1.1 google")
        if kind == "stored then failed":
            serve()
            return reply({"message": "Down"}, self.rng.choice([502, 503]))
        if kind == "timeout":
            self._hung += 1
            await asyncio.sleep(1 if self.hurry else 50)
            self._hung -= 1
            return web.Response(status=504)
        return reply({"message": "Down"}, int(kind))

    async def _play(self, server, game_id):
        """Players use only what they were sent: nobody asks for /status."""
        alone = self.rng.random() < 0.3
        game = Game(await seat(server, self.rig.pool, game_id, alone=alone))
        self.games.append(game)
        players, since = game.party.players, time.monotonic()
        while time.monotonic() - since < STUCK_SECONDS:
            if all(audit.has_the_result(player) for player in players.values()):
                return
            for side, player in players.items():
                if (prompt := player.prompt()) and await self._answer(game, side, player, prompt):
                    since = time.monotonic()
            await asyncio.sleep(0.05)

    async def _answer(self, game, side, player, prompt):
        asked = side, addresses.read(buttons(prompt)["Confirm"]).prompt
        if asked in game.overslept:
            return False
        kind = self._for_players[0] if self._for_players else ""
        if kind == "missed deadline" and (game.overslept or asked in game.pressed):
            kind = ""
        if kind:
            self.injected[self._for_players.popleft()] += 1
        if kind == "missed deadline":
            game.overslept.add(asked)
            await self._oversleep(game.party.number, side)
            return True
        game.pressed.add(asked)
        press = player.press(prompt, "Confirm")
        if kind == "repeated interaction":
            press.repeat()
        elif kind == "double click":
            player.press(prompt, "Confirm")
        if await press.acknowledged():
            await until(lambda: "Confirm" not in buttons(prompt) or press.replies, 15)
        if not any(it["title"].endswith("Confirmed") for it in prompt.embeds):
            await asyncio.sleep(0.5)
            return False
        game.receipts.add(asked)
        self.answers += 1
        return True

    async def _oversleep(self, number, side):
        query = """UPDATE sittings SET since = since - allowed, due_at = due_at - allowed,
                   remind_at = NULL WHERE table_id = $1 AND seat = $2 AND due_at > now()"""
        while True:
            with suppress(*UNREACHABLE):
                await self.rig.pool.execute(query, number, side)
                return
            await asyncio.sleep(0.2)


@click.command()
@click.option("--games", default=200)
@click.option("--faults", default=200)
@click.option("--shards", default=2)
@click.option("--at-once", default=20)
@click.option("--answers-between", default=20, help="Answers from one fault to the next.")
@click.option("--seed", default=1)
@click.argument("mix", nargs=-1)
def main(games, faults, shards, at_once, answers_between, seed, mix):
    """MIX is the games to play in turn, by default all of them."""

    async def soak(folder):
        async with Rig.up(folder, shards) as rig:
            soak = Soak(rig, seed, hurry=False)
            game_ids = list(islice(cycle(mix or catalogue.ids()), games))
            return soak, await soak.run(game_ids, faults, at_once, answers_between)

    with tempfile.TemporaryDirectory(prefix="opsroom-") as folder:
        done, wrong = asyncio.run(soak(Path(folder)))
    click.echo(f"{len(done.games)} games, {done.answers} answers, {done.injected.total()} faults")
    click.echo(", ".join(f"{kind} {count}" for kind, count in sorted(done.injected.items())))
    click.echo("\n".join(wrong) or "Nothing was lost, applied twice, stuck or leaked.")
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
