"""How the serving process keeps its memory. `opsroom bench load` shows what each setting does."""

import ctypes
import gc
import platform

M_ARENA_MAX = -8
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def share_one_heap() -> None:
    """Call it before any thread starts.

    glibc gives each thread a heap of its own, in which the room that pictures leave lies idle.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def collect_less() -> None:
    """A full collection holds up every press, and would mostly walk what start-up has loaded."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
