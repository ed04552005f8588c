"""Zooming on a place, and playing with no pictures."""

from bot.demo.person import Person, buttons
from tests.e2e.duel import BRITISH, GERMAN, answers, said, words


async def test_a_zoom_is_found_by_name_however_it_is_typed_or_by_the_button(plotting):
    ada = plotting.british
    offered = await ada.member.autocomplete(plotting.thread, "map", "place", "hamb")
    assert [it["value"] for it in offered] == ["Hamburg"]
    [whole] = answers(await ada.press(plotting.prompt(BRITISH), "Map"))
    [typed] = answers(await ada.command("map", place=" HAMBURG "))
    box = await ada.press(whole, "Zoom on a place…")
    [pressed] = answers(await ada.user.submit_modal(box, {"text": "hamburg"}))
    pictures = [await it.attachments[0].read() for it in (whole, typed, pressed)]
    assert pictures[0] != pictures[1] == pictures[2]
    assert "no “Narnia” on this map" in said(await ada.command("map", place="Narnia"))

    [watched] = answers(await Person(plotting.stage, "Cleo").command("map", plotting.thread))
    assert buttons(watched) == ["Zoom on a place…"]


async def test_text_only_is_one_players_own_and_lasts_until_it_is_turned_off(duel):
    ada = duel.british
    await ada.command("pictures", show="text only")
    await duel.until_asked("fly")
    assert duel.prompt(GERMAN).attachments
    await duel.until_asked("draw")
    prompt = duel.prompt(BRITISH)
    assert not prompt.attachments and "Confirm" in buttons(prompt)
    assert [it.title for it in prompt.embeds][:1] == ["The map"] and len(prompt.embeds) == 2
    [told] = answers(await ada.command("map"))
    assert not told.attachments and "Turn 2" in words(told)

    await ada.command("pictures", show="pictures")
    await ada.menu(prompt, "Suggest")
    assert len(prompt.attachments) == len(prompt.embeds) == 1
