"""Substitutes, the computer taking over, moderators, and closed DMs."""

import pytest
from simcord import SetupError

from bot import letters
from bot.demo.person import Person, buttons
from bot.letters import Redraw
from bot.records import reading, rerun
from bot.records.record import Record
from bot.timing.durations import DAY, HOUR, MINUTE
from db import panels
from tests.e2e.convoy import NAVY, WOLVES
from tests.e2e.duel import answers, close_dms, pings, said, words
from tests.e2e.party import Party
from tests.e2e.test_standings import forget, naming


async def code(party, seat):
    return (await party.table()).match.view(seat).code


def read_by(person, *channels):
    stage = person.stage
    shown = [it for at in channels for it in at.history(viewer=person.member)]
    return "\n".join(map(words, [*stage.messages(person.user.dm_channel), *shown]))


async def test_a_substitution_a_minute_before_the_deadline(party):
    sea, ada, cleo = party.stage, party.people[NAVY], Person(party.stage, "Cleo")
    await ada.command("notes", add="my own thoughts")
    await ada.command("act", orders="count 7")
    prompt, copy = party.prompt(NAVY), answers(await ada.command("status"))[-1]
    await party.ask_and_press(NAVY, "leave", "Find a substitute")
    assert "Needs a substitute" in said(await cleo.command("game list", sea.channel))
    await sea.wait(DAY - MINUTE)
    before, advert = await party.save(), party.offering("Take over Navy")
    await cleo.press(advert, "Take over Navy")
    party.people[NAVY] = cleo

    assert await party.due(NAVY) == DAY
    assert not advert.components and not prompt.components
    assert await code(party, NAVY) in words(party.prompt(NAVY))
    assert await code(party, NAVY) in said(await cleo.command("log", turn=0))
    assert pings([party.prompt(NAVY)]) and not await party.spelled(NAVY)
    assert "None yet" in said(await cleo.command("notes"))
    for label in ("Confirm", "Map", "Orders"):
        assert "another player's" in said(await ada.press(copy, label))
    assert await code(party, NAVY) not in said(await ada.command("log", party.thread, turn=0))

    heard = len(ada.dms)
    await sea.wait(2 * MINUTE)
    assert await party.save() == before
    await party.confirm(NAVY)
    assert len(ada.dms) == heard


async def test_a_leavers_message_is_never_redrawn_for_the_substitute(party):
    pool, ada, cleo = party.stage.room.pool, party.people[NAVY], Person(party.stage, "Cleo")
    prompt, place = party.prompt(NAVY), await panels.fetch(pool, party.number, NAVY)
    await ada.command("leave", party.thread, substitute=cleo.member)
    await cleo.press(party.offering("Take over Navy"), "Take over Navy")
    # As when a prompt was on its way to the leaver at the moment of the handover.
    await panels.put(pool, party.number, NAVY, place)
    await letters.queue(pool, party.number, NAVY, Redraw((await party.table()).match.prompt(NAVY)))
    await party.stage.client.catch_up()
    assert "No longer your seat" in words(prompt) and not prompt.components


async def test_a_substitute_inherits_a_chess_clock_with_time_for_a_move(sea):
    party, cleo = await Party.begun(sea, time="4d+1h"), Person(sea, "Cleo")
    await party.command(NAVY, "leave", substitute=cleo.member)
    await sea.wait(4 * DAY - MINUTE)
    advert = party.offering("Take over Navy")
    assert "kept for someone else" in said(await Person(sea, "Dev").press(advert, "Take over Navy"))
    await cleo.press(advert, "Take over Navy")
    assert (await party.due(NAVY), await party.due(WOLVES)) == (DAY, MINUTE)


async def test_nobody_takes_a_seat_after_seeing_the_other_sides_secrets(party):
    sea, (ada, ben), cleo = party.stage, party.people.values(), Person(party.stage, "Cleo")
    await party.ask_and_press(NAVY, "leave", "Leave now")
    assert (await party.table()).match.waiting == (WOLVES,)
    assert "playing alone" in said(await party.ask_and_press(WOLVES, "leave", "Leave now"))
    assert "already holds" in said(
        await ben.press(party.offering("Take over Navy"), "Take over Navy")
    )
    assert "seen the Navy secrets" in await party.command(WOLVES, "leave", substitute=ada.member)
    await party.ask_and_press(WOLVES, "leave", "Find a substitute")
    advert = party.offering("Take over Wolves")
    await forget(ada)
    assert "seen the Navy secrets" in said(await ada.press(advert, "Take over Wolves"))
    assert await code(party, WOLVES) not in read_by(ada, party.thread)

    await party.ask_and_press(WOLVES, "leave", "Stay")
    assert "is taken" in said(await cleo.press(advert, "Take over Wolves"))
    await ada.press(party.offering("Take over Navy"), "Take over Navy")
    assert (await party.table()).seat_of(ada.user.id) == NAVY
    assert "No table has a free seat" in said(await cleo.command("game list", sea.channel))


