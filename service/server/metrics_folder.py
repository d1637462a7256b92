"""The folder where a node's workers keep their metrics. Its lock file shows whether the node is still alive."""

import atexit
import fcntl
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

_PREFIX = "checkers-metrics-"


@cache
def use() -> str:
    """Names a new folder to prometheus_client, which must not have been imported yet. It goes with this process."""
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = create()
    atexit.register(_remove, folder, os.getpid())
    return folder


def _remove(folder: str, owner: int) -> None:
    if os.getpid() == owner:  # and not a worker that was forked from it
        shutil.rmtree(folder, ignore_errors=True)


def create() -> str:
    """Makes this node's folder, and removes those that killed nodes have left."""
    # In memory where possible: the files are mapped, and writing to one on a full disk would kill the worker.
    in_memory = os.access("/dev/shm", os.W_OK) and "TMPDIR" not in os.environ
    parent = Path("/dev/shm" if in_memory else tempfile.gettempdir())
    for lock in parent.glob(f"{_PREFIX}*/lock"):
        with suppress(OSError), lock.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(lock.parent)
    folder = tempfile.mkdtemp(prefix=_PREFIX, dir=parent)
    # It is locked before it has its name, and stays open until the master and all its workers have ended.
    descriptor, unnamed = tempfile.mkstemp(dir=folder)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    Path(unnamed).rename(Path(folder, "lock"))
    return folder
