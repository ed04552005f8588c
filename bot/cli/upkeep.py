"""The commands that look after a host's installation."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import click

from bot.cli.terminal import FILE, OLD_FILE


@click.command()
def doctor() -> None:
    """Check the token, permissions, database, Cairo and fonts.

    It changes nothing, and can run beside the bot.
    """
    from bot.checkup import examine
    from bot.checkup.findings import Verdict
    from bot.settings import Settings

    with _explained():
        settings = Settings.read(need_token=False)
    failed = False
    for finding in examine(settings):
        click.echo(finding)
        failed |= finding.verdict == Verdict.FAIL
    if failed:
        raise SystemExit(1)


@click.command()
@click.argument("file", type=FILE)
def backup(file: Path) -> None:
    """Write the whole database to FILE, secrets included.

    The bot may be running.
    """
    from db.backups import back_up
    from db.cluster import visited_cluster
    from db.survey import survey

    with _explained(), _database(visited_cluster) as dsn:
        back_up(dsn, asyncio.run(survey(dsn)), file)
    click.echo(f"Wrote {file}. It holds every game's secrets, so keep it from the players.")


@click.command()
@click.argument("file", type=OLD_FILE)
@click.option("--replace", is_flag=True, help="Erase the games that the database holds.")
def restore(file: Path, replace: bool) -> None:
    """Make the database what it was when FILE was written.

    Stop the bot first.
    """
    from db import backups
    from db.cluster import private_cluster
    from db.survey import survey

    with _explained(), _database(private_cluster) as dsn:
        backups.restore(dsn, asyncio.run(survey(dsn)), file, replace=replace)
        games = asyncio.run(survey(dsn)).games
    click.echo(f"Restored {games} game{'s' * (games != 1)} from {file}.")


def _database(
    private: Callable[[Path], AbstractContextManager[str]],
) -> AbstractContextManager[str]:
    from bot.settings import Settings

    settings = Settings.read(need_token=False)
    url = settings.database_url
    return nullcontext(url) if url else private(settings.data / "postgres")


@contextmanager
def _explained() -> Iterator[None]:
    from bot.settings import SettingsError
    from db.backups import BackupError
    from db.cluster import ClusterError, ClusterInUseError
    from db.pool import NewerDatabaseError
    from db.survey import UnusableDatabaseError

    explained = SettingsError, BackupError, ClusterError, NewerDatabaseError, UnusableDatabaseError
    try:
        yield
    except ClusterInUseError:
        raise click.ClickException("The bot is using the database. Stop it first.") from None
    except explained as error:
        raise click.ClickException(str(error)) from None
