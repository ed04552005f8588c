"""Every game's components go out as CSV and come back the same."""

import pytest

from games.core import catalogue
from games.core.pack_files import export, read_files

every_game = pytest.mark.parametrize("game_id", catalogue.ids())


@every_game
def test_every_table_is_exported_and_reads_back_with_the_same_digest(game_id):
    game = catalogue.load(game_id)
    files = export(game)
    assert set(files) == {f"{table}.csv" for table in game.pack.tables}
    assert read_files(game, files).digest == game.pack.digest


@every_game
@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_a_pack_retyped_in_one_case_is_the_same_pack(game_id, recase):
    game = catalogue.load(game_id)
    files = {name: recase(data.decode()).encode() for name, data in export(game).items()}
    assert read_files(game, files).digest == game.pack.digest
