"""A newcomer's commands: lessons played to their end, and looking things up."""

import pytest

from bot.demo.person import Person, buttons, selects
from bot.prompts import desk
from db import packs, results
from games.core import catalogue
from games.core.guide import guide_to
from games.core.packs import Pack
from tests.e2e.duel import answers, said, words

EXPLAIN = "What does this mean?"
PHONE_COLUMNS, PHONE_LINES = 38, 22


def opening_of(topic):
    return topic.text.splitlines()[0]


async def newcomer(stage):
    """Her maps come in words, since drawing them would be most of these tests' time."""
    ada = Person(stage, "Ada")
    await ada.command("pictures", show="text only")
    return ada


async def enrol(stage, **options):
    ada = await newcomer(stage)
    assert "has begun" in said(await ada.command("learn", stage.channel, **options))
    return ada


async def resign(person):
    [question] = answers(await person.command("resign"))
    await person.press(question, "Resign")


@pytest.mark.parametrize("game_id", catalogue.ids())
async def test_a_lesson_is_played_to_its_end_and_explains_each_decision_once(stage, game_id):
    guide = guide_to(catalogue.load(game_id))
    ada, seat, met = await enrol(stage, game=game_id), guide.lesson.seat, []
    while (table := await stage.room.table(1)).match.waiting:
        [prompt], subject = ada.prompts(), guide.subject(table.match.decision(seat))
        assert (opening_of(guide.topics[subject]) in words(prompt)) == (subject not in met)
        assert table.sittings[seat].due_at is None and EXPLAIN in buttons(prompt)
        met.append(subject)
        assert not answers(await ada.press(prompt, "Confirm"))

    assert table.row.ending == "played" and len(met) > len(set(met))
    part, dms = guide.lesson.sides[table.seating[seat]], list(map(words, ada.dms))
    assert part.goal in dms[1]
    assert table.match.result.headline in dms[-2] and part.next in dms[-1]
    assert "No game has a result" in said(await ada.command("stats"))


async def test_an_explanation_stays_through_edits_restarts_and_resends(stage):
    ada = await enrol(stage)
    topics, [prompt] = guide_to(catalogue.load("nightfighter")).topics, ada.prompts()
    text = opening_of(topics["Deployment"])
    await ada.menu(prompt, "Clear")
    assert text in words(prompt)
    await stage.restart()
    await ada.press(prompt, "Undo")
    assert text in words(prompt) and text in said(await ada.command("status"))
    await stage.room.pool.execute("UPDATE drafts SET body = NULL")
    assert text in said(await ada.command("learn"))

    text = opening_of(topics["PilotOrders"])
    [orders] = answers(await ada.command("orders"))
    assert text in words(orders) and text in said(await ada.press(orders, EXPLAIN))
    await ada.press(orders, "Save")
    assert text not in said(await ada.command("orders"))


async def test_learn_goes_on_to_the_next_game_and_a_rematch_to_the_other_side(stage):
    ada, pool = await newcomer(stage), stage.room.pool
    assert "in a text channel of your server" in said(await ada.command("learn"))
    assert "no game “chess”" in said(await ada.command("learn", stage.channel, game="chess"))
    await ada.command("learn", stage.channel)
    assert "under way" in said(await ada.command("learn", stage.channel, game="Nightfighter"))
    [thread] = stage.channel.threads
    assert "Run /learn in a server's text" in said(
        await ada.command("learn", thread, game="fab bulge")
    )
    await resign(ada)
    assert "teaches Battle of Britain next" in words(ada.dms[-1])

    assert "Battle of Britain" in said(await ada.command("learn", stage.channel)).splitlines()[0]
    await resign(ada)
    await ada.press(ada.dms[-2], "Rematch")
    german = guide_to(catalogue.load("battle-of-britain")).lesson.sides["german"]
    assert any(german.goal in words(each) for each in ada.dms)
    await resign(ada)
    assert german.next in words(ada.dms[-1]) and not await results.fetch(pool)

    await ada.press(ada.dms[-2], "Rematch")
    assert not words(ada.prompts()[-1]).count("\n> ")
    await resign(ada)
    assert len(await results.fetch(pool)) == 1
    [question] = answers(await ada.command("forget"))
    await ada.press(question, "Forget me")
    assert "Nightfighter" in said(await ada.command("learn", stage.channel)).splitlines()[0]


