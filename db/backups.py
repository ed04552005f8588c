"""A database to a file and back, by PostgreSQL's own programs."""

import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import IO
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from db.binaries import find_clients
from db.pool import MIGRATION_LOCK, migrations_after
from db.survey import Survey

CONNECTION_KEYS = re.compile(
    r"host|port|dbname|user|passfile|service|options|target_session_attrs|krbsrvname|gsslib"
    r"|ssl(?!password)\w+"
)
"""asyncpg takes any other key in a URL as a server setting, where libpq would refuse it."""
UNKNOWN_BEFORE_17 = b"SET transaction_timeout = 0;\n"


class BackupError(Exception):
    """Nothing was changed. The text says what to do."""


def back_up(dsn: str, held: Survey, file: Path) -> None:
    """`file` is replaced only by a whole backup, which only its owner can read."""
    if not held.migrated:
        raise BackupError(
            "Opsroom has never run on this database, so there is nothing to back up. "
            "Check DATABASE_URL."
        )
    file = file.resolve()
    if not file.parent.is_dir() or (file.exists() and not file.is_file()):
        raise BackupError(f"Cannot write {file}. Name an ordinary file in a folder that exists.")
    # The oldest program that will do writes the file that the most versions can read.
    pg_dump = clients_for(held.version)[0] / "pg_dump"
    with tempfile.TemporaryDirectory(prefix=".opsroom-", dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as out:
            only = f"--schema={_quoted(held.namespace)}"
            _run([pg_dump, "--format=custom", only], dsn, stdout=out)
            os.fsync(out.fileno())
        draft.replace(file)


def restore(dsn: str, held: Survey, file: Path, *, replace: bool = False) -> None:
    """Erase, load and migrate in one transaction."""
    programs = clients_for(held.version)[-1]
    unpack: list[str | Path] = [programs / "pg_restore", file.absolute(), "--file=-"]
    unpack += [f"--schema={held.namespace}", "--no-owner", "--no-acl", "--no-tablespaces"]
    upgrade = migrations_after(_migrated(unpack, file, held.namespace), "The backup")
    if not replace:
        _check_empty(held)
    here = f"SET search_path = {_quoted(held.namespace)};\n"
    erase = [f"DROP TABLE {_quoted(table)} CASCADE;\n" for table in held.tables]
    lock = f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK});\n"
    # The whole script is made first: psql would commit one that was cut short in a pipe.
    with tempfile.TemporaryFile() as dumped, tempfile.TemporaryFile() as script:
        _run(unpack, stdout=dumped)
        dumped.seek(0)
        script.write("".join(["BEGIN;\n", lock, here, *erase]).encode())
        script.writelines(line for line in dumped if line != UNKNOWN_BEFORE_17)
        script.write("".join([here, *upgrade, "COMMIT;\n"]).encode())
        script.seek(0)
        # A verbose error would quote the row at fault, secrets and all.
        strict = ["--no-psqlrc", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"]
        _run([programs / "psql", *strict], dsn, stdin=script)


def clients_for(version: int) -> list[Path]:
    """The folders of the programs that can serve a server of that version, oldest first."""
    if found := [folder for major, folder in sorted(find_clients().items()) if major >= version]:
        return found
    raise BackupError(
        f"Found no pg_dump for PostgreSQL {version}. Install it (apt install "
        f"postgresql-client-{version}, or brew install postgresql@{version})."
    )


def _migrated(unpack: list[str | Path], file: Path, namespace: str) -> set[int]:
    try:
        rows = _run([*unpack, "--data-only", "--table=migrations"])
    except BackupError as error:
        raise BackupError(
            f"{file} is not a whole backup, or a newer PostgreSQL wrote it.\n{error}"
        ) from None
    if numbers := re.findall(rb"^\d+$", rows, re.MULTILINE):
        return set(map(int, numbers))
    raise BackupError(f"{file} holds no Opsroom database in the schema “{namespace}”.")


def _check_empty(held: Survey) -> None:
    lost = [f"{held.games} game{'s' * (held.games != 1)}"] if held.games else []
    if held.strangers:
        lost.append(f"tables that this Opsroom did not make ({', '.join(held.strangers)})")
    if lost:
        raise BackupError(
            f"The database holds {' and '.join(lost)}. To erase all that it holds, add --replace."
        )


def _run(
    command: list[str | Path],
    dsn: str | None = None,
    *,
    stdin: IO[bytes] | int = subprocess.DEVNULL,
    stdout: IO[bytes] | int = subprocess.PIPE,
) -> bytes:
    env = {k: v for k, v in os.environ.items() if k not in ("DISCORD_TOKEN", "DATABASE_URL")}
    env["PGCLIENTENCODING"] = "UTF8"
    if dsn:
        url, password = _parted(dsn)
        command = [*command, "--no-password", f"--dbname={url}"]
        env |= {"PGPASSWORD": password} if password else {}
    done = subprocess.run(command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=env)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()
        raise BackupError(f"{Path(command[0]).name} failed, and nothing was changed.\n{said}")
    return done.stdout or b""


def _parted(dsn: str) -> tuple[str, str]:
    """A URL that is fit for a command line, which every user can read, and its password."""
    url = urlsplit(dsn)
    login, _, hosts = url.netloc.rpartition("@")
    user, _, password = login.partition(":")
    query = dict(parse_qsl(url.query))
    kept = {key: value for key, value in query.items() if CONNECTION_KEYS.fullmatch(key)}
    public = f"postgresql://{user}@{hosts}{url.path}?{urlencode(kept, quote_via=quote)}"
    return public, unquote(password) or query.get("password", "")


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
