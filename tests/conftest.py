"""One real PostgreSQL for the whole run, and an empty database for each test that asks."""

import gc
import logging
import tempfile
from itertools import count
from pathlib import Path

import asyncpg
import pytest

from db.cluster import private_cluster
from db.pool import connect
from games.core import catalogue

_numbers = count(1)

# At the default, a tenth of the run goes on searching the recorded games for garbage.
gc.set_threshold(100_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process runs all the tests that share a game's recordings, or else a file."""
    for item in items:
        shares = item.path.parent.name == "suite" or hasattr(item.module, "recordings")
        named = (it for it in catalogue.ids() if shares and it in item.name)
        item.add_marker(pytest.mark.xdist_group(next(named, item.nodeid.partition("::")[0])))


@pytest.fixture(scope="session")
def cluster():
    with (
        tempfile.TemporaryDirectory(prefix="opsroom-") as folder,
        private_cluster(Path(folder)) as dsn,
    ):
        yield dsn


@pytest.fixture
async def dsn(cluster):
    """A schema of its own is as private as a database, and far quicker to make."""
    schema = f"test_{next(_numbers)}"
    admin = await asyncpg.connect(cluster)
    await admin.execute(f"CREATE SCHEMA {schema}")
    yield f"{cluster}&search_path={schema}&synchronous_commit=off"
    await admin.execute(f"DROP SCHEMA {schema} CASCADE")
    await admin.close()


@pytest.fixture
async def pool(dsn):
    async with connect(dsn) as pool:
        yield pool


@pytest.fixture
def no_logged_errors(caplog):
    """The bot logs a fault and carries on, so a test has to look in the log to see one."""
    yield
    faults = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not faults, "\n".join(map(logging.Formatter().format, faults))
