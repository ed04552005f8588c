"""The `opsroom` command. Discord, the database and drawing are imported only where used."""

import click

from bot.cli.hosting import demo, run
from bot.cli.measuring import bench, health
from bot.cli.packing import pack
from bot.cli.playing import act, new, show
from bot.cli.studying import games, simulate, verify
from bot.cli.upkeep import backup, doctor, restore
from games.core.orders import Refusal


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


@click.group(
    cls=Commands,
    commands=[
        run,
        doctor,
        backup,
        restore,
        demo,
        games,
        new,
        show,
        act,
        simulate,
        verify,
        pack,
        health,
        bench,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="opsroom")
def main() -> None:
    """An umpire for hidden-information wargames, in Discord or in a terminal."""
