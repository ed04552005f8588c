"""The commands that start the bot, for real or offline."""

from pathlib import Path

import click

from bot.cli.terminal import FOLDER, scenario_option
from games.core import catalogue


@click.command()
def run() -> None:
    """Run the bot.

    DISCORD_TOKEN, DATABASE_URL and OPSROOM_DATA come from the environment or from .env.
    """
    from bot.run import run as run_bot
    from bot.settings import SettingsError
    from db.cluster import ClusterError

    try:
        run_bot()
    except (SettingsError, ClusterError) as error:
        raise click.ClickException(str(error)) from error


@click.command()
@click.argument("game_id", metavar="[GAME]", required=False)
@click.option("--out", type=FOLDER, required=True, help="Where the page and its images go.")
@scenario_option
@click.option("--seed", default=1, show_default=True)
def demo(game_id: str | None, out: Path, scenario: str | None, seed: int) -> None:
    """Play a whole game through the real bot and an offline Discord."""
    from bot.demo import play
    from db.cluster import ClusterError
    from games.core.match import settings

    fewest_seats = min(catalogue.ids(), key=lambda it: len(catalogue.load(it).scenarios[0].seats))
    game = catalogue.load(game_id or fewest_seats)
    scenario, _ = settings(game, scenario, {})
    out.mkdir(parents=True, exist_ok=True)
    click.echo(f"Playing {game.title} through the bot…", err=True)
    try:
        page = play(game.id, out, scenario, seed)
    except ClusterError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Open {page} to read the game as each player saw it.")
