"""The commands for a game in a file."""

from contextlib import nullcontext
from pathlib import Path

import click

from bot import hotseat
from bot.cli.terminal import (
    FILE,
    OLD_FILE,
    game_argument,
    json_flag,
    load,
    pack_option,
    print_json,
    print_lines,
    rule_options,
    scenario_option,
)
from bot.gamefile import GameFile, editing
from games.core.events import heard_by
from games.core.orders import Refusal


@click.command()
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
    game_file = GameFile.start(load(game_id, folder), scenario, options, seed)
    if file.exists() and file.stat().st_size and not force:
        raise Refusal(f"{file} already exists. Choose another name, or replace it with --force.")
    file.parent.mkdir(parents=True, exist_ok=True)
    game_file.write(file)
    game = game_file.match.game
    print_lines([f"Started {game.title} in {file}. {game.credit}", *hotseat.status(game_file)])


@click.command()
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
        print_json(hotseat.report(game_file, seat))
    elif orders and seat:
        print_lines(hotseat.orders_page(game_file, seat))
    else:
        print_lines(hotseat.page(game_file, seat, whole_story=whole_story))


@click.command()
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
                print_lines([*lines, "", "This is a preview: nothing has changed."])
                return
            events = match.instruct(seat, answer) if orders else match.answer(seat, answer)
        game_file.events += events
    print_lines([*lines, *hotseat.story(heard_by(seat, events)), "", *hotseat.status(game_file)])
