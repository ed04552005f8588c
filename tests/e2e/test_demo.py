"""The demo's command, the game that it seats a person at, and the page that it writes."""

from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.demo import live
from bot.demo.page import Page
from bot.demo.person import Person
from bot.demo.transcript import CHANNEL, Transcript
from bot.learning import lessons
from games.core import catalogue

NAME = '"><script>alert(1)</script>'
NOTE = "</p><img src=x onerror=alert(1)> **<iframe>** `<svg>` <@1> &lt;"


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "--play"),
        ("--play --out here", "--play"),
        ("--out here --side pilot", "go with --play"),
        ("chess --play", "no game “chess”"),
        ("nightfighter --play --scenario nope", "cats-eyes"),
        ("bomber-command --play --side french", "British or German"),
    ],
)
def test_a_slip_is_named_before_anything_starts(words, cause, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(live, "serve")
    result = CliRunner().invoke(main, ["demo", *words.split()])
    assert result.exit_code
    assert cause in result.stderr
    assert not list(tmp_path.iterdir())


async def test_the_side_and_scenario_asked_for_are_played_against_the_computer(stage):
    person = Person(stage, live.NAME)
    await live.begin(person, live.Wish.of(catalogue.load("bomber-command"), "Downfall", "GERMAN"))
    table = await stage.room.table(1)
    assert (table.row.scenario, table.seat_of(person.user.id)) == ("downfall", "german")
    assert table.match.waiting == ("german",)
    assert person.prompts()
    assert not await lessons.is_one(stage.room.pool, table)


async def test_a_game_by_itself_means_its_lesson(stage):
    person = Person(stage, live.NAME)
    await live.begin(person, live.Wish.of(catalogue.load("battle-of-britain"), None, None))
    table = await stage.room.table(1)
    assert table.row.game == "battle-of-britain"
    assert await lessons.is_one(stage.room.pool, table)
    assert person.prompts()


async def test_a_hostile_name_and_note_stay_text_in_the_written_page(stage, tmp_path):
    transcript = Transcript(stage)
    person = Person(stage, NAME, transcript.narrate)
    transcript.people = [person]
    await person.command("game new", stage.channel, game="nightfighter")
    await person.command("notes", add=NOTE)
    transcript.begin(NAME)
    transcript.look()

    page = Page(NAME, transcript, {CHANNEL: NAME, NAME: NAME}, {person.user.id: f"@{NAME}"})
    read = Reader(page.write(tmp_path).read_text(encoding="utf-8"))
    assert f"@{NAME}" in read.text
    assert f"{NAME} types /notes" in read.text
    assert read.text.count(NOTE) == 2, "once as it was typed, and once in the bot's reply"
    assert not {"script", "iframe", "svg"} & {tag for tag, _ in read.tags}
    assert all(it["src"].startswith("images/") for tag, it in read.tags if tag == "img")
    assert not [name for _, attributes in read.tags for name in attributes if name.startswith("on")]
