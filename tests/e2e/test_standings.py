"""Results, the ladder, and being forgotten."""

from bot.demo.person import Person
from bot.records import standings
from db import forgetting, tenures
from tests.e2e.duel import GAME, GERMAN, Duel, answers, said, words

UNNAMED = {"tables.opener", "seats.holder", "seats.invited", "seats.barred", "tenures.person"}
"""Columns in which `forget` replaces the person."""
NOT_PEOPLE = {
    *("id", "table_id", "twin_id", "rematch_of", "told"),
    *("guild_id", "role_id", "thread_id", "channel_id", "message_id", "notice_id"),
}


async def resign(person, duel):
    await person.press(answers(await person.command("resign", duel.thread))[0], "Resign")


async def forget(person):
    [question] = answers(await person.command("forget"))
    await person.press(question, "Forget me")
    return words(question)


async def naming(pool, person):
    """The tables in which the person's ID, or that of their DMs, appears in any form."""
    listed = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    found = set()
    for (table,) in await pool.fetch(listed):
        text = await pool.fetchval(f"SELECT string_agg(it::text, ' ') FROM {table} AS it") or ""
        if str(person.user.id) in text or str(person.user.dm_channel.id) in text:
            found.add(table)
    return found


async def test_results_and_the_ladder_count_each_servers_finished_games(duel, monkeypatch):
    stage, ada, ben = duel.stage, duel.british, duel.german
    assert "Nobody is rated" in said(await ada.command("ladder", stage.channel, game=GAME))
    assert "No game has a result" in said(await ada.command("stats"))
    await resign(ben, duel)
    await resign(ada, await Duel.opened(stage, ada, opponent="computer"))
    void = await Duel.begun(stage, ada, ben)
    for person in (ada, ben):
        await person.command("propose", void.thread, what="abandon")
    assert "No result" in void.posts[-1].content

    ladder = said(await ben.command("ladder", stage.channel, game=GAME)).splitlines()[1:]
    assert ladder == [
        f"**1** · <@{ada.user.id}> · **1083** · 1 won, 0 drawn, 0 lost",
        f"**2** · <@{ben.user.id}> · **956** · 0 won, 0 drawn, 1 lost",
    ]
    assert said(await ben.command("stats", stage.channel, player=ada.member)).splitlines()[2:] == [
        "British: 1 won, 0 drawn, 0 lost",
        "British, against the computer: 0 won, 0 drawn, 1 lost",
        "Rating **1083**: number 1 of 2",
    ]
    assert "German: 0 won, 0 drawn, 1 lost" in said(await ben.command("stats"))

    monkeypatch.setattr(standings, "RUNGS_SHOWN", 1)
    assert "**2**" in said(await ben.command("ladder", stage.channel, game=GAME))
    assert "**2**" not in said(await ada.command("ladder", stage.channel, game=GAME))
    assert "no game" in said(await ada.command("ladder", stage.channel, game="chess'; --"))
    assert "Each server" in said(await ada.command("ladder", game=GAME))
    await stage.room.pool.execute("UPDATE tables SET guild_id = 1")
    assert "Nobody is rated" in said(await ada.command("ladder", stage.channel, game=GAME))
    assert "No game has a result" in said(await ada.command("stats", stage.channel))


async def test_forget_leaves_no_trace_and_takes_nothing_from_the_opponent(plotting):
    duel, stage, ada, ben = plotting, plotting.stage, plotting.british, plotting.german
    pool = stage.room.pool
    await ada.command("notes", add="go north")
    await ada.command("saved keep", name="mine")
    await ada.command("quiet", hours="2-4", zone="UTC")
    await Duel.opened(stage, Person(stage, "Cleo"), challenge=ada.member)
    await ben.command("notes", add="watch the north")
    assert "still have a seat at table 1" in said(await ada.command("forget"))
    await resign(ben, duel)
    letter = f'{{"type": "note", "post": {{"text": "Winner: <@{ada.user.id}>"}}}}'.encode()
    parking = "INSERT INTO outbox (table_id, seat, letter, parked) VALUES (1, $1, $2, 'closed DMs')"
    await pool.execute(parking, GERMAN, letter)

    [question] = answers(await ada.command("forget"))
    await ada.press(question, "Keep my data")
    named = {"tables", "seats", "tenures", "notes", "saved_orders", "outbox", "people"}
    assert await naming(pool, ada) >= named
    his = await naming(pool, ben)

    assert await forget(ada) == "You are forgotten."
    assert not await naming(pool, ada)
    assert await naming(pool, ben) == his
    assert said(await ben.command("ladder", stage.channel, game=GAME)).splitlines()[1:] == [
        f"**1** · <@{ben.user.id}> · **956** · 0 won, 0 drawn, 1 lost"
    ]
    assert "British: a former player" in said(await ben.command("status", duel.thread))
    assert "no such game" in said(await ada.command("log"))


async def test_forget_keeps_a_seat_taken_meanwhile_and_one_left_in_a_running_game(stage):
    ada, cleo = Person(stage, "Ada"), Person(stage, "Cleo")
    [question] = answers(await ada.command("forget"))
    duel = await Duel.begun(stage, ada)
    assert "nothing was removed" in said(await ada.press(question, "Forget me"))
    assert (await duel.table()).seat_of(ada.user.id)

    await tenures.begin(stage.room.pool, 1, GERMAN, cleo.user.id, stage.now)
    await tenures.begin(stage.room.pool, 1, GERMAN, duel.german.user.id, stage.now)
    assert "except that you had a part at table 1" in await forget(cleo)
    assert await naming(stage.room.pool, cleo) == {"tenures"}
    await resign(ada, duel)
    assert await forget(cleo) == "You are forgotten."
    assert not await naming(stage.room.pool, cleo)


async def test_forget_knows_every_column_that_could_hold_a_discord_id(pool):
    """A new one belongs in `db/forgetting.py`, or in NOT_PEOPLE if it never holds a person."""
    columns = await pool.fetch(
        """SELECT table_name, column_name FROM information_schema.columns
           WHERE table_schema = current_schema() AND udt_name IN ('int8', '_int8', 'numeric')"""
    )
    people = {f"{table}.{column}" for table, column in columns if column not in NOT_PEOPLE}
    assert people == UNNAMED | {f"{each}.person" for each in forgetting.OWN_ROWS}
