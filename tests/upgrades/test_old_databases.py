"""Every release's database opens, and its games are played to the end."""

import pytest

from bot.demo.person import Person
from bot.prompts import desk
from bot.prompts.draft import Draft
from bot.records import audit, reading
from bot.records.record import Record
from db.pool import migrations
from tests.e2e.duel import said
from tests.upgrades.old_games import OLD_DUMPS, finish, new_database, resumed

pytestmark = pytest.mark.usefixtures("no_logged_errors")
every_dump = pytest.mark.parametrize("dump", OLD_DUMPS, ids=lambda dump: dump.name)


@every_dump
async def test_every_old_game_is_played_to_the_end(cluster, dump):
    async with resumed(await new_database(cluster, dump)) as (stage, people):
        pool = stage.room.pool
        assert await pool.fetchval("SELECT max(number) FROM migrations") == max(migrations())
        assert await pool.fetchval("SELECT count(DISTINCT table_id) FROM outbox") >= 3
        running = await pool.fetch("SELECT id, game, turn FROM tables WHERE status = 'playing'")
        assert len({(row["game"], row["turn"]) for row in running}) >= 9
        for row in running:
            await finish(stage, people, row["id"])
        for (number,) in await pool.fetch("SELECT id FROM tables WHERE status = 'finished'"):
            export = await reading.export(pool, await stage.room.table(number), None)
            audit.verify(Record.decoded(export.data))
        assert not await pool.fetch("SELECT * FROM outbox")
        assert not await pool.fetch("SELECT * FROM sittings")


@every_dump
async def test_drafts_and_notes_survive_and_a_new_table_opens(cluster, dump):
    async with resumed(await new_database(cluster, dump)) as (stage, people):
        room, pool = stage.room, stage.room.pool
        drafts = await pool.fetch("SELECT * FROM drafts WHERE kind = 'move' AND body IS NOT NULL")
        assert drafts
        for row in drafts:
            asked = await desk.move(room, await room.table(row["table_id"]), row["seat"])
            assert asked.draft.orders == Draft.decoded(row["body"]).orders

        number, writer = await pool.fetchrow("SELECT table_id, person FROM notes")
        notes = said(await people[writer].command("notes"))
        assert f"Über table {number}: it's a feint" in notes

        last = await pool.fetchval("SELECT max(id) FROM tables")
        await Person(stage, "Cleo").command("game new", stage.channel, game="nightfighter")
        assert await pool.fetchval("SELECT max(id) FROM tables") > last
