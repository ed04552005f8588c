"""Every game explains each of its decisions, rules and pieces. No game is played here.

`test_discord_limits.py` holds the same of what recorded games really ask and cite.
"""

import ast
import re
from importlib.resources import files
from inspect import isabstract
from pathlib import Path

import pytest

from bot.learning import explaining
from games.core import catalogue, guide_search
from games.core.calls import Calls, Choosing
from games.core.decisions import Decision
from games.core.guide import guide_to
from games.core.guide_search import Fit, Found
from games.core.packs import Pack
from tests.suite.test_discord_limits import check

NUMBER = r"[1-9]\d?(?:\.\d{1,2})+"
CITATION = re.compile(rf"^{NUMBER}$|\((?:rules? )?{NUMBER}(?:(?:, | and | to ){NUMBER})*\)")
MOST_TO_READ = 600

pytestmark = pytest.mark.parametrize("game_id", catalogue.ids())


@pytest.fixture
def guide(game_id):
    return guide_to(catalogue.load(game_id))


def package(guide):
    return type(guide.game).__module__.rpartition(".")[0]


def descendants(kind):
    for each in kind.__subclasses__():
        yield each
        yield from descendants(each)


def cited_in_source(guide):
    """The rule numbers in every string that the game could show: all but its docstrings."""
    for path in Path(str(files(package(guide)))).rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        bare = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in bare:
                yield from re.findall(NUMBER, " ".join(CITATION.findall(node.value)))


def test_every_kind_of_decision_is_explained(guide):
    own = [each for each in descendants(Decision) if each.__module__.startswith(package(guide))]
    asked = [
        kind
        for kind in own
        if not isabstract(kind) and not kind.__subclasses__() and not issubclass(kind, Calls)
    ]
    assert asked
    for kind in asked:
        subjects = guide.parted.get(kind.__name__, (kind.__name__,))
        assert set(subjects) <= guide.topics.keys()


def test_every_small_choice_is_explained(guide):
    titles = {step.title for step in guide.game.steps if issubclass(step, Choosing)}
    topics = {title: guide.topics.keys() & guide.subjects_titled(title) for title in titles}
    assert not {title: found for title, found in topics.items() if len(found) != 1}


def test_every_rule_that_the_source_cites_is_found(guide):
    cited = set(cited_in_source(guide))
    assert len(cited) > 20
    cited |= {rule for it in (*guide.topics.values(), *guide.pieces) for rule in it.rules}
    assert not sorted(rule for rule in cited if not guide.covering(rule))


def test_explanations_are_short_and_no_rule_has_two(guide):
    assert all(topic.rules for topic in guide.topics.values())
    texts = [it.text for it in (*guide.topics.values(), *guide.sections)]
    assert not [text for text in texts if len(text) > MOST_TO_READ]
    levels = [guide.levels(rule) for section in guide.sections for rule in section.rules]
    assert len(set(levels)) == len(levels)


def test_the_lesson_has_words_for_every_side_at_its_table(guide):
    game, lesson = guide.game, guide.lesson
    seating = game.seating(lesson.scenario, {each.id: each.values[0] for each in game.options})
    assert lesson.seat in seating
    assert lesson.sides.keys() == set(seating.values())


def test_each_section_and_piece_is_found_by_its_name_and_fits(guide):
    for section in guide.sections:
        assert guide_search.sections(guide, section.title)[0].entry is section
        assert all(guide.covering(rule) is section for rule in section.rules)
    for piece in guide.pieces[::10]:
        assert guide_search.pieces(guide, piece.name.upper())[0].entry is piece
    assert len({piece.name for piece in guide.pieces}) == len(guide.pieces) > 0
    for entry in (*guide.sections, *guide.pieces):
        check(explaining.answer([Found(Fit.EXACT, guide, entry)]))
    for piece in guide.pieces:
        assert not re.search(r"\bNone\b|[{}<>]|\['|\('", " ".join(piece.lines))


def test_pieces_are_read_from_the_pack(guide):
    """A name is changed throughout, so that whatever refers to it still does."""
    tables = guide.game.pack.tables
    name = next(
        it.name for it in guide.pieces if any(f"\n{it.name}," in t for t in tables.values())
    )
    pack = Pack({table: text.replace(name, "Zeppelin") for table, text in tables.items()})
    names = [piece.name for piece in guide_to(catalogue.load(guide.game.id, pack)).pieces]
    assert "Zeppelin" in names and name not in names
