"""The demo's game, from the first command to the result, read as each of its three readers."""

import io
import re

from PIL import Image

from bot.demo.page import Page
from bot.demo.person import buttons
from bot.demo.script import play_through
from bot.demo.transcript import CHANNEL, Transcript
from bot.posts import MOST_FILE_BYTES
from bot.records import audit, reading, rerun
from bot.records.record import Record
from db import log
from games.core import catalogue
from tests.e2e.duel import GAME, words


def check_story(messages, events):
    """Every event is told, in order."""
    text, at = "\n".join(each.content for each in messages).replace("\\", ""), 0
    for event in events:
        at = text.index(event.text, at) + len(event.text)


async def test_a_whole_game_by_commands_and_clicks(stage, tmp_path):
    game, transcript = catalogue.load(GAME), Transcript(stage)
    people = await play_through(stage, transcript, game, game.scenario("berlin"))
    table, pool = await stage.room.table(1), stage.room.pool
    posts = [each for each in stage.messages(stage.channel.threads[0]) if not each.ephemeral]
    result = table.match.result

    public = await log.events(pool, 1, None)
    check_story(posts, public[:-1])
    turns = [each for each in transcript.chapters if each.title.startswith(("Set-up", "Turn"))]
    bombed = [event for event in public if event.kind == "bombed"]
    assert sum(bool(each.attachments) for each in posts) == len(turns) + len(bombed) + 2
    ending = "\n".join(map(words, posts[-2:]))
    assert all(line in ending for line in (result.headline, *result.lines))
    assert table.match.state.dice.seed in ending
    assert bombed
    for messages in (posts, *(person.dms for person in people.values())):
        assert "\n".join(map(words, messages)).count(result.headline) == 1
        for event in bombed:
            [city] = next(each for each in messages if event.text in words(each)).attachments
            assert city.description.startswith(f"City map of {event.text.split(' has ')[0]}")
        [replay], [report] = (each.attachments for each in messages[-2:])
        gif = await replay.read()
        assert Image.open(io.BytesIO(gif)).n_frames == len(turns)
        assert len(gif) < MOST_FILE_BYTES
        assert "Plots: " in report.description and "Last seen: " in report.description

    heard = {seat: await log.events(pool, 1, seat) for seat in people}
    for seat, person in people.items():
        check_story(person.dms, heard[seat][:-1])
        assert all(each.content.startswith("**Berlin 1") for each in person.dms)
        assert [buttons(each) for each in person.dms if each.components] == [["Rematch"]]
        known = "\n".join(event.text for event in heard[seat])
        secrets = {e.text for events in heard.values() for e in events if e.text not in known}
        read = "\n".join(each.content for each in person.dms + posts).replace("\\", "")
        assert secrets
        assert not [secret for secret in secrets if secret in read]

    record = Record.decoded((await reading.export(pool, table, None)).data)
    audit.verify(record)
    rerun.check(game, record)

    assert not await pool.fetchval("SELECT count(*) FROM outbox")
    assert not table.sittings
    assert await pool.fetchval("SELECT count(*) FROM snapshots") >= len(turns) > 5

    readers = {name: name for name in (CHANNEL, "Ada", "Ben")}
    page = Page("Demo", transcript, readers, {}).write(tmp_path).read_text(encoding="utf-8")
    images = re.findall(r'<img src="([^"]+)"', page)
    assert images
    kinds = {(image[-3:], Image.open(tmp_path / image).format) for image in images}
    assert kinds == {("png", "PNG"), ("gif", "GIF")}
    assert all(deed in page for deed in ("types /act", "picks", "presses Undo", "You typed"))
