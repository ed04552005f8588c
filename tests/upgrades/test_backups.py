"""`opsroom backup` and `opsroom restore`, on real PostgreSQL."""

import asyncio
import stat
import subprocess

import pytest
from click.testing import CliRunner

from bot.cli import main
from db import backups, pool
from db.cluster import private_cluster
from tests.upgrades.old_games import FIRST_DUMP, contents, finish, new_database, opened, resumed


@pytest.fixture(autouse=True)
def host(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("OPSROOM_DATA", str(tmp_path / "data"))


async def opsroom(dsn, *arguments, status=0):
    """With no `dsn`, it uses the private database."""
    env = {"DATABASE_URL": dsn}
    done = await asyncio.to_thread(
        CliRunner().invoke, main, list(map(str, arguments)), env=env, catch_exceptions=False
    )
    assert done.exit_code == status, done.output
    return done.output


async def migrated(dsn):
    async with pool.connect(dsn):
        return await contents(dsn)


@pytest.fixture
async def old(cluster):
    return await new_database(cluster, FIRST_DUMP)


@pytest.fixture
async def file(old, tmp_path):
    await opsroom(old, "backup", "games.dump")
    return tmp_path / "games.dump"


async def test_games_go_to_the_private_database_and_back_and_one_is_finished(
    cluster, old, file, tmp_path, no_logged_errors
):
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "Restored 11 games" in await opsroom(None, "restore", file)
    await opsroom(None, "backup", "stopped.dump")
    assert not list(tmp_path.glob("**/postmaster.pid"))
    with private_cluster(tmp_path / "data" / "postgres") as running:
        await opsroom(None, "backup", "running.dump")
        assert "Stop it first" in await opsroom(None, "restore", file, "--replace", status=1)
        before = await contents(running)

    dsn = await new_database(cluster)
    await opsroom(dsn, "restore", "stopped.dump")
    assert await contents(dsn) == before
    await opsroom(dsn, "restore", "running.dump", "--replace")
    assert await contents(dsn) == before
    assert before["log"] == (await migrated(old))["log"]
    async with resumed(dsn) as (stage, people):
        query = "SELECT max(id) FROM tables WHERE game = 'nightfighter' AND status = 'playing'"
        await finish(stage, people, await stage.room.pool.fetchval(query))


async def test_an_older_backup_is_migrated(cluster, file, monkeypatch):
    known = pool.migrations()
    later = max(known) + 1
    monkeypatch.setattr(pool, "migrations", lambda: {**known, later: "CREATE TABLE later ()"})
    dsn = await new_database(cluster)
    await opsroom(dsn, "restore", file)
    found = await contents(dsn)
    assert "later" in found
    assert len(found["migrations"]) == later


async def test_a_failure_at_the_last_step_leaves_the_old_games(old, file, monkeypatch):
    async with opened(old) as db:
        await db.execute("DELETE FROM notes")
    before, known = await contents(old), pool.migrations()
    monkeypatch.setattr(pool, "migrations", lambda: {**known, max(known) + 1: "SELECT 1 / 0"})
    assert "division by zero" in await opsroom(old, "restore", file, "--replace", status=1)
    assert await contents(old) == before


async def test_games_and_strange_tables_are_erased_only_when_asked(cluster, old, file):
    before = await contents(old)
    assert "holds 11 games" in await opsroom(old, "restore", file, status=1)
    assert await contents(old) == before

    dsn = await new_database(cluster)
    await migrated(dsn)
    async with opened(dsn) as db:
        await db.execute("CREATE TABLE invoices ()")
        assert "(invoices)" in await opsroom(dsn, "restore", file, status=1)
        await db.execute("DROP TABLE invoices")
    await opsroom(dsn, "restore", file)


async def test_a_newer_backup_is_refused_and_an_upgrade_can_be_undone(old, file):
    async with opened(old) as db:
        await db.execute("INSERT INTO migrations VALUES (9999); CREATE TABLE future ()")
    await opsroom(old, "backup", "newer.dump")
    refusal = await opsroom(old, "restore", "newer.dump", "--replace", status=1)
    assert "backup is at schema 9999" in refusal and "Upgrade Opsroom" in refusal
    await opsroom(old, "restore", file, "--replace")
    assert "future" not in await migrated(old)


async def test_a_damaged_file_changes_nothing(old, file):
    before, whole = await contents(old), file.read_bytes()
    for damaged in (b"", b"DROP TABLE log;", whole[: len(whole) // 2], whole[:-100]):
        file.write_bytes(damaged)
        assert "nothing was changed" in await opsroom(old, "restore", file, "--replace", status=1)
    assert await contents(old) == before


async def test_a_failed_backup_leaves_the_last_one(cluster, old, file, tmp_path):
    whole = file.read_bytes()
    async with opened(old) as db:
        await db.execute("CREATE ROLE reader LOGIN")
        await db.execute("GRANT SELECT ON migrations, tables, servers TO reader")
    barred = old.replace("opsroom@", "reader@")
    assert "permission denied" in await opsroom(barred, "backup", file, status=1)
    assert "never run" in await opsroom(await new_database(cluster), "backup", file, status=1)
    assert "no database in" in await opsroom(None, "backup", file, status=1)
    assert "folder that exists" in await opsroom(old, "backup", "no/such/folder", status=1)
    assert file.read_bytes() == whole
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    "written",
    [lambda dsn: dsn.replace("@", ":p%40ssword7@"), lambda dsn: f"{dsn}&password=p%40ssword7"],
)
async def test_the_password_is_on_no_command_line(old, monkeypatch, written):
    run, connecting = subprocess.run, []

    def watched(command, **options):
        assert "ssword7" not in str(command)
        if "--no-password" in command:
            connecting.append(options["env"]["PGPASSWORD"])
        return run(command, **options)

    monkeypatch.setattr(backups.subprocess, "run", watched)
    await opsroom(written(old), "backup", "games.dump")
    await opsroom(written(old), "restore", "games.dump", "--replace")
    assert connecting == ["p@ssword7"] * 2


async def test_a_schema_of_its_own_comes_back_and_no_other_is_touched(cluster, file):
    dsn = await new_database(cluster)
    async with opened(dsn) as db:
        await db.execute("CREATE SCHEMA games; CREATE TABLE people AS SELECT 'theirs'")
    own = f"{dsn}&search_path=games"
    before = await migrated(own)
    await opsroom(own, "backup", "own.dump")
    assert "no Opsroom database" in await opsroom(own, "restore", file, status=1)
    await opsroom(own, "restore", "own.dump")
    assert await contents(own) == before
    assert (await contents(dsn))["people"] == ["(theirs)"]
