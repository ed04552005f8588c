"""Makes a dump of the kind of database that this release leaves on a host's disk."""

import asyncio
import gzip
import re
import subprocess
import sys
import tempfile
from importlib.metadata import version
from itertools import count
from pathlib import Path

from bot import referee
from bot.demo.person import Person
from bot.demo.stage import Stage
from bot.prompts import desk
from db import tables
from db.binaries import find_binaries
from db.cluster import private_cluster
from games.core import catalogue

DUMPS = Path(__file__).parent / "dumps"
FIRST_ID = 10**17
"""Far below the ids that simcord gives out, so that a test can bring these back beside its own."""
TURNS = {
    "battle-of-britain": (1, 5, 8),
    "bomber-command": (0, 7, 11),
    "burning-blue": (0, 3, 6),
    "fab-bulge": (0, 2, 1),
    "nightfighter": (1, 3, 5),
}
"""Where a game's tables stop."""
OTHER_TURNS = (0, 2, 4)
NOT_PORTABLE = re.compile(rb"^(\\(un)?restrict \w+|SET transaction_timeout = 0;)\n", re.MULTILINE)


async def fill(stage):
    stage.env.backend.snowflake = count(FIRST_ID).__next__
    stage.guild = stage.env.create_guild("Old hands")
    stage.channel = stage.guild.create_text_channel("wargames")
    await stage.env.settle()
    finished = await begin(stage, "nightfighter")
    await advance(stage, *finished, turn=sys.maxsize)
    await Person(stage, "Opener").command("game new", stage.channel, game="bomber-command")
    running = []
    for game in map(catalogue.load, catalogue.ids()):
        early, middle, late = TURNS.get(game.id, OTHER_TURNS)
        running += [
            (early, await begin(stage, game.id, scenario=game.scenarios[-1].id, time="3d+4h")),
            (middle, await begin(stage, game.id, time="2 days")),
            (late, await begin(stage, game.id, opponent="computer")),
        ]
    for turn, (number, people) in running:
        await advance(stage, number, people, turn)
        await stage.client.catch_up(number)
        table = await stage.room.table(number)
        assert table.match.waiting, f"{table.name} ended by turn {turn}. Lower it in TURNS."
        person = people[table.match.waiting[0]]
        await person.command("notes", add=f"Über table {number}: it's a feint \\ 🛩")
        await person.command("saved keep", name="The usual")
        await person.press(person.prompts()[-1], "Orders")
    # The process dies with messages unsent, and with the computer still to move.
    for _, (number, people) in running[1::3] + running[2::3]:
        await confirm(stage, await stage.room.table(number), people)


async def begin(stage, game, **options):
    opener = Person(stage, "Ada")
    await opener.command("game new", stage.channel, game=game, **options)
    thread = stage.channel.threads[-1]
    table = await stage.room.table(await tables.in_thread(stage.room.pool, thread.id))
    people = {table.seat_of(opener.user.id): opener}
    for seat in (seat for seat in table.seating if table.seats[seat].free):
        people[seat] = Person(stage, "Ben")
        await people[seat].press(stage.messages(thread)[0], f"Join as {table.title(seat)}")
    return table.id, people


async def advance(stage, number, people, turn):
    while (table := await stage.room.table(number)).match.waiting:
        if not people.keys() >= set(table.match.waiting):
            await stage.client.catch_up(number)
        elif table.row.turn >= turn:
            return
        else:
            await confirm(stage, table, people)
    await stage.client.catch_up(number)


async def confirm(stage, table, people):
    seat = table.match.waiting[0]
    address = (await desk.move(stage.room, table, seat)).address
    await referee.confirm(stage.room, people[seat].user.id, address, None)


async def freeze(dsn):
    async with Stage.set(dsn) as stage:
        schema = await stage.room.pool.fetchval("SELECT max(number) FROM migrations")
        file = DUMPS / f"{version('opsroom')}-schema-{schema}.sql.gz"
        if file.exists():
            sys.exit(f"{file} exists, and a dump is never rewritten.")
        await fill(stage)
    return file


def main():
    with (
        tempfile.TemporaryDirectory(prefix="opsroom-") as folder,
        private_cluster(Path(folder)) as dsn,
    ):
        file = asyncio.run(freeze(dsn))
        plain = ["--rows-per-insert=100", "--no-owner", "--no-acl"]
        sql = subprocess.check_output([find_binaries() / "pg_dump", *plain, dsn])
    file.write_bytes(gzip.compress(NOT_PORTABLE.sub(b"", sql), mtime=0))
    print(f"Wrote {file}")


if __name__ == "__main__":
    main()
