"""The commands that start the bot, for real or offline."""

import secrets
from pathlib import Path
from typing import Any

import click

from bot.cli.terminal import FOLDER, scenario_option
from games.core import catalogue
from games.core.game import Game


@click.command()
def run() -> None:
    """Run the bot.

    DISCORD_TOKEN and the other settings come from the environment or from .env.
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
@click.option("--play", is_flag=True, help="Play against the computer, in your browser.")
@click.option("--out", type=FOLDER, help="Write a whole game here, as a page to read.")
@scenario_option
@click.option("--side", help="Your side, with --play.")
@click.option("--no-browser", is_flag=True, help="With --play, only print the address.")
@click.option("--seed", type=int, help="Fixes the dice. By default 1, or with --play a fresh one.")
def demo(
    game_id: str | None,
    play: bool,
    out: Path | None,
    scenario: str | None,
    side: str | None,
    no_browser: bool,
    seed: int | None,
) -> None:
    """Try the real bot on an offline Discord, with no account.

    GAME defaults to the one with the fewest seats. --play is its guided lesson, unless you give a
    scenario or a side.
    """
    if play == bool(out):
        raise click.UsageError("Give --play to play a game, or --out DIR to read one.")
    if out and (side or no_browser):
        raise click.UsageError("--side and --no-browser go with --play.")
    from bot.people.terms import game_named
    from db.cluster import ClusterError

    game = game_named(game_id or min(catalogue.ids(), key=_seats))
    try:
        if out:
            _record(game, scenario, out, 1 if seed is None else seed)
        else:
            seed = secrets.randbits(32) if seed is None else seed
            _play(game, scenario, side, seed, browser=not no_browser)
    except ClusterError as error:
        raise click.ClickException(str(error)) from error


def _seats(game_id: str) -> int:
    return len(catalogue.load(game_id).scenarios[0].seats)


def _record(game: Game[Any, Any], scenario: str | None, out: Path, seed: int) -> None:
    from bot.demo import play
    from bot.people.terms import setup

    played, _ = setup(game, scenario, "")
    out.mkdir(parents=True, exist_ok=True)
    click.echo(f"Playing {game.title} through the bot…", err=True)
    click.echo(
        f"Open {play(game.id, out, played.id, seed)} to read the game as each player saw it."
    )


def _play(
    game: Game[Any, Any], scenario: str | None, side: str | None, seed: int, *, browser: bool
) -> None:
    from bot.demo import live

    def ready(address: str) -> None:
        click.echo(f"Play at {address}")
        click.echo(
            "Only this computer can reach it. Ctrl-C stops it, and nothing is kept.", err=True
        )
        if browser:
            live.open_browser(address)

    wish = live.Wish.of(game, scenario, side)
    click.echo(f"Setting up {game.title}…", err=True)
    live.serve(wish, seed, ready)
