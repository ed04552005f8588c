"""Time controls, what comes of being late, and all that stops or stretches a clock."""

from bot.demo.person import Person, buttons
from bot.records import reading, rerun
from bot.records.record import Record
from bot.timing.durations import DAY, HOUR, MINUTE
from tests.e2e.convoy import NAVY, WOLVES
from tests.e2e.duel import answers, pings, said, words
from tests.e2e.party import Party


async def shown_due(party, seat):
    """Whether the prompt shows the true deadline, in the form that Discord makes local."""
    due_at = (await party.table()).sittings[seat].due_at
    return f"<t:{int(due_at.timestamp())}:f>" in words(party.prompt(seat))


async def test_a_chess_clock_runs_only_on_its_own_move_and_undo_earns_nothing(sea):
    party = await Party.begun(sea, time="3d+4h")
    ben = party.people[WOLVES]
    await sea.wait(10 * HOUR)
    for _ in range(2):
        await party.confirm(WOLVES)
        await ben.press(ben.dms[-1], "Undo")
        assert await party.due(WOLVES) == 62 * HOUR
    await party.confirm(WOLVES)
    await sea.wait(20 * HOUR)
    await party.move(NAVY)
    status = await party.command(WOLVES, "status")
    assert "Navy has 1 day 18 hours · Wolves has 2 days 14 hours" in status
    await party.move(NAVY, NAVY)
    assert await party.due(WOLVES) == 66 * HOUR

    await sea.wait(66 * HOUR)
    assert "time has run out" in "".join(map(words, party.posts))
    assert await party.due(NAVY) == 46 * HOUR
    await party.move(NAVY, NAVY, NAVY)
    assert await party.due(WOLVES) == 4 * HOUR


async def test_with_no_limit_there_is_one_reminder_and_no_deadline(sea):
    party = await Party.begun(sea, time="none")
    ada, before = party.people[NAVY], await party.save()
    heard = len(ada.dms)
    for _ in range(3):
        await sea.wait(20 * DAY)
    [reminder] = ada.dms[heard:]
    assert "no deadline" in reminder.content and "no deadline" in words(party.prompt(NAVY))
    assert await party.save() == before
    assert "no time limit" in await party.command(NAVY, "extend")


async def test_a_forfeit_ends_a_duel_and_counts(sea):
    party = await Party.begun(sea, time="36h", timeout="forfeit")
    await party.move(WOLVES)
    await sea.wait(35 * HOUR)
    assert "you forfeit" in party.people[NAVY].dms[-1].content
    await sea.wait(HOUR)
    table = await party.table()
    assert (table.match.result.winner, table.row.ending) == (WOLVES, "forfeited")
    assert "Navy: 0 won, 0 drawn, 1 lost\nRating" in await party.command(NAVY, "stats")
    record = Record.decoded((await reading.export(sea.room.pool, table, None)).data)
    assert record.history[-1].event.kind == "resigned"
    rerun.check(table.game, record)


async def test_a_table_that_keeps_waiting_pauses_at_the_third_deadline_and_a_move_resumes(sea):
    party = await Party.begun(sea, timeout="wait")
    before = await party.save()
    for _ in range(2):
        await sea.wait(DAY)
        assert "keeps waiting" in pings(party.people[NAVY].dms)[-1].content
        assert await shown_due(party, NAVY)
    await sea.wait(DAY)
    assert ((await party.table()).row.pause, await party.save()) == ("idle", before)

    await sea.wait(30 * DAY)
    await party.confirm(NAVY)
    assert await party.due(WOLVES) == DAY
    assert "play goes on" in pings(party.people[WOLVES].dms)[-1].content


async def test_the_computer_stands_in_until_nobody_has_answered_three_deadlines(party):
    sea = party.stage
    for _ in range(4):
        await party.play(until=lambda table: WOLVES not in table.sittings)
        await sea.wait(DAY)
    assert not (await party.table()).row.pause

    await party.play(until=lambda table: WOLVES not in table.sittings)
    for paused in (None, None, "idle"):
        await sea.wait(DAY)
        assert (await party.table()).row.pause == paused
    before = await party.save()
    await sea.wait(30 * DAY)
    assert await party.save() == before
    assert "Agreed" in await party.command(WOLVES, "propose", what="resume")
    assert {await party.due(seat) for seat in (await party.table()).sittings} == {DAY}


