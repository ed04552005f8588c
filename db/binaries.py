"""Finds PostgreSQL's programs, wherever Debian, Homebrew or conda-forge put them."""

import os
import pwd
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

INSTALL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)
OLDEST_VERSION = 13


class ClusterError(Exception):
    """The private database cannot run. The text says what to do about it."""


def server_account() -> pwd.struct_passwd | None:
    """Who runs the server in place of root, which PostgreSQL refuses. None for anyone else."""
    if os.geteuid() != 0:
        return None
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


def launch_options() -> dict[str, Any]:
    """Arguments for `subprocess`. The server gets none of the bot's environment, so no token."""
    options: dict[str, Any] = {
        "cwd": "/",
        "env": {"PATH": os.defpath, "LC_ALL": "C"},
        "stdin": subprocess.DEVNULL,
    }
    if account := server_account():
        options |= {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    return options


def find_binaries(version: int | None = None) -> Path:
    """The folder that holds `initdb` and `postgres`: of this major version, or else the newest."""
    found = {_version(it / "postgres", launch_options()): it for it in _folders("initdb")}
    usable = {major: folder for major, folder in found.items() if major >= OLDEST_VERSION}
    if version is not None and version not in usable:
        raise ClusterError(
            f"Your games are stored by PostgreSQL {version}, which is not installed. Install it "
            f"(apt install postgresql-{version}, or brew install postgresql@{version})."
        )
    if not usable:
        raise ClusterError(
            f"Found no PostgreSQL {OLDEST_VERSION} or newer that an unprivileged user can run. "
            "Run scripts/start to install it, or set DATABASE_URL to a server of your own."
        )
    return usable[version or max(usable)]


def find_clients() -> dict[int, Path]:
    """The folders that hold `pg_dump`, `pg_restore` and `psql`, by major version."""
    found = {_version(it / "pg_dump", {}): it for it in _folders("pg_dump")}
    return {major: folder for major, folder in found.items() if major >= OLDEST_VERSION}


def _folders(program: str) -> set[Path]:
    return {each.resolve().parent for each in _copies(program) if each.is_file()}


def _copies(program: str) -> Iterator[Path]:
    if on_path := shutil.which(program):
        yield Path(on_path)
    if conda := os.environ.get("CONDA_PREFIX"):
        yield Path(conda, "bin", program)
    for pattern in INSTALL_FOLDERS:
        yield from Path("/").glob(f"{pattern}/{program}")


def _version(program: Path, options: dict[str, Any]) -> int:
    """0 where the program is absent, or out of its account's reach."""
    try:
        printed = subprocess.check_output([program, "--version"], **options)
    except (OSError, subprocess.CalledProcessError):
        return 0
    number = re.search(rb"\d+", printed)
    return int(number[0]) if number else 0
