"""The commands that list games, simulate them and check their records."""

from pathlib import Path
from typing import Any

import click

from bot.cli.terminal import (
    OLD_FILE,
    game_argument,
    json_flag,
    load,
    pack_option,
    pairs,
    print_json,
    print_lines,
    rule_options,
    scenario_option,
)
from bot.records import audit
from bot.records.record import Record
from games.core import catalogue
from games.core.game import Game
from games.core.words import listed


@click.command()
@json_flag
def games(as_json: bool) -> None:
    """List the games, with their scenarios and options."""
    found = [catalogue.load(game_id) for game_id in catalogue.ids()]
    if as_json:
        print_json([_listing(game) for game in found])
        return
    for game in found:
        click.echo(f"{game.id}: {game.title}")
        for scenario in game.scenarios:
            click.echo(f"  --scenario {scenario.id} ({listed(scenario.seats)}): {scenario.blurb}")
        for option in game.options:
            click.echo(f"  --option {option.id}={'|'.join(option.values)}: {option.title}")


@click.command()
@game_argument
@scenario_option
@click.option("--games", "count", type=click.IntRange(1, 1_000_000), default=100, show_default=True)
@click.option("--seed", default=1, show_default=True, help="The first game's; the rest count up.")
@rule_options
@pack_option
@click.option(
    "--player",
    "seated",
    metavar="SEAT=KIND",
    multiple=True,
    callback=pairs,
    help="computer (the default), random, or one of the game's baselines.",
)
@json_flag
def simulate(
    game_id: str,
    scenario: str | None,
    count: int,
    seed: int,
    options: dict[str, str],
    folder: Path | None,
    seated: dict[str, str],
    as_json: bool,
) -> None:
    """Play many games on every core. --option K=random draws a value for each game.

    Exits with status 1 if any game ends in an error.
    """
    from tqdm import tqdm

    from bot import simulation

    trial = simulation.Trial.of(load(game_id, folder), scenario, options, seated)
    outcomes = simulation.outcomes(trial, range(seed, seed + count))
    played = list(tqdm(outcomes, total=count, unit="game", leave=False, disable=None))
    totals = simulation.summary(trial, played)
    if as_json:
        print_json(totals)
    else:
        print_lines(simulation.summary_lines(totals))
    if totals["errors"]:
        raise SystemExit(1)


@click.command()
@click.argument("file", type=OLD_FILE)
@click.option(
    "--commitment",
    "posted",
    metavar="SHA256",
    multiple=True,
    help="One that the table's thread showed, which the record must then have.",
)
@click.option("--rerun", "again", is_flag=True, help="Play it again, to check hidden draws too.")
@pack_option
def verify(file: Path, posted: tuple[str, ...], again: bool, folder: Path | None) -> None:
    """Check the dice in a finished game's record, as /export gives it.

    Exits with status 1 at the first seed or roll that is wrong.
    """
    record = Record.decoded(file.read_bytes())
    lines = audit.verify(record, posted)
    if again:
        from bot.records import rerun

        rerun.check(load(record.game, folder), record)
    lines.append(
        "The orders, played again from the seed, give the same game, hidden draws and all."
        if again
        else "Hidden draws, such as cards, were not checked. --rerun checks them."
    )
    if len({each.strip().lower() for each in posted}) < len(record.commitments):
        lines.append("Compare each commitment with the thread's, or give it with --commitment.")
    print_lines([f"The dice of {record.table} are sound.", *lines])


def _listing(game: Game[Any, Any]) -> dict[str, object]:
    return {
        "id": game.id,
        "title": game.title,
        "scenarios": [each._asdict() for each in game.scenarios],
        "options": [option.id for option in game.options],
        "option_values": {option.id: option.values for option in game.options},
    }
