"""Pausing, resuming, rewinding, drawing and abandoning, which take everyone's agreement."""

import re

from bot import computer, referee
from bot.demo.person import Person, buttons
from bot.records import audit, reading, rerun
from bot.records.record import Record
from bot.timing.durations import DAY, HOUR
from tests.e2e.convoy import NAVY, PIRATES, WOLVES
from tests.e2e.duel import BRITISH, GERMAN, answers, pings, said, words
from tests.e2e.party import Party
from tests.e2e.test_records import attached, opsroom


async def test_pause_pass_the_deadline_restart_resume(party):
    sea, ada, before = party.stage, party.people[NAVY], await party.save()
    await sea.wait(4 * HOUR)
    await party.agree("pause")
    assert "paused" in words(party.prompt(NAVY))
    await ada.command("act", orders="count 7")
    assert "Your draft is kept" in said(await ada.press(party.prompt(NAVY), "Confirm"))

    heard = len(ada.dms)
    await sea.wait(5 * DAY)
    sea.now += DAY
    await sea.restart()
    await sea.client.catch_up()
    assert (await party.save(), len(ada.dms)) == (before, heard)
    assert "Paused" in await party.command(WOLVES, "status")

    await party.agree("resume")
    assert await party.due(NAVY) == 20 * HOUR
    assert "Play goes on" in pings(ada.dms)[-1].content
    assert await party.spelled(NAVY) == ["count 7"]
    await party.confirm(NAVY)


async def test_a_pause_stops_a_computer_that_was_already_thinking(party):
    room, table = party.stage.room, await party.table()
    answer = await computer.think(room, table, NAVY)
    await party.agree("pause")
    await party.stage.wait(2 * DAY)
    await referee.stand_in(room, table.id, NAVY, table.match.prompt(NAVY), answer)
    assert await party.save() == table.row.save


async def test_a_player_who_never_answers_cannot_keep_a_game_paused(party):
    assert "is not paused" in await party.command(NAVY, "propose", what="resume")
    await party.stage.wait(23 * HOUR)
    await party.agree("pause")
    for _ in range(3):
        assert "now needs" in await party.command(WOLVES, "propose", what="resume")
        await party.stage.wait(DAY)
    assert "Agreed" in await party.command(WOLVES, "propose", what="resume")
    assert await party.due(NAVY) == 6 * HOUR


async def test_a_draw_needs_every_player_and_outlives_a_restart(sea):
    party = await Party.begun(sea, scenario="indies")
    _, ben, cleo = party.people.values()
    assert "no seat" in said(await Person(sea, "Eve").command("propose", party.thread, what="draw"))
    await party.command(NAVY, "propose", what="draw")
    await sea.restart()
    offer = ben.dms[-1]
    await ben.press(offer, "Agree")
    assert f"now needs {cleo.user.mention}" in offer.content and not offer.components
    assert not (await party.table()).match.result

    await party.command(PIRATES, "propose", what="draw")
    assert (await party.table()).row.ending == "drawn"
    assert "A draw" in party.posts[-1].content
    assert "0 won, 1 drawn, 0 lost\nRating" in await party.command(WOLVES, "stats")


async def test_an_offer_is_declined_withdrawn_replaced_or_passed_over_and_then_is_dead(party):
    ada, ben = party.people.values()
    offers, heard = [], len(ben.dms)

    async def offer(what):
        await party.command(NAVY, "propose", what=what)
        offers.append(ben.dms[-1])

    await offer("draw")
    await ben.press(offers.pop(), "Decline")
    assert "declines a draw" in ada.dms[-1].content
    await offer("abandon")
    await offer("draw")
    [standing] = [it for it in answers(await ada.command("status")) if "Withdraw" in buttons(it)]
    await ada.press(standing, "Withdraw")
    await offer("draw")
    assert len(pings(ben.dms[heard:])) == 1
    await party.move(NAVY, NAVY)
    assert "proposes a draw" in await party.command(WOLVES, "status")
    await party.move(WOLVES, WOLVES, NAVY, WOLVES)
    for dead in offers:
        await ben.press(dead, "Agree")
        assert "no longer stands" in dead.content
    assert not (await party.table()).match.result


async def test_rewinds_bring_fresh_dice_and_leave_a_record_that_verifies(party):
    pool = party.stage.room.pool
    assert "is at turn 1" in await party.command(NAVY, "propose", what="rewind", turn=2)
    assert "Only a rewind" in await party.command(NAVY, "propose", what="draw", turn=1)
    for reached, options, landing in ((3, {}, 2), (3, {"turn": 1}, 1), (2, {"turn": 1}, 1)):
        await party.play(until=lambda table, reached=reached: table.row.turn == reached)
        old = party.prompt(NAVY)
        await party.agree("rewind", **options)
        assert (await party.table()).row.turn == landing
        assert await pool.fetchval("SELECT max(turn) FROM snapshots") == landing
        assert not old.components and pings([party.prompt(NAVY)])
    dice = (await party.table()).match.state.dice
    assert not any(seed in words(it) for it in party.posts for seed in [*dice.retired, dice.seed])

    await party.agree("abandon")
    table = await party.table()
    record = Record.decoded((await reading.export(pool, table, None)).data)
    posted = re.findall(r"SHA-256 is `(\w+)`", "".join(it.content for it in party.posts))
    assert posted == record.commitments and len(set(posted)) == 4
    audit.verify(record, posted)
    rerun.check(table.game, record)


async def test_nobody_rewinds_against_a_player_who_has_left(party):
    await party.move(NAVY)
    await party.ask_and_press(NAVY, "leave", "Leave now")
    before = await party.save()
    assert "its player has left" in await party.command(WOLVES, "propose", what="rewind")
    assert await party.save() == before


async def test_a_rewound_game_of_bomber_command_plays_on_and_reruns(plotting, tmp_path):
    duel, (ada, ben) = plotting, plotting.people.values()
    await duel.until(lambda view: view.turn == 2 and view.seat == GERMAN)
    for person in (ada, ben):
        await person.command("propose", what="rewind", turn=1)
    assert (await duel.table()).row.turn == 1
    await duel.until(lambda view: view.turn == 2 and view.seat == BRITISH)
    for person in (ada, ben):
        await person.command("propose", what="draw")

    (tmp_path / "record.json").write_bytes(await attached(ben, "export"))
    posted = re.findall(r"SHA-256 is `(\w+)`", "".join(it.content for it in duel.posts))
    options = [f"--commitment={each}" for each in posted]
    assert len(options) == 2
    assert "hidden draws and all" in opsroom(
        "verify", tmp_path / "record.json", "--rerun", *options
    )
