"""The commands, in the thread and in DMs, for players, spectators and people in two games."""

import pytest

from bot.demo.person import Person, buttons, selects
from tests.e2e.duel import BRITISH, GERMAN, Duel, answers, said, words


@pytest.mark.parametrize("in_thread", [True, False])
async def test_each_command_answers_privately(duel, in_thread):
    await duel.until_asked("draw")
    where, ada = duel.thread if in_thread else None, duel.british
    table, public = await duel.table(), len(duel.posts)
    briefing = table.game.briefing(table.match.view(BRITISH))

    status = await ada.command("status", where)
    assert "Waiting for" in said(status)
    assert "Confirm" in buttons(answers(status)[-1])
    [chart] = answers(await ada.command("map", where))
    assert (await chart.attachments[0].read()).startswith(b"\x89PNG")
    hand = said(await ada.command("hand", where))
    assert briefing.hand
    assert all(card.name in hand and card.text in hand for card in briefing.hand)
    assert "Save" in buttons(answers(await ada.command("orders", where))[0])
    assert "Berlin 1 · British**: **Your move" in said(await ada.command("games", where))
    assert "/act" in said(await ada.command("help", where))
    assert len(duel.posts) == public


async def test_a_spectator_sees_only_what_both_sides_know(duel):
    await duel.until_asked("draw")
    cleo, table = Person(duel.stage, "Cleo"), await duel.table()
    target = table.match.view(BRITISH).targets[0].city
    assert target in said(await duel.british.command("status"))
    for person in (cleo, duel.german):
        assert target not in said(await person.command("status", duel.thread))
    [chart] = answers(await cleo.command("map", duel.thread))
    [own] = answers(await duel.british.command("map", duel.thread))
    assert await chart.attachments[0].read() != await own.attachments[0].read()
    for name in ("hand", "orders", "resign"):
        assert "You have no seat" in said(await cleo.command(name, duel.thread))
    assert not await cleo.member.autocomplete(duel.thread, "act", "orders", "")
    assert "I know no table" in said(await cleo.command("status", table="Berlin 1"))


async def test_the_prompt_from_status_can_be_answered_and_spends_the_dm(plotting):
    home = plotting.prompt(BRITISH)
    again = answers(await plotting.british.command("status", plotting.thread))[-1]
    await plotting.british.press(again, "Confirm")
    for message in (home, again):
        assert "Confirmed" in words(message)
        assert not message.components


async def test_standing_orders_are_changed_out_of_turn(duel):
    await duel.until_asked("fly")
    ada, before = duel.british, (await duel.table()).match.view(BRITISH).standing
    heard = len(duel.posts), len(duel.german.dms)
    [panel] = answers(await ada.command("orders"))
    for _ in range(3):
        await ada.pick(panel, selects(panel)[0], selects(panel)[0]["options"][-1]["label"])
        if "Save" in buttons(panel):
            break
    await ada.press(panel, "Save")
    assert "Saved" in words(panel)
    assert (await duel.table()).match.view(BRITISH).standing != before
    assert (len(duel.posts), len(duel.german.dms)) == heard
    await duel.confirm(GERMAN)


async def test_resigning_asks_once_more_and_ends_the_game(plotting):
    ben, prompt = plotting.german, plotting.prompt(BRITISH)
    await ben.press(answers(await ben.command("resign"))[0], "Stay")
    assert not (await plotting.table()).match.result

    await ben.press(answers(await ben.command("resign", plotting.thread))[0], "Resign")
    table = await plotting.table()
    assert (table.match.result.winner, table.row.ending) == (BRITISH, "resigned")
    assert not table.sittings
    assert not prompt.components
    for last in (plotting.posts[-1], plotting.british.dms[-1], ben.dms[-1]):
        assert "The German player resigns" in last.content
        assert table.match.state.dice.seed in last.content
    assert "game is over" in said(await ben.command("act", plotting.thread, orders="confirm"))


async def test_one_person_plays_two_games_at_once(plotting):
    first, ada = plotting, plotting.british
    second = await Duel.begun(first.stage, ada, first.german)
    await second.until_asked("plot")
    assert all("**Berlin 1" in each.content or "**Berlin 2" in each.content for each in ada.dms)
    offered = await ada.user.autocomplete("hand", "table", "")
    assert [each["name"] for each in offered] == ["Berlin 1 · British", "Berlin 2 · British"]
    assert "Berlin 2 · British" in said(await ada.command("hand", table="berlin 2"))

    [which] = answers(await ada.command("act", orders="clear"))
    assert await second.spelled(BRITISH)
    await ada.pick(which, selects(which)[0], "Berlin 2 · British")
    assert not which.components
    assert not await second.spelled(BRITISH)
    assert await first.spelled(BRITISH)

    older, untouched = await first.save(), await second.save()
    await first.confirm(BRITISH)
    assert await first.save() != older
    assert await second.save() == untouched
    assert "Confirm" in buttons(second.prompt(BRITISH))


async def test_the_commands_fit_discords_limits(stage):
    def check(node):
        assert len(node["name"]) <= 32
        assert 1 <= len(node["description"]) <= 100
        assert len(node.get("options", ())) <= 25 >= len(node.get("choices", ()))
        for option in node.get("options", ()):
            check(option)

    tree = stage.client.tree
    for command in tree.get_commands():
        check(command.to_dict(tree))
    assert not (stage.client.intents.members or stage.client.intents.message_content)
    assert not stage.client.intents.presences
