from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from bot import story
from bot.demo import markup
from bot.posts import MOST_TEXT, local, pages, plain, relative
from games.core.dice import Modifier, Roll
from games.core.events import Event
from games.core.seats import EVERYONE
from games.core.views import HandCard

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def test_an_event_shows_its_working_in_small_print():
    roll = Roll((4, 3), (Modifier(1, "moon"),), against=7)
    events = [
        Event(EVERYONE, 4, "Tame Boar", "found", "It slips in.", "9.4.1", roll),
        Event(EVERYONE, 4, "Tame Boar", "quiet", "Nothing else.", minor=True),
    ]
    assert story.told(events) == [
        "__Turn 4 · Tame Boar__\nIt slips in.\n-# 4+3, +1 moon = 8 against 7 · rule 9.4.1",
        "-# Nothing else.",
    ]


def test_a_chapter_is_cited_as_a_rule():
    events = [Event(EVERYONE, 1, "Raid", "scored", "Red scores 3.", rule) for rule in ("10", "9.1")]
    assert [line.rpartition(". ")[2] for line in story.told(events)] == ["(rule 10)", "(9.1)"]


def test_like_cards_are_explained_once():
    hand = [HandCard("Flak", "Fires.", "")] * 2 + [HandCard("Ace", "Flies.", "")]
    assert story.cards(hand) == ["**2 × Flak**: Fires.", "**Ace**: Flies."]


def test_the_demo_page_shows_a_deadline_both_ways():
    due = NOON + timedelta(hours=5)
    text = markup.html(f"{relative(due)}, {local(due)}", {}, NOON)
    assert text == "<p><time>in 5 hours</time>, <time>Thu 17:00</time></p>"


@given(st.lists(st.integers(1, 5000), max_size=60))
def test_a_long_story_is_split_and_nothing_is_dropped(lengths):
    blocks = [chr(ord("a") + number % 26) * length for number, length in enumerate(lengths)]
    texts = pages("HEAD", blocks)
    assert all(len(text) <= MOST_TEXT and text.startswith("HEAD") for text in texts)
    assert "".join(texts).replace("HEAD", "").replace("\n", "") == "".join(blocks)


def test_what_a_player_types_stays_text_in_discord_and_on_the_demo_page():
    typed = "**hi** __x__ `y` <#12> <t:5:R> <img src=x>"
    assert markup.html(plain(typed), {}, NOON) == (
        "<p>**hi** __x__ `y` &lt;#12&gt; &lt;t:5:R&gt; &lt;img src=x&gt;</p>"
    )
    assert "@everyone" not in plain("@everyone")