@pytest.mark.parametrize(
    ("resigner", "leaver", "opponent"),
    [(NAVY, "0 won, 0 drawn, 1 lost\nRating", "1 won"), (WOLVES, "Not counted", "1 lost")],
)
async def test_leaving_escapes_no_loss_and_earns_no_win(party, resigner, leaver, opponent):
    ada, cleo = party.people[NAVY], Person(party.stage, "Cleo")
    await party.command(NAVY, "leave", substitute=cleo.member)
    await cleo.press(party.offering("Take over Navy"), "Take over Navy")
    party.people[NAVY] = cleo
    await party.ask_and_press(resigner, "resign", "Resign")
    table = await party.table()
    record = Record.decoded((await reading.export(party.stage.room.pool, table, None)).data)
    assert "handover" in [line.event.kind for line in record.history if line.event]
    assert not any(str(it.user.id) in record.encoded().decode() for it in (ada, cleo))
    rerun.check(table.game, record)
    assert leaver in said(await ada.command("stats", party.thread))
    assert "Not counted" in await party.command(NAVY, "stats")
    stats = await party.command(WOLVES, "stats")
    assert opponent in stats and ("Rating" in stats) == (resigner == NAVY)


async def test_a_moderator_pauses_replaces_and_ends_and_sees_no_secret(party, moderator):
    sea, thread, cleo = party.stage, party.thread, Person(party.stage, "Cleo")
    with pytest.raises(SetupError):
        await cleo.command("mod pause", thread)
    assert "give its number" in said(await moderator.command("mod pause", sea.channel))
    await moderator.command("mod pause", sea.channel, table="1")
    assert "Only a moderator" in await party.command(NAVY, "propose", what="resume")

    own = await moderator.command("mod replace", thread, seat="Navy", player=moderator.member)
    assert "cannot seat themselves" in said(own)
    before = await party.save()
    await moderator.command("mod replace", thread, seat="Navy")
    await sea.wait(9 * DAY)
    assert await party.save() == before
    assert "had a part at table 1" in await forget(moderator)
    advert = party.offering("Take over Navy")
    assert "cannot take a seat that they" in said(await moderator.press(advert, "Take over Navy"))

    close_dms(sea, cleo)
    for outcome in ("Nothing changed", "has passed on"):
        result = await moderator.command("mod replace", thread, seat="navy", player=cleo.member)
        assert outcome in said(result)
    party.people[NAVY] = cleo
    await moderator.command("mod resume", thread)
    assert await party.due(NAVY) == DAY
    await party.confirm(NAVY)

    await moderator.command("log", thread, turn=0)
    for name in ("status", "hand", "orders"):
        await moderator.command(name, thread)
    assert "code-" in read_by(cleo) and "code-" not in read_by(moderator, thread, sea.channel)
    await moderator.press(answers(await moderator.command("mod end", thread))[0], "End it")
    assert (await party.table()).row.ending == "moderated"
    assert "No result" in party.posts[-1].content
    assert "No game has a result" in await party.command(WOLVES, "stats")
    await forget(moderator)
    assert not await naming(sea.room.pool, moderator)


async def test_a_moderators_powers_stop_at_their_own_server(sea, moderator):
    party = await Party.begun(sea, moderator, Person(sea, "Ben"))
    await sea.room.pool.execute("UPDATE tables SET guild_id = 1")
    assert "this server's" in said(await moderator.command("mod pause", sea.channel, table="1"))
    assert not (await party.table()).row.pause


async def test_with_dms_closed_a_whole_sitting_is_played_privately_from_one_summons(party):
    sea, ben = party.stage, party.people[WOLVES]
    close_dms(sea, ben, times=None)
    await party.move(NAVY, NAVY)
    [summons] = [each for each in party.posts if "I cannot DM you" in each.content]
    stranger = await Person(sea, "Cleo").press(summons, "Show it here")
    assert "code-" not in said(stranger)

    shown = await ben.press(summons, "Show it here")
    assert await code(party, WOLVES) in said(shown)
    public = len(party.posts)
    following = answers(await ben.press(answers(shown)[-1], "Confirm"))
    assert len(party.posts) == public
    assert "Wolves fires" in said(await ben.press(following[-1], "Confirm"))
    assert not any("code-" in words(each) for each in party.posts)

    await sea.wait(HOUR)
    await party.command(NAVY, "propose", what="pause")
    shown = answers(await ben.press(party.posts[-1], "Show it here"))
    await ben.press(next(each for each in shown if "Agree" in buttons(each)), "Agree")
    assert (await party.table()).row.pause
