"""Whatever happens to a game, all that says whose move it is names the same seats."""

import re
from collections import Counter
from random import Random

import pytest

from bot import referee, reports
from bot.addresses import DraftAddress
from bot.demo.person import Person
from bot.people import consent, substitutes
from bot.timing.durations import HOUR
from db import drafts
from db.drafts import Kind
from db.proposals import Motion
from games.core.orders import Refusal
from tests.e2e.duel import pings
from tests.e2e.party import Party

STEPS = 60


async def answer(party, table, rng):
    awaited = [seat for seat in table.people if seat in table.match.waiting]
    await party.move(rng.choice(awaited or table.people))


async def undo(party, table, rng):
    await answer(party, table, rng)
    room, table = party.stage.room, await party.table()
    seat = next((it for it in table.people if table.match.can_undo(it)), table.people[0])
    held = await drafts.fetch(room.pool, table.id, seat, Kind.MOVE)
    address = DraftAddress(table.id, seat, Kind.MOVE, held.prompt or 0, held.revision)
    await referee.take_back(room, table.seats[seat].holder, address)


async def carry(party, table, motion):
    for seat in table.people:
        await consent.propose(party.stage.room, table.id, table.seats[seat].holder, motion, None)


async def rewind(party, table, rng):
    await carry(party, table, Motion.REWIND)


async def pause(party, table, rng):
    await carry(party, table, Motion.RESUME if table.row.pause else Motion.PAUSE)


async def substitute(party, table, rng):
    stage, seat = party.stage, rng.choice(list(table.seating))
    if holder := table.seats[seat].holder:
        await substitutes.seek(stage.room, table.id, holder, None)
    person = Person(stage, "Sub")
    await substitutes.take(
        stage.room, await party.table(), await stage.client.fetch_user(person.user.id), seat
    )
    party.people[seat] = person


async def leave(party, table, rng):
    holder = table.seats[rng.choice(table.people)].holder
    await substitutes.leave(party.stage.room, table.id, holder)


async def lapse(party, table, rng):
    await party.stage.wait(25 * HOUR)


DEEDS = (answer, answer, undo, rewind, pause, substitute, leave, lapse)


def named(text):
    return {title.lower() for title in re.findall(r"\((\w+)[,)]", text.split("Waiting for")[-1])}


async def check(party, table):
    awaited = set(table.match.waiting)
    people = awaited & set(table.people)
    assert set(table.sittings) == awaited
    assert {seat for seat, it in table.sittings.items() if it.due_at} == (
        set() if table.row.pause else awaited
    )
    for reader in (None, *table.people):
        assert named(reports.status(table, reader, party.stage.now)[-1]) == awaited
    if people:
        assert (
            named([it.content for it in party.posts if "Waiting for" in it.content][-1]) == awaited
        )
    assert {seat for seat in party.people if party.prompts(seat)} == people
    return {(seat, table.seats[seat].holder) for seat in people}


@pytest.mark.parametrize(
    ("seed", "options"), [(1, {}), (2, {"options": "crews=double", "time": "2d+20h"})]
)
async def test_the_status_the_ping_and_the_deadline_name_the_same_seats(sea, seed, options):
    party, rng, done = await Party.begun(sea, **options), Random(seed), Counter()
    table = await party.table()
    before = await check(party, table)
    for _ in range(STEPS):
        deed = pause if table.row.pause and rng.random() < 0.5 else rng.choice(DEEDS)
        heard = {it: len(pings(it.dms)) for it in party.people.values()}
        try:
            await deed(party, table, rng)
            done[deed] += 1
        except Refusal:
            pass
        await sea.client.catch_up()
        if (table := await party.table()).match.result:
            break
        now = await check(party, table)
        pinged = {
            seat for seat, it in party.people.items() if len(pings(it.dms)) > heard.get(it, 0)
        }
        # Whoever takes back their own answer knows that it is their move.
        assert deed == undo or pinged >= {seat for seat, _ in now - before}
        assert deed not in (answer, substitute) or pinged <= set(table.match.waiting)
        before = now
    assert set(done) == set(DEEDS)
