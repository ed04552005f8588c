"""Old dumps in real databases, and an offline Discord that has their servers and people."""

import gzip
from contextlib import asynccontextmanager
from datetime import timedelta
from unittest.mock import patch
from uuid import uuid4

import asyncpg

from bot.demo.person import Person, selects
from bot.demo.stage import Stage
from tests.e2e.duel import answers, said, words
from tests.upgrades.freeze import DUMPS, confirm

OLD_DUMPS = sorted(DUMPS.glob("*.sql.gz"))
FIRST_DUMP = DUMPS / "0.1.0-schema-5.sql.gz"
OUTAGE = timedelta(days=30)


@asynccontextmanager
async def opened(dsn):
    """A connection that migrates nothing."""
    db = await asyncpg.connect(dsn)
    try:
        yield db
    finally:
        await db.close()


async def new_database(cluster, dump=None):
    """A dump names its schema, so it needs a whole database."""
    name = f"test_{uuid4().hex}"
    async with opened(cluster) as admin:
        await admin.execute(f"CREATE DATABASE {name}")
    dsn = cluster.replace("/postgres?", f"/{name}?") + "&synchronous_commit=off"
    if dump:
        async with opened(dsn) as db:
            await db.execute(gzip.decompress(dump.read_bytes()).decode())
    return dsn


async def contents(dsn):
    """Every row of every table, and where each sequence stands."""
    async with opened(dsn) as db:
        query = """SELECT sequencename, last_value FROM pg_sequences
                   WHERE schemaname = current_schema() ORDER BY 1"""
        found = {"sequences": [tuple(row) for row in await db.fetch(query)]}
        query = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        for (table,) in await db.fetch(query):
            found[table] = sorted(
                row for (row,) in await db.fetch(f"SELECT t::text FROM {table} t")
            )
        return found


@asynccontextmanager
async def resumed(dsn):
    """The bot, started long after the dump was made, and its people by id. No message survives."""
    async with Stage.set(dsn) as stage:
        pool, backend = stage.room.pool, stage.env.backend
        stage.now += OUTAGE

        def next_id(number):
            return patch.object(backend, "snowflake", iter([number]).__next__)

        tables = await pool.fetch("SELECT * FROM tables")
        stage.guild = stage.env.create_guild("Old hands", id=tables[0]["guild_id"])
        with next_id(tables[0]["channel_id"]):
            stage.channel = stage.guild.create_text_channel("wargames")
        for row in tables:
            thread = backend.create_thread(
                stage.channel.id,
                "Table",
                stage.client.user.id,
                message_id=row["thread_id"],
                broadcast=False,
            )
            backend.announce_thread_create(thread)
        people = {}
        for (holder,) in await pool.fetch("SELECT DISTINCT holder FROM seats WHERE holder > 0"):
            with next_id(holder):
                people[holder] = Person(stage, "Ada")
        for person, channel in await pool.fetch("SELECT DISTINCT person, channel_id FROM panels"):
            with next_id(channel):
                backend.get_dm_channel(person)
        await stage.env.settle()
        yield stage, people


async def finish(stage, people, number):
    """The first answer is a press on /status. The rest go straight to the referee, to save time."""
    await stage.client.catch_up(number)
    table = await stage.room.table(number)
    seated = {seat: people[table.seats[seat].holder] for seat in table.people}
    if table.match.waiting:
        person, before = seated[table.match.waiting[0]], table.row.save
        shown = answers(await person.command("status", table=str(number)))
        [prompt] = filter(selects, shown)
        result = await person.press(prompt, "Confirm")
        assert not result.followups, said(result)
        assert (await stage.room.table(number)).row.save != before
    while (table := await stage.room.table(number)).match.waiting:
        if seated.keys() >= set(table.match.waiting):
            await confirm(stage, table, seated)
        else:
            await stage.client.catch_up(number)
    await stage.client.catch_up(number)
    assert table.row.ending == "played"
    [thread] = (each for each in stage.channel.threads if each.id == table.row.thread_id)
    for messages in (stage.messages(thread), *(person.dms for person in seated.values())):
        assert table.match.result.headline in "\n".join(map(words, messages))
