"""One person flies Nightfighter alone, by the controls of a phone."""

import pytest
from click.testing import CliRunner

from bot import referee
from bot.cli import main
from bot.demo.person import Person, buttons, selects
from bot.prompts import desk
from db import tables
from games.nightfighter.terms import PILOT
from tests.e2e.duel import Duel, answers, said, words


class Solo(Duel):
    @classmethod
    async def flying(cls, stage, scenario, stations):
        """At the first turn's prompt."""
        ada = Person(stage, "Ada")
        await ada.command("game new", stage.channel, game="nightfighter", scenario=scenario)
        thread = stage.channel.threads[-1]
        solo = cls(stage, {PILOT: ada}, thread, await tables.in_thread(stage.room.pool, thread.id))
        await ada.write(solo.prompt(), stations)
        await solo.confirm(PILOT)
        return solo

    @property
    def ada(self):
        return self.people[PILOT]

    def prompt(self, seat=PILOT):
        [prompt] = self.ada.prompts()
        return prompt

    async def view(self):
        return (await self.table()).match.view(PILOT)

    async def press(self, *labels):
        for label in labels:
            assert not said(await self.ada.press(self.prompt(), label))

    async def pick(self, placeholder, *labels):
        """The first label from the list so headed, and the others from the lists that follow."""
        for label in labels:
            prompt = self.prompt()
            select = next(it for it in selects(prompt) if it["placeholder"].startswith(placeholder))
            assert not said(await self.ada.pick(prompt, select, label))
            placeholder = ""

    async def finish(self):
        """Straight through the referee, so that the prompts on the way are never drawn."""
        room = self.stage.room
        while (table := await self.table()).match.waiting:
            address = (await desk.move(room, table, PILOT)).address
            await referee.confirm(room, self.ada.user.id, address, None)
        await self.stage.client.catch_up()


@pytest.fixture
async def solo(stage):
    return await Solo.flying(stage, "dark-fighting", "Red 0910 north")


async def test_a_turn_by_arrows_and_one_by_lists_are_one_message_each(solo):
    assert "Suggested" in words(solo.prompt())
    [searches] = [it for it in words(solo.prompt()).splitlines() if it.startswith("Search: ")]
    assert "Go ahead first" in said(await solo.ada.press(solo.prompt(), "↰ Left"))
    await solo.press("↑ Ahead", "↱ Right")
    assert "must fly at least 1 more hex" in words(solo.prompt())
    await solo.press("↑ Ahead")
    assert "Red: ahead 1, right, ahead 1 → 1011, heading north-east." in words(solo.prompt())
    assert searches in words(solo.prompt())
    sent = len(solo.ada.dms)
    await solo.confirm(PILOT)
    assert len(solo.ada.dms) == sent + 1

    await solo.pick("Fly", "1212", "North")
    await solo.pick("Search", "Freya", "Column 04", "0406")
    await solo.confirm(PILOT)
    assert len(solo.ada.dms) == sent + 2
    prompt = solo.prompt()
    for told in "Red flies to 1212, heading north.", "Freya at 0406: ", "Nothing is seen.":
        assert told in words(prompt)
    assert "Turn 3 of" in words(prompt) and len(prompt.attachments) == 1


async def test_the_arrows_start_on_the_first_of_two_fighters(stage):
    solo = await Solo.flying(stage, "cats-eyes", "Red 0510 north; Blue 1410 north")
    await solo.press("↑ Ahead", "↑ Ahead", "Next fighter", "↑ Ahead", "↑ Ahead", "↰ Left")
    assert "Red: ahead 2 → 0512, heading north." in words(solo.prompt())
    assert "Blue: ahead 2, left → 1412, heading north-west." in words(solo.prompt())


async def test_carrying_on_stops_at_a_clue_and_the_finished_game_can_be_checked(solo, tmp_path):
    ada = solo.ada
    assert "standing order" in said(await ada.command("act", orders="carry on"))
    [panel] = answers(await ada.command("orders"))
    await ada.pick(panel, selects(panel)[0], "Anything is found")
    await ada.press(panel, "Save")
    await ada.command("act", orders="Freya 0127; Wurzburg 0127; confirm")
    view = await solo.view()
    clues = [it.turn for it in view.reports if any(search.contact for search in it.searches)]
    assert view.turn > 2 and not view.bombers
    assert clues == [view.turn - 1] or (view.markers and not clues)
    assert "You were carrying on until anything is found." in words(solo.prompt())

    await solo.finish()
    assert not ada.prompts() and "Play again" in buttons(ada.dms[-1])
    [replay] = answers(await ada.command("replay"))
    assert (await replay.attachments[0].read()).startswith(b"GIF")
    [export] = answers(await ada.command("export"))
    record = tmp_path / "record.json"
    record.write_bytes(await export.attachments[0].read())
    posted = next(it for it in solo.posts if "SHA-256" in it.content).content.split("`")[1]
    verdict = CliRunner().invoke(main, ["verify", str(record), "--commitment", posted, "--rerun"])
    assert verdict.exit_code == 0 and "hidden draws and all" in " ".join(verdict.output.split())
