"""The commands for packs."""

from pathlib import Path

import click

from bot.cli.terminal import FOLDER, OLD_FOLDER, game_argument, load, pack_option
from games.core import catalogue, pack_files
from games.core.orders import Refusal
from games.core.words import counted, listed


@click.group()
def pack() -> None:
    """Export a game's components as CSV, and check edited ones."""


@pack.command()
@game_argument
@click.argument("out", metavar="DIR", type=FOLDER)
@pack_option
@click.option("--force", is_flag=True, help="Replace files that differ.")
def export(game_id: str, out: Path, folder: Path | None, force: bool) -> None:
    """Write every table of GAME into DIR."""
    files = {out / name: data for name, data in pack_files.export(load(game_id, folder)).items()}
    edited = [path.name for path in files if path.exists() and path.read_bytes() != files[path]]
    if edited and not force:
        raise Refusal(f"This would replace {listed(edited)} in {out}. Use a new folder or --force.")
    out.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        path.write_bytes(data)
    click.echo(f"Wrote {counted(len(files), 'table')} to {out}.")


@pack.command()
@game_argument
@click.argument("folder", metavar="DIR", type=OLD_FOLDER)
def check(game_id: str, folder: Path) -> None:
    """Check the CSV files in DIR, and say which tables they change."""
    game = catalogue.load(game_id)
    read = pack_files.read_folder(game, folder)
    changed = [table for table, text in read.tables.items() if text != game.pack.tables[table]]
    click.echo(f"The pack is sound. It changes {listed(changed) or 'nothing'}.")
    click.echo(f"Digest: {read.digest}")
