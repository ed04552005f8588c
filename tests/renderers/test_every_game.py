"""What holds for the pictures of every game, on positions from random play and on crowded ones."""

import io
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec import Struct
from PIL import Image, ImageChops, ImageStat

from bot.bench import render as bench
from games.core import catalogue
from games.core.dice import seed_from
from games.core.match import Match
from games.core.orders import Refusal
from games.core.packs import Row
from games.core.views import View
from renderers import lettering, picture
from renderers.layout import Box
from renderers.page import Page
from renderers.picture import Scope
from renderers.sheet import Sheet
from renderers.shelves import MARKS, MEGABYTE, PIECES, SHELVES
from tests.renderers import crowds, fronts, raids, skies
from tests.renderers.drawn import overlaps

MOST_ANSWERS = 60
SAMPLES = 6
CROWDS = {
    "bomber-command": lambda seed: crowds.crowded(
        crowds.kit_of("berlin"), seed, ("british", "german")[seed % 2]
    ),
    "burning-blue": lambda seed: raids.crowded(
        raids.kit_of("london"), seed, ("raf", "luftwaffe")[seed % 2]
    ),
    "fab-bulge": lambda seed: fronts.high_tide(seed, ("german", "allied")[seed % 2]),
    "nightfighter": lambda seed: skies.crowded("wild-boar", seed, 3, unveiled=seed % 2),
}
MAPS = sorted(CROWDS)
each_game = pytest.mark.parametrize(
    "game", [*map(catalogue.load, catalogue.ids())], ids=lambda it: it.id
)


@cache
def positions(game):
    """Prompts with their drafts, each with its seat's view before. The last two are the fullest."""
    rng, (match, _) = Random(1), Match.start(game, seed_from(1))
    found, before = [], {}
    while not match.result and len(found) < MOST_ANSWERS:
        seat = match.waiting[0]
        decision = match.decision(seat)
        answer = decision.random(rng)
        found.append((decision.sketch(decision.plan(answer)), before.get(seat)))
        before[seat] = match.view(seat)
        match.answer(seat, answer)
    made = [(CROWDS[game.id](seed), None) for seed in (4, 5) if game.id in CROWDS]
    return [(match.view(None), None), *found[:: len(found) // SAMPLES + 1], *made]


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


@each_game
def test_no_label_or_counter_overlaps_another_or_leaves_the_page(game):
    rng = Random(2)
    for view, since in positions(game):
        ways = [(Scope.ACTION, None), (rng.choice([Scope.WHOLE, Scope.FRAME]), None)]
        if places := picture.places(game, view):
            ways.append((Scope.ACTION, rng.choice(places)))
        for scope, around in ways:
            page = picture.compose(game, view, scope, since, around)
            assert len(page.placed) > 10
            assert overlaps(page.placed) == [], (view.turn, scope, around)
            whole = Box(0, 0, *page.size)
            assert all(
                whole.nearest(at) == at for _, it, _ in page.placed for at in (it[:2], it[2:])
            )


@pytest.mark.parametrize(
    ("game_id", "typed", "place"),
    [
        ("bomber-command", "koeln", "Köln"),
        ("bomber-command", " k5", "K5"),
        ("burning-blue", "BIGGIN-HILL", "Biggin Hill"),
        ("burning-blue", "2020", "2020"),
        ("fab-bulge", "st vith", "St. Vith"),
        ("nightfighter", "0920", "0920"),
    ],
)
def test_a_zoom_is_centred_on_its_place_however_that_is_typed(game_id, typed, place):
    game = catalogue.load(game_id)
    view, _ = positions(game)[-1]
    assert picture.render(game, view, Scope.WHOLE, around=typed).alt.startswith(
        f"Zoomed on {place}."
    )
    page = picture.compose(game, view, around=place)
    chart = max(page.sheets, key=lambda it: it.ground.height).ground
    x, y = next(box.middle for it in page.sheets for name, box, _ in it.placed if name == place)
    assert page.size[0] == 960
    assert abs(x - chart.width / 2) < 150 > abs(y - chart.height / 2)


@each_game
def test_a_place_that_is_not_there_is_refused(game):
    view, _ = positions(game)[0]
    assert bool(picture.places(game, view)) == (game.id in MAPS)
    with pytest.raises(Refusal, match="Atlantis" if game.id in MAPS else "no map"):
        picture.render(game, view, around="Atlantis")


@each_game
def test_the_text_fits_a_message(game):
    for view, since in positions(game):
        assert 60 < len(picture.describe(game, view, since)) <= 1800


@each_game
def test_the_benchmarks_document_is_the_same_picture_in_shapes_and_text(game):
    view, since = positions(game)[-1]
    page = picture.compose(game, view, since=since)
    tags = [it.tag.rpartition("}")[2] for it in ElementTree.fromstring(page.svg()).iter()]
    assert "image" not in tags and tags.count("text") > 20
    ours, theirs = opened(page.png()), opened(bench.by_cairosvg(page.svg()))
    assert ours.size == theirs.size
    error = ImageChops.difference(ours, theirs).convert("L")
    assert ImageStat.Stat(error).mean[0] < 4
    # A counter or a word that either lacked would show in its own patch.
    assert (
        ImageChops.difference(ours.reduce(24), theirs.reduce(24)).convert("L").getextrema()[1] < 32
    )


def test_the_benchmark_gives_a_figure_for_each_game(monkeypatch):
    monkeypatch.setattr(catalogue, "ids", lambda: ["nightfighter"])
    monkeypatch.setattr(bench, "ROUNDS", 1)
    [(name, figure)] = bench.measure(Scope.ACTION).items()
    assert (name, figure.unit) == ("nightfighter", "ms")
    assert figure.ours > 0 < figure.baseline


def within(thing):
    """A key or a value on a shelf, and all that it holds."""
    yield thing
    if isinstance(thing, tuple | list | frozenset):
        for part in thing:
            yield from within(part)


@each_game
def test_no_shelf_holds_a_view_or_a_sheet_or_any_piece_of_the_state(game):
    for view, since in positions(game)[-2:]:
        picture.render(game, view, since=since)
    held = [it for shelf in SHELVES for entry in shelf.held.items() for it in within(entry)]
    assert held
    assert not [it for it in held if isinstance(it, View | Sheet | Page)]
    assert not [it for it in held if isinstance(it, Struct) and not isinstance(it, Row)]


def test_a_secret_sentence_leaves_only_its_letters_on_the_shelf():
    MARKS.clear()
    PIECES.clear()
    lettering.written("Raid on Kiel", lettering.Style(20, "black")).load()
    assert {args[0] for _, args in MARKS.held} == set("RaidonKel")
    assert not PIECES.held


@each_game
def test_a_picture_is_the_same_whatever_other_seats_have_been_drawn_or_are_being(game):
    views = [view for view, _ in positions(game)[-2:]]
    alone = []
    for view in views:
        MARKS.clear()
        PIECES.clear()
        alone.append(picture.render(game, view))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda it: picture.render(game, it), views * 2)) == alone * 2
    assert alone[0] != alone[1]


def test_the_shelves_together_are_bounded():
    assert sum(shelf.room for shelf in SHELVES) <= 100 * MEGABYTE
