"""Two people play the opening of The Bulge's introduction, by the controls of a phone."""

import pytest

from bot.demo.person import Person, selects
from db import tables
from games.fab_bulge.terms import ALLIED, GERMAN
from tests.e2e.duel import Duel, answers, said, words


class Nuts(Duel):
    def prompt(self, seat):
        [prompt] = self.people[seat].prompts()
        return prompt

    def text(self, seat):
        return words(self.prompt(seat))

    def heard(self, seat):
        return "\n".join(map(words, self.people[seat].dms))

    def offers(self, seat, heading=""):
        """The labels of the list so headed, each with its note."""
        return {it["label"]: it.get("description") for it in self._list(seat, heading)["options"]}

    async def pick(self, seat, heading, *labels):
        select = self._list(seat, heading)
        assert not said(await self.people[seat].pick(self.prompt(seat), select, *labels))

    async def write(self, seat, text):
        """Gives the refusal, if there is one."""
        return said(await self.people[seat].write(self.prompt(seat), text))

    async def reach(self, seat, kind):
        await self.until(lambda view: (view.seat, view.ask.kind) == (seat, kind))

    def _list(self, seat, heading):
        return next(it for it in selects(self.prompt(seat)) if heading in it["placeholder"])


@pytest.fixture
async def nuts(stage):
    """At the first German attacks."""
    ada, ben = Person(stage, "Ada"), Person(stage, "Ben")
    await ada.command(
        "game new", stage.channel, game="fab-bulge", scenario="introduction", side=GERMAN
    )
    thread = stage.channel.threads[-1]
    number = await tables.in_thread(stage.room.pool, thread.id)
    await ben.press(stage.messages(thread)[0], "Join as Allied")
    return Nuts(stage, {GERMAN: ada, ALLIED: ben}, thread, number)


async def test_battles_are_declared_together_and_answered_together(nuts):
    assert "no unit in good order" in await nuts.write(GERMAN, "attack Bastogne")
    await nuts.write(GERMAN, "clear; attack Marnach with artillery and rockets")
    await nuts.pick(GERMAN, "Attack", "Lützkampen")
    await nuts.pick(GERMAN, "Chits", "5th Panzer artillery", "5th Panzer rockets from Marnach")
    await nuts.pick(GERMAN, "point unit", "560 VG")
    draft = nuts.text(GERMAN)
    assert "560 VG (point) and 116 Panzer, with 5th Panzer artillery and rockets." in draft
    assert "2 Panzer, with 5th Panzer artillery." in draft
    assert draft.count("% to force a retreat or loss") == 3 and "Regiment" not in draft
    await nuts.confirm(GERMAN)

    assert "against 2 German blocks with 5th Panzer artillery and rockets" in nuts.text(ALLIED)
    before = [*map(words, nuts.people[ALLIED].dms), *map(words, nuts.posts)]
    assert not [it for it in before if "560 VG" in it or "116 Panzer" in it]
    await nuts.write(ALLIED, "clear")
    await nuts.pick(ALLIED, "Hold", "Marnach")
    await nuts.pick(ALLIED, "Give way", "Diekirch")
    assert " Hold." in nuts.text(ALLIED) and " If hit, give way" in nuts.text(ALLIED)
    await nuts.confirm(ALLIED)

    story = "\n".join(map(words, nuts.posts))
    assert story.count("Battle for") == 3 and "560 VG (2 green steps) on point" in story
    assert "retreats from Marnach" not in story


async def test_each_side_drafts_its_move_and_standing_orders_defend(nuts):
    ben = nuts.people[ALLIED]
    [panel] = answers(await ben.command("orders"))
    await ben.pick(panel, selects(panel)[0], "Defence: orders")
    await ben.press(panel, "Save")
    await nuts.confirm(GERMAN)
    assert "Battle for Marnach" in nuts.heard(GERMAN)

    await nuts.reach(ALLIED, "move")
    await nuts.write(ALLIED, "clear")
    blank = await nuts.prompt(ALLIED).attachments[0].read()
    await nuts.pick(ALLIED, "Move a unit", "CCR 9 Armored")
    assert nuts.offers(ALLIED)["Bastogne"] == "2 MP · objective"
    await nuts.pick(ALLIED, "To", "Bastogne")
    assert "CCR 9 Armored: Lullange to Bastogne (2 MP)." in nuts.text(ALLIED)
    assert nuts.offers(ALLIED, "Move a unit")["CCR 9 Armored"].startswith("Going to Bastogne")
    assert await nuts.prompt(ALLIED).attachments[0].read() != blank
    await nuts.confirm(ALLIED)

    await nuts.reach(GERMAN, "move")
    heard = nuts.heard(GERMAN)
    assert "A US block moves from Lullange to Bastogne." in heard and "CCR" not in heard
    assert "not one of your units" in await nuts.write(GERMAN, "CCR to Noville")
    assert not await nuts.write(GERMAN, "clear; 276 from Irrel to Sinspelt")
    assert "276 VG: Irrel to Sinspelt (" in nuts.text(GERMAN) and "Fuel left" in nuts.text(GERMAN)
    await nuts.confirm(GERMAN)
    assert "A German block moves from Irrel to Sinspelt." in nuts.heard(GERMAN)
