"""The private cluster, on the machine's real PostgreSQL."""

import os
import signal
import stat
import subprocess
import sys

import asyncpg
import pytest

from db import binaries
from db.cluster import ClusterError, private_cluster

CRASHING_BOT = """
import os, pathlib, signal, sys
from db.cluster import private_cluster
with private_cluster(pathlib.Path(sys.argv[1])):
    os.kill(os.getpid(), signal.SIGKILL)
"""


async def ask(dsn, query):
    connection = await asyncpg.connect(dsn)
    try:
        return await connection.fetchval(query)
    finally:
        await connection.close()


def server_pid(directory):
    return int((directory / "data" / "postmaster.pid").read_text().split()[0])


def crash_a_bot(directory):
    crashed = subprocess.run([sys.executable, "-c", CRASHING_BOT, directory])
    assert crashed.returncode == -signal.SIGKILL


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    """One cluster for the module, in a folder that only its owner can enter."""
    home = tmp_path_factory.mktemp("home")
    home.chmod(0o700)
    return home / "db"


async def test_data_outlives_a_restart_and_the_server_stops_on_exit(directory):
    with private_cluster(directory) as dsn:
        await ask(dsn, "create table towns as select 'Osnabrück' as name")
        pid = server_pid(directory)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    with private_cluster(directory) as dsn:
        assert await ask(dsn, "select name from towns") == "Osnabrück"


async def test_it_is_private_and_never_runs_as_root(directory):
    with private_cluster(directory) as dsn:
        assert await ask(dsn, "show listen_addresses") == ""
        assert (directory / "data" / "postmaster.pid").stat().st_uid != 0
    for folder in (directory.parent, directory, directory / "data"):
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_the_server_stops_when_the_bot_raises(directory):
    with pytest.raises(FileNotFoundError, match="the bot's own"), private_cluster(directory):
        raise FileNotFoundError("the bot's own")
    assert not (directory / "data" / "postmaster.pid").exists()


async def test_a_second_bot_is_refused_and_the_first_carries_on(directory):
    with private_cluster(directory) as dsn:
        with pytest.raises(ClusterError, match="Another Opsroom"), private_cluster(directory):
            pass
        assert await ask(dsn, "select 1") == 1


async def test_a_server_that_outlived_its_bot_is_picked_up(directory):
    crash_a_bot(directory)
    orphan = server_pid(directory)
    with private_cluster(directory) as dsn:
        assert await ask(dsn, "select 1") == 1
        assert server_pid(directory) != orphan


async def test_a_power_cut_loses_nothing_and_the_old_pid_is_left_alone(directory):
    with private_cluster(directory) as dsn:
        await ask(dsn, "create table losses as select 95 as bombers")
        pid_file = directory / "data" / "postmaster.pid"
        _, rest = pid_file.read_text().split("\n", 1)
        os.kill(server_pid(directory), signal.SIGQUIT)
    pid_file.write_text(f"{os.getpid()}\n{rest}")
    with private_cluster(directory) as dsn:
        assert await ask(dsn, "select bombers from losses") == 95


async def test_a_long_odd_path_works_after_a_half_made_cluster(tmp_path):
    directory = tmp_path / ("Spiele, Würfel & mehr " * 6) / "db"
    (directory / "data.new").mkdir(parents=True)
    (directory / "data.new" / "PG_VERSION").write_text("15")
    with private_cluster(directory) as dsn:
        assert await ask(dsn, "select 1") == 1


def test_missing_binaries_are_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(binaries, "INSTALL_FOLDERS", ())
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CONDA_PREFIX", raising=False)
    with pytest.raises(ClusterError, match="scripts/start"), private_cluster(tmp_path):
        pass


def test_data_of_another_version_names_the_version(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "PG_VERSION").write_text("99\n")
    with pytest.raises(ClusterError, match="postgresql-99"), private_cluster(tmp_path):
        pass


def test_a_file_in_place_of_the_folder_is_explained(tmp_path):
    (tmp_path / "db").touch()
    with pytest.raises(ClusterError, match="Cannot keep"), private_cluster(tmp_path / "db"):
        pass
