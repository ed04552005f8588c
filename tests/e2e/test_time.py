"""Sittings, reminders, deadlines, restarts, and messages that do not get through."""

import asyncio
from datetime import timedelta

from bot.demo.person import buttons, selects
from bot.run import ticking
from db import log, pulse
from tests.e2e.duel import BRITISH, GERMAN, Duel, answers, pings, said, words

HOUR = timedelta(hours=1)


async def test_a_sitting_has_one_ping_and_one_deadline(duel):
    await duel.until_asked("cards")
    heard = len(duel.german.dms)
    await duel.until_asked("fly")
    first = (await duel.table()).sittings[GERMAN]
    assert first.due_at == duel.stage.now + 24 * HOUR
    assert f"<t:{int(first.due_at.timestamp())}:R>" in duel.prompt(GERMAN).embeds[0].description

    await duel.stage.wait(HOUR)
    await duel.confirm(GERMAN)
    assert (await duel.table()).sittings[GERMAN] == first
    assert duel.prompt(GERMAN)
    assert len(pings(duel.german.dms[heard:])) == 1


async def test_a_reminder_comes_first_and_then_the_computer_answers(plotting):
    stage, ada = plotting.stage, plotting.british
    prompt, heard, before = plotting.prompt(BRITISH), len(ada.dms), await plotting.save()
    await stage.wait(17 * HOUR)
    assert len(ada.dms) == heard
    for _ in range(2):
        await stage.wait(2 * HOUR)
    [reminder] = pings(ada.dms[heard:])
    assert "Berlin 1 · British" in reminder.content
    assert "Reminder" in reminder.content
    assert await plotting.save() == before

    await stage.restart()
    await stage.wait(3 * HOUR)
    table = await plotting.table()
    assert "Answered by the computer" in words(prompt)
    assert not prompt.components
    assert table.match.view(BRITISH).raids
    assert table.match.waiting == (GERMAN,) == tuple(table.sittings)
    assert "\n".join(map(words, plotting.posts)).count("time has run out") == 1
    assert "Waiting for" in ada.dms[-1].content

    await plotting.until(lambda view: view.seat == BRITISH)
    assert not (await plotting.table()).sittings[BRITISH].lapsed
    await plotting.confirm(BRITISH)


async def test_the_computer_answers_the_whole_of_a_late_sitting_with_receipts(duel):
    await duel.until_asked("fly")
    ben, heard = duel.german, len(duel.german.dms)
    await duel.stage.wait(24 * HOUR)
    table = await duel.table()
    assert table.match.waiting == (BRITISH,)
    assert table.sittings[BRITISH].due_at == duel.stage.now + 24 * HOUR
    assert not ben.prompts()
    assert len(pings(ben.dms[heard:])) == 1
    assert "The computer answered “Draw” for you" in words(ben.dms[-1])
    assert not any("The computer answered" in words(each) for each in duel.posts + duel.british.dms)


async def test_the_scheduler_fires_what_is_overdue(plotting, monkeypatch):
    client, ticked = plotting.stage.client, asyncio.Event()

    async def tick(catch_up=client.catch_up):
        await catch_up()
        ticked.set()

    monkeypatch.setattr(client, "catch_up", tick)
    plotting.stage.now += 19 * HOUR
    await pulse.beat(client.room.pool, plotting.stage.now)
    with ticking(client, seconds=60):
        await asyncio.wait_for(ticked.wait(), 30)
    assert "Reminder" in plotting.british.dms[-1].content


async def test_a_game_survives_a_restart_in_the_middle_of_an_attack(stage):
    duel = await Duel.begun(stage, options="pace=strict")
    seat = await duel.until(lambda view: view.window and view.window.when == "attack")
    before, prompt = await duel.table(), duel.prompt(seat)
    assert "About to roll" in words(prompt)
    await stage.restart()
    assert await duel.save() == before.row.save
    assert duel.prompt(seat).id == prompt.id

    told = await stage.room.pool.fetchval("SELECT max(id) FROM log")
    await duel.confirm(seat)
    seat = await duel.until(lambda view: view.window is None)
    rolls = [each for each in await log.events(stage.room.pool, 1, None, told) if each.roll]
    assert rolls[0].kind == "attack"
    assert rolls[0].text in "\n".join(map(words, duel.people[seat].dms))


async def test_a_half_picked_order_and_an_open_box_outlive_a_restart(plotting):
    ada, prompt = plotting.british, plotting.prompt(BRITISH)
    await ada.pick(prompt, selects(prompt)[0], selects(prompt)[0]["options"][1]["label"])
    await plotting.stage.restart()
    await ada.press(prompt, "Cancel")
    box = await ada.press(prompt, "Type…")
    await plotting.stage.restart()
    await ada.user.submit_modal(box, {"text": "clear"})
    assert not await plotting.spelled(BRITISH)


async def test_a_failed_send_is_tried_again_in_order(plotting):
    stage, posts = plotting.stage, len(plotting.posts)
    stage.env.inject_error("POST", f"/channels/{plotting.thread.id}/messages", status=503)
    await plotting.until_asked("fly")
    assert len(plotting.posts) == posts
    assert plotting.prompt(GERMAN)

    nonce = await stage.room.pool.fetchval("SELECT nonce FROM outbox ORDER BY id")
    await stage.restart()
    await stage.wait(timedelta(seconds=5))
    assert sum(nonce in str(request.json) for request in stage.env.http_requests) == 2
    assert len(plotting.posts) > posts + 1
    assert plotting.german.user.mention in plotting.posts[-1].content
    assert not await stage.room.pool.fetchval("SELECT count(*) FROM outbox")


async def test_with_dms_closed_the_thread_offers_the_prompt_privately(plotting):
    stage, ben = plotting.stage, plotting.german
    path = f"/channels/{ben.user.dm_channel.id}/messages"
    stage.env.inject_error("POST", path, status=403, code=50007, times=None)
    await plotting.until_asked("fly")
    summons = [each for each in plotting.posts if "I cannot DM you" in each.content][-1]
    assert not summons.embeds

    shown = await ben.press(summons, "Show it here")
    assert "Turn 1" in said(shown)
    assert "Confirm" in buttons(answers(shown)[-1])
    before = await plotting.save()
    await ben.press(answers(shown)[-1], "Confirm")
    assert await plotting.save() != before
