"""The log, exports, maps and reports, tried by a player, by the opponent and by a spectator."""

import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo.person import Person, buttons, selects
from bot.gamefile import GameFile
from bot.records import rulings
from bot.records.requests import COMPLAINT_FIELD
from db import log
from renderers.picture import Scope, render
from tests.e2e.duel import BRITISH, GERMAN, Duel, answers, said, words

COMPLAINT = "**Not** so, @everyone'); DROP TABLE log; --"


@pytest.fixture
async def flying(duel, tmp_path):
    """Britain has plotted, a turn has been played, and Germany is asked to fly the next."""
    duel.stage.room.reports = tmp_path / "reports"
    await duel.until(lambda view: view.turn > 1 and view.ask.kind == "fly")
    return duel


async def whole_log(person, where=None):
    """Every page, read from the first by the Later button."""
    [page] = answers(await person.command("log", where, turn=0))
    texts = [words(page)]
    while "Later" in buttons(page):
        await person.press(page, "Later")
        texts.append(words(page))
    return "\n".join(texts)


async def attached(person, command, where=None, **options):
    [message] = answers(await person.command(command, where, **options))
    return await message.attachments[0].read()


async def resign(person, where=None):
    await person.press(answers(await person.command("resign", where))[0], "Resign")


async def report(person, listing, complaint=COMPLAINT, choice=0):
    select = selects(listing)[-1]
    value = select["options"][choice]["value"]
    box = await person.user.select(listing, [value], custom_id=select["custom_id"])
    return await person.user.submit_modal(box, {COMPLAINT_FIELD: complaint})


