"""Rules that raise, people who cannot be reached, and those who ask too much."""

from datetime import timedelta
from unittest.mock import AsyncMock

import asyncpg
import pytest

from bot.demo.person import Person
from bot.people import admission
from db import outbox
from db.tables import Ending, Pause
from games.core.state import State
from tests import discord_rules
from tests.e2e import convoy
from tests.e2e.convoy import NAVY, WOLVES
from tests.e2e.duel import answers, said
from tests.e2e.party import Party

FAULT = "a fault in this game's rules"


@pytest.fixture
def broken_at(monkeypatch, caplog):
    """Rolling raises, with a secret in its message, at the tables whose seeds are added."""
    seeds, roll = set(), State.roll

    def failing(state, dice):
        if state.dice.seed in seeds:
            raise KeyError(state.codes[NAVY])
        return roll(state, dice)

    monkeypatch.setattr(convoy.Sea, "roll", failing)
    yield seeds
    caplog.get_records("call").clear()


async def test_a_rule_that_raises_changes_nothing_and_stops_only_its_own_clocks(party, broken_at):
    other = await Party.begun(party.stage, Person(party.stage, "Cleo"), Person(party.stage, "Dev"))
    await party.move(NAVY)
    before, ada = await party.table(), party.people[NAVY]
    broken_at.add(before.match.state.dice.seed)
    for _ in range(2):
        assert "Your game is safe" in said(await ada.press(party.prompt(NAVY), "Confirm"))
    after = await party.table()
    assert (after.row.save, after.row.pause) == (before.row.save, Pause.IDLE)
    for texts in (party.posts, ada.dms, party.people[WOLVES].dms):
        [news] = [it.content for it in texts if FAULT in it.content]
        assert "code-" not in news and "KeyError" not in news

    await other.play()
    assert (await other.table()).match.result
    [export] = answers(await ada.command("export", party.thread))
    assert export.attachments
    await party.ask_and_press(NAVY, "resign", "Resign")
    assert (await party.table()).row.ending == Ending.RESIGNED


async def test_a_game_goes_on_once_the_rule_is_mended(sea, broken_at):
    party = await Party.opened(sea, side=WOLVES, opponent="computer")
    broken_at.add((await party.table()).match.state.dice.seed)
    await party.move(WOLVES)
    assert (await party.table()).row.pause == Pause.IDLE
    broken_at.clear()
    await party.command(WOLVES, "propose", what="resume")
    assert (await party.table()).match.waiting == (WOLVES,)


async def test_a_prompt_waits_for_its_suggestion_when_the_database_drops(party, monkeypatch):
    await party.move(NAVY)
    with monkeypatch.context() as outage:
        dropped = AsyncMock(side_effect=asyncpg.ConnectionDoesNotExistError("closed"))
        outage.setattr("bot.computer.think", dropped)
        await party.people[NAVY].press(party.prompt(NAVY), "Confirm")
    assert dropped.called and not party.prompts(WOLVES)
    await party.stage.wait(timedelta(minutes=1))
    assert len(party.prompts(WOLVES)) == 1


def bar(party, channel, code):
    path = f"/channels/{channel.id}/messages"
    party.stage.env.inject_error("POST", path, status=403, code=code, times=None)


async def test_a_player_who_has_left_is_named_in_the_thread_and_holds_up_nobody(party):
    bar(party, party.people[WOLVES].user.dm_channel, 50278)
    await party.move(NAVY, NAVY)
    assert any("/mod replace" in it.content for it in party.posts)
    await party.stage.wait(timedelta(days=1, minutes=1))
    assert party.prompts(NAVY) and (await party.table()).row.turn == 2


async def test_nobody_forfeits_after_the_bot_is_removed_and_play_goes_on_when_it_is_back(sea):
    party = await Party.begun(sea, timeout="forfeit")
    bar(party, party.thread, 50001)
    for person in party.people.values():
        bar(party, person.user.dm_channel, 50278)
    for _ in range(6):
        await sea.wait(timedelta(hours=10))
    table = await party.table()
    assert (table.row.pause, table.match.result) == (Pause.IDLE, None)

    sea.env.backend.faults.clear()
    assert "is paused" in await party.command(NAVY, "status")
    assert not await outbox.parked(sea.room.pool, party.number, NAVY)
    await party.play()
    assert (await party.table()).row.ending == Ending.PLAYED


async def test_a_person_over_the_rate_limit_is_refused_at_once_and_others_are_not(
    party, monkeypatch
):
    monkeypatch.setattr("bot.throttle.monotonic", lambda: 45)
    party.stage.client.throttle.most = 2
    replies = [await party.command(NAVY, "games") for _ in range(3)]
    assert ["Wait 15 s" in it for it in replies] == [False, False, True]
    assert "Your games" in await party.command(WOLVES, "games")
    monkeypatch.setattr("bot.throttle.monotonic", lambda: 60)
    assert "Your games" in await party.command(NAVY, "games")


async def test_a_full_server_opens_no_table_and_no_thread(party, monkeypatch):
    monkeypatch.setattr(admission, "MOST_TABLES_A_SERVER", 1)
    stage = party.stage
    refusal = said(await party.people[NAVY].command("game new", stage.channel, game="convoy"))
    assert "limit of 1 unfinished" in refusal and len(stage.channel.threads) == 1


async def test_the_command_tree_is_within_discords_limits(stage):
    tree = [it.to_dict(stage.client.tree) for it in stage.client.tree.get_commands()]
    assert tree and discord_rules.commands(tree) == []
    tree[0]["description"] = "x" * 101
    assert discord_rules.commands(tree)
