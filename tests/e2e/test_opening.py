"""Opening a table and taking its seats."""

import discord
import pytest

from bot.demo.person import Person, buttons
from bot.people import admission
from tests.e2e.duel import GAME, GERMAN, Duel, close_dms, said, words


async def test_a_table_opens_in_a_thread_and_begins_when_it_is_full(stage):
    ada, ben = Person(stage, "Ada"), Person(stage, "Ben")
    duel = await Duel.opened(
        stage, ada, scenario="BERLIN", side=GERMAN, time="12h", options="Pace = Strict"
    )
    notice, game = duel.posts[0], (await duel.table()).game
    assert duel.thread.name == "Berlin 1 · Bomber Command"
    assert buttons(notice) == ["Join as British", "Computer as British", "Close table"]
    assert "12 hours for each move, then the computer moves for you · pace: strict" in words(notice)
    assert game.credit in words(notice)

    await ben.press(notice, "Join as British")
    match = (await duel.table()).match
    assert f"British: {ben.user.mention}" in notice.content
    assert not notice.components
    assert match.state.options["pace"] == "strict"
    assert match.state.dice.commitment in duel.posts[1].content
    assert "Waiting for" in duel.posts[-1].content
    assert not any(match.state.dice.seed in words(each) for each in duel.posts + ada.dms + ben.dms)


async def test_closed_dms_are_explained_and_the_seat_stays_free(stage):
    ada, ben = Person(stage, "Ada"), Person(stage, "Ben")
    close_dms(stage, ada)
    assert "Privacy Settings" in said(await ada.command("game new", stage.channel, game=GAME))
    assert not stage.channel.threads

    duel = await Duel.opened(stage, ada)
    close_dms(stage, ben)
    assert "press Join again" in said(await ben.press(duel.posts[0], "Join as German"))
    assert (await duel.table()).seats[GERMAN].free
    await ben.press(duel.posts[0], "Join as German")
    assert (await duel.table()).row.status == "playing"


async def test_only_a_stranger_joins_and_only_a_player_closes(stage):
    ada, ben = Person(stage, "Ada"), Person(stage, "Ben")
    duel = await Duel.opened(stage, ada)
    notice = duel.posts[0]
    assert "already hold the British seat" in said(await ada.press(notice, "Join as German"))
    assert "Only the player who opened" in said(await ben.press(notice, "Close table"))
    assert "has not begun" in said(await ada.command("hand"))
    await ada.press(notice, "Close table")
    assert not notice.components
    assert "in no game" in said(await ada.command("games"))


async def test_a_table_closed_from_a_dm_loses_its_buttons(stage):
    ada = Person(stage, "Ada")
    duel = await Duel.opened(stage, ada)
    await ada.press((await ada.command("resign")).response, "Close table")
    assert "Closed" in duel.posts[0].content
    assert not duel.posts[0].components


@pytest.mark.parametrize(
    ("options", "mend"),
    [
        ({"game": "chess"}, "Choose battle-of-britain, bomber-command"),
        ({"scenario": "paris"}, "Choose berlin"),
        ({"side": "french"}, "Choose British or German"),
        ({"options": "pace=fast"}, "Choose standing or strict"),
        ({"options": "strict"}, "name=value"),
        ({"options": "pace=strict pace=standing"}, "given twice"),
        ({"time": "36"}, "has no unit"),
        ({"time": "none", "timeout": "forfeit"}, "never runs out"),
    ],
)
async def test_bad_terms_open_nothing(stage, options, mend):
    ada = Person(stage, "Ada")
    assert mend in said(await ada.command("game new", stage.channel, **{"game": GAME, **options}))
    assert not stage.channel.threads
    assert not ada.dms


async def test_a_missing_permission_is_named(stage):
    barred = {stage.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = stage.guild.create_text_channel("no-pictures", overwrites=barred)
    await stage.env.settle()
    result = await Person(stage, "Ada").command("game new", channel, game=GAME)
    assert "I need Attach Files" in said(result)


async def test_one_table_too_many_is_refused(stage, monkeypatch):
    monkeypatch.setattr(admission, "MOST_TABLES_EACH", 1)
    ada = Person(stage, "Ada")
    await Duel.opened(stage, ada)
    assert "the limit" in said(await ada.command("game new", stage.channel, game=GAME))


async def test_the_terms_are_completed_from_the_catalogue(stage):
    ada = Person(stage, "Ada")

    async def offers(option, typed, **given):
        found = await ada.member.autocomplete(stage.channel, "game new", option, typed, **given)
        assert all(len(each["name"]) <= 100 for each in found)
        return [each["value"] for each in found]

    assert await offers("game", "bomb") == [GAME]
    assert "berlin" in await offers("scenario", "ber", game=GAME)
    assert await offers("side", "ger", game=GAME) == [GERMAN]
    assert await offers("options", "str", game=GAME) == ["pace=strict"]
    assert await offers("time", "36 h") == ["36 h"]
    assert await offers("time", "3") == ["3 days", "3d+4h"]


async def test_the_computer_takes_the_other_seat_and_moves_at_once(stage):
    ben = Person(stage, "Ben")
    duel = await Duel.opened(stage, ben, side=GERMAN, opponent="computer")
    assert "British: the computer" in duel.posts[0].content
    assert not duel.posts[0].components
    while (await duel.table()).row.turn < 2:
        await duel.confirm(GERMAN)
    assert (await duel.table()).match.waiting == (GERMAN,)
    assert not any("Waiting for the computer" in each.content for each in ben.dms)
