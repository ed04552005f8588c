"""A private PostgreSQL in one folder, reached only through a Unix socket inside it.

Two file locks say who is alive, and the kernel drops each when its holders die. The bot holds
one on the folder. The server's processes inherit one on the folder's `data`.
"""

import fcntl
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from db.binaries import ClusterError, find_binaries, launch_options, server_account

__all__ = [
    "ClusterError",
    "ClusterInUseError",
    "cluster_exists",
    "private_cluster",
    "visited_cluster",
]

USER = "opsroom"
PORT = 5432
"""It only names the socket: nothing listens on TCP."""
LONGEST_SOCKET_PATH = 103
PATIENCE_SECONDS = 120
LOG_LINES_SHOWN = 8


class ClusterInUseError(ClusterError):
    """Another process is running it."""


@contextmanager
def private_cluster(directory: Path) -> Iterator[str]:
    """Run the cluster in `directory`, made if need be, and yield its DSN."""
    directory = directory.absolute()
    data = directory / "data"
    with ExitStack() as stack:
        try:
            directory.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not _lock(stack.enter_context(_opened(directory))):
                raise ClusterInUseError(
                    f"Another Opsroom is using the database in {directory}. Stop it first, or "
                    "set DATABASE_URL to let several processes share one server."
                )
            if not data.exists():
                _create(data)
            stack.enter_context(_server(data, directory / "postgres.log"))
        except OSError as error:
            raise ClusterError(f"Cannot keep a database in {directory}: {error}") from error
        yield stack.enter_context(_address(data))


def cluster_exists(directory: Path) -> bool:
    return (directory / "data").exists()


@contextmanager
def visited_cluster(directory: Path) -> Iterator[str]:
    """The DSN of a cluster that exists: beside the bot that runs it, or else run for the while."""
    data = directory.absolute() / "data"
    if not cluster_exists(directory):
        raise ClusterError(
            f"There is no database in {directory}. Check OPSROOM_DATA and DATABASE_URL."
        )
    with ExitStack() as stack:
        try:
            dsn = stack.enter_context(private_cluster(directory))
        except ClusterInUseError:
            if not _wait_for(lambda: "ready" in _pid_file(data)[7:]):
                raise ClusterError(f"The PostgreSQL in {data} is in use but not ready.") from None
            dsn = stack.enter_context(_address(data))
        yield dsn


@contextmanager
def _address(data: Path) -> Iterator[str]:
    with _socket_folder(data) as host:
        yield f"postgresql://{USER}@/postgres?host={quote(str(host))}&port={PORT}"


def _create(data: Path) -> None:
    """Built under another name, so that a crash halfway leaves nothing that looks whole."""
    binaries = find_binaries()
    draft = data.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    if account := server_account():
        os.chown(draft, account.pw_uid, account.pw_gid)
    with _opened(draft) as handle:
        command = [str(binaries / "initdb"), "--pgdata", _way_in(draft, handle), "--username", USER]
        command += ["--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"]
        done = subprocess.run(command, pass_fds=[handle], capture_output=True, **launch_options())
    if done.returncode:
        raise ClusterError(f"initdb failed in {draft}:\n{done.stderr.decode(errors='replace')}")
    draft.rename(data)


@contextmanager
def _server(data: Path, log: Path) -> Iterator[None]:
    binaries = find_binaries(int((data / "PG_VERSION").read_text()))
    with _opened(data) as handle, log.open("ab") as output:
        _clear_crash(data, handle)
        command = [str(binaries / "postgres"), "-D", _way_in(data, handle), "-p", str(PORT)]
        # The socket's path is relative, so it is short however deep the folder lies.
        command += ["-c", "listen_addresses=", "-c", "unix_socket_directories=."]
        # In a session of its own, the server outlasts Ctrl-C until the bot has finished with it.
        server = subprocess.Popen(
            command,
            pass_fds=[handle],
            stdout=output,
            stderr=output,
            start_new_session=True,
            **launch_options(),
        )
        try:
            _wait_for(lambda: server.poll() is not None or "ready" in _pid_file(data)[7:])
            if "ready" not in _pid_file(data)[7:]:
                tail = log.read_text(errors="replace").splitlines()[-LOG_LINES_SHOWN:]
                raise ClusterError("\n".join([f"PostgreSQL did not start. From {log}:", *tail]))
            yield
        finally:
            server.send_signal(signal.SIGINT)
            server.wait()


def _clear_crash(data: Path, handle: int) -> None:
    """Stop a server that outlived its bot, and remove the pid files of one that died.

    A pid is signalled only while the lock shows the server alive: after a reboot it is another's.
    """
    if not _lock(handle):
        with suppress(ProcessLookupError, IndexError):
            os.kill(int(_pid_file(data)[0]), signal.SIGINT)
        if not _wait_for(lambda: _lock(handle)):
            raise ClusterError(f"The PostgreSQL left running in {data} does not stop.")
    for name in ("postmaster.pid", f".s.PGSQL.{PORT}.lock"):
        (data / name).unlink(missing_ok=True)


def _way_in(folder: Path, handle: int) -> str:
    """A path that the server's account can follow.

    On Linux an inherited descriptor leads past parents that are closed to that account, such as
    root's home, so nobody's permissions have to change.
    """
    by_handle = Path(f"/proc/self/fd/{handle}")
    return str(by_handle if server_account() and by_handle.exists() else folder)


@contextmanager
def _socket_folder(data: Path) -> Iterator[Path]:
    """The data folder, or a short link to it. In a DSN a comma would part two hosts."""
    socket = os.fsencode(data / f".s.PGSQL.{PORT}")
    if len(socket) <= LONGEST_SOCKET_PATH and b"," not in socket:
        yield data
        return
    with tempfile.TemporaryDirectory(prefix="opsroom-", dir="/tmp") as short:
        link = Path(short, "data")
        link.symlink_to(data)
        yield link


def _pid_file(data: Path) -> list[str]:
    """The server's pid is the first line, and its status the eighth."""
    try:
        text = (data / "postmaster.pid").read_text(errors="replace")
    except FileNotFoundError:
        return []
    return [line.strip() for line in text.splitlines()]


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield handle
    finally:
        os.close(handle)


def _lock(handle: int) -> bool:
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _wait_for(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True
