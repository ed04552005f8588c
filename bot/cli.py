"""The `opsroom` command. Discord, the database and drawing are imported only where used."""

from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click
import msgspec

from bot import hotseat
from bot.gamefile import GameFile, editing
from bot.records import audit
from bot.records.record import Record
from games.core import catalogue, pack_files
from games.core.events import heard_by
from games.core.game import Game
from games.core.orders import Refusal
from games.core.words import counted, listed, squash

FILE = click.Path(dir_okay=False, path_type=Path)
OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
OLD_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class Commands(click.Group):
    """Turns a refusal, or trouble with a file, into a message and exit status 1."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from refusal
        except BrokenPipeError:
            raise
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            raise click.ClickException(cause) from error


def _pairs(ctx: click.Context, param: click.Parameter, typed: Iterable[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for each in typed:
        key, equals, value = each.partition("=")
        if not equals:
            raise click.BadParameter(f"“{each}” is not of the form {param.metavar}.")
        if squash(key) in map(squash, pairs):
            raise click.BadParameter(f"“{key}” is given twice.")
        pairs[key] = value
    return pairs


game_argument = click.argument("game_id", metavar="GAME")
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
scenario_option = click.option("--scenario", help="The game's first by default.")
rule_options = click.option(
    "--option", "options", metavar="K=V", multiple=True, callback=_pairs, help="An optional rule."
)
pack_option = click.option("--pack", "folder", type=OLD_FOLDER, help="Components of your own.")


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="opsroom")
def main() -> None:
    """An umpire for hidden-information wargames, in Discord or in a terminal."""


@main.command()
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


@main.command()
@click.argument("game_id", metavar="[GAME]", required=False)
@click.option("--out", type=FOLDER, required=True, help="Where the page and its images go.")
@scenario_option
@click.option("--seed", default=1, show_default=True)
def demo(game_id: str | None, out: Path, scenario: str | None, seed: int) -> None:
    """Play a whole game through the real bot and an offline Discord."""
    from bot.demo import play
    from db.cluster import ClusterError
    from games.core.match import settings

    game = catalogue.load(game_id or catalogue.ids()[0])
    scenario, _ = settings(game, scenario, {})
    out.mkdir(parents=True, exist_ok=True)
    click.echo(f"Playing {game.title} through the bot…", err=True)
    try:
        page = play(game.id, out, scenario, seed)
    except ClusterError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Open {page} to read the game as each player saw it.")


@main.command()
@json_flag
def games(as_json: bool) -> None:
    """List the games, with their scenarios and options."""
    found = [catalogue.load(game_id) for game_id in catalogue.ids()]
    if as_json:
        _print_json([_listing(game) for game in found])
        return
    for game in found:
        click.echo(f"{game.id}: {game.title}")
        for scenario in game.scenarios:
            click.echo(f"  --scenario {scenario.id} ({listed(scenario.seats)}): {scenario.blurb}")
        for option in game.options:
            click.echo(f"  --option {option.id}={'|'.join(option.values)}: {option.title}")


@main.command()
@game_argument
@click.argument("file", type=FILE)
@scenario_option
@click.option("--seed", type=int, help="Repeatable dice. Without it the seed is secret.")
@rule_options
@pack_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def new(
    game_id: str,
    file: Path,
    scenario: str | None,
    seed: int | None,
    options: dict[str, str],
    folder: Path | None,
    force: bool,
) -> None:
    """Start a game in FILE, for hot-seat play or a rules question."""
    game_file = GameFile.start(_load(game_id, folder), scenario, options, seed)
    if file.exists() and file.stat().st_size and not force:
        raise Refusal(f"{file} already exists. Choose another name, or replace it with --force.")
    file.parent.mkdir(parents=True, exist_ok=True)
    game_file.write(file)
    game = game_file.match.game
    _print([f"Started {game.title} in {file}. {game.credit}", *hotseat.status(game_file)])


@main.command()
@click.argument("file", type=OLD_FILE)
@click.option("--seat", "seat_name", help="A spectator by default.")
@click.option("--image", type=FILE, help="Draw the map as a PNG, or a close-up that is in play.")
@click.option("--crop", is_flag=True, help="Crop the image to the action.")
@click.option("--whole", is_flag=True, help="Draw the whole map even while a close-up is in play.")
@click.option("--all", "whole_story", is_flag=True, help="Tell the story from the start.")
@click.option("--orders", is_flag=True, help="Show the standing orders that this seat can give.")
@json_flag
def show(
    file: Path,
    seat_name: str | None,
    image: Path | None,
    crop: bool,
    whole: bool,
    whole_story: bool,
    orders: bool,
    as_json: bool,
) -> None:
    """Show what a seat, or a spectator, sees and is asked."""
    game_file = GameFile.read(file)
    seat = None if seat_name is None else game_file.seat(seat_name)
    if orders and seat is None:
        raise click.UsageError("--orders needs --seat.")
    if (crop or whole) and (crop == whole or not image):
        raise click.UsageError("--image takes one of --crop and --whole, and they need it.")
    if image:
        from renderers.picture import Scope, has_close_up, render

        if image.exists() and image.samefile(file):
            raise Refusal("--image names the game's own file. Choose another name.")
        game, view = game_file.match.game, game_file.match.view(seat)
        close = crop or (not whole and has_close_up(game, view))
        image.write_bytes(render(game, view, Scope.ACTION if close else Scope.WHOLE).png)
    if as_json:
        _print_json(hotseat.report(game_file, seat))
    elif orders and seat:
        _print(hotseat.orders_page(game_file, seat))
    else:
        _print(hotseat.page(game_file, seat, whole_story=whole_story))


@main.command()
@click.argument("file", type=OLD_FILE)
@click.argument("words", metavar="[ANSWER]", nargs=-1)
@click.option("--seat", "seat_name", required=True)
@click.option("--auto", metavar="random|computer", help="Let this player answer.")
@click.option("--orders", is_flag=True, help="ANSWER changes standing orders, in or out of turn.")
@click.option("--preview", is_flag=True, help="Read the answer back, and change nothing.")
@click.option("--undo", is_flag=True, help="Take back this seat's last answer.")
@click.option("--resign", is_flag=True, help="Give up the game.")
def act(
    file: Path,
    words: tuple[str, ...],
    seat_name: str,
    auto: str | None,
    orders: bool,
    preview: bool,
    undo: bool,
    resign: bool,
) -> None:
    """Answer for a seat. An illegal answer changes nothing and exits with status 1."""
    text = " ".join(words).strip()
    if sum(map(bool, (text, auto, undo, resign))) != 1:
        raise click.UsageError("Give one of ANSWER (“pass” for none), --auto, --undo or --resign.")
    if (orders and not text) or (preview and (undo or resign)):
        raise click.UsageError("--orders goes with ANSWER, and --preview with ANSWER or --auto.")
    with nullcontext(GameFile.read(file)) if preview else editing(file) as game_file:
        match, seat = game_file.match, game_file.seat(seat_name)
        lines = []
        if undo or resign:
            events = match.undo(seat) if undo else match.resign(seat)
        else:
            asked = match.game.standing_orders(match.view(seat)) if orders else match.decision(seat)
            answer = game_file.answer_by(auto, seat) if auto else hotseat.read_answer(asked, text)
            lines = [f"> {hotseat.spelled(asked, answer)}", *asked.describe(asked.read(answer))]
            if preview:
                _print([*lines, "", "This is a preview: nothing has changed."])
                return
            events = match.instruct(seat, answer) if orders else match.answer(seat, answer)
        game_file.events += events
    _print([*lines, *hotseat.story(heard_by(seat, events)), "", *hotseat.status(game_file)])


@main.command()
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
    callback=_pairs,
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

    trial = simulation.Trial.of(_load(game_id, folder), scenario, options, seated)
    outcomes = simulation.outcomes(trial, range(seed, seed + count))
    played = list(tqdm(outcomes, total=count, unit="game", leave=False, disable=None))
    totals = simulation.summary(trial, played)
    if as_json:
        _print_json(totals)
    else:
        _print(simulation.summary_lines(totals))
    if totals["errors"]:
        raise SystemExit(1)


@main.command()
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

        rerun.check(_load(record.game, folder), record)
    lines.append(
        "The orders, played again from the seed, give the same game, hidden draws and all."
        if again
        else "Hidden draws, such as cards, were not checked. --rerun checks them."
    )
    if len({each.strip().lower() for each in posted}) < len(record.commitments):
        lines.append("Compare each commitment with the thread's, or give it with --commitment.")
    _print([f"The dice of {record.table} are sound.", *lines])


@main.group()
def pack() -> None:
    """Export a game's components as CSV, and check edited ones."""


@pack.command()
@game_argument
@click.argument("out", metavar="DIR", type=FOLDER)
@pack_option
@click.option("--force", is_flag=True, help="Replace files that differ.")
def export(game_id: str, out: Path, folder: Path | None, force: bool) -> None:
    """Write every table of GAME into DIR."""
    files = {out / name: data for name, data in pack_files.export(_load(game_id, folder)).items()}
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


def _load(game_id: str, folder: Path | None) -> Game[Any, Any]:
    game = catalogue.load(game_id)
    return catalogue.load(game.id, pack_files.read_folder(game, folder)) if folder else game


def _listing(game: Game[Any, Any]) -> dict[str, object]:
    return {
        "id": game.id,
        "title": game.title,
        "scenarios": [each._asdict() for each in game.scenarios],
        "options": [option.id for option in game.options],
        "option_values": {option.id: option.values for option in game.options},
    }


def _print(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines).strip("\n"))


def _print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))
