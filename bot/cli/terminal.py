"""The arguments, options and printing that the commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
import msgspec

from games.core import catalogue, pack_files
from games.core.game import Game
from games.core.words import squash

FILE = click.Path(dir_okay=False, path_type=Path)
OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
OLD_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def pairs(ctx: click.Context, param: click.Parameter, typed: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in typed:
        key, equals, value = each.partition("=")
        if not equals:
            raise click.BadParameter(f"“{each}” is not of the form {param.metavar}.")
        if squash(key) in map(squash, found):
            raise click.BadParameter(f"“{key}” is given twice.")
        found[key] = value
    return found


game_argument = click.argument("game_id", metavar="GAME")
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
scenario_option = click.option("--scenario", help="The game's first by default.")
rule_options = click.option(
    "--option", "options", metavar="K=V", multiple=True, callback=pairs, help="An optional rule."
)
pack_option = click.option("--pack", "folder", type=OLD_FOLDER, help="Components of your own.")


def load(game_id: str, folder: Path | None) -> Game[Any, Any]:
    game = catalogue.load(game_id)
    return catalogue.load(game.id, pack_files.read_folder(game, folder)) if folder else game


def print_lines(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines).strip("\n"))


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))
