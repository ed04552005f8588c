"""A save format never changes in silence, and saves of every format play to the end."""

import pytest
from msgspec import defstruct

from games.core import catalogue
from tests.suite import formats
from tests.suite.formats import old_matches, schema, schema_file, unasked
from tests.suite.recordings import random_moves

GAMES = [catalogue.load(game_id) for game_id in catalogue.ids()]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_schema_is_that_of_its_format(game):
    assert schema(game) == schema_file(game, game.format).read_text(encoding="utf-8"), (
        "The saved state has changed. If this format is released, add a migration. "
        "Then run scripts/freeze-format, with --redo if it is not."
    )


def test_a_new_field_in_a_step_changes_the_schema(monkeypatch):
    game = GAMES[0]
    before, (first, *rest) = schema(game), game.steps
    tag = first.__struct_config__.tag
    grown = defstruct("Grown", [("extra", int, 0)], bases=(first,), tag=tag, kw_only=True)
    monkeypatch.setattr(game, "steps", (grown, *rest))
    (line,) = set(schema(game).splitlines()) - set(before.splitlines())
    assert line.startswith(f"step {tag}(") and "extra: int = 0" in line


@pytest.mark.parametrize(
    ("game", "number"),
    [
        pytest.param(game, number, id=f"{game.id}-{number}")
        for game in GAMES
        for number in range(1, game.format + 1)
    ],
)
def test_old_saves_open_and_play_to_the_end(game, number):
    matches = list(old_matches(game, number))
    assert matches
    for seed, match in enumerate(matches):
        assert list(random_moves(match, seed))
        assert match.result


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_frozen_save_waits_at_every_kind_of_question(game):
    assert not unasked(game, old_matches(game, game.format)), "Run scripts/freeze-format."


def test_a_changed_schema_is_not_frozen_over_the_old_one(monkeypatch, tmp_path):
    snapshot = tmp_path / "1.schema.txt"
    snapshot.write_text("as released")
    monkeypatch.setattr(formats, "schema_file", lambda *_: snapshot)
    with pytest.raises(SystemExit, match="Add a migration"):
        formats.freeze(GAMES[0])
    assert [file.read_text() for file in tmp_path.iterdir()] == ["as released"]
