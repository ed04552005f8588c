"""What only the real process can show: restarts, shards, the health check and the log."""

import asyncio
import json
import socket

import pytest
import pytest_asyncio
from click.testing import CliRunner

from bot import letters
from bot.cli import main
from bot.letters import Note, Notice
from bot.loopback.players import buttons
from bot.loopback.seating import seat
from bot.loopback.server import until
from bot.posts import Post
from db import outbox
from tests.process import audit
from tests.process.rig import Rig
from tests.process.soak import Game

pytestmark = pytest.mark.asyncio(loop_scope="module")

PATIENCE = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    async with Rig.up(tmp_path_factory.mktemp("rig"), shards=2) as rig:
        yield rig


@pytest_asyncio.fixture(loop_scope="module")
async def rig(shared):
    """Two processes, each with one shard and one server."""
    for bot in shared.bots:
        if not bot.alive:
            await bot.start()
    yield shared
    assert shared.broken == []


async def asked(player, other_than=None):
    assert await until(lambda: player.prompt() not in (None, other_than), PATIENCE)
    return player.prompt()


async def solo(rig, shard=0):
    party = await seat(rig.servers[shard], rig.pool, "nightfighter")
    [player] = party.players.values()
    await asked(player)
    await rig.settled()
    return party, player


async def test_dm_play_goes_on_while_a_servers_own_process_is_dead(rig):
    _, player = await solo(rig, shard=1)
    await rig.bots[1].kill()
    prompt = player.prompt()
    player.press(prompt, "Confirm")
    assert "Confirm" in buttons(await asked(player, other_than=prompt))


async def test_without_the_dm_process_the_thread_serves_and_no_clock_runs(rig):
    party, player = await solo(rig, shard=1)
    prompt = player.prompt()
    await rig.bots[0].kill()
    await rig.pool.execute("UPDATE pulse SET at = at - interval '10 minutes'")
    late = (
        "UPDATE sittings SET since = since - allowed, due_at = due_at - allowed, remind_at = "
        "NULL WHERE table_id = $1"
    )
    await rig.pool.execute(late, party.number)
    assert await player.command("status", party.thread).reply()
    player.command("act", party.thread, orders="confirm")
    await asked(player, other_than=prompt)
    kinds = await rig.pool.fetch(
        "SELECT kind FROM log WHERE table_id = $1 ORDER BY id", party.number
    )
    assert [it["kind"] for it in kinds] == ["start", "answer"]


async def test_a_modal_opened_before_a_kill_submits_after_it_and_health_follows_the_database(
    rig, monkeypatch
):
    _, player = await solo(rig)
    opened = player.press(player.prompt(), "Type…")
    assert await opened.acknowledged()
    rig.bots[0].settings["OPSROOM_HEALTH"] = port = str(free_port())
    await rig.bots[0].kill()
    await rig.bots[0].start()
    assert "xyzzy" in await player.submit(opened, "xyzzy").reply()

    monkeypatch.setenv("OPSROOM_HEALTH", port)
    well = await asyncio.to_thread(CliRunner().invoke, main, ["health"])
    assert well.exit_code == 0
    assert json.loads(well.output).items() >= {"ok": True, "outbox": 0, "late_deadlines": 0}.items()
    await rig.stop_postgres()
    unwell = await asyncio.to_thread(CliRunner().invoke, main, ["health"])
    await rig.start_postgres()
    assert (unwell.exit_code, json.loads(unwell.output)["database"]) == (1, False)


async def test_a_start_waits_when_the_days_logins_are_nearly_spent(rig):
    bot, gateway = rig.bots[1], rig.discord.gateway
    await bot.kill()
    gateway.logins, before = 970, gateway.logins
    await bot.launch()
    assert await until(
        lambda: "30 logins are left today, so this one waits 720 s" in rig.log, PATIENCE
    )
    await bot.kill()
    assert gateway.logins == 970
    gateway.logins = before


async def test_the_audit_notices_what_is_lost_doubled_or_leaked(rig):
    party, player = await solo(rig)
    game, prompt = Game(party), player.prompt()
    game.receipts.add(("pilot", 99))
    player.press(prompt, "Confirm")
    await asked(player, other_than=prompt)
    await rig.settled()
    seed = (await rig.room.table(party.number)).match.state.dice.seed
    next(iter(rig.discord.backend.messages[party.thread].values())).content += seed
    rig.discord.backend.messages[player.dm].clear()
    found = "\n".join(await audit.of(rig, [game]))
    for words in ("stuck", "confirmed and lost", "applied unasked", "was not told", "the seed"):
        assert words in found


def told(player, words):
    return sum(words in it.content for it in player.dms)


async def test_an_archived_thread_is_reopened_for_an_edit_and_a_deleted_notice_is_sent_again(rig):
    party, _ = await solo(rig)
    backend = rig.discord.backend
    thread, posts = (
        backend.get_channel(party.thread).thread_metadata,
        backend.messages[party.thread],
    )
    thread.archived = True
    await letters.queue(rig.pool, party.number, None, Notice())
    await rig.settled()
    assert not thread.archived and not await outbox.parked(rig.pool, party.number, None)

    notice = next(iter(posts.values()))
    backend.delete_message(party.thread, notice.id)
    await letters.queue(rig.pool, party.number, None, Notice())
    await rig.settled()
    assert [*posts.values()][-1].content == notice.content


@pytest.mark.parametrize("loss", ["locked", "deleted", "no longer lets me post"])
async def test_a_lost_thread_is_reported_once_and_can_be_replaced(rig, loss):
    party, player = await solo(rig)
    backend, channel, table = rig.discord.backend, rig.servers[0].channel, str(party.number)
    assert "still works" in await player.command("game thread", channel, table=table).reply()
    if loss == "locked":
        backend.get_channel(party.thread).thread_metadata.locked = True
    elif loss == "deleted":
        backend.delete_channel(party.thread)
    else:
        rig.discord.barred[party.thread] = 50013
    await letters.queue(rig.pool, party.number, None, Note(Post("One")), Note(Post("Two")))
    await rig.settled()
    assert told(player, loss) == told(player, "/game thread") == 1

    assert "goes on in" in await player.command("game thread", channel, table=table).reply()
    await rig.settled()
    thread = (await rig.room.table(party.number)).row.thread_id
    notice, *missed = (it.content for it in backend.messages[thread].values())
    assert "Nightfighter" in notice and missed == ["One", "Two"]
