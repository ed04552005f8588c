import asyncio
from datetime import UTC, datetime, timedelta

import asyncpg
import pytest

from db import drafts, log, outbox, packs, sittings, tables
from db.drafts import Kind
from db.log import Deed, Entry
from db.pool import NewerDatabaseError, connect
from db.sittings import Sitting
from games.core.events import Event
from games.core.orders import Order
from games.core.packs import Pack
from games.core.seats import EVERYONE

NOW = datetime(2026, 1, 1, tzinfo=UTC)
MINUTE = timedelta(minutes=1)
PACK = Pack({"towns": "name\nOsnabrück\n"})


async def new_table(pool):
    number = await tables.next_id(pool)
    await packs.store(pool, PACK)
    row = tables.TableRow(number, "g", "s", b"{}", PACK.digest, 1, 1, number, 1, "ab", NOW)
    await tables.insert(pool, row)
    return number


async def test_processes_that_start_together_migrate_once(dsn):
    async def start():
        async with connect(dsn) as pool:
            return await pool.fetchval("SELECT array_agg(number ORDER BY number) FROM migrations")

    first, *rest = await asyncio.gather(start(), start(), start())
    assert first == list(range(1, len(first) + 1))
    assert rest == [first, first]


async def test_a_newer_database_is_refused(dsn, pool):
    await pool.execute("INSERT INTO migrations VALUES (9999)")
    with pytest.raises(NewerDatabaseError, match="Upgrade Opsroom"):
        async with connect(dsn):
            pass


async def test_a_pack_is_stored_once(pool):
    await new_table(pool)
    await new_table(pool)
    assert await pool.fetchval("SELECT count(*) FROM packs") == 1
    assert (await packs.fetch(pool, PACK.digest)).digest == PACK.digest


async def test_a_save_comes_back_byte_for_byte(pool):
    table, save = await new_table(pool), '{"zz":1,"a":"\'; DROP TABLE tables; ü"}'.encode()
    await tables.save(pool, table, save, 1, 0)
    assert (await tables.fetch(pool, table)).save == save


async def test_one_person_cannot_hold_two_seats(pool):
    table = await new_table(pool)
    with pytest.raises(asyncpg.UniqueViolationError):
        await pool.execute("INSERT INTO seats VALUES ($1, 'a', 'a', 7), ($1, 'b', 'b', 7)", table)


async def test_a_lane_waits_for_its_head_and_holds_up_no_other(pool):
    table = await new_table(pool)
    for seat, letter in (("a", b"1"), ("a", b"2"), (None, b"3"), (None, b"4")):
        await outbox.queue(pool, table, [(seat, letter)])
    claimed = await asyncio.gather(*(outbox.claim(pool, NOW, NOW + MINUTE) for _ in range(4)))
    heads = {each.letter: each for each in claimed if each}
    assert sorted(each.letter for each in claimed if each) == [b"1", b"3"]

    await outbox.park(pool, heads[b"1"].id, "closed")
    assert (await outbox.claim(pool, NOW, NOW + 2 * MINUTE)).letter == b"2"
    again = await outbox.claim(pool, NOW + MINUTE, NOW + 2 * MINUTE)
    assert (again.letter, again.nonce, again.attempts) == (b"3", heads[b"3"].nonce, 2)


async def test_a_due_sitting_is_claimed_by_one_process_until_the_claim_lapses(pool):
    table = await new_table(pool)
    await sittings.put(pool, table, "a", Sitting(NOW + 9 * MINUTE, remind_at=NOW))
    assert await sittings.claim(pool, NOW - MINUTE, NOW) is None
    claims = await asyncio.gather(*(sittings.claim(pool, NOW, NOW + MINUTE) for _ in range(4)))
    assert [each for each in claims if each] == [(table, "a")]
    assert await sittings.claim(pool, NOW + MINUTE, NOW + 2 * MINUTE) == (table, "a")


async def test_of_two_edits_to_one_revision_only_one_is_kept(pool):
    table = await new_table(pool)
    revision = await drafts.reset(pool, table, "a", Kind.MOVE, 1)
    edits = [drafts.revise(pool, table, "a", Kind.MOVE, revision, body) for body in (b"1", b"2")]
    assert set(await asyncio.gather(*edits)) == {revision + 1, None}
    assert await drafts.reset(pool, table, "a", Kind.MOVE, 2) == revision + 2


async def test_the_log_gives_each_reader_only_its_own_events(pool):
    table = await new_table(pool)
    events = [Event(who, 1, "p", "k", who[0]) for who in (EVERYONE, ("a",), ("b",))]
    entry = await log.append(pool, table, NOW, Entry(Deed.START, None, events))
    assert [each.text for each in await log.events(pool, table, "a")] == ["*", "a"]
    assert [each.text for each in await log.events(pool, table, None)] == ["*"]
    assert await log.events(pool, table, "a", after=entry) == []


async def test_the_last_answer_passes_over_those_taken_back(pool):
    table = await new_table(pool)
    first, second = (Order("first"),), (Order("second"),)
    for deed, answer in ((Deed.ANSWER, first), (Deed.ANSWER, second), (Deed.UNDO, ())):
        await log.append(pool, table, NOW, Entry(deed, "a", [], answer, NOW))
    assert await log.last_answer(pool, table, "a") == (first, NOW)