async def test_a_nudge_is_rate_limited_and_spares_a_sleeper(party):
    sea, ada = party.stage, party.people[NAVY]
    heard = len(ada.dms)
    assert "nobody else" in await party.command(NAVY, "nudge")
    assert "not long ago" in await party.command(WOLVES, "nudge")
    await sea.wait(HOUR)
    assert "I have nudged" in await party.command(WOLVES, "nudge")
    await sea.wait(11 * HOUR)
    assert "not long ago" in await party.command(WOLVES, "nudge")
    await party.command(NAVY, "quiet", hours="1-9", zone="UTC")
    await sea.wait(HOUR)
    assert "quiet hours" in await party.command(WOLVES, "nudge")
    assert "no seat" in said(await Person(sea, "Cleo").command("nudge", party.thread))
    [nudge] = pings(ada.dms[heard:])
    assert "Confirm" in buttons(answers(await ada.press(nudge, "Show my move"))[-1])


async def test_in_quiet_hours_a_prompt_is_silent_and_its_ping_and_deadline_wait(sea):
    ada, ben = Person(sea, "Ada"), Person(sea, "Ben")
    assert "Give your zone" in said(await ben.command("quiet", hours="6pm-5am"))
    offered = await ben.user.autocomplete("quiet", "zone", "berl")
    assert [each["value"] for each in offered] == ["Europe/Berlin"]
    assert "18:00 to 05:00" in said(await ben.command("quiet", hours="6pm-5am", zone="berlin"))

    party = await Party.begun(sea, ada, ben, time="4h")
    await party.move(NAVY)
    assert party.prompt(WOLVES) and not pings(ben.dms) and pings(ada.dms)
    assert await party.due(WOLVES) == 11 * HOUR and await shown_due(party, WOLVES)
    await sea.wait(10 * HOUR - MINUTE)
    assert not pings(ben.dms)
    await sea.wait(MINUTE)
    [woken] = pings(ben.dms)
    assert "your move" in woken.content

    assert "no quiet hours" in said(await ben.command("quiet", hours="off"))
    assert await party.due(WOLVES) == HOUR


async def test_away_stops_ones_clocks_in_every_game_up_to_a_yearly_limit(party):
    sea, ada = party.stage, party.people[NAVY]
    await sea.wait(4 * HOUR)
    assert "20 days of 30 left" in said(await ada.command("away", time="10 days"))
    assert "is away until" in party.posts[-1].content
    other = await Party.begun(sea, ada, party.people[WOLVES], time="7d")
    await other.move(WOLVES)
    assert await party.due(NAVY) == 10 * DAY + 20 * HOUR and await shown_due(party, NAVY)
    assert await other.due(NAVY) == 17 * DAY

    heard = len(pings(ada.dms))
    await sea.wait(2 * DAY + HOUR)
    assert len(pings(ada.dms)) == heard
    assert "27 days away left" in said(await ada.command("away", time="4 weeks"))
    assert "27 days of 30 left" in said(await ada.command("away", time="off"))
    assert (await party.due(NAVY), await other.due(NAVY)) == (20 * HOUR, 7 * DAY)


async def test_one_extension_is_taken_and_any_number_are_given(party):
    sea, ada = party.stage, party.people[NAVY]
    await sea.wait(23 * HOUR)
    reminder = ada.dms[-1]
    assert "takes 1 day more" in said(await ada.press(reminder, "More time"))
    assert await party.due(NAVY) == 25 * HOUR and await shown_due(party, NAVY)
    assert "one extension" in await party.command(NAVY, "extend")
    for _ in range(2):
        assert "gives" in await party.command(WOLVES, "extend")
    assert await party.due(NAVY) == 73 * HOUR

    await party.move(NAVY, NAVY)
    assert "not your move" in said(await ada.press(reminder, "More time"))
    assert await party.due(WOLVES) == DAY


async def test_time_that_the_bot_was_down_is_given_back_once(party):
    sea, before = party.stage, await party.save()
    await sea.wait(4 * HOUR)
    sea.now += 3 * DAY
    await sea.restart()
    for _ in range(2):
        await sea.client.catch_up()
    assert await party.due(NAVY) == 20 * HOUR and await shown_due(party, NAVY)

    await sea.client.on_shard_disconnect(0)
    sea.now += 2 * DAY
    await sea.client.catch_up()
    await sea.client.on_shard_resumed(0)
    await sea.client.catch_up()
    assert (await party.due(NAVY), await party.save()) == (20 * HOUR, before)


async def test_time_that_is_given_back_puts_no_deadline_in_quiet_hours(party):
    sea, before = party.stage, await party.save()
    await party.command(NAVY, "quiet", hours="22-6", zone="UTC")
    sea.now += 6 * HOUR
    await sea.client.catch_up()
    await sea.wait(DAY)
    assert (await party.due(NAVY), await party.save()) == (7 * HOUR, before)