async def test_any_prompt_explains_itself_privately_and_changes_nothing(duel):
    await duel.until_asked("fly")
    ben, prompt, before = duel.german, duel.prompt("german"), await duel.desk("german")
    topic = guide_to(before.table.game).topics["Fly"]
    assert opening_of(topic) not in words(prompt)
    [reply] = answers(await ben.press(prompt, EXPLAIN))
    assert topic.text in words(reply) and "Rules 7.1, 7.4.2" in words(reply)
    assert "burns one each turn" in said(await ben.menu(reply, "7.5 Fuel"))
    assert (await duel.desk("german")).address == before.address

    units = selects(prompt)[0]
    await ben.pick(prompt, units, units["options"][0]["label"])
    assert "Confirm" not in buttons(prompt)
    assert "part of the way through" in said(await ben.press(prompt, EXPLAIN))
    assert (await desk.move(duel.stage.room, await duel.table(), "german")).draft.steps


async def test_rules_are_found_by_number_or_word_in_the_game_at_hand(duel):
    stage, ada, cleo = duel.stage, duel.british, Person(duel.stage, "Cleo")

    async def title(person, find, where=None, **options):
        [reply] = answers(await person.command("rule", where, find=find, **options))
        return reply.embeds[0].title

    for typed in ("9.3.2", "(9.3.2)", " Rule 9,3. ", "himmelbett", "HIMMELBET", "himelbett", "gci"):
        assert await title(ada, typed) == "GCI"
    assert await title(cleo, "9.3.2", duel.thread) == "GCI"
    assert await title(ada, "9.3.2", game="The Burning Blue") == "Forming up and flying"
    assert await title(ada, "how do balloons work?", game="burning-blue") == "Balloons"
    assert await title(ada, "greif") == "Greif teams"
    assert await title(cleo, "6.27", game="fab-bulge") == "What hits"
    assert await title(cleo, "4.31", game="fab-bulge") == "Engineers"
    for typed in ("99.1", "**@here** xyzzy", "?"):
        reply = said(await ada.command("rule", find=typed))
        assert "I find no rule" in reply and "@here" not in reply

    [which] = answers(await cleo.command("rule", stage.channel, find="9.3.2"))
    assert "Himmelbett" in said(await cleo.menu(which, "9.3 GCI"))
    offered = await ada.user.autocomplete("rule", "find", "boar")
    assert [it["name"] for it in offered[:2]] == [
        "9.4 Tame Boar · Bomber Command",
        "9.5 Wild Boar · Bomber Command",
    ]
    assert await title(cleo, offered[1]["value"]) == "Wild Boar"
    assert len(await cleo.user.autocomplete("rule", "find", "")) == 25


async def test_a_piece_shows_its_tables_pack_and_nothing_of_the_game(stage):
    ada, cleo, pool = await newcomer(stage), Person(stage, "Cleo"), stage.room.pool
    tables = catalogue.load("bomber-command").pack.tables
    own = Pack(tables | {"units": tables["units"].replace("Venlo", "Atlantis")})
    await packs.adopt(pool, stage.guild.id, "bomber-command", own)
    await ada.command("game new", stage.channel, game="bomber-command", opponent="computer")
    [thread] = stage.channel.threads

    face = said(await ada.command("unit", name="i njg1"))
    assert "Based at Atlantis" in face and "From the pack of Berlin 1" in face
    assert "Based at Venlo" in said(await cleo.command("unit", stage.channel, name="I./NJG 1"))
    for _ in range(3):
        await ada.command("act", orders="confirm")
    assert said(await cleo.command("unit", thread, name="I./NJG 1")) == face

    assert "one bomber fewer" in said(await ada.command("card", name="corkscrew"))
    assert "Tinsel" in said(await ada.command("card", name="13"))
    assert "day only" in said(await cleo.command("unit", name="stuka", game="battle of britain"))
    [offer, *_] = await cleo.user.autocomplete("unit", "name", "peip")
    assert "elite, veteran" in said(await cleo.command("unit", name=offer["value"]))
    assert "I find no card" in said(await ada.command("card", name="Zeppelin"))


async def test_help_fits_a_phone_and_names_real_commands(stage):
    text = said(await Person(stage, "Ada").command("help"))
    shown = text.replace("**", "").replace("`", "").splitlines()
    assert sum(-(-len(line) // PHONE_COLUMNS) for line in shown) <= PHONE_LINES
    named = {each[1:].removesuffix(" place:") for each in text.split("`")[1::2]}
    assert "learn" in named
    assert named <= {each.qualified_name for each in stage.client.tree.walk_commands()}