def opsroom(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


async def test_mid_game_each_reader_gets_all_that_it_knows_and_no_more(flying):
    duel, table = flying, await flying.table()
    readers = {**duel.people, None: Person(duel.stage, "Cleo")}
    heard = {seat: await log.events(duel.stage.room.pool, 1, seat) for seat in readers}
    public = len(duel.posts)
    for seat, person in readers.items():
        text, data = (
            await whole_log(person, duel.thread),
            await attached(person, "export", duel.thread),
        )
        record, at = json.loads(data), 0
        for event in heard[seat]:
            at = text.index(event.text, at) + len(event.text)
        told = [line["event"]["text"] for line in record["history"] if "event" in line]
        assert told == [event.text for event in heard[seat]]
        senders = {line["sent"]["seat"] for line in record["history"] if "sent" in line}
        assert senders == {seat} - {None}
        secrets = {
            e.text for events in heard.values() for e in events if e.text not in "\n".join(told)
        }
        assert secrets and not [secret for secret in secrets if secret in text]
        assert ("Confirmed" in text) == (seat is not None)
        assert table.match.state.dice.seed not in data.decode()
        assert record["commitments"] == [table.match.state.dice.commitment]
        assert "fog lifts when" in said(await person.command("replay", duel.thread))

        offered = await person.member.autocomplete(duel.thread, "log", "table", "")
        assert [each["name"] for each in offered] == ([table.label(seat)] if seat else [])
        if seat != GERMAN:
            assert not await person.member.autocomplete(duel.thread, "act", "orders", "")
    assert await duel.german.member.autocomplete(duel.thread, "act", "orders", "")
    assert len(duel.posts) == public


async def test_a_secret_order_changes_nothing_that_the_opponent_or_a_spectator_can_get(flying):
    duel, cleo = flying, Person(flying.stage, "Cleo")

    async def everything(person):
        [page] = answers(await person.command("log", duel.thread))
        chart = await attached(person, "map", duel.thread, zoom=True)
        return words(page), page.components, await attached(person, "export", duel.thread), chart

    before = [await everything(person) for person in (duel.german, cleo, duel.british)]
    [panel] = answers(await duel.british.command("orders"))
    await duel.british.press(panel, "Save")
    after = [await everything(person) for person in (duel.german, cleo, duel.british)]
    assert after[:2] == before[:2]
    assert "Saved" in after[2][0] and "Saved" not in before[2][0]


async def test_a_zoomed_map_shows_only_what_the_asker_knows(flying):
    duel, table = flying, await flying.table()
    [own] = answers(await duel.british.command("map", duel.thread, zoom=True))
    assert "Plots: " in own.attachments[0].description
    [other] = answers(await duel.german.command("map", duel.thread, zoom=True))
    assert "Plots: " not in other.attachments[0].description
    assert "Targets: " not in other.attachments[0].description
    spectators = await attached(Person(duel.stage, "Cleo"), "map", duel.thread, zoom=True)
    assert spectators == render(table.game, table.match.view(None), Scope.ACTION).png


async def test_a_prompts_map_marks_what_has_happened_since_the_seat_last_acted(duel):
    def aloft(view):
        return sum(each.airborne for each in view.fighters.values())

    await duel.until(lambda view: view.seat == BRITISH and aloft(view))
    units = aloft((await duel.table()).match.view(BRITISH))
    [whole] = answers(await duel.british.command("map"))
    for message in (duel.prompt(BRITISH), whole):
        assert f"{units} unit" in message.attachments[0].description.split("last move: ")[1]
    assert not [
        it for post in duel.posts for it in post.attachments if "last move" in it.description
    ]


async def test_the_log_keeps_each_receipt_and_its_pages_outlive_a_restart(plotting):
    ada, prompt = plotting.british, plotting.prompt(BRITISH)
    await plotting.confirm(BRITISH)
    await plotting.until(lambda view: view.turn == 2 and view.ask.kind == "fly")
    receipt = [prompt.embeds[0].title, *prompt.embeds[0].description.replace("\\", "").splitlines()]
    text = await whole_log(ada)
    assert all(line in text for line in receipt)

    [page] = answers(await ada.command("log"))
    assert "Log · Turn 2" in page.content
    await plotting.stage.restart()
    await ada.pick(page, selects(page)[0], "Set-up")
    assert "Page 1 of" in page.content and "Earlier" not in buttons(page)
    assert "Log · Turn 2" in said(await ada.command("log", turn=40))


async def test_a_finished_game_is_exported_whole_verifies_and_replays(flying, tmp_path):
    duel, cleo = flying, Person(flying.stage, "Cleo")
    await resign(duel.german)
    assert "\n".join(map(words, duel.posts)).count("The German player resigns") == 1
    data = await attached(duel.german, "export")
    assert data == await attached(cleo, "export", duel.thread)
    history = json.loads(data)["history"]
    assert {line["sent"]["seat"] for line in history if "sent" in line} == {BRITISH, GERMAN}
    assert [BRITISH] in [line["event"]["audience"] for line in history if "event" in line]

    (tmp_path / "record.json").write_bytes(data)
    posted = next(each for each in duel.posts if "SHA-256" in each.content).content.split("`")[1]
    verdict = opsroom("verify", tmp_path / "record.json", "--commitment", posted, "--rerun")
    assert "are sound" in verdict and "hidden draws and all" in verdict
    assert (await attached(duel.british, "replay")).startswith(b"GIF")


async def test_someone_in_two_games_is_asked_which_and_a_stranger_is_told_of_none(duel):
    await Duel.begun(duel.stage, duel.british, duel.german)
    [which] = answers(await duel.british.command("log", turn=0))
    chosen = await duel.british.pick(which, selects(which)[0], "Berlin 2 · British")
    assert "Berlin 2 · British · Log · Set-up" in said(chosen)
    cleo = Person(duel.stage, "Cleo")
    assert "no such game" in said(await cleo.command("export"))
    assert "I know no table" in said(await cleo.command("export", table="Berlin 1"))
    assert "no seat" in said(await cleo.command("report", duel.thread))


async def test_a_report_gives_the_host_the_position_and_the_rule_and_discord_nothing(
    flying, caplog
):
    duel, ben = flying, flying.german
    heard = await log.events(duel.stage.room.pool, 1, GERMAN)
    ruling = [event for event in heard if event.roll][-1]
    before = len(duel.posts), len(duel.british.dms), await duel.save()
    [listing] = answers(await ben.command("report"))
    [thanks] = answers(await report(ben, listing, choice=heard[::-1].index(ruling)))
    assert ruling.text in words(thanks) and not thanks.attachments
    assert (len(duel.posts), len(duel.british.dms), await duel.save()) == before

    [path] = duel.stage.room.reports.iterdir()
    assert str(path) in caplog.text
    shown = opsroom("show", path)
    assert all(each in shown for each in (ruling.text, f"rule {ruling.rule}", COMPLAINT))
    reported = len(GameFile.read(path).events)
    seat, answer = GameFile.read(path).events[-1].text.split("--seat ")[1].split(": ", 1)
    opsroom("act", path, "--seat", seat, answer)
    assert ruling in GameFile.read(path).events[reported:]


async def test_reports_come_from_the_log_too_up_to_a_limit(duel, tmp_path, monkeypatch):
    monkeypatch.setattr(rulings, "MOST_A_SEAT", 1)
    duel.stage.room.reports = tmp_path
    [page] = answers(await duel.british.command("log"))
    assert "Reported" in said(await report(duel.british, page))
    refusal = said(await report(duel.british, page, "And another"))
    assert "the limit" in refusal and "And another" in refusal
    [path] = tmp_path.iterdir()
    assert COMPLAINT in opsroom("show", path)
