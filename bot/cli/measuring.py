"""The commands that measure the bot."""

import asyncio
import urllib.error
import urllib.request
from collections.abc import Callable

import click

from bot.cli.terminal import json_flag, print_json, print_lines

KINDS = ("answer", "load", "render")


@click.command()
@click.argument("kind", type=click.Choice(KINDS), required=False)
@click.option(
    "--games", type=click.IntRange(1), default=3, show_default=True, help="Of each, for answer."
)
@click.option(
    "--seconds", type=click.IntRange(1), default=60, show_default=True, help="Of each load run."
)
@json_flag
def bench(kind: str | None, games: int, seconds: int, as_json: bool) -> None:
    """Time the bot beside a baseline. With no KIND, all of them."""
    from bot.bench import Figures, answer, load, render
    from db.cluster import ClusterError

    runs: dict[str, Callable[[], Figures]] = {
        "answer": lambda: asyncio.run(answer.measure(games)),
        "load": lambda: asyncio.run(load.measure(seconds)),
        "render": render.measure,
    }
    figures: Figures = {}
    try:
        for each in [kind] if kind else KINDS:
            click.echo(f"Measuring {each}…", err=True)
            figures |= runs[each]()
    except ClusterError as error:
        raise click.ClickException(str(error)) from error
    if as_json:
        print_json(figures)
        return
    print_lines(f"{name}: {it}" for name, it in figures.items())


@click.command()
def health() -> None:
    """Ask the running bot at OPSROOM_HEALTH how it is. Exits 1 if it is unwell."""
    from bot.settings import Settings, SettingsError

    try:
        address = Settings.read(need_token=False).health
    except SettingsError as error:
        raise click.ClickException(str(error)) from error
    if address is None:
        raise click.ClickException(
            "OPSROOM_HEALTH is not set. Give it a port, and restart the bot."
        )
    host = f"[{address[0]}]" if ":" in address[0] else address[0]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        click.echo(direct.open(f"http://{host}:{address[1]}/health", timeout=10).read())
    except urllib.error.HTTPError as error:
        click.echo(error.read())
        raise SystemExit(1) from None
